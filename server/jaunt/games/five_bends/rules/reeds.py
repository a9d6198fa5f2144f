"""Reeds: hidden dice, the bidding, claims and the showdown (F10)."""

from attrs import evolve

from jaunt.core.dice import Roll, roll_bonus, with_face
from jaunt.core.words import Refusal
from jaunt.games.five_bends.choices import FACES, MOST_REEDS, Claim, Die
from jaunt.games.five_bends.events import Claimed, Folded, ReedGiven, ReedsBid
from jaunt.games.five_bends.match import MOST_BIDS, Auction, Match, MatchStep
from jaunt.games.five_bends.pieces import Hands, ShownDie
from jaunt.games.five_bends.rules.contest import compare, table_bonuses
from jaunt.games.five_bends.rules.stakes import within_limit
from jaunt.games.five_bends.rules.turns import finish_turn, side_check
from jaunt.games.five_bends.skills import skills_at, throw


def reed_open(reeds: bool, advantage: int | None) -> bool:
    """While either player has advantage."""
    return reeds and advantage is not None


def dice_of(match: Match, side: int) -> tuple[Die, ...]:
    return ("own",) if side == match.turn.holder else ("second", "d20")


def speaker(match: Match, auction: Auction) -> int:
    return (match.turn.holder + len(auction.bids)) % 2


def most_reeds(match: Match, auction: Auction) -> int:
    """The largest bid open to the speaker."""
    if len(auction.bids) >= MOST_BIDS:
        return 0
    return next((reeds for reeds in range(MOST_REEDS, 0, -1) if within_limit(match, reeds=reeds)), 0)


def give(step: MatchStep) -> None:
    holder = step.state.turn.holder
    bluffer, reader = step.state.bluffer(holder), step.state.reader(1 - holder)
    own, second = step.dice.roll(FACES["own"]), step.dice.roll(FACES["second"])
    sense = throw(step, reader, skills_at(step, reader).sense)
    modifiers = with_face(0, skills_at(step, bluffer).bluff.check, step.dice)
    step.record(ReedGiven(Hands(own, second, modifiers, sense)))


def bid(step: MatchStep, auction: Auction, side: int, reeds: int) -> None:
    if reeds > (most := most_reeds(step.state, auction)):
        raise Refusal("five-bends.bid-too-high", most=most)
    step.record(ReedsBid(side, reeds))


def claim(step: MatchStep, auction: Auction, seat: int, said: Claim) -> None:
    """A listener who wins the contest learns whether it is true."""
    side = seat % 2
    if said.die not in dice_of(step.state, side):
        raise Refusal("five-bends.not-your-die")
    if said.face > FACES[said.die]:
        raise Refusal("five-bends.no-such-face", faces=FACES[said.die])
    bluff, sense, deceives = side_check(step, side, asked=seat == step.state.bluffer(side))
    verdict = None if deceives else said.holds(auction.hands.face(said.die))
    step.record(Claimed(side, said, bluff, sense, verdict))


def fold(step: MatchStep, auction: Auction, side: int) -> None:
    """The second d10 counts only if the opponent is the one who gives way."""
    hands, holder = auction.hands, step.state.turn.holder
    step.record(Folded(side))
    modifiers = _at_the_table(step, holder, hands.modifiers)
    sense = _at_the_table(step, 1 - holder, hands.sense)
    bought = side != holder
    order: list[Die] = ["d20", "second"] if bought else ["d20"]
    if not (bought and compare(_showing(modifiers, hands.second), sense)):
        order.append("own")
    bluff = _showing(modifiers, hands.own + (hands.second if bought else 0))
    finish_turn(step, bluff, sense, tuple(ShownDie(die, hands.face(die)) for die in order))


def _at_the_table(step: MatchStep, side: int, roll: Roll) -> Roll:
    """The modifiers are those of the showdown, since help or a witness may come during the bidding."""
    for bonus in table_bonuses(step, side):
        roll = roll.plus(roll_bonus(bonus, step.dice))
    return roll


def _showing(modifiers: Roll, face: int) -> Roll:
    return evolve(modifiers, total=modifiers.total + face, face=face)
