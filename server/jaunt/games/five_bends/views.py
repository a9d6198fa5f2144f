"""What the table sees, and what each seat knows besides (F16)."""

from typing import Literal

from attrs import frozen

from jaunt.core import game
from jaunt.core.dice import Roll
from jaunt.core.seats import GM, Cast
from jaunt.games.five_bends.choices import Claim, Die
from jaunt.games.five_bends.events import Contested
from jaunt.games.five_bends.match import Answering, Auction, GambitSeen, Leading, Match, Seating
from jaunt.games.five_bends.odds.duel import Measure, measure
from jaunt.games.five_bends.pieces import Ending, Inducement, Lore, Outcome, ShownDie
from jaunt.games.five_bends.rules import reeds, seating, stakes
from jaunt.games.five_bends.rules.contest import concentration_dc, hidden_edge, open_edge
from jaunt.games.five_bends.terms import Coin, Raise

PhaseName = Literal["terms", "leading", "gambit", "answering", "auction", "over"]
PHASES: dict[type, PhaseName] = {
    Seating: "terms",
    Leading: "leading",
    GambitSeen: "gambit",
    Answering: "answering",
    Auction: "auction",
    Outcome: "over",
}
CLAIMS_SHOWN = 4


@frozen
class Edge:
    label: str
    value: int


@frozen
class SideCard:
    edge: tuple[Edge, ...]
    """The modifiers to this turn's contest that everyone has seen earned."""
    dc: int | None
    """Of the Concentration check against a −2."""
    gambits: int
    covered: int
    caught: bool
    totals: int
    contests: int
    """`totals` is the sum of so many totals."""
    folds: int
    raises: int


@frozen
class PledgeCard:
    seat: int
    what: Literal["item", "service", "promise"]
    text: str
    copper: int


@frozen
class TermsCard:
    """Shown until play begins."""

    sat: tuple[int, ...]
    first: int | None
    risks: tuple[int, ...]
    """By seat, as the stake stands."""
    worst: tuple[int, ...]
    """By seat, after every bend that the limit allows and before any reeds."""


@frozen
class Said:
    side: int
    claim: Claim


@frozen
class AuctionCard:
    bids: tuple[int, ...]
    claims: tuple[Said, ...]
    asked_about: tuple[Die, ...]


@frozen
class ContestCard:
    turn: int
    holder: int
    winner: int
    totals: tuple[int, ...]
    """By side. A showdown has none."""
    shown: tuple[ShownDie, ...]


@frozen
class EndCard:
    how: Ending
    loser: int | None
    gains: tuple[int, ...]
    """By seat."""
    short: tuple[int, ...]


@frozen
class Board(game.Board):
    phase: PhaseName
    teams: bool
    coin: Coin
    stake: int
    base: int
    limit: int | None
    reed: int | None
    """A reed's value, in a match for reeds."""
    reeds: int
    bends: tuple[int, ...]
    """The side that played onto each."""
    bends_left: int
    turn: int
    holder: int
    bent: bool
    gambit_played: bool
    overreached: bool
    advantage: int | None
    sides: tuple[SideCard, ...]
    pledges: tuple[PledgeCard, ...]
    raises: tuple[Raise, ...]
    audience: int
    hostile_to: int | None
    terms: TermsCard | None
    auction: AuctionCard | None
    last: ContestCard | None
    end: EndCard | None
    tag: str = "five-bends.board"


@frozen
class Reading:
    claim: Claim
    true: bool


@frozen
class View(game.SeatView):
    side: int | None
    """None for a spectator."""
    lore: Lore | None
    noticed: tuple[int, ...]
    """The seats that this one has seen shift a piece."""
    bribe: Inducement | None
    edge: tuple[Edge, ...] = ()
    """The side's modifiers that the table cannot see."""
    shifted: bool = False
    dice: tuple[ShownDie, ...] = ()
    modifier: int | None = None
    """What the side adds to its dice in this showdown, Concentration aside."""
    readings: tuple[Reading, ...] = ()
    roll: Roll | None = None
    """The side's roll in the last contest."""
    measures: tuple[Measure, ...] = ()
    """By side. Only an NPC master, whose view no player is sent, has taken the other's measure."""
    tag: str = "five-bends.view"


