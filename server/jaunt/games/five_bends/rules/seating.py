"""From the challenge to the first turn (F3–F5)."""

from jaunt.core.game import Place, Shelf
from jaunt.core.words import Refusal
from jaunt.games.five_bends.choices import RuleStake
from jaunt.games.five_bends.events import (
    Joined,
    Opened,
    Proposed,
    Raised,
    RaisesAnswered,
    Sat,
    StakeRuled,
)
from jaunt.games.five_bends.match import Match, MatchStep, Seating
from jaunt.games.five_bends.pieces import Outcome
from jaunt.games.five_bends.rules.contest import roll_off
from jaunt.games.five_bends.rules.stakes import abandon, backing, balanced, check_stake, unbalanced
from jaunt.games.five_bends.terms import Raise, Terms


def begin(step: MatchStep, terms: Terms, shelf: Shelf) -> None:
    check_terms(terms, len(step.cast))
    step.record(Proposed(terms, tuple(seat.name for seat in step.cast)))
    _open_when_ready(step)


def check_terms(terms: Terms, seats: int) -> None:
    if seats < terms.players:
        raise Refusal("five-bends.too-few", needed=terms.players, given=seats)
    for pledge in terms.pledges:
        if pledge.seat >= terms.players:
            raise Refusal("five-bends.pledge-of-spectator", text=pledge.text)
        service = pledge.what == "service"
        if (pledge.days is None) == service or (pledge.copper is None) != service:
            raise Refusal("five-bends.pledge-unvalued", text=pledge.text)
    items = [(pledge.seat, pledge.item) for pledge in terms.pledges if pledge.item]
    if len(set(items)) < len(items):
        raise Refusal("five-bends.pledged-twice")
    backers = [each.seat for each in terms.raises]
    if len(set(backers)) < len(backers) or not all(terms.players <= seat < seats for seat in backers):
        raise Refusal("five-bends.bad-raise")
    if terms.reed and not terms.reeds:
        raise Refusal("five-bends.no-reeds")
    if terms.audience.hostile_to is not None and not terms.audience.crowd and seats == terms.players:
        raise Refusal("five-bends.no-audience")
    check_stake(terms, terms.opening_stake, terms.opening_stake, terms.limit)


def join(step: MatchStep, seat: int, place: Place | None, by_gm: bool) -> None:
    """Whoever comes later watches."""
    if isinstance(step.state.phase, Outcome):
        raise Refusal("five-bends.over")
    if seat < step.state.seats:
        raise Refusal("five-bends.already-here", name=step.cast[seat].name)
    if place is not None:
        raise Refusal("five-bends.no-places")
    step.record(Joined(step.cast[seat].name))


def sit(step: MatchStep, seat: int, willing: bool) -> None:
    if willing:
        step.record(Sat(seat))
        _open_when_ready(step)
    else:
        abandon(step, "declined", seat % 2)


def back(step: MatchStep, placed: Raise) -> None:
    step.record(Raised(placed))
    _open_when_ready(step)


def all_seated(match: Match) -> bool:
    return isinstance(match.phase, Seating) and len(match.phase.sat) == match.terms.players


def cover(step: MatchStep, side: int, willing: bool) -> None:
    """F4: a player covers the unbalanced rest of the raises, or refuses it."""
    match = step.state
    if willing:
        step.record(RaisesAnswered(side, unbalanced(match, side), match.raises))
    else:
        step.record(RaisesAnswered(side, 0, balanced(match, side)))
    _open(step)


def _open_when_ready(step: MatchStep) -> None:
    match = step.state
    if all_seated(match) and not unbalanced(match, 0) and not unbalanced(match, 1):
        _open(step)


def _open(step: MatchStep) -> None:
    """F5: unless it is agreed, the higher d6 starts."""
    if (first := step.state.terms.first) is None:
        pair = roll_off(step.dice, 6)
        step.record(Opened(int(pair[1] > pair[0]), pair, mood(step.state)))
    else:
        step.record(Opened(first, (), mood(step.state)))


def mood(match: Match) -> int | None:
    """F12: the audience is hostile to the side with less spectator money, unless the GM says otherwise."""
    if match.mood_ruled or match.turn.number:
        return match.hostile_to
    lead = backing(match.raises, 0) - backing(match.raises, 1)
    return int(lead > 0) if lead else None


def rule_stake(step: MatchStep, ruling: RuleStake) -> None:
    match = step.state
    stake = match.stake + ((ruling.copper - match.base) << len(match.bends))
    check_stake(match.terms, ruling.copper, stake, ruling.limit)
    step.record(StakeRuled(ruling.copper, ruling.limit))
