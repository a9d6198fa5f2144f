"""Short ways to open a gambling table and play a hand at it."""

from jaunt.core.effects import HOUSE, Announced, Paid
from jaunt.games.gambling import GAME
from jaunt.games.gambling.catalogue import GamblingOptions
from jaunt.games.gambling.choices import CallOut, Cheat, PlayFair, Throw
from jaunt.games.gambling.terms import GamblingTerms
from tests.server.playing import Play, seat

ANA, BO, CY, DI = range(4)
NAMES = ("Ana", "Bo", "Cy", "Di")


def table(game="poker", cast=3, *, house="modest", terms=None, **options):
    """`cast` is seats, or a number of seats with no bonuses."""
    cast = [seat(name) for name in NAMES[:cast]] if isinstance(cast, int) else cast
    return Play(GAME, GamblingTerms(game, house, **terms or {}), cast, shelf=(GamblingOptions(**options),))


def choose(play, cheats=None, spots=()):
    """The first step. `cheats` are Sleight of Hand dice by seat; `spots` the others' dice, cheat by cheat."""
    cheats, seats = cheats or {}, play.state.hand.seats
    for number in seats:
        dice = ((cheats[number],) if number in cheats else ()) + (spots if number == seats[-1] else ())
        play.answer(number, Cheat() if number in cheats else PlayFair(), dice)


def throw(play, dice, calls=None):
    """The second step. `calls` are the seats that each witness names."""
    calls, seats = calls or {}, play.state.hand.seats
    for number in seats:
        choice = CallOut(calls[number]) if number in calls else Throw()
        play.answer(number, choice, dice if number == seats[-1] else ())


def hand(play, *dice):
    choose(play)
    throw(play, dice)
    return play


def books(play):
    """What the payments add up to: by seat, and last for the house."""
    gains = dict.fromkeys((*range(len(play.cast)), HOUSE), 0)
    for paid in play.effects:
        if isinstance(paid, Paid):
            gains[paid.payer] -= paid.copper
            gains[paid.payee] += paid.copper
    return list(gains.values())


def totals(play):
    return [shown.total for shown in play.board().result.shown]


def fates(play):
    return [shown.fate for shown in play.board().result.shown]


def cards(play):
    return [effect for effect in play.effects if isinstance(effect, Announced)]
