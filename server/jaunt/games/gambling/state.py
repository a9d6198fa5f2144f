"""A gambling table as its events leave it."""

from collections.abc import Iterable

from attrs import evolve, frozen

from jaunt.core.game import Event, Game
from jaunt.games.gambling import events as ev
from jaunt.games.gambling.events import Call, Side
from jaunt.games.gambling.terms import GamblingRules, GamblingTerms


@frozen
class Standing:
    """How a seat has done at this table."""

    name: str
    opening_stake: int
    """The stake when the seat last sat down."""
    sitting_net: int = 0
    """Its gain since then."""
    net: int = 0
    wins: int = 0


@frozen
class Hand:
    """G9: first everyone plays fair or cheats; then, `throwing`, everyone rolls or calls out."""

    sides: tuple[Side, ...]
    seats: tuple[int, ...]
    waiting: tuple[int, ...]
    throwing: bool = False
    calls: tuple[Call, ...] = ()


@frozen
class GamblingState:
    rules: GamblingRules
    chairs: tuple[int | None, ...] = ()
    """The seat in each chair. The rules' "earlier seat" and whist's teams go by chair."""
    standings: tuple[Standing, ...] = ()
    """By seat."""
    dealt: int = 0
    hand: Hand | None = None
    cheats: tuple[ev.CheatTried, ...] = ()
    """With `glances`, the secrets of this hand, or of the last one until the next deal."""
    glances: tuple[ev.Glance, ...] = ()
    result: ev.HandSettled | None = None
    summary: ev.HandsPlayedOut | None = None
    asking: tuple[int, ...] = ()
    closed: bool = False

    @property
    def seated(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.chairs if seat is not None)

    def playing(self, seat: int) -> bool:
        return self.hand is not None and seat in self.hand.seats

    def cheat_by(self, seat: int) -> ev.CheatTried | None:
        return next((cheat for cheat in self.cheats if cheat.seat == seat), None)

    def spotted_by(self, seat: int) -> tuple[int, ...]:
        return tuple(glance.cheat for glance in self.glances if glance.witness == seat and glance.spotted)


Gambling = Game[GamblingTerms, GamblingState]
BLANK = GamblingState(GamblingRules("", "", "modest", None, (), None, 2, 2, False, 0, 0, "house", 10, False))


def apply(state: GamblingState, event: Event) -> GamblingState:
    match event:
        case ev.PlayedFair(seat):
            return evolve(state, hand=_answered(state, seat))
        case ev.ThrowReadied(seat, calls_out):
            return evolve(state, hand=_answered(state, seat, calls_out))
        case ev.CheatTried(seat):
            return evolve(state, hand=_answered(state, seat), cheats=(*state.cheats, event))
        case ev.TableWatched(glances):
            assert state.hand
            sides, seats = state.hand.sides, state.hand.seats
            return evolve(state, hand=Hand(sides, seats, seats, throwing=True), glances=glances)
        case ev.HandDealt(sides):
            seats = tuple(seat for seat in state.seated if any(seat in side for side in sides))
            return evolve(_swept(state), dealt=state.dealt + 1, hand=Hand(sides, seats, seats))
        case ev.HandSettled(showings):
            gains = ((each.seat, each.gain, int(each.fate == "won")) for each in showings)
            return evolve(state, hand=None, result=event, standings=_credited(state, gains))
        case ev.HandsPlayedOut(_, hands, tallies):
            standings = _credited(state, ((each.seat, each.gain, each.wins) for each in tallies))
            return evolve(_swept(state), dealt=state.dealt + hands, summary=event, standings=standings)
        case ev.TableLaid(rules):
            return GamblingState(rules, chairs=(None,) * rules.most)
        case ev.SatDown():
            return _seated(state, event)
        case ev.GotUp(seat):
            chairs = tuple(None if each == seat else each for each in state.chairs)
            return evolve(state, chairs=chairs, asking=_without(state.asking, seat))
        case ev.HandAskedFor(seat):
            return evolve(state, asking=(*state.asking, seat))
        case ev.StakesSet(stake, rate):
            return evolve(state, rules=evolve(state.rules, stake=stake, rate=rate))
        case ev.CheatDcSet(dc):
            return evolve(state, rules=evolve(state.rules, cheat_dc=dc))
        case ev.Misdealt():
            return _swept(state)
        case ev.TableClosed():
            return evolve(_swept(state) if state.hand else state, closed=True, asking=())
    return state


def _without(seats: tuple[int, ...], seat: int) -> tuple[int, ...]:
    return tuple(each for each in seats if each != seat)


def _answered(state: GamblingState, seat: int, calls_out: tuple[int, ...] = ()) -> Hand:
    hand = state.hand
    assert hand
    calls = hand.calls + tuple(Call(seat, cheat) for cheat in calls_out)
    return Hand(hand.sides, hand.seats, _without(hand.waiting, seat), hand.throwing, calls)


def _swept(state: GamblingState) -> GamblingState:
    return GamblingState(state.rules, state.chairs, state.standings, state.dealt)


def _credited(state: GamblingState, gains: Iterable[tuple[int, int, int]]) -> tuple[Standing, ...]:
    standings = list(state.standings)
    for seat, gain, wins in gains:
        old = standings[seat]
        standings[seat] = Standing(
            old.name, old.opening_stake, old.sitting_net + gain, old.net + gain, old.wins + wins
        )
    return tuple(standings)


def _seated(state: GamblingState, event: ev.SatDown) -> GamblingState:
    chairs, standings = list(state.chairs), list(state.standings)
    chairs[event.chair] = event.seat
    if event.seat == len(standings):
        standings.append(Standing(event.name, state.rules.stake))
    else:
        old = standings[event.seat]
        standings[event.seat] = Standing(event.name, state.rules.stake, 0, old.net, old.wins)
    return evolve(state, chairs=tuple(chairs), standings=tuple(standings))
