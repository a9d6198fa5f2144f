"""What a table means to the rest of the world while it stands: coin tied up, and cheats on the run."""

from jaunt.core.game import Flight
from jaunt.games.gambling.state import GamblingState


def staked(state: GamblingState) -> dict[int, int]:
    return dict.fromkeys(state.hand.seats, state.rules.stake) if state.hand else {}


def flight(state: GamblingState) -> Flight | None:
    """Until the next deal, whoever was called out may run, with the rest of the table behind them."""
    if state.result:
        caught = {showing.seat: showing.fate == "called-out" for showing in state.result.showings}
    elif state.summary:
        caught = {tally.seat: tally.called_out > 0 for tally in state.summary.tallies}
    else:
        return None
    quarry = tuple(seat for seat in caught if caught[seat])
    pursuers = tuple(seat for seat in state.seated if seat not in quarry)
    return Flight(quarry, pursuers) if quarry and pursuers else None
