"""The `master` style: the solved game, and reeds by the odds of its own dice."""

from functools import cached_property

from attrs import frozen

from jaunt.core.prompts import Advice
from jaunt.games.five_bends import choices as ch
from jaunt.games.five_bends.match import MOST_BIDS
from jaunt.games.five_bends.npcs.player import Keen, advise
from jaunt.games.five_bends.odds.duel import (
    Duel,
    Matchup,
    Measure,
    Spread,
    best_tactics,
    chance_under,
    combined,
    contest_between,
    fixed,
    measure_of,
)
from jaunt.games.five_bends.odds.solver import STANDINGS, Stage, lead_index, solve
from jaunt.games.five_bends.odds.straight import audience_dcs
from jaunt.games.five_bends.skills import skills

FOLDS_EXPECTED, ANSWERS_EXPECTED = 1.2, 2
"""Before it has seen any answer to its bids, it expects the rival to fold 1.2 times in 2."""
BLUFFS = 0.25
"""How often it bids a hand that is nearly even as if it were strong."""
NEARLY_EVEN = 0.15
REEDS_PER_TILT, MOST_TILT = 5, 12
"""For every five reeds that the rival bids, each face of their die is weighted by itself once more."""


@frozen
class Plan:
    reeds: int
    """0 folds."""
    value: float
    """Copper."""
    worth: float
    """What each copper of the base stake brings back if it bids."""


