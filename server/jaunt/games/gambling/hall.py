"""Furnishing a hall: tables with fitting games, and regulars to sit at them."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import TypeVar

from attrs import frozen

from jaunt.core.dice import Bonus, Check, Dice
from jaunt.core.files import bundled
from jaunt.core.game import Shelf
from jaunt.core.seats import Persona, Style
from jaunt.core.sheets import ABILITIES, Sheet
from jaunt.games.gambling import catalogue
from jaunt.games.gambling.catalogue import Quality
from jaunt.games.gambling.checks import SLEIGHT
from jaunt.games.gambling.terms import GamblingTerms, find_house

T = TypeVar("T")

_DEFT = 50
"""From this much guile, a regular is trained in Sleight of Hand."""


@frozen
class Regular:
    name: str
    sheet: Sheet
    persona: Persona


@frozen
class HallTable:
    terms: GamblingTerms
    regulars: tuple[Regular, ...]


@frozen
class _Crowd:
    edge: int
    proficiency: int
    signs: tuple[str, ...]
    bynames: tuple[str, ...]
    styles: tuple[Style, ...]


@frozen
class _Furnishings:
    given_names: tuple[str, ...]
    qualities: Mapping[Quality, _Crowd]


@cache
def _furnishings() -> _Furnishings:
    return bundled("jaunt.games.gambling", "hall.toml", _Furnishings)


def _pick(options: Sequence[T], dice: Dice) -> T:
    return options[dice.roll(len(options)) - 1]


def furnish(house_id: str, tables: int, name: str | None, shelf: Shelf, dice: Dice) -> list[HallTable]:
    """Games of skill and of chance in turn, none twice while another fits, each with a chair left free."""
    house = find_house(house_id, shelf)
    name = name or house.name or _pick(_furnishings().qualities[house.quality].signs, dice)
    fitting = [g for g in catalogue.games(shelf).values() if not g.found_in or house.quality in g.found_in]
    fitting = fitting or list(catalogue.games(shelf).values())
    hall: list[HallTable] = []
    for number in range(tables):
        fresh = [game for game in fitting if all(table.terms.game != game.id for table in hall)] or fitting
        kind = [game for game in fresh if bool(game.abilities) == (number % 2 == 0)] or fresh
        game = _pick([game for game in kind for _ in range(1 if game.seldom else 5)], dice)
        count = max(game.least - 1, min(game.most - 1, 1 + dice.roll(2)))
        taken = [regular.name for table in hall for regular in table.regulars]
        seated = regulars(house.quality, game.tool, house.stake, count, taken, dice)
        hall.append(HallTable(GamblingTerms(game.id, house.id, deal=False, hall=name), seated))
    return hall


def regulars(
    quality: Quality, tool: str | None, stake: int, count: int, taken: Sequence[str], dice: Dice
) -> tuple[Regular, ...]:
    """Each is trained in the game's tool. Names already `taken` are avoided while there are others."""
    furnishings = _furnishings()
    crowd = furnishings.qualities[quality]
    names, made = list(taken), []
    for _ in range(count):
        words = {word for name in names for word in (name.partition(" ")[0], name.partition(" ")[2])}
        parts = (furnishings.given_names, crowd.bynames)
        names.append(" ".join(_pick([w for w in part if w not in words] or part, dice) for part in parts))
        persona = Persona(_pick(crowd.styles, dice))
        made.append(Regular(names[-1], _sheet(crowd, persona, tool, stake, dice), persona))
    return tuple(made)


def _sheet(crowd: _Crowd, persona: Persona, tool: str | None, stake: int, dice: Dice) -> Sheet:
    abilities = {ability: crowd.edge + 1 - dice.roll(4) for ability in ABILITIES}
    deft = persona.temperament is None or persona.temperament.guile >= _DEFT
    sleight = Check((Bonus("dex", abilities["dex"]), Bonus("proficiency", crowd.proficiency)))
    return Sheet(
        checks={SLEIGHT: sleight} if deft else {},
        abilities=abilities,
        proficiency=crowd.proficiency,
        tools=(tool,) if tool else (),
        purse=stake * (10 + dice.roll(20)),
        hp=4 + dice.roll(8) + crowd.edge,
    )
