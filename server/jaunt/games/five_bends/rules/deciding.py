"""Which rule judges each choice."""

from jaunt.core.prompts import Choice
from jaunt.games.five_bends import choices as ch
from jaunt.games.five_bends.events import Bent, GambitMet, Questioned, SaidNothing
from jaunt.games.five_bends.match import Auction, MatchStep
from jaunt.games.five_bends.pieces import Inducement
from jaunt.games.five_bends.rules import audience, lore, reeds, seating, stakes, turns
from jaunt.games.five_bends.terms import Raise


def decide(step: MatchStep, seat: int, choice: Choice) -> None:
    side, phase = seat % 2, step.state.phase
    match choice:
        case ch.Contest(take_ten):
            turns.contest(step, take_ten)
        case ch.Bend():
            step.record(Bent(side))
        case ch.Gambit():
            turns.try_gambit(step)
        case ch.MeetGambit(accept):
            step.record(GambitMet(accept))
        case ch.Assist():
            turns.assist(step, seat)
        case ch.Concede():
            stakes.lose(step, side, "conceded")
        case ch.GiveReed():
            reeds.give(step)
        case ch.Bid(count) if isinstance(phase, Auction):
            reeds.bid(step, phase, side, count)
        case ch.Fold() if isinstance(phase, Auction):
            reeds.fold(step, phase, side)
        case ch.Claim() if isinstance(phase, Auction):
            reeds.claim(step, phase, seat, choice)
        case ch.Question(die):
            step.record(Questioned(side, die))
        case ch.SayNothing():
            step.record(SaidNothing(side))
        case ch.Sit(willing):
            seating.sit(step, seat, willing)
        case ch.Back(backed, copper):
            seating.back(step, Raise(seat, backed, copper))
        case ch.Cover(willing):
            seating.cover(step, side, willing)
        case ch.Perform(act):
            audience.perform(step, seat, act)
        case ch.Shift():
            audience.shift(step, seat)
        case ch.Witness(cheats, speak):
            audience.witness(step, seat, cheats, speak)
        case ch.Bribe(favour, copper):
            audience.offer_bribe(step, Inducement(seat, favour, copper))
        case ch.Recall():
            lore.recall(step, seat)
        case ch.MindManners():
            lore.mind_manners(step, seat)
        case ch.RuleBribe(briber, accept):
            audience.answer_bribe(step, briber, accept)
        case ch.RuleAudience():
            audience.rule_audience(step, choice)
        case ch.RuleStake():
            seating.rule_stake(step, choice)
        case _:
            raise TypeError(f"{choice.tag} is no choice in this phase of Five Bends")
