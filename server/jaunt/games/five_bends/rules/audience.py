"""The audience: bribing it, playing to it, and cheating under its eyes (F12–F14)."""

from collections.abc import Iterator

from jaunt.core.effects import covers
from jaunt.core.words import Refusal
from jaunt.games.five_bends.choices import Act, RuleAudience
from jaunt.games.five_bends.events import (
    AudienceRuled,
    BribeAnswered,
    BribeOffered,
    Exposed,
    KeptQuiet,
    Performed,
    Shifted,
)
from jaunt.games.five_bends.match import Match, MatchStep
from jaunt.games.five_bends.pieces import Inducement, Pressure, Spot
from jaunt.games.five_bends.rules.contest import hostile_dc
from jaunt.games.five_bends.skills import skills_at, throw

HECKLE_DC = 10
HECKLING = 2
CALMED_AT = 20
TURNED_AT = 35


def rule_audience(step: MatchStep, ruling: RuleAudience) -> None:
    if ruling.hostile_to is not None and not ruling.crowd and step.state.seats == step.state.terms.players:
        raise Refusal("five-bends.no-audience")
    step.record(AudienceRuled(ruling.crowd, ruling.hostile_to))
    _let_the_crowd_speak(step)


def may_bribe(match: Match, seat: int) -> bool:
    return match.crowd > 0 and all(bribe.seat != seat for bribe in match.bribes)


def offer_bribe(step: MatchStep, offer: Inducement) -> None:
    _check_purse(step, offer)
    step.record(BribeOffered(offer))


def answer_bribe(step: MatchStep, seat: int, accept: bool) -> None:
    offer = next(bribe for bribe in step.state.bribes if bribe.seat == seat)
    if accept:
        _check_purse(step, offer)
    step.record(BribeAnswered(offer, accept))
    _let_the_crowd_speak(step)


def _check_purse(step: MatchStep, offer: Inducement) -> None:
    briber = step.cast[offer.seat]
    if covers(briber.sheet.purse, offer.copper) < offer.copper:
        raise Refusal("five-bends.cannot-pay-bribe", name=briber.name, copper=offer.copper)


def acts(match: Match) -> Iterator[Act]:
    """F14: one of the three on one's own turn, and one try a side at winning the audience over."""
    holder = match.turn.holder
    if match.turn.performed:
        return
    yield "distract"
    if hostile_dc(match, 1 - holder):
        yield "heckle"
    if hostile_dc(match, holder) and not match.camps[holder].wooed:
        yield "win-over"


def perform(step: MatchStep, seat: int, act: Act) -> None:
    skills, hostile_to, pressure = skills_at(step, seat), step.state.hostile_to, None
    roll = throw(step, seat, skills.win_over if act == "win-over" else skills.perform)
    if act == "distract":
        pressure = Pressure(dc=max(0, roll.total))
    elif act == "heckle":
        pressure = Pressure(heckling=HECKLING) if roll.total >= HECKLE_DC else None
    elif roll.total >= CALMED_AT:
        hostile_to = 1 - seat % 2 if roll.total >= TURNED_AT else None
    step.record(Performed(act, roll, hostile_to, pressure))
    _let_the_crowd_speak(step)


def may_shift(match: Match, side: int) -> bool:
    return not match.camps[side].shift and not match.camps[side].caught


def shift(step: MatchStep, seat: int) -> None:
    """F13: Sleight of Hand sets the DC for everyone's secret Spot check."""
    match, side = step.state, seat % 2
    roll = throw(step, seat, skills_at(step, seat).sleight)
    watchers = (each for each in range(match.seats) if each not in match.team(side))
    spots = [
        Spot(each, throw(step, each, skills_at(step, each).spot, asked=False).total) for each in watchers
    ]
    if match.crowd:
        spots.append(Spot(None, step.dice.roll(20)))
    noticed = [spot.seat for spot in spots if spot.total >= roll.total]
    witnesses = tuple(each for each in noticed if each is not None)
    step.record(Shifted(seat, roll, witnesses, tuple(spots), crowd_saw=None in noticed))
    _let_the_crowd_speak(step)


def _let_the_crowd_speak(step: MatchStep) -> None:
    """It tells what it has seen as soon as it is hostile to the cheat."""
    match = step.state
    shifted = None if match.hostile_to is None else match.camps[match.hostile_to].shift
    if shifted and shifted.crowd_saw and match.crowd:
        step.record(Exposed(shifted.cheat, None))


def witness(step: MatchStep, seat: int, cheats: int, speak: bool) -> None:
    shifted = step.state.camps[cheats].shift
    assert shifted
    step.record(Exposed(shifted.cheat, seat) if speak else KeptQuiet(seat, cheats))
