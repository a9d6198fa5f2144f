"""What a chase is opened with, and where a runner joins it (C1)."""

from typing import Annotated, Literal

from attrs import frozen

from jaunt.core.effects import Point
from jaunt.core.game import Place, Shelved, Terms
from jaunt.core.shapes import MOST_SEATS, Feet, Id, SeatNo, Size, Within
from jaunt.games.chase.courses.course import Course
from jaunt.games.chase.courses.route import Route

Role = Literal["quarry", "pursuer"]
Seats = Annotated[tuple[SeatNo, ...], Size(MOST_SEATS)]
Span = Annotated[int, Within(0, 100_000)]


@frozen
class ChaseOptions(Shelved):
    """C13's options, set once for a world."""

    id: Literal["options"] = "options"
    show_dcs: bool = False
    hide_unseen: bool = False
    """Players learn only "ahead" or "behind" of an NPC out of sight."""
    tag: str = "chase.options"


@frozen
class ChasePlace(Place):
    role: Role = "pursuer"
    start: Feet | None = None
    """None is 0 for a quarry and −30 for a pursuer; for a late arrival, beside the last of their side."""
    token: Point | None = None
    side: bool = False
    """On the side route, where feet go on counting from the fork."""
    tally: Span = 0
    owed: Span = 0
    pace: Span | None = None
    """A speed in place of the sheet's, for `pace_turns` turns or, with 0, for good."""
    pace_turns: Span = 0
    tag: str = "chase.place"


@frozen
class ChaseTerms(Terms):
    runners: Annotated[tuple[ChasePlace, ...], Size(MOST_SEATS)]
    """One for each seat."""
    course: Id = "dock-ward"
    inline: Course | None = None
    """Run in place of `course`."""
    order: Seats = ()
    """A running combat's order. Seats that it leaves out roll initiative, and follow."""
    route: Route | None = None
    options: ChaseOptions | None = None
    """In place of the world's."""
    tag: str = "chase"
