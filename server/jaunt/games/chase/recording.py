"""`apply`: each event's mark on the state."""

from collections.abc import Callable
from typing import Any, TypeVar

from attrs import evolve

from jaunt.core.game import Event
from jaunt.games.chase import events as ev
from jaunt.games.chase.road import open_road
from jaunt.games.chase.state import (
    Aiming,
    Carried,
    Chase,
    Facing,
    Grabbed,
    OnTrial,
    Plea,
    Proposal,
    Reeling,
    Runner,
    Splinters,
    Turn,
    Wait,
    Winded,
)

E = TypeVar("E", bound=Event)
_MARKS: dict[type[Event], Callable[[Chase, Any], Chase]] = {}


def apply(chase: Chase, event: Event) -> Chase:
    return _MARKS[type(event)](chase, event)


def _marks(kind: type[E]) -> Callable[[Callable[[Chase, E], Chase]], None]:
    return lambda mark: _MARKS.update({kind: mark})


def _with(chase: Chase, seat: int, **changes: Any) -> Chase:
    runners = chase.runners
    return chase._replace(runners=(*runners[:seat], runners[seat]._replace(**changes), *runners[seat + 1 :]))


def _turn(chase: Chase, **changes: Any) -> Chase:
    return chase._replace(turn=chase.turn._replace(**changes))


def _awaiting(chase: Chase, wait: Wait) -> Chase:
    return chase._replace(waits=(wait, *chase.waits))


def _without(chase: Chase, seat: int, *kinds: type[Wait]) -> Chase:
    if not chase.waits:
        return chase
    return chase._replace(waits=tuple(w for w in chase.waits if w.seat != seat or type(w) not in kinds))


def _gain(chase: Chase, seat: int, feet: int) -> Chase:
    """C7: feet gained first pay what is owed; what the turn's movement cannot cover is owed."""
    own_turn, owed = chase.turn.seat == seat, chase.runners[seat].owed
    balance = feet - owed + (chase.turn.left if own_turn else 0)
    if owed or balance < 0:
        chase = _with(chase, seat, owed=max(0, -balance))
    return _turn(chase, left=max(0, balance)) if own_turn else chase


def _spend_action(chase: Chase, seat: int | None) -> Chase:
    return _turn(chase, action=False) if seat == chase.turn.seat else chase


@_marks(ev.Began)
def _began(chase: Chase, began: ev.Began) -> Chase:
    return Chase(open_road(began.course, began.route, began.options))


@_marks(ev.Entered)
def _entered(chase: Chase, e: ev.Entered) -> Chase:
    met, initiative = chase.road.behind(e.side, e.feet), e.initiative.total if e.initiative else None
    runner = Runner(e.name, e.npc, e.role, e.feet, e.side, met, initiative, e.token, e.tally, e.owed)
    if e.seat < len(chase.runners):
        before = chase.runners[e.seat]
        runner = runner._replace(met=met | before.met, initiative=before.initiative, damage=before.damage)
    return chase._replace(runners=(*chase.runners[: e.seat], runner, *chase.runners[e.seat + 1 :]))


@_marks(ev.ChangedHands)
def _changed_hands(chase: Chase, changed: ev.ChangedHands) -> Chase:
    return _with(chase, changed.seat, npc=changed.npc)


@_marks(ev.Ordered)
def _ordered(chase: Chase, ordered: ev.Ordered) -> Chase:
    return chase._replace(order=ordered.order)


@_marks(ev.TurnBegan)
def _turn_began(chase: Chase, began: ev.TurnBegan) -> Chase:
    seat = chase.turn.seat
    last = chase.runners[seat]
    if began.rested and last.tally:
        chase = _with(chase, seat, tally=last.tally - 1)
    if last.pace_turns:
        turns = last.pace_turns - 1
        chase = _with(chase, seat, pace_turns=turns, pace=last.pace if turns else None)
    chase = chase._replace(turn=Turn(began.seat, began.round, began.speed))
    return _gain(chase, began.seat, 0) if chase.runners[began.seat].owed else chase


