from jaunt.campaign import commands
from jaunt.campaign.records import Seating, Settings
from jaunt.core.dice import Bonus
from jaunt.core.sheets import Sheet
from jaunt.core.step import Help
from jaunt.games.gambling.choices import Cheat, Deal
from tests.server.campaign.poker import FAIR, POKER, THROW, Poker


def own_roll(client, table):
    return next(h["line"]["roll"] for h in reversed(client.tables[table]["heard"]) if h["line"]["roll"])


def test_table_07_answers_given_at_once_all_count_and_a_second_tap_does_not():
    poker = Poker()
    anas, bos = poker.ana.answering(poker.table, 0, FAIR), poker.bo.answering(poker.table, 1, FAIR)
    poker.bo.do(bos)
    poker.ana.do(anas)
    assert poker.ana.refused(anas) == "stale"


def test_a_repeated_request_gets_its_first_reply_even_after_a_restart():
    poker = Poker()
    opening = commands.Open(POKER, (Seating("Ana"), Seating("Bo")))
    first = poker.gm.do(opening, id="request-1")
    poker.restart()
    assert poker.gm.do(opening, id="request-1") == first
    assert len(poker.gm.tables) == 2


def test_nobody_is_given_the_reply_to_another_persons_request():
    poker = Poker()
    opening = commands.Open(POKER, (Seating("Ana"), Seating("Bo")))
    poker.gm.do(opening, id="request-1")
    assert poker.ana.refused(opening, id="request-1") == "gm-only"


def test_table_11_a_restart_brings_back_the_same_prompt_and_the_same_dice():
    poker = Poker()
    poker.ana.answer(poker.table, 0, Cheat(), dice=(17,))
    before = [dict(client.tables) for client in (poker.ana, poker.bo, poker.gm)]
    poker.restart()
    assert [client.tables for client in (poker.ana, poker.bo, poker.gm)] == before


def test_table_05_a_lent_seat_is_played_by_the_borrower_and_still_by_its_owner():
    poker = Poker()
    assert poker.bo.refused(poker.ana.answering(poker.table, 0, FAIR)) == "not-your-seat"
    poker.gm.do(commands.Lend(poker.table, 0, "Bo"))
    poker.bo.answer(poker.table, 0, FAIR)
    assert 0 in poker.ana.tables[poker.table]["seats"]
    poker.gm.do(commands.Lend(poker.table, 0, None))
    assert list(poker.bo.tables[poker.table]["seats"]) == [1]


def test_table_05_autopilot_plays_a_seat_until_its_owner_takes_it_back():
    poker = Poker()
    poker.gm.do(commands.Autopilot(poker.table, 0, True))
    poker.beat(poker.table)
    assert poker.gm.tables[poker.table]["awaited"] == [1]
    poker.ana.do(commands.Autopilot(poker.table, 0, False))
    poker.bo.answer(poker.table, 1, FAIR)
    poker.beat(poker.table)
    assert poker.gm.tables[poker.table]["awaited"] == [0, 1]


def test_a_paused_table_waits_for_the_gm():
    poker = Poker()
    poker.gm.do(commands.Autopilot(poker.table, 1, True))
    poker.gm.do(commands.Pause(poker.table, True))
    poker.beat(poker.table)
    assert poker.ana.refused(poker.ana.answering(poker.table, 0, FAIR)) == "paused"
    poker.gm.answer(poker.table, 0, FAIR)
    assert poker.gm.tables[poker.table]["awaited"] == [1]


def test_table_09_real_dice_count_once_the_gm_allows_them_and_must_be_faces_of_a_d20():
    poker = Poker()
    poker.play_fair()

    def typing(*faces, advantage=False):
        return poker.ana.answering(poker.table, 0, THROW, Help(advantage=advantage, faces=faces))

    assert poker.ana.refused(typing(12)) == "no-real-dice"
    poker.gm.do(commands.Configure(Settings(real_dice=True)))
    assert poker.ana.refused(typing(0)) == poker.ana.refused(typing(21)) == "no-such-face"
    assert poker.ana.refused(typing(12, advantage=True)) == "two-dice"
    poker.ana.do(typing(5, 12, advantage=True))
    poker.bo.answer(poker.table, 1, THROW, dice=(11,))
    roll = own_roll(poker.ana, poker.table)
    assert (roll["face"], roll["dropped"], roll["typed"]) == (12, [5], True)


def test_table_10_guidance_and_the_gms_bonus_join_one_roll_and_no_later_one():
    poker = Poker()
    poker.play_fair()
    poker.gm.do(commands.Boost(poker.table, 0, Help((Bonus("ruling", 2),))))
    poker.ana.answer(poker.table, 0, THROW, help=Help((Bonus("Guidance", 0, 1, 4),)))
    poker.restart()
    poker.bo.answer(poker.table, 1, THROW, dice=(10, 3, 11))
    assert own_roll(poker.ana, poker.table)["total"] == 15
    poker.gm.answer(poker.table, -1, Deal())
    poker.hand(ana=10)
    assert own_roll(poker.ana, poker.table)["total"] == 10


def test_table_10_a_die_added_after_the_roll_turns_the_hand_and_leaves_other_dice_as_they_fell():
    poker = Poker()
    poker.hand(ana=9, bo=11)
    assert poker.purses() == (900, 1100)
    step = poker.gm.last_step(poker.table)["number"]
    with poker.showing((6,)):
        poker.gm.do(commands.Amend(poker.table, step, 0, add=Bonus("Bardic Inspiration", 0, 1, 6)))
    assert poker.purses() == (1200, 900)
    assert own_roll(poker.bo, poker.table)["total"] == 11


