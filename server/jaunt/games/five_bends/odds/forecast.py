"""A line-up's forecast: exact where both sides play plainly or as masters, and otherwise simulated."""

from collections import Counter
from collections.abc import Iterator

from attrs import evolve

from jaunt.core.dice import Dice
from jaunt.core.forecasts import Figure, Forecast, Score, SeatForecast
from jaunt.core.game import Game, Lineup
from jaunt.core.rehearsal import estimates
from jaunt.core.words import say
from jaunt.games.five_bends.match import BENDS, MOST_TURNS, Match
from jaunt.games.five_bends.odds.duel import Matchup, countable, measure
from jaunt.games.five_bends.odds.straight import audience_dcs
from jaunt.games.five_bends.pieces import Outcome
from jaunt.games.five_bends.rules import seating, stakes
from jaunt.games.five_bends.skills import skills
from jaunt.games.five_bends.terms import Terms

HOPELESS = 0.1
LIKELY_DRAW = 0.25


def score(match: Match) -> Score:
    outcome = match.phase
    assert isinstance(outcome, Outcome)
    gains = stakes.final_gains(outcome)
    seats = tuple(
        {
            "win": float(outcome.decided and _backs(match, seat) not in (None, outcome.loser)),
            "net_cp": gains[seat],
        }
        for seat in range(match.seats)
    )
    return Score({"turns": match.turn.number}, seats)


def _backs(match: Match, seat: int) -> int | None:
    """A spectator wins with the side that they have money on."""
    return next((each.side for each in match.raises if each.seat == seat), match.side_of(seat))


def _opening(lineup: Lineup[Terms]) -> Match | None:
    """The match as its first turn begins, if it has exact odds."""
    seating.check_terms(lineup.terms, len(lineup.cast))
    match = Match.proposed(lineup.terms, tuple(seat.name for seat in lineup.cast))
    terms, players = lineup.terms, lineup.cast[: lineup.terms.players]
    personas = [seat.persona for seat in players]
    own = [skills(seat.sheet) for seat in players]
    gaps = [side for side in (0, 1) if stakes.unbalanced(match, side)]
    masters = [seat for seat in players if seat.persona.style == "master"]
    bidding = terms.reeds and any("reed" in persona.always for persona in personas)
    if (
        any(persona.temperament or "cheat" in persona.always for persona in personas)
        or not all(countable(roll.check) for s in own for roll in (s.bluff, s.sense, s.concentration))
        or (masters and (terms.reeds or terms.teams or gaps or not all(seat.npc for seat in masters)))
        or (terms.teams and personas[:2] != personas[2:])
        or (bidding and not stakes.within_limit(match, reeds=MOST_TURNS, bends=BENDS))
    ):
        return None
    # Plain players refuse what is unbalanced.
    return evolve(match, raises=stakes.balanced(match, gaps[0])) if gaps else match


def odds(lineup: Lineup[Terms]) -> Forecast | None:
    if (match := _opening(lineup)) is None:
        return None
    from jaunt.games.five_bends.odds.flow import ends  # NumPy would slow every start-up.

    measures = tuple(measure(match, lineup.cast, side) for side in (0, 1))
    dcs = audience_dcs(match.audience, seating.mood(match))
    personas = [seat.persona for seat in lineup.cast[:2]]
    firsts = (0, 1) if match.terms.first is None else (match.terms.first,)
    wins, nets, worst, turns = [0.0, 0.0], [0.0] * match.seats, [0] * match.seats, 0.0
    for first in firsts:
        found, length = ends(
            Matchup(measures, dcs, first, stakes.bends_left(match)), personas, match.terms.reeds
        )
        turns += length / len(firsts)
        for end in found:
            wins[end.winner] += end.chance / len(firsts)
            fewer = int(end.mean_reeds)
            low, high, most = (
                _gains(match, end.winner, end.bends, n) for n in (fewer, fewer + 1, end.most_reeds)
            )
            for seat in range(match.seats):
                mean = low[seat] + (end.mean_reeds - fewer) * (high[seat] - low[seat])
                nets[seat] += mean * end.chance / len(firsts)
                worst[seat] = max(worst[seat], -most[seat])
    seats = []
    for seat, name in enumerate(match.names):
        side = _backs(match, seat)
        figures = {
            "win": 0.0 if side is None else wins[side],
            "net_cp": nets[seat],
            "worst_loss_cp": worst[seat],
        }
        seats.append(SeatForecast(name, {key: Figure(value) for key, value in figures.items()}))
    return _warned(Forecast(0, {"turns": Figure(turns)}, tuple(seats)))


def _gains(match: Match, winner: int, bends: int, reeds: int) -> Counter[int]:
    return stakes.gains(stakes.settlement(evolve(match, bends=(0,) * bends, reeds=reeds), 1 - winner))


def _warned(forecast: Forecast) -> Forecast:
    wins = [(seat.name, seat.figures["win"]) for seat in forecast.seats[:2]]
    if 1 - sum(win.value for _, win in wins) > LIKELY_DRAW:
        return evolve(forecast, warnings=(say("five-bends.warning.drawn"),))
    hopeless = ((name, win) for name, win in wins if win.value + win.margin < HOPELESS)
    warnings = (say("five-bends.warning.hopeless", name=n, percent=round(w.value * 100)) for n, w in hopeless)
    return evolve(forecast, warnings=tuple(warnings))


def forecasts(game: Game[Terms, Match], lineup: Lineup[Terms], dice: Dice) -> Iterator[Forecast]:
    """Spectators who have no money on the match are left out."""
    involved = {*range(lineup.terms.players), *(each.seat for each in lineup.terms.raises)}
    for forecast in estimates(game, lineup, dice):
        yield _warned(evolve(forecast, seats=tuple(forecast.seats[seat] for seat in sorted(involved))))
