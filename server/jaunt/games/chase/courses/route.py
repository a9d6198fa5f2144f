"""A course laid over a map.

The course is never stretched to fit the route, or a token's pace would give away the finish (C13). Where the
route gives out, tokens wait at its end while the chase goes on. Given a `fork`, feet count along the side
route, from where it leaves.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, pairwise
from math import hypot
from typing import Annotated

from attrs import frozen

from jaunt.core.effects import Point
from jaunt.core.shapes import Feet, Id, Size
from jaunt.core.words import Refusal
from jaunt.games.chase.courses.laid import Fork

MOST_POINTS = 200


@frozen(cache_hash=True)
class Route:
    scene: Id
    points: Annotated[tuple[Point, ...], Size(MOST_POINTS, least=2)]
    feet_per_pixel: float
    start: Feet = 0
    """Where on the course its first point lies."""
    side: Annotated[tuple[Point, ...], Size(MOST_POINTS)] = ()
    """The side route's corners between its two ends. With none, it follows the main route."""


@frozen
class Landing:
    """Where a dropped token meets the route."""

    feet: int
    off: float
    """Feet from the drop to that spot."""


class _Polyline:
    def __init__(self, points: Sequence[Point], first: float, feet_per_pixel: float) -> None:
        self.points = points
        legs = (_apart(a, b) * feet_per_pixel for a, b in pairwise(points))
        self.marks = list(accumulate(legs, initial=first))

    def point(self, feet: float) -> Point:
        leg = bisect_right(self.marks, feet)
        if leg in (0, len(self.marks)):
            return self.points[-1 if leg else 0]
        a, b = self.points[leg - 1 : leg + 1]
        share = (feet - self.marks[leg - 1]) / (self.marks[leg] - self.marks[leg - 1])
        return Point(round(a.x + (b.x - a.x) * share), round(a.y + (b.y - a.y) * share))

    def between(self, start: float, end: float) -> tuple[Point, ...]:
        if end < start:
            return self.between(end, start)[::-1]
        corners = self.points[bisect_right(self.marks, start) : bisect_left(self.marks, end)]
        points = (self.point(start), *corners, self.point(end))
        return (points[0], *(b for a, b in pairwise(points) if a != b))


def _apart(a: Point, b: Point) -> float:
    return hypot(b.x - a.x, b.y - a.y)


@lru_cache(maxsize=64)
def _line(route: Route, fork: Fork | None) -> _Polyline:
    if fork is None:
        return _Polyline(route.points, route.start, route.feet_per_pixel)
    main = _line(route, None).between(fork.leaves, fork.rejoins)
    points = (main[0], *route.side, main[-1]) if route.side else main
    # A side route must rejoin, so it alone is stretched to its length.
    pixels = sum(_apart(a, b) for a, b in pairwise(points))
    return _Polyline(points, 0, fork.length / (pixels or 1))


def check_route(route: Route) -> None:
    if not 0.0001 <= route.feet_per_pixel <= 10_000:
        raise Refusal("chase.route-scale")
    if len(set(route.points)) < 2:
        raise Refusal("chase.route-no-length")


def covers(route: Route, feet: int) -> bool:
    """Whether the route reaches this spot of the main course, and goes on from it."""
    return route.start <= feet < round(_line(route, None).marks[-1])


def point_at(route: Route, feet: int, fork: Fork | None = None) -> Point:
    return _line(route, fork).point(feet)


def path(route: Route, start: int, end: int, fork: Fork | None = None) -> tuple[Point, ...]:
    """Both ends and each corner between, in either direction. It is one point if the token stays put."""
    return _line(route, fork).between(start, end)


def project(route: Route, drop: Point, least: int, most: int, fork: Fork | None = None) -> Landing:
    """The spot from `least` to `most` feet that is nearest to the drop, to the nearest 5 ft.

    Looking only near the runner keeps a route that doubles back from flinging a token ahead.
    """
    line = _line(route, fork)
    nearest = min(max(least, line.marks[0]), most)
    best = (_apart(drop, line.point(nearest)), float(nearest))
    for (a, b), (start, end) in zip(pairwise(line.points), pairwise(line.marks), strict=True):
        if start < end and start <= most and end >= least:
            along = ((drop.x - a.x) * (b.x - a.x) + (drop.y - a.y) * (b.y - a.y)) / _apart(a, b) ** 2
            feet = min(max(start + along * (end - start), start, least), end, most)
            best = min(best, (_apart(drop, line.point(feet)), feet))
    pixels, feet = best
    return Landing(min(max(5 * round(feet / 5), least), most), pixels * route.feet_per_pixel)
