"""Dice and ids, from the operating system's generator."""

import secrets
from collections.abc import Iterable

from attrs import frozen

from jaunt.core.dice import Dice


class FairDice:
    def roll(self, faces: int) -> int:
        return secrets.randbelow(faces) + 1


@frozen
class Draw:
    faces: int
    shown: int


class NotedDice:
    """Notes what it rolls, and first repeats what `earlier` showed, so an amended step keeps its damage."""

    def __init__(self, dice: Dice, earlier: Iterable[Draw] = ()) -> None:
        self.draws: list[Draw] = []
        self._dice = dice
        self._earlier = list(earlier)

    def roll(self, faces: int) -> int:
        draw = next((draw for draw in self._earlier if draw.faces == faces), None)
        if draw:
            self._earlier.remove(draw)
        else:
            draw = Draw(faces, self._dice.roll(faces))
        self.draws.append(draw)
        return draw.shown


def new_id() -> str:
    return secrets.token_hex(8)
