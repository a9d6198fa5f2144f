"""Building each viewer's picture of a chase, field by field (C13)."""

from bisect import bisect_left
from functools import lru_cache

from attrs import evolve

from jaunt.core.effects import Point
from jaunt.core.game import SeatView
from jaunt.core.seats import GM, Cast
from jaunt.core.words import Line, say
from jaunt.games.chase.courses.route import Route, covers, path
from jaunt.games.chase.exhaustion import save_dc, threshold
from jaunt.games.chase.movement import dashes_left, reach
from jaunt.games.chase.sight import Lookouts, foes_in_view, hidden, in_sight, players
from jaunt.games.chase.state import Chase, Facing, Runner, speed
from jaunt.games.chase.views import ChaseBoard, Hazard, Other, RunnerCard, RunnerView, TurnView

FEET_SHOWN_BEHIND = 15
_OFF_THE_TRACK = ("escaped", "parted")

_card = lru_cache(maxsize=4096)(RunnerCard)


def title(chase: Chase) -> Line:
    """Never the course's name, by which its finish could be looked up."""
    quarry = [runner.name for runner in chase.runners if runner.role == "quarry"]
    if len(quarry) == 1:
        return say("chase.title", name=quarry[0])
    return say("chase.title-several", name=quarry[0], more=len(quarry) - 1)


def board(chase: Chase, cast: Cast, gm: bool) -> ChaseBoard:
    road, cards = chase.road, _cards(chase, cast, gm)
    hindmost = min([c.feet for c in cards if c.status == "running" and c.feet is not None], default=None)
    landmarks, feet_of = road.known
    if hindmost is not None:
        landmarks = landmarks[bisect_left(feet_of, hindmost - FEET_SHOWN_BEHIND) :]
    turn = chase.turn.seat if chase.phase == "running" else None
    shown = (chase.turn.round, turn, chase.order, cards, landmarks, road.course.sight)
    if road.route is None:
        return ChaseBoard(*shown, None)
    return ChaseBoard(*shown, road.route.scene, *_ways(chase, road.route, hindmost))


def board_hides(chase: Chase) -> bool:
    return bool(hidden(chase)) or any(runner.status in _OFF_THE_TRACK for runner in chase.runners)


def _cards(chase: Chase, cast: Cast, gm: bool) -> tuple[RunnerCard, ...]:
    """Where an escaped quarry stands would mark the finish."""
    running = [runner for runner in chase.runners if runner.status == "running"]
    foes = {
        "quarry": Lookouts(chase, [runner for runner in running if runner.role == "pursuer"]),
        "pursuer": Lookouts(chase, [runner for runner in running if runner.role == "quarry"]),
    }
    unknown = () if gm else hidden(chase)
    foremost = max(runner.feet for runner in chase.runners if not runner.npc) if unknown else 0
    cards = []
    for seat, runner in enumerate(chase.runners):
        role, status, feet = runner.role, runner.status, runner.feet
        if not gm and status in _OFF_THE_TRACK:
            cards.append(_card(role, status, None))
        elif seat in unknown:
            cards.append(_card(role, status, None, bearing="ahead" if feet >= foremost else "behind"))
        else:
            seen = status == "running" and foes[role].see(runner)
            cards.append(_card(role, status, feet, runner.side, cast[seat].sheet.prone, seen))
    return tuple(cards)


def _ways(chase: Chase, route: Route, hindmost: int | None) -> tuple[tuple[Point, ...], tuple[Point, ...]]:
    """As much of the route as players can see, wherever the finish may be."""
    course, party = chase.road.course, players(chase)
    fork = course.fork
    if hindmost is None or not party:
        return (), ()
    furthest = max(fork.leaves if fork and each.side else each.feet for each in party)
    way = path(route, min(hindmost, furthest), furthest + course.notice)
    if not fork or not chase.road.fork_seen or not covers(route, fork.leaves):
        return way, ()
    along = max(each.feet - fork.leaves if each.side else 0 for each in party)
    return way, path(route, 0, along + course.notice, fork)


def seat_view(chase: Chase, cast: Cast, seat: int) -> SeatView:
    if seat == GM:
        return evolve(chase.road.for_gm, scuffle=chase.scuffle) if chase.scuffle else chase.road.for_gm
    runner, sheet = chase.runners[seat], cast[seat].sheet
    numbers = (speed(chase, cast, seat), sheet.hp, runner.owed, runner.tally, threshold(sheet))
    turn = _turn_view(chase, cast, runner) if seat == chase.turn.seat and chase.phase == "running" else None
    wait = chase.waits[0] if chase.waits else None
    if isinstance(wait, Facing) and wait.seat == seat:
        return _view(*numbers, turn, _hazard(chase, cast[seat].npc, wait), runner.trail)
    return _view(*numbers, turn) if turn else _resting_view(*numbers)


def _view(
    speed: int,
    hp: int | None,
    owed: int,
    tally: int,
    limit: int,
    turn: TurnView | None = None,
    hazard: Hazard | None = None,
    trail: bool | None = None,
) -> RunnerView:
    saves = save_dc(tally, limit), save_dc(tally + 1, limit)
    return RunnerView(speed, hp, owed, tally, limit, *saves, turn, hazard, trail)


_resting_view = lru_cache(maxsize=4096)(_view)


def _turn_view(chase: Chase, cast: Cast, runner: Runner) -> TurnView:
    """Its own side is on the board, and would only make this longer."""
    turn = chase.turn
    foes = tuple(
        Other(
            seat,
            feet,
            in_sight(chase, runner, chase.runners[seat]),
            cast[seat].sheet.prone,
            speed(chase, cast, seat),
        )
        for feet, seat in foes_in_view(chase, cast)
    )
    furthest = reach(chase, cast, dashes_left(chase, cast))
    return TurnView(
        runner.role, turn.left, furthest, turn.action, turn.bonus, foes, cast[turn.seat].sheet.attacks
    )


def _hazard(chase: Chase, npc: bool, facing: Facing) -> Hazard | None:
    """An NPC can size up what is in front of it; a player learns the DC only if the GM shows DCs."""
    stop = chase.road.stops[facing.stop]
    if (met := stop.complication) is None:
        return None
    dc = stop.dc if npc or chase.road.options.show_dcs else None
    return Hazard(dc, met.success - met.cost, met.failure - met.cost, met.harm.dice.mean if met.harm else 0.0)
