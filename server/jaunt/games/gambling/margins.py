"""Exact chances for the highest of several independent results."""

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

Chances = NDArray[np.float64]


def grid(results: Sequence[Mapping[int, float]]) -> Chances:
    """A row for each side and a column for each total, from the lowest that any can roll."""
    low, high = min(map(min, results)), max(map(max, results))
    rows = np.zeros((len(results), high - low + 1))
    for row, chances in zip(rows, results, strict=True):
        row[[total - low for total in chances]] = list(chances.values())
    return rows


def leads(rows: Chances) -> Chances:
    """`[side, m]` is the chance that the side beats the best of the others by m; at 0, that it equals it."""
    at_most = rows.cumsum(axis=1)
    others = np.ones_like(rows)
    others[1:] = at_most[:-1].cumprod(axis=0)
    others[:-1] *= at_most[:0:-1].cumprod(axis=0)[::-1]
    others[:, 1:] -= others[:, :-1].copy()
    width = rows.shape[1]
    return np.array(
        [np.correlate(own, best, "full")[width - 1 :] for own, best in zip(rows, others, strict=True)]
    )


def tops(rows: Chances) -> Chances:
    """The chance that exactly a given set of sides share the highest result. Side n is bit n of the index."""
    below = np.zeros_like(rows)
    below[:, 1:] = rows.cumsum(axis=1)[:, :-1]
    by_total = np.ones((1, rows.shape[1]))
    for at, under in zip(rows, below, strict=True):
        by_total = np.concatenate((by_total * under, by_total * at))
    chances: Chances = by_total.sum(axis=1)
    chances[0] = 0
    return chances


def winners_margin(results: Sequence[Mapping[int, float]]) -> dict[int, float]:
    """The chance of each margin between the highest result and the next; 0 is a tie."""
    chances = leads(grid(results)).sum(axis=0)
    chances[0] = 1 - chances[1:].sum()
    return {margin: chance for margin, chance in enumerate(chances.tolist()) if chance > 0}
