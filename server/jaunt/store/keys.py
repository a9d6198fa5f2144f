"""Pairing codes and tokens. Only their hashes are stored."""

import hashlib
import re
import secrets
import time
from typing import Literal, NamedTuple

from jaunt.store.database import Database

CODE_MINUTES = 30
# Crockford's base 32, which has no letters that pass for digits.
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"


class Key(NamedTuple):
    id: str
    world: str
    person: str
    kind: Literal["pairing", "link"]
    since: int


_KEY = ", ".join(Key._fields)


def _hash(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


def _plain(code: str) -> str:
    return re.sub(r"[\s-]", "", code).upper().translate(str.maketrans("OIL", "011"))


def new_code(database: Database) -> str:
    code = "".join(secrets.choice(_ALPHABET) for _ in range(8))
    now = int(time.time())
    database.write("DELETE FROM codes WHERE expires <= ?", (now,))
    database.write("INSERT INTO codes VALUES (?, ?)", (_hash(code), now + CODE_MINUTES * 60))
    return f"{code[:4]}-{code[4:]}"


def spend_code(database: Database, code: str) -> bool:
    query = "DELETE FROM codes WHERE hash = ? AND expires > ?"
    return database.write(query, (_hash(_plain(code)), int(time.time()))) == 1


def new_token(database: Database, world: str, person: str, kind: Literal["pairing", "link"]) -> str:
    token = secrets.token_urlsafe(24)
    row = (secrets.token_hex(8), world, _hash(token), person, kind, int(time.time()))
    database.write("INSERT INTO keys VALUES (?, ?, ?, ?, ?, ?)", row)
    return token


def key_for(database: Database, token: str) -> Key | None:
    rows = database.read(f"SELECT {_KEY} FROM keys WHERE hash = ?", (_hash(token),))
    return Key(*rows[0]) if rows else None


def keys_of(database: Database, world: str) -> list[Key]:
    return [Key(*row) for row in database.read(f"SELECT {_KEY} FROM keys WHERE world = ?", (world,))]


def revoke(database: Database, world: str, id: str) -> bool:
    return database.write("DELETE FROM keys WHERE world = ? AND id = ?", (world, id)) == 1


def note_address(database: Database, url: str) -> None:
    """So that a code made by another process can be printed as a link."""
    database.write("REPLACE INTO records VALUES ('', 'address', '', ?)", (url,))


def noted_address(database: Database) -> str:
    return "".join(
        row[0] for row in database.read("SELECT body FROM records WHERE world = '' AND kind = 'address'")
    )
