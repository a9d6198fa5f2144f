"""The solved game: bends, gambits and taking 10, by backward induction over all 200 turns.

A turn's arrays are seen from its holder's chair, and are indexed by some of:

- `bent`: whether the holder has played onto a bend this turn;
- `standing`: who holds advantage, as in STANDINGS;
- `overreached`: whether the opponent played a gambit on the turn before;
- `gambit`: whether the holder has played one this turn;
- `bends`: how many are lit;
- `lead`: the holder's gambits before this turn less the opponent's, counted from the least that is possible.

Values are in base stakes, so that one solution serves every stake.
"""

from functools import lru_cache

import numpy as np
from attrs import frozen
from numpy.typing import NDArray

from jaunt.games.five_bends.match import MOST_TURNS
from jaunt.games.five_bends.odds.duel import Duel, Matchup, best_tactics, chance_under
from jaunt.games.five_bends.rules.contest import (
    BEND_BONUS,
    GAMBIT_BONUS,
    GAMBIT_PENALTY,
    advantage_after,
    wins_match,
)
from jaunt.games.five_bends.rules.turns import bends_open

Values = NDArray[np.float64]
Flags = NDArray[np.bool_]

STANDINGS = (None, 0, 1)
"""Nobody, the holder, the opponent."""
WIDEST = GAMBIT_BONUS * (MOST_TURNS // 2 + 1) + BEND_BONUS - GAMBIT_PENALTY
MARGINS = range(-WIDEST, WIDEST + 1)
INDIFFERENT = 1e-9


def _next_standing(advantage: int | None, winner: int) -> int | None:
    """From the next holder's chair. None where the match is over."""
    if wins_match(advantage, 0, winner):
        return None
    after = advantage_after(advantage, 0, winner)
    return STANDINGS.index(None if after is None else 1 - after)


AFTER = tuple(tuple(_next_standing(advantage, winner) for advantage in STANDINGS) for winner in (0, 1))
"""By winner and standing."""


def lead_index(turn: int, lead: int) -> int:
    return lead + turn // 2


_SITUATIONS = (
    WIDEST
    - BEND_BONUS * np.arange(2).reshape(2, 1, 1, 1, 1, 1)
    - GAMBIT_PENALTY * np.arange(2).reshape(2, 1, 1, 1)
    + GAMBIT_BONUS * np.arange(2).reshape(2, 1, 1)
)


def margins(turn: int) -> NDArray[np.int_]:
    """Places in MARGINS, by bent, (standing), overreached, gambit, (bends) and lead."""
    return _SITUATIONS + GAMBIT_BONUS * (np.arange(turn) - lead_index(turn, 0))


@frozen(eq=False)
class Stage:
    """Perfect play on one turn."""

    after: NDArray[np.float32]
    """The next turn's values to its holder, by standing, overreached, bends and lead."""
    to_win: Flags
    """Whether the holder wants this contest, by standing, gambit, bends and lead."""
    bend: Flags
    """By standing, overreached, gambit, bends and lead."""
    gambit_worth: NDArray[np.int8]
    """Its sign for the holder, by standing, overreached, bends and lead."""

    def outcomes(self, standing: int, gambit: int, bends: int, lead: int) -> tuple[float, float]:
        """The holder's values on winning and on losing the contest."""
        won, lost = (
            2.0**bends if after is None else -float(self.after[after, gambit, bends, -1 - lead - gambit])
            for after in (AFTER[0][standing], AFTER[1][standing])
        )
        return won, lost


def _perfect(contest: Duel, to_win: bool) -> Values:
    return np.array([chance_under(contest, m, best_tactics(contest, m, to_win)) for m in MARGINS])


@lru_cache(maxsize=8)
def solve(matchup: Matchup) -> tuple[Stage, ...]:
    """The stage of turn n is at n − 1."""
    sides = [(matchup.contest(side), matchup.side_check(side).chance(0)) for side in (0, 1)]
    chances = [(_perfect(contest, True), _perfect(contest, False), unseen) for contest, unseen in sides]
    levels = matchup.bends + 1
    prize = 2.0 ** np.arange(levels).reshape(levels, 1)
    values: Values = np.zeros((len(STANDINGS), 2, levels, MOST_TURNS + 1))
    stages = []
    for turn in range(MOST_TURNS, 0, -1):
        keen, loath, unseen = chances[matchup.holder(turn)]
        mirrored = -values[..., ::-1]
        following = np.stack((mirrored[:, 0, :, :-1], mirrored[:, 1, :, 1:]), axis=1)
        ends = np.empty((2, *following.shape))
        for winner, standings in enumerate(AFTER):
            for standing, after in enumerate(standings):
                ends[winner, standing] = prize if after is None else following[after]
        swing, places = (ends[0] - ends[1])[:, None], margins(turn)
        to_win = swing >= -INDIFFERENT
        contest = np.where(to_win, keen[places], loath[places])
        contest *= swing
        contest += ends[1][:, None]
        best, bend = contest[0], np.zeros(contest.shape[1:], np.bool_)
        if bends_open(turn):
            doubled = contest[1, ..., 1:, :]
            bend[..., :-1, :] = doubled > best[..., :-1, :] + INDIFFERENT
            np.maximum(best[..., :-1, :], doubled, out=best[..., :-1, :])
        # A gambit that pays is declined when it is seen through, and one that does not is never tried.
        gain = best[:, :, 1] - best[:, :, 0]
        worth = (gain > INDIFFERENT).astype(np.int8) - (gain < -INDIFFERENT)
        stages.append(Stage(values.astype(np.float32), to_win[:, 0], bend, worth))
        values = best[:, :, 0] + unseen * np.maximum(gain, 0)
    return tuple(reversed(stages))
