"""What happens in a chase. A `stop` is the number of a complication or the fork; see `road.py`."""

from typing import Literal

from attrs import frozen

from jaunt.core.dice import Roll
from jaunt.core.effects import Point
from jaunt.core.game import Event
from jaunt.core.sheets import Attack
from jaunt.games.chase.choices import Cost, Hold, Trial, Twist
from jaunt.games.chase.courses.laid import Complication, LaidCourse
from jaunt.games.chase.courses.route import Route
from jaunt.games.chase.terms import ChaseOptions, ChaseTerms, Role
from jaunt.games.chase.views import Status

Gait = Literal["run", "push", "teleport", "put"]
Why = Literal[
    "finish", "outlasted", "downed", "held", "grappled", "pinned", "surrendered", "quit", "ruled", "split"
]
Objection = Literal["sight", "range", "action"]


@frozen
class Began(Event):
    course: LaidCourse
    route: Route | None
    options: ChaseOptions
    tag: str = "chase.began"


@frozen
class Entered(Event):
    seat: int
    name: str
    npc: bool
    role: Role
    feet: int
    side: bool
    token: Point | None
    tally: int
    owed: int
    initiative: Roll | None
    """None where the runner's place in the order was given."""
    tag: str = "chase.entered"


@frozen
class ChangedHands(Event):
    """An NPC was lent to a player, or taken back."""

    seat: int
    npc: bool
    tag: str = "chase.changed-hands"


@frozen
class Ordered(Event):
    order: tuple[int, ...]
    tag: str = "chase.ordered"


@frozen
class TurnBegan(Event):
    seat: int
    round: int
    speed: int
    rested: bool = False
    """The turn before it had no Dash, which takes 1 off that runner's tally."""
    tag: str = "chase.turn-began"


@frozen
class Dashed(Event):
    seat: int
    feet: int
    bonus: bool
    tag: str = "chase.dashed"


@frozen
class SetOff(Event):
    """What the turn's runner does unasked between rolls: run out the turn, close on a target, or nothing."""

    running: bool = False
    closing_on: int | None = None
    lead: int = 0
    tag: str = "chase.set-off"


@frozen
class Stood(Event):
    seat: int
    cost: int
    tag: str = "chase.stood"


@frozen
class Moved(Event):
    seat: int
    by: int
    to: int
    side: bool
    gait: Gait
    tag: str = "chase.moved"


@frozen
class TokenFollowed(Event):
    seat: int
    path: tuple[Point, ...]
    teleport: bool = False
    tag: str = "chase.token-followed"


@frozen
class Sighted(Event):
    stop: int
    tag: str = "chase.sighted"


@frozen
class Reached(Event):
    seat: int
    stop: int
    tag: str = "chase.reached"


@frozen
class Cleared(Event):
    """`gain` is in feet, and negative if they are lost."""

    seat: int
    stop: int
    gain: int = 0
    key: str | None = None
    roll: Roll | None = None
    success: bool = True
    tag: str = "chase.cleared"


@frozen
class BrokeThrough(Event):
    """C8: a save is due at `dc`, and the barrier is left at `worn_to`."""

    seat: int
    stop: int
    dc: int
    worn_to: int
    tag: str = "chase.broke-through"


@frozen
class Forked(Event):
    seat: int
    side: bool
    witnesses: tuple[int, ...]
    slipped: bool
    """An NPC whom no player saw choose."""
    tag: str = "chase.forked"


@frozen
class Tested(Event):
    """The roll that play was waiting for, other than a complication's own test."""

    seat: int
    against: Literal["splinters", "knock-down", "grab", "stunt", "exhaustion"]
    key: str
    roll: Roll
    success: bool
    stop: int | None = None
    tag: str = "chase.tested"


@frozen
class Wounded(Event):
    seat: int
    amount: int
    damage_type: str
    stop: int | None = None
    tag: str = "chase.wounded"


@frozen
class Struck(Event):
    seat: int
    target: int
    weapon: str
    roll: Roll
    hit: bool
    tag: str = "chase.struck"


@frozen
class HitConfirmed(Event):
    target: int
    by: int | None
    tag: str = "chase.hit-confirmed"


@frozen
class Staggered(Event):
    seat: int
    dc: int
    tag: str = "chase.staggered"


@frozen
class Fell(Event):
    seat: int
    tag: str = "chase.fell"


@frozen
class Lunged(Event):
    """C10. Under the 2024 rules there is no roll."""

    seat: int
    target: int
    how: Hold
    roll: Roll | None
    dc: int
    key: str
    """What the target resists with."""
    tag: str = "chase.lunged"


@frozen
class Shoved(Event):
    """Forced movement forward that is still to come; it replaces any before it."""

    seat: int
    feet: int
    tag: str = "chase.shoved"


@frozen
class Proposed(Event):
    seat: int
    text: str
    tag: str = "chase.proposed"


@frozen
class Pleaded(Event):
    seat: int
    target: int
    attack: Attack
    objection: Objection
    tag: str = "chase.pleaded"


@frozen
class Answered(Event):
    """The end of a proposal or a plea."""

    seat: int
    verdict: Literal["allowed", "denied", "withdrawn"]
    cost: Cost = "free"
    tag: str = "chase.answered"


@frozen
class TrialSet(Event):
    trial: Trial
    twists: tuple[Twist, ...]
    tag: str = "chase.trial-set"


@frozen
class Paced(Event):
    seat: int
    speed: int
    turns: int
    gain: int
    """What it does to the movement of a turn under way."""
    tag: str = "chase.paced"


@frozen
class Obstructed(Event):
    complication: Complication
    feet: int
    side: bool
    tag: str = "chase.obstructed"


@frozen
class DcSet(Event):
    stop: int
    dc: int
    tag: str = "chase.dc-set"


@frozen
class OptionsSet(Event):
    options: ChaseOptions
    tag: str = "chase.options-set"


@frozen
class RouteSet(Event):
    route: Route | None
    tag: str = "chase.route-set"


@frozen
class Left(Event):
    seat: int
    status: Status
    why: Why
    by: int | None = None
    present: tuple[int, ...] = ()
    """At a capture, who is in sight of it."""
    tag: str = "chase.left"


@frozen
class Parted(Event):
    seats: tuple[int, ...]
    terms: ChaseTerms
    tag: str = "chase.parted"


@frozen
class SaveDue:
    seat: int
    dc: int


@frozen
class Ended(Event):
    saves: tuple[SaveDue, ...]
    tag: str = "chase.ended"


@frozen
class Voided(Event):
    tag: str = "chase.voided"
