"""The odds that a Knowledge check reveals: the match from here, if both simply roll."""

from collections import defaultdict

from jaunt.core.seats import Cast
from jaunt.games.five_bends.match import MOST_TURNS, Match
from jaunt.games.five_bends.odds.duel import contest_between, measure
from jaunt.games.five_bends.rules.contest import (
    GAMBIT_BONUS,
    advantage_after,
    audience_dc,
    wins_match,
)
from jaunt.games.five_bends.rules.seating import mood


def audience_dcs(members: int, hostile_to: int | None) -> tuple[int | None, ...]:
    """By side."""
    return tuple(audience_dc(members) if members and side == hostile_to else None for side in (0, 1))


def straight_odds(match: Match, cast: Cast) -> float:
    """Side 0's share of the decided matches.

    It counts the sheets, advantage, gambits played and the audience, and so nothing that is secret from
    anyone but the sheets themselves.
    """
    measures = [measure(match, cast, side) for side in (0, 1)]
    dcs = audience_dcs(match.audience, mood(match))
    chances = [
        contest_between(measures, dcs, side).chance(
            GAMBIT_BONUS * (match.camps[side].gambits - match.camps[1 - side].gambits)
        )
        for side in (0, 1)
    ]
    known = match.turn.holder if match.turn.number else match.terms.first
    wins = [0.0, 0.0]
    for holder in (0, 1) if known is None else (known,):
        standings: dict[int | None, float] = {match.advantage: 1.0}
        for _ in range(max(1, match.turn.number), MOST_TURNS + 1):
            following: dict[int | None, float] = defaultdict(float)
            for advantage, share in standings.items():
                for winner, chance in ((holder, chances[holder]), (1 - holder, 1 - chances[holder])):
                    if wins_match(advantage, holder, winner):
                        wins[winner] += share * chance
                    else:
                        following[advantage_after(advantage, holder, winner)] += share * chance
            standings, holder = following, 1 - holder
    return wins[0] / sum(wins) if sum(wins) > 1e-9 else 0.5
