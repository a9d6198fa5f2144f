"""What a world keeps besides its tables' events. These classes are both stored and sent."""

from typing import Annotated, Literal

from attrs import frozen

from jaunt.core.effects import Point
from jaunt.core.money import Copper
from jaunt.core.seats import Persona
from jaunt.core.shapes import Id, Name, Prose, Size, Tagged, Within
from jaunt.core.sheets import Ids, Sheet
from jaunt.core.words import Line

Role = Literal["gm", "player", "tv"]
Hold = Literal["approval", "failed", "restored"]
DebtKind = Literal["coin", "service", "promise", "item"]


@frozen
class Person:
    """Someone at the real table. In Foundry, the id is the user's."""

    id: Id
    name: Name
    role: Role = "player"


@frozen
class Character:
    id: Id
    """In Foundry, the actor's UUID, which differs between unlinked tokens."""
    name: Name
    sheet: Sheet
    owners: Ids = ()
    """Players. A character with none is an NPC."""
    portrait: Annotated[str, Size(20_000)] = ""
    """A small `data:image/` URL, which a phone can show without reaching Foundry."""
    home: Literal["foundry", "server"] = "server"
    """Where the true sheet is. Changes to a Foundry sheet go through the outbox."""
    extra: bool = False
    """Forgotten when its last table is cleared, unless a debt names it."""


@frozen
class Seating:
    character: Id
    token: Id | None = None
    autopilot: bool = False
    persona: Persona = Persona()


@frozen
class Settings:
    real_dice: bool = False
    approve_changes: bool = False
    """Coin, damage and exhaustion wait for the GM before they reach a sheet."""
    pace_ms: Annotated[int, Within(0, 10_000)] = 900
    """How long an NPC on autopilot takes over a move."""


@frozen
class Party:
    """One side of a ledger entry or a debt. No character means the house."""

    character: str | None
    name: str


@frozen
class Debt:
    id: str
    debtor: Party
    creditor: Party
    what: DebtKind
    copper: Copper
    """What is still owed; for anything but coin, its agreed value."""
    text: Prose
    since: int
    """Seconds since 1970, as every time here is."""
    status: Literal["open", "paid", "forgiven", "undone"] = "open"


@frozen
class LedgerEntry:
    number: int
    at: int
    payer: Party
    payee: Party
    copper: int
    reason: str
    """A word."""
    undoes: bool = False


class Edit(Tagged):
    """Something for the relay to write in Foundry."""

    __slots__ = ()


@frozen
class Coin(Edit):
    copper: int
    """Negative takes coin, as far as there is any."""
    tag: str = "coin"


@frozen
class Damage(Edit):
    amount: int
    damage_type: str
    tag: str = "damage"


@frozen
class Healing(Edit):
    """Gives back what a Damage took."""

    hp: int
    temporary: int = 0
    tag: str = "healing"


@frozen
class Exhaustion(Edit):
    levels: int
    tag: str = "exhaustion"


@frozen
class Prone(Edit):
    prone: bool
    tag: str = "prone"


@frozen
class Move(Edit):
    token: str
    path: tuple[Point, ...]
    """The waypoints after where the token stands."""
    teleport: bool = False
    tag: str = "move"


@frozen
class Handover(Edit):
    """The item keeps its id on the new sheet, so that a repeat or an undo finds it."""

    item: str
    name: str
    to: str
    tag: str = "handover"


@frozen
class Card(Edit):
    title: Line
    lines: tuple[Line, ...]
    tag: str = "card"


@frozen
class Change:
    id: str
    """16 letters and digits, so that it can be a Foundry id or key."""
    character: str | None
    edit: Edit


@frozen
class Receipt:
    """What a change really did, which is what undo reverses."""

    amount: Annotated[int, Within(-(10**15), 10**15)] = 0
    """Copper gained, hit points lost, levels gained, or 1 if a prone state or an item's owner changed."""
    temporary: Annotated[int, Within(0, 100_000)] = 0
    """Temporary hit points lost."""
