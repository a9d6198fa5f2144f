"""What a game's events do to the world outside the table."""

from typing import TYPE_CHECKING, Annotated, Literal

from attrs import evolve, frozen

from jaunt.core.seats import Seat
from jaunt.core.shapes import Within
from jaunt.core.words import Line

if TYPE_CHECKING:
    from jaunt.core.game import Terms

HOUSE = -2
"""The payer or payee that is no seat: the house, or a bribed crowd."""

Pixel = Annotated[int, Within(-1_000_000, 1_000_000)]


@frozen
class Point:
    """A token's centre, in a scene's pixels."""

    x: Pixel
    y: Pixel


@frozen
class Paid:
    """What the payer's purse cannot cover becomes a debt to the payee."""

    payer: int
    payee: int
    copper: int
    reason: str
    """A word: the string `word.<reason>` names it in the ledger."""


@frozen
class Owed:
    """A debt that coin does not settle by itself."""

    debtor: int
    creditor: int
    what: Literal["service", "promise", "item"]
    copper: int
    """Its agreed value."""
    text: str


@frozen
class ItemWon:
    """It changes hands once the GM confirms. Where there is no sheet to take it from, it is owed."""

    loser: int
    winner: int
    item: str | None
    name: str
    copper: int


@frozen
class Hurt:
    seat: int
    amount: int
    damage_type: str


@frozen
class Exhausted:
    seat: int


@frozen
class Felled:
    seat: int
    prone: bool


@frozen
class TokenMoved:
    seat: int
    path: tuple[Point, ...]
    """From where it stood, to which undo puts it back, to where it stops."""
    teleport: bool = False


@frozen
class Announced:
    """One chat card. Everyone can read it, and its lines' rolls are shown as dice."""

    lines: tuple[Line, ...]


@frozen
class Sequel:
    """Some seats go on at a new table, in this order."""

    terms: "Terms"
    seats: tuple[int, ...]


Effect = Paid | Owed | ItemWon | Hurt | Exhausted | Felled | TokenMoved | Announced | Sequel


def affect(cast: list[Seat], effect: Effect) -> None:
    """Bring the sheets up to date, so that the rest of a step sees what has just happened."""
    match effect:
        case Paid(payer, payee, copper):
            covered = covers(cast[payer].sheet.purse, copper) if payer != HOUSE else copper
            for seat, gain in ((payer, -covered), (payee, covered)):
                if seat != HOUSE and cast[seat].sheet.purse is not None:
                    cast[seat] = evolve(cast[seat], sheet=cast[seat].sheet.paid(gain))
        case Hurt(seat, amount, damage_type):
            cast[seat] = evolve(cast[seat], sheet=cast[seat].sheet.hurt(amount, damage_type))
        case Exhausted(seat):
            cast[seat] = evolve(cast[seat], sheet=cast[seat].sheet.tired(1))
        case Felled(seat, prone):
            cast[seat] = evolve(cast[seat], sheet=evolve(cast[seat].sheet, prone=prone))


def covers(purse: int | None, copper: int) -> int:
    return copper if purse is None else min(purse, copper)
