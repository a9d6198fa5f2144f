"""Where a match ends and how likely each end is, when both sides play by habit or by the solution.

The chance of each state is pushed forward turn by turn, in the solver's arrays. A flow's first layer is that
chance. With reeds it has two more: the chance times the reeds bid, and one more than the most reeds bid.
"""

from collections.abc import Sequence

import numpy as np
from attrs import frozen

from jaunt.core.seats import Persona
from jaunt.games.five_bends.match import MOST_TURNS
from jaunt.games.five_bends.odds.duel import BOTH_D10S, Matchup, Tactics, best_tactics, chance_under
from jaunt.games.five_bends.odds.solver import AFTER, MARGINS, STANDINGS, Stage, Values, margins, solve
from jaunt.games.five_bends.rules.reeds import reed_open
from jaunt.games.five_bends.rules.turns import bends_open


@frozen
class End:
    winner: int
    bends: int
    chance: float
    mean_reeds: float
    most_reeds: int


def _part(flow: Values, chance: Values | float) -> Values:
    part = flow * chance
    if len(flow) > 1:
        part[2] = flow[2] * np.greater(chance, 0)
    return part


def _pour(into: Values, flow: Values) -> None:
    into[:2] += flow[:2]
    if len(flow) > 1:
        np.maximum(into[2], flow[2], out=into[2])


def _gather(flow: Values, axes: tuple[int, ...]) -> Values:
    gathered: Values = flow.sum(axes)
    if len(flow) > 1:
        gathered[2] = flow[2:].max(axes)[0]
    return gathered


class _Holder:
    """How the turns of one side are played."""

    def __init__(self, matchup: Matchup, side: int, personas: Sequence[Persona], reeds: bool) -> None:
        self.own, self.other = personas[side], personas[1 - side]
        self.unseen = matchup.side_check(side).chance(0)
        contest = matchup.contest(side)

        def chance(margin: int, to_win: bool) -> float:
            best = best_tactics(contest, margin, to_win)
            tactics = Tactics(_takes_ten(self.own, best.holder), _takes_ten(self.other, best.opponent))
            return chance_under(contest, margin, tactics)

        self.keen, self.loath = (_tidy([chance(m, to_win) for m in MARGINS]) for to_win in (True, False))
        gives = reeds and "reed" in self.own.always
        self.reed_standings = [n for n, held in enumerate(STANDINGS) if reed_open(gives, held)]
        # One reed buys the second d10, since a plain opponent folds.
        self.bought = _tidy([contest.chance(m, BOTH_D10S) for m in MARGINS if gives])

    def gambits(self, flow: Values, stage: Stage | None) -> Values:
        """Adds the `gambit` axis."""
        tries: Values | float = float("gambit" in self.own.always)
        accepts: Values | float = 0.0
        if stage and not tries and self.own.style == "master":
            tries = (stage.gambit_worth > 0).astype(float)
        if stage and self.other.style == "master":
            accepts = (stage.gambit_worth < 0).astype(float)
        played = tries * (self.unseen + (1 - self.unseen) * accepts)
        return np.stack((_part(flow, 1 - played), _part(flow, played)), axis=3)

    def bends(self, flow: Values, stage: Stage | None, turn: int) -> tuple[Values, ...]:
        """The flow that does not bend, and any that does."""
        if not bends_open(turn):
            return (flow,)
        if "bend" in self.own.always:
            bend: Values = np.ones((flow.shape[-2], 1))
            bend[-1] = 0
        elif stage and self.own.style == "master":
            bend = stage.bend.astype(float)
        else:
            return (flow,)
        return _part(flow, 1 - bend), np.roll(_part(flow, bend), 1, axis=-2)

    def contest(self, flow: Values, stage: Stage | None, turn: int, bent: int) -> tuple[Values, Values]:
        """The flows that the holder wins and loses, without the `overreached` axis."""
        places = margins(turn)[bent]
        chance = self.keen[places]
        if stage:
            chance = np.where(stage.to_win[:, None], chance, self.loath[places])
        if self.reed_standings:
            chance = chance.repeat(len(STANDINGS), axis=0)
            for standing in self.reed_standings:
                chance[standing] = self.bought[places][0]
                flow[1, standing] += flow[0, standing]
                flow[2, standing] += flow[2, standing] > 0
        return _gather(_part(flow, chance), (2,)), _gather(_part(flow, 1 - chance), (2,))


def _takes_ten(persona: Persona, solved: float) -> float:
    return 1.0 if "take-ten" in persona.always else solved if persona.style == "master" else 0.0


def _tidy(chances: list[float]) -> Values:
    """A certainty summed from twentieths must leave no way to the other outcome."""
    return np.round(chances, 14)


def ends(matchup: Matchup, personas: Sequence[Persona], reeds: bool) -> tuple[list[End], float]:
    """With the mean number of turns. No master may play for reeds."""
    stages = solve(matchup) if any(persona.style == "master" for persona in personas) else None
    holders = [_Holder(matchup, side, personas, reeds) for side in (0, 1)]
    layers, levels = 3 if any(h.reed_standings for h in holders) else 1, matchup.bends + 1
    flow = np.zeros((layers, len(STANDINGS), 2, levels, 1))
    flow[::2, 0, 0, 0, 0] = 1
    won, turns = np.zeros((2, layers, levels)), 0.0
    for turn in range(1, MOST_TURNS + 1):
        turns += flow[0].sum()
        side, stage = matchup.holder(turn), stages[turn - 1] if stages else None
        holder, following = holders[side], np.zeros((*flow.shape[:-1], turn + 1))
        for bent, branch in enumerate(holder.bends(holder.gambits(flow, stage), stage, turn)):
            for standings, result in zip(AFTER, holder.contest(branch, stage, turn, bent), strict=True):
                for standing, after in enumerate(standings):
                    if after is None:
                        _pour(won[side], _gather(result[:, standing], (1, 3)))
                    else:
                        _pour(following[:, after, 0, :, :-1], result[:, standing, 0])
                        _pour(following[:, after, 1, :, 1:], result[:, standing, 1])
        flow = following[..., ::-1]
    found = []
    for side, bends in np.argwhere(won[:, 0] > 0).tolist():
        chance, *bid = won[side, :, bends].tolist()
        found.append(End(side, bends, chance, bid[0] / chance if bid else 0, int(bid[1]) - 1 if bid else 0))
    return found, float(turns)
