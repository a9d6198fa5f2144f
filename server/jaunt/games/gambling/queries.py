"""What the GM asks while setting up: the games and houses, a furnished hall, a file."""

from typing import Annotated

from attrs import frozen

from jaunt.core import files
from jaunt.core.dice import Dice
from jaunt.core.game import Finding, Query, Shelf
from jaunt.core.shapes import FileText, Id, Name, Size, Within
from jaunt.core.words import Refusal
from jaunt.games.gambling import catalogue
from jaunt.games.gambling.catalogue import (
    GamblingGame,
    GamblingHouse,
    GamblingLibrary,
    GamblingOptions,
    Quality,
    Stake,
)
from jaunt.games.gambling.hall import HallTable, Regular, furnish, regulars
from jaunt.games.gambling.setups import write_library


@frozen
class ReadCatalogue(Query):
    """Answered with a `GamblingCatalogue` of all that the world has."""

    tag: str = "gambling.read-catalogue"


@frozen
class Import(Query):
    """Answered with a `GamblingCatalogue` of what the file holds, for the GM to shelve."""

    text: FileText
    tag: str = "gambling.import"


@frozen
class Export(Query):
    """Answered with a `GamblingFile` of the GM's own games and houses."""

    tag: str = "gambling.export"


@frozen
class Furnish(Query):
    """Answered with a `GamblingHall`."""

    house: Id
    tables: Annotated[int, Within(1, 8)] = 3
    name: Name | None = None
    tag: str = "gambling.furnish"


@frozen
class FindRegular(Query):
    """Answered with a `Newcomer`."""

    quality: Quality
    tool: Id | None
    stake: Stake
    taken: Annotated[tuple[Name, ...], Size(200)] = ()
    tag: str = "gambling.find-regular"


@frozen
class GamblingCatalogue(Finding):
    games: tuple[GamblingGame, ...]
    houses: tuple[GamblingHouse, ...]
    options: GamblingOptions
    tag: str = "gambling.catalogue"


@frozen
class GamblingFile(Finding):
    text: str
    tag: str = "gambling.file"


@frozen
class GamblingHall(Finding):
    tables: tuple[HallTable, ...]
    tag: str = "gambling.hall"


@frozen
class Newcomer(Finding):
    regular: Regular
    tag: str = "gambling.newcomer"


def consult(query: Query, shelf: Shelf, dice: Dice) -> Finding:
    match query:
        case ReadCatalogue():
            games, houses = catalogue.games(shelf), catalogue.houses(shelf)
            return GamblingCatalogue(tuple(games.values()), tuple(houses.values()), catalogue.options(shelf))
        case Import(text):
            library = files.read(files.parse(text), GamblingLibrary)
            if not library.games and not library.houses:
                raise Refusal("gambling.empty-file")
            return GamblingCatalogue(library.games, library.houses, catalogue.options(shelf))
        case Export():
            return GamblingFile(files.write(write_library(shelf)))
        case Furnish(house, tables, name):
            return GamblingHall(tuple(furnish(house, tables, name, shelf, dice)))
        case FindRegular(quality, tool, stake, taken):
            return Newcomer(regulars(quality, tool, stake, 1, taken, dice)[0])
    raise AssertionError(f"{query.tag} is not a gambling query")
