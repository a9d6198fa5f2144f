"""Small matches to test on. North is seat 0, South seat 1, and 50 gp is at stake unless a test says."""

from jaunt.core.effects import Paid
from jaunt.games.five_bends import GAME
from jaunt.games.five_bends.choices import Contest
from jaunt.games.five_bends.terms import Terms
from tests.server.playing import Play, seat

NORTH, SOUTH = 0, 1
GP = 100
HOLDER_WINS, OPPONENT_WINS = (20, 1), (1, 20)


class Match(Play):
    def turn(self, *dice, tens=(False, False)):
        """Both sides answer the contest: the turn holder's die falls first."""
        for take_ten, faces in zip(tens, ((), dice), strict=True):
            self.answer(self.awaited, Contest(take_ten), faces)
        return self.state.last

    @property
    def awaited(self):
        (prompt,) = (each for each in GAME.prompts(self.state, self.cast) if each.awaited)
        return prompt.seat

    def totals(self):
        return self.board().last.totals

    def payments(self):
        return [(each.payer, each.payee, each.copper) for each in self.effects if isinstance(each, Paid)]

    def offers(self, number, kind):
        return any(isinstance(choice, kind) for choice in self.choices(number))

    def said(self, number):
        return [line.key.removeprefix("five-bends.told.") for line in self.heard(number)]


def cast_of(*seats):
    """North and South unless they are given."""
    return [*seats, *(seat("North"), seat("South"))[len(seats) :]]


def match(*seats, dice=(), **terms):
    return Match(GAME, Terms(**{"first": NORTH, "agreed": True, **terms}), cast_of(*seats), dice=dice)


def watched(*spectators, **terms):
    return match(*cast_of(), *spectators, **terms)


def win_for_north(play):
    """From the start of one of North's turns."""
    for dice in (HOLDER_WINS, OPPONENT_WINS, HOLDER_WINS):
        play.turn(*dice)
