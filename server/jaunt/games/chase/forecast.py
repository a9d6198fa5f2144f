"""How a chase is likely to go, and what head start would make it even."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from attrs import evolve

from jaunt.core.dice import Dice
from jaunt.core.forecasts import Curve, CurvePoint, Figure, Forecast, Score
from jaunt.core.game import Game, Lineup
from jaunt.core.rehearsal import Tally, play
from jaunt.core.words import Line, say
from jaunt.games.chase.arrivals import check_lineup, start_of
from jaunt.games.chase.courses.laying import find
from jaunt.games.chase.state import Chase
from jaunt.games.chase.terms import ChaseTerms

STAGES = (
    *((runs, 0) for runs in (2, 8, 25, 50, 100)),
    *((100, 15), (150, 30), (250, 60), (400, 100), (600, 150), (800, 200)),
)
"""Runs of the chase as it is, and at each other head start. A hundred are good to 10 points.

The first stages are tiny, so that even a huge chase soon has something to show.
"""
HEAD_STARTS = 7
HOPELESS = 0.05


def score(chase: Chase) -> Score:
    seats = tuple(
        {
            **({"escaped": float(runner.status == "escaped")} if runner.role == "quarry" else {}),
            "damage": float(runner.damage),
            "exhausted": float(runner.exhausted),
        }
        for runner in chase.runners
    )
    capture = any(runner.status == "caught" for runner in chase.runners)
    return Score({"rounds": float(chase.turn.round), "capture": float(capture)}, seats)


def forecast(game: Game[ChaseTerms, Chase], lineup: Lineup[ChaseTerms], dice: Dice) -> Iterator[Forecast]:
    """The server runs for everyone, players too, and no token moves."""
    check_lineup(lineup.terms, len(lineup.cast))
    terms = evolve(
        lineup.terms, inline=lineup.terms.inline or find(lineup.terms.course, lineup.shelf), route=None
    )
    lineup = Lineup(terms, tuple(evolve(seat, npc=True) for seat in lineup.cast))
    given = _head_start(terms)
    tallies = {feet: Tally(lineup.cast) for feet in sorted({given, *_head_starts(lineup)})}
    for runs, other_runs in STAGES:
        for feet, tally in tallies.items():
            varied = evolve(lineup, terms=_with_head_start(terms, feet))
            while tally.runs < (runs if feet == given else other_runs):
                tally.add(score(play(game, varied, dice)))
        result = tallies[given].forecast()
        points = [CurvePoint(at, t.forecast().overall["capture"]) for at, t in tallies.items() if t.runs]
        curve = Curve(say("chase.curve"), tuple(points), even_start(points)) if other_runs else None
        yield evolve(result, curve=curve, warnings=_warnings(result.overall["capture"], result.runs))


def _head_start(terms: ChaseTerms) -> int:
    """From the foremost pursuer to the hindmost quarry."""
    quarry = min(start_of(place) for place in terms.runners if place.role == "quarry")
    return quarry - max(start_of(place) for place in terms.runners if place.role == "pursuer")


def _with_head_start(terms: ChaseTerms, feet: int) -> ChaseTerms:
    """The pursuers are moved, so that the quarry has the same course to run."""
    back = feet - _head_start(terms)
    moved = (evolve(p, start=start_of(p) - back) if p.role == "pursuer" else p for p in terms.runners)
    return evolve(terms, runners=tuple(moved))


def _head_starts(lineup: Lineup[ChaseTerms]) -> range:
    """From level to somewhat more than the fastest pursuer could make up on the slowest quarry."""
    speeds: dict[str, list[float]] = {"quarry": [], "pursuer": []}
    for seat, place in zip(lineup.cast, lineup.terms.runners, strict=True):
        speeds[place.role].append(seat.sheet.speed * (1.25 if seat.sheet.bonus_dash else 1))
    assert lineup.terms.inline
    gained = lineup.terms.inline.finish * max(0, max(speeds["pursuer"]) / max(5, min(speeds["quarry"])) - 1)
    step = 5 * round((90 + 1.25 * min(gained, 20_000)) / (HEAD_STARTS - 1) / 5)
    return range(0, HEAD_STARTS * step, step)


def even_start(points: Sequence[CurvePoint]) -> int | None:
    """Where the chance of capture falls through a half, to the nearest 5 ft. None if it never does."""
    for near, far in pairwise(points):
        above, below = near.chance.value - 0.5, 0.5 - far.chance.value
        if above >= 0 and below > 0:
            return 5 * round((near.at + (far.at - near.at) * above / (above + below)) / 5)
    return None


def _warnings(capture: Figure, runs: int) -> tuple[Line, ...]:
    if runs < 100 or HOPELESS < capture.value < 1 - HOPELESS:
        return ()
    return (say("chase.hopeless-pursuit" if capture.value < 0.5 else "chase.hopeless-flight"),)
