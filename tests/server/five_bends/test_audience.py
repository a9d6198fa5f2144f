import pytest

from jaunt.core.effects import HOUSE
from jaunt.core.seats import GM
from jaunt.core.words import Refusal
from jaunt.games.five_bends import GAME
from jaunt.games.five_bends.choices import Bribe, Cover, Perform, RuleAudience, RuleBribe, Shift, Witness
from jaunt.games.five_bends.terms import Audience, Raise
from tests.server.five_bends.matches import GP, NORTH, OPPONENT_WINS, SOUTH, match, watched
from tests.server.playing import seat

ODA = 2
NINE_AGAINST_NORTH, NINE_AGAINST_SOUTH = Audience(9, NORTH), Audience(9, SOUTH)


def dcs(play):
    return [side.dc for side in play.board().sides]


def shifted(*spots, **terms):
    """North shifts a piece with a 12, before South and Oda."""
    play = watched(seat("Oda"), **terms)
    play.answer(NORTH, Shift(), (12, *spots))
    return play


@pytest.mark.parametrize(("concentration", "total"), [(13, 5), (12, 3)])
def test_f12_a_hostile_audience_gives_minus_two_unless_concentration_meets_its_dc(concentration, total):
    play = match(audience=Audience(11, NORTH))
    play.turn(concentration, 5, 15)
    assert play.totals() == (total, 15)


def test_f12_the_server_takes_ten_on_concentration_where_that_passes():
    play = match(seat("North", {"con-save": 3}), audience=NINE_AGAINST_NORTH)
    play.turn(5, 15)
    assert play.totals() == (5, 15)


def test_f12_the_audience_is_against_the_side_with_less_money_on_it_and_neither_if_equal():
    for willing, hostile_to in ((True, SOUTH), (False, None)):
        play = watched(seat("Oda"), raises=(Raise(ODA, NORTH, GP),))
        play.answer(SOUTH, Cover(willing))
        assert play.board().hostile_to == hostile_to


def test_f12_the_gm_may_say_otherwise():
    play = watched(seat("Oda"), raises=(Raise(ODA, NORTH, GP),))
    play.answer(GM, RuleAudience(14, NORTH))
    play.answer(SOUTH, Cover())
    assert dcs(play) == [15, None]


@pytest.mark.parametrize(
    ("accept", "hostile_to", "paid"), [(True, SOUTH, [(ODA, HOUSE, GP)]), (False, NORTH, [])]
)
def test_f12_a_bribe_that_the_gm_accepts_is_paid_and_turns_the_audience(accept, hostile_to, paid):
    play = watched(seat("Oda"), audience=NINE_AGAINST_NORTH)
    before = play.known_to(SOUTH)
    play.answer(ODA, Bribe(NORTH, GP))
    assert play.known_to(SOUTH) == before and play.awaited == NORTH
    play.answer(GM, RuleBribe(ODA, accept))
    assert (play.board().hostile_to, play.payments()) == (hostile_to, paid)


def test_f12_a_bribe_is_never_on_credit_and_comes_back_from_a_void_match():
    play = watched(seat("Oda", purse=GP), audience=Audience(3))
    with pytest.raises(Refusal, match="cannot-pay-bribe"):
        play.answer(ODA, Bribe(NORTH, GP + 1))
    play.answer(ODA, Bribe(NORTH, GP))
    play.answer(GM, RuleBribe(ODA, True))
    play.step(GAME.void)
    assert play.payments() == [(ODA, HOUSE, GP), (HOUSE, ODA, GP)]


def test_f13_a_shift_gives_one_from_the_following_turn_until_a_contest_is_lost():
    play, totals = shifted(11, 11), []
    for dice in ((5, 15), (5, 15), (5, 15), (5, 15)):
        assert play.offers(NORTH, Shift) == (len(totals) == 3)
        play.turn(*dice)
        totals.append(play.totals()[NORTH])
    assert totals == [5, 16, 6, 15]


def test_f13_a_piece_may_be_shifted_on_the_other_sides_turn():
    assert match().offers(SOUTH, Shift)