def board(match: Match, cast: Cast, gm: bool) -> Board:
    """The GM's is the same: they read the secrets in each seat's view."""
    terms, phase, turn = match.terms, match.phase, match.turn
    return Board(
        phase=PHASES[type(phase)],
        teams=terms.teams,
        coin=terms.coin,
        stake=match.stake,
        base=match.base,
        limit=match.limit,
        reed=terms.reed_value if terms.reeds else None,
        reeds=match.reeds,
        bends=match.bends,
        bends_left=stakes.bends_left(match),
        turn=turn.number,
        holder=turn.holder,
        bent=turn.bent,
        gambit_played=turn.gambit == "played",
        overreached=turn.overreached,
        advantage=match.advantage,
        sides=(_side(match, 0), _side(match, 1)),
        pledges=tuple(PledgeCard(p.seat, p.what, p.text, terms.worth(p)) for p in terms.pledges),
        raises=match.raises,
        audience=match.audience,
        hostile_to=seating.mood(match) if match.audience else None,
        terms=_terms(match, phase) if isinstance(phase, Seating) else None,
        auction=_auction(phase) if isinstance(phase, Auction) else None,
        last=_contest(match, match.last) if match.last else None,
        end=_end(match, phase) if isinstance(phase, Outcome) else None,
    )


def _side(match: Match, side: int) -> SideCard:
    camp = match.camps[side]
    return SideCard(
        tuple(Edge(bonus.label, bonus.flat) for bonus in open_edge(match, side)),
        concentration_dc(match, side),
        camp.gambits,
        match.covered[side],
        camp.caught,
        camp.totals,
        camp.contests,
        camp.folds,
        camp.raises,
    )


def _terms(match: Match, phase: Seating) -> TermsCard:
    seats, bends = range(match.seats), stakes.bends_left(match)
    risks = tuple(stakes.at_risk(match, seat) for seat in seats)
    return TermsCard(
        phase.sat, match.terms.first, risks, tuple(stakes.at_risk(match, n, bends) for n in seats)
    )


def _auction(auction: Auction) -> AuctionCard:
    claims = tuple(Said(each.side, each.claim) for each in auction.claims[-CLAIMS_SHOWN:])
    return AuctionCard(auction.bids, claims, tuple(auction.questions.values()))


def _contest(match: Match, last: Contested) -> ContestCard:
    number = match.turn.number - (last.holder != match.turn.holder)
    totals = () if last.shown else (last.roll_of(0).total, last.roll_of(1).total)
    return ContestCard(number, last.holder, last.winner, totals, last.shown)


def _end(match: Match, outcome: Outcome) -> EndCard:
    gains = stakes.final_gains(outcome)
    return EndCard(outcome.how, outcome.loser, tuple(gains[n] for n in range(match.seats)), outcome.short)


def seat_view(match: Match, cast: Cast, seat: int) -> View | None:
    if seat == GM:
        return None
    side, phase = match.side_of(seat), match.phase
    shifts = (camp.shift for camp in match.camps if camp.shift)
    noticed = tuple(shift.cheat for shift in shifts if seat in shift.witnesses)
    bribe = next((each for each in match.bribes if each.seat == seat), None)
    if side is None:
        return View(side, match.lore.get(seat), noticed, bribe)
    dice: tuple[ShownDie, ...] = ()
    readings: tuple[Reading, ...] = ()
    modifier = None
    if isinstance(phase, Auction):
        own = phase.hands.modifiers if side == match.turn.holder else phase.hands.sense
        edge = (*open_edge(match, side), *hidden_edge(match, side))
        modifier = own.total - own.face + sum(bonus.flat for bonus in edge)
        dice = tuple(ShownDie(die, phase.hands.face(die)) for die in reeds.dice_of(match, side))
        heard = (each for each in phase.claims if each.side != side)
        read = (Reading(each.claim, each.verdict) for each in heard if each.verdict is not None)
        readings = tuple(dict.fromkeys(read))
    shrewd = cast[seat].npc and cast[seat].persona.style == "master"
    return View(
        side,
        match.lore.get(seat),
        noticed,
        bribe,
        tuple(Edge(bonus.label, bonus.flat) for bonus in hidden_edge(match, side)),
        match.camps[side].shift is not None,
        dice,
        modifier,
        readings,
        match.last.roll_of(side) if match.last else None,
        (measure(match, cast, 0), measure(match, cast, 1)) if shrewd else (),
    )
