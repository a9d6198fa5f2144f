"""C2: who goes when, and what happens by itself between one answer and the next."""

from jaunt.games.chase.complications import pass_by
from jaunt.games.chase.endings import settle
from jaunt.games.chase.events import SetOff, TurnBegan
from jaunt.games.chase.movement import carry, close_on, run_on
from jaunt.games.chase.state import Carried, ChaseStep, Facing, speed


def carry_on(step: ChaseStep) -> None:
    """Play on until someone must answer."""
    while step.state.phase == "running":
        settle(step)
        chase = step.state
        turn = chase.turn
        if chase.waits or chase.phase != "running":
            if not (chase.waits and _resolves_itself(step)):
                return
        elif chase.runners[turn.seat].status != "running" or (turn.running and not run_on(step)):
            pass_turn(step)
            return
        elif turn.closing_on is not None:
            if not close_on(step, turn.closing_on):
                step.record(SetOff())
        elif not turn.running:
            return


def _resolves_itself(step: ChaseStep) -> bool:
    wait = step.state.waits[0]
    if isinstance(wait, Carried):
        carry(step, wait)
    elif isinstance(wait, Facing) and step.state.road.stops[wait.stop].gone:
        pass_by(step, wait)
    else:
        return False
    return True


def pass_turn(step: ChaseStep) -> None:
    """C3: a turn with no Dash takes 1 off the tally.

    Nothing is settled here: a quarry who stands at the finish, and pays the last feet owed out of this turn's
    movement, escapes with its first answer.
    """
    chase = step.state
    turn, order = chase.turn, chase.order
    place = order.index(turn.seat) + 1
    while chase.runners[seat := order[place % len(order)]].status != "running":
        place += 1
    rested = not turn.dashes and chase.runners[turn.seat].status == "running"
    step.record(TurnBegan(seat, turn.round + (place >= len(order)), speed(chase, step.cast, seat), rested))
