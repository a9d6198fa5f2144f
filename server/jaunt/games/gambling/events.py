"""What happens at a gambling table."""

from typing import Literal

from attrs import frozen

from jaunt.core.dice import Roll
from jaunt.core.game import Event
from jaunt.games.gambling.terms import GamblingRules

Side = tuple[int, ...]
"""One seat, or two partners."""
Fate = Literal["won", "tied", "lost", "called-out", "partner-called-out"]
Bar = Literal["purse", "untrained"]


@frozen
class TableLaid(Event):
    rules: GamblingRules
    tag: str = "gambling.table-laid"


@frozen
class SatDown(Event):
    seat: int
    chair: int
    name: str
    tag: str = "gambling.sat-down"


@frozen
class GotUp(Event):
    seat: int
    making_room: bool = False
    tag: str = "gambling.got-up"


@frozen
class HandAskedFor(Event):
    seat: int
    tag: str = "gambling.hand-asked-for"


@frozen
class StakesSet(Event):
    stake: int
    rate: int
    tag: str = "gambling.stakes-set"


@frozen
class CheatDcSet(Event):
    dc: int
    tag: str = "gambling.cheat-dc-set"


@frozen
class LeftOut(Event):
    seat: int
    why: Bar
    tag: str = "gambling.left-out"


@frozen
class HandDealt(Event):
    sides: tuple[Side, ...]
    tag: str = "gambling.hand-dealt"


@frozen
class PlayedFair(Event):
    seat: int
    tag: str = "gambling.played-fair"


@frozen
class CheatTried(Event):
    seat: int
    roll: Roll
    worked: bool
    tag: str = "gambling.cheat-tried"


@frozen
class Glance:
    """One secret check to spot one cheat."""

    witness: int
    cheat: int
    total: int
    spotted: bool


@frozen
class TableWatched(Event):
    """Ends the first step of every hand, with no glances if it was honest."""

    glances: tuple[Glance, ...]
    tag: str = "gambling.table-watched"


@frozen
class ThrowReadied(Event):
    seat: int
    calls_out: tuple[int, ...] = ()
    tag: str = "gambling.throw-readied"


@frozen
class Call:
    witness: int
    cheat: int


@frozen
class Showing:
    """How the hand went for one seat."""

    seat: int
    fate: Fate
    gain: int
    roll: Roll | None


@frozen
class HandSettled(Event):
    showings: tuple[Showing, ...]
    calls: tuple[Call, ...]
    margin: int | None
    """None when no dice fell."""
    through_house: bool
    """Losers pay the house and the house pays winners. Otherwise coin goes from seat to seat."""
    tag: str = "gambling.hand-settled"


@frozen
class Tally:
    """How a run of hands went for one seat."""

    seat: int
    wins: int
    gain: int
    called_out: int


@frozen
class HandsPlayedOut(Event):
    asked: int
    hands: int
    """Fewer than asked if the table ran short of players."""
    tallies: tuple[Tally, ...]
    through_house: bool
    tag: str = "gambling.hands-played-out"


@frozen
class Misdealt(Event):
    tag: str = "gambling.misdealt"


@frozen
class TableClosed(Event):
    tag: str = "gambling.table-closed"
