"""Opening a table, sitting down at it, and who is dealt in."""

from jaunt.core.effects import covers
from jaunt.core.game import Place, Shelf
from jaunt.core.seats import Cast
from jaunt.core.sheets import Sheet
from jaunt.core.step import Step
from jaunt.core.words import Refusal
from jaunt.games.gambling.checks import trained
from jaunt.games.gambling.events import Bar, GotUp, HandDealt, LeftOut, SatDown, Side, TableLaid
from jaunt.games.gambling.state import GamblingState
from jaunt.games.gambling.terms import GamblingRules, GamblingTerms, rules_of


def begin(step: Step[GamblingState], terms: GamblingTerms, shelf: Shelf) -> None:
    rules = rules_of(terms, shelf)
    if terms.deal or len(step.cast) > rules.most:
        require_count(rules, len(step.cast))
    step.record(TableLaid(rules), *(SatDown(n, n, seat.name) for n, seat in enumerate(step.cast)))
    if terms.deal:
        deal(step)


def join(step: Step[GamblingState], seat: int, place: Place | None, by_gm: bool) -> None:
    """Anyone who could be dealt in may take a free chair, and plays from the next hand."""
    state, arrival = step.state, step.cast[seat]
    if state.closed:
        raise Refusal("gambling.closed")
    if place is not None:
        raise Refusal("gambling.no-places")
    if seat in state.chairs:
        raise Refusal("gambling.seated", name=arrival.name)
    if why := barred(state.rules, arrival.sheet):
        raise Refusal(f"gambling.{why}", name=arrival.name, stake=state.rules.stake, game=state.rules.game)
    if None not in state.chairs:
        idle = [each for each in state.seated if step.cast[each].npc and not state.playing(each)]
        if state.rules.hall is None or arrival.npc or not idle:
            raise Refusal("gambling.full", game=state.rules.game, most=state.rules.most)
        step.record(GotUp(idle[-1], making_room=True))
    step.record(SatDown(seat, step.state.chairs.index(None), arrival.name))


def barred(rules: GamblingRules, sheet: Sheet) -> Bar | None:
    """G11: nobody plays who cannot cover the stake. G1's option: nor anyone untrained."""
    if covers(sheet.purse, rules.stake) < rules.stake:
        return "purse"
    return "untrained" if rules.trained_only and not trained(rules, sheet) else None


def able(state: GamblingState, cast: Cast) -> list[int]:
    return [seat for seat in state.seated if not barred(state.rules, cast[seat].sheet)]


def require_count(rules: GamblingRules, count: int) -> None:
    if not rules.least <= count <= rules.most:
        code = "gambling.exactly" if rules.least == rules.most else "gambling.players"
        raise Refusal(code, game=rules.game, least=rules.least, most=rules.most, given=count)


def require_players(state: GamblingState, cast: Cast) -> None:
    rules, players = state.rules, able(state, cast)
    if len(players) >= rules.least:
        return
    for seat in state.seated if len(state.seated) >= rules.least else ():
        if why := barred(rules, cast[seat].sheet):
            raise Refusal(f"gambling.{why}", name=cast[seat].name, stake=rules.stake, game=rules.game)
    raise Refusal("gambling.too-few", game=rules.game, least=rules.least, given=len(players))


def sides_of(rules: GamblingRules, players: list[int]) -> tuple[Side, ...]:
    """G6: the first and third chairs play against the second and fourth."""
    if rules.teams:
        return tuple(players[0::2]), tuple(players[1::2])
    return tuple((seat,) for seat in players)


def deal(step: Step[GamblingState]) -> None:
    state = step.state
    require_players(state, step.cast)
    step.record(HandDealt(sides_of(state.rules, able(state, step.cast))))
    for seat in state.seated:
        if why := barred(state.rules, step.cast[seat].sheet):
            step.record(LeftOut(seat, why))
