"""C11: a player proposes a spell or stunt, and the GM allows it with a check, an effect, or both."""

from collections.abc import Sequence

from jaunt.core.codec import unknown
from jaunt.core.words import Refusal
from jaunt.games.chase.attacks import topple
from jaunt.games.chase.choices import Allow, Obstruct, Pace, Push, Teleport, Twist
from jaunt.games.chase.courses.course import Milestone
from jaunt.games.chase.courses.laid import Complication
from jaunt.games.chase.courses.laying import TESTS, complication
from jaunt.games.chase.events import Answered, Obstructed, Paced, SetOff, Tested, TrialSet
from jaunt.games.chase.movement import push, teleport
from jaunt.games.chase.sight import look_about
from jaunt.games.chase.state import REACH, ChaseStep, OnTrial, Plea, Proposal, running, speed

MOST_STOPS = 1000


def allow(step: ChaseStep, ruling: Allow) -> None:
    chase, trial = step.state, ruling.trial
    for twist in ruling.twists:
        running(chase, twist.seat)
        if isinstance(twist, Obstruct):
            _obstruction(step, twist)
    if trial:
        running(chase, trial.seat)
        if trial.key not in TESTS:
            raise unknown("value", trial.key, TESTS, place="trial.key")
    if chase.waits and isinstance(asked := chase.waits[0], Proposal | Plea):
        step.record(Answered(asked.seat, "allowed", ruling.cost))
        if asked.seat == chase.turn.seat and chase.turn.running and isinstance(asked, Proposal):
            # What they had in mind has changed the turn, so the rest of it is theirs to spend.
            step.record(SetOff())
    elif not trial and not ruling.twists:
        raise Refusal("chase.empty-ruling")
    if trial:
        step.record(TrialSet(trial, ruling.twists))
    else:
        _work(step, ruling.twists)


def stand_trial(step: ChaseStep, wait: OnTrial) -> None:
    trial = wait.trial
    roll = step.check(trial.seat, trial.key)
    success = roll.total >= trial.dc
    step.record(Tested(trial.seat, "stunt", trial.key, roll, success))
    if success != trial.resists:
        _work(step, wait.twists)


def _work(step: ChaseStep, twists: Sequence[Twist]) -> None:
    for twist in twists:
        if step.state.runners[twist.seat].status != "running":
            continue
        match twist:
            case Teleport(seat, feet):
                teleport(step, seat, feet)
            case Push(seat, feet):
                push(step, seat, feet)
            case Pace():
                _change_pace(step, twist)
            case Obstruct():
                _obstruct(step, twist)
            case _:
                topple(step, twist.seat)


def _change_pace(step: ChaseStep, pace: Pace) -> None:
    """On the runner's own turn, the change counts for the turn's movement and for each Dash in it."""
    turn = step.state.turn
    gain = (pace.speed - speed(step.state, step.cast, pace.seat)) * (1 + turn.dashes)
    step.record(
        Paced(pace.seat, pace.speed, pace.turns, max(gain, -turn.left) if turn.seat == pace.seat else 0)
    )


def _obstruction(step: ChaseStep, twist: Obstruct) -> Complication:
    if len(step.state.road.stops) >= MOST_STOPS:
        raise Refusal("chase.too-many-complications", most=MOST_STOPS)
    return complication(Milestone(at=0, kind=twist.kind, dc=twist.dc, name=twist.name))


def _obstruct(step: ChaseStep, twist: Obstruct) -> None:
    """It lies 5 ft behind the runner, or at the first free spot beyond that."""
    road, runner = step.state.road, step.state.runners[twist.seat]
    fork, feet, side = road.course.fork, runner.feet, runner.side
    while True:
        feet -= REACH
        side = side and fork is not None and feet > fork.leaves
        if not road.complication_at(side, feet):
            break
    step.record(Obstructed(_obstruction(step, twist), feet, side))
    for seat, other in enumerate(step.state.runners):
        if other.status == "running":
            look_about(step, seat)
