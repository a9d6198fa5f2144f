"""Who wins a contest, with what modifiers, and what that does to advantage (F6–F9, F11–F13)."""

from collections.abc import Iterator

from jaunt.core.dice import Bonus, Check, Dice, Roll, with_face
from jaunt.games.five_bends.events import Concentrated
from jaunt.games.five_bends.match import Match, MatchStep
from jaunt.games.five_bends.skills import skills_at, throw

TEN = 10
BEND_BONUS = 2
GAMBIT_BONUS = 1
GAMBIT_PENALTY = -2
HELP_BONUS = 2
SHIFT_BONUS = 1
UNSETTLED = Bonus("unsettled", -2)
AUDIENCE_DC = 10
MEMBERS_PER_POINT = 3


def prevails(lead: int, modifier_lead: int) -> bool | None:
    """F7: the higher total wins, then the higher total modifier. None calls for a roll-off."""
    if lead or modifier_lead:
        return (lead or modifier_lead) > 0
    return None


def compare(bluff: Roll, sense: Roll) -> bool | None:
    lead = bluff.total - sense.total
    return prevails(lead, lead - bluff.face + sense.face)


def bluff_wins(bluff: Roll, sense: Roll, dice: Dice) -> tuple[bool, tuple[int, ...]]:
    """With the deciding pair of d20s, if it came to a roll-off."""
    if (verdict := compare(bluff, sense)) is not None:
        return verdict, ()
    pair = roll_off(dice, 20)
    return pair[0] > pair[1], pair


def roll_off(dice: Dice, faces: int) -> tuple[int, int]:
    while True:
        pair = dice.roll(faces), dice.roll(faces)
        if pair[0] != pair[1]:
            return pair


def wins_match(advantage: int | None, holder: int, winner: int) -> bool:
    return winner == holder == advantage


def advantage_after(advantage: int | None, holder: int, winner: int) -> int | None:
    """F8: winning on one's own turn gains it, and losing any contest loses it."""
    return winner if winner in (holder, advantage) else None


def open_edge(match: Match, side: int) -> Iterator[Bonus]:
    """The modifiers to this turn's contest that the whole table has seen earned."""
    if gambits := match.camps[side].gambits:
        yield Bonus("gambits", gambits * GAMBIT_BONUS)
    if side != match.turn.holder:
        if match.turn.bent:
            yield Bonus("bend", BEND_BONUS)
        if match.turn.overreached:
            yield Bonus("overreach", GAMBIT_PENALTY)


def hidden_edge(match: Match, side: int) -> Iterator[Bonus]:
    if match.turn.assists.get(side):
        yield Bonus("partners-help", HELP_BONUS)
    shift = match.camps[side].shift
    if shift and shift.turn < match.turn.number:
        yield Bonus("shifted-piece", SHIFT_BONUS)


def audience_dc(members: int) -> int:
    return AUDIENCE_DC + members // MEMBERS_PER_POINT


def hostile_dc(match: Match, side: int) -> int | None:
    return audience_dc(match.audience) if match.hostile_to == side and match.audience else None


def concentration_dc(match: Match, side: int) -> int | None:
    """F12, F14: of a hostile audience and a distraction, only the higher DC counts."""
    pressure, hostile = match.camps[side].pressure, hostile_dc(match, side)
    return max(pressure.dc, hostile + pressure.heckling if hostile else 0) or None


def ten_passes(check: Check, dc: int) -> bool:
    """However its bonus dice fall."""
    return TEN + sum(b.flat + min(b.count, b.count * b.faces) for b in check.bonuses) >= dc


def table_bonuses(step: MatchStep, side: int) -> tuple[Bonus, ...]:
    """All that the table adds to a side's roll, once the server has made its Concentration check."""
    match = step.state
    bonuses = (*open_edge(match, side), *hidden_edge(match, side))
    if (dc := concentration_dc(match, side)) is None:
        return bonuses
    seat = match.decider(side)
    skill = skills_at(step, seat).concentration
    if ten_passes(skill.check, dc):
        roll = with_face(TEN, skill.check, step.dice)
    else:
        roll = throw(step, seat, skill, asked=False)
    step.record(Concentrated(side, dc, roll, roll.total >= dc))
    return bonuses if roll.total >= dc else (*bonuses, UNSETTLED)
