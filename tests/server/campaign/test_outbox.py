from attrs import evolve

from jaunt.campaign import commands
from jaunt.campaign.records import Person, Settings
from jaunt.core.sheets import Sheet
from tests.server.campaign.poker import FAIR, Poker
from tests.server.hosting import House


def holding(poker, name, copper):
    return evolve(poker.characters[name], sheet=Sheet(purse=copper))


def test_a_payout_waits_in_the_outbox_through_a_restart_until_the_relay_has_made_it():
    poker = Poker(foundry=True)
    poker.hand()
    change = poker.coin_for("Ana")
    assert (change["edit"]["copper"], poker.purses()) == (200, (1200, 900))
    poker.restart()
    assert poker.coin_for("Ana") == change
    poker.gm.applied(change, 200, holding(poker, "Ana", 1200))
    poker.restart()
    assert change["id"] not in poker.gm.changes
    assert poker.purses() == (1200, 900)


def test_table_12_one_of_two_gms_relays_and_the_other_takes_over_a_payout_half_made():
    poker = Poker(foundry=True)
    second = poker.pair("city", "second")
    poker.hand()
    assert (poker.gm.lease, second.lease, second.changes) == (True, False, {})
    anas, bos = poker.coin_for("Ana"), poker.coin_for("Bo")
    assert second.refused(commands.Applied(anas["id"], "done")) == "not-the-relay"
    poker.gm.applied(anas, 200)
    poker.gm.leave()
    assert second.lease
    assert [change for change in second.changes.values() if change["character"]] == [bos]


def test_with_no_relay_online_page_players_play_on_and_changes_wait():
    poker = Poker(foundry=True)
    poker.gm.leave()
    poker.hand()
    assert poker.ana.purse("Ana") == 1200
    poker.gm.connect()
    assert poker.coin_for("Ana")["edit"]["copper"] == 200


def test_the_relay_carries_each_users_own_view():
    poker = Poker(foundry=True)
    poker.gm.do(commands.Enrol(people=(Person("Cy", "Cy"),)))
    for user in ("Ana", "Cy"):
        poker.gm.do(commands.Watch(), sender=user)
    poker.gm.do(poker.ana.answering(poker.table, 0, FAIR), sender="Ana")
    assert poker.gm.relayed["Ana"].tables == poker.ana.tables
    assert not poker.gm.relayed["Cy"].tables[poker.table]["seats"]


def test_table_16_coin_spent_before_the_payout_becomes_a_debt_and_undo_returns_only_what_was_taken():
    poker = Poker(foundry=True)
    poker.hand()
    poker.gm.applied(poker.coin_for("Bo"), -30, holding(poker, "Bo", 0))
    (debt,) = poker.bo.world["debts"]
    assert (debt["debtor"]["name"], debt["copper"]) == ("Bo", 70)
    assert not poker.ana.world["debts"]
    poker.gm.undo(poker.table)
    assert (poker.coin_for("Bo")["edit"]["copper"], poker.bo.world["debts"]) == (30, [])
    assert not any(balance["copper"] for balance in poker.gm.do(commands.ReadLedger())["balances"])


def test_table_18_undo_takes_back_the_payout_and_keeps_an_edit_made_by_hand():
    poker = Poker()
    poker.hand()
    poker.enrol("Ana", Sheet(purse=5000), player=True)
    poker.gm.undo(poker.table)
    assert poker.purses() == (4800, 1000)


def test_undoing_winnings_that_are_spent_leaves_a_debt():
    poker = Poker()
    poker.hand()
    poker.enrol("Ana", Sheet(purse=50), player=True)
    poker.gm.undo(poker.table)
    assert (poker.purses(), poker.ana.world["debts"][0]["copper"]) == ((0, 1000), 150)


def test_a_change_undone_on_its_way_is_reversed_once_it_lands():
    poker = Poker(foundry=True)
    poker.hand()
    poker.gm.undo(poker.table)
    assert poker.purses() == (1000, 1000)
    poker.gm.applied(poker.coin_for("Ana"), 200, holding(poker, "Ana", 1200))
    assert (poker.coin_for("Ana")["edit"]["copper"], poker.purses()) == (-200, (1000, 1000))


