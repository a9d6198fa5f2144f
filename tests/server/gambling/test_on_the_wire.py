"""Gambling through the whole campaign, judged by the bytes that each viewer is sent."""

import json

from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from jaunt.campaign.commands import Amend, Configure, Join, ReadLedger, ReadRecap, Watch
from jaunt.campaign.records import Seating, Settings
from jaunt.core.game import Lineup
from jaunt.core.seats import GM
from jaunt.core.sheets import Sheet
from jaunt.core.step import Help
from jaunt.games.gambling import catalogue
from jaunt.games.gambling.catalogue import GamblingOptions
from jaunt.games.gambling.choices import CallOut, Cheat, Deal, PlayFair, Throw
from jaunt.games.gambling.terms import GamblingTerms
from tests.server.hosting import House
from tests.server.playing import seat

D20 = st.integers(1, 20)


def open_table(game, count, **options):
    house = House()
    cast = tuple(seat(f"P{number}", purse=1000) for number in range(count))
    table = house.seat(Lineup(GamblingTerms(game), cast, (GamblingOptions(**options),)))
    return house, table, [house.invite(each.name) for each in cast]


@st.composite
def hands(draw):
    """A hand in which seat 0 is honest and sees nothing, whatever the others do and see."""
    game = draw(st.sampled_from(list(catalogue.games().values())))
    seats = range(draw(st.integers(game.least, min(game.most, 5))))
    cheats = draw(st.dictionaries(st.sampled_from(seats[1:]), st.integers(2, 20), min_size=1))
    spots = [
        draw(st.integers(1, cheats[cheat] - 1) if witness == 0 else D20)
        for cheat in sorted(cheats)
        for witness in seats
        if witness != cheat
    ]
    worked = {cheat for cheat, total in cheats.items() if total >= 10}
    results, dice = [draw(D20) for _ in seats], []
    for number, kept in zip(seats, results, strict=True):
        pair = [kept]
        if game.abilities and number in worked:
            pair.append(draw(st.integers(1, kept)))
        if not game.abilities and worked - {number}:
            pair.append(draw(st.integers(kept, 20)))
        dice += draw(st.permutations(pair))
    order = [draw(st.permutations(seats)) for _ in range(2)]
    common = {"game": game.id, "order": order, "settling": draw(st.sampled_from(("house", "pot")))}
    common["afterwards"] = draw(st.sampled_from(("deal", "undo", "amend", "restart")))
    return {**common, "cheats": {}, "spots": [], "dice": results}, {
        **common,
        "cheats": cheats,
        "spots": spots,
        "dice": dice,
    }


def all_that_is_sent(game, order, settling, afterwards, cheats, spots, dice):
    """To seat 0 and to the TV, step by step, so that an extra or a missing letter shows too."""
    house, table, players = open_table(game, len(order[0]), settling=settling)
    viewers, sent = (players[0], house.invite("TV", "tv")), []

    def note():
        sent.append(json.dumps([viewer.letters for viewer in viewers]))

    for number in order[0]:
        faces = ([cheats[number]] if number in cheats else []) + (spots if number == order[0][-1] else [])
        players[number].answer(table, number, Cheat() if number in cheats else PlayFair(), faces)
        note()
    for number in order[1]:
        players[number].answer(table, number, Throw(), dice if number == order[1][-1] else [])
        note()
    match afterwards:
        case "deal":
            house.gm.answer(table, GM, Deal())
        case "undo":
            house.gm.undo(table)
        case "amend":
            house.gm.do(Amend(table, house.gm.last_step(table)["number"], 0, total=25))
        case "restart":
            house.restart()
    players[0].do(Watch())
    note()
    entries = [{**entry, "at": 0} for entry in players[0].do(ReadLedger())["entries"]]
    sent.append(json.dumps([entries, players[0].send(ReadRecap(table))]))
    return [text.replace(table, "TABLE") for text in sent]


# Shrinking a failure takes minutes, and the hands are small already.
@settings(max_examples=60, deadline=None, phases=(Phase.generate,))
@given(hands())
def test_g10_table_19_who_spotted_nothing_is_sent_the_same_bytes_as_from_an_honest_hand(pair):
    honest, cheated = pair
    assert all_that_is_sent(**cheated) == all_that_is_sent(**honest)


