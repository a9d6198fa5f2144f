"""A line-up's prospects for one hand: exact where that is within reach, and otherwise rehearsed."""

from collections.abc import Iterator

from attrs import evolve

from jaunt.core.dice import Dice
from jaunt.core.forecasts import Figure, Forecast, Score, SeatForecast
from jaunt.core.game import Lineup
from jaunt.core.rehearsal import estimates
from jaunt.core.step import Step
from jaunt.core.words import Line, say
from jaunt.games.gambling.npc import leanings
from jaunt.games.gambling.seating import begin
from jaunt.games.gambling.state import Gambling, GamblingState
from jaunt.games.gambling.terms import GamblingTerms

HOPELESS = 0.4
"""A side is warned of when it wins less than this part of an even share: one hand in five, head to head."""


class _NoDice:
    def roll(self, faces: int) -> int:
        raise AssertionError("dealing rolls no dice")


def score(state: GamblingState) -> Score:
    """`win` is the share of the hands dealt."""
    return Score(
        {"house_cp": -sum(standing.net for standing in state.standings)},
        tuple({"win": each.wins / max(1, state.dealt), "net_cp": each.net} for each in state.standings),
    )


def exact(game: Gambling, lineup: Lineup[GamblingTerms]) -> Forecast | None:
    from jaunt.games.gambling.outcomes import Gambler, Worth, worth  # NumPy is slow to load.

    state = _dealt(game, lineup)
    assert state.hand
    gamblers = {}
    for seat in state.hand.seats:
        inclined = leanings(lineup.cast[seat], state.rules, len(state.hand.seats))
        gamblers[seat] = Gambler(lineup.cast[seat].sheet, inclined.cheats / 100, inclined.calls_out / 100)
    worths = worth(state.rules, state.hand.sides, gamblers)
    if worths is None:
        return None
    seats = []
    for number, each in enumerate(lineup.cast):
        own = worths.get(number, Worth())
        figures = {"win": Figure(own.win), "net_cp": Figure(own.net), "worst_loss_cp": Figure(own.worst_loss)}
        seats.append(SeatForecast(each.name, figures))
    house = Figure(-sum(own.net for own in worths.values()))
    return _warned(state, Forecast(0, {"house_cp": house}, tuple(seats)))


def forecast(game: Gambling, lineup: Lineup[GamblingTerms], dice: Dice) -> Iterator[Forecast]:
    state = _dealt(game, lineup)
    for estimate in estimates(game, evolve(lineup, terms=evolve(lineup.terms, deal=True)), dice):
        yield _warned(state, estimate)


def _dealt(game: Gambling, lineup: Lineup[GamblingTerms]) -> GamblingState:
    step = Step(game, game.blank, lineup.cast, _NoDice())
    begin(step, evolve(lineup.terms, deal=True), lineup.shelf)
    return step.state


def _warned(state: GamblingState, forecast: Forecast) -> Forecast:
    assert state.hand
    warnings: list[Line] = []
    for side in state.hand.sides:
        win = forecast.seats[side[0]].figures["win"]
        if win.value + win.margin < HOPELESS / len(state.hand.sides):
            names = " & ".join(forecast.seats[seat].name for seat in side)
            warnings.append(say("gambling.hopeless", names=names, percent=round(100 * win.value)))
    for number, seat in enumerate(forecast.seats):
        if not state.playing(number):
            warnings.append(say("gambling.not-dealt-in", name=seat.name))
    return evolve(forecast, warnings=tuple(warnings))
