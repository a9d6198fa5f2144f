"""Who can see whom (C6), and what players may know of it (C13)."""

from bisect import bisect_left, insort
from collections.abc import Collection, Iterable

from jaunt.core.seats import Cast
from jaunt.games.chase.events import Sighted
from jaunt.games.chase.state import Chase, ChaseStep, Runner


def in_sight(chase: Chase, one: Runner, other: Runner) -> bool:
    """C15: runners on different routes cannot see each other."""
    sight = chase.road.course.sight
    return one.side == other.side and (sight is None or abs(one.feet - other.feet) <= sight)


def players(chase: Chase) -> list[Runner]:
    return [runner for runner in chase.runners if not runner.npc and runner.status == "running"]


class Lookouts:
    """Where some runners stand, so as to ask of many others whether one of these can see them."""

    def __init__(self, chase: Chase, runners: Iterable[Runner]) -> None:
        self._sight = chase.road.course.sight
        self._feet: tuple[list[int], list[int]] = ([], [])
        for runner in runners:
            insort(self._feet[runner.side], runner.feet)

    def see(self, runner: Runner) -> bool:
        feet, sight = self._feet[runner.side], self._sight
        if sight is None:
            return bool(feet)
        at = bisect_left(feet, runner.feet - sight)
        return at < len(feet) and feet[at] <= runner.feet + sight


def hidden(chase: Chase) -> Collection[int]:
    """The seats whose place players may not know. With no player in the chase, they watch it all."""
    always = chase.road.options.hide_unseen
    if not (always or chase.road.course.fork) or all(runner.npc for runner in chase.runners):
        return ()
    party = Lookouts(chase, (r for r in chase.runners if not r.npc and r.status in ("running", "caught")))
    return {
        seat for seat, r in enumerate(chase.runners) if r.npc and (always or r.slipped) and not party.see(r)
    }


def foes_in_view(chase: Chase, cast: Cast) -> list[tuple[int, int]]:
    """The foes whose distance the turn's runner can tell, hindmost first: feet ahead, and seat."""
    runner = chase.runners[chase.turn.seat]
    unknown = () if cast[chase.turn.seat].npc else hidden(chase)
    return sorted(
        (other.feet - runner.feet, seat)
        for seat, other in enumerate(chase.runners)
        if other.role != runner.role
        and other.side == runner.side
        and other.status == "running"
        and seat not in unknown
    )


def look_about(step: ChaseStep, seat: int) -> None:
    """C13: players learn of the stops that a player's runner has come within sight of."""
    runner, road = step.state.runners[seat], step.state.road
    if not runner.npc:
        notice = road.course.notice
        for stop in road.between(runner.side, runner.feet - notice, runner.feet + notice):
            if not road.has_seen(stop.number):
                step.record(Sighted(stop.number))
