"""A course with every number filled in. A chase stores this, so no later data file can change it."""

from attrs import frozen

from jaunt.core.dice import Bonus
from jaunt.games.chase.courses.course import Environment, Kind


@frozen
class Harm:
    dice: Bonus
    damage_type: str


@frozen
class Barrier:
    """C8. Whoever goes through makes `save` at the same DC or takes `harm`, and lowers the DC by `wear`."""

    save: str
    harm: Harm | None
    wear: int
    gone_at: int


@frozen(kw_only=True)
class Complication:
    """C7. `name` and `text` go into a line as `{name:word}`, which suits our words and a GM's alike."""

    at: int
    kind: Kind
    name: str
    text: str
    """To read aloud. It may be empty."""
    tests: tuple[str, ...]
    """Keys for `Sheet.check`. With none there is no roll, and only `cost` applies."""
    dc: int
    optional: bool
    cost: int
    """Feet lost whatever is rolled."""
    success: int
    """Feet gained, or lost if negative."""
    failure: int
    harm: Harm | None
    """On a failure."""
    barrier: Barrier | None


@frozen(kw_only=True, cache_hash=True)
class Fork:
    """C15. Its complications count from where it leaves, and lie strictly between its two ends."""

    name: str
    leaves: int
    rejoins: int
    length: int
    complications: tuple[Complication, ...]


@frozen(kw_only=True)
class LaidCourse:
    """Complications are in order, one to a spot, and none lies beyond the finish."""

    name: str
    environment: Environment
    sight: int | None
    """C6. None is unlimited."""
    notice: int
    """C13: how far ahead a runner makes out a complication."""
    finish: int
    ending: str
    complications: tuple[Complication, ...]
    fork: Fork | None = None
