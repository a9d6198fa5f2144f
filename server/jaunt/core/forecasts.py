"""How a game is likely to go."""

from collections.abc import Mapping

from attrs import frozen

from jaunt.core.words import Line


@frozen
class Score:
    """One rehearsal's result, by the figure names that `jaunt simulate` prints."""

    overall: Mapping[str, float]
    seats: tuple[Mapping[str, float], ...]


@frozen
class Figure:
    value: float
    margin: float = 0.0
    """Half the width of the 95% interval; 0 when exact."""


@frozen
class SeatForecast:
    name: str
    figures: Mapping[str, Figure]


@frozen
class CurvePoint:
    at: int
    chance: Figure


@frozen
class Curve:
    title: Line
    points: tuple[CurvePoint, ...]
    suggested: int | None = None


@frozen
class Forecast:
    """Figures named `*_cp` are copper; the string `figure.<name>` labels each."""

    runs: int
    """0 when the figures are exact."""
    overall: Mapping[str, Figure]
    seats: tuple[SeatForecast, ...]
    curve: Curve | None = None
    warnings: tuple[Line, ...] = ()
