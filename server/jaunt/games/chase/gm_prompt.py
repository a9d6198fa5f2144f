"""The GM's rulings. Their examples are kept steady, so that the prompt is seldom sent again."""

from functools import lru_cache

from jaunt.core.prompts import Choice, Offer, Prompt
from jaunt.core.seats import GM
from jaunt.core.words import say
from jaunt.games.chase import choices as c
from jaunt.games.chase.state import Chase, Plea, Proposal
from jaunt.games.chase.terms import ChaseOptions

_USUAL = ("impose", "confirm-hit")
_DENY = Offer(c.Deny(), say("chase.deny"))


def gm_prompt(chase: Chase) -> Prompt:
    if chase.waits and isinstance(asked := chase.waits[0], Proposal | Plea):
        return _verdict(chase, asked)
    quarry, pursuer = [], 0
    for seat, runner in enumerate(chase.runners):
        if runner.status == "running":
            if runner.role == "quarry":
                quarry.append(seat)
            else:
                pursuer = seat
    return _rulings(quarry[0], pursuer, len(quarry) > 1 and not chase.waits, chase.road.first_test)


def _verdict(chase: Chase, asked: Proposal | Plea) -> Prompt:
    """No other ruling is offered, since it would come between the question and its answer."""
    name = chase.runners[asked.seat].name
    if isinstance(asked, Plea):
        target = chase.runners[asked.target].name
        question = say(
            f"chase.ask-plea-{asked.objection}", name=name, target=target, weapon=asked.attack.name
        )
        return Prompt(GM, f"plea-{asked.seat}", (Offer(c.Allow(), say("chase.allow")), _DENY), question)
    example = c.Allow(twists=(c.Teleport(asked.seat, 30),), cost="bonus")
    offers = (
        Offer(example, say("chase.allow-how"), form=True),
        Offer(c.Allow(), say("chase.allow-bare")),
        _DENY,
    )
    return Prompt(GM, f"proposal-{asked.seat}", offers, say("chase.ask-proposal", name=name, text=asked.text))


@lru_cache(maxsize=256)
def _rulings(quarry: int, pursuer: int, may_split: bool, test: tuple[int, int, bool] | None) -> Prompt:
    examples: dict[str, Choice | None] = {
        "impose": c.Allow(twists=(c.Push(quarry, 5),)),
        "confirm-hit": c.ConfirmHit(quarry, 0),
        "put": c.Put(pursuer, 0),
        "set-dc": c.SetDc(*test) if test else None,
        "declare": c.Declare(quarry),
        "split": c.Split((quarry, pursuer)) if may_split else None,
        "set-options": c.SetOptions(ChaseOptions()),
        "set-route": c.SetRoute(None),
    }
    offers = (
        Offer(e, say(f"chase.{label}"), rare=label not in _USUAL, form=True)
        for label, e in examples.items()
        if e
    )
    return Prompt(GM, "rulings", tuple(offers), awaited=False)
