import pytest

from jaunt.core.words import Refusal
from jaunt.games.five_bends.choices import (
    Bend,
    Bid,
    Claim,
    Concede,
    Contest,
    Fold,
    GiveReed,
    Question,
    SayNothing,
)
from jaunt.games.five_bends.views import Reading
from tests.server.five_bends.matches import GP, HOLDER_WINS, NORTH, OPPONENT_WINS, SOUTH, match
from tests.server.playing import seat


def reed(own, second, d20, *seats, **terms):
    """South gives it, on the second turn."""
    play = match(*seats, reeds=True, **terms)
    play.turn(*HOLDER_WINS)
    play.answer(SOUTH, GiveReed(), (own, second, d20))
    return play


def bids(play, *counts):
    for reeds in counts:
        play.answer(play.awaited, Bid(reeds))


def shown(play):
    return [(each.die, each.face) for each in play.board().last.shown]


def test_f10_a_reed_needs_a_match_for_reeds_and_somebody_with_advantage():
    for reeds, dice, offered in (
        (True, HOLDER_WINS, True),
        (True, OPPONENT_WINS, False),
        (False, HOLDER_WINS, False),
    ):
        play = match(reeds=reeds)
        play.turn(*dice)
        assert play.offers(SOUTH, GiveReed) == offered


def test_f10_each_side_sees_only_the_dice_that_it_rolled_and_nobody_takes_ten():
    play = reed(4, 7, 15)
    assert [[each.face for each in play.view(number).dice] for number in (SOUTH, NORTH)] == [[4], [7, 15]]
    assert not play.offers(SOUTH, Contest)


def test_f10_two_bends_and_bids_of_two_one_and_three_reeds_make_320():
    play = match(reeds=True)
    play.turn(*OPPONENT_WINS)
    play.answer(SOUTH, Bend())
    play.turn(*HOLDER_WINS)
    play.answer(NORTH, Bend())
    play.answer(NORTH, GiveReed(), (1, 1, 20))
    bids(play, 2, 1, 3)
    assert play.board().stake == 320 * GP
    play.answer(SOUTH, Fold())
    play.turn(*HOLDER_WINS)
    assert play.payments() == [(NORTH, SOUTH, 320 * GP)]


def test_f10_later_bends_double_the_reeds_and_conceding_pays_them():
    play = reed(10, 10, 1, reed=GP)
    bids(play, 3)
    play.answer(NORTH, Fold())
    play.answer(NORTH, Bend())
    play.answer(NORTH, Concede())
    assert play.payments() == [(NORTH, SOUTH, 106 * GP)]


@pytest.mark.parametrize(
    ("counts", "dice", "winner", "revealed"),
    [
        ((), (4, 9, 8), NORTH, [("d20", 8), ("own", 4)]),
        ((1, 1), (4, 9, 8), NORTH, [("d20", 8), ("own", 4)]),
        ((1,), (4, 9, 8), SOUTH, [("d20", 8), ("second", 9)]),
        ((1,), (4, 8, 8), SOUTH, [("d20", 8), ("second", 8), ("own", 4)]),
        ((1,), (4, 3, 8), NORTH, [("d20", 8), ("second", 3), ("own", 4)]),
    ],
)
def test_f10_the_showdown_reveals_the_d20_then_the_bought_die_then_the_own_if_needed(
    counts, dice, winner, revealed
):
    play = reed(*dice)
    bids(play, *counts)
    play.answer(play.awaited, Fold())
    assert (play.board().last.winner, shown(play), play.totals()) == (winner, revealed, ())


def test_f10_modifiers_apply_and_may_let_the_second_die_win_a_tie_alone():
    play = reed(4, 5, 8, seat("North"), seat("South", {"deception": 3}))
    bids(play, 1)
    play.answer(NORTH, Fold())
    assert (play.board().last.winner, shown(play)) == (SOUTH, [("d20", 8), ("second", 5)])


def test_f10_after_fifty_bids_the_next_to_speak_must_fold():
    play = reed(4, 7, 15)
    bids(play, *[1] * 50)
    assert play.awaited == SOUTH and not play.offers(SOUTH, Bid)


def test_f3_a_bid_may_not_pass_the_limit():
    play = reed(4, 7, 15, limit=65 * GP)
    with pytest.raises(Refusal, match="bid-too-high"):
        bids(play, 4)
    bids(play, 3)
    assert not play.offers(NORTH, Bid)


@pytest.mark.parametrize(
    ("claim", "true"),
    [
        (Claim("own", "at-least", 4), True),
        (Claim("own", "at-least", 5), False),
        (Claim("own", "at-most", 3), False),
    ],
)
def test_f10_a_listener_who_wins_learns_whether_a_claim_is_true(claim, true):
    play = reed(4, 7, 15)
    play.answer(SOUTH, claim, OPPONENT_WINS)
    assert play.view(NORTH).readings == (Reading(claim, true),)


def test_f10_a_listener_who_loses_learns_nothing_and_the_claimant_cannot_tell():
    read, unread = reed(4, 7, 15), reed(4, 7, 15)
    read.answer(SOUTH, Claim("own", "at-least", 9), (10, 11))
    unread.answer(SOUTH, Claim("own", "at-least", 9), (10, 9))
    assert unread.view(NORTH).readings == ()
    assert read.known_to(SOUTH) == unread.known_to(SOUTH)


def test_f10_each_player_has_one_claim_a_bid_about_a_die_of_their_own():
    play = reed(4, 7, 15)
    for claim, code in (
        (Claim("own", "at-least", 1), "not-your-die"),
        (Claim("second", "at-most", 11), "no-such-face"),
    ):
        with pytest.raises(Refusal, match=code):
            play.answer(NORTH, claim)
    play.answer(NORTH, Claim("d20", "at-least", 20), HOLDER_WINS)
    assert not play.offers(NORTH, Claim) and play.offers(SOUTH, Claim)
    bids(play, 1)
    assert play.offers(NORTH, Claim)


def test_f10_a_question_invites_a_claim_that_may_be_refused_and_holds_nobody_up():
    play = reed(4, 7, 15)
    play.answer(SOUTH, Question("d20"))
    assert play.awaited == SOUTH and not play.offers(SOUTH, Question)
    play.answer(NORTH, SayNothing())
    assert play.said(SOUTH)[-2:] == ["questioned", "said-nothing"] and not play.offers(NORTH, SayNothing)
