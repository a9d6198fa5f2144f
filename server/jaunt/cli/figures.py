"""A forecast in the terminal: tables for people, JSON for programs."""

import json
from collections.abc import Callable, Mapping
from operator import attrgetter

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from jaunt.cli.english import english, plain, strings
from jaunt.core.forecasts import Curve, Figure, Forecast
from jaunt.core.money import write_coins
from jaunt.core.words import say


def print_json(forecast: Forecast) -> None:
    def laid_out(part: Callable[[Figure], float]) -> dict[str, object]:
        def each(figures: Mapping[str, Figure]) -> dict[str, float]:
            return {name: part(figure) for name, figure in figures.items()}

        return {**each(forecast.overall), "seats": {seat.name: each(seat.figures) for seat in forecast.seats}}

    report = laid_out(attrgetter("value")) | {"exact": not forecast.runs, "runs": forecast.runs}
    if forecast.runs:
        report["margins"] = laid_out(attrgetter("margin"))
    if curve := forecast.curve:
        points = [{"at": p.at, "chance": p.chance.value, "margin": p.chance.margin} for p in curve.points]
        report["curve"] = {"title": english(curve.title), "points": points, "suggested": curve.suggested}
    print(json.dumps(report | {"warnings": [english(line) for line in forecast.warnings]}))


def print_tables(forecast: Forecast) -> None:
    # Names are a GM's own text, so nothing is read as markup.
    console = Console(markup=False, emoji=False, highlight=False)
    console.print(_seats(forecast))
    for name, figure in forecast.overall.items():
        console.print(f"{_label(name)}: {_written(name, figure)}")
    if forecast.curve:
        console.print(_curve(forecast.curve))
    for line in forecast.warnings:
        console.print(english(line), style="yellow")
    basis = say("forecast.simulated", runs=f"{forecast.runs:,}") if forecast.runs else say("forecast.exact")
    console.print(english(basis), style="dim")


def _seats(forecast: Forecast) -> Table:
    names = list(dict.fromkeys(name for seat in forecast.seats for name in seat.figures))
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False)
    table.add_column(english(say("forecast.seat")), overflow="fold")
    for name in names:
        table.add_column(_label(name), justify="right", overflow="fold")
    for seat in forecast.seats:
        cells = (_written(name, seat.figures[name]) if name in seat.figures else "" for name in names)
        table.add_row(Text(plain(seat.name)), *cells)
    return table


def _curve(curve: Curve) -> Table:
    table = Table(title=f"\n{english(curve.title)}", box=None, show_header=False, min_width=50)
    for point in curve.points:
        at = english(say("forecast.at", at=point.at))
        table.add_row(at, "#" * round(20 * point.chance.value), _with_margin(_percent, point.chance))
    if curve.suggested is not None:
        table.caption = english(say("forecast.suggested", at=curve.suggested))
    return table


def _label(name: str) -> str:
    return english(say(f"figure.{name}"))


def _written(name: str, figure: Figure) -> str:
    if name.endswith("_cp"):
        return _with_margin(lambda copper: write_coins(round(copper)), figure)
    if name.endswith("_ft"):
        return _with_margin(lambda feet: english(say("forecast.at", at=round(feet))), figure)
    return _with_margin(_percent if f"chance.{name}" in strings() else "{:,.2f}".format, figure)


def _percent(chance: float) -> str:
    return f"{chance:.1%}"


def _with_margin(write: Callable[[float], str], figure: Figure) -> str:
    return f"{write(figure.value)} ± {write(figure.margin)}" if figure.margin else write(figure.value)
