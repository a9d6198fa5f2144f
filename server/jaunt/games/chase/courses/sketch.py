"""What a viewer's canvas shows of a route. It is built from what they know, and from nothing else (C13)."""

from collections.abc import Iterable

from attrs import frozen

from jaunt.core.effects import Point
from jaunt.games.chase.courses.course import LONGEST_COURSE, Kind
from jaunt.games.chase.courses.laid import Complication, LaidCourse
from jaunt.games.chase.courses.route import Route, covers, path, point_at


@frozen
class Pin:
    point: Point
    name: str
    kind: Kind


@frozen
class Sketch:
    scene: str
    main: tuple[Point, ...]
    side: tuple[Point, ...]
    pins: tuple[Pin, ...]
    finish: Point | None = None


def sketch(
    route: Route,
    course: LaidCourse,
    reach: int,
    known: Iterable[Complication],
    side_reach: int | None = None,
    side_known: Iterable[Complication] = (),
    finish: Point | None = None,
) -> Sketch:
    """The route as far as `reach`, which must not be cut short at the finish, and the known complications.

    `side_reach` counts from the fork, and is None while the fork is unknown. What is off the map has no pin.
    """
    fork = course.fork
    pins = [Pin(point_at(route, c.at), c.name, c.kind) for c in known if covers(route, c.at)]
    side: tuple[Point, ...] = ()
    if fork and side_reach is not None and covers(route, fork.leaves):
        side = path(route, 0, side_reach, fork)
        pins += [Pin(point_at(route, c.at, fork), c.name, c.kind) for c in side_known]
    return Sketch(route.scene, path(route, route.start, max(reach, route.start)), side, tuple(pins), finish)


def whole_sketch(route: Route, course: LaidCourse) -> Sketch:
    """For the GM."""
    fork = course.fork
    return sketch(
        route,
        course,
        2 * LONGEST_COURSE,
        course.complications,
        fork.length if fork else None,
        fork.complications if fork else (),
        point_at(route, course.finish) if covers(route, course.finish - 1) else None,
    )
