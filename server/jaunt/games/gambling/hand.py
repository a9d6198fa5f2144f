"""The two steps of a hand (G7 to G9), and the GM's rulings between them."""

from jaunt.core.dice import Roll
from jaunt.core.prompts import Choice
from jaunt.core.step import Step
from jaunt.core.words import Refusal
from jaunt.games.gambling import choices as ch
from jaunt.games.gambling import events as ev
from jaunt.games.gambling.checks import SLEIGHT, cheat_works, game_roll, spot_keys
from jaunt.games.gambling.seating import deal
from jaunt.games.gambling.settling import gains, lead, sides_left
from jaunt.games.gambling.state import GamblingState, Hand


def decide(step: Step[GamblingState], seat: int, choice: Choice) -> None:
    match choice:
        case ch.PlayFair():
            step.record(ev.PlayedFair(seat))
        case ch.Cheat():
            roll = step.check(seat, SLEIGHT)
            step.record(ev.CheatTried(seat, roll, cheat_works(step.state.rules, roll.total)))
        case ch.Throw():
            step.record(ev.ThrowReadied(seat))
        case ch.CallOut(cheats):
            if not set(cheats) <= set(step.state.spotted_by(seat)):
                raise Refusal("gambling.not-seen")
            step.record(ev.ThrowReadied(seat, tuple(sorted(set(cheats)))))
        case ch.AskForHand():
            step.record(ev.HandAskedFor(seat))
        case ch.GetUp():
            step.record(ev.GotUp(seat))
        case ch.Deal():
            deal(step)
        case ch.SetStakes(stake, rate):
            step.record(ev.StakesSet(stake, rate))
        case ch.SetCheatDc(dc):
            step.record(ev.CheatDcSet(dc))
        case ch.Misdeal():
            step.record(ev.Misdealt())
        case ch.Close():
            close(step)
    if (hand := step.state.hand) and not hand.waiting:
        (_show_down if hand.throwing else _watch)(step, hand)


def close(step: Step[GamblingState]) -> None:
    step.record(ev.TableClosed())


def _watch(step: Step[GamblingState], hand: Hand) -> None:
    """G8: each other player checks against each cheat's total, whether or not the cheat worked.

    It waits for the last answer, so that nobody's prompt changes at the moment of a cheat.
    """
    glances = []
    for cheat in sorted(step.state.cheats, key=lambda cheat: cheat.seat):
        for witness in hand.seats:
            if witness != cheat.seat:
                sheet = step.cast[witness].sheet
                key = sheet.best(*spot_keys(step.state.rules, sheet))
                total = step.check(witness, key, helped=False).total
                glances.append(ev.Glance(witness, cheat.seat, total, total >= cheat.roll.total))
    step.record(ev.TableWatched(tuple(glances)))


def _show_down(step: Step[GamblingState], hand: Hand) -> None:
    """G9: those called out leave, and their cheating with them. The rest roll, if two sides are left."""
    rules = step.state.rules
    called_out = {call.cheat for call in hand.calls}
    left = sides_left(hand.sides, called_out)
    staying = [seat for seat in hand.seats if any(seat in side for side in left)]
    rolls = _roll(step, staying) if len(left) > 1 else {}
    leaders, margin = left, None
    if rolls:
        leaders, margin = lead({side: sum(rolls[seat].total for seat in side) for side in left})
    gain = gains(rules, hand.sides, left, leaders, margin or 0)

    def fate(seat: int) -> ev.Fate:
        if seat not in staying:
            return "called-out" if seat in called_out else "partner-called-out"
        if any(seat in side for side in leaders):
            return "won" if len(leaders) == 1 else "tied"
        return "lost"

    showings = tuple(ev.Showing(seat, fate(seat), gain[seat], rolls.get(seat)) for seat in hand.seats)
    through_house = rules.settling == "house" and bool(rolls)
    step.record(ev.HandSettled(showings, hand.calls, margin, through_house))


def _roll(step: Step[GamblingState], seats: list[int]) -> dict[int, Roll]:
    rules = step.state.rules
    cheats = [cheat.seat for cheat in step.state.cheats if cheat.worked and cheat.seat in seats]
    rolls = {}
    for seat in seats:
        roll = game_roll(rules, step.cast[seat].sheet, seat, cheats)
        rolls[seat] = step.check(seat, roll.key, roll.check, helped=roll.open_to_help)
    return rolls
