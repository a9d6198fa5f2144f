"""A hand of poker is the shortest way to move money, so the campaign's tests play it."""

from jaunt.core.sheets import Sheet
from jaunt.games.gambling.choices import PlayFair, Throw
from jaunt.games.gambling.terms import GamblingTerms
from tests.server.hosting import House

POKER = GamblingTerms("poker", "modest")
FAIR, THROW = PlayFair(), Throw()


class Poker(House):
    """Ana and Bo, with 10 gp each, dealt in at a stake of 1 gp and 5 sp a point."""

    def __init__(self, path=":memory:", *, foundry=False):
        super().__init__(path, foundry=foundry)
        home = "foundry" if foundry else "server"
        self.characters = {n: self.enrol(n, Sheet(purse=1000), player=True, home=home) for n in ("Ana", "Bo")}
        self.ana, self.bo = self.invite("Ana"), self.invite("Bo")
        self.table = self.open(POKER, "Ana", "Bo")

    def play_fair(self):
        self.ana.answer(self.table, 0, FAIR)
        self.bo.answer(self.table, 1, FAIR)

    def hand(self, ana=15, bo=11):
        """By default Ana gains 2 gp, and Bo loses 1."""
        self.play_fair()
        self.ana.answer(self.table, 0, THROW)
        self.bo.answer(self.table, 1, THROW, dice=(ana, bo))

    def purses(self):
        return self.gm.purse("Ana"), self.gm.purse("Bo")

    def coin_for(self, name):
        (change,) = [c for c in self.gm.changes.values() if c["character"] == name]
        return change
