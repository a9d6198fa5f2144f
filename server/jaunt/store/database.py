"""The database file: its format, its transactions, and copies of it."""

import sqlite3
from collections.abc import Sequence
from contextlib import closing
from importlib.resources import files
from pathlib import Path
from typing import Any

FORMAT = 1
FILE_NAME = "jaunt.sqlite3"
_APPLICATION_ID = 0x4A41554E  # "JAUN"

StoreFault = sqlite3.Error


class WrongFormat(Exception):
    """The file is left untouched. `found` is None if it is not ours at all."""

    def __init__(self, found: int | None) -> None:
        self.found = found


def _format(connection: sqlite3.Connection) -> int:
    """0 for an empty file."""
    try:
        ours, found, filled = connection.execute(
            "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id, pragma_user_version"
        ).fetchone()
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_NOTADB:
            raise WrongFormat(None) from None
        raise
    if filled and ours != _APPLICATION_ID:
        raise WrongFormat(None)
    if found > FORMAT:
        raise WrongFormat(found)
    return int(found)


class Database:
    """Writes gather in one transaction until `commit`, so that many actions share one sync to disk."""

    def __init__(self, path: Path, patience: float = 0.25) -> None:
        # The server waits for a lock on its event loop, so not for long.
        self.connection = sqlite3.connect(path, timeout=patience, isolation_level=None)
        try:
            found = _format(self.connection)
            self.connection.execute("PRAGMA journal_mode = WAL")
            self.connection.execute("PRAGMA synchronous = FULL")
            # Without this, macOS reports a sync while the data is still in the drive's cache.
            self.connection.execute("PRAGMA fullfsync = ON")
            if not found:
                schema = files("jaunt.store").joinpath("schema.sql").read_text("utf-8")
                stamp = f"PRAGMA application_id = {_APPLICATION_ID}; PRAGMA user_version = {FORMAT};"
                self.connection.executescript(f"BEGIN; {schema} {stamp} COMMIT;")
        except BaseException:
            self.connection.close()
            raise

    def read(self, query: str, values: Sequence[object] = ()) -> list[Any]:
        return self.connection.execute(query, values).fetchall()

    def write(self, query: str, values: Sequence[object] = ()) -> int:
        if not self.connection.in_transaction:
            self.connection.execute("BEGIN IMMEDIATE")
        return self.connection.execute(query, values).rowcount

    @property
    def writes(self) -> int:
        return self.connection.total_changes

    def commit(self) -> None:
        self.connection.commit()

    def rollback(self) -> None:
        self.connection.rollback()

    def close(self) -> None:
        self.connection.close()


def copy(source: Path, target: Path) -> None:
    """A whole and consistent copy, even while a server writes to the source."""
    with closing(sqlite3.connect(source)) as origin:
        if not _format(origin):
            raise WrongFormat(None)
        if (verdict := origin.execute("PRAGMA quick_check").fetchone()[0]) != "ok":
            raise sqlite3.DatabaseError(verdict)
        with closing(sqlite3.connect(target)) as destination:
            origin.backup(destination)
            destination.execute("PRAGMA journal_mode = DELETE")
