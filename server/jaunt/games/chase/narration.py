"""A chase in words, and who hears them (C13).

An NPC's rolls would give away its modifiers, so players hear only how they turned out. Of what an NPC meets
at a complication that they haven't seen, or does while its place is hidden, they hear nothing.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

from jaunt.core.dice import Roll
from jaunt.core.game import Event
from jaunt.core.words import Line, Told, say
from jaunt.games.chase import events as ev
from jaunt.games.chase.sight import hidden
from jaunt.games.chase.state import Chase

E = TypeVar("E", bound=Event)
_TELLERS: dict[type[Event], Callable[[Chase, Any], Iterable[Told]]] = {}


def narrate(chase: Chase, event: Event, names: Sequence[str]) -> Iterable[Told]:
    teller = _TELLERS.get(type(event))
    return teller(chase, event) if teller else ()


def _tells(kind: type[E]) -> Callable[[Callable[[Chase, E], Iterable[Told]]], None]:
    return lambda teller: _TELLERS.update({kind: teller})


def outcome(chase: Chase) -> tuple[Line, ...]:
    quarry = (runner for runner in chase.runners if runner.role == "quarry")
    return tuple(say(f"chase.outcome-{r.status}", name=r.name) for r in quarry)


def _of(
    chase: Chase, seat: int, key: str, /, roll: Roll | None = None, stop: int | None = None, **args: str | int
) -> Told:
    """A line about one runner, for whoever may hear it."""
    runner = chase.runners[seat]
    line = Line(f"chase.{key}", {"name": runner.name, **args}, roll)
    if not runner.npc:
        return Told(line)
    if seat in hidden(chase) or (stop is not None and not chase.road.has_seen(stop)):
        return Told(line, (seat,))
    return Told(line, (seat,), Line(line.key, line.args)) if roll else Told(line)


def _plainly(key: str, /, **args: str | int) -> tuple[Told]:
    return (Told(Line(f"chase.{key}", args)),)


@_tells(ev.Entered)
def _entered(chase: Chase, e: ev.Entered) -> Iterable[Told]:
    yield _of(chase, e.seat, f"{'joins' if chase.order else 'starts'}-{e.role}", e.initiative)


@_tells(ev.TurnBegan)
def _turn_began(chase: Chase, began: ev.TurnBegan) -> Iterable[Told]:
    first = next(seat for seat in chase.order if chase.runners[seat].status == "running")
    return _plainly("round", round=began.round) if began.seat == first else ()


@_tells(ev.Dashed)
def _dashed(chase: Chase, dashed: ev.Dashed) -> Iterable[Told]:
    return (_of(chase, dashed.seat, "bonus-dashes" if dashed.bonus else "dashes"),)


@_tells(ev.Stood)
def _stood(chase: Chase, stood: ev.Stood) -> Iterable[Told]:
    return (_of(chase, stood.seat, "stands"),)


@_tells(ev.Moved)
def _moved(chase: Chase, moved: ev.Moved) -> Iterable[Told]:
    if not moved.by and moved.gait == "put":
        return (_of(chase, moved.seat, "moves-put-across"),)
    key = f"moves-{moved.gait}" if moved.by >= 0 else f"moves-{moved.gait}-back"
    return (_of(chase, moved.seat, key, feet=abs(moved.by)),)


@_tells(ev.Sighted)
def _sighted(chase: Chase, sighted: ev.Sighted) -> Iterable[Told]:
    met, what = chase.road.stops[sighted.stop].complication, chase.road.name(sighted.stop)
    if met and met.text:
        return (Told(say("chase.sighted-text", what=what, text=met.text), reveals=True),)
    return (Told(say("chase.sighted" if met else "chase.sighted-fork", what=what), reveals=True),)


@_tells(ev.Cleared)
def _cleared(chase: Chase, e: ev.Cleared) -> Iterable[Told]:
    verdict = ("passes" if e.success else "fails") if e.roll else "crosses"
    feet = "loses" if e.gain < 0 else "gains" if e.gain else "even"
    what, test = chase.road.name(e.stop), {"test": e.key} if e.key else {}
    return (_of(chase, e.seat, f"{verdict}-{feet}", e.roll, e.stop, what=what, feet=abs(e.gain), **test),)


@_tells(ev.BrokeThrough)
def _broke_through(chase: Chase, e: ev.BrokeThrough) -> Iterable[Told]:
    if chase.road.stops[e.stop].gone:
        yield _of(chase, e.seat, "barrier-gone", None, e.stop, what=chase.road.name(e.stop))


@_tells(ev.Forked)
def _forked(chase: Chase, forked: ev.Forked) -> Iterable[Told]:
    fork = chase.road.course.fork
    assert fork
    told = _of(chase, forked.seat, "takes-side" if forked.side else "takes-main", what=fork.name)
    if chase.runners[forked.seat].npc and not forked.slipped:
        # Players saw it choose, though it may now be out of their sight.
        told = Told(told.line)
    yield told


@_tells(ev.Tested)
def _tested(chase: Chase, e: ev.Tested) -> Iterable[Told]:
    yield _of(chase, e.seat, f"{e.against}-{'passed' if e.success else 'failed'}", e.roll, e.stop, test=e.key)


@_tells(ev.Wounded)
def _wounded(chase: Chase, e: ev.Wounded) -> Iterable[Told]:
    yield _of(chase, e.seat, "wounded", None, e.stop, amount=e.amount, type=e.damage_type)


@_tells(ev.Struck)
def _struck(chase: Chase, e: ev.Struck) -> Iterable[Told]:
    key = "misses" if not e.hit else "crits" if e.roll.face == 20 else "hits"
    yield _of(chase, e.seat, key, e.roll, target=chase.runners[e.target].name, weapon=e.weapon)


@_tells(ev.HitConfirmed)
def _hit_confirmed(chase: Chase, hit: ev.HitConfirmed) -> Iterable[Told]:
    return _plainly("hit-confirmed", name=chase.runners[hit.target].name)


@_tells(ev.Fell)
def _fell(chase: Chase, fell: ev.Fell) -> Iterable[Told]:
    yield _of(chase, fell.seat, "falls")


@_tells(ev.Lunged)
def _lunged(chase: Chase, e: ev.Lunged) -> Iterable[Told]:
    yield _of(chase, e.seat, f"tries-{e.how}", e.roll, target=chase.runners[e.target].name)


@_tells(ev.Proposed)
def _proposed(chase: Chase, proposed: ev.Proposed) -> Iterable[Told]:
    yield _of(chase, proposed.seat, "proposes", text=proposed.text)


@_tells(ev.Pleaded)
def _pleaded(chase: Chase, pleaded: ev.Pleaded) -> Iterable[Told]:
    yield _of(chase, pleaded.seat, "pleads", target=chase.runners[pleaded.target].name)


@_tells(ev.Answered)
def _answered(chase: Chase, answered: ev.Answered) -> Iterable[Told]:
    yield _of(chase, answered.seat, answered.verdict)


@_tells(ev.TrialSet)
def _trial_set(chase: Chase, e: ev.TrialSet) -> Iterable[Told]:
    yield _of(chase, e.trial.seat, "trial-set", test=e.trial.key)


@_tells(ev.Paced)
def _paced(chase: Chase, paced: ev.Paced) -> Iterable[Told]:
    yield _of(chase, paced.seat, "paced" if paced.speed else "held", feet=paced.speed)


@_tells(ev.Obstructed)
def _obstructed(chase: Chase, e: ev.Obstructed) -> Iterable[Told]:
    yield Told(say("chase.obstructed", what=e.complication.name, feet=e.feet), ())


@_tells(ev.DcSet)
def _dc_set(chase: Chase, ruling: ev.DcSet) -> Iterable[Told]:
    road, what = chase.road, chase.road.name(ruling.stop)
    line = say("chase.dc-set", what=what, dc=ruling.dc)
    if not road.has_seen(ruling.stop):
        return (Told(line, ()),)
    return (Told(line) if road.options.show_dcs else Told(line, (), say("chase.dc-changed", what=what)),)


@_tells(ev.OptionsSet)
def _options_set(chase: Chase, _: ev.OptionsSet) -> Iterable[Told]:
    return _plainly("options-set")


@_tells(ev.RouteSet)
def _route_set(chase: Chase, ruling: ev.RouteSet) -> Iterable[Told]:
    return _plainly("route-set" if ruling.route else "route-cleared")


@_tells(ev.Left)
def _left(chase: Chase, left: ev.Left) -> Iterable[Told]:
    by = {} if left.by is None else {"by": chase.runners[left.by].name}
    line = Line(f"chase.{left.status}-{left.why}", {"name": chase.runners[left.seat].name, **by})
    yield Told(line, reveals=left.why == "finish")
    if left.why == "finish" and chase.road.course.ending:
        yield from _plainly("ending", text=chase.road.course.ending)


@_tells(ev.Ended)
def _ended(chase: Chase, _: ev.Ended) -> Iterable[Told]:
    return _plainly("ended", rounds=chase.turn.round)


@_tells(ev.Voided)
def _voided(chase: Chase, _: ev.Voided) -> Iterable[Told]:
    return _plainly("voided")
