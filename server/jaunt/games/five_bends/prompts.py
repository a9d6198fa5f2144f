"""Who may choose what. Only a player whose move it is is ever awaited."""

from collections.abc import Iterator
from functools import lru_cache

from attrs import evolve

from jaunt.core.dice import Bonus
from jaunt.core.effects import covers
from jaunt.core.money import COINS
from jaunt.core.prompts import Choice, Offer, OfferedRoll, Prompt
from jaunt.core.seats import GM, Cast
from jaunt.core.words import Line, say
from jaunt.games.five_bends import choices as ch
from jaunt.games.five_bends.match import Answering, Auction, GambitSeen, Leading, Match, Seating
from jaunt.games.five_bends.pieces import Outcome
from jaunt.games.five_bends.rules import audience, reeds, seating, stakes, turns
from jaunt.games.five_bends.rules.contest import TEN, hidden_edge, open_edge
from jaunt.games.five_bends.skills import Skills, skills


def _offer(
    choice: Choice,
    name: str,
    roll: OfferedRoll | None = None,
    /,
    *,
    rare: bool = False,
    form: bool = False,
    **args: str | int,
) -> Offer:
    return Offer(choice, Line(f"five-bends.offer.{name}", args), roll, rare, form)


SUGGESTED_COINS = 10
"""What the form for a bet or a bribe starts at."""
GIVE_REED = _offer(ch.GiveReed(), "give-reed")
MEET_GAMBIT = (_offer(ch.MeetGambit(False), "decline-gambit"), _offer(ch.MeetGambit(True), "accept-gambit"))
SAY_NOTHING = _offer(ch.SayNothing(), "say-nothing")
ASK_GAMBIT, ASK_BET = say("five-bends.ask.gambit"), say("five-bends.ask.bet")
ASK_LEAD, ASK_WIN = say("five-bends.ask.lead"), say("five-bends.ask.win")
ASK_ANSWER, ASK_SURVIVE = say("five-bends.ask.answer"), say("five-bends.ask.survive")
ASK_HOLD = say("five-bends.ask.hold")

Asking = tuple[str, Line, tuple[Offer, ...]]
"""A moment, its question and the answers."""


def prompts(match: Match, cast: Cast) -> list[Prompt]:
    if isinstance(match.phase, Outcome) or not match.seats:
        return []
    found = []
    for seat in range(match.seats):
        own = skills(cast[seat].sheet)
        asides = tuple(_asides(match, cast, seat, own))
        if asking := _asking(match, seat, own):
            moment, question, offers = asking
            found.append(Prompt(seat, moment, offers + asides, question))
        elif asides:
            found.append(Prompt(seat, "aside", asides, _invitation(match, cast, seat), awaited=False))
    found.append(Prompt(GM, "ruling", tuple(_rulings(match, cast)), awaited=False))
    return found


def _invitation(match: Match, cast: Cast, seat: int) -> Line | None:
    """A question that play does not wait on, while its moment lasts."""
    for camp in match.camps:
        if camp.shift and seat in camp.shift.witnesses and seat not in camp.shift.quiet:
            return say("five-bends.ask.witness", cheat=cast[camp.shift.cheat].name)
    if match.side_of(seat) is None:
        return None if match.playing or any(each.seat == seat for each in match.raises) else ASK_BET
    return None


def _ask_bid(match: Match, auction: Auction, holding: bool) -> Line:
    hands = auction.hands
    if holding:
        return say("five-bends.ask.buy", own=hands.own, stake=match.stake)
    return say("five-bends.ask.withhold", second=hands.second, d20=hands.sense.face, stake=match.stake)


