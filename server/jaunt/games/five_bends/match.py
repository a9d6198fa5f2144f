"""The state of a match, and what can be read from it without judging anything."""

from collections.abc import Mapping
from typing import Literal

from attrs import Factory, frozen

from jaunt.core.step import Step
from jaunt.games.five_bends.choices import Die
from jaunt.games.five_bends.events import Claimed, Contested
from jaunt.games.five_bends.pieces import Hands, Inducement, Lore, Outcome, Pressure
from jaunt.games.five_bends.terms import Raise, Terms

BENDS = 5
MOST_TURNS = 200
MOST_BIDS = 50


@frozen
class Seating:
    """The terms are on the table, and spectators may raise."""

    sat: tuple[int, ...] = ()


@frozen
class Leading:
    """The turn holder makes their moves."""


@frozen
class GambitSeen:
    """The opponent accepts it or declines."""


@frozen
class Answering:
    """The turn holder has chosen, and the opponent does not know what."""

    take_ten: bool


@frozen
class Auction:
    hands: Hands
    bids: tuple[int, ...] = ()
    claims: tuple[Claimed, ...] = ()
    claimed: tuple[int, ...] = ()
    """The sides that have made a claim since the last bid."""
    asked: tuple[int, ...] = ()
    questions: Mapping[int, Die] = Factory(dict)
    """Those still open, by the side that was asked."""


Phase = Seating | Leading | GambitSeen | Answering | Auction | Outcome


@frozen
class Turn:
    number: int = 0
    holder: int = 0
    bent: bool = False
    gambit: Literal["untried", "tried", "played"] = "untried"
    overreached: bool = False
    """The opponent played a gambit on the turn before."""
    performed: bool = False
    assists: Mapping[int, bool] = Factory(dict)
    """By side, whether the partner's help worked."""


@frozen
class ShiftedPiece:
    cheat: int
    turn: int
    witnesses: tuple[int, ...]
    crowd_saw: bool
    quiet: tuple[int, ...] = ()


@frozen
class Camp:
    """What lasts from turn to turn for one side."""

    gambits: int = 0
    shift: ShiftedPiece | None = None
    caught: bool = False
    wooed: bool = False
    pressure: Pressure = Pressure()
    totals: int = 0
    contests: int = 0
    """How many totals the table has seen."""
    folds: int = 0
    raises: int = 0
    """Like `folds`, it counts answers to the other side's bids."""


@frozen
class Match:
    terms: Terms = Terms()
    names: tuple[str, ...] = ()
    phase: Phase = Seating()
    base: int = 0
    limit: int | None = None
    reeds: int = 0
    bends: tuple[int, ...] = ()
    """The side that played onto each."""
    turn: Turn = Turn()
    advantage: int | None = None
    camps: tuple[Camp, ...] = (Camp(), Camp())
    last: Contested | None = None
    raises: tuple[Raise, ...] = ()
    covered: tuple[int, ...] = (0, 0)
    crowd: int = 0
    hostile_to: int | None = None
    mood_ruled: bool = False
    """The GM has said whom the audience is against, so the bets do not."""
    bribes: tuple[Inducement, ...] = ()
    bribes_paid: tuple[Inducement, ...] = ()
    lore: Mapping[int, Lore] = Factory(dict)
    mannered: tuple[int, ...] = ()

    @classmethod
    def proposed(cls, terms: Terms, names: tuple[str, ...]) -> "Match":
        return cls(
            terms,
            names,
            Seating(tuple(range(terms.players)) if terms.agreed else ()),
            terms.opening_stake,
            terms.limit,
            raises=terms.raises,
            crowd=terms.audience.crowd,
            hostile_to=terms.audience.hostile_to,
            mood_ruled=terms.audience.hostile_to is not None,
        )

    @property
    def seats(self) -> int:
        return len(self.names)

    @property
    def stake(self) -> int:
        return self.stake_with()

    def stake_with(self, *, reeds: int = 0, bends: int = 0) -> int:
        """F15: (base stake + reeds) × 2^bends, were so many more added."""
        return (self.base + (self.reeds + reeds) * self.terms.reed_value) << (len(self.bends) + bends)

    @property
    def audience(self) -> int:
        return self.crowd + self.seats - self.terms.players

    @property
    def playing(self) -> bool:
        return not isinstance(self.phase, Seating | Outcome)

    def side_of(self, seat: int) -> int | None:
        """None for a spectator."""
        return seat % 2 if seat < self.terms.players else None

    def team(self, side: int) -> tuple[int, ...]:
        return (side, side + 2) if self.terms.teams else (side,)

    def side_name(self, side: int) -> str:
        return " & ".join(self.names[seat] for seat in self.team(side))

    def bluffer(self, side: int) -> int:
        return self.team(side)[0]

    def reader(self, side: int) -> int:
        return self.team(side)[-1]

    def decider(self, side: int) -> int:
        """F11: the Bluff partner decides on the team's turn, the other otherwise."""
        return self.bluffer(side) if side == self.turn.holder else self.reader(side)


MatchStep = Step[Match]
