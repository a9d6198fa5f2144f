"""Who can see whom (C6), and what players may know of it (C13)."""

from jaunt.core.seats import Cast
from jaunt.games.chase.events import Sighted
from jaunt.games.chase.state import Chase, ChaseStep, Runner


def in_sight(chase: Chase, one: Runner, other: Runner) -> bool:
    """C15: runners on different routes cannot see each other."""
    sight = chase.road.course.sight
    return one.side == other.side and (sight is None or abs(one.feet - other.feet) <= sight)


def players(chase: Chase) -> list[Runner]:
    return [runner for runner in chase.runners if not runner.npc and runner.status == "running"]


def hidden(chase: Chase, runner: Runner) -> bool:
    """Whether players may not know where this runner is. With no player in the chase, they watch it all."""
    if not runner.npc or not (runner.slipped or chase.road.options.hide_unseen):
        return False
    party = [each for each in chase.runners if not each.npc]
    watching = (each for each in party if each.status in ("running", "caught"))
    return bool(party) and not any(in_sight(chase, each, runner) for each in watching)


def foes_in_view(chase: Chase, cast: Cast) -> list[tuple[int, int]]:
    """The foes whose distance the turn's runner can tell, hindmost first: feet ahead, and seat."""
    runner, npc = chase.runners[chase.turn.seat], cast[chase.turn.seat].npc
    return sorted(
        (other.feet - runner.feet, seat)
        for seat, other in enumerate(chase.runners)
        if other.role != runner.role
        and other.side == runner.side
        and other.status == "running"
        and (npc or not hidden(chase, other))
    )


def look_about(step: ChaseStep, seat: int) -> None:
    """C13: players learn of the stops that a player's runner has come within sight of."""
    runner, road = step.state.runners[seat], step.state.road
    if not runner.npc:
        notice = road.course.notice
        for stop in road.between(runner.side, runner.feet - notice, runner.feet + notice):
            if not road.has_seen(stop.number):
                step.record(Sighted(stop.number))
