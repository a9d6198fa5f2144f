"""Playing a lineup through the real rules, with the server in every seat."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import count
from math import sqrt
from typing import Any

from attrs import define

from jaunt.core.dice import Dice
from jaunt.core.forecasts import Figure, Forecast, Score, SeatForecast
from jaunt.core.game import Game, Lineup, S, Sight, T
from jaunt.core.prompts import Choice
from jaunt.core.seats import GM, Cast
from jaunt.core.step import Step
from jaunt.core.words import Refusal

MOST_STEPS = 100_000
FORECAST_RUNS = 4000


def opening(game: Game[T, S], lineup: Lineup[T], dice: Dice) -> Step[S]:
    """The first step, or the Refusal of a lineup that could not be played."""
    step = Step(game, game.blank, lineup.cast, dice)
    game.begin(step, lineup.terms, lineup.shelf)
    return step


def play(game: Game[T, S], lineup: Lineup[T], dice: Dice) -> S:
    """Play until nobody but the GM is awaited."""
    step = opening(game, lineup, dice)
    for _ in range(MOST_STEPS):
        move = _next_move(game, step.state, step.cast, dice)
        if move is None:
            return step.state
        game.decide(step, *move)
    raise Refusal("endless", steps=MOST_STEPS)


def _next_move(game: Game[Any, S], state: S, cast: Cast, dice: Dice) -> tuple[int, Choice] | None:
    """Seats that nobody waits for speak first, or their moment would pass."""
    prompts = [prompt for prompt in game.prompts(state, cast) if prompt.seat != GM]
    awaited = next((prompt for prompt in prompts if prompt.awaited), None)
    if awaited is None:
        return None
    for prompt in (*(p for p in prompts if not p.awaited), awaited):
        if advice := game.choose(Sight(game, state, cast, prompt), dice):
            prompt.offer_for(advice.choice)
            return prompt.seat, advice.choice
    raise AssertionError(f"seat {awaited.seat} is awaited and has no move")


@define
class _Sums:
    values: float = 0.0
    squares: float = 0.0
    least: float = 0.0
    greatest: float = 0.0

    def figure(self, runs: int) -> Figure:
        mean = self.values / runs
        spread = 1.96 * sqrt(max(0.0, self.squares / runs - mean * mean) / runs)
        if self.least == 0 and self.greatest <= 1:
            # What never or always happened is not therefore certain: the rule of three.
            spread = max(spread, min(1.0, 3 / runs))
        return Figure(mean, spread)


class Tally:
    """Running means of scores."""

    def __init__(self, cast: Cast) -> None:
        self.runs = 0
        self._names = [seat.name for seat in cast]
        self._overall: dict[str, _Sums] = defaultdict(_Sums)
        self._seats: list[dict[str, _Sums]] = [defaultdict(_Sums) for _ in cast]

    def add(self, score: Score) -> None:
        self.runs += 1
        for sums, figures in zip((self._overall, *self._seats), (score.overall, *score.seats), strict=True):
            for name, value in figures.items():
                kept = sums[name]
                kept.values += value
                kept.squares += value * value
                kept.least, kept.greatest = min(kept.least, value), max(kept.greatest, value)

    def forecast(self) -> Forecast:
        seats = zip(self._names, self._seats, strict=True)
        return Forecast(
            self.runs,
            self._figures(self._overall),
            tuple(SeatForecast(name, self._figures(sums)) for name, sums in seats),
        )

    def _figures(self, sums: Mapping[str, _Sums]) -> dict[str, Figure]:
        figures = {name: kept.figure(self.runs) for name, kept in sums.items()}
        if "net_cp" in sums:
            figures["worst_loss_cp"] = Figure(abs(sums["net_cp"].least))
        return figures


def estimates(game: Game[T, S], lineup: Lineup[T], dice: Dice) -> Iterator[Forecast]:
    """The exact odds, or else simulated ones at each doubling of the runs."""
    if exact := game.odds(lineup):
        yield exact
        return
    tally = Tally(lineup.cast)
    for doubling in count():
        while tally.runs < min(25 << doubling, FORECAST_RUNS):
            tally.add(game.score(play(game, lineup, dice)))
        yield tally.forecast()
        if tally.runs == FORECAST_RUNS:
            return
