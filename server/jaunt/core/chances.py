"""Exact chances of a check's totals."""

from collections import defaultdict
from functools import lru_cache

from jaunt.core.dice import Check, roll_check


class _Loaded:
    """Dice that show one face, to ask `roll_check` what it makes of each fall."""

    def __init__(self, face: int) -> None:
        self.face = face

    def roll(self, faces: int) -> int:
        return self.face


@lru_cache(maxsize=128)
def _faces(bare: Check) -> dict[int, float]:
    seconds = range(1, 21) if bare.d20s == 2 else (1,)
    rerolls = range(1, 21) if bare.lucky else (1,)
    share = 1 / (20 * len(seconds) * len(rerolls))
    chances: dict[int, float] = defaultdict(float)
    for first in range(1, 21):
        for second in seconds:
            for reroll in rerolls:
                chances[roll_check(bare, _Loaded(reroll), (first, second)).face] += share
    return dict(chances)


def add_bonuses(chances: dict[int, float], check: Check) -> dict[int, float]:
    """Chances of a die's faces, moved by the check's flat and dice bonuses."""
    for bonus in check.bonuses:
        sign = 1 if bonus.count > 0 else -1
        for _ in range(abs(bonus.count)):
            spread: dict[int, float] = defaultdict(float)
            for total, chance in chances.items():
                for face in range(1, bonus.faces + 1):
                    spread[total + sign * face] += chance / bonus.faces
            chances = spread
    flat = sum(bonus.flat for bonus in check.bonuses)
    return {total + flat: chance for total, chance in chances.items()}


def totals(check: Check) -> dict[int, float]:
    return add_bonuses(
        _faces(Check((), check.advantage, check.disadvantage, check.minimum, check.lucky)), check
    )


@lru_cache(maxsize=4096)
def chance_to_meet(check: Check, dc: int) -> float:
    return sum(chance for total, chance in totals(check).items() if total >= dc)


@lru_cache(maxsize=4096)
def expected(check: Check) -> float:
    """The mean total, by which the better of two checks is chosen."""
    return round(sum(total * chance for total, chance in totals(check).items()), 9)
