"""Rehearsals, with a progress bar for whoever is watching."""

from random import Random

from rich.console import Console
from rich.progress import Progress

from jaunt.core.forecasts import Forecast
from jaunt.core.game import Game, Lineup, S, T
from jaunt.core.rehearsal import FORECAST_RUNS, Tally, estimates, opening, play


class SeededDice:
    def __init__(self, seed: int | None) -> None:
        self._random = Random(seed).random

    def roll(self, faces: int) -> int:
        return int(self._random() * faces) + 1


def simulated(game: Game[T, S], lineup: Lineup[T], runs: int, seed: int | None) -> Forecast:
    dice, tally = SeededDice(seed), Tally(lineup.cast)
    with _progress() as progress:
        for _ in progress.track(range(runs), description="Playing"):
            tally.add(game.score(play(game, lineup, dice)))
    return tally.forecast()


def best_forecast(game: Game[T, S], lineup: Lineup[T], seed: int | None) -> Forecast:
    """What the GM's forecast settles on. A table that could not open has no odds."""
    dice = SeededDice(seed)
    opening(game, lineup, dice)
    with _progress() as progress:
        bar = progress.add_task("Working out the odds", total=None)
        for forecast in game.forecast(lineup, dice) if game.forecast else estimates(game, lineup, dice):
            progress.update(bar, completed=forecast.runs, total=FORECAST_RUNS)
    return forecast


def _progress() -> Progress:
    console = Console(stderr=True)
    return Progress(console=console, transient=True, disable=not console.is_terminal)
