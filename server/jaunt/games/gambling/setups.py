"""Setup files, and files of a GM's own games and houses."""

from collections.abc import Callable, Mapping
from typing import Annotated

from attrs import NOTHING, fields, frozen

from jaunt.core import files
from jaunt.core.codec import unknown
from jaunt.core.files import Slug
from jaunt.core.game import Lineup, Shelf
from jaunt.core.money import write_coins
from jaunt.core.setups import SeatSetup, read_cast, write_seats
from jaunt.core.shapes import MOST_SEATS, Size
from jaunt.core.words import Refusal
from jaunt.games.gambling import catalogue
from jaunt.games.gambling.catalogue import (
    CheatDc,
    GamblingGame,
    GamblingHouse,
    GamblingLibrary,
    GamblingOptions,
    Rate,
    Settling,
    Stake,
)
from jaunt.games.gambling.checks import SLEIGHT, game_keys
from jaunt.games.gambling.seating import require_count
from jaunt.games.gambling.terms import GamblingTerms, rules_of

OWN_GAME = "gambling"
"""`game` in a setup whose `plays` names a game of the GM's own."""
_HABITS = ("cheat", "call-out")


@frozen(kw_only=True)
class GamblingSetup(GamblingLibrary):
    game: Slug
    plays: Slug | None = None
    house: Slug = "modest"
    stake: Stake | None = None
    rate: Rate | None = None
    settling: Settling = "house"
    cheat_dc: CheatDc = 10
    trained_only: bool = False
    seats: Annotated[tuple[SeatSetup, ...], Size(MOST_SEATS)]


def setup_names() -> list[str]:
    return [*catalogue.games(), OWN_GAME]


def read_setup(table: Mapping[str, object], read_file: Callable[[str], str]) -> Lineup[GamblingTerms]:
    setup = files.read(table, GamblingSetup)
    if setup.game == OWN_GAME and setup.plays is None:
        raise Refusal("missing-key", given="plays", place="-")
    if setup.game != OWN_GAME and setup.plays is not None:
        raise Refusal("gambling.plays-and-game", place="plays")
    options = GamblingOptions(
        settling=setup.settling, cheat_dc=setup.cheat_dc, trained_only=setup.trained_only
    )
    shelf = (options, *setup.games, *setup.houses)
    games = catalogue.games(shelf)
    if setup.plays and setup.plays not in games:
        raise unknown("value", setup.plays, games, place="plays")
    for number, seat in enumerate(setup.seats, 1):
        if strange := [habit for habit in seat.always if habit not in _HABITS]:
            raise unknown("value", strange[0], _HABITS, place=f"seats[{number}].always")
    terms = GamblingTerms(setup.plays or setup.game, setup.house, setup.stake, setup.rate)
    require_count(rules_of(terms, shelf), len(setup.seats))
    return Lineup(terms, read_cast(setup.seats, _tools(shelf)), shelf)


def write_setup(lineup: Lineup[GamblingTerms]) -> dict[str, object]:
    terms, shelf = lineup.terms, lineup.shelf
    rules = rules_of(terms, shelf)
    keys = {*game_keys(rules), SLEIGHT, "perception", *([f"{rules.tool}:wis"] if rules.tool else [])}
    used = (catalogue.games(shelf)[terms.game], catalogue.houses(shelf)[terms.house])
    ours = terms.game in catalogue.games()
    named = {"stake": terms.stake, "rate": terms.rate}
    seats = write_seats(lineup.cast, sorted(keys), [rules.tool] if rules.tool else [])
    for written, seat in zip(seats, lineup.cast, strict=True):
        if seat.persona.always:
            written["always"] = [habit for habit in seat.persona.always if habit in _HABITS]
    return {
        **({"game": terms.game} if ours else {"game": OWN_GAME, "plays": terms.game}),
        "house": terms.house,
        **{key: write_coins(copper) for key, copper in named.items() if copper is not None},
        **_written(catalogue.options(shelf)),
        **write_library([item for item in used if item in shelf]),
        "seats": seats,
    }


def write_library(shelf: Shelf) -> dict[str, object]:
    lists = {
        "games": [_written(item) for item in shelf if isinstance(item, GamblingGame)],
        "houses": [_written(item) for item in shelf if isinstance(item, GamblingHouse)],
    }
    return {key: items for key, items in lists.items() if items}


def _written(item: GamblingGame | GamblingHouse | GamblingOptions) -> dict[str, object]:
    """The keys that differ from their defaults."""
    table: dict[str, object] = {}
    for field in fields(type(item)):
        value = getattr(item, field.name)
        if field.default is NOTHING or value != field.default:
            value = write_coins(value) if field.name in ("stake", "rate") else value
            table[field.name.replace("_", "-")] = list(value) if isinstance(value, tuple) else value
    return table


def _tools(shelf: Shelf) -> list[str]:
    return sorted({game.tool for game in catalogue.games(shelf).values() if game.tool})
