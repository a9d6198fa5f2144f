"""What each seat may do now. No offer depends on the finish or on an unseen milestone (C13)."""

from collections.abc import Iterator
from functools import lru_cache

from jaunt.core.dice import Check
from jaunt.core.prompts import Choice, Offer, OfferedRoll, Prompt
from jaunt.core.seats import Cast
from jaunt.core.words import Line, say
from jaunt.games.chase import choices as c
from jaunt.games.chase.attacks import ATTACK, KNOCK_DOWN_SAVE, aim, grab_dc, grab_reach
from jaunt.games.chase.exhaustion import SAVE
from jaunt.games.chase.gm_prompt import gm_prompt
from jaunt.games.chase.movement import can_bonus_dash, can_stand, reach
from jaunt.games.chase.sight import lost_to
from jaunt.games.chase.state import (
    REACH,
    Aiming,
    Chase,
    Facing,
    Grabbed,
    OnTrial,
    Plea,
    Proposal,
    Reeling,
    Runner,
    Splinters,
    Wait,
    Winded,
)

MOST_GRAB_TARGETS = 3


def _offer(choice: Choice, label: str, rare: bool = False, form: bool = False) -> Offer:
    return Offer(choice, say(f"chase.{label}"), rare=rare, form=form)


_RUN = _offer(c.Run(1), "run")
_SPRINT = _offer(c.Run(2), "sprint")
_JOG = _offer(c.Run(0), "jog")
_RUN_ON = _offer(c.Run(0), "run-on")
_DASH = _offer(c.Dash(), "dash", rare=True)
_BONUS_DASH = _offer(c.Dash(bonus=True), "bonus-dash", rare=True)
_MOVE = _offer(c.Move(1), "move", rare=True, form=True)
_STAND = _offer(c.Stand(), "stand", rare=True)
_END_TURN = _offer(c.EndTurn(), "end-turn")
_STAY = _offer(c.EndTurn(), "end-turn", rare=True)
_PASS_BY = _offer(c.PassBy(), "pass-by")
_WITHDRAW = _offer(c.Withdraw(), "withdraw")
_PROPOSE = _offer(c.Propose("…"), "propose", rare=True, form=True)
_GIVE_UP = {
    "quarry": _offer(c.GiveUp(), "surrender", rare=True),
    "pursuer": _offer(c.GiveUp(), "give-up", rare=True),
}
_ANY_ATTACK = c.TypedAttack(0, "1")
_YOUR_TURN = say("chase.ask-turn")


def prompts(chase: Chase, cast: Cast) -> list[Prompt]:
    if chase.phase != "running":
        return [_waiting_on(chase, cast, wait) for wait in chase.waits]
    wait = chase.waits[0] if chase.waits else None
    asked = _waiting_on(chase, cast, wait) if wait else _turn(chase, cast)
    found = [asked, gm_prompt(chase)]
    may_propose = not isinstance(wait, Proposal | Plea)
    for seat, runner in enumerate(chase.runners):
        if not runner.npc and runner.status == "running" and seat != asked.seat:
            found.append(_idle(seat, runner.role, may_propose))
    return found


@lru_cache(maxsize=512)
def _idle(seat: int, role: str, may_propose: bool) -> Prompt:
    """A player may react out of turn. For NPCs the GM has rulings."""
    offers = (_PROPOSE, _GIVE_UP[role]) if may_propose else (_GIVE_UP[role],)
    return Prompt(seat, "idle", offers, awaited=False)


def _turn(chase: Chase, cast: Cast) -> Prompt:
    turn = chase.turn
    runner, bonus_dash = chase.runners[turn.seat], can_bonus_dash(chase, cast)
    dashes, walk = turn.action + bonus_dash, reach(chase, cast)
    foes = sorted(
        (abs(other.feet - runner.feet), seat)
        for seat, other in enumerate(chase.runners)
        if other.role != runner.role and not lost_to(chase, runner, other)
    )
    runs = [_SPRINT, _RUN][2 - dashes :][::-1]
    if walk:
        runs.append(_RUN_ON if turn.dashes or not dashes else _JOG)
    offers = [*_grabs(chase, cast, runner, foes, walk), *runs]
    if len(offers) > len(runs) and walk and offers[0].choice == _JOG.choice:
        offers.pop()
    ambush = runner.role == "pursuer" and foes and all(chase.runners[s].feet < runner.feet for _, s in foes)
    offers.insert(0 if ambush else len(offers), _END_TURN if ambush or not walk else _STAY)
    if turn.action:
        offers.append(_DASH)
    if bonus_dash:
        offers.append(_BONUS_DASH)
    if reach(chase, cast, dashes):
        offers.append(_MOVE)
    if can_stand(chase, cast):
        offers.append(_STAND)
    offers += (
        _strike(_any_foe(chase, runner), bool(cast[turn.seat].sheet.attacks)),
        _PROPOSE,
        _GIVE_UP[runner.role],
    )
    return Prompt(turn.seat, f"turn-{turn.round}", tuple(offers), _YOUR_TURN)


