"""The GM's rulings. Their examples are kept steady, so that the prompt is seldom sent again."""

from functools import lru_cache

from jaunt.core.prompts import Choice, Offer, Prompt
from jaunt.core.seats import GM
from jaunt.core.words import say
from jaunt.games.chase import choices as c
from jaunt.games.chase.state import Chase, Plea, Proposal
from jaunt.games.chase.terms import ChaseOptions

_VERDICTS = (Offer(c.Allow(), say("chase.allow")), Offer(c.Deny(), say("chase.deny")))


def gm_prompt(chase: Chase) -> Prompt:
    quarry, pursuer = [], 0
    for seat, runner in enumerate(chase.runners):
        if runner.status == "running":
            if runner.role == "quarry":
                quarry.append(seat)
            else:
                pursuer = seat
    rulings = _rulings(quarry[0], pursuer, len(quarry) > 1 and not chase.waits, chase.road.first_test)
    wait = chase.waits[0] if chase.waits else None
    if isinstance(wait, Proposal):
        question = say("chase.ask-proposal", name=chase.runners[wait.seat].name, text=wait.text)
    elif isinstance(wait, Plea):
        name, target = chase.runners[wait.seat].name, chase.runners[wait.target].name
        question = say(f"chase.ask-plea-{wait.objection}", name=name, target=target, weapon=wait.attack.name)
    else:
        return rulings
    # Any other ruling would come between the question and its answer.
    moment = f"{'plea' if isinstance(wait, Plea) else 'proposal'}-{wait.seat}"
    return Prompt(GM, moment, (*_VERDICTS, *rulings.offers[: isinstance(wait, Proposal)]), question)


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
    offers = (Offer(e, say(f"chase.{label}"), rare=True, form=True) for label, e in examples.items() if e)
    return Prompt(GM, "rulings", tuple(offers), awaited=False)