def test_f13_whoever_meets_the_dc_may_speak_until_the_bonus_is_gone_and_nobody_waits():
    play = shifted(11, 12)
    assert not play.offers(SOUTH, Witness) and play.awaited == NORTH
    play.answer(ODA, Witness(NORTH, speak=False))
    play.turn(*OPPONENT_WINS)
    assert Witness(NORTH, speak=True) in play.choices(ODA)
    play.turn(20, 1)
    assert not play.offers(ODA, Witness)


def test_f13_speaking_ends_it_and_that_side_cannot_shift_again():
    play = shifted(11, 12)
    play.turn(*OPPONENT_WINS)
    play.answer(ODA, Witness(NORTH, speak=True))
    play.turn(5, 15)
    assert play.totals()[NORTH] == 15 and "exposes" in play.said(SOUTH)
    assert not play.offers(NORTH, Shift) and play.offers(SOUTH, Shift)


@pytest.mark.parametrize(
    ("audience", "crowd", "caught"),
    [(NINE_AGAINST_NORTH, 12, True), (NINE_AGAINST_NORTH, 11, False), (NINE_AGAINST_SOUTH, 20, False)],
)
def test_f13_the_crowd_rolls_once_and_speaks_only_if_hostile(audience, crowd, caught):
    assert shifted(1, 1, crowd, audience=audience).board().sides[NORTH].caught == caught


def test_f13_a_crowd_that_noticed_speaks_once_it_is_bribed():
    play = shifted(1, 1, 20, audience=NINE_AGAINST_SOUTH)
    play.answer(ODA, Bribe(SOUTH, GP))
    play.answer(GM, RuleBribe(ODA, True))
    assert play.board().sides[NORTH].caught


def test_f14_a_distraction_sets_a_concentration_dc_until_the_performers_next_turn():
    play = match()
    play.answer(NORTH, Perform("distract"), (17,))
    assert not play.offers(NORTH, Perform)
    play.turn(16, 5, 15)
    assert play.totals()[SOUTH] == 13 and dcs(play) == [None, 17]
    play.turn(17, 5, 15)
    assert play.totals()[SOUTH] == 5 and dcs(play) == [None, None]


@pytest.mark.parametrize(("perform", "dc"), [(11, 13), (17, 17)])
def test_f14_with_a_hostile_audience_only_the_higher_dc_counts_and_there_is_one_penalty(perform, dc):
    play = match(audience=NINE_AGAINST_SOUTH)
    play.answer(NORTH, Perform("distract"), (perform,))
    assert dcs(play) == [None, dc]
    play.turn(1, 5, 15)
    assert play.totals()[SOUTH] == 13


@pytest.mark.parametrize(("perform", "dc"), [(10, 15), (9, 13)])
def test_f14_heckling_adds_two_to_the_audiences_dc(perform, dc):
    play = match(audience=NINE_AGAINST_SOUTH)
    assert Perform("win-over") not in play.choices(NORTH)
    play.answer(NORTH, Perform("heckle"), (perform,))
    assert dcs(play) == [None, dc]


@pytest.mark.parametrize(("face", "hostile_to"), [(4, NORTH), (5, None), (19, None), (20, SOUTH)])
def test_f14_twenty_calms_a_hostile_audience_and_thirty_five_turns_it(face, hostile_to):
    play = match(seat("North", {"persuasion": 15}), audience=NINE_AGAINST_NORTH)
    assert Perform("heckle") not in play.choices(NORTH)
    play.answer(NORTH, Perform("win-over"), (face,))
    assert play.board().hostile_to == hostile_to


def test_f14_each_side_has_one_try_at_winning_the_audience_over():
    play = match(audience=NINE_AGAINST_NORTH)
    play.answer(NORTH, Perform("win-over"), (1,))
    for _ in range(2):
        play.turn(20, *OPPONENT_WINS)
    assert Perform("win-over") not in play.choices(NORTH) and Perform("distract") in play.choices(NORTH)