def _any_foe(chase: Chase, runner: Runner) -> int:
    return next(
        s for s, other in enumerate(chase.runners) if other.role != runner.role and other.status == "running"
    )


@lru_cache(maxsize=256)
def _strike(target: int, armed: bool) -> Offer:
    """A plea is always legal, so the example is one."""
    choice = c.Strike(target, typed=None if armed else _ANY_ATTACK, plead=True)
    return _offer(choice, "strike", rare=True, form=True)


def _grabs(
    chase: Chase, cast: Cast, runner: Runner, foes: list[tuple[int, int]], walk: int
) -> Iterator[Offer]:
    """C10. A pursuer who can get at a quarry without the Dash action is offered that first."""
    furthest, sheet = grab_reach(chase, cast), cast[chase.turn.seat].sheet
    near = [
        seat for feet, seat in foes if feet <= furthest and chase.runners[seat].feet >= runner.feet - REACH
    ]
    for rank, seat in enumerate(near[:MOST_GRAB_TARGETS]):
        other, pursuing = chase.runners[seat], runner.role == "pursuer"
        if (
            pursuing
            and cast[seat].sheet.prone
            and not rank
            and walk
            and other.feet - runner.feet <= walk + REACH
        ):
            yield Offer(_JOG.choice, say("chase.seize", name=other.name))
        elif chase.turn.action:
            roll = OfferedRoll("athletics", sheet.check("athletics")) if grab_dc(sheet) is None else None
            hows: tuple[c.Hold, ...] = ("grapple", "trip", "push") if pursuing else ("trip", "push")
            for how in hows:
                rare = bool(rank) or how != "grapple"
                yield Offer(c.Grab(seat, how), say(f"chase.{how}", name=other.name), roll, rare)


def _waiting_on(chase: Chase, cast: Cast, wait: Wait) -> Prompt:
    seat, road = wait.seat, chase.road
    sheet, shown = cast[seat].sheet, road.options.show_dcs or chase.runners[seat].npc

    def roll(moment: str, key: str, dc: int | None, check: Check | None = None, **args: str) -> Prompt:
        return Prompt(
            seat, moment, (_attempt(key, check or sheet.check(key), dc),), Line(f"chase.ask-{moment}", args)
        )

    match wait:
        case Facing():
            return _facing(chase, cast, wait, shown)
        case Splinters(_, stop, dc):
            met = road.stops[stop].complication
            assert met and met.barrier
            return roll("splinters", met.barrier.save, dc if shown else None, what=met.name)
        case Reeling(_, dc):
            return roll("knock-down", KNOCK_DOWN_SAVE, dc)
        case Grabbed(_, by, how, key, dc):
            return roll(how, key, dc if shown else None, name=chase.runners[by].name)
        case Aiming(_, target, attack):
            return roll(
                "aim", ATTACK, None, aim(chase, cast, seat, target, attack), name=chase.runners[target].name
            )
        case OnTrial(_, trial):
            return roll("resist" if trial.resists else "stunt", trial.key, trial.dc if shown else None)
        case Winded(_, dc):
            return roll("exhaustion", SAVE, dc)
    return Prompt(seat, "proposal", (_WITHDRAW,), say("chase.ask-patience"), awaited=False)


def _attempt(key: str, check: Check, dc: int | None) -> Offer:
    line = Line("chase.roll", {"test": key}) if dc is None else Line("chase.roll-dc", {"test": key, "dc": dc})
    return Offer(c.Attempt(key), line, OfferedRoll(key, check))


def _facing(chase: Chase, cast: Cast, facing: Facing, shown: bool) -> Prompt:
    seat, stop = facing.seat, chase.road.stops[facing.stop]
    met, sheet, name = stop.complication, cast[seat].sheet, chase.road.name(facing.stop)
    moment = f"stop-{stop.feet}"
    if met is None:
        trail = chase.runners[seat].trail
        ways = (
            _offer(c.TakeWay(False), "main-way"),
            Offer(c.TakeWay(True), say("chase.side-way", what=name)),
        )
        asked = "fork" if trail is None else "fork-side" if trail else "fork-main"
        return Prompt(
            seat,
            f"fork-{stop.feet}",
            (*ways[:: -1 if trail else 1], _PROPOSE),
            say(f"chase.ask-{asked}", what=name),
        )
    best = sheet.best(*met.tests) if len(met.tests) > 1 else met.tests[0]
    keys = dict.fromkeys((best, *met.tests))
    offers = [_attempt(key, sheet.check(key), stop.dc if shown else None) for key in keys]
    if met.optional:
        offers.append(_PASS_BY)
        question = say(
            "chase.ask-shortcut", what=name, gain=met.success - met.cost, loss=met.cost - met.failure
        )
    else:
        question = Line("chase.ask-complication", {"what": name})
    return Prompt(seat, moment, (*offers, _PROPOSE), question)