def test_table_22_players_see_that_the_gm_changed_or_undid_what_they_saw():
    poker = Poker()
    poker.hand()
    poker.gm.do(commands.Amend(poker.table, poker.gm.last_step(poker.table)["number"], 0, total=2))
    assert "table.amended" in poker.ana.said(poker.table)
    assert "table.amended-unseen" in poker.bo.said(poker.table)
    heard = len(poker.bo.tables[poker.table]["heard"])
    poker.gm.undo(poker.table)
    taken_back = poker.bo.tables[poker.table]["heard"][heard:]
    assert taken_back
    assert all(line["undone"] for line in taken_back)


def test_amending_a_secret_roll_sends_players_nothing():
    poker = Poker()
    poker.ana.answer(poker.table, 0, Cheat(), dice=(17,))
    poker.bo.answer(poker.table, 1, FAIR, dice=(3,))
    letters = len(poker.ana.letters), len(poker.bo.letters)
    poker.gm.do(commands.Amend(poker.table, poker.gm.last_step(poker.table)["number"], 0, total=5))
    assert (len(poker.ana.letters), len(poker.bo.letters)) == letters


def test_the_gm_is_warned_when_an_undo_would_cross_a_secret_that_is_out():
    poker = Poker()
    poker.ana.answer(poker.table, 0, Cheat(), dice=(5,))
    assert not poker.gm.last_step(poker.table)["reveals"]
    poker.bo.answer(poker.table, 1, FAIR, dice=(20,))
    assert all(step["reveals"] for step in poker.gm.do(commands.ReadSteps(poker.table))["steps"])


def test_a_step_long_gone_from_memory_can_be_undone():
    poker = Poker()
    for _ in range(30):
        poker.hand(ana=11, bo=11)
        poker.gm.answer(poker.table, -1, Deal())
    poker.hand()
    poker.gm.do(commands.Undo(poker.table, 1))
    assert poker.purses() == (1000, 1000)
    assert len(poker.gm.do(commands.ReadRecap(poker.table))["lines"]) < 6


def test_the_recap_holds_only_what_everyone_saw():
    poker = Poker()
    poker.ana.answer(poker.table, 0, Cheat(), dice=(17,))
    poker.ana.do(commands.Ask(poker.table, 0, "Is he watching?"))
    recap = poker.gm.do(commands.ReadRecap(poker.table))
    assert [line["key"] for line in recap["lines"]] == poker.invite("tv", "tv").said(poker.table)
    assert "table.asks" in poker.gm.said(poker.table)


def test_coin_staked_at_one_table_cannot_be_staked_at_another():
    poker = Poker()
    poker.enrol("Cy", Sheet(purse=150))
    poker.open(POKER, "Ana", "Cy")
    second = poker.open(POKER, "Ana", "Bo", "Cy")
    assert poker.gm.tables[second]["awaited"] == [0, 1]


def test_a_fault_in_one_tables_rules_stops_that_table_alone(monkeypatch):
    poker = Poker()
    other = poker.open(POKER, "Ana", "Bo")
    with monkeypatch.context() as patch:
        patch.setattr("jaunt.games.gambling.hand.decide", lambda *_: 1 / 0)
        assert poker.ana.refused(poker.ana.answering(poker.table, 0, FAIR)) == "table-faulted"
    assert poker.bo.tables[poker.table]["head"]["status"] == "faulted"
    poker.ana.answer(other, 0, FAIR)
    poker.gm.do(commands.Pause(poker.table, False))
    poker.hand()
    assert poker.purses() == (1200, 900)


def test_a_fault_in_a_view_stops_that_table_alone(monkeypatch):
    poker = Poker()
    other = poker.open(POKER, "Ana", "Bo")
    with monkeypatch.context() as patch:
        patch.setattr("jaunt.campaign.showing.Desk", lambda *_: 1 / 0)
        poker.ana.answer(poker.table, 0, FAIR)
    assert [poker.ana.tables[id]["head"]["status"] for id in (poker.table, other)] == ["faulted", "playing"]


def test_table_09_typed_dice_outlast_an_aside_made_while_the_other_side_thinks():
    poker = Poker()
    poker.gm.do(commands.Configure(Settings(real_dice=True)))
    match = poker.open({"tag": "five-bends", "agreed": True, "first": 0}, "Ana", "Bo")
    poker.ana.answer(match, 0, {"tag": "five-bends.contest"}, help=Help(faces=(20,)))
    poker.ana.answer(match, 0, {"tag": "five-bends.recall"})
    poker.bo.answer(match, 1, {"tag": "five-bends.contest"}, dice=(4,))
    assert own_roll(poker.ana, match)["face"] == 20


def test_a_borrower_hears_a_seats_secrets_from_the_loan_on_and_none_from_before():
    poker = Poker()
    cy = poker.invite("Cy")
    poker.ana.do(commands.Ask(poker.table, 0, "Before"))
    poker.ana.answer(poker.table, 0, Cheat(), dice=(17,))
    poker.gm.do(commands.Lend(poker.table, 0, "Cy"))
    poker.gm.undo(poker.table)
    cy.do(commands.Ask(poker.table, 0, "During"))
    poker.restart()
    assert [word in str(cy.letters) for word in ("Before", "cheat-worked")] == [False, False]
    assert "table.asks" in cy.said(poker.table)


def test_a_larger_stake_elsewhere_does_not_turn_a_covered_loss_into_a_debt():
    poker = Poker()
    poker.enrol("Cy")
    poker.open({"tag": "five-bends", "agreed": True}, "Bo", "Cy")
    poker.hand()
    assert (poker.purses(), poker.gm.world["debts"]) == ((1200, 900), [])
