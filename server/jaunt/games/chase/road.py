"""The course as it stands in one chase: its stops, their wear, and which of them players have seen.

On the side route, feet go on counting from the fork. Sets of stops are bit masks over their numbers.
"""

from bisect import bisect_left
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from attrs import evolve, frozen

from jaunt.core.effects import Point
from jaunt.games.chase.courses.laid import Complication, LaidCourse
from jaunt.games.chase.courses.route import Route, covers, path, point_at
from jaunt.games.chase.terms import ChaseOptions
from jaunt.games.chase.views import CourseView, Detour, Landmark


class Stop(NamedTuple):
    """Where a runner must halt. Numbers run through the course, the side route, the fork, then additions."""

    number: int
    feet: int
    side: bool
    complication: Complication | None
    """None is the fork."""
    dc: int = 0

    @property
    def gone(self) -> bool:
        """C8."""
        barrier = self.complication.barrier if self.complication else None
        return barrier is not None and self.dc <= barrier.gone_at


@frozen
class Road:
    course: LaidCourse
    route: Route | None
    options: ChaseOptions
    stops: tuple[Stop, ...]
    seen: int = 0

    @cached_property
    def _ways(self) -> tuple[tuple[list[Stop], list[int]], ...]:
        ordered = sorted(self.stops, key=lambda stop: (stop.feet, stop.complication is None))
        ways = ([stop for stop in ordered if stop.side == side] for side in (False, True))
        return tuple((way, [stop.feet for stop in way]) for way in ways)

    def between(self, side: bool, first: int, last: int) -> Iterator[Stop]:
        """In order, both ends included. A complication at the fork comes before it."""
        stops, feet = self._ways[side]
        for index in range(bisect_left(feet, first), len(stops)):
            if feet[index] > last:
                return
            yield stops[index]

    def next_stop(self, side: bool, first: int, last: int, met: int) -> Stop | None:
        for stop in self.between(side, first, last):
            if not met >> stop.number & 1 and not stop.gone:
                return stop
        return None

    def complication_at(self, side: bool, feet: int) -> Stop | None:
        return next((stop for stop in self.between(side, feet, feet) if stop.complication), None)

    def behind(self, side: bool, feet: int) -> int:
        """C1: the stops that a runner who starts here does not meet. One at the fork has yet to choose."""
        fork = self.course.fork
        on_main = fork.leaves + 1 if side and fork else feet
        mask = 0
        for stop in self.stops:
            if stop.feet + (stop.complication is None) <= (feet if stop.side == side else on_main):
                mask |= (side or not stop.side) << stop.number
        return mask

    def has_seen(self, stop: int) -> bool:
        return bool(self.seen >> stop & 1)

    @property
    def fork_seen(self) -> bool:
        fork = self.course.fork
        return fork is not None and self.has_seen(len(self.course.complications) + len(fork.complications))

    def with_dc(self, number: int, dc: int) -> "Road":
        stop = self.stops[number]._replace(dc=dc)
        return evolve(self, stops=(*self.stops[:number], stop, *self.stops[number + 1 :]))

    def with_complication(self, complication: Complication, side: bool, feet: int) -> "Road":
        stop = Stop(len(self.stops), feet, side, complication, complication.dc)
        return evolve(self, stops=(*self.stops, stop))

    def point(self, side: bool, feet: int) -> Point | None:
        """Where a spot lies on the map, if the route reaches it."""
        route, fork = self.route, self.course.fork
        if route and side and fork:
            return point_at(route, feet - fork.leaves, fork) if covers(route, fork.leaves) else None
        return point_at(route, feet) if route and covers(route, feet) else None

    def name(self, number: int) -> str:
        complication, fork = self.stops[number].complication, self.course.fork
        return complication.name if complication else fork.name if fork else ""

    def _landmark(self, stop: Stop, with_dc: bool) -> Landmark:
        met = stop.complication
        dc = stop.dc if with_dc and met and met.tests and not stop.gone else None
        point = self.point(stop.side, stop.feet)
        return Landmark(
            stop.feet, stop.side, met.kind if met else "fork", self.name(stop.number), dc, stop.gone, point
        )

    @cached_property
    def known(self) -> tuple[tuple[Landmark, ...], list[int]]:
        """C13: the landmarks that players have seen, in order, and their feet."""
        seen = sorted((s for s in self.stops if self.has_seen(s.number)), key=lambda s: (s.feet, s.side))
        return tuple(self._landmark(s, self.options.show_dcs) for s in seen), [s.feet for s in seen]

    @cached_property
    def first_test(self) -> tuple[int, int, bool] | None:
        """The feet, first DC and way of some complication that has a DC to change."""
        tested = ((s, s.complication) for s in self.stops if s.complication and s.complication.tests)
        return next(((stop.feet, met.dc, stop.side) for stop, met in tested), None)

    @cached_property
    def for_gm(self) -> CourseView:
        course, fork = self.course, self.course.fork
        return CourseView(
            course.finish,
            tuple(self._landmark(stop, True) for way, _ in self._ways for stop in way),
            Detour(fork.leaves, fork.rejoins, fork.length) if fork else None,
            self.route,
            path(self.route, 0, fork.length, fork) if self.route and fork else (),
            self.point(False, course.finish),
            self.options,
        )


def open_road(course: LaidCourse, route: Route | None, options: ChaseOptions) -> Road:
    spots: list[tuple[int, bool, Complication | None]] = [(c.at, False, c) for c in course.complications]
    if fork := course.fork:
        spots += [(fork.leaves + c.at, True, c) for c in fork.complications]
        spots.append((fork.leaves, False, None))
    stops = (Stop(number, *spot, spot[2].dc if spot[2] else 0) for number, spot in enumerate(spots))
    return Road(course, route, options, tuple(stops))
