"""How the server runs for an NPC, from that seat's own prompt and view."""

from jaunt.core.chances import chance_to_meet
from jaunt.core.dice import Dice
from jaunt.core.game import Sight
from jaunt.core.prompts import Advice, Choice
from jaunt.core.words import say
from jaunt.games.chase.choices import EndTurn, PassBy, Run, TakeWay
from jaunt.games.chase.tactics import daring, percent, take_turn
from jaunt.games.chase.views import RunnerView

GUESSED_DC = 15
FEET_PER_HIT_POINT = 0.5

_PLAINLY = say("chase.why-plain")
_RUNS: tuple[Choice, ...] = (Run(2), Run(1), Run(0), EndTurn())
_PASS_BY = PassBy()


def choose(sight: Sight, dice: Dice) -> Advice | None:
    prompt, persona = sight.prompt, sight.me.persona
    if not prompt.awaited:
        return None
    plain, first = persona.style == "plain", prompt.offers[0].choice
    if prompt.moment.startswith("turn"):
        return _run_flat_out(sight) if plain else take_turn(sight)
    if isinstance(first, TakeWay):
        return Advice(first, _PLAINLY) if plain else _pick_way(sight, dice)
    if len(prompt.offers) > 2 and prompt.offers[-2].choice == _PASS_BY and "shortcut" not in persona.always:
        return Advice(_PASS_BY, _PLAINLY) if plain else _weigh_shortcut(sight)
    return Advice(first)


def _run_flat_out(sight: Sight) -> Advice:
    offered = [offer.choice for offer in sight.prompt.offers]
    liked = _RUNS["bonus-dash" not in sight.me.persona.always :]
    return Advice(next(choice for choice in liked if choice in offered), _PLAINLY)


def _pick_way(sight: Sight, dice: Dice) -> Advice:
    assert isinstance(sight.view, RunnerView)
    if sight.view.trail is not None:
        return Advice(TakeWay(sight.view.trail), say("chase.why-trail"))
    return Advice(TakeWay(dice.roll(2) == 2), say("chase.why-guess"))


def _weigh_shortcut(sight: Sight) -> Advice:
    """By the feet to be expected; the daring put up with somewhat less than even."""
    view, best = sight.view, sight.prompt.offers[0]
    assert isinstance(view, RunnerView) and view.hazard and best.roll
    hazard = view.hazard
    chance = chance_to_meet(best.roll.check, GUESSED_DC if hazard.dc is None else hazard.dc)
    failure = hazard.failure - hazard.damage * FEET_PER_HIT_POINT
    worth = chance * hazard.success + (1 - chance) * failure
    deadly = view.hp is not None and hazard.damage >= view.hp
    if not deadly and worth + (daring(sight) - 0.5) * (hazard.success - failure) / 2 > 0:
        return Advice(best.choice, say("chase.why-shortcut", chance=percent(chance), feet=hazard.success))
    return Advice(_PASS_BY, say("chase.why-no-shortcut", chance=percent(chance)))
