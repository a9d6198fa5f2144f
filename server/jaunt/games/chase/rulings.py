"""The GM's hand. Every ruling is narrated, so it is on the record."""

from jaunt.core.prompts import Choice
from jaunt.core.words import Refusal
from jaunt.games.chase.arrivals import check_spot
from jaunt.games.chase.attacks import confirm_hit
from jaunt.games.chase.choices import (
    Allow,
    ConfirmHit,
    Declare,
    Deny,
    Put,
    SetDc,
    SetOptions,
    SetRoute,
    Split,
)
from jaunt.games.chase.courses.route import check_route
from jaunt.games.chase.endings import stop_runner
from jaunt.games.chase.events import Answered, DcSet, Left, Moved, OptionsSet, RouteSet
from jaunt.games.chase.movement import place
from jaunt.games.chase.splitting import split
from jaunt.games.chase.state import ChaseStep, running
from jaunt.games.chase.stunts import allow
from jaunt.games.chase.tokens import line_up


def rule(step: ChaseStep, choice: Choice) -> None:
    chase = step.state
    match choice:
        case Allow():
            allow(step, choice)
        case Deny():
            step.record(Answered(chase.waits[0].seat, "denied"))
        case ConfirmHit():
            confirm_hit(step, choice)
        case Put(seat, feet, side):
            check_spot(chase.road, side, feet)
            runner = running(chase, seat)
            if (feet, side) != (runner.feet, runner.side):
                place(step, Moved(seat, feet - runner.feet, feet, side, "put"))
        case SetDc(feet, dc, side):
            stop = chase.road.complication_at(side, feet)
            if not (stop and stop.complication and stop.complication.tests):
                raise Refusal("chase.no-dc-there", feet=feet)
            step.record(DcSet(stop.number, dc))
        case Declare(seat, escapes):
            if running(chase, seat).role == "quarry" and escapes:
                step.record(Left(seat, "escaped", "ruled"))
            else:
                stop_runner(step, seat, "ruled")
        case Split():
            split(step, choice)
        case SetOptions(options):
            step.record(OptionsSet(options))
        case SetRoute(route, tokens):
            if route:
                check_route(route)
            step.record(RouteSet(route))
            line_up(step, tokens)
