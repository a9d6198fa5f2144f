import pytest

from jaunt.games.five_bends import GAME
from jaunt.games.five_bends.choices import Assist, Bend, Concede, Contest, Gambit, GiveReed, MeetGambit
from tests.server.five_bends.matches import GP, HOLDER_WINS, NORTH, OPPONENT_WINS, SOUTH, match
from tests.server.playing import seat

UNSEEN, SEEN = HOLDER_WINS, OPPONENT_WINS
NORTH_READER, SOUTH_READER = 2, 3


def teams(**terms):
    north = seat("North", {"deception": 5}), seat("Nell", {"insight": 3, "deception": 1})
    return match(north[0], seat("South"), north[1], seat("Sam", {"insight": 2}), teams=True, **terms)


def test_f5_the_higher_d6_starts_and_ties_are_rolled_again():
    assert match(first=None, dice=(4, 4, 2, 5)).awaited == SOUTH


def test_f5_turns_alternate_and_only_the_holder_has_the_moves():
    play = match(reeds=True)
    play.turn(*HOLDER_WINS)
    assert play.awaited == SOUTH and all(play.offers(SOUTH, move) for move in (Bend, Gambit, GiveReed))
    play.answer(SOUTH, Contest())
    assert play.awaited == NORTH and not play.offers(NORTH, Bend | Gambit | GiveReed)


def test_f5_each_move_is_made_once_a_turn_and_the_reed_comes_last():
    play = match(reeds=True)
    play.turn(*HOLDER_WINS)
    play.answer(SOUTH, Bend())
    play.answer(SOUTH, Gambit(), UNSEEN)
    assert not play.offers(SOUTH, Bend | Gambit) and play.offers(SOUTH, GiveReed)


def test_f6_nobody_bends_on_the_very_first_turn():
    assert not match().offers(NORTH, Bend)


