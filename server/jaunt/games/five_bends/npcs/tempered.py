"""The temperaments. They go by the totals that the table has seen, and never risk more than their limit."""

from jaunt.core.dice import Dice
from jaunt.core.game import Sight
from jaunt.core.prompts import Advice
from jaunt.core.seats import Temperament
from jaunt.games.five_bends import choices as ch
from jaunt.games.five_bends.npcs.player import Keen, advise
from jaunt.games.five_bends.rules.stakes import backing
from jaunt.games.five_bends.skills import skills

MEAN_D20 = 10.5
FIRST_IMPRESSION = 3
"""Until it has seen some totals it takes the rival for its equal; this is that guess's weight in contests."""
ADVANTAGE_WORTH = 3
BOLD = 50
RASH = 80
SLY = 40
CROOKED = 75


class Tempered(Keen):
    def __init__(self, sight: Sight, dice: Dice, temperament: Temperament) -> None:
        super().__init__(sight, dice)
        self.temperament, self.skills = temperament, skills(sight.me.sheet)

    @property
    def limit(self) -> int:
        return self.temperament.limit * self.board.base

    @property
    def risk(self) -> int:
        return self.board.stake + (self.board.sides[self.side].covered << len(self.board.bends))

    @property
    def lead(self) -> float:
        """How many points better than the rival it thinks that it is."""
        own = MEAN_D20 + (self.skills.bluff.check.mean_bonus + self.skills.sense.check.mean_bonus) / 2
        rival = self.board.sides[1 - self.side]
        return own - (rival.totals + own * FIRST_IMPRESSION) / (rival.contests + FIRST_IMPRESSION)

    @property
    def confidence(self) -> float:
        """Its lead, coloured by who holds advantage and by its daring."""
        advantage = self.board.advantage
        standing = 0 if advantage is None else ADVANTAGE_WORTH if advantage == self.side else -ADVANTAGE_WORTH
        return self.lead + self.edge + standing + (self.temperament.daring - BOLD) / 10

    def witness(self, speaking: ch.Witness) -> Advice:
        seat = self.sight.prompt.seat
        if any(each.seat == seat and each.side == speaking.cheats for each in self.board.raises):
            return advise(ch.Witness(speaking.cheats, speak=False), "backs-the-cheat")
        if self.happens(self.temperament.candour / 100):
            return advise(speaking, "candid")
        return advise(ch.Witness(speaking.cheats, speak=False), "minds-own-business")

    def aside(self) -> Advice | None:
        guile = self.temperament.guile
        if ch.Shift in self.offered and guile >= (SLY if self.board.advantage == 1 - self.side else CROOKED):
            return advise(ch.Shift(), "cheats")
        return super().aside()

    def reply(self) -> Advice:
        if ch.Claim not in self.offered:
            return super().reply()
        if self.happens(self.temperament.guile / 100):
            return advise(self.boast(), "boasts")
        if self.happens(self.temperament.candour / 100):
            asked = self.offered[ch.Claim].choice
            shown = next(
                die for die in self.view.dice if isinstance(asked, ch.Claim) and die.die == asked.die
            )
            return advise(ch.Claim(shown.die, "at-least", shown.face), "truthful")
        return super().reply()

    def cover(self) -> Advice:
        gap = backing(self.board.raises, 1 - self.side) - backing(self.board.raises, self.side)
        if self.risk + gap > self.limit:
            return advise(ch.Cover(willing=False), "limit", limit=self.limit)
        willing = self.temperament.daring >= SLY
        return advise(ch.Cover(willing), "bold" if willing else "wary")

    def meet_gambit(self) -> Advice:
        accept = self.temperament.daring >= RASH
        return advise(ch.MeetGambit(accept), "bold" if accept else "wary")

    def prelude(self) -> Advice | None:
        board, temperament = self.board, self.temperament
        if (
            self.risk > self.limit
            and board.bends_left
            and board.advantage == 1 - self.side
            and temperament.daring < BOLD
        ):
            return advise(ch.Concede(), "cuts-losses", limit=self.limit)
        offers = {offer.choice for offer in self.sight.prompt.offers}
        if ch.Perform("win-over") in offers:
            return advise(ch.Perform("win-over"), "woos")
        if temperament.guile >= SLY and ch.Perform in self.offered and board.advantage is not None:
            return advise(ch.Perform("heckle" if ch.Perform("heckle") in offers else "distract"), "rattles")
        return None

    def gambit(self) -> Advice | None:
        # With advantage there may be no next turn on which to pay for it.
        needed = BOLD // 2 if self.board.advantage == self.side else RASH
        return (
            advise(ch.Gambit(), "gambit")
            if max(self.temperament.daring, self.temperament.guile) >= needed
            else None
        )

    def bend(self) -> Advice | None:
        if 2 * self.risk <= self.limit and self.confidence >= ADVANTAGE_WORTH - 1:
            return advise(ch.Bend(), "confident", limit=self.limit)
        return None

    def _affordable(self) -> int:
        return max(0, self.limit - self.risk) // ((self.board.reed or 1) << len(self.board.bends))

    def reed(self) -> Advice | None:
        if self.temperament.daring > BOLD and self.board.advantage == self.side and self._affordable():
            return advise(ch.GiveReed(), "bold")
        return None

    def contest(self) -> Advice:
        if self.lead + self.edge >= 1 + self.temperament.daring / 20:
            return advise(ch.Contest(take_ten=True), "ahead")
        return advise(ch.Contest(), "rolls")

    def bid(self) -> Advice:
        assert self.board.auction
        most, bids = min(self.most_reeds, self._affordable()), len(self.board.auction.bids)
        if not most:
            return advise(ch.Fold(), "limit", limit=self.limit)
        if ch.SayNothing in self.offered:
            return self.reply()
        daring = self.temperament.daring
        faces = {die.die: die.face for die in self.view.dice}
        # The holder wants the second die the more, the lower their own; the opponent, the higher it is.
        need = 11 - faces["own"] if self.holding else faces["second"]
        if bids and need + daring / 10 < 9 + bids:
            return advise(ch.Fold(), "too-dear")
        strong = faces["own"] >= 7 if self.holding else faces["d20"] >= 13
        if strong or self.happens(self.temperament.guile / 200):
            return advise(ch.Bid(min(most, 1 + daring // 20)), "strong-dice" if strong else "bluffs")
        return advise(ch.Bid(1), "wants-the-die")
