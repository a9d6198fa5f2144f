"""Who wins a hand and what it pays (G4 to G6, G9). Play and the odds share these functions."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from jaunt.core.effects import HOUSE, Paid
from jaunt.core.money import shares
from jaunt.games.gambling.events import Side
from jaunt.games.gambling.terms import GamblingRules


def sides_left(sides: Sequence[Side], called_out: Collection[int]) -> list[Side]:
    """G9: whoever is called out leaves the hand, and a partner with them."""
    return [side for side in sides if not any(seat in called_out for seat in side)]


def lead(results: Mapping[Side, int]) -> tuple[list[Side], int]:
    """G4: the sides with the highest result, and its lead over the next. A tie leads by 0."""
    best, second = sorted(results.values(), reverse=True)[:2]
    return [side for side, result in results.items() if result == best], best - second


def gains(
    rules: GamblingRules, sides: Sequence[Side], left: Sequence[Side], leaders: Sequence[Side], margin: int
) -> dict[int, int]:
    """Copper by seat. The house takes or makes up whatever keeps the sum from zero.

    Of the `sides` dealt in, `left` were not called out, and of those `leaders` came out highest.
    """
    gain = {seat: -rules.stake for side in sides for seat in side}
    ahead = [seat for side in leaders for seat in side]
    if len(left) == 1 or (rules.settling == "pot" and len(leaders) == 1):
        prize = rules.stake * (len(gain) - len(ahead))
    elif rules.settling == "pot":
        # A tie has no winner, so forfeited stakes go to the house.
        prize = rules.stake * (sum(map(len, left)) - len(ahead))
    else:
        prize = rules.rate * margin
    if ahead:
        gain.update(zip(ahead, shares(prize, len(ahead)), strict=True))
    return gain


def payments(gain: Mapping[int, int], through_house: bool) -> Iterator[Paid]:
    """Losers pay winners in the order of their chairs, and the house has the rest; or it handles all."""
    due = {seat: copper for seat, copper in gain.items() if copper > 0}
    for loser, copper in gain.items():
        owing = -copper
        for winner in () if through_house else due:
            if (part := min(owing, due[winner])) > 0:
                yield Paid(loser, winner, part, "gambling-pot")
                owing -= part
                due[winner] -= part
        if owing > 0:
            yield Paid(loser, HOUSE, owing, "gambling-stake")
    for winner, copper in due.items():
        if copper:
            yield Paid(HOUSE, winner, copper, "gambling-winnings")
