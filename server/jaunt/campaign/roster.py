"""A world's people, characters, settings and shelf."""

from typing import TypeVar

from jaunt.campaign.records import Character, Party, Person, Settings
from jaunt.core.codec import decode, encode
from jaunt.core.game import Shelved
from jaunt.core.words import Refusal
from jaunt.store.worlds import WorldStore

T = TypeVar("T")


class Records(dict[str, T]):
    """A dictionary whose `keep` and `forget` write through to the store."""

    def __init__(self, store: WorldStore, kind: str) -> None:
        self._store, self._kind = store, kind

    def keep(self, id: str, record: T) -> bool:
        """Whether that changed anything."""
        if self.get(id) == record:
            return False
        self._store.put_record(self._kind, id, encode(record))
        self[id] = record
        return True

    def forget(self, id: str) -> None:
        self._store.remove_record(self._kind, id)
        self.pop(id, None)


def shelf_key(item: Shelved) -> str:
    return f"{item.tag}/{item.id}"


class Roster:
    def __init__(self, store: WorldStore) -> None:
        self.people = Records[Person](store, "person")
        self.characters = Records[Character](store, "character")
        self.shelf = Records[Shelved](store, "shelved")
        self._settings = Records[Settings](store, "settings")
        self.people.update((p.id, p) for p in (decode(b, Person) for b in store.records("person")))
        self.characters.update((c.id, c) for c in (decode(b, Character) for b in store.records("character")))
        self.shelf.update((shelf_key(s), s) for s in (decode(b, Shelved) for b in store.records("shelved")))
        self._settings.update(("", decode(body, Settings)) for body in store.records("settings"))

    @property
    def settings(self) -> Settings:
        return self._settings.get("") or Settings()

    def configure(self, settings: Settings) -> None:
        self._settings.keep("", settings)

    def character(self, id: str) -> Character:
        if id not in self.characters:
            raise Refusal("no-such-character")
        return self.characters[id]

    def party(self, id: str | None) -> Party:
        return Party(None, "") if id is None else Party(id, self.character(id).name)

    def played_by(self, person: Person) -> list[str] | None:
        """The characters whose money a person may see; None is all."""
        if person.role == "gm":
            return None
        return [c.id for c in self.characters.values() if person.role == "player" and person.id in c.owners]
