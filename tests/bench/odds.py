"""The seven-player distribution of the winner's margin, by our odds code and by icepool."""

import json
import timeit
from itertools import count
from statistics import median

import icepool

from jaunt.core.chances import totals
from jaunt.core.dice import Bonus, Check
from jaunt.games.gambling.margins import winners_margin

# A modifier, and whether the player has advantage.
PLAYERS = ((7, True), (5, False), (4, False), (3, False), (2, False), (0, False), (-1, False))
RUNS = 9


def ours(shift):
    checks = (Check((Bonus("bonus", flat + shift),), advantage) for flat, advantage in PLAYERS)
    return winners_margin([totals(check) for check in checks])


def theirs(shift):
    dice = [
        (icepool.d20.highest(2) if advantage else icepool.d20) + flat + shift for flat, advantage in PLAYERS
    ]
    margin = icepool.Pool(dice)[..., -1, 1].sum()
    return {outcome: float(margin.probability(outcome)) for outcome in margin.outcomes()}


def milliseconds(distribution):
    """Each run raises every modifier by one. The answer stays, and no cache of an earlier run holds it."""
    shifts = count(1)
    return 1000 * median(timeit.repeat(lambda: distribution(next(shifts)), number=1, repeat=RUNS))


our_answer, their_answer = ours(0), theirs(0)
for margin in our_answer.keys() | their_answer.keys():
    assert abs(our_answer.get(margin, 0) - their_answer.get(margin, 0)) < 1e-9, margin
our_ms, their_ms = milliseconds(ours), milliseconds(theirs)
print(json.dumps({"odds_vs_icepool": their_ms / our_ms, "odds_ms": our_ms, "icepool_ms": their_ms}))
