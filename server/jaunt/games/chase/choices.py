"""What a runner says, and what the GM rules."""

from typing import Annotated, Literal

from attrs import frozen

from jaunt.core.effects import Point
from jaunt.core.prompts import Choice
from jaunt.core.shapes import MOST_SEATS, Feet, Id, Modifier, Name, SeatNo, Size, Tagged, Within
from jaunt.core.sheets import Points
from jaunt.games.chase.courses.course import Dc, Kind
from jaunt.games.chase.courses.route import Route
from jaunt.games.chase.terms import ChaseOptions, Seats, Span

Hold = Literal["grapple", "trip", "push"]
Turns = Annotated[int, Within(0, 1000)]
Cost = Literal["action", "bonus", "free"]


@frozen
class Run(Choice):
    """Dash so many times, run as far as possible, and end the turn. It resumes after each roll."""

    dashes: Annotated[int, Within(0, 2)] = 1
    lead: Span = 0
    """How far past the nearest quarry a pursuer will go, to head it off."""
    tag: str = "chase.run"


@frozen
class Dash(Choice):
    bonus: bool = False
    tag: str = "chase.dash"


@frozen
class Move(Choice):
    """Go so far, or up to a complication, standing up and dashing if it takes that. The turn goes on."""

    feet: Span
    """For a drag, its measured length."""
    path: Annotated[tuple[Point, ...], Size(200)] = ()
    """A drag: from where the token stood to where it was dropped."""
    tag: str = "chase.move"


@frozen
class Stand(Choice):
    tag: str = "chase.stand"


@frozen
class EndTurn(Choice):
    tag: str = "chase.end-turn"


@frozen
class Grab(Choice):
    """C10: close to 5 ft, grapple or shove, and run on with what movement is left."""

    target: SeatNo
    how: Hold = "grapple"
    tag: str = "chase.grab"


@frozen
class TypedAttack:
    bonus: Modifier
    damage: Annotated[str, Size(20, least=1)]
    """As `1d8 + 2`."""
    range: Points = 5
    damage_type: Id = "piercing"


@frozen
class Strike(Choice):
    """C5, rolled by the server."""

    target: SeatNo
    weapon: Annotated[int, Within(0, 49)] = 0
    """Its place among the sheet's attacks."""
    typed: TypedAttack | None = None
    """In place of `weapon`."""
    plead: bool = False
    """If sight, range or a spent action forbids it, ask the GM to allow it."""
    tag: str = "chase.strike"


@frozen
class Attempt(Choice):
    """Make the roll that is asked for."""

    key: Id
    tag: str = "chase.attempt"


@frozen
class PassBy(Choice):
    tag: str = "chase.pass-by"


@frozen
class TakeWay(Choice):
    side: bool
    tag: str = "chase.take-way"


@frozen
class Propose(Choice):
    """C11: something else, for the GM to allow."""

    text: Annotated[str, Size(300, least=1)]
    tag: str = "chase.propose"


@frozen
class Withdraw(Choice):
    tag: str = "chase.withdraw"


@frozen
class GiveUp(Choice):
    """A quarry surrenders; a pursuer drops out."""

    tag: str = "chase.give-up"


class Twist(Tagged):
    """C11: what a spell or stunt does to a runner."""

    __slots__ = ()
    seat: int


@frozen
class Teleport(Twist):
    seat: SeatNo
    feet: Feet
    """Negative is backward."""
    tag: str = "chase.teleport"


@frozen
class Push(Twist):
    seat: SeatNo
    feet: Feet
    tag: str = "chase.push"


@frozen
class Pace(Twist):
    """A new speed. At 0 the runner is held."""

    seat: SeatNo
    speed: Points
    turns: Turns = 0
    """How many of the runner's turns it lasts; 0 is the rest of the chase."""
    tag: str = "chase.pace"


@frozen
class Topple(Twist):
    seat: SeatNo
    tag: str = "chase.topple"


@frozen
class Obstruct(Twist):
    """A new complication just behind the runner."""

    seat: SeatNo
    kind: Kind = "large-obstacle"
    dc: Dc | None = None
    name: Name | None = None
    tag: str = "chase.obstruct"


Twists = Annotated[tuple[Twist, ...], Size(10)]


@frozen
class Trial:
    """A check or save on which a stunt hangs."""

    seat: SeatNo
    key: Id
    dc: Dc
    resists: bool = False
    """The stunt works if this roll fails, as with a spell's save."""


@frozen
class Allow(Choice):
    """Say yes to what was proposed; with nothing proposed, the GM's own idea."""

    trial: Trial | None = None
    twists: Twists = ()
    cost: Cost = "free"
    """What it takes from the proposer, if it is their turn."""
    tag: str = "chase.allow"


@frozen
class Deny(Choice):
    tag: str = "chase.deny"


@frozen
class ConfirmHit(Choice):
    """C5, for an attack rolled from a sheet, whose damage is on the target's sheet already."""

    target: SeatNo
    damage: Points
    by: SeatNo | None = None
    """On their own turn, it takes their action."""
    tag: str = "chase.confirm-hit"


@frozen
class Put(Choice):
    seat: SeatNo
    feet: Feet
    side: bool = False
    tag: str = "chase.put"


@frozen
class SetDc(Choice):
    """The complication is named by where it lies."""

    feet: Feet
    dc: Dc
    side: bool = False
    tag: str = "chase.set-dc"


@frozen
class Declare(Choice):
    """Take a runner out of the chase: a quarry as caught, unless it `escapes`."""

    seat: SeatNo
    escapes: bool = False
    tag: str = "chase.declare"


@frozen
class Split(Choice):
    """C15: these runners go on in a chase of their own."""

    seats: Seats
    course: Id | None = None
    """None is the rest of this course."""
    tag: str = "chase.split"


@frozen
class SetOptions(Choice):
    options: ChaseOptions
    tag: str = "chase.set-options"


@frozen
class SetRoute(Choice):
    route: Route | None
    tokens: Annotated[tuple[Point | None, ...], Size(MOST_SEATS)] = ()
    """By seat, where the tokens stand before they are moved onto it."""
    tag: str = "chase.set-route"
