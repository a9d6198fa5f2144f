"""`jaunt simulate` and `jaunt odds`. The games load only once one of them runs, to keep `--help` quick."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from jaunt.cli.english import english, fail

if TYPE_CHECKING:
    from jaunt.core.forecasts import Forecast
    from jaunt.core.game import Game, Lineup

File = Annotated[Path, typer.Argument(help="A setup file, in TOML.")]
Runs = Annotated[int, typer.Option(min=1, max=10_000_000, help="How many times to play it.")]
Seed = Annotated[int | None, typer.Option(help="The same seed gives the same figures.")]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON object instead of a table.")]


def simulate(file: File, runs: Runs = 2000, seed: Seed = None, as_json: Json = False) -> None:
    """Play a setup many times through the real rules, and print how it went."""
    from jaunt.cli.runs import simulated

    _report(file, as_json, lambda game, lineup: simulated(game, lineup, runs, seed))


def odds(file: File, seed: Seed = None, as_json: Json = False) -> None:
    """Print a setup's exact odds. Where there are none, simulate it and give the margin of error."""
    from jaunt.cli.runs import best_forecast

    _report(file, as_json, lambda game, lineup: best_forecast(game, lineup, seed))


def _report(file: Path, as_json: bool, forecast: "Callable[[Game[Any, Any], Lineup[Any]], Forecast]") -> None:
    from jaunt.cli.figures import print_json, print_tables
    from jaunt.cli.setup_file import read_setup
    from jaunt.core.words import Refusal

    try:
        figures = forecast(*read_setup(file))
    except Refusal as refusal:
        fail(f"{file}: {english(refusal.line)}")
    (print_json if as_json else print_tables)(figures)
