"""The ledger and the debts. Every entry has a payer and a payee, so the ledger always sums to zero."""

import time
from collections.abc import Callable

from attrs import evolve

from jaunt.campaign.chance import new_id
from jaunt.campaign.records import Debt, DebtKind, Party
from jaunt.core.codec import decode, encode
from jaunt.store.worlds import LedgerRow, WorldStore

THE_HOUSE = Party(None, "")


class Books:
    def __init__(self, store: WorldStore, on_change: Callable[[], None]) -> None:
        self._store, self._on_change = store, on_change
        self.debts = {debt.id: debt for debt in (decode(body, Debt) for body in store.open_debts())}

    def enter(
        self, payer: Party, payee: Party, copper: int, reason: str, cause: str, undoes: bool = False
    ) -> None:
        if copper:
            sides = (payer.character, payer.name, payee.character, payee.name)
            self._store.add_entry(cause, LedgerRow(int(time.time()), *sides, copper, reason, undoes))

    def owe(self, debtor: Party, creditor: Party, what: DebtKind, copper: int, text: str, cause: str) -> None:
        self.keep(Debt(new_id(), debtor, creditor, what, copper, text, int(time.time())), cause)

    def advance(self, debtor: Party, copper: int, cause: str) -> None:
        """The winner has been paid from a purse that has since been spent: the house stands the rest."""
        self.enter(THE_HOUSE, debtor, copper, "advance", cause)
        self.owe(debtor, THE_HOUSE, "coin", copper, "", cause)

    def keep(self, debt: Debt, cause: str = "") -> None:
        self._store.put_debt(debt.id, cause, debt.status == "open", encode(debt))
        if debt.status == "open":
            self.debts[debt.id] = debt
        else:
            self.debts.pop(debt.id, None)
        self._on_change()

    def undo(self, cause: str) -> list[str]:
        """Reverse the entries and strike the debts. Returns their ids, which their repayments cite."""
        for row in reversed(self._store.entries_from(cause)):
            payer, payee = Party(row.payee, row.payee_name), Party(row.payer, row.payer_name)
            self.enter(payer, payee, row.copper, row.reason, f"undo {cause}", undoes=True)
        debts = [decode(body, Debt) for body in self._store.debts_from(cause)]
        for debt in debts:
            self.keep(evolve(debt, status="undone"))
        return [debt.id for debt in debts]
