"""Getting along the course: Dashes (C3), standing up (C5), running, pushes and teleports (C11)."""

from jaunt.core.seats import Cast
from jaunt.core.words import Refusal
from jaunt.games.chase.choices import Move
from jaunt.games.chase.complications import meet
from jaunt.games.chase.events import Dashed, Gait, Moved, Shoved, Stood
from jaunt.games.chase.sight import look_about
from jaunt.games.chase.state import REACH, Carried, Chase, ChaseStep, Runner, speed
from jaunt.games.chase.tokens import dragged_feet, follow_drag, follow_route


def can_bonus_dash(chase: Chase, cast: Cast) -> bool:
    return chase.turn.bonus and cast[chase.turn.seat].sheet.bonus_dash


def dashes_left(chase: Chase, cast: Cast) -> int:
    return chase.turn.action + can_bonus_dash(chase, cast)


def dash(step: ChaseStep, bonus: bool | None = None) -> None:
    """Unless told which, it takes the bonus action where it can, since that leaves the action free."""
    seat = step.state.turn.seat
    bonus = can_bonus_dash(step.state, step.cast) if bonus is None else bonus
    step.record(Dashed(seat, speed(step.state, step.cast, seat), bonus))


def standing_cost(chase: Chase, cast: Cast) -> int:
    seat = chase.turn.seat
    return speed(chase, cast, seat) // 2 if cast[seat].sheet.prone else 0


def reach(chase: Chase, cast: Cast, dashes: int = 0) -> int:
    """How far the turn's runner could go on a clear road, with so many more Dashes."""
    seat = chase.turn.seat
    feet = chase.turn.left + dashes * speed(chase, cast, seat) - chase.runners[seat].owed
    return max(0, feet - standing_cost(chase, cast))


def can_stand(chase: Chase, cast: Cast) -> bool:
    left = chase.turn.left
    return cast[chase.turn.seat].sheet.prone and left > 0 and left >= standing_cost(chase, cast)


def stand(step: ChaseStep) -> None:
    if can_stand(step.state, step.cast):
        step.record(Stood(step.state.turn.seat, standing_cost(step.state, step.cast)))


def run_on(step: ChaseStep) -> bool:
    """One leg of a run, if there is one. A pursuer stops at the nearest quarry, or its lead on it."""
    stand(step)
    chase = step.state
    feet, runner = reach(chase, step.cast), chase.runners[chase.turn.seat]
    if feet and runner.role == "pursuer":
        for other in chase.runners:
            if other.role == "quarry" and _ahead(runner, other, chase.turn.lead):
                feet = min(feet, other.feet + chase.turn.lead - runner.feet)
    return _leg(step, feet)


def close_on(step: ChaseStep, target: int) -> bool:
    """One leg toward arm's length of the target, and whether there was one."""
    stand(step)
    chase = step.state
    runner, other = chase.runners[chase.turn.seat], chase.runners[target]
    gap = other.feet - runner.feet - REACH if _ahead(runner, other) else 0
    return _leg(step, min(gap, reach(chase, step.cast)))


def _ahead(runner: Runner, other: Runner, lead: int = 0) -> bool:
    return other.feet + lead >= runner.feet and other.side == runner.side and other.status == "running"


def _leg(step: ChaseStep, feet: int) -> bool:
    seat = step.state.turn.seat
    if feet <= 0 or step.cast[seat].sheet.prone:
        return False
    before = step.state.runners[seat]
    _advance(step, seat, feet, "run")
    follow_route(step, seat, before)
    meet(step, seat)
    return step.state.runners[seat] is not before or bool(step.state.waits)


def move(step: ChaseStep, choice: Move) -> None:
    """What may be refused here depends on no finish and on nothing unseen (C13)."""
    chase, cast = step.state, step.cast
    seat, most = chase.turn.seat, reach(chase, cast, dashes_left(chase, cast))
    feet = dragged_feet(chase.road, chase.runners[seat], choice, most)
    if feet == 0:
        raise Refusal("chase.no-move")
    if feet > most:
        raise Refusal("chase.too-far", feet=feet, most=most)
    while feet > reach(step.state, cast):
        dash(step)
    stand(step)
    before = step.state.runners[seat]
    moved = _advance(step, seat, feet, "run")
    if before.side != step.state.runners[seat].side:
        moved += _advance(step, seat, feet - moved, "run")
    if choice.path:
        follow_drag(step, seat, before, choice, moved)
    else:
        follow_route(step, seat, before)
    meet(step, seat)


def _advance(step: ChaseStep, seat: int, feet: int, gait: Gait) -> int:
    """Go up to so many feet, halting at a stop, the side route's end, the finish or a fallen quarry."""
    chase = step.state
    runner, course = chase.runners[seat], chase.road.course
    to, side = runner.feet + feet, runner.side
    if runner.role == "pursuer":
        for number, other in enumerate(chase.runners):
            if other.role == "quarry" and step.cast[number].sheet.prone and _ahead(runner, other):
                to = min(to, other.feet)
    elif not side:
        to = min(to, course.finish)
    if stop := chase.road.next_stop(side, runner.feet, to, runner.met):
        to = stop.feet
    by, fork = to - runner.feet, course.fork
    if side and fork and to >= fork.leaves + fork.length:
        by, to, side = fork.leaves + fork.length - runner.feet, fork.rejoins, False
    if by <= 0:
        return 0
    step.record(Moved(seat, by, to, side, gait))
    look_about(step, seat)
    return by


def push(step: ChaseStep, seat: int, feet: int) -> None:
    """C11: forward, forced movement meets milestones; backward, it does not repeat them."""
    if feet > 0:
        step.record(Shoved(seat, feet))
    elif feet < 0:
        _jump(step, seat, feet, "push")


def carry(step: ChaseStep, carried: Carried) -> None:
    seat, before = carried.seat, step.state.runners[carried.seat]
    moved = _advance(step, seat, carried.feet, "push")
    follow_route(step, seat, before)
    runner = step.state.runners[seat]
    halted = step.state.road.next_stop(runner.side, runner.feet, runner.feet, runner.met)
    step.record(Shoved(seat, carried.feet - moved if moved or halted else 0))
    meet(step, seat)


def teleport(step: ChaseStep, seat: int, feet: int) -> None:
    """C11: it skips the milestones that it passes over, and meets one that it lands on."""
    if feet:
        _jump(step, seat, feet, "teleport")
        meet(step, seat)


def _jump(step: ChaseStep, seat: int, feet: int, gait: Gait) -> None:
    runner, fork = step.state.runners[seat], step.state.road.course.fork
    to, side = runner.feet + feet, runner.side
    if side and fork:
        to = max(to, fork.leaves)
        feet = to - runner.feet
        if (beyond := to - fork.leaves - fork.length) >= 0:
            to, side = fork.rejoins + beyond, False
    place(step, Moved(seat, feet, to, side, gait))


def place(step: ChaseStep, moved: Moved) -> None:
    before = step.state.runners[moved.seat]
    step.record(moved)
    follow_route(step, moved.seat, before, jump=moved.gait != "push")
    look_about(step, moved.seat)
