import csv
import io

from jaunt.campaign import commands
from jaunt.campaign.records import Character, Seating
from jaunt.core.sheets import Sheet
from jaunt.games.gambling.choices import PlayOut
from tests.server.campaign.poker import POKER, Poker


def owing(poker, what="coin", copper=500):
    poker.gm.do(commands.EnterDebt("Bo", "Ana", what, copper, "a bad night"))
    return poker.gm.world["debts"][-1]["id"]


def test_players_see_their_own_entries_and_the_gm_all():
    poker = Poker()
    poker.hand()
    everything, anas = (client.do(commands.ReadLedger()) for client in (poker.gm, poker.ana))
    assert {b["party"]["name"]: b["copper"] for b in everything["balances"]} == {
        "Ana": 200,
        "Bo": -100,
        "": -100,
    }
    assert [(e["number"], e["payee"]["name"], e["copper"]) for e in anas["entries"]] == [(1, "Ana", 200)]
    assert "Bo" not in poker.ana.do(commands.ExportLedger())["text"] + str(anas)
    assert poker.ana.purse("Bo") is None


def test_a_name_that_looks_like_a_formula_is_text_in_the_csv():
    poker = Poker()
    names = ("=1+1", ' @SUM(A1),"x"\n', "-2")
    poker.gm.do(commands.Enrol(tuple(Character(name, name, Sheet()) for name in names)))
    table = poker.open(POKER, *names)
    poker.gm.do(commands.Clear(poker.table))
    for _ in range(2):
        for seat in range(3):
            poker.gm.answer(table, seat, poker.gm.prompt(table, seat)["offers"][0]["choice"])
    poker.gm.answer(table, -1, PlayOut(20))
    rows = list(csv.DictReader(io.StringIO(poker.gm.do(commands.ExportLedger())["text"].lstrip("\ufeff"))))
    assert {row[side] for row in rows for side in ("payer", "payee")} == {
        "(house)",
        *(f"'{n}" for n in names),
    }


def test_a_debt_stays_on_the_books_until_it_is_paid():
    poker = Poker()
    debt = owing(poker)
    poker.bo.do(commands.SettleDebt(debt, "coin", 200))
    poker.restart()
    assert (poker.purses(), poker.ana.world["debts"][0]["copper"]) == ((1200, 800), 300)
    assert poker.bo.refused(commands.SettleDebt(debt, "coin", 301)) == "more-than-owed"
    poker.bo.do(commands.SettleDebt(debt, "coin"))
    assert (poker.purses(), poker.ana.world["debts"]) == ((1500, 500), [])


def test_a_debt_cannot_be_paid_with_coin_that_is_staked_or_lacking():
    poker = Poker()
    assert poker.bo.refused(commands.SettleDebt(owing(poker, copper=950), "coin")) == "cannot-pay"


def test_only_the_creditor_or_the_gm_forgives_and_only_the_gm_accepts_payment_in_kind():
    poker = Poker()
    debt = owing(poker, "service")
    assert poker.bo.refused(commands.SettleDebt(debt, "forgive")) == "gm-only"
    assert poker.bo.refused(commands.SettleDebt(debt, "in-kind")) == "gm-only"
    assert poker.invite("Cy").refused(commands.SettleDebt(debt, "forgive")) == "no-such-debt"
    poker.gm.do(commands.SettleDebt(debt, "in-kind", 100))
    poker.ana.do(commands.SettleDebt(debt, "forgive"))
    assert (poker.purses(), poker.gm.world["debts"]) == ((1000, 1000), [])


def test_an_extra_is_forgotten_with_its_table_unless_a_debt_names_it():
    poker = Poker()
    poker.gm.do(commands.Enrol(tuple(Character(name, name, Sheet(), extra=True) for name in ("Cy", "Di"))))
    table = poker.open(POKER, Seating("Cy"), Seating("Di"))
    poker.gm.do(commands.EnterDebt("Di", "Ana", "promise", 0, "a favour"))
    poker.gm.do(commands.Clear(table))
    assert [card["id"] for card in poker.gm.world["characters"]] == ["Ana", "Bo", "Di"]


def work_of(poker, act):
    """SQLite's instruction count, which unlike time is the same on every run."""
    ticks = []
    poker.host.database.connection.set_progress_handler(lambda: ticks.append(1), 10)
    act()
    return len(ticks)


def test_ten_times_the_ledger_costs_a_hand_no_more_and_a_page_at_most_ten_times_as_much():
    costs = []
    for entries in (1000, 10_000):
        poker = Poker()
        world = poker.gm.connection.room.world
        for n in range(entries):
            world.books.enter(world.roster.party("Ana"), world.roster.party("Bo"), 1, "repayment", str(n))
        hand = work_of(poker, lambda poker=poker: (poker.hand(), poker.gm.undo(poker.table)))
        costs.append((hand, work_of(poker, lambda poker=poker: poker.ana.do(commands.ReadLedger()))))
    (hand, page), (later_hand, later_page) = costs
    assert later_hand <= hand + 5
    assert later_page <= page * 10.5
