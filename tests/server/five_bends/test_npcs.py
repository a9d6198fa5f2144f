import random
from statistics import fmean, stdev

import pytest
from attrs import evolve

from jaunt.core.game import Lineup, Sight
from jaunt.core.prompts import Advice
from jaunt.core.rehearsal import play as rehearse
from jaunt.core.seats import temperaments
from jaunt.games.five_bends import GAME
from jaunt.games.five_bends.choices import Bend, Bid, Concede, Contest, Fold, GiveReed, Shift, Witness
from jaunt.games.five_bends.terms import Raise, Terms
from tests.server.five_bends.lineups import random_lineup
from tests.server.five_bends.matches import GP, HOLDER_WINS, NORTH, OPPONENT_WINS, SOUTH, match, watched
from tests.server.playing import Seeded, seat


def advice(play, number, seed=0):
    found = GAME.choose(Sight(GAME, play.state, play.cast, play.prompt(number)), Seeded(seed))
    return found and found.choice


def against_a_fixed_bidder(bidder):
    """South is a master in all else, but gives every reed that it may and bids by rote."""

    def choose(sight, dice):
        if sight.prompt.seat != SOUTH:
            return GAME.choose(sight, dice)
        choices = [offer.choice for offer in sight.prompt.offers]
        if Fold() in choices:
            bids = bidder(opening=not sight.board.auction.bids)
            return Advice(Bid(1) if bids and Bid(1) in choices else Fold())
        return GAME.choose(sight, dice)

    return evolve(GAME, choose=choose)


BIDDERS = {
    "always-stand": lambda opening: False,
    "always-fold": lambda opening: opening,
    "always-raise": lambda opening: True,
}


def gains_against(name, runs, limit):
    cast = (
        seat("North", npc=True, style="master"),
        seat("South", npc=True, style="master", always=("reed",)),
    )
    game, dice = against_a_fixed_bidder(BIDDERS[name]), Seeded(1)
    match = Lineup(Terms(reeds=True, agreed=True, limit=limit), cast)
    return [GAME.score(rehearse(game, match, dice)).seats[NORTH]["net_cp"] for _ in range(runs)]


@pytest.mark.parametrize("name", BIDDERS)
def test_a_master_comes_out_ahead_of_a_fixed_way_of_bidding(name):
    gains = gains_against(name, 300, None)
    assert fmean(gains) > 2 * stdev(gains) / len(gains) ** 0.5


def master_in_a_reed(own, second, d20):
    play = match(seat("North", npc=True, style="master"), reeds=True)
    play.turn(*HOLDER_WINS)
    play.answer(SOUTH, GiveReed(), (own, second, d20))
    play.answer(SOUTH, Bid(1))
    play.answer(
        NORTH,
        GAME.choose(Sight(GAME, play.state, play.cast, play.prompt(NORTH)), Seeded(0)).choice,
        Seeded(0),
    )
    return play


def test_a_master_bids_high_on_good_dice_and_cannot_see_the_rivals():
    assert {advice(master_in_a_reed(own, 5, 20), NORTH) for own in (1, 10)} == {Bid(10)}


def test_plain_takes_no_optional_action_and_folds_when_bid_against():
    play = match(reeds=True)
    play.turn(*HOLDER_WINS)
    assert (advice(play, SOUTH), advice(play, NORTH)) == (Contest(), None)
    play.answer(SOUTH, GiveReed(), (1, 10, 20))
    play.answer(SOUTH, Bid(1))
    assert advice(play, NORTH) == Fold()


def test_the_habits_cheat_and_call_out():
    play = match(seat("North", always=("call-out",)), seat("South", always=("cheat",)))
    assert advice(play, SOUTH) == Shift()
    play.answer(SOUTH, Shift(), (1, 20))
    assert advice(play, NORTH) == Witness(SOUTH, speak=True)


@pytest.mark.parametrize("style", temperaments())
def test_a_temperament_never_takes_the_stake_past_its_limit(style):
    cast = (seat("North", {"deception": 3, "insight": 3}, style=style), seat("South"))
    dice = Seeded(0)
    stakes = [rehearse(GAME, Lineup(Terms(reeds=True), cast), dice).stake for _ in range(20)]
    assert max(stakes) <= temperaments()[style].limit * 50 * GP


def test_the_reckless_bend_where_the_timid_do_not():
    for style, bends in (("reckless", True), ("timid", False)):
        cast, dice = (seat("North", style=style), seat("South")), Seeded(0)
        lit = [len(rehearse(GAME, Lineup(Terms(), cast), dice).bends) for _ in range(20)]
        assert (fmean(lit) > 1) == bends


def test_the_timid_concede_a_losing_match_that_has_run_past_their_limit():
    play = match(seat("North", style="timid"))
    play.turn(*OPPONENT_WINS)
    play.answer(SOUTH, Bend())
    play.turn(*OPPONENT_WINS)
    play.turn(*OPPONENT_WINS)
    play.answer(SOUTH, Bend())
    play.turn(*HOLDER_WINS)
    assert advice(play, NORTH) == Concede()


def test_an_honest_witness_speaks_unless_they_have_money_on_the_cheat():
    raises = (Raise(2, NORTH, GP), Raise(3, SOUTH, GP))
    play = watched(seat("Oda", style="honest"), seat("Pim", style="honest"), raises=raises)
    play.answer(NORTH, Shift(), (1, 1, 20, 20))
    assert [advice(play, number).speak for number in (2, 3)] == [False, True]


@pytest.mark.parametrize("seed", range(25))
def test_npcs_finish_any_match_with_a_reason_for_every_move(seed):
    def choose(sight, dice):
        found = GAME.choose(sight, dice)
        assert found is None or found.why
        return found

    ended = rehearse(evolve(GAME, choose=choose), random_lineup(random.Random(seed)), Seeded(seed))
    assert GAME.over(ended) and sum(each["net_cp"] for each in GAME.score(ended).seats) == 0
