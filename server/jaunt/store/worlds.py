"""One world's rows. Every query is bound to the world, so that no command can reach another's."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from jaunt.store.database import Database


class LedgerRow(NamedTuple):
    at: int
    payer: str | None
    payer_name: str
    payee: str | None
    payee_name: str
    copper: int
    reason: str
    undoes: bool


_LEDGER = ", ".join(LedgerRow._fields)
# ?2 is a JSON list of characters, or NULL for all of them.
_CONCERNS = "(?2 IS NULL OR {} IN (SELECT value FROM json_each(?2)))"
_THEIRS = f"world = ?1 AND ({_CONCERNS.format('payer')} OR {_CONCERNS.format('payee')})"


def _listed(characters: Sequence[str] | None) -> str | None:
    return None if characters is None else json.dumps(characters)


def worlds_with_pending_changes(database: Database) -> list[str]:
    return [row[0] for row in database.read("SELECT DISTINCT world FROM changes WHERE pending = 1")]


class WorldStore:
    def __init__(self, database: Database, world: str) -> None:
        self._database = database
        self._world = world

    def records(self, kind: str) -> list[bytes]:
        return self._bodies("records", "kind = ?", kind)

    def put_record(self, kind: str, id: str, body: bytes) -> None:
        self._write(
            "INSERT INTO records VALUES (?, ?, ?, ?) ON CONFLICT (world, kind, id) DO UPDATE SET body = ?4",
            *(kind, id, body),
        )

    def remove_record(self, kind: str, id: str) -> None:
        self._write("DELETE FROM records WHERE world = ? AND kind = ? AND id = ?", kind, id)

    def tables(self) -> list[bytes]:
        return self._bodies("tables", "cleared = 0")

    def tables_from(self, cause: str) -> list[bytes]:
        """Cleared or not."""
        return self._bodies("tables", "cause = ?", cause)

    def put_table(self, id: str, body: bytes, cleared: bool, cause: str | None) -> None:
        self._write(
            "INSERT INTO tables (world, id, body, cleared, cause) VALUES (?, ?, ?, ?, ?)"
            " ON CONFLICT (id) DO UPDATE SET body = ?3, cleared = ?4",
            *(id, body, cleared, cause),
        )

    def steps(self, table: str) -> list[bytes]:
        rows = self._database.read("SELECT body FROM steps WHERE table_id = ? ORDER BY number", (table,))
        return [row[0] for row in rows]

    def add_step(self, table: str, number: int, body: bytes) -> None:
        self._database.write("INSERT INTO steps VALUES (?, ?, ?)", (table, number, body))

    def add_entry(self, cause: str, row: LedgerRow) -> None:
        self._write("INSERT INTO ledger VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", cause, *row)

    def entries_from(self, cause: str) -> list[LedgerRow]:
        query = f"SELECT {_LEDGER} FROM ledger WHERE cause = ? AND +world = ? ORDER BY rowid"
        return [LedgerRow(*row) for row in self._database.read(query, (cause, self._world))]

    def entries(self, characters: Sequence[str] | None, skip: int = 0, most: int = -1) -> list[LedgerRow]:
        """Newest first."""
        query = f"SELECT {_LEDGER} FROM ledger WHERE {_THEIRS} ORDER BY rowid DESC LIMIT ?3 OFFSET ?4"
        rows = self._database.read(query, (self._world, _listed(characters), most, skip))
        return [LedgerRow(*row) for row in rows]

    def count_entries(self, characters: Sequence[str] | None) -> int:
        query = f"SELECT count(*) FROM ledger WHERE {_THEIRS}"
        return int(self._database.read(query, (self._world, _listed(characters)))[0][0])

    def balances(self, characters: Sequence[str] | None) -> list[tuple[str | None, str, int]]:
        """Each party's latest name and net gain, largest first."""
        query = f"""
            SELECT party, name, sum(gain) AS net, max(number) FROM (
                SELECT rowid AS number, payer AS party, payer_name AS name, -copper AS gain
                FROM ledger WHERE world = ?1
                UNION ALL SELECT rowid, payee, payee_name, copper FROM ledger WHERE world = ?1
            ) WHERE {_CONCERNS.format("party")} GROUP BY party ORDER BY net DESC"""
        return [row[:3] for row in self._database.read(query, (self._world, _listed(characters)))]

    def open_debts(self) -> list[bytes]:
        return self._bodies("debts", "open = 1")

    def debts_from(self, cause: str) -> list[bytes]:
        return self._bodies("debts", "cause = ?", cause)

    def put_debt(self, id: str, cause: str, is_open: bool, body: bytes) -> None:
        """A debt keeps the cause that it was first stored with."""
        self._write(
            "INSERT INTO debts (world, id, cause, open, body) VALUES (?, ?, ?, ?, ?)"
            " ON CONFLICT (id) DO UPDATE SET open = ?4, body = ?5",
            *(id, cause, is_open, body),
        )

    def pending_changes(self) -> list[bytes]:
        return self._bodies("changes", "pending = 1")

    def changes_from(self, cause: str) -> list[bytes]:
        return self._bodies("changes", "cause = ?", cause)

    def put_change(self, id: str, cause: str, pending: bool, body: bytes) -> None:
        self._write(
            "INSERT INTO changes (world, id, cause, pending, body) VALUES (?, ?, ?, ?, ?)"
            " ON CONFLICT (id) DO UPDATE SET pending = ?4, body = ?5",
            *(id, cause, pending, body),
        )

    def _bodies(self, table: str, condition: str, *values: object) -> list[bytes]:
        query = f"SELECT body FROM {table} WHERE world = ? AND {condition} ORDER BY rowid"
        return [row[0] for row in self._database.read(query, (self._world, *values))]

    def _write(self, query: str, *values: object) -> None:
        self._database.write(query, (self._world, *values))
