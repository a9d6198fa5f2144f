"""A course as a GM writes it (C1, C15). What a milestone leaves out comes from the data files."""

from typing import Annotated, Literal

from attrs import frozen

from jaunt.core.files import Slug
from jaunt.core.game import Shelved
from jaunt.core.shapes import Name, Size, Within

MOST_MILESTONES = 200
LONGEST_COURSE = 50_000

Distance = Annotated[int, Within(0, LONGEST_COURSE)]
Length = Annotated[int, Within(5, LONGEST_COURSE)]
Gain = Annotated[int, Within(-1000, 1000)]
Dc = Annotated[int, Within(0, 100)]
Damage = Annotated[str, Size(20, least=1)]
ReadAloud = Annotated[str, Size(500)]

Environment = Literal["open", "light-cover", "heavy-cover", "dense"]
Scenery = Literal["streets", "rooftops", "sewers", "market", "forest", "open-country"]
Kind = Literal[
    "large-obstacle",
    "difficult-terrain",
    "crowd",
    "dangerous-crowd",
    "sharp-turn",
    "breakable-barrier",
    "insightful-advantage",
    "athletic-advantage",
]


@frozen(kw_only=True)
class Particulars:
    """The parameters of C7 and C8. None leaves one to the stock complication, and then to the kind."""

    kind: Kind | None = None
    dc: Dc | None = None
    tests: Annotated[tuple[Slug, ...], Size(4)] | None = None
    """Skills, abilities or saves, of which the runner chooses one."""
    optional: bool | None = None
    cost: Annotated[int, Within(0, 1000)] | None = None
    """Feet lost whatever is rolled."""
    success: Gain | None = None
    """Feet gained, or lost if negative."""
    failure: Gain | None = None
    damage: Damage | None = None
    """On a failure, as `1d8`; `0` is none."""
    damage_type: Slug | None = None
    barrier_save: Slug | None = None
    barrier_damage: Damage | None = None
    barrier_damage_type: Slug | None = None
    barrier_wear: Dc | None = None
    barrier_gone_at: Dc | None = None


@frozen(kw_only=True)
class Milestone(Particulars):
    at: Distance
    stock: Slug | None = None
    """A bundled complication, which brings its kind, numbers and words."""
    name: Name | None = None
    text: ReadAloud | None = None


Milestones = Annotated[tuple[Milestone, ...], Size(MOST_MILESTONES)]


@frozen(kw_only=True)
class SideRoute:
    """C15. It leaves and rejoins at feet along the course; its own milestones count from the fork."""

    name: Name | None = None
    leaves: Distance
    rejoins: Distance
    length: Length
    milestones: Milestones = ()


@frozen(kw_only=True)
class Layout:
    """Its names and texts are the GM's own words, or else the word of a bundled string."""

    name: Name
    environment: Environment
    sight: Length | None = None
    """In place of the environment's."""
    finish: Length
    ending: ReadAloud = ""
    """Read when a quarry gets away."""
    milestones: Milestones = ()
    side_route: SideRoute | None = None


@frozen(kw_only=True)
class Course(Layout, Shelved):
    id: Slug
    tag: str = "chase.course"
