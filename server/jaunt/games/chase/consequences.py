"""What a chase does to sheets, tokens and the chat."""

from jaunt.core.effects import Announced, Effect, Exhausted, Felled, Hurt, Sequel, TokenMoved
from jaunt.core.game import Event
from jaunt.games.chase import events as ev
from jaunt.games.chase.narration import outcome
from jaunt.games.chase.state import Chase

_CONSEQUENTIAL = {ev.Wounded, ev.Fell, ev.Stood, ev.Tested, ev.TokenFollowed, ev.Parted, ev.Ended}


def effects(chase: Chase, event: Event) -> tuple[Effect, ...]:
    if type(event) not in _CONSEQUENTIAL:
        return ()
    match event:
        case ev.Wounded(seat, amount, damage_type) if amount:
            return (Hurt(seat, amount, damage_type),)
        case ev.Fell(seat):
            return (Felled(seat, True),)
        case ev.Stood(seat):
            return (Felled(seat, False),)
        case ev.Tested(seat, "exhaustion", success=False):
            return (Exhausted(seat),)
        case ev.TokenFollowed(seat, path, teleport):
            return (TokenMoved(seat, path, teleport),)
        case ev.Parted(seats, terms):
            return (Sequel(terms, seats),)
        case ev.Ended():
            return (Announced(outcome(chase)),)
    return ()
