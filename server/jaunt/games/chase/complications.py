"""What a runner meets on the way: complications (C7), barriers (C8) and the fork (C15)."""

from jaunt.core.dice import roll_bonus
from jaunt.games.chase.courses.laid import Harm
from jaunt.games.chase.events import BrokeThrough, Cleared, Forked, Reached, Tested, Wounded
from jaunt.games.chase.road import Stop
from jaunt.games.chase.sight import in_sight, look_about, players
from jaunt.games.chase.state import ChaseStep, Facing, Splinters


def meet(step: ChaseStep, seat: int) -> None:
    """Resolve what lies at the runner's feet, as far as that takes no roll or decision."""
    while True:
        runner = step.state.runners[seat]
        stop = step.state.road.next_stop(runner.side, runner.feet, runner.feet, runner.met)
        if stop is None:
            return
        if stop.complication is None or stop.complication.tests:
            step.record(Reached(seat, stop.number))
            return
        step.record(Cleared(seat, stop.number, 0 if stop.complication.optional else -_cost(step, seat, stop)))


def _cost(step: ChaseStep, seat: int, stop: Stop) -> int:
    assert stop.complication
    unhindered = stop.complication.kind == "difficult-terrain" and step.cast[seat].sheet.sure_footed
    return 0 if unhindered else stop.complication.cost


def attempt(step: ChaseStep, facing: Facing, key: str) -> None:
    """C7: everyone gets past, whatever they roll."""
    seat, stop = facing.seat, step.state.road.stops[facing.stop]
    met = stop.complication
    assert met
    roll = step.check(seat, key)
    success = roll.total >= stop.dc
    gain = (met.success if success else met.failure) - _cost(step, seat, stop)
    step.record(Cleared(seat, stop.number, gain, key, roll, success))
    if not success:
        _suffer(step, seat, met.harm, stop.number)
    meet(step, seat)
    if met.barrier:
        step.record(BrokeThrough(seat, stop.number, stop.dc, stop.dc - met.barrier.wear))


def pass_by(step: ChaseStep, facing: Facing) -> None:
    step.record(Cleared(facing.seat, facing.stop))
    meet(step, facing.seat)


def dodge_splinters(step: ChaseStep, splinters: Splinters, key: str) -> None:
    """C8: the save is at the DC that the barrier had when the runner went through."""
    seat, met = splinters.seat, step.state.road.stops[splinters.stop].complication
    assert met and met.barrier
    roll = step.check(seat, key)
    step.record(Tested(seat, "splinters", key, roll, roll.total >= splinters.dc, splinters.stop))
    if roll.total < splinters.dc:
        _suffer(step, seat, met.barrier.harm, splinters.stop)


def _suffer(step: ChaseStep, seat: int, harm: Harm | None, stop: int) -> None:
    if harm:
        step.record(Wounded(seat, max(0, roll_bonus(harm.dice, step.dice).value), harm.damage_type, stop))


def take_way(step: ChaseStep, seat: int, side: bool) -> None:
    """C15: pursuers see which way a quarry in sight went."""
    chase = step.state
    runner = chase.runners[seat]
    witnesses = tuple(
        number
        for number, other in enumerate(chase.runners)
        if runner.role == "quarry" and other.role == "pursuer" and in_sight(chase, other, runner)
    )
    slipped = runner.npc and not any(in_sight(chase, player, runner) for player in players(chase))
    step.record(Forked(seat, side, witnesses, slipped))
    look_about(step, seat)