def test_f6_fifty_becomes_sixteen_hundred_in_five_bends_and_there_is_no_sixth():
    play, stakes = match(), []
    for _ in range(5):
        play.turn(*OPPONENT_WINS)
        play.answer(play.awaited, Bend())
        stakes.append(play.board().stake // GP)
    play.turn(*OPPONENT_WINS)
    assert stakes == [100, 200, 400, 800, 1600] and not play.offers(play.awaited, Bend)


def test_f6_the_opponent_gets_two_on_that_turn_only():
    play = match()
    play.turn(*OPPONENT_WINS)
    play.answer(SOUTH, Bend())
    play.turn(11, 10)
    assert play.totals() == (12, 11)
    play.turn(3, 4)
    assert play.totals() == (3, 4)


def test_f7_the_holder_bluffs_the_opponent_senses_and_either_may_take_ten():
    play = match(seat("North", {"deception": 4, "insight": 1}), seat("South", {"deception": 2, "insight": 7}))
    play.turn(6, tens=(True, False))
    assert play.totals() == (14, 13)
    play.turn(tens=(True, True))
    assert play.totals() == (11, 12)


def test_f7_equal_totals_go_to_the_higher_modifier():
    assert match(seat("North"), seat("South", {"insight": 2})).turn(12, 10).winner == SOUTH


@pytest.mark.parametrize(("roll_off", "winner"), [((9, 3), NORTH), ((5, 5, 3, 9), SOUTH)])
def test_f7_equal_modifiers_too_call_for_a_roll_off(roll_off, winner):
    assert match().turn(10, 10, *roll_off).winner == winner


def test_f7_the_tables_modifiers_do_not_touch_a_side_check():
    play = match()
    play.turn(*OPPONENT_WINS)
    play.answer(SOUTH, Bend())
    (tried,) = play.answer(SOUTH, Gambit(), (11, 10))
    assert (tried.bluff.total, tried.sense.total, tried.seen) == (11, 10, False)


@pytest.mark.parametrize(
    ("turns", "advantage"),
    [
        ([HOLDER_WINS], NORTH),
        ([OPPONENT_WINS], None),
        ([HOLDER_WINS, OPPONENT_WINS], NORTH),
        ([HOLDER_WINS, HOLDER_WINS], SOUTH),
        ([HOLDER_WINS, OPPONENT_WINS, OPPONENT_WINS], None),
    ],
)
def test_f8_advantage_is_gained_on_ones_own_turn_and_lost_on_any(turns, advantage):
    play = match()
    for dice in turns:
        play.turn(*dice)
    assert play.board().advantage == advantage and not GAME.over(play.state)


def test_f8_three_contests_in_a_row_win_the_match():
    play = match()
    for dice in (OPPONENT_WINS, HOLDER_WINS, OPPONENT_WINS, HOLDER_WINS):
        play.turn(*dice)
    assert play.payments() == [(NORTH, SOUTH, 50 * GP)]


def test_f8_one_who_must_answer_may_concede_at_the_stake_just_declared():
    play = match()
    play.turn(*OPPONENT_WINS)
    play.answer(SOUTH, Bend())
    assert not play.offers(NORTH, Concede)
    play.answer(SOUTH, Contest())
    play.answer(NORTH, Concede())
    assert play.payments() == [(NORTH, SOUTH, 100 * GP)]


def test_f8_two_hundred_turns_are_a_draw_that_moves_no_money():
    play = match()
    for _ in range(200):
        play.turn(*OPPONENT_WINS)
    assert play.board().end.how == "drawn" and play.payments() == []


def test_f9_an_unseen_gambit_gives_one_for_good_and_costs_two_on_the_next_turn():
    play, totals = match(), []
    play.answer(NORTH, Gambit(), UNSEEN)
    for _ in range(3):
        play.turn(5, 15)
        totals.append(play.totals()[NORTH])
    assert totals == [5 + 1, 15 + 1 - 2, 5 + 1]


@pytest.mark.parametrize(("accept", "total"), [(True, 6), (False, 5)])
def test_f9_a_gambit_that_is_seen_through_may_be_accepted_or_declined(accept, total):
    play = match()
    play.answer(NORTH, Gambit(), SEEN)
    play.answer(SOUTH, MeetGambit(accept))
    assert not play.offers(NORTH, Gambit)
    play.turn(5, 15)
    assert play.totals()[NORTH] == total


def test_f9_gambits_add_up():
    play = match()
    play.answer(NORTH, Gambit(), UNSEEN)
    play.turn(*OPPONENT_WINS)
    play.turn(*OPPONENT_WINS)
    play.answer(NORTH, Gambit(), UNSEEN)
    play.turn(5, 15)
    assert play.totals()[NORTH] == 7


def test_f11_one_partner_bluffs_and_decides_on_the_teams_turn_and_the_other_otherwise():
    play, deciders = teams(), []
    for dice in ((), (3, 10), (), (3, 10)):
        deciders.append(play.awaited)
        play.answer(play.awaited, Contest(), dice)
    assert deciders == [NORTH, SOUTH_READER, SOUTH, NORTH_READER]
    assert play.totals() == (13, 3)


@pytest.mark.parametrize(("face", "total"), [(9, 12), (8, 10)])
def test_f11_the_idle_partner_helps_once_with_a_dc_ten_check_of_the_same_skill(face, total):
    play = teams()
    assert not play.offers(NORTH, Assist) and not play.prompt(NORTH_READER).awaited
    play.answer(NORTH_READER, Assist(), (face,))
    assert not play.offers(NORTH_READER, Assist)
    play.turn(5, 20)
    assert play.totals()[NORTH] == total


def test_f11_partners_see_each_others_dice_and_share_the_loss_with_the_odd_copper_to_the_first():
    play = teams(reeds=True, stake=101)
    play.turn(*HOLDER_WINS)
    play.answer(SOUTH, GiveReed(), (4, 7, 15))
    assert play.view(SOUTH_READER).dice == play.view(SOUTH).dice != play.view(NORTH).dice
    play.answer(SOUTH, Concede())
    assert play.payments() == [(SOUTH, NORTH, 51), (SOUTH_READER, NORTH_READER, 50)]
