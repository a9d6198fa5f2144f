"""Opening a chase, and joining one late (C1, C2)."""

from attrs import evolve

from jaunt.core.game import Place, Shelf
from jaunt.core.words import Refusal
from jaunt.games.chase.courses.laying import find, lay
from jaunt.games.chase.courses.route import check_route
from jaunt.games.chase.endings import settle
from jaunt.games.chase.events import Began, Entered, Ordered, Paced, TurnBegan
from jaunt.games.chase.road import Road
from jaunt.games.chase.sight import look_about
from jaunt.games.chase.state import Chase, ChaseStep, speed
from jaunt.games.chase.terms import ChaseOptions, ChasePlace, ChaseTerms
from jaunt.games.chase.turns import carry_on

STARTS = {"quarry": 0, "pursuer": -30}


def start_of(place: ChasePlace) -> int:
    return STARTS[place.role] if place.start is None else place.start


def begin(step: ChaseStep, terms: ChaseTerms, shelf: Shelf) -> None:
    seats = range(len(step.cast))
    check_lineup(terms, len(seats))
    if terms.route:
        check_route(terms.route)
    shelved = next((item for item in shelf if isinstance(item, ChaseOptions)), ChaseOptions())
    step.record(Began(lay(terms.inline or find(terms.course, shelf)), terms.route, terms.options or shelved))
    for seat, place in enumerate(terms.runners):
        _enter(step, seat, place, rolls=seat not in terms.order)
    rolled = sorted(set(seats) - set(terms.order), key=lambda seat: _rank(step.state, seat))
    order = (*terms.order, *rolled)
    step.record(Ordered(order), TurnBegan(order[0], 1, speed(step.state, step.cast, order[0])))
    carry_on(step)


def check_lineup(terms: ChaseTerms, seats: int) -> None:
    if len(terms.runners) != seats:
        raise Refusal("chase.roles", runners=len(terms.runners), seats=seats)
    check_sides(terms.runners)
    if len(set(terms.order)) != len(terms.order) or any(seat >= seats for seat in terms.order):
        raise Refusal("chase.bad-order")


def check_sides(places: tuple[ChasePlace, ...]) -> None:
    for role in STARTS:
        if not any(place.role == role for place in places):
            raise Refusal(f"chase.no-{role}")


def check_spot(road: Road, side: bool, feet: int) -> None:
    fork = road.course.fork
    if side and not (fork and fork.leaves <= feet < fork.leaves + fork.length):
        raise Refusal("chase.off-side-route", feet=feet)


def _enter(step: ChaseStep, seat: int, place: ChasePlace, rolls: bool) -> None:
    who, feet, road = step.cast[seat], start_of(place), step.state.road
    check_spot(road, place.side, feet)
    if place.role == "quarry" and not place.side and not place.owed and feet >= road.course.finish:
        raise Refusal("chase.past-finish", name=who.name, feet=feet, finish=road.course.finish)
    roll = step.check(seat, "initiative", helped=False) if rolls else None
    step.record(
        Entered(
            seat, who.name, who.npc, place.role, feet, place.side, place.token, place.tally, place.owed, roll
        )
    )
    if place.pace is not None:
        step.record(Paced(seat, place.pace, place.pace_turns, 0))
    look_about(step, seat)


def _rank(chase: Chase, seat: int) -> tuple[bool, int, bool, int]:
    """By initiative, ties to the quarry and then by seat. Those whose order was given come first."""
    runner = chase.runners[seat]
    return runner.initiative is not None, -(runner.initiative or 0), runner.role != "quarry", seat


def join(step: ChaseStep, seat: int, place: Place | None, by_gm: bool) -> None:
    """A newcomer rolls initiative. One who comes back keeps their turn and their tally."""
    chase = step.state
    if not by_gm:
        raise Refusal("chase.gm-seats")
    if chase.phase != "running":
        raise Refusal("chase.over")
    before = chase.runners[seat] if seat < len(chase.runners) else None
    place = place or ChasePlace(before.role if before else "pursuer")
    if not isinstance(place, ChasePlace):
        raise Refusal("chase.not-a-place")
    if before and before.status == "running":
        raise Refusal("chase.already-running", name=before.name)
    if place.start is None:
        fellows = (r for r in chase.runners if r.role == place.role and r.status == "running")
        last = min(fellows, key=lambda runner: runner.feet)
        place = evolve(place, start=last.feet, side=last.side)
    _enter(step, seat, evolve(place, tally=before.tally) if before else place, rolls=not before)
    if not before:
        rank = _rank(step.state, seat)
        at = next((n for n, other in enumerate(chase.order) if _rank(chase, other) > rank), len(chase.order))
        step.record(Ordered((*chase.order[:at], seat, *chase.order[at:])))
    settle(step)
