"""The first reply to each request that changed something, committed with the change."""

from jaunt.store.database import Database

KEPT = 200_000


def first_reply(database: Database, request: str) -> bytes | None:
    rows = database.read("SELECT body FROM replies WHERE request = ?", (request,))
    return rows[0][0] if rows else None


def keep_reply(database: Database, request: str, body: bytes) -> None:
    database.write("INSERT INTO replies VALUES (?, ?)", (request, body))


def forget_old_replies(database: Database) -> None:
    database.write("DELETE FROM replies WHERE rowid <= (SELECT max(rowid) FROM replies) - ?", (KEPT,))