class Master(Keen):
    @cached_property
    def measures(self) -> tuple[Measure, ...]:
        """A player's character on autopilot is not told the rival's skills, and assumes its own."""
        own = skills(self.sight.me.sheet)
        return self.view.measures or (measure_of(own, own),) * 2

    @cached_property
    def stage(self) -> Stage:
        board = self.board
        first = (board.holder + board.turn - 1) % 2
        dcs = audience_dcs(board.audience, board.hostile_to)
        return solve(Matchup(self.measures, dcs, first, len(board.bends) + board.bends_left))[board.turn - 1]

    @cached_property
    def place(self) -> tuple[int, int, int, int, int]:
        """Standing, overreached, gambit, bends and lead, as the solver counts them."""
        board = self.board
        standing = STANDINGS.index(None if board.advantage is None else board.advantage ^ board.holder)
        gambit = int(board.gambit_played)
        lead = board.sides[board.holder].gambits - gambit - board.sides[1 - board.holder].gambits
        return standing, int(board.overreached), gambit, len(board.bends), lead_index(board.turn, lead)

    @cached_property
    def duel(self) -> Duel:
        return contest_between(self.measures, [side.dc for side in self.board.sides], self.board.holder)

    @cached_property
    def margin(self) -> int:
        return self.edge if self.holding else -self.edge

    @property
    def gambit_worth(self) -> int:
        standing, overreached, _, bends, lead = self.place
        return int(self.stage.gambit_worth[standing, overreached, bends, lead])

    @property
    def holder_wants_it(self) -> bool:
        standing, _, gambit, bends, lead = self.place
        return bool(self.stage.to_win[standing, gambit, bends, lead])

    def worth(self, chance: float) -> float:
        """Of each copper of the base stake to this side, at the holder's chance in this contest."""
        standing, _, gambit, bends, lead = self.place
        won, lost = self.stage.outcomes(standing, gambit, bends, lead)
        return (lost + chance * (won - lost)) * (1 if self.holding else -1)

    def witness(self, speaking: ch.Witness) -> Advice:
        return advise(speaking, "candid")

    def cover(self) -> Advice:
        ours, theirs = (
            contest_between(self.measures, (None, None), n).chance(0) for n in (self.side, 1 - self.side)
        )
        return advise(ch.Cover(ours > theirs), "better-player" if ours > theirs else "wary")

    def meet_gambit(self) -> Advice:
        return advise(ch.MeetGambit(self.gambit_worth < 0), "solved")

    def gambit(self) -> Advice | None:
        return advise(ch.Gambit(), "solved") if self.gambit_worth > 0 else None

    def bend(self) -> Advice | None:
        return advise(ch.Bend(), "solved") if self.stage.bend[self.place] else None

    def contest(self) -> Advice:
        tactics = best_tactics(self.duel, self.margin, self.holder_wants_it)
        chance = chance_under(self.duel, self.margin, tactics)
        choice = ch.Contest(self.happens(tactics.holder if self.holding else tactics.opponent))
        percent = round(100 * (chance if self.holding else 1 - chance))
        return advise(choice, "odds" if self.holder_wants_it else "throws", percent=percent)

    def reed(self) -> Advice | None:
        board = self.board
        tactics = best_tactics(self.duel, self.margin, self.holder_wants_it)
        without = self.pot * self.worth(chance_under(self.duel, self.margin, tactics))
        room = ch.MOST_REEDS if board.limit is None else (board.limit - board.stake) // self.each_reed
        hands = range(1, ch.FACES["own"] + 1)
        with_reed = sum(self.plan({"own": own}, min(room, ch.MOST_REEDS), 0).value for own in hands) / len(
            hands
        )
        return advise(ch.GiveReed(), "reed-pays") if with_reed > without else None

    @property
    def pot(self) -> int:
        """The base stake with its reeds."""
        return self.board.stake >> len(self.board.bends)

    @property
    def each_reed(self) -> int:
        return (self.board.reed or 1) << len(self.board.bends)

    def die(self, die: ch.Die, known: dict[ch.Die, int]) -> Spread:
        """Its own dice as they fell; the rival's as far as claims and heavy bidding give them away."""
        if die in known:
            return fixed(known[die])
        readings = [reading for reading in self.view.readings if reading.claim.die == die]
        faces = range(1, ch.FACES[die] + 1)
        possible = [face for face in faces if all(r.claim.holds(face) == r.true for r in readings)]
        bids = self.board.auction.bids if self.board.auction else ()
        tilt = 0 if die == "second" else min(MOST_TILT, sum(bids[self.holding :: 2]) // REEDS_PER_TILT)
        weight = sum(face**tilt for face in possible)
        return tuple((face, face**tilt / weight) for face in possible)

    def plan(self, known: dict[ch.Die, int], most: int, bids: int) -> Plan:
        """Fold now; or bid, and if the rival will not give way, fold then or outlast them."""
        own, second = self.die("own", known), self.die("second", known)
        sense = self.die("d20", known) if self.board.auction else None
        alone, bought = (
            self.worth(self.duel.chance(self.margin, faces, sense)) for faces in (own, combined(own, second))
        )
        folding, prevailing = (alone, bought) if self.holding else (bought, alone)
        rival, reed = self.board.sides[1 - self.side], self.board.reed or 1
        gives = (rival.folds + FOLDS_EXPECTED) / (rival.folds + rival.raises + ANSWERS_EXPECTED)
        # A rival who has held out in this auction has dice worth holding out on.
        gives = 1 if bids + 1 == MOST_BIDS else gives / 2 ** (bids // 2)
        plans = [Plan(0, self.pot * folding, folding)]
        for reeds in {1, most} if most else ():
            pot = self.pot + reeds * reed
            resisted = (pot + reeds * reed) * folding
            if not self.holding and prevailing > 0:
                # The last of the fifty bids is always the opponent's.
                resisted = max(resisted, pot * prevailing)
            value = gives * pot * prevailing + (1 - gives) * resisted
            plans.append(Plan(reeds, value, value / pot))
        return max(plans, key=lambda plan: (plan.value, -plan.reeds))

    def bid(self) -> Advice:
        auction = self.board.auction
        assert auction
        most = self.most_reeds
        plan = self.plan({die.die: die.face for die in self.view.dice}, most, len(auction.bids))
        if not plan.reeds:
            return self.reply() if ch.SayNothing in self.offered else advise(ch.Fold(), "too-dear")
        silent = all(said.side != self.side for said in auction.claims)
        if ch.Claim in self.offered and silent and len(auction.bids) < 2:
            # Strong hands and weak ones boast alike, so that only seeing through it tells them apart.
            return advise(self.boast(), "boasts")
        if plan.worth > 0:
            return advise(ch.Bid(plan.reeds), "strong-dice")
        if plan.worth > -NEARLY_EVEN * 2 ** len(self.board.bends) and self.happens(BLUFFS):
            return advise(ch.Bid(most), "bluffs")
        return advise(ch.Bid(plan.reeds), "wants-the-die")
