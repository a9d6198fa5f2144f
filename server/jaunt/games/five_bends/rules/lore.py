"""Knowledge of the game, and its etiquette (F1)."""

from jaunt.games.five_bends.events import MannersMinded, Recalled
from jaunt.games.five_bends.match import MatchStep
from jaunt.games.five_bends.odds.straight import straight_odds
from jaunt.games.five_bends.pieces import Lore, Reputation
from jaunt.games.five_bends.skills import skills_at, throw

FAVOURITE_DC = 10
TENTHS_DC = 15
EXACT_DC = 20
EVEN = 500


def recall(step: MatchStep, seat: int) -> None:
    roll = throw(step, seat, skills_at(step, seat).knowledge)
    step.record(Recalled(seat, roll, _lore(step, seat, roll.total)))


def _lore(step: MatchStep, seat: int, total: int) -> Lore:
    if total < FAVOURITE_DC:
        return Lore("nothing")
    match = step.state
    chance = straight_odds(match, step.cast)
    best = max(chance, 1 - chance)
    favourite = None if round(best * 1000) == EVEN else int(chance < 0.5)
    if total < TENTHS_DC:
        return Lore("favourite", favourite)
    if total < EXACT_DC:
        return Lore("tenths", favourite, round(best * 10) * 100)
    # A player's character has no style but their player's.
    rivals = (n for n in range(match.terms.players) if n % 2 != match.side_of(seat) and step.cast[n].npc)
    styles = tuple(Reputation(n, step.cast[n].persona) for n in rivals)
    return Lore("exact", favourite, round(best * 1000), styles)


def mind_manners(step: MatchStep, seat: int) -> None:
    """The GM says what the total is worth."""
    etiquette = skills_at(step, seat).etiquette
    assert etiquette
    step.record(MannersMinded(seat, throw(step, seat, etiquette)))
