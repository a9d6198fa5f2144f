"""A runner's token on the map: where a drag leads, and how the token follows a move."""

from collections.abc import Sequence
from itertools import pairwise
from math import dist

from jaunt.core.effects import Point
from jaunt.core.words import Refusal
from jaunt.games.chase.choices import Move
from jaunt.games.chase.courses.route import Landing, covers, path, project
from jaunt.games.chase.events import TokenFollowed
from jaunt.games.chase.road import Road
from jaunt.games.chase.state import ChaseStep, Runner

MOST_FEET_OFF_ROUTE = 30
LOOK_BEYOND = 30
"""How far outside a legal move a drop is still matched to the route, so as to say what is wrong with it."""


def on_route(road: Road, runner: Runner) -> bool:
    return road.point(runner.side, runner.feet) is not None


def dragged_feet(road: Road, runner: Runner, drag: Move, reach: int) -> int:
    """Along the route where it covers the runner, and otherwise as measured."""
    if not drag.path or not on_route(road, runner):
        return drag.feet
    landing = min(_landings(road, runner, drag.path[-1], reach + LOOK_BEYOND), key=lambda each: each.off)
    if landing.feet < 0:
        raise Refusal("chase.backward")
    if landing.feet <= reach and landing.off > MOST_FEET_OFF_ROUTE:
        raise Refusal("chase.off-route")
    return max(landing.feet, drag.feet) if landing.feet > reach else landing.feet


def _landings(road: Road, runner: Runner, drop: Point, most: int) -> list[Landing]:
    """The drop matched to each way that the runner could take, in feet from the runner."""
    route, fork = road.route, road.course.fork
    assert route
    at, least = runner.feet, -LOOK_BEYOND
    found: list[tuple[Landing, int]] = []
    if fork and (runner.side or (road.fork_seen and 0 <= fork.leaves - runner.feet <= most)):
        along = runner.feet - fork.leaves
        found.append((project(route, drop, max(0, along - LOOK_BEYOND), along + most, fork), along))
        if runner.side:
            least = fork.length - along
            at = fork.rejoins - least
    if least <= most:
        found.append((project(route, drop, at + least, at + most), at))
    return [Landing(landing.feet - start, landing.off) for landing, start in found]


def follow_route(step: ChaseStep, seat: int, before: Runner, jump: bool = False) -> None:
    """Where there is no route, or the runner is off its ends, the token is left alone."""
    road, after = step.state.road, step.state.runners[seat]
    if road.route and len(points := _trace(road, before, after)) > 1:
        rest = points[-1:] if jump else points[1:]
        step.record(TokenFollowed(seat, (before.token or points[0], *rest), teleport=jump))


def line_up(step: ChaseStep, standing: Sequence[Point | None]) -> None:
    """Put the tokens onto a new route."""
    for seat, runner in enumerate(step.state.runners):
        origin = (standing[seat] if seat < len(standing) else None) or runner.token
        point = step.state.road.point(runner.side, runner.feet)
        if origin and point and runner.status == "running":
            step.record(TokenFollowed(seat, (origin, point), teleport=True))


def _trace(road: Road, before: Runner, after: Runner) -> tuple[Point, ...]:
    route, fork = road.route, road.course.fork
    assert route
    if not fork or not (before.side or after.side):
        return path(route, before.feet, after.feet)
    if not covers(route, fork.leaves):
        return ()
    start = before.feet - fork.leaves if before.side else 0
    if after.side:
        return path(route, start, after.feet - fork.leaves, fork)
    return path(route, start, fork.length, fork) + path(route, fork.rejoins, after.feet)[1:]


def follow_drag(step: ChaseStep, seat: int, before: Runner, drag: Move, moved: int) -> None:
    """The token ends on the route, or else as far along the drag as the runner got."""
    road, after = step.state.road, step.state.runners[seat]
    if on_route(road, before):
        points = _trace(road, before, after)
        points = (drag.path[0], *(points[1:] or points))
    else:
        points = _first_part(drag.path, moved / drag.feet)
    step.record(TokenFollowed(seat, points))


def _first_part(points: Sequence[Point], share: float) -> tuple[Point, ...]:
    legs = [dist((a.x, a.y), (b.x, b.y)) for a, b in pairwise(points)]
    left = share * sum(legs)
    for number, ((a, b), leg) in enumerate(zip(pairwise(points), legs, strict=True)):
        if share < 1 and left < leg:
            part = left / leg
            return (
                *points[: number + 1],
                Point(round(a.x + (b.x - a.x) * part), round(a.y + (b.y - a.y) * part)),
            )
        left -= leg
    return tuple(points)
