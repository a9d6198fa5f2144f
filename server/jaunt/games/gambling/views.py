"""What the table, each seat and the GM can see (G10)."""

from typing import Literal

from attrs import frozen

from jaunt.core.dice import Roll
from jaunt.core.game import Board, SeatView
from jaunt.core.prompts import OfferedRoll
from jaunt.core.seats import Cast
from jaunt.core.words import Line, say
from jaunt.games.gambling.checks import game_roll, trained
from jaunt.games.gambling.events import Bar, Fate, HandSettled, Tally
from jaunt.games.gambling.seating import barred
from jaunt.games.gambling.state import GamblingState
from jaunt.games.gambling.terms import GamblingRules

Phase = Literal["idle", "choosing", "throwing", "closed"]


@frozen
class Chair:
    seat: int
    playing: bool
    net: int
    """Copper gained at this table so far."""


@frozen
class Shown:
    seat: int
    fate: Fate
    gain: int
    total: int | None


@frozen
class Result:
    shown: tuple[Shown, ...]
    verdict: Line


@frozen
class Summary:
    hands: int
    tallies: tuple[Tally, ...]


@frozen
class Secret:
    """A cheat, as the GM knows it."""

    seat: int
    total: int
    worked: bool
    witnesses: tuple[int, ...]


@frozen
class GamblingBoard(Board):
    rules: GamblingRules
    phase: Phase
    dealt: int
    chairs: tuple[Chair | None, ...]
    asking: tuple[int, ...]
    result: Result | None
    summary: Summary | None
    secrets: tuple[Secret, ...]
    """Empty but on the GM's board."""
    tag: str = "gambling.board"


@frozen
class GamblingSeatView(SeatView):
    check: OfferedRoll
    """The seat's bonus at this game, and where it comes from."""
    trained: bool
    barred: Bar | None
    """Why it would not be dealt in."""
    partner: int | None
    sitting_net: int
    """Copper gained since it sat down."""
    opening_stake: int
    cheat: Literal["worked", "failed"] | None
    spotted: tuple[int, ...]
    roll: Roll | None
    tag: str = "gambling.seat"


def title(state: GamblingState) -> Line:
    rules = state.rules
    if rules.hall:
        return say("gambling.title-in-hall", game=rules.game, hall=rules.hall)
    return say("gambling.title", game=rules.game, house=rules.house)


def board(state: GamblingState, cast: Cast, gm: bool) -> GamblingBoard:
    chairs = tuple(
        None if seat is None else Chair(seat, state.playing(seat), state.standings[seat].net)
        for seat in state.chairs
    )
    return GamblingBoard(
        rules=state.rules,
        phase=_phase(state),
        dealt=state.dealt,
        chairs=chairs,
        asking=state.asking,
        result=_result(state, state.result) if state.result else None,
        summary=Summary(state.summary.hands, state.summary.tallies) if state.summary else None,
        secrets=_secrets(state) if gm else (),
    )


def seat_view(state: GamblingState, cast: Cast, seat: int) -> GamblingSeatView | None:
    if seat not in state.chairs:
        return None
    rules, sheet, standing = state.rules, cast[seat].sheet, state.standings[seat]
    cheat = state.cheat_by(seat)
    showings = state.result.showings if state.result else ()
    roll = next((showing.roll for showing in showings if showing.seat == seat), None)
    return GamblingSeatView(
        check=own_roll(state, cast, seat),
        trained=trained(rules, sheet),
        barred=None if state.playing(seat) else barred(rules, sheet),
        partner=state.chairs[(state.chairs.index(seat) + 2) % 4] if rules.teams else None,
        sitting_net=standing.sitting_net,
        opening_stake=standing.opening_stake,
        cheat=None if cheat is None else "worked" if cheat.worked else "failed",
        spotted=state.spotted_by(seat),
        roll=as_seen(rules, roll) if roll else None,
    )


def own_roll(state: GamblingState, cast: Cast, seat: int) -> OfferedRoll:
    """The seat's roll, allowing for no cheat but its own."""
    cheat = state.cheat_by(seat)
    return game_roll(
        state.rules, cast[seat].sheet, seat, (seat,) if state.hand and cheat and cheat.worked else ()
    )


def as_seen(rules: GamblingRules, roll: Roll) -> Roll:
    """At a game of chance, only a cheat can have dropped a die, so none is shown."""
    return Roll(roll.total, roll.face, roll.parts) if rules.of_chance else roll


def verdict(state: GamblingState, result: HandSettled) -> Line:
    ahead = [showing for showing in result.showings if showing.fate in ("won", "tied")]
    if not ahead:
        return say("gambling.nobody-left")
    names = " & ".join(state.standings[showing.seat].name for showing in ahead)
    copper = sum(showing.gain for showing in ahead)
    if ahead[0].fate == "tied":
        return say("gambling.tie-splits" if copper else "gambling.tie", names=names, copper=copper)
    key = "gambling.team-wins" if len(ahead) > 1 else "gambling.wins"
    if result.margin is None:
        return say(f"{key}-unopposed", names=names, copper=copper)
    return say(key, names=names, copper=copper, margin=result.margin)


def _phase(state: GamblingState) -> Phase:
    if state.hand:
        return "throwing" if state.hand.throwing else "choosing"
    return "closed" if state.closed else "idle"


def _result(state: GamblingState, result: HandSettled) -> Result:
    shown = tuple(
        Shown(each.seat, each.fate, each.gain, each.roll.total if each.roll else None)
        for each in result.showings
    )
    return Result(shown, verdict(state, result))


def _secrets(state: GamblingState) -> tuple[Secret, ...]:
    return tuple(
        Secret(
            cheat.seat,
            cheat.roll.total,
            cheat.worked,
            tuple(
                glance.witness for glance in state.glances if glance.cheat == cheat.seat and glance.spotted
            ),
        )
        for cheat in state.cheats
    )
