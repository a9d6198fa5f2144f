"""What a chase shows. On the side route, feet go on counting from the fork."""

from typing import Literal

from attrs import frozen

from jaunt.core.effects import Point
from jaunt.core.game import Board, SeatView
from jaunt.core.sheets import Attack
from jaunt.games.chase.courses.route import Route
from jaunt.games.chase.terms import ChaseOptions, Role

Status = Literal["running", "escaped", "caught", "out", "parted"]


@frozen
class RunnerCard:
    role: Role
    status: Status
    feet: int | None
    """None where the viewer may not know."""
    side: bool = False
    prone: bool = False
    in_sight: bool = False
    """Of some runner of the other side."""
    bearing: Literal["ahead", "behind"] | None = None
    """From the foremost player, for an NPC whose place is hidden."""


@frozen
class Landmark:
    feet: int
    side: bool
    kind: str
    """One of C7's, or `fork`."""
    name: str
    """A word."""
    dc: int | None
    gone: bool
    point: Point | None
    """Where it lies on the map, if there is a route."""


@frozen
class ChaseBoard(Board):
    round: int
    turn: int | None
    """The seat whose turn it is; None once the running is over."""
    order: tuple[int, ...]
    runners: tuple[RunnerCard, ...]
    landmarks: tuple[Landmark, ...]
    """Those that players have seen, from the hindmost runner on. The GM has them all in `CourseView`."""
    sight: int | None
    scene: str | None
    """The route's, if there is one."""
    way: tuple[Point, ...] = ()
    """The route from the hindmost runner to as far as players can see."""
    side_way: tuple[Point, ...] = ()
    tag: str = "chase.board"


@frozen
class Other:
    """A runner of the other side, on the same route."""

    seat: int
    feet: int
    """Ahead, or behind if negative."""
    in_sight: bool
    prone: bool
    speed: int


@frozen
class TurnView:
    role: Role
    left: int
    reach: int
    """The longest move, with every Dash that is left, after standing up."""
    action: bool
    bonus: bool
    others: tuple[Other, ...]
    """Whoever is missing is out of sight and reach."""
    weapons: tuple[Attack, ...]


@frozen
class Hazard:
    """The complication that a runner stands at."""

    dc: int | None
    success: int
    failure: int
    damage: float
    """The mean, on a failure."""


@frozen
class RunnerView(SeatView):
    speed: int
    hp: int | None
    owed: int
    tally: int
    threshold: int
    save_dc: int | None
    """C4's save if the chase ended now."""
    dash_dc: int | None
    """The same after one more Dash."""
    turn: TurnView | None = None
    hazard: Hazard | None = None
    trail: bool | None = None
    """At the fork: whether a quarry was seen to take the side route, or to keep to the main one."""
    tag: str = "chase.runner-view"


@frozen
class Detour:
    leaves: int
    rejoins: int
    length: int


@frozen
class CourseView(SeatView):
    """The view of the GM's own seat, which seldom changes."""

    finish: int
    landmarks: tuple[Landmark, ...]
    detour: Detour | None
    route: Route | None
    side_way: tuple[Point, ...]
    finish_point: Point | None
    options: ChaseOptions
    scuffle: tuple[int, ...] = ()
    """Who was at hand at the latest capture, should it come to a fight."""
    tag: str = "chase.course-view"
