"""What is said of each event, and to whom (G10); and what it does beyond the table."""

from collections.abc import Iterator, Sequence

from jaunt.core.effects import Announced, Effect
from jaunt.core.game import Event
from jaunt.core.words import Line, Told, say
from jaunt.games.gambling import events as ev
from jaunt.games.gambling.settling import payments
from jaunt.games.gambling.state import GamblingState
from jaunt.games.gambling.views import as_seen, verdict


def effects(state: GamblingState, event: Event) -> Iterator[Effect]:
    if isinstance(event, ev.HandSettled):
        yield from payments({each.seat: each.gain for each in event.showings}, event.through_house)
        yield Announced(tuple(told.others or told.line for told in _showdown(state, event)))
    elif isinstance(event, ev.HandsPlayedOut):
        yield from payments({each.seat: each.gain for each in event.tallies}, event.through_house)
        yield Announced(tuple(_summary(state, event)))


def narrate(state: GamblingState, event: Event, names: Sequence[str]) -> Iterator[Told]:
    """Playing fair is not told: if the GM amended a secret roll of that step, its retelling would show."""
    rules = state.rules
    match event:
        case ev.CheatTried(seat, roll, worked):
            key = "gambling.cheat-worked" if worked else "gambling.cheat-failed"
            yield Told(say(key, roll, name=names[seat], total=roll.total), (seat,))
        case ev.TableWatched(glances):
            for glance in glances:
                who = {"witness": names[glance.witness], "cheat": names[glance.cheat]}
                if glance.spotted:
                    yield Told(Line("gambling.spotted", who), (glance.witness,), reveals=True)
                else:
                    yield Told(Line("gambling.missed", {**who, "total": glance.total}), ())
        case ev.ThrowReadied(seat, calls_out) if calls_out:
            yield Told(say("gambling.will-call-out", name=names[seat]), (seat,))
        case ev.HandSettled():
            yield from _showdown(state, event)
        case ev.HandDealt():
            yield Told(say("gambling.dealt", number=state.dealt, stake=rules.stake))
        case ev.HandsPlayedOut():
            yield from map(Told, _summary(state, event))
        case ev.LeftOut(seat, why):
            line = say(f"gambling.left-out-{why}", name=names[seat])
            yield Told(line, (seat,), say("gambling.left-out", name=names[seat]))
        case ev.TableLaid():
            yield Told(say("gambling.table-laid", game=rules.game, stake=rules.stake))
        case ev.SatDown(seat):
            yield Told(say("gambling.sat-down", name=names[seat]))
        case ev.GotUp(seat, making_room):
            yield Told(say("gambling.made-room" if making_room else "gambling.got-up", name=names[seat]))
        case ev.HandAskedFor(seat):
            yield Told(say("gambling.asked", name=names[seat]))
        case ev.StakesSet(stake, rate):
            yield Told(say("gambling.stakes-set", stake=stake, rate=rate))
        case ev.CheatDcSet(dc):
            yield Told(say("gambling.cheat-dc-set", dc=dc))
        case ev.Misdealt():
            yield Told(say("gambling.misdealt"))
        case ev.TableClosed():
            yield Told(say("gambling.table-closed"))


def _showdown(state: GamblingState, result: ev.HandSettled) -> Iterator[Told]:
    """Others learn only a seat's total. At a game of chance that is the die, so the die is public."""
    names = [standing.name for standing in state.standings]
    for cheat in sorted({call.cheat for call in result.calls}):
        witnesses = sorted(call.witness for call in result.calls if call.cheat == cheat)
        key = "gambling.called-out-by-several" if len(witnesses) > 1 else "gambling.called-out"
        line = say(key, witness=", ".join(names[each] for each in witnesses), cheat=names[cheat])
        yield Told(line, reveals=True)
    for showing in result.showings:
        if showing.roll is None:
            continue
        roll = as_seen(state.rules, showing.roll)
        line = say("gambling.shows", roll, name=names[showing.seat], total=roll.total)
        yield Told(line) if state.rules.of_chance else Told(line, (showing.seat,), Line(line.key, line.args))
    yield Told(verdict(state, result))


def _summary(state: GamblingState, run: ev.HandsPlayedOut) -> Iterator[Line]:
    key = "gambling.played-out" if run.hands == run.asked else "gambling.played-short"
    yield say(key, hands=run.hands, asked=run.asked)
    for tally in run.tallies:
        name = state.standings[tally.seat].name
        key = "gambling.tally-up" if tally.gain >= 0 else "gambling.tally-down"
        yield say(key, name=name, wins=tally.wins, copper=abs(tally.gain))
        if tally.called_out:
            yield say("gambling.tally-called-out", name=name, times=tally.called_out)
