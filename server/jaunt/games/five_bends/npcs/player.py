"""The `plain` style, which takes no optional action. Other styles list only their differences."""

from jaunt.core.dice import Dice
from jaunt.core.game import Sight
from jaunt.core.prompts import Advice, Choice
from jaunt.core.words import Line
from jaunt.games.five_bends import choices as ch
from jaunt.games.five_bends.views import Board, View


def advise(choice: Choice, why: str, /, **args: str | int) -> Advice:
    return Advice(choice, Line(f"five-bends.why.{why}", args))


class Player:
    def __init__(self, sight: Sight, dice: Dice) -> None:
        self.sight, self.dice = sight, dice
        self.side = sight.prompt.seat % 2
        self.offered = {type(offer.choice): offer for offer in reversed(sight.prompt.offers)}
        """The first offer of each kind."""

    @property
    def board(self) -> Board:
        assert isinstance(self.sight.board, Board)
        return self.sight.board

    @property
    def view(self) -> View:
        assert isinstance(self.sight.view, View)
        return self.sight.view

    @property
    def holding(self) -> bool:
        return self.board.holder == self.side

    @property
    def edge(self) -> int:
        """The lead that the table gives this side in this turn's contest, as far as it knows."""
        sides = self.board.sides
        ours = sum(edge.value for edge in (*sides[self.side].edge, *self.view.edge))
        return ours - sum(edge.value for edge in sides[1 - self.side].edge)

    @property
    def most_reeds(self) -> int:
        bids = (offer.choice for offer in self.sight.prompt.offers)
        return max((bid.reeds for bid in bids if isinstance(bid, ch.Bid)), default=0)

    def happens(self, chance: float) -> bool:
        return chance >= 1 or (
            chance > 0 and (self.dice.roll(100) - 1) * 100 + self.dice.roll(100) <= chance * 10_000
        )

    def boast(self) -> ch.Claim:
        """A claim of strong dice, whatever they show."""
        return ch.Claim("own", "at-least", 8) if self.holding else ch.Claim("d20", "at-least", 15)

    def witness(self, speaking: ch.Witness) -> Advice | None:
        return None

    def aside(self) -> Advice | None:
        """What it does while play waits for someone else."""
        return None

    def cover(self) -> Advice:
        return advise(ch.Cover(willing=False), "plain")

    def meet_gambit(self) -> Advice:
        return advise(ch.MeetGambit(accept=False), "plain")

    def prelude(self) -> Advice | None:
        """What it does before thinking of the contest."""
        return None

    def gambit(self) -> Advice | None:
        return None

    def bend(self) -> Advice | None:
        return None

    def reed(self) -> Advice | None:
        return None

    def contest(self) -> Advice:
        return advise(ch.Contest(), "plain")

    def bid(self) -> Advice:
        return advise(ch.Fold(), "plain")


class Keen(Player):
    """Any style that plays to win: it helps its partner, and lets no question hang."""

    def aside(self) -> Advice | None:
        if ch.Assist in self.offered:
            return advise(ch.Assist(), "helps")
        if ch.SayNothing in self.offered:
            return self.reply()
        return None

    def reply(self) -> Advice:
        return advise(ch.SayNothing(), "tight-lipped")
