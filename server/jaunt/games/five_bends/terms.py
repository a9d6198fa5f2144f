"""What a match is played for, and before whom (F3, F4, F10, F12)."""

from typing import Annotated, Literal

from attrs import frozen

from jaunt.core import game
from jaunt.core.money import COINS
from jaunt.core.shapes import Id, Name, SeatNo, Size, Within

CUSTOMARY_COINS = 50
DAYS_IN_TENDAY = 10
REEDS_IN_STAKE = 10
MOST_WAGER = 10**9
MOST_STAKE = 10**11
"""The limit of a match that has none."""

Side = Annotated[int, Within(0, 1)]
"""Side 0 is seat 0, with seat 2 in a match of teams; side 1 is seat 1, with seat 3."""
Wager = Annotated[int, Within(1, MOST_WAGER)]
Limit = Annotated[int, Within(1, MOST_STAKE)]
Crowd = Annotated[int, Within(0, 1000)]
Coin = Literal["cp", "sp", "gp", "pp"]


@frozen
class Pledge:
    """What a player puts up in place of some of their coin."""

    seat: Annotated[int, Within(0, 3)]
    what: Literal["item", "service", "promise"]
    text: Name
    copper: Wager | None = None
    """The agreed value of an item or a promise."""
    days: Annotated[int, Within(1, 36_500)] | None = None
    """The length of a service."""
    item: Id | None = None
    """The item's id on its owner's sheet."""


@frozen
class Raise:
    seat: SeatNo
    side: Side
    copper: Wager


@frozen
class Audience:
    crowd: Crowd = 0
    """Nameless onlookers. Seated spectators are members too."""
    hostile_to: Side | None = None
    """None leaves it to the spectators' money."""


@frozen
class Terms(game.Terms):
    """The players are the first two seats, or four: 0 and 1 bluff, 2 and 3 read. Later seats watch."""

    coin: Coin = "gp"
    """The coin of the players' class."""
    stake: Wager | None = None
    """Copper. None is the customary 50 coins."""
    pledges: Annotated[tuple[Pledge, ...], Size(8)] = ()
    limit: Limit | None = None
    reeds: bool = False
    reed: Wager | None = None
    """A reed's value. None is the customary tenth of the stake."""
    first: Side | None = None
    """None rolls for it."""
    teams: bool = False
    audience: Audience = Audience()
    raises: Annotated[tuple[Raise, ...], Size(100)] = ()
    agreed: bool = False
    """The players have agreed aloud, so nobody is asked to sit down."""
    tag: str = "five-bends"

    @property
    def players(self) -> int:
        return 4 if self.teams else 2

    @property
    def opening_stake(self) -> int:
        return self.stake or CUSTOMARY_COINS * COINS[self.coin]

    @property
    def reed_value(self) -> int:
        return self.reed or max(1, self.opening_stake // REEDS_IN_STAKE)

    def worth(self, pledge: Pledge) -> int:
        """F3: a tenday of service counts as 50 coins at any class."""
        service = (pledge.days or 0) * CUSTOMARY_COINS * COINS[self.coin] // DAYS_IN_TENDAY
        return pledge.copper or service


def open_to_players(terms: Terms) -> bool:
    """The audience is the GM's to describe, and nobody bets, agrees or takes from a sheet for another."""
    own_items = all(pledge.item is None or pledge.seat == 0 for pledge in terms.pledges)
    return own_items and terms.audience == Audience() and not terms.raises and not terms.agreed
