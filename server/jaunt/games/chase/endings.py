"""How runners leave a chase, and how it ends: escape (C9), capture (C10) and the end (C12)."""

from jaunt.games.chase.events import Ended, Left, Why
from jaunt.games.chase.exhaustion import saves_due
from jaunt.games.chase.sight import in_sight
from jaunt.games.chase.state import REACH, Carried, ChaseStep, Runner, speed


def stop_runner(step: ChaseStep, seat: int, why: Why, by: int | None = None) -> None:
    """A quarry that stops is caught; a pursuer is out."""
    chase = step.state
    runner = chase.runners[seat]
    if runner.role == "pursuer":
        step.record(Left(seat, "out", why))
        return
    present = tuple(
        number
        for number, other in enumerate(chase.runners)
        if other.status in ("running", "caught") and in_sight(chase, runner, other)
    )
    step.record(Left(seat, "caught", why, by, present))


def settle(step: ChaseStep) -> None:
    """Record whoever has now escaped, been caught or dropped, and the end if it has come."""
    quarry: list[int] = []
    pursued = False
    for seat, runner in enumerate(step.state.runners):
        if runner.status != "running":
            continue
        if step.cast[seat].sheet.hp == 0:
            stop_runner(step, seat, "downed")
        elif runner.role == "pursuer":
            pursued = True
        elif not _gets_clear_or_caught(step, seat, runner):
            quarry.append(seat)
    if not quarry or not pursued:
        step.record(*(Left(seat, "escaped", "outlasted") for seat in quarry))
        step.record(Ended(saves_due(step)))


def _gets_clear_or_caught(step: ChaseStep, seat: int, runner: Runner) -> bool:
    chase = step.state
    if speed(chase, step.cast, seat) == 0:
        stop_runner(step, seat, "held")
    elif step.cast[seat].sheet.prone and (captor := _standing_over(step, runner)) is not None:
        stop_runner(step, seat, "pinned", captor)
    elif (
        runner.feet >= chase.road.course.finish
        and not runner.side
        and not runner.owed
        and all(wait.seat != seat or isinstance(wait, Carried) for wait in chase.waits)
    ):
        step.record(Left(seat, "escaped", "finish"))
    else:
        return False
    return True


def _standing_over(step: ChaseStep, quarry: Runner) -> int | None:
    for seat, runner in enumerate(step.state.runners):
        sheet = step.cast[seat].sheet
        near = runner.side == quarry.side and abs(runner.feet - quarry.feet) <= REACH
        if (
            near
            and runner.role == "pursuer"
            and runner.status == "running"
            and not sheet.prone
            and sheet.hp != 0
        ):
            return seat
    return None
