"""Small records that events, the match and its views share."""

from typing import Literal

from attrs import frozen

from jaunt.core.dice import Roll
from jaunt.core.effects import ItemWon, Owed, Paid
from jaunt.core.seats import Persona
from jaunt.games.five_bends.choices import Die

Ending = Literal["won", "conceded", "drawn", "declined", "void"]


@frozen
class Hands:
    """The hidden dice of a reed."""

    own: int
    second: int
    modifiers: Roll
    """The turn holder's Bluff, with a die of 0."""
    sense: Roll

    def face(self, die: Die) -> int:
        return {"own": self.own, "second": self.second, "d20": self.sense.face}[die]


@frozen
class ShownDie:
    die: Die
    face: int


@frozen
class Pressure:
    """What a performance does to the other side's Concentration, until the performer's next turn."""

    dc: int = 0
    heckling: int = 0


@frozen
class Spot:
    seat: int | None
    """None is the nameless crowd."""
    total: int


@frozen
class Inducement:
    seat: int
    favour: int
    copper: int


@frozen
class Reputation:
    seat: int
    persona: Persona


@frozen
class Lore:
    """What a Knowledge check brought to mind."""

    depth: Literal["nothing", "favourite", "tenths", "exact"]
    favourite: int | None = None
    """None, beyond `nothing`, is an even match."""
    per_mille: int | None = None
    """The favourite's chance."""
    styles: tuple[Reputation, ...] = ()


@frozen
class Settlement:
    coin: tuple[Paid, ...] = ()
    owed: tuple[Owed, ...] = ()
    items: tuple[ItemWon, ...] = ()


@frozen
class Outcome:
    how: Ending
    loser: int | None = None
    """The side that lost, conceded or declined."""
    settlement: Settlement = Settlement()
    short: tuple[int, ...] = ()
    """Seats whose purses did not cover their loss."""

    @property
    def decided(self) -> bool:
        return self.how in ("won", "conceded")
