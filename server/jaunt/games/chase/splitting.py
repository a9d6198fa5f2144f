"""C15: when quarry scatter for good, some runners go on in a chase of their own, with their tallies."""

from typing import Any

from attrs import evolve

from jaunt.core.dice import write_dice
from jaunt.core.words import Refusal
from jaunt.games.chase.arrivals import check_sides
from jaunt.games.chase.choices import Split
from jaunt.games.chase.courses.course import Course, Milestone, SideRoute
from jaunt.games.chase.courses.laid import Harm
from jaunt.games.chase.events import Left, Parted
from jaunt.games.chase.road import Road, Stop
from jaunt.games.chase.state import ChaseStep, running, speed
from jaunt.games.chase.terms import ChasePlace, ChaseTerms


def split(step: ChaseStep, choice: Split) -> None:
    """Their turns go on from where this round has got to. A turn that is under way ends."""
    chase = step.state
    seats = tuple(dict.fromkeys(choice.seats))
    runners = [running(chase, seat) for seat in seats]
    places = tuple(
        ChasePlace(r.role, r.feet, r.token, r.side, r.tally, r.owed, r.pace, r.pace_turns) for r in runners
    )
    check_sides(places)
    staying = (r for seat, r in enumerate(chase.runners) if seat not in seats and r.status == "running")
    if not any(runner.role == "quarry" for runner in staying):
        raise Refusal("chase.split-all")
    turn = chase.turn
    begun = not (turn.action and turn.bonus) or turn.left != speed(chase, step.cast, turn.seat)
    now = chase.order.index(turn.seat) + begun
    order = tuple(seats.index(seat) for seat in chase.order[now:] + chase.order[:now] if seat in seats)
    terms = ChaseTerms(places, order=order, options=chase.road.options)
    if choice.course is None:
        terms = evolve(terms, inline=_as_it_stands(chase.road), route=chase.road.route)
    else:
        lead = max(runner.feet for runner in runners if runner.role == "quarry")
        afresh = (evolve(p, start=r.feet - lead, side=False) for p, r in zip(places, runners, strict=True))
        terms = evolve(terms, runners=tuple(afresh), course=choice.course)
    step.record(*(Left(seat, "parted", "split") for seat in seats), Parted(seats, terms))


def _as_it_stands(road: Road) -> Course:
    """With its barriers as worn, and with what has been tipped into it."""
    course, fork = road.course, road.course.fork
    standing = [stop for stop in road.stops if stop.complication and not stop.gone]
    side_route = None
    if fork:
        on_side = tuple(_milestone(stop, stop.feet - fork.leaves) for stop in standing if stop.side)
        side_route = SideRoute(
            name=fork.name, leaves=fork.leaves, rejoins=fork.rejoins, length=fork.length, milestones=on_side
        )
    on_course = (stop for stop in standing if not stop.side and 0 <= stop.feet <= course.finish)
    return Course(
        id="sequel",
        name=course.name,
        environment=course.environment,
        sight=course.sight,
        finish=course.finish,
        ending=course.ending,
        milestones=tuple(_milestone(stop, stop.feet) for stop in on_course),
        side_route=side_route,
    )


def _milestone(stop: Stop, at: int) -> Milestone:
    met = stop.complication
    assert met
    numbers: dict[str, Any] = {}
    if met.tests:
        numbers = {"dc": stop.dc, "success": met.success, "failure": met.failure, **_harm("damage", met.harm)}
    if barrier := met.barrier:
        numbers |= _harm("barrier_damage", barrier.harm)
        numbers |= {
            "barrier_save": barrier.save,
            "barrier_wear": barrier.wear,
            "barrier_gone_at": barrier.gone_at,
        }
    return Milestone(
        at=at,
        kind=met.kind,
        name=met.name,
        text=met.text,
        tests=met.tests,
        optional=met.optional,
        cost=met.cost,
        **numbers,
    )


def _harm(key: str, harm: Harm | None) -> dict[str, str]:
    return {key: write_dice(harm.dice), f"{key}_type": harm.damage_type} if harm else {key: "0"}
