"""What each seat may do now. No offer depends on the finish or on an unseen milestone (C13)."""

from functools import lru_cache

from jaunt.core.dice import Check
from jaunt.core.prompts import Offer, OfferedRoll, Prompt
from jaunt.core.seats import Cast
from jaunt.core.words import Line, say
from jaunt.games.chase import choices as c
from jaunt.games.chase.attacks import ATTACK, KNOCK_DOWN_SAVE, aim
from jaunt.games.chase.exhaustion import SAVE
from jaunt.games.chase.gm_prompt import gm_prompt
from jaunt.games.chase.state import (
    Aiming,
    Chase,
    Facing,
    Grabbed,
    OnTrial,
    Plea,
    Proposal,
    Reeling,
    Splinters,
    Wait,
    Winded,
)
from jaunt.games.chase.turn_prompt import GIVE_UP, PROPOSE, offer, turn_prompt

_PASS_BY = offer(c.PassBy(), "pass-by")
_WITHDRAW = offer(c.Withdraw(), "withdraw")


def prompts(chase: Chase, cast: Cast) -> list[Prompt]:
    if chase.phase != "running":
        return [_waiting_on(chase, cast, wait) for wait in chase.waits]
    wait = chase.waits[0] if chase.waits else None
    asked = _waiting_on(chase, cast, wait) if wait else turn_prompt(chase, cast)
    found = [asked, gm_prompt(chase)]
    may_propose = not isinstance(wait, Proposal | Plea)
    for seat, runner in enumerate(chase.runners):
        if not cast[seat].npc and runner.status == "running" and seat != asked.seat:
            found.append(_idle(seat, runner.role, may_propose))
    return found


@lru_cache(maxsize=512)
def _idle(seat: int, role: str, may_propose: bool) -> Prompt:
    """A player may react out of turn. For NPCs the GM has rulings."""
    offers = (PROPOSE, GIVE_UP[role]) if may_propose else (GIVE_UP[role],)
    return Prompt(seat, "idle", offers, awaited=False)


def _waiting_on(chase: Chase, cast: Cast, wait: Wait) -> Prompt:
    seat, road = wait.seat, chase.road
    sheet, shown = cast[seat].sheet, road.options.show_dcs or cast[seat].npc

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
            offer(c.TakeWay(False), "main-way"),
            Offer(c.TakeWay(True), say("chase.side-way", what=name)),
        )
        asked = "fork" if trail is None else "fork-side" if trail else "fork-main"
        return Prompt(
            seat,
            f"fork-{stop.feet}",
            (*ways[:: -1 if trail else 1], PROPOSE),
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
    return Prompt(seat, moment, (*offers, PROPOSE), question)
