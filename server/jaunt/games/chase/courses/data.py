"""The bundled data files, each read when first needed."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from attrs import frozen

from jaunt.core.files import bundled
from jaunt.games.chase.courses.course import Course, Environment, Particulars, Scenery

READY = ("dock-ward", "slates-and-steeples", "the-undertow", "fair-day", "poachers-path", "harvest-road")


@frozen(kw_only=True)
class Stock(Particulars):
    """A complication of our own. Its name and its line are the words `stock-<id>` and `stock-<id>-text`."""

    scenery: Scenery


@frozen(kw_only=True)
class Cover:
    sight: int | None = None
    notice: int


@frozen(kw_only=True)
class Locale:
    environment: Environment
    spacing: int
    side_route: str
    endings: tuple[str, ...]
    hints: tuple[str, ...]


def _read(name: str, shape: Any) -> Any:
    return bundled("jaunt.games.chase.courses", name, shape)


@cache
def kinds() -> Mapping[str, Particulars]:
    return dict(_read("kinds.toml", Mapping[str, Particulars]))


@cache
def environments() -> Mapping[str, Cover]:
    return dict(_read("environments.toml", Mapping[str, Cover]))


@cache
def sceneries() -> Mapping[Scenery, Locale]:
    return dict(_read("sceneries.toml", Mapping[Scenery, Locale]))


@cache
def stock() -> Mapping[str, Stock]:
    return dict(_read("stock.toml", Mapping[str, Stock]))


@cache
def ready() -> Mapping[str, Course]:
    return {name: _read(f"ready/{name}.toml", Course) for name in READY}
