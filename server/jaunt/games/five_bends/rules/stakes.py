"""What can be lost, and who pays whom (F3, F4, F15)."""

from collections import Counter
from collections.abc import Iterator, Sequence

from attrs import evolve

from jaunt.core.effects import HOUSE, ItemWon, Owed, Paid, covers
from jaunt.core.money import shares
from jaunt.core.words import Refusal
from jaunt.games.five_bends.events import Ended
from jaunt.games.five_bends.match import BENDS, Match, MatchStep
from jaunt.games.five_bends.pieces import Ending, Outcome, Settlement
from jaunt.games.five_bends.terms import MOST_STAKE, Raise, Terms


def within_limit(match: Match, *, reeds: int = 0, bends: int = 0) -> bool:
    return match.stake_with(reeds=reeds, bends=bends) <= (match.limit or MOST_STAKE)


def bends_left(match: Match) -> int:
    """F3, F6: as many of the five as the limit leaves room for."""
    return sum(within_limit(match, bends=more + 1) for more in range(BENDS - len(match.bends)))


def check_stake(terms: Terms, base: int, stake: int, limit: int | None) -> None:
    if stake > (limit or MOST_STAKE):
        raise Refusal("five-bends.over-limit", stake=stake, limit=limit or MOST_STAKE)
    for seat in range(terms.players):
        pledged = sum(terms.worth(pledge) for pledge in terms.pledges if pledge.seat == seat)
        share = shares(base, terms.players // 2)[seat // 2]
        if pledged > share:
            raise Refusal("five-bends.pledged-too-much", pledged=pledged, share=share)


def backing(raises: Sequence[Raise], side: int) -> int:
    return sum(each.copper for each in raises if each.side == side)


def unbalanced(match: Match, side: int) -> int:
    """F4: the spectators' money against a side that nobody has matched."""
    return max(0, backing(match.raises, 1 - side) - backing(match.raises, side))


def balanced(match: Match, side: int) -> tuple[Raise, ...]:
    """The raises that stand once a side refuses the rest. The latest give way first."""
    excess, standing = unbalanced(match, side), []
    for each in reversed(match.raises):
        cut = min(excess, each.copper) if each.side != side else 0
        excess -= cut
        if cut < each.copper:
            standing.append(evolve(each, copper=each.copper - cut))
    return tuple(reversed(standing))


def settlement(match: Match, loser: int) -> Settlement:
    """Each loser pays the player across the board. A pledge counts at its value, and service doubles."""
    coin, owed, items = [], [], []
    losers, times = match.team(loser), 1 << len(match.bends)
    for seat, due in zip(losers, shares(match.stake, len(losers)), strict=True):
        winner = seat ^ 1
        for pledge in (each for each in match.terms.pledges if each.seat == seat):
            worth, text = match.terms.worth(pledge), pledge.text
            if pledge.what == "service" and times > 1:
                worth, text = worth * times, f"{times} × {text}"
            due -= worth
            if pledge.what == "item":
                items.append(ItemWon(seat, winner, pledge.item, text, worth))
            else:
                owed.append(Owed(seat, winner, pledge.what, worth, text))
        if due:
            coin.append(Paid(seat, winner, due, "five-bends-stake"))
    return Settlement((*coin, *_raises_paid(match, loser, times)), tuple(owed), tuple(items))


def _raises_paid(match: Match, loser: int, times: int) -> Iterator[Paid]:
    """The losing side's backers pay the winning side's, each in the order that they raised."""
    payees = _backers(match, 1 - loser)
    for payer, due in _backers(match, loser):
        while due:
            payee, claim = payees.pop(0)
            paid = min(due, claim)
            due -= paid
            if claim > paid:
                payees.insert(0, (payee, claim - paid))
            yield Paid(payer, payee, paid * times, "five-bends-raise")


def _backers(match: Match, side: int) -> list[tuple[int, int]]:
    team = match.team(side)
    spectators = [(each.seat, each.copper) for each in match.raises if each.side == side]
    players = zip(team, shares(match.covered[side], len(team)), strict=True)
    return spectators + [(seat, share) for seat, share in players if share]


def gains(settled: Settlement) -> Counter[int]:
    """Copper by seat, with pledges at their value."""
    net: Counter[int] = Counter()
    for payer, payee, copper in (
        *((each.payer, each.payee, each.copper) for each in settled.coin),
        *((each.debtor, each.creditor, each.copper) for each in settled.owed),
        *((each.loser, each.winner, each.copper) for each in settled.items),
    ):
        net[payer] -= copper
        net[payee] += copper
    return net


def final_gains(outcome: Outcome) -> Counter[int]:
    """Bribes are no part of the stake, whether paid or returned."""
    return gains(outcome.settlement) if outcome.decided else Counter()


def _coin_due(settled: Settlement) -> Counter[int]:
    due: Counter[int] = Counter()
    for paid in settled.coin:
        due[paid.payer] += paid.copper
    return due


def staked(match: Match) -> Counter[int]:
    if not match.playing:
        return Counter()
    return _coin_due(settlement(match, 0)) + _coin_due(settlement(match, 1))


def at_risk(match: Match, seat: int, bends: int = 0) -> int:
    """What a seat would lose after so many more bends. Raises count once they are matched."""
    if (side := match.side_of(seat)) is None:
        wager = sum(each.copper for each in match.raises if each.seat == seat)
        return wager << (len(match.bends) + bends)
    ways = len(match.team(side))
    cover = shares(match.covered[side], ways)[seat // 2] << (len(match.bends) + bends)
    return shares(match.stake_with(bends=bends), ways)[seat // 2] + cover


def lose(step: MatchStep, loser: int, how: Ending) -> None:
    settled = settlement(step.state, loser)
    dues = _coin_due(settled).items()
    short = tuple(seat for seat, due in dues if covers(step.cast[seat].sheet.purse, due) < due)
    step.record(Ended(Outcome(how, loser, settled, short)))


def abandon(step: MatchStep, how: Ending, side: int | None = None) -> None:
    """A match that nobody wins moves no money, so the crowd hands back its bribes."""
    refunds = (Paid(HOUSE, b.seat, b.copper, "bribe-returned") for b in step.state.bribes_paid)
    step.record(Ended(Outcome(how, side, Settlement(tuple(refunds)))))