def _asking(match: Match, seat: int, own: Skills) -> Asking | None:
    side, phase, turn = match.side_of(seat), match.phase, match.turn
    if side is None:
        return None
    if isinstance(phase, Seating):
        return _before_play(match, phase, seat)
    if seat != match.decider(side):
        return None
    holding = side == turn.holder
    if isinstance(phase, Leading) and holding:
        question = ASK_WIN if match.advantage == side else ASK_LEAD
        offers = (*_contest(match, side, own), *_moves(match, own))
    elif isinstance(phase, Answering) and not holding:
        question = (
            ASK_ANSWER if match.advantage is None else ASK_HOLD if match.advantage == side else ASK_SURVIVE
        )
        offers = _contest(match, side, own)
    elif isinstance(phase, GambitSeen) and not holding:
        question, offers = ASK_GAMBIT, MEET_GAMBIT
    elif isinstance(phase, Auction) and side == reeds.speaker(match, phase):
        question, offers = _ask_bid(match, phase, holding), tuple(_bidding(match, phase, holding))
    else:
        return None
    # The stake is in the moment, so that nobody bends or concedes at a price that they have not seen.
    stake = match.stake
    return f"{turn.number}.{type(phase).__name__.lower()}.{stake}", question, (*offers, _concede(stake))


@lru_cache(maxsize=256)
def _concede(stake: int) -> Offer:
    return _offer(ch.Concede(), "concede", rare=True, stake=stake)


def _before_play(match: Match, phase: Seating, seat: int) -> Asking | None:
    bends = stakes.bends_left(match)
    if seat not in phase.sat:
        now, worst = stakes.at_risk(match, seat), stakes.at_risk(match, seat, bends)
        name = "sit" if not match.terms.reeds else "sit-to-limit" if match.limit else "sit-to-reeds"
        offers = (
            _offer(ch.Sit(), name, now=now, worst=worst, limit=match.limit or 0),
            _offer(ch.Sit(False), "walk-away"),
        )
        question = (
            "five-bends.ask.terms" if match.seats == match.terms.players else "five-bends.ask.terms-and-bets"
        )
        return f"terms.{match.base}.{match.limit}", say(question), offers
    gap = stakes.unbalanced(match, seat % 2)
    if gap and seating.all_seated(match) and seat == match.bluffer(seat % 2):
        offers = (_offer(ch.Cover(), "cover", gap=gap, worst=gap << bends), _offer(ch.Cover(False), "refuse"))
        return f"cover.{gap}", say("five-bends.ask.cover", gap=gap), offers
    return None


def _contest(match: Match, side: int, own: Skills) -> tuple[Offer, ...]:
    return _contest_offers(
        own, side == match.turn.holder, (*open_edge(match, side), *hidden_edge(match, side))
    )


@lru_cache(maxsize=1024)
def _contest_offers(own: Skills, holding: bool, edge: tuple[Bonus, ...]) -> tuple[Offer, ...]:
    skill = own.bluff if holding else own.sense
    roll = evolve(skill, check=skill.check.plus(*edge))
    bonus = int(roll.check.mean_bonus)
    return (
        _offer(ch.Contest(), "bluff" if holding else "read", roll, bonus=bonus),
        _offer(ch.Contest(take_ten=True), "take-ten", total=TEN + bonus),
    )


@lru_cache(maxsize=1024)
def _rolled(own: Skills) -> dict[str, Offer]:
    """The offers that depend on nothing but a sheet."""
    return {
        "gambit": _offer(ch.Gambit(), "gambit", own.bluff),
        "distract": _offer(ch.Perform("distract"), "distract", own.perform, rare=True),
        "heckle": _offer(ch.Perform("heckle"), "heckle", own.perform, rare=True),
        "win-over": _offer(ch.Perform("win-over"), "win-over", own.win_over, rare=True),
        "shift": _offer(ch.Shift(), "shift", own.sleight, rare=True),
        "recall": _offer(ch.Recall(), "recall", own.knowledge),
        "recall-aside": _offer(ch.Recall(), "recall", own.knowledge, rare=True),
        "manners": _offer(ch.MindManners(), "manners", own.etiquette, rare=True),
    }


def _moves(match: Match, own: Skills) -> Iterator[Offer]:
    rolled = _rolled(own)
    if turns.may_bend(match):
        yield _offer(ch.Bend(), "bend", stake=match.stake_with(bends=1))
    if match.turn.gambit == "untried":
        yield rolled["gambit"]
    if reeds.reed_open(match.terms.reeds, match.advantage):
        yield GIVE_REED
    for act in audience.acts(match):
        yield rolled[act]


