"""Reading the ledger, and entering and settling debts."""

import csv
import io
from datetime import UTC, datetime

from attrs import evolve

from jaunt.campaign import limits
from jaunt.campaign.commands import EnterDebt, ExportLedger, ReadLedger, SettleDebt
from jaunt.campaign.consequences import edit_sheet
from jaunt.campaign.news import Balance, File, LedgerPage
from jaunt.campaign.records import Coin, Debt, LedgerEntry, Party, Person
from jaunt.campaign.world import World
from jaunt.core.seats import Persona
from jaunt.core.words import Refusal

PAGE = 50


def read_ledger(world: World, person: Person, command: ReadLedger) -> LedgerPage:
    theirs = world.roster.played_by(person)
    newest = world.store.count_entries(theirs) - command.skip
    entries = tuple(
        LedgerEntry(
            newest - n,
            row.at,
            Party(row.payer, row.payer_name),
            Party(row.payee, row.payee_name),
            row.copper,
            row.reason,
            bool(row.undoes),
        )
        for n, row in enumerate(world.store.entries(theirs, command.skip, PAGE))
    )
    balances = tuple(Balance(Party(id, name), net) for id, name, net in world.store.balances(theirs))
    return LedgerPage(entries, balances, more=newest > PAGE)


def _cell(name: str) -> str:
    """A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first."""
    starts_formula = name[:1] in ("\t", "\r", "\n") or name.lstrip()[:1] in tuple("=+-@＝＋－＠")
    return f"'{name}" if starts_formula else name


def export_ledger(world: World, person: Person, command: ExportLedger) -> File:
    text = io.StringIO()
    text.write("\ufeff")  # Excel reads UTF-8 only after a BOM.
    table = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    table.writerow(("time", "payer", "payee", "copper", "reason", "undoes"))
    for row in reversed(world.store.entries(world.roster.played_by(person))):
        names = (_cell(name) or "(house)" for name in (row.payer_name, row.payee_name))
        at = datetime.fromtimestamp(row.at, UTC).isoformat()
        table.writerow((at, *names, row.copper, row.reason, int(row.undoes)))
    return File("ledger.csv", text.getvalue())


def enter_debt(world: World, person: Person, command: EnterDebt) -> None:
    if command.debtor == command.creditor:
        raise Refusal("debt-to-self")
    if not command.copper and (command.what == "coin" or not command.text):
        raise Refusal("empty-debt")
    limits.keep_within(len(world.books.debts) + 1, limits.OPEN_DEBTS, "debts")
    debtor, creditor = world.roster.party(command.debtor), world.roster.party(command.creditor)
    world.books.owe(debtor, creditor, command.what, command.copper, command.text, "gm")


def settle_debt(world: World, person: Person, command: SettleDebt) -> None:
    """A player may pay their own debt of coin, or forgive what they are owed. The rest is the GM's."""
    debt, theirs = world.books.debts.get(command.debt), world.roster.played_by(person)
    if debt is None or not concerns(debt, theirs):
        raise Refusal("no-such-debt")
    if theirs is not None:
        paying = command.how == "coin" and debt.what == "coin" and debt.debtor.character in theirs
        if not (paying or (command.how == "forgive" and debt.creditor.character in theirs)):
            raise Refusal("gm-only")
    copper = debt.copper if command.copper is None else command.copper
    if copper > debt.copper:
        raise Refusal("more-than-owed", owed=debt.copper)
    if command.how == "coin":
        _repay(world, debt, copper)
    left = debt.copper - copper
    status = "open" if left else "forgiven" if command.how == "forgive" else "paid"
    world.books.keep(evolve(debt, copper=left, status=status))  # type: ignore[arg-type]


def _repay(world: World, debt: Debt, copper: int) -> None:
    sides = ((debt.debtor.character, -copper), (debt.creditor.character, copper))
    purses = {id: world.seat(id, Persona()).sheet.purse for id, _ in sides if id}
    purse = purses.get(debt.debtor.character or "")
    if purse is not None and purse < copper:
        raise Refusal("cannot-pay", name=debt.debtor.name, purse=purse)
    world.books.enter(debt.debtor, debt.creditor, copper, "repayment", debt.id)
    for id, gain in sides:
        if id and gain and purses[id] is not None:
            edit_sheet(world, id, Coin(gain), debt.id)


def concerns(debt: Debt, characters: list[str] | None) -> bool:
    return characters is None or debt.debtor.character in characters or debt.creditor.character in characters
