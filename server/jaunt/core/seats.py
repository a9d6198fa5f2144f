"""Who sits at a table, and how they play when the server plays for them."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Annotated, Literal

from attrs import frozen

from jaunt.core.files import bundled
from jaunt.core.shapes import Size
from jaunt.core.sheets import Sheet

GM = -1
"""The seat number by which a game prompts the GM."""

Style = Literal[
    "plain", "master", "honest", "sharp", "timid", "reckless", "crooked", "careful", "proud", "drunk"
]
Habit = Literal["cheat", "call-out", "shortcut", "bonus-dash", "bend", "gambit", "take-ten", "reed"]


@frozen
class Temperament:
    daring: int
    guile: int
    candour: int
    limit: int


@cache
def temperaments() -> Mapping[str, Temperament]:
    return bundled("jaunt.core", "temperaments.toml", Mapping[str, Temperament])  # type: ignore[type-abstract]


@frozen
class Persona:
    style: Style = "honest"
    always: Annotated[tuple[Habit, ...], Size(8)] = ()

    @property
    def temperament(self) -> Temperament | None:
        """None for `plain` and `master`, which each game defines."""
        return temperaments().get(self.style)


@frozen
class Seat:
    name: str
    sheet: Sheet
    """As it is now. Its purse leaves out coin staked at other tables."""
    npc: bool = True
    persona: Persona = Persona()


Cast = Sequence[Seat]
"""A table's seats by number. Late arrivals are added at the end, and nobody is removed."""