def test_g10_a_witness_is_told_and_the_gm_sees_all():
    house, table, (cheat, witness) = open_table("poker", 2)
    cheat.answer(table, 0, Cheat(), (12,))
    witness.answer(table, 1, PlayFair(), (12,))
    assert witness.said(table)[-1] == "gambling.spotted"
    assert "gambling.spotted" not in cheat.said(table)
    assert house.gm.tables[table]["board"]["secrets"][0]["witnesses"] == [1]
    assert house.gm.tables[table]["public_board"]["secrets"] == []


def test_table_19_an_npcs_cheat_takes_no_longer_than_fair_play():
    def beats(style, dice):
        house = House()
        cast = (seat("Ana"), seat("Rook", npc=True))
        for each in cast:
            house.enrol(each.name, player=not each.npc)
        rook = Seating("Rook", autopilot=True, persona=seat("Rook", style=style).persona)
        table = house.open(GamblingTerms(), "Ana", rook)
        ana = house.invite("Ana")
        ana.answer(table, 0, PlayFair())
        with house.showing(dice):
            house.beat(table)
        return json.dumps(ana.letters).replace(table, "TABLE")

    assert beats("crooked", (15, 1)) == beats("honest", ())


def test_table_04_an_npc_from_a_name_and_one_bonus_plays_with_a_bottomless_purse():
    house = House()
    house.enrol("Ana", Sheet(purse=500), player=True)
    house.enrol("Stranger", Sheet(abilities=dict.fromkeys(("int", "wis"), 4), proficiency=0))
    table = house.open(GamblingTerms(), "Ana", Seating("Stranger", autopilot=True))
    ana = house.invite("Ana")
    ana.answer(table, 0, PlayFair())
    house.beat(table)
    ana.answer(table, 0, Throw(), (17, 10))
    assert [shown["total"] for shown in ana.tables[table]["board"]["result"]["shown"]] == [17, 14]
    assert (ana.purse("Ana"), house.gm.purse("Stranger")) == (650, None)


def test_table_04_a_bottomless_purse_pays_the_pot_in_full():
    house = House()
    cast = (seat("Ana", purse=500), seat("Stranger"))
    table = house.seat(Lineup(GamblingTerms(), cast, (GamblingOptions(settling="pot"),)))
    house.gm.answer(table, 0, PlayFair())
    house.gm.answer(table, 1, PlayFair())
    house.gm.answer(table, 0, Throw())
    house.gm.answer(table, 1, Throw(), (17, 10))
    assert (house.gm.purse("Ana"), house.gm.purse("Stranger")) == (600, None)


def test_table_07_five_answer_at_once_and_one_taps_twice():
    house, table, players = open_table("poker", 5)
    for choice, dice in ((PlayFair(), ()), (Throw(), (3, 4, 5, 6, 8))):
        # Every answer is made out before any is sent.
        answers = [player.answering(table, number, choice) for number, player in enumerate(players)]
        with house.showing(dice):
            for player, answer in zip(players, answers, strict=True):
                player.do(answer)
        assert players[2].refused(answers[2]) in ("stale", "not-your-turn")
    assert [player.purse(f"P{number}") for number, player in enumerate(players)] == [900] * 4 + [1100]


def test_table_09_real_dice_count_at_skill_and_lapse_if_the_roll_is_never_made():
    house, table, (ana, bo) = open_table("poker", 2)
    house.gm.do(Configure(Settings(real_dice=True)))
    ana.answer(table, 0, Cheat(), (5,))
    bo.answer(table, 1, PlayFair(), (20,))
    ana.answer(table, 0, Throw(), (), Help(faces=(20,)))
    bo.answer(table, 1, CallOut((0,)), ())
    house.gm.answer(table, GM, Deal())
    ana.answer(table, 0, PlayFair())
    bo.answer(table, 1, PlayFair())
    bo.answer(table, 1, Throw(), (), Help(faces=(12,)))
    ana.answer(table, 0, Throw(), (3,))
    assert [shown["total"] for shown in ana.tables[table]["board"]["result"]["shown"]] == [3, 12]


def test_g11_coin_staked_at_one_table_cannot_be_staked_at_another():
    house = House()
    house.enrol("Ana", Sheet(purse=150), player=True)
    house.enrol("Rook")
    house.open(GamblingTerms(), "Ana", "Rook")
    second = house.open(GamblingTerms("darts", deal=False), "Rook")
    assert house.invite("Ana").refused(Join(second, Seating("Ana"))) == "gambling.purse"
