"""How each event changes the match. Nothing here rolls, judges or reads a sheet."""

from collections.abc import Iterable
from typing import Any

from attrs import evolve

from jaunt.core.game import Event
from jaunt.games.five_bends import events as ev
from jaunt.games.five_bends.match import (
    Answering,
    Auction,
    Camp,
    GambitSeen,
    Leading,
    Match,
    Seating,
    ShiftedPiece,
    Turn,
)
from jaunt.games.five_bends.pieces import Inducement, Pressure


def apply(match: Match, event: Event) -> Match:
    for part in (_turns, _auction, _onlookers, _seating):
        if after := part(match, event):
            return after
    raise TypeError(f"{event.tag} is no event of Five Bends")


def _camps(match: Match, side: int, **changes: Any) -> tuple[Camp, ...]:
    return tuple(evolve(camp, **changes) if n == side else camp for n, camp in enumerate(match.camps))


def _seating(match: Match, event: Event) -> Match | None:
    match event:
        case ev.Proposed(terms, names):
            return Match.proposed(terms, names)
        case ev.Joined(name):
            return evolve(match, names=(*match.names, name))
        case ev.Sat(seat):
            assert isinstance(match.phase, Seating)
            return evolve(match, phase=Seating((*match.phase.sat, seat)))
        case ev.Raised(placed):
            return evolve(match, raises=(*(r for r in match.raises if r.seat != placed.seat), placed))
        case ev.RaisesAnswered(side, covered, standing):
            return evolve(match, raises=standing, covered=(0, covered) if side else (covered, 0))
        case ev.Opened(first, _, hostile_to):
            return evolve(match, phase=Leading(), turn=Turn(1, first), hostile_to=hostile_to)
        case ev.StakeRuled(copper, limit):
            # New terms have to be accepted anew.
            return evolve(match, base=copper, limit=limit, phase=match.phase if match.playing else Seating())
        case ev.Ended(outcome):
            return evolve(match, phase=outcome, bribes=())
    return None


def _turns(match: Match, event: Event) -> Match | None:
    turn = match.turn
    match event:
        case ev.Committed(take_ten):
            return evolve(match, phase=Answering(take_ten))
        case ev.Contested():
            return evolve(match, advantage=event.advantage, last=event, camps=_contested(match, event))
        case ev.TurnPassed():
            following = Turn(turn.number + 1, 1 - turn.holder, overreached=turn.gambit == "played")
            camps = _camps(match, turn.holder, pressure=Pressure())
            return evolve(match, phase=Leading(), turn=following, camps=camps)
        case ev.Bent(side):
            return evolve(match, bends=(*match.bends, side), turn=evolve(turn, bent=True))
        case ev.GambitTried(seen=True):
            return evolve(match, phase=GambitSeen(), turn=evolve(turn, gambit="tried"))
        case ev.GambitMet(accepted=False):
            return evolve(match, phase=Leading())
        case ev.GambitTried() | ev.GambitMet():
            camps = _camps(match, turn.holder, gambits=match.camps[turn.holder].gambits + 1)
            return evolve(match, phase=Leading(), turn=evolve(turn, gambit="played"), camps=camps)
        case ev.Assisted(seat, _, helps):
            return evolve(match, turn=evolve(turn, assists={**turn.assists, seat % 2: helps}))
        case ev.Concentrated():
            return match
    return None


def _contested(match: Match, contest: ev.Contested) -> tuple[Camp, ...]:
    camps = []
    for side, camp in enumerate(match.camps):
        if not contest.shown:
            camp = evolve(camp, totals=camp.totals + contest.roll_of(side).total, contests=camp.contests + 1)
        if side != contest.winner and camp.shift and camp.shift.turn < match.turn.number:
            camp = evolve(camp, shift=None)
        camps.append(camp)
    return tuple(camps)


def _auction(match: Match, event: Event) -> Match | None:
    if isinstance(event, ev.ReedGiven):
        return evolve(match, phase=Auction(event.hands))
    if not isinstance(auction := match.phase, Auction):
        return None
    match event:
        case ev.ReedsBid(side, reeds):
            camps = _camps(match, side, raises=match.camps[side].raises + bool(auction.bids))
            auction = evolve(auction, bids=(*auction.bids, reeds), claimed=(), asked=(), questions={})
            return evolve(match, phase=auction, reeds=match.reeds + reeds, camps=camps)
        case ev.Folded(side):
            return evolve(
                match, camps=_camps(match, side, folds=match.camps[side].folds + bool(auction.bids))
            )
        case ev.Questioned(side, die):
            questions = {**auction.questions, 1 - side: die}
            return evolve(match, phase=evolve(auction, asked=(*auction.asked, side), questions=questions))
        case ev.Claimed(side) | ev.SaidNothing(side):
            auction = evolve(auction, questions={n: die for n, die in auction.questions.items() if n != side})
            if isinstance(event, ev.Claimed):
                auction = evolve(auction, claims=(*auction.claims, event), claimed=(*auction.claimed, side))
            return evolve(match, phase=auction)
    return None


def _onlookers(match: Match, event: Event) -> Match | None:
    match event:
        case ev.Performed(act, _, hostile_to, pressure):
            holder = match.turn.holder
            if act == "win-over":
                camps = _camps(match, holder, wooed=True)
            else:
                camps = _camps(match, 1 - holder, pressure=pressure or Pressure())
            return evolve(match, turn=evolve(match.turn, performed=True), camps=camps, hostile_to=hostile_to)
        case ev.Shifted(seat, _, witnesses, _, crowd_saw):
            shift = ShiftedPiece(seat, match.turn.number, witnesses, crowd_saw)
            return evolve(match, camps=_camps(match, seat % 2, shift=shift))
        case ev.KeptQuiet(seat, cheats):
            seen = match.camps[cheats].shift
            assert seen
            return evolve(match, camps=_camps(match, cheats, shift=evolve(seen, quiet=(*seen.quiet, seat))))
        case ev.Exposed(cheat):
            return evolve(match, camps=_camps(match, cheat % 2, shift=None, caught=True))
        case ev.BribeOffered(offer):
            return evolve(match, bribes=(*match.bribes, offer))
        case ev.BribeAnswered(offer, accepted):
            match = evolve(match, bribes=_without(match.bribes, offer))
            if not accepted:
                return match
            paid = (*match.bribes_paid, offer)
            return evolve(match, bribes_paid=paid, hostile_to=1 - offer.favour, mood_ruled=True)
        case ev.AudienceRuled(crowd, hostile_to):
            return evolve(match, crowd=crowd, hostile_to=hostile_to, mood_ruled=True)
        case ev.Recalled(seat, _, lore):
            return evolve(match, lore={**match.lore, seat: lore})
        case ev.MannersMinded(seat):
            return evolve(match, mannered=(*match.mannered, seat))
    return None


def _without(bribes: Iterable[Inducement], answered: Inducement) -> tuple[Inducement, ...]:
    return tuple(bribe for bribe in bribes if bribe != answered)
