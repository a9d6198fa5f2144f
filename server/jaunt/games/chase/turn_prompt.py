"""What a runner is offered on their turn, with the likeliest tap first."""

from collections.abc import Iterator
from functools import lru_cache

from jaunt.core.dice import Check
from jaunt.core.prompts import Choice, Offer, OfferedRoll, Prompt
from jaunt.core.seats import Cast
from jaunt.core.words import Line, say
from jaunt.games.chase import choices as c
from jaunt.games.chase.attacks import ATTACK, grab_dc, grab_reach
from jaunt.games.chase.exhaustion import save_dc, threshold
from jaunt.games.chase.movement import can_bonus_dash, can_stand, reach
from jaunt.games.chase.sight import foes_in_view
from jaunt.games.chase.state import REACH, Chase, Runner, speed

MOST_GRAB_TARGETS = 3
MOST_LEAD = 1000


def offer(choice: Choice, label: str, rare: bool = False, form: bool = False) -> Offer:
    return Offer(choice, say(f"chase.{label}"), rare=rare, form=form)


PROPOSE = offer(c.Propose("…"), "propose", form=True)
GIVE_UP = {
    "quarry": offer(c.GiveUp(), "surrender", rare=True),
    "pursuer": offer(c.GiveUp(), "give-up", rare=True),
}
_JOG = offer(c.Run(0), "jog")
_RUN_ON = offer(c.Run(0), "run-on")
_DASH = offer(c.Dash(), "dash", rare=True)
_BONUS_DASH = offer(c.Dash(bonus=True), "bonus-dash", rare=True)
_MOVE = offer(c.Move(1), "move", rare=True, form=True)
_STAND = offer(c.Stand(), "stand", rare=True)
_END_TURN = offer(c.EndTurn(), "end-turn")
_STAY = offer(c.EndTurn(), "end-turn", rare=True)
_ANY_ATTACK = c.TypedAttack(0, "1")


def turn_prompt(chase: Chase, cast: Cast) -> Prompt:
    turn = chase.turn
    runner, bonus_dash = chase.runners[turn.seat], can_bonus_dash(chase, cast)
    dashes, walk = turn.action + bonus_dash, reach(chase, cast)
    furthest = reach(chase, cast, dashes)
    gaps = foes_in_view(chase, cast)
    near = [(gap, seat) for gap, seat in gaps if -REACH <= gap <= furthest + REACH]
    offers = [*_grabs(chase, cast, runner, near, walk)] if near else []
    seizing = bool(offers) and offers[0].choice == _JOG.choice
    limit = threshold(cast[turn.seat].sheet)
    offers += _dashing_runs(runner.tally, limit)[:dashes]
    if runner.role == "pursuer" and gaps and gaps[0][0] < furthest:
        offers += _head_off(chase, cast, gaps, dashes)
    if walk and not seizing:
        offers.append(_RUN_ON if turn.dashes or not dashes else _JOG)
    if runner.role == "pursuer" and gaps and gaps[-1][0] < -REACH:
        offers.insert(0, _END_TURN)
    else:
        offers.append(_STAY if walk else _END_TURN)
    foe = next(
        s for s, other in enumerate(chase.runners) if other.role != runner.role and other.status == "running"
    )
    offers += (_strike(foe, bool(cast[turn.seat].sheet.attacks), not turn.action), PROPOSE)
    for possible, rare in ((turn.action, _DASH), (bonus_dash, _BONUS_DASH), (furthest, _MOVE)):
        if possible:
            offers.append(rare)
    if can_stand(chase, cast):
        offers.append(_STAND)
    question = Line("chase.ask-turn", {"feet": turn.left, "tally": runner.tally, "threshold": limit})
    return Prompt(turn.seat, f"turn-{turn.round}", (*offers, GIVE_UP[runner.role]), question)


@lru_cache(maxsize=256)
def _dashing_runs(tally: int, limit: int) -> tuple[Offer, ...]:
    """Each says what save it would mean, if any (C4)."""
    dcs = ((1, "run", save_dc(tally + 1, limit)), (2, "sprint", save_dc(tally + 2, limit)))
    return tuple(
        Offer(c.Run(dashes), say(f"chase.{label}-winded", dc=dc)) if dc else offer(c.Run(dashes), label)
        for dashes, label, dc in dcs
    )


@lru_cache(maxsize=256)
def _strike(target: int, armed: bool, rare: bool) -> Offer:
    """A plea is always legal, so the example is one."""
    example = c.Strike(target, typed=None if armed else _ANY_ATTACK, plead=True)
    return Offer(example, say("chase.strike"), OfferedRoll(ATTACK, Check()), rare, form=True)


def _grabs(
    chase: Chase, cast: Cast, runner: Runner, near: list[tuple[int, int]], walk: int
) -> Iterator[Offer]:
    """C10. A pursuer who can get at a quarry without the Dash action is offered that first."""
    sheet, pursuing, furthest = cast[chase.turn.seat].sheet, runner.role == "pursuer", grab_reach(chase, cast)
    for rank, (gap, seat) in enumerate(near[:MOST_GRAB_TARGETS]):
        name = chase.runners[seat].name
        if pursuing and cast[seat].sheet.prone and not rank and walk and gap <= walk + REACH:
            yield Offer(_JOG.choice, say("chase.seize", name=name))
        elif chase.turn.action and gap <= furthest:
            roll = OfferedRoll("athletics", sheet.check("athletics")) if grab_dc(sheet) is None else None
            hows: tuple[c.Hold, ...] = ("grapple", "trip", "push") if pursuing else ("trip", "push")
            for how in hows:
                yield Offer(
                    c.Grab(seat, how), say(f"chase.{how}", name=name), roll, bool(rank) or how != "grapple"
                )


def _head_off(chase: Chase, cast: Cast, gaps: list[tuple[int, int]], dashes: int) -> Iterator[Offer]:
    """A quarry who dashes from level is out of reach again, so a faster pursuer does better to get ahead.

    The lead is what leaves the quarry, after a Dash, one move from the pursuer.
    """
    gap, seat = next((each for each in gaps if each[0] >= -REACH), gaps[-1])
    lead = min(2 * speed(chase, cast, seat) - speed(chase, cast, chase.turn.seat), MOST_LEAD)
    furthest = reach(chase, cast, dashes)
    if lead > REACH and -lead < gap < furthest and furthest and not cast[seat].sheet.prone:
        needed = next(n for n in range(dashes + 1) if reach(chase, cast, n) >= min(gap + lead, furthest))
        yield Offer(c.Run(needed, lead), say("chase.head-off", name=chase.runners[seat].name))
