"""Courses made to order from the stock complications. The same recipe always gives the same course."""

import re
from collections.abc import Iterator, Sequence
from hashlib import blake2b
from itertools import count
from typing import Annotated, Literal, TypeVar

from attrs import frozen

from jaunt.core.dice import Dice
from jaunt.core.shapes import Count, Within
from jaunt.games.chase.courses import data
from jaunt.games.chase.courses.course import (
    LONGEST_COURSE,
    MOST_MILESTONES,
    Course,
    Environment,
    Milestone,
    Scenery,
    SideRoute,
)
from jaunt.games.chase.courses.laying import complication

T = TypeVar("T")

SHORTEST = 100
Difficulty = Literal["easy", "medium", "hard"]
_DC_SHIFT = {"easy": -3, "medium": 0, "hard": 3}
_SPACING_PERCENT = {"easy": 125, "medium": 100, "hard": 80}


@frozen(kw_only=True)
class Recipe:
    scenery: Scenery
    length: Annotated[int, Within(SHORTEST, LONGEST_COURSE)]
    difficulty: Difficulty = "medium"
    environment: Environment | None = None
    """In place of the scenery's usual one."""
    fork: bool = False
    seed: Count = 0


class _Draws:
    """A seed's own run of numbers, the same on every machine and version of Python."""

    def __init__(self, seed: int) -> None:
        self._digests = (blake2b(f"{seed}:{n}".encode(), digest_size=8).digest() for n in count())

    def between(self, least: int, most: int) -> int:
        return least + int.from_bytes(next(self._digests)) % (most - least + 1)

    def one_of(self, items: Sequence[T]) -> T:
        return items[self.between(0, len(items) - 1)]


def generate(recipe: Recipe) -> Course:
    locale, draws = data.sceneries()[recipe.scenery], _Draws(recipe.seed)
    deck = _deal(recipe.scenery, draws)
    spacing = locale.spacing * _SPACING_PERCENT[recipe.difficulty] // 100
    shift = _DC_SHIFT[recipe.difficulty]
    milestones = _milestones(recipe.length, spacing, shift, deck, draws)
    side = None
    if recipe.fork:
        leaves, rejoins = (milestones[n].at for n in _fork_ends(len(milestones), draws))
        # A fork must be a real choice: the way is shorter and harder, or longer and easier.
        percent, side_spacing, harder = draws.one_of(((80, spacing * 3 // 4, 3), (110, spacing * 3, -3)))
        length = min(max(20, _fives((rejoins - leaves) * percent // 100)), LONGEST_COURSE)
        along = _milestones(length, side_spacing, shift + harder, deck, draws, fewest=1)
        side = SideRoute(
            name=locale.side_route, leaves=leaves, rejoins=rejoins, length=length, milestones=along
        )
    return Course(
        id=f"{recipe.scenery}-{recipe.seed}",
        name=f"course-{recipe.scenery}",
        environment=recipe.environment or locale.environment,
        finish=recipe.length,
        ending=draws.one_of(locale.endings),
        milestones=milestones,
        side_route=side,
    )


def propose(scenery: Scenery, speed: int, lead: int, dice: Dice) -> Recipe:
    """Four to seven rounds of dashing past `lead`. It is rolled, so that no player can foretell it."""
    length = lead + 2 * max(speed, 10) * (40 + dice.roll(30)) // 10
    seed = (dice.roll(100) - 1) * 10_000 + (dice.roll(100) - 1) * 100 + dice.roll(100)
    return Recipe(scenery=scenery, length=min(max(_fives(length), SHORTEST), LONGEST_COURSE), seed=seed)


def guess_scenery(scene_name: str) -> Scenery:
    words = re.findall(r"\w+", scene_name.casefold())
    for scenery, locale in data.sceneries().items():
        if any(word.startswith(locale.hints) for word in words):
            return scenery
    return "streets"


def _deal(scenery: Scenery, draws: _Draws) -> Iterator[str]:
    """Nothing comes again until all have come, and no kind twice running while another is left."""
    stock = data.stock()
    kind = None
    while True:
        left = [name for name, item in stock.items() if item.scenery == scenery]
        while left:
            name = draws.one_of([name for name in left if stock[name].kind != kind] or left)
            left.remove(name)
            kind = stock[name].kind
            yield name


def _milestones(
    length: int, spacing: int, shift: int, deck: Iterator[str], draws: _Draws, fewest: int = 3
) -> tuple[Milestone, ...]:
    """One somewhere in the middle of each equal stretch, so that they neither bunch nor keep a beat."""
    stretches = min(max(length // spacing, fewest), MOST_MILESTONES)
    milestones = []
    for stretch in range(stretches):
        at = _fives(length * (100 * stretch + draws.between(25, 85)) // (100 * stretches))
        name = next(deck)
        usual = complication(Milestone(at=at, stock=name))
        dc = usual.dc + shift + draws.between(-2, 2) if usual.tests else None
        milestones.append(Milestone(at=at, stock=name, dc=dc))
    return tuple(milestones)


def _fork_ends(milestones: int, draws: _Draws) -> tuple[int, int]:
    leaves = draws.between(0, (milestones - 3) // 2)
    return leaves, min(leaves + draws.between(2, 3), milestones - 1)


def _fives(feet: int) -> int:
    return feet // 5 * 5
