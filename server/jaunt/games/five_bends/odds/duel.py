"""The chance of one contest, by the rules' own verdict."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from attrs import evolve, frozen

from jaunt.core.chances import add_bonuses, chance_to_meet, totals
from jaunt.core.dice import Bonus, Check
from jaunt.core.seats import Cast
from jaunt.games.five_bends.choices import FACES
from jaunt.games.five_bends.match import Match
from jaunt.games.five_bends.rules.contest import TEN, UNSETTLED, prevails, ten_passes
from jaunt.games.five_bends.skills import Skills, skills

MOST_PIPS = 48
"""Bonus dice that could show more in all are counted at their mean, which bounds the work."""

Spread = tuple[tuple[int, float], ...]
"""Values with their chances."""


def _spread(chances: Mapping[int, float]) -> Spread:
    return tuple(sorted((value, chance) for value, chance in chances.items() if chance))


def fixed(value: int) -> Spread:
    return ((value, 1.0),)


def evenly(values: Iterable[int]) -> Spread:
    listed = tuple(values)
    return tuple((value, 1 / len(listed)) for value in listed)


@lru_cache(maxsize=1024)
def combined(first: Spread, second: Spread, sign: int = 1) -> Spread:
    """Of the sum, or with a sign of −1 the difference."""
    chances: dict[int, float] = defaultdict(float)
    for one, chance in first:
        for other, other_chance in second:
            chances[one + sign * other] += chance * other_chance
    return _spread(chances)


TAKEN_TEN = fixed(TEN)
ONE_D10 = evenly(range(1, FACES["own"] + 1))
BOTH_D10S = combined(ONE_D10, ONE_D10)


@frozen
class Measure:
    """All about one side that the odds depend on."""

    bluff: Check
    sense: Check
    bluffers_nerve: Check
    readers_nerve: Check


def countable(check: Check) -> bool:
    return sum(abs(bonus.count) * bonus.faces for bonus in check.bonuses) <= MOST_PIPS


def _bare(check: Check) -> Check:
    """Without its labels, so that equal skills share one solution."""
    if not countable(check):
        return evolve(check, bonuses=(Bonus("bonus", round(check.mean_bonus)),))
    dice = (Bonus("bonus", 0, bonus.count, bonus.faces) for bonus in check.bonuses if bonus.count)
    return evolve(check, bonuses=(Bonus("bonus", sum(bonus.flat for bonus in check.bonuses)), *dice))


@lru_cache(maxsize=256)
def measure_of(bluffer: Skills, reader: Skills) -> Measure:
    rolls = (bluffer.bluff, reader.sense, bluffer.concentration, reader.concentration)
    return Measure(*(_bare(roll.check) for roll in rolls))


def measure(match: Match, cast: Cast, side: int) -> Measure:
    return measure_of(skills(cast[match.bluffer(side)].sheet), skills(cast[match.reader(side)].sheet))


@lru_cache(maxsize=256)
def _faces(check: Check) -> Spread:
    return _spread(totals(evolve(check, bonuses=())))


def _modifiers(check: Check, nerve: Check, dc: int | None) -> Spread:
    spread = _spread(add_bonuses({0: 1.0}, check))
    if dc is None or ten_passes(nerve, dc):
        return spread
    steady = min(1.0, chance_to_meet(nerve, dc))
    return combined(spread, _spread({0: steady, UNSETTLED.flat: 1 - steady}))


@lru_cache(maxsize=512)
def _by_modifier(face_leads: Spread) -> dict[int, float]:
    """The bluffer's chance at each lead in modifiers that leaves the dice a say."""
    worth = {True: 1.0, None: 0.5, False: 0.0}
    return {
        edge: sum(chance * worth[prevails(lead + edge, edge)] for lead, chance in face_leads)
        for edge in range(-face_leads[-1][0], -face_leads[0][0] + 1)
    }


@frozen
class Tactics:
    """Each side's chance of taking 10."""

    holder: float
    opponent: float


@frozen(eq=False)
class Duel:
    """One side's Bluff against the other's Sense Motive."""

    bluff_faces: Spread
    sense_faces: Spread
    modifier_leads: Spread

    def chance(self, margin: int, bluff: Spread | None = None, sense: Spread | None = None) -> float:
        """That the bluffer wins, `margin` better off than the sheets say, with other dice if given."""
        leads = combined(bluff or self.bluff_faces, sense or self.sense_faces, -1)
        table, sure = _by_modifier(leads), -leads[0][0]
        return sum(p * table.get(lead + margin, lead + margin > sure) for lead, p in self.modifier_leads)


@lru_cache(maxsize=256)
def _duel(holder: Measure, opponent: Measure, holder_dc: int | None, opponent_dc: int | None) -> Duel:
    ours = _modifiers(holder.bluff, holder.bluffers_nerve, holder_dc)
    theirs = _modifiers(opponent.sense, opponent.readers_nerve, opponent_dc)
    return Duel(_faces(holder.bluff), _faces(opponent.sense), combined(ours, theirs, -1))


@lru_cache(maxsize=8192)
def _chances(contest: Duel, margin: int) -> tuple[float, ...]:
    """When neither takes 10, the opponent does, the holder does, and both do."""
    ways = (None, TAKEN_TEN)
    return tuple(contest.chance(margin, bluff, sense) for bluff in ways for sense in ways)


def chance_under(contest: Duel, margin: int, tactics: Tactics) -> float:
    neither, theirs, ours, both = _chances(contest, margin)
    rolling = neither + tactics.opponent * (theirs - neither)
    taking = ours + tactics.opponent * (both - ours)
    return rolling + tactics.holder * (taking - rolling)


@lru_cache(maxsize=8192)
def best_tactics(contest: Duel, margin: int, to_win: bool) -> Tactics:
    """Taking 10 is chosen secretly and at once: a two-by-two game, which may call for a mix.

    A holder who would rather lose the contest faces an opponent who would rather they won.
    """
    a, b, c, d = (round(chance if to_win else -chance, 12) for chance in _chances(contest, margin))
    if max(min(a, b), min(c, d)) >= min(max(a, c), max(b, d)):
        return Tactics(float(min(c, d) > min(a, b)), float(max(b, d) < max(a, c)))
    return Tactics((a - b) / (a - b - c + d), (a - c) / (a - b - c + d))


@frozen
class Matchup:
    """What a solution depends on."""

    measures: tuple[Measure, ...]
    dcs: tuple[int | None, ...]
    first: int
    bends: int
    """As many as the limit allows."""

    def holder(self, turn: int) -> int:
        return (self.first + turn - 1) % 2

    def contest(self, holder: int) -> Duel:
        return contest_between(self.measures, self.dcs, holder)

    def side_check(self, holder: int) -> Duel:
        return contest_between(self.measures, (None, None), holder)


def contest_between(measures: Sequence[Measure], dcs: Sequence[int | None], holder: int) -> Duel:
    """The measures and Concentration DCs are by side."""
    return _duel(measures[holder], measures[1 - holder], dcs[holder], dcs[1 - holder])
