"""Many hands at once: played by the same rules at a scratch table, and settled as one."""

from collections import Counter

from jaunt.core.game import Sight
from jaunt.core.seats import GM
from jaunt.core.step import Step
from jaunt.games.gambling.events import GotUp, HandSettled, HandsPlayedOut, Tally
from jaunt.games.gambling.seating import able, deal, require_players
from jaunt.games.gambling.state import Gambling, GamblingState


def play_out(game: Gambling, step: Step[GamblingState], asked: int) -> None:
    """Each seat plays by its temperament, and an NPC gets up at its limit. Secrets leave no trace."""
    before = step.state
    require_players(before, step.cast)
    scratch = Step(game, before, step.cast, step.dice)
    for _ in range(asked):
        _answer(game, scratch)
        if len(able(scratch.state, scratch.cast)) < before.rules.least:
            break
        deal(scratch)
        while scratch.state.hand:
            _answer(game, scratch)

    results = [event for event in scratch.events if isinstance(event, HandSettled)]
    showings = [showing for result in results for showing in result.showings]
    fates = Counter((showing.seat, showing.fate) for showing in showings)
    gains = {seat: scratch.state.standings[seat].net - before.standings[seat].net for seat in before.seated}
    tallies = tuple(
        Tally(seat, fates[seat, "won"], gain, fates[seat, "called-out"]) for seat, gain in gains.items()
    )
    step.record(HandsPlayedOut(asked, len(results), tallies, before.rules.settling == "house"))
    step.record(*(event for event in scratch.events if isinstance(event, GotUp)))


def _answer(game: Gambling, step: Step[GamblingState]) -> None:
    """One round of answers. Nobody gets a player's character up from the table."""
    for prompt in game.prompts(step.state, step.cast):
        may_speak = prompt.seat != GM and (prompt.awaited or step.cast[prompt.seat].npc)
        if may_speak and (advice := game.choose(Sight(game, step.state, step.cast, prompt), step.dice)):
            game.decide(step, prompt.seat, advice.choice)
