"""The first reply to each request that changed something, committed with the change."""

from collections import OrderedDict

from jaunt.store.database import Database

KEPT = 50_000


class Replies:
    """Looked up in memory: an index on random ids would cost each action a page written to disk."""

    def __init__(self, database: Database) -> None:
        self._database = database
        rows = database.read("SELECT request, body FROM replies ORDER BY rowid DESC LIMIT ?", (KEPT,))
        self._first: OrderedDict[str, bytes] = OrderedDict(reversed(rows))
        self._kept = 0

    def first(self, request: str) -> bytes | None:
        return self._first.get(request)

    def keep(self, request: str, body: bytes) -> None:
        self._database.write("INSERT INTO replies VALUES (?, ?)", (request, body))
        self._first[request] = body
        if len(self._first) > KEPT:
            self._first.popitem(last=False)
        if not self._kept % 1000:
            self._database.write("DELETE FROM replies WHERE rowid <= last_insert_rowid() - ?", (KEPT,))
        self._kept += 1
