"""The exact worth of one hand to each seat.

Each cheat ends the first step called out, with a cheat that counts, or as good as honest, independently of
the others. So we go through every set of sides that may be left, find the chances of each lead and tie among
them, and ask the rules what each pays.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import reduce
from itertools import combinations, product
from math import prod

import numpy as np
from attrs import define, frozen

from jaunt.core.chances import chance_to_meet, totals
from jaunt.core.sheets import Sheet
from jaunt.games.gambling.checks import SLEIGHT, cheat_works, game_roll, spot_keys
from jaunt.games.gambling.events import Side
from jaunt.games.gambling.margins import grid, leads, tops
from jaunt.games.gambling.settling import gains
from jaunt.games.gambling.terms import GamblingRules

MOST_VERDICTS = 150_000
"""About two seconds' work."""
_NEVER = 1e-12

Totals = Mapping[int, float]


@frozen
class Gambler:
    sheet: Sheet
    cheats: float = 0.0
    """The chance that they cheat in a hand."""
    calls_out: float = 0.0
    """The chance that they name a cheat whom they saw, unless it is their partner."""


@define
class Worth:
    win: float = 0.0
    net: float = 0.0
    worst_loss: int = 0


@frozen
class _Prospect:
    stays: float
    """The chance of not being called out."""
    works: float
    """Given that, the chance of a cheat that works."""


def worth(
    rules: GamblingRules, sides: Sequence[Side], gamblers: Mapping[int, Gambler]
) -> dict[int, Worth] | None:
    """By seat; None where there are too many ways for the hand to go."""
    prospects = {seat: _prospect(rules, seat, side, gamblers) for side in sides for seat in side}
    stays = [prod(prospects[seat].stays for seat in side) for side in sides]
    if prod(3 if chance < 1 - _NEVER else 2 for chance in stays) > MOST_VERDICTS:
        return None
    worths = {seat: Worth() for seat in prospects}
    ways = [[way for way in ((True, p), (False, 1 - p)) if way[1] > _NEVER] for p in stays]
    for way in product(*ways):
        left = [side for side, (stayed, _) in zip(sides, way, strict=True) if stayed]
        weight = prod(chance for _, chance in way)
        for leaders, margin, chance in _verdicts(rules, left, gamblers, prospects):
            for seat, gain in gains(rules, sides, left, leaders, margin).items():
                worths[seat].net += weight * chance * gain
                worths[seat].worst_loss = max(worths[seat].worst_loss, -gain)
            for seat in leaders[0] if len(leaders) == 1 else ():
                worths[seat].win += weight * chance
    return worths


def _prospect(rules: GamblingRules, seat: int, side: Side, gamblers: Mapping[int, Gambler]) -> _Prospect:
    me = gamblers[seat]
    if not me.cheats:
        return _Prospect(1.0, 0.0)
    witnesses = [
        (other.sheet.check(other.sheet.best(*spot_keys(rules, other.sheet))), other.calls_out)
        for number, other in gamblers.items()
        if number not in side and other.calls_out
    ]
    stays, works = 1 - me.cheats, 0.0
    for total, chance in totals(me.sheet.check(SLEIGHT)).items():
        unnamed = (
            me.cheats * chance * prod(1 - speaks * chance_to_meet(eye, total) for eye, speaks in witnesses)
        )
        stays += unnamed
        works += unnamed * cheat_works(rules, total)
    return _Prospect(stays, works / stays if stays > _NEVER else 0.0)


def _verdicts(
    rules: GamblingRules,
    left: list[Side],
    gamblers: Mapping[int, Gambler],
    prospects: Mapping[int, _Prospect],
) -> Iterator[tuple[list[Side], int, float]]:
    """Each way that the dice can leave the lead among these sides: who has it, by what, and its chance."""
    if len(left) < 2:
        yield left, 0, 1.0
        return
    works = {seat: prospects[seat].works for side in left for seat in side}
    cases = list(_cases(rules, gamblers, works))
    results = [reduce(_summed, (rolls[seat] for seat in side)) for _, rolls in cases for side in left]
    grids = grid(results).reshape(len(cases), len(left), -1)
    weights = [weight for weight, _ in cases]
    for side, row in zip(left, np.tensordot(weights, [leads(g) for g in grids], 1).tolist(), strict=True):
        yield from (
            ([side], margin, chance) for margin, chance in enumerate(row) if margin and chance > _NEVER
        )
    for bits, chance in enumerate(np.tensordot(weights, [tops(g) for g in grids], 1).tolist()):
        if bits.bit_count() > 1 and chance > _NEVER:
            yield [side for n, side in enumerate(left) if bits >> n & 1], 0, chance


def _cases(
    rules: GamblingRules, gamblers: Mapping[int, Gambler], works: Mapping[int, float]
) -> Iterator[tuple[float, dict[int, Totals]]]:
    """Cases within which the seats' rolls are independent, each with its chance."""

    def rolled(seat: int, cheats: Sequence[int]) -> Totals:
        return totals(game_roll(rules, gamblers[seat].sheet, seat, cheats).check)

    if not rules.of_chance:
        # A cheat changes only the cheat's own roll.
        yield 1.0, {seat: _mixed(rolled(seat, (seat,)), rolled(seat, ()), p) for seat, p in works.items()}
        return
    # Disadvantage does not stack, so any two cheats stand for all cases with two or more.
    cheats = [seat for seat, chance in works.items() if chance]
    rest = 1.0
    for few in ((), *combinations(cheats, 1)):
        weight = prod(works[seat] if seat in few else 1 - works[seat] for seat in cheats)
        rest -= weight
        yield weight, {seat: rolled(seat, few) for seat in works}
    if len(cheats) > 1:
        yield rest, {seat: rolled(seat, cheats[:2]) for seat in works}


def _mixed(first: Totals, second: Totals, chance: float) -> Totals:
    return {
        total: chance * first.get(total, 0) + (1 - chance) * second.get(total, 0)
        for total in {*first, *second}
    }


def _summed(first: Totals, second: Totals) -> Totals:
    chances: dict[int, float] = defaultdict(float)
    for (one, p), (other, q) in product(first.items(), second.items()):
        chances[one + other] += p * q
    return chances
