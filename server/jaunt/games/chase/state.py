"""A chase between two answers.

Its parts are named tuples: several are copied for every action, and a tuple is copied fastest.
"""

from typing import Literal, NamedTuple

from attrs import frozen

from jaunt.core.effects import Point
from jaunt.core.seats import Cast
from jaunt.core.sheets import Attack
from jaunt.core.step import Step
from jaunt.core.words import Refusal
from jaunt.games.chase.choices import Hold, Trial, Twist
from jaunt.games.chase.courses.laid import LaidCourse
from jaunt.games.chase.events import Objection
from jaunt.games.chase.road import Road, open_road
from jaunt.games.chase.terms import ChaseOptions, Role
from jaunt.games.chase.views import Status

REACH = 5


class Runner(NamedTuple):
    name: str
    npc: bool
    role: Role
    feet: int
    side: bool
    met: int
    """The stops that it has put behind it."""
    initiative: int | None
    token: Point | None
    tally: int
    owed: int
    status: Status = "running"
    pace: int | None = None
    """A speed in place of the sheet's."""
    pace_turns: int = 0
    slipped: bool = False
    """It has passed the fork unseen by players, and the two ways have not yet rejoined."""
    trail: bool | None = None
    """Whether the last quarry that it saw at the fork took the side route."""
    damage: int = 0
    exhausted: bool = False


class Turn(NamedTuple):
    seat: int
    round: int
    left: int
    action: bool = True
    bonus: bool = True
    dashes: int = 0
    running: bool = False
    closing_on: int | None = None
    lead: int = 0


@frozen
class Facing:
    seat: int
    stop: int


@frozen
class Splinters:
    seat: int
    stop: int
    dc: int


@frozen
class Reeling:
    seat: int
    dc: int


@frozen
class Grabbed:
    seat: int
    by: int
    how: Hold
    key: str
    dc: int


@frozen
class Carried:
    """Forced movement that goes on by itself once a complication is resolved."""

    seat: int
    feet: int


@frozen
class Proposal:
    seat: int
    text: str


@frozen
class Plea:
    seat: int
    target: int
    attack: Attack
    objection: Objection


@frozen
class Aiming:
    """A plea that the GM has allowed."""

    seat: int
    target: int
    attack: Attack


@frozen
class OnTrial:
    seat: int
    trial: Trial
    twists: tuple[Twist, ...]


@frozen
class Winded:
    seat: int
    dc: int


Wait = Facing | Splinters | Reeling | Grabbed | Carried | Proposal | Plea | Aiming | OnTrial | Winded


class Chase(NamedTuple):
    road: Road
    runners: tuple[Runner, ...] = ()
    order: tuple[int, ...] = ()
    turn: Turn = Turn(0, 0, 0)
    waits: tuple[Wait, ...] = ()
    """What interrupts the turn, latest first. Only the closing saves are all asked for at once."""
    phase: Literal["running", "ended", "void"] = "running"
    scuffle: tuple[int, ...] = ()


ChaseStep = Step[Chase]

_NOWHERE = LaidCourse(
    name="", environment="open", sight=None, notice=0, finish=0, ending="", complications=()
)
BLANK = Chase(open_road(_NOWHERE, None, ChaseOptions()))


def over(chase: Chase) -> bool:
    return chase.phase != "running" and not chase.waits


def speed(chase: Chase, cast: Cast, seat: int) -> int:
    """A sheet that says 0 holds a runner, whatever else has changed their speed."""
    own, pace = cast[seat].sheet.speed, chase.runners[seat].pace
    return own if pace is None or not own else pace


def running(chase: Chase, seat: int) -> Runner:
    """The runner that a filled-in form names."""
    if seat >= len(chase.runners) or chase.runners[seat].status != "running":
        raise Refusal("chase.not-running")
    return chase.runners[seat]
