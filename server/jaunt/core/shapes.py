"""The vocabulary of messages and files. Validation and the schemas both read it."""

from collections.abc import Iterator
from functools import cache
from typing import Annotated

from attrs import fields_dict, frozen


@frozen
class Within:
    """Bounds on a number, both included."""

    least: int
    most: int


@frozen
class Size:
    """Bounds on the length of a text, list or mapping, both included."""

    most: int
    least: int = 0


MOST_SEATS = 100

Id = Annotated[str, Size(200, least=1)]
Name = Annotated[str, Size(120, least=1)]
Prose = Annotated[str, Size(2000)]
FileText = Annotated[str, Size(500_000)]
Modifier = Annotated[int, Within(-1000, 1000)]
Feet = Annotated[int, Within(-100_000, 100_000)]
SeatNo = Annotated[int, Within(0, MOST_SEATS - 1)]
Count = Annotated[int, Within(0, 1_000_000_000)]


class Tagged:
    """A field typed with a family (a plain subclass of this) holds any one attrs class below that family.

    Each member ends with `tag: str = "..."`. Tags are stored, so they never change.
    """

    __slots__ = ()
    tag: str


def is_family(kind: object) -> bool:
    return isinstance(kind, type) and issubclass(kind, Tagged) and "__attrs_attrs__" not in vars(kind)


@cache
def members(family: type[Tagged]) -> dict[str, type[Tagged]]:
    """The classes of a family by tag. Call it only once every game is imported."""
    found: dict[str, type[Tagged]] = {}
    for member in _descendants(family):
        if not is_family(member):
            tag = str(fields_dict(member)["tag"].default)  # type: ignore[arg-type]
            if found.setdefault(tag, member) is not member:
                raise TypeError(f"{member.__name__} and {found[tag].__name__} share the tag {tag!r}")
    return found


def _descendants(family: type[Tagged]) -> Iterator[type[Tagged]]:
    for child in family.__subclasses__():
        yield child
        yield from _descendants(child)