@_marks(ev.Dashed)
def _dashed(chase: Chase, dashed: ev.Dashed) -> Chase:
    turn, runner = chase.turn, chase.runners[dashed.seat]
    paid = min(runner.owed, dashed.feet)
    return _turn(
        _with(chase, dashed.seat, tally=runner.tally + 1, owed=runner.owed - paid),
        left=turn.left + dashed.feet - paid,
        action=turn.action and dashed.bonus,
        bonus=turn.bonus and not dashed.bonus,
        dashes=turn.dashes + 1,
    )


@_marks(ev.SetOff)
def _set_off(chase: Chase, aim: ev.SetOff) -> Chase:
    return _turn(chase, running=aim.running, closing_on=aim.closing_on, lead=aim.lead)


@_marks(ev.Stood)
def _stood(chase: Chase, stood: ev.Stood) -> Chase:
    return _turn(chase, left=chase.turn.left - stood.cost)


@_marks(ev.Moved)
def _moved(chase: Chase, moved: ev.Moved) -> Chase:
    seat, fork = moved.seat, chase.road.course.fork
    runner = chase.runners[seat]
    chase = _with(chase, seat, feet=moved.to, side=moved.side)
    if runner.slipped and fork and not moved.side and moved.to >= fork.rejoins:
        chase = _with(chase, seat, slipped=False)
    if moved.gait == "run":
        return _turn(chase, left=chase.turn.left - moved.by)
    if moved.gait == "put":
        spot = chase.road.complication_at(moved.side, moved.to)
        chase = _with(chase, seat, met=runner.met | (1 << spot.number if spot else 0))
    return _without(chase, seat, Facing, Carried)


@_marks(ev.TokenFollowed)
def _token_followed(chase: Chase, followed: ev.TokenFollowed) -> Chase:
    return _with(chase, followed.seat, token=followed.path[-1])


@_marks(ev.Sighted)
def _sighted(chase: Chase, sighted: ev.Sighted) -> Chase:
    return chase._replace(road=evolve(chase.road, seen=chase.road.seen | 1 << sighted.stop))


@_marks(ev.Reached)
def _reached(chase: Chase, reached: ev.Reached) -> Chase:
    return _awaiting(chase, Facing(reached.seat, reached.stop))


@_marks(ev.Cleared)
def _cleared(chase: Chase, cleared: ev.Cleared) -> Chase:
    seat = cleared.seat
    chase = _with(_without(chase, seat, Facing), seat, met=chase.runners[seat].met | 1 << cleared.stop)
    return _gain(chase, seat, cleared.gain)


@_marks(ev.BrokeThrough)
def _broke_through(chase: Chase, broke: ev.BrokeThrough) -> Chase:
    chase = chase._replace(road=chase.road.with_dc(broke.stop, broke.worn_to))
    return _awaiting(chase, Splinters(broke.seat, broke.stop, broke.dc))


@_marks(ev.Forked)
def _forked(chase: Chase, forked: ev.Forked) -> Chase:
    seat, facing = forked.seat, chase.waits[0]
    assert isinstance(facing, Facing)
    met = chase.runners[seat].met | 1 << facing.stop
    chase = _with(_without(chase, seat, Facing), seat, side=forked.side, slipped=forked.slipped, met=met)
    for witness in forked.witnesses:
        chase = _with(chase, witness, trail=forked.side)
    return chase


@_marks(ev.Tested)
def _tested(chase: Chase, tested: ev.Tested) -> Chase:
    if tested.against != "exhaustion":
        return chase._replace(waits=chase.waits[1:])
    return _with(_without(chase, tested.seat, Winded), tested.seat, exhausted=not tested.success)


@_marks(ev.Wounded)
def _wounded(chase: Chase, wounded: ev.Wounded) -> Chase:
    return _with(chase, wounded.seat, damage=chase.runners[wounded.seat].damage + wounded.amount)


@_marks(ev.Struck)
def _struck(chase: Chase, struck: ev.Struck) -> Chase:
    return _spend_action(_without(chase, struck.seat, Aiming), struck.seat)


@_marks(ev.HitConfirmed)
def _hit_confirmed(chase: Chase, hit: ev.HitConfirmed) -> Chase:
    return _spend_action(chase, hit.by)


@_marks(ev.Staggered)
def _staggered(chase: Chase, staggered: ev.Staggered) -> Chase:
    return _awaiting(chase, Reeling(staggered.seat, staggered.dc))


