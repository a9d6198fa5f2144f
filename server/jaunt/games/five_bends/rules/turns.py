"""A turn: its bend, gambit and contest (F5–F9, F11)."""

from jaunt.core.dice import Bonus, Roll, with_face
from jaunt.core.prompts import OfferedRoll
from jaunt.games.five_bends.events import Assisted, Committed, Contested, GambitTried, TurnPassed
from jaunt.games.five_bends.match import MOST_TURNS, Answering, Match, MatchStep
from jaunt.games.five_bends.pieces import ShownDie
from jaunt.games.five_bends.rules.contest import (
    TEN,
    advantage_after,
    bluff_wins,
    table_bonuses,
    wins_match,
)
from jaunt.games.five_bends.rules.stakes import abandon, bends_left, lose
from jaunt.games.five_bends.skills import Skills, skills_at, throw

HELP_DC = 10


def bends_open(turn: int) -> bool:
    """F6: nobody bends on the match's very first turn."""
    return turn > 1


def may_bend(match: Match) -> bool:
    return bends_open(match.turn.number) and not match.turn.bent and bends_left(match) > 0


def contest_skill(match: Match, side: int, skills: Skills) -> OfferedRoll:
    return skills.bluff if side == match.turn.holder else skills.sense


def side_check(step: MatchStep, side: int, asked: bool = True) -> tuple[Roll, Roll, bool]:
    """F7: Bluff against Sense Motive, without the table's modifiers or taking 10. True if it deceives."""
    bluffer, reader = step.state.bluffer(side), step.state.reader(1 - side)
    bluff = throw(step, bluffer, skills_at(step, bluffer).bluff, asked=asked)
    sense = throw(step, reader, skills_at(step, reader).sense, asked=False)
    return bluff, sense, bluff_wins(bluff, sense, step.dice)[0]


def try_gambit(step: MatchStep) -> None:
    bluff, sense, deceives = side_check(step, step.state.turn.holder)
    step.record(GambitTried(bluff, sense, seen=not deceives))


def may_assist(match: Match, seat: int) -> bool:
    return seat != match.decider(seat % 2) and seat % 2 not in match.turn.assists


def assist(step: MatchStep, seat: int) -> None:
    """F11: the idle partner's DC 10 check of the same skill."""
    roll = throw(step, seat, contest_skill(step.state, seat % 2, skills_at(step, seat)))
    step.record(Assisted(seat, roll, roll.total >= HELP_DC))


def contest(step: MatchStep, take_ten: bool) -> None:
    """F7: no die falls until both have chosen, so neither choice can depend on the other."""
    phase, holder = step.state.phase, step.state.turn.holder
    if not isinstance(phase, Answering):
        step.record(Committed(take_ten))
        return
    ours, theirs = table_bonuses(step, holder), table_bonuses(step, 1 - holder)
    bluff = _attempt(step, holder, phase.take_ten, ours)
    finish_turn(step, bluff, _attempt(step, 1 - holder, take_ten, theirs))


def _attempt(step: MatchStep, side: int, take_ten: bool, bonuses: tuple[Bonus, ...]) -> Roll:
    seat = step.state.decider(side)
    skill = contest_skill(step.state, side, skills_at(step, seat))
    check = skill.check.plus(*bonuses)
    return with_face(TEN, check, step.dice) if take_ten else step.check(seat, skill.key, check)


def finish_turn(step: MatchStep, bluff: Roll, sense: Roll, shown: tuple[ShownDie, ...] = ()) -> None:
    """F8: the match is won, drawn after 200 turns, or goes on."""
    held, turn = step.state.advantage, step.state.turn
    won, roll_off = bluff_wins(bluff, sense, step.dice)
    winner = turn.holder if won else 1 - turn.holder
    advantage = advantage_after(held, turn.holder, winner)
    step.record(Contested(turn.holder, bluff, sense, winner, advantage, roll_off, shown))
    if wins_match(held, turn.holder, winner):
        lose(step, 1 - winner, "won")
    elif turn.number == MOST_TURNS:
        abandon(step, "drawn")
    else:
        step.record(TurnPassed())
