"""`decide`: from each answer to the rule that judges it."""

from jaunt.core.prompts import Choice
from jaunt.core.seats import GM
from jaunt.games.chase import attacks, complications, movement
from jaunt.games.chase.choices import (
    Attempt,
    Dash,
    EndTurn,
    GiveUp,
    Grab,
    Move,
    PassBy,
    Propose,
    Run,
    Stand,
    Strike,
    TakeWay,
    Withdraw,
)
from jaunt.games.chase.endings import settle, stop_runner
from jaunt.games.chase.events import Answered, ChangedHands, Proposed, SetOff, Voided
from jaunt.games.chase.exhaustion import catch_breath
from jaunt.games.chase.rulings import rule
from jaunt.games.chase.sight import look_about
from jaunt.games.chase.state import Aiming, ChaseStep, Facing, Grabbed, OnTrial, Reeling, Splinters, Winded
from jaunt.games.chase.stunts import stand_trial
from jaunt.games.chase.turns import carry_on, pass_turn


def decide(step: ChaseStep, seat: int, choice: Choice) -> None:
    if seat != GM and step.state.runners[seat].npc != step.cast[seat].npc:
        step.record(ChangedHands(seat, step.cast[seat].npc))
        look_about(step, seat)
    match choice:
        case Run(dashes, lead):
            for _ in range(dashes):
                movement.dash(step)
            step.record(SetOff(True, None, lead))
        case Attempt(key):
            _roll(step, seat, key)
        case _ if seat == GM:
            rule(step, choice)
        case EndTurn():
            settle(step)
            if step.state.phase == "running":
                pass_turn(step)
            return
        case _:
            _act(step, seat, choice)
    carry_on(step)


def _act(step: ChaseStep, seat: int, choice: Choice) -> None:
    match choice:
        case Move():
            movement.move(step, choice)
        case Dash(bonus):
            movement.dash(step, bonus)
        case Stand():
            movement.stand(step)
        case Grab():
            attacks.grab(step, seat, choice)
        case Strike():
            attacks.strike(step, seat, choice)
        case PassBy():
            facing = step.state.waits[0]
            assert isinstance(facing, Facing)
            complications.pass_by(step, facing)
        case TakeWay(side):
            complications.take_way(step, seat, side)
        case Propose(text):
            step.record(Proposed(seat, text))
        case Withdraw():
            step.record(Answered(seat, "withdrawn"))
        case GiveUp():
            stop_runner(step, seat, "surrendered" if step.state.runners[seat].role == "quarry" else "quit")


def _roll(step: ChaseStep, seat: int, key: str) -> None:
    match next(wait for wait in step.state.waits if wait.seat == seat):
        case Facing() as facing:
            complications.attempt(step, facing, key)
        case Splinters() as splinters:
            complications.dodge_splinters(step, splinters, key)
        case Reeling() as reeling:
            attacks.keep_footing(step, reeling)
        case Grabbed() as grabbed:
            attacks.resist(step, grabbed)
        case Aiming(_, target, attack):
            attacks.roll_attack(step, seat, target, attack)
        case OnTrial() as trial:
            stand_trial(step, trial)
        case Winded() as winded:
            catch_breath(step, winded)


def review(step: ChaseStep) -> None:
    """C10 and C12 hold however a runner came to be down, held or prone."""
    carry_on(step)


def void(step: ChaseStep) -> None:
    step.record(Voided())