@_marks(ev.Lunged)
def _lunged(chase: Chase, e: ev.Lunged) -> Chase:
    return _awaiting(_spend_action(chase, e.seat), Grabbed(e.target, e.seat, e.how, e.key, e.dc))


@_marks(ev.Shoved)
def _shoved(chase: Chase, shoved: ev.Shoved) -> Chase:
    chase = _without(chase, shoved.seat, Facing, Carried)
    return _awaiting(chase, Carried(shoved.seat, shoved.feet)) if shoved.feet else chase


@_marks(ev.Proposed)
def _proposed(chase: Chase, proposed: ev.Proposed) -> Chase:
    return _awaiting(chase, Proposal(proposed.seat, proposed.text))


@_marks(ev.Pleaded)
def _pleaded(chase: Chase, e: ev.Pleaded) -> Chase:
    return _awaiting(chase, Plea(e.seat, e.target, e.attack, e.objection))


@_marks(ev.Answered)
def _answered(chase: Chase, answered: ev.Answered) -> Chase:
    asked, chase = chase.waits[0], chase._replace(waits=chase.waits[1:])
    if isinstance(asked, Plea) and answered.verdict == "allowed":
        return _awaiting(chase, Aiming(asked.seat, asked.target, asked.attack))
    if answered.cost != "free" and answered.seat == chase.turn.seat:
        return _turn(chase, **{answered.cost: False})
    return chase


@_marks(ev.TrialSet)
def _trial_set(chase: Chase, e: ev.TrialSet) -> Chase:
    return _awaiting(chase, OnTrial(e.trial.seat, e.trial, e.twists))


@_marks(ev.Paced)
def _paced(chase: Chase, paced: ev.Paced) -> Chase:
    chase = _with(chase, paced.seat, pace=paced.speed, pace_turns=paced.turns)
    return _gain(chase, paced.seat, paced.gain)


@_marks(ev.Obstructed)
def _obstructed(chase: Chase, e: ev.Obstructed) -> Chase:
    road = chase.road.with_complication(e.complication, e.side, e.feet)
    new = 1 << len(chase.road.stops)
    past = (
        r._replace(met=r.met | new) if r.side == e.side and r.feet >= e.feet else r for r in chase.runners
    )
    return chase._replace(road=road, runners=tuple(past))


@_marks(ev.DcSet)
def _dc_set(chase: Chase, ruling: ev.DcSet) -> Chase:
    return chase._replace(road=chase.road.with_dc(ruling.stop, ruling.dc))


@_marks(ev.OptionsSet)
def _options_set(chase: Chase, ruling: ev.OptionsSet) -> Chase:
    return chase._replace(road=evolve(chase.road, options=ruling.options))


@_marks(ev.RouteSet)
def _route_set(chase: Chase, ruling: ev.RouteSet) -> Chase:
    return chase._replace(road=evolve(chase.road, route=ruling.route))


@_marks(ev.Left)
def _left(chase: Chase, left: ev.Left) -> Chase:
    """Whatever waited on the runner, or was aimed at them, lapses."""
    waits = (w for w in chase.waits if left.seat not in _concerned(w))
    chase = chase._replace(waits=tuple(waits), scuffle=left.present or chase.scuffle)
    if left.by == chase.turn.seat:
        chase = _turn(chase, left=0)
    return _with(chase, left.seat, status=left.status)


def _concerned(wait: Wait) -> tuple[int, ...]:
    if isinstance(wait, Plea | Aiming):
        return wait.seat, wait.target
    return (wait.seat, wait.by) if isinstance(wait, Grabbed) else (wait.seat,)


@_marks(ev.Ended)
def _ended(chase: Chase, ended: ev.Ended) -> Chase:
    return chase._replace(phase="ended", waits=tuple(Winded(save.seat, save.dc) for save in ended.saves))


@_marks(ev.Voided)
def _voided(chase: Chase, _: ev.Voided) -> Chase:
    return chase._replace(phase="void", waits=())


# The sheet is the truth for lying prone, and those who part are each recorded as leaving.
_MARKS[ev.Fell] = _MARKS[ev.Parted] = lambda chase, _: chase