def _bidding(match: Match, auction: Auction, holding: bool) -> Iterator[Offer]:
    if most := reeds.most_reeds(match, auction):
        yield _offer(ch.Bid(1), "buy" if holding else "withhold", stake=match.stake_with(reeds=1))
    if most > 1:
        yield _offer(ch.Bid(most), "bid", form=True, most=most, each=match.stake_with(reeds=1) - match.stake)
    yield _offer(ch.Fold(), "give" if not holding else "fold" if auction.bids else "stand")


def _asides(match: Match, cast: Cast, seat: int, own: Skills) -> Iterator[Offer]:
    """What a seat may do whether or not it is their move."""
    side, rolled, playing = match.side_of(seat), _rolled(own), match.playing
    for cheats, camp in enumerate(match.camps):
        if camp.shift and seat in camp.shift.witnesses:
            quiet, cheat = seat in camp.shift.quiet, cast[camp.shift.cheat].name
            yield _offer(ch.Witness(cheats, True), "speak", rare=quiet, cheat=cheat)
            if not quiet:
                yield _offer(ch.Witness(cheats, False), "keep-quiet", rare=side is not None, cheat=cheat)
    if side is None and not playing:
        coins = SUGGESTED_COINS * COINS[match.terms.coin]
        yield _offer(ch.Back(0, coins), "back", form=True, times=1 << stakes.bends_left(match))
    if side is not None and playing:
        if turns.may_assist(match, seat):
            yield _offer(ch.Assist(), "assist", turns.contest_skill(match, side, own))
        if isinstance(match.phase, Auction) and seat == match.decider(side):
            yield from _table_talk(match, match.phase, seat, own)
        if audience.may_shift(match, side):
            yield rolled["shift"]
    if seat not in match.lore:
        yield rolled["recall" if side is None else "recall-aside"]
    if audience.may_bribe(match, seat) and cast[seat].sheet.purse != 0:
        yield _bribe(side or 0, COINS[match.terms.coin] * SUGGESTED_COINS, cast[seat].sheet.purse)
    if own.etiquette and seat not in match.mannered:
        yield rolled["manners"]


@lru_cache(maxsize=256)
def _bribe(favour: int, copper: int, purse: int | None) -> Offer:
    return _offer(ch.Bribe(favour, covers(purse, copper)), "bribe", rare=True, form=True)


def _table_talk(match: Match, auction: Auction, seat: int, own: Skills) -> Iterator[Offer]:
    side = seat % 2
    asked = auction.questions.get(side)
    if side not in auction.claimed:
        example = ch.Claim(asked or reeds.dice_of(match, side)[0], "at-least", 6)
        yield _offer(example, "claim", own.bluff if seat == match.bluffer(side) else None, form=True)
    if asked:
        yield SAY_NOTHING
    if side not in auction.asked and 1 - side not in auction.claimed:
        for die in reeds.dice_of(match, 1 - side):
            yield _offer(ch.Question(die), "question", rare=True, die=f"five-bends-{die}")


def _rulings(match: Match, cast: Cast) -> Iterator[Offer]:
    for bribe in match.bribes:
        name, target = cast[bribe.seat].name, cast[1 - bribe.favour].name
        for accept, key in ((True, "accept-bribe"), (False, "refuse-bribe")):
            yield _offer(
                ch.RuleBribe(bribe.seat, accept), key, briber=name, copper=bribe.copper, target=target
            )
    yield from _overrides(match.base, match.limit, match.crowd, match.hostile_to)


@lru_cache(maxsize=256)
def _overrides(base: int, limit: int | None, crowd: int, hostile_to: int | None) -> tuple[Offer, ...]:
    return (
        _offer(ch.RuleStake(base, limit), "rule-stake", rare=True, form=True),
        _offer(ch.RuleAudience(crowd, hostile_to), "rule-audience", rare=True, form=True),
    )
