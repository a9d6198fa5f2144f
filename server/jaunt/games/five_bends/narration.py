"""What is said of each event, and to whom (F16); and what it does beyond the table."""

from collections.abc import Iterator, Sequence

from jaunt.core.dice import Roll
from jaunt.core.effects import HOUSE, Announced, Effect, Paid
from jaunt.core.game import Event
from jaunt.core.words import Line, Told
from jaunt.games.five_bends import events as ev
from jaunt.games.five_bends.choices import HABITS
from jaunt.games.five_bends.match import Auction, Match
from jaunt.games.five_bends.pieces import Lore, Outcome
from jaunt.games.five_bends.rules.audience import CALMED_AT


def _line(name: str, roll: Roll | None = None, /, **args: str | int) -> Line:
    return Line(f"five-bends.told.{name}", args, roll)


def _all(name: str, /, **args: str | int) -> Told:
    return Told(_line(name, **args))


class _Narrator:
    """Speaks of the match as it stands after an event."""

    def __init__(self, match: Match) -> None:
        self.match, self.names, self.side = match, match.names, match.side_name

    def rolled(
        self, name: str, seat: int, roll: Roll, /, *, total_is_open: bool = True, **args: str | int
    ) -> Told:
        """The roller's side sees the dice and modifiers; the rest at most the total."""
        side = self.match.side_of(seat)
        args |= {"name": self.names[seat], "total": roll.total}
        others = _line(name, **args) if total_is_open else None
        return Told(_line(name, roll, **args), (seat,) if side is None else self.match.team(side), others)

    def seating(self, event: Event) -> Iterator[Told]:
        match, names = self.match, self.names
        match event:
            case ev.Proposed():
                yield _all("proposed", first=self.side(0), second=self.side(1), stake=match.stake)
            case ev.Joined(name):
                yield _all("joined", name=name)
            case ev.Sat(seat):
                yield _all("sat", name=names[seat])
            case ev.Raised(placed):
                yield _all(
                    "raised", name=names[placed.seat], side=self.side(placed.side), copper=placed.copper
                )
            case ev.RaisesAnswered(side, covered):
                yield _all("covered" if covered else "refused", side=self.side(side), copper=covered)
            case ev.Opened(first, d6s, hostile_to):
                if d6s:
                    yield _all("rolled-to-start", side=self.side(first), high=max(d6s), low=min(d6s))
                else:
                    yield _all("opened", side=self.side(first))
                if hostile_to is not None:
                    yield self.mood()
            case ev.StakeRuled(copper, limit):
                name = "stake-and-limit-ruled" if limit else "stake-ruled"
                yield _all(name, base=copper, stake=match.stake, limit=limit or 0)
            case ev.Ended(outcome):
                yield from map(Told, _ending(outcome, match))

    def mood(self) -> Told:
        hostile_to = self.match.hostile_to
        return _all("calm") if hostile_to is None else _all("hostile", side=self.side(hostile_to))

    def turns(self, event: Event) -> Iterator[Told]:
        match = self.match
        holder = match.turn.holder
        bluffer, reader = match.bluffer(holder), match.reader(1 - holder)
        match event:
            case ev.Contested():
                yield from self.contest(event)
            case ev.Bent(side):
                yield _all("bent", side=self.side(side), bend=len(match.bends), stake=match.stake)
            case ev.GambitTried(bluff, sense, seen):
                yield self.rolled("gambit", bluffer, bluff)
                yield self.rolled("gambit-seen" if seen else "gambit-unseen", reader, sense)
            case ev.GambitMet(accepted):
                yield _all("gambit-accepted" if accepted else "gambit-declined", name=self.names[reader])
            case ev.Assisted(seat, roll, helps):
                yield self.rolled("helped" if helps else "no-help", seat, roll, total_is_open=False)
            case ev.Concentrated(side, dc, roll, steady):
                name = "steady" if steady else "unsettled"
                yield self.rolled(name, match.decider(side), roll, total_is_open=False, dc=dc)

    def contest(self, event: ev.Contested) -> Iterator[Told]:
        match, showdown = self.match, bool(event.shown)
        for shown in event.shown:
            yield Told(_line("shown", die=f"five-bends-{shown.die}", face=shown.face), reveals=True)
        bluffer, bluff = match.bluffer(event.holder), event.bluff
        if showdown:
            # No Roll goes with it, since a Roll's die is shown as a d20.
            sums = {"dice": bluff.face, "modifier": bluff.total - bluff.face, "total": bluff.total}
            yield Told(_line("d10s", name=self.names[bluffer], **sums), match.team(event.holder))
        else:
            yield self.rolled("bluffs", bluffer, bluff)
        yield self.rolled("reads", match.reader(1 - event.holder), event.sense, total_is_open=not showdown)
        if event.roll_off:
            # How a tie was broken would tell each side something of the other's modifiers.
            yield Told(_line("roll-off", high=max(event.roll_off), low=min(event.roll_off)), ())
        if not showdown and event.bluff.total == event.sense.total:
            yield _all("tie", side=self.side(event.winner))
        name = "wins-contest" if event.advantage is None else "holds-advantage"
        yield _all(name, side=self.side(event.winner))

    def auction(self, event: Event) -> Iterator[Told]:
        match = self.match
        holder = match.turn.holder
        match event:
            case ev.ReedGiven(hands):
                yield _all("reed-given", side=self.side(holder))
                yield Told(_line("own-die", face=hands.own), match.team(holder), reveals=True)
                theirs = _line("other-dice", hands.sense, second=hands.second, d20=hands.sense.face)
                yield Told(theirs, match.team(1 - holder), reveals=True)
            case ev.ReedsBid(side, reeds):
                yield _all(
                    "bid" if reeds > 1 else "bid-one", side=self.side(side), reeds=reeds, stake=match.stake
                )
            case ev.Folded(side):
                bidden = isinstance(match.phase, Auction) and match.phase.bids
                yield _all(
                    "gave" if side != holder else "folded" if bidden else "stood", side=self.side(side)
                )
            case ev.Questioned(side, die):
                yield _all("questioned", side=self.side(side), die=f"five-bends-{die}")
            case ev.SaidNothing(side):
                yield _all("said-nothing", side=self.side(side))
            case ev.Claimed(side, claim, bluff, sense, verdict):
                yield _all(
                    f"claimed-{claim.bound}",
                    side=self.side(side),
                    die=f"five-bends-{claim.die}",
                    face=claim.face,
                )
                yield self.rolled("bluffs", match.bluffer(side), bluff, total_is_open=False)
                name = {None: "unreadable", True: "rings-true", False: "rings-false"}[verdict]
                told = self.rolled(name, match.reader(1 - side), sense, total_is_open=False)
                yield Told(told.line, told.to, reveals=verdict is not None)

    def onlookers(self, event: Event) -> Iterator[Told]:
        match, names = self.match, self.names
        match event:
            case ev.Performed(act, roll, _, pressure):
                worked = roll.total >= CALMED_AT if act == "win-over" else pressure is not None
                yield self.rolled(act if worked else f"{act}-fails", match.bluffer(match.turn.holder), roll)
                if act == "win-over" and worked:
                    yield self.mood()
            case ev.Shifted(seat, roll, witnesses, spots):
                yield self.rolled("shifted", seat, roll, total_is_open=False)
                for spot in spots:
                    name = "crowd-spots" if spot.seat is None else "spots"
                    yield Told(
                        _line(name, name="" if spot.seat is None else names[spot.seat], total=spot.total), ()
                    )
                for each in witnesses:
                    yield Told(_line("noticed", name=names[each], cheat=names[seat]), (each,), reveals=True)
            case ev.KeptQuiet(seat):
                yield Told(_line("kept-quiet", name=names[seat]), (seat,))
            case ev.Exposed(cheat, None):
                yield Told(_line("crowd-exposes", cheat=names[cheat]), reveals=True)
            case ev.Exposed(cheat, int(witness)):
                yield Told(_line("exposes", cheat=names[cheat], name=names[witness]), reveals=True)
            case ev.BribeOffered(offer):
                target = self.side(1 - offer.favour)
                line = _line("bribe-offered", name=names[offer.seat], copper=offer.copper, side=target)
                yield Told(line, (offer.seat,))
            case ev.BribeAnswered(offer, accepted):
                name = "bribe-taken" if accepted else "bribe-refused"
                yield Told(_line(name, name=names[offer.seat], copper=offer.copper), (offer.seat,))
                if accepted:
                    yield self.mood()
            case ev.AudienceRuled():
                yield _all("audience-ruled", size=match.audience)
                yield self.mood()
            case ev.Recalled(seat, roll, lore):
                yield Told(_line("recalls", roll, name=names[seat], total=roll.total), (seat,))
                for line in self.lore(lore):
                    yield Told(line, (seat,), reveals=lore.depth != "nothing")
            case ev.MannersMinded(seat, roll):
                yield self.rolled("manners", seat, roll)

    def lore(self, lore: Lore) -> Iterator[Line]:
        if lore.favourite is None:
            yield _line("lore-nothing" if lore.depth == "nothing" else "lore-even")
        else:
            chance = lore.per_mille or 0
            side = self.side(lore.favourite)
            yield _line(f"lore-{lore.depth}", side=side, tenths=chance // 100, percent=f"{chance / 10:g}")
        for known in lore.styles:
            yield _line("lore-style", name=self.names[known.seat], style=known.persona.style)
            for habit in (each for each in known.persona.always if each in HABITS):
                yield _line("lore-habit", name=self.names[known.seat], habit=f"five-bends-always-{habit}")


def narrate(match: Match, event: Event, names: Sequence[str]) -> Iterator[Told]:
    narrator = _Narrator(match)
    for part in (narrator.turns, narrator.auction, narrator.onlookers, narrator.seating):
        yield from part(event)


def _ending(outcome: Outcome, match: Match) -> Iterator[Line]:
    side, names, settled = match.side_name, match.names, outcome.settlement
    if outcome.loser is None:
        yield _line(outcome.how)
    else:
        loser, winner = side(outcome.loser), side(1 - outcome.loser)
        yield _line(outcome.how, winner=winner, loser=loser, stake=match.stake, turns=match.turn.number)
    if not outcome.decided:
        return
    for paid in settled.coin:
        yield _line("pays", name=names[paid.payer], to=names[paid.payee], copper=paid.copper)
    for owed in settled.owed:
        yield _line("owes", name=names[owed.debtor], to=names[owed.creditor], text=owed.text)
    for item in settled.items:
        yield _line("forfeits", name=names[item.loser], to=names[item.winner], text=item.name)
    for seat in outcome.short:
        yield _line("short", name=names[seat])


def effects(match: Match, event: Event) -> tuple[Effect, ...]:
    if isinstance(event, ev.BribeAnswered) and event.accepted:
        return (Paid(event.offer.seat, HOUSE, event.offer.copper, "bribe"),)
    if not isinstance(event, ev.Ended):
        return ()
    settled = event.outcome.settlement
    moved: tuple[Effect, ...] = (*settled.coin, *settled.owed, *settled.items)
    if event.outcome.how == "declined":
        return moved
    return (*moved, Announced(tuple(_ending(event.outcome, match))))
