"""C4: the price of all that dashing."""

from jaunt.core.sheets import Sheet
from jaunt.games.chase.events import SaveDue, Tested
from jaunt.games.chase.state import ChaseStep, Winded

SAVE = "con-save"


def threshold(sheet: Sheet) -> int:
    return 5 + sheet.modifier("con")


def save_dc(tally: int, threshold: int) -> int | None:
    return 10 + 2 * (tally - threshold) if tally >= threshold else None


def saves_due(step: ChaseStep) -> tuple[SaveDue, ...]:
    """Those who left for another chase take their tallies with them."""
    return tuple(
        SaveDue(seat, dc)
        for seat, runner in enumerate(step.state.runners)
        if runner.status != "parted" and (dc := save_dc(runner.tally, threshold(step.cast[seat].sheet)))
    )


def catch_breath(step: ChaseStep, winded: Winded) -> None:
    roll = step.check(winded.seat, SAVE)
    step.record(Tested(winded.seat, "exhaustion", SAVE, roll, roll.total >= winded.dc))
