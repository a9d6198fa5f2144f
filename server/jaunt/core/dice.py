"""Checks as data, and what rolling one gives."""

import re
from collections.abc import Sequence
from typing import Annotated, Protocol

from attrs import evolve, frozen

from jaunt.core.shapes import Modifier, Name, Size, Within

MOST_DICE = 100
MOST_FACES = 100


class Dice(Protocol):
    def roll(self, faces: int) -> int:
        """One die, from 1 to `faces`."""


@frozen
class Bonus:
    """A flat number, dice, or both. A negative count takes the dice off, as Bane does."""

    label: Name
    flat: Modifier = 0
    count: Annotated[int, Within(-MOST_DICE, MOST_DICE)] = 0
    faces: Annotated[int, Within(1, MOST_FACES)] = 1

    @property
    def mean(self) -> float:
        return self.flat + self.count * (self.faces + 1) / 2


Bonuses = Annotated[tuple[Bonus, ...], Size(30)]


@frozen
class Check:
    """A d20 test before it is rolled."""

    bonuses: Bonuses = ()
    advantage: bool = False
    disadvantage: bool = False
    minimum: Annotated[int, Within(1, 20)] = 1
    lucky: bool = False
    """A natural 1 is rolled again, once."""

    @property
    def mean_bonus(self) -> float:
        return sum(bonus.mean for bonus in self.bonuses)

    @property
    def d20s(self) -> int:
        """Advantage and disadvantage cancel, and neither stacks."""
        return 1 if self.advantage == self.disadvantage else 2

    def plus(self, *bonuses: Bonus, advantage: bool = False, disadvantage: bool = False) -> "Check":
        return evolve(
            self,
            bonuses=self.bonuses + bonuses,
            advantage=self.advantage or advantage,
            disadvantage=self.disadvantage or disadvantage,
        )


@frozen
class Part:
    """A bonus as it fell."""

    label: str
    value: int
    faces: int = 1
    shown: tuple[int, ...] = ()


@frozen
class Roll:
    total: int
    face: int
    """The d20 that counts."""
    parts: tuple[Part, ...] = ()
    dropped: tuple[int, ...] = ()
    """The d20s that don't: the other of a pair, a rerolled 1, one below the minimum."""
    typed: bool = False
    """Real dice, typed in."""

    def plus(self, part: Part) -> "Roll":
        return evolve(self, total=self.total + part.value, parts=(*self.parts, part))


def roll_bonus(bonus: Bonus, dice: Dice) -> Part:
    if not bonus.count:
        return Part(bonus.label, bonus.flat)
    shown = tuple(dice.roll(bonus.faces) for _ in range(abs(bonus.count)))
    rolled = sum(shown) if bonus.count > 0 else -sum(shown)
    return Part(bonus.label, bonus.flat + rolled, bonus.faces, shown)


def roll_check(check: Check, dice: Dice, typed: Sequence[int] = ()) -> Roll:
    """Roll in dnd5e's order: keep one of a pair, reroll a lucky 1, then raise to the minimum.

    `typed` faces stand in for the first d20s.
    """
    faces = [typed[n] if n < len(typed) else dice.roll(20) for n in range(check.d20s)]
    face = max(faces) if check.advantage else min(faces)
    faces.remove(face)
    if face == 1 and check.lucky:
        faces.append(face)
        face = dice.roll(20)
    if face < check.minimum:
        faces.append(face)
        face = check.minimum
    return with_face(face, check, dice, tuple(faces), bool(typed))


def with_face(
    face: int, check: Check, dice: Dice, dropped: tuple[int, ...] = (), typed: bool = False
) -> Roll:
    """The check's result when its die is already settled, as in taking 10."""
    parts = tuple(roll_bonus(bonus, dice) for bonus in check.bonuses)
    return Roll(face + sum(part.value for part in parts), face, parts, dropped, typed)


_NOTATION = re.compile(r"(?:([0-9]{0,3})d([0-9]{1,3}))?((?:^|[+-])[0-9]{1,3})?")


def parse_dice(text: str, label: str = "damage") -> Bonus:
    """Read `2d6 + 3`, `d8` or `5`; anything else is a ValueError."""
    found = _NOTATION.fullmatch(re.sub(r"\s*([+d-])\s*", r"\1", text[:100].strip().lower()))
    if not found or not found[0] or len(text) > 100:
        raise ValueError(text)
    count, faces = (int(found[1] or 1), int(found[2])) if found[2] else (0, 1)
    if count > MOST_DICE or not 1 <= faces <= MOST_FACES:
        raise ValueError(text)
    return Bonus(label, int(found[3] or 0), count, faces)


def write_dice(bonus: Bonus) -> str:
    if not bonus.count:
        return str(bonus.flat)
    return f"{bonus.count}d{bonus.faces}" + (f"{bonus.flat:+}" if bonus.flat else "")