def test_table_17_a_deleted_actors_sheet_is_kept_by_the_server():
    poker = Poker(foundry=True)
    poker.hand()
    poker.gm.applied(poker.coin_for("Bo"), outcome="gone")
    assert poker.gm.world["sheets"]["Bo"]["purse"] == 900


def test_a_change_that_failed_is_held_for_the_gm_to_try_again():
    poker = Poker(foundry=True)
    poker.hand()
    change = poker.coin_for("Bo")
    poker.gm.applied(change, outcome="failed")
    assert [held["why"] for held in poker.gm.world["office"]["held"]] == ["failed"]
    poker.gm.do(commands.Approve(change["id"], True))
    assert poker.coin_for("Bo") == change


def test_the_gm_may_approve_each_change_first():
    poker = Poker(foundry=True)
    poker.gm.do(commands.Configure(Settings(approve_changes=True)))
    poker.hand()
    assert not any(change["character"] for change in poker.gm.changes.values())
    held = {each["name"]: each["change"]["id"] for each in poker.gm.world["office"]["held"]}
    poker.gm.do(commands.Approve(held["Ana"], True))
    poker.gm.do(commands.Approve(held["Bo"], False))
    assert [change["id"] for change in poker.gm.changes.values() if change["character"]] == [held["Ana"]]
    assert poker.purses() == (1200, 1000)


def test_approval_holds_changes_to_sheets_that_the_server_keeps_too():
    poker = Poker()
    poker.gm.do(commands.Configure(Settings(approve_changes=True)))
    poker.hand()
    assert poker.gm.world["sheets"]["Ana"]["purse"] == 1000
    for held in poker.gm.world["office"]["held"]:
        poker.gm.do(commands.Approve(held["change"]["id"], True))
    assert [sheet["purse"] for sheet in poker.gm.world["sheets"].values()] == [1200, 900]


def chase_into_a_brawl(house):
    """Ana, on 12 hp in Foundry, faces a check at 5 ft whose failure deals 1d12."""
    house.enrol("Ana", Sheet(hp=12), home="foundry")
    house.enrol("Bo", Sheet(), home="foundry")
    house.enrol("Cy", Sheet(), home="foundry")
    house.enrol("Di", Sheet(), home="foundry")
    brawl = {"at": 5, "kind": "dangerous-crowd", "dc": 20}
    course = {"id": "lane", "name": "Lane", "environment": "open", "finish": 500, "milestones": [brawl]}
    runners = [{"role": role} for role in ("quarry", "pursuer") * 2]
    terms = {"tag": "chase", "inline": course, "runners": runners, "order": [0, 1, 2, 3]}
    return house.open(terms, "Ana", "Bo", "Cy", "Di")


def hurt_ana(house, table):
    house.gm.answer(table, 0, {"tag": "chase.run"})
    house.gm.answer(table, 0, {"tag": "chase.attempt", "key": "athletics"}, dice=(2, 10))


def test_a_reversal_reaches_the_sheet_before_what_came_after_the_undo():
    house = House(foundry=True)
    table = chase_into_a_brawl(house)
    hurt_ana(house, table)
    house.gm.do(commands.Amend(table, house.gm.last_step(table)["number"], 0, total=3))
    house.restart()
    edits = []
    while house.gm.changes:
        change = next(iter(house.gm.changes.values()))
        edits.append(change["edit"]["tag"])
        house.gm.applied(change, 10)
    assert edits == ["damage", "healing", "damage"]


def test_undoing_a_split_takes_back_what_happened_in_the_sequel_even_once_that_is_cleared():
    house = House(foundry=True)
    table = chase_into_a_brawl(house)
    ana = house.invite("Ana")
    house.gm.do(commands.Lend(table, 0, "Ana"))
    house.gm.answer(table, -1, {"tag": "chase.split", "seats": [0, 1]})
    (sequel,) = house.gm.tables.keys() - {table}
    assert list(ana.tables[sequel]["seats"]) == [0]
    hurt_ana(house, sequel)
    house.gm.applied(next(iter(house.gm.changes.values())), 10)
    house.gm.do(commands.Clear(sequel))
    house.gm.undo(table)
    assert {"tag": "healing", "hp": 10, "temporary": 0} in [c["edit"] for c in house.gm.changes.values()]
