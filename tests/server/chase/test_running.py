"""C1 to C4, C9 and C12: turns, Dashes, exhaustion and the end."""

import pytest

from jaunt.core.effects import Announced, Exhausted
from jaunt.core.seats import GM
from jaunt.core.words import Refusal
from jaunt.games.chase import GAME
from jaunt.games.chase.choices import Attempt, Dash, Declare, EndTurn, GiveUp, Grab, Move, Put, Run
from jaunt.games.chase.terms import ChasePlace, ChaseTerms
from tests.server.chase.chasing import at, card, chase, course, edit_sheet, effects, pursuer, quarry
from tests.server.playing import Play, seat


def test_c1_without_a_map_the_quarry_starts_at_0_and_pursuers_at_minus_30():
    play = chase(quarry(), pursuer(), pursuer(-45))
    assert [runner.feet for runner in play.board().runners] == [0, -30, -45]


def test_c1_a_runner_meets_only_milestones_beyond_their_start():
    play = chase(quarry(20), pursuer(), on=course(at(10, "crowd"), at(20, "crowd")))
    play.answer(0, Run())
    assert card(play, 0).feet == 80


@pytest.mark.parametrize(
    ("runners", "code"),
    [
        ((quarry(),), "chase.no-pursuer"),
        ((pursuer(), pursuer()), "chase.no-quarry"),
        ((quarry(1000), pursuer()), "chase.past-finish"),
    ],
)
def test_c1_a_chase_that_cannot_be_run_is_refused(runners, code):
    with pytest.raises(Refusal) as refusal:
        chase(*runners)
    assert refusal.value.code == code


def test_c2_turns_go_by_initiative_with_ties_to_the_quarry_and_then_by_seat():
    play = chase(
        pursuer(), pursuer(), quarry(), pursuer(totals={"initiative": 5}), initiative=(10, 10, 10, 6)
    )
    assert play.board().order == (3, 2, 0, 1)


def test_c2_a_running_combat_gives_the_order_and_those_outside_it_follow():
    places = (ChasePlace("quarry"), ChasePlace(), ChasePlace())
    play = Play(GAME, ChaseTerms(places, order=(2, 0)), [seat(name) for name in "ABC"], dice=(20,))
    assert play.board().order == (2, 0, 1)


def test_c2_movement_may_be_split_and_what_is_unused_is_lost():
    play = chase(quarry(), pursuer())
    play.answer(0, Move(10))
    play.answer(0, Move(5))
    assert play.view(0).turn.left == 15
    play.answer(0, EndTurn())
    play.answer(1, EndTurn())
    assert (card(play, 0).feet, play.view(0).turn.left, play.board().round) == (15, 30, 2)


def test_c2_a_move_past_all_possible_dashes_is_refused():
    with pytest.raises(Refusal) as refusal:
        chase(quarry(), pursuer()).answer(0, Move(65))
    assert refusal.value.line.args == {"feet": 65, "most": 60}


def test_c3_a_dash_adds_speed_and_one_to_the_tally():
    play = chase(quarry(speed=35), pursuer())
    play.answer(0, Dash())
    assert (play.view(0).turn.left, play.view(0).tally) == (70, 1)
    assert Dash() not in play.choices(0)


def test_c3_a_long_move_dashes_by_itself():
    play = chase(quarry(), pursuer())
    play.answer(0, Move(45))
    assert (card(play, 0).feet, play.view(0).tally, play.view(0).turn.left) == (45, 1, 15)


def test_c3_a_turn_with_no_dash_takes_one_off_the_tally_to_a_minimum_of_0():
    play, tallies = chase(quarry(), pursuer()), []
    for dashes in (1, 1, 0, 0, 0):
        play.answer(0, Run(dashes))
        play.answer(1, EndTurn())
        tallies.append(play.view(0).tally)
    assert tallies == [1, 2, 1, 0, 0]


def test_c3_a_bonus_action_dash_counts_too():
    play = chase(quarry(bonus_dash=True), pursuer())
    play.answer(0, Run(2))
    assert (card(play, 0).feet, play.view(0).tally) == (90, 2)
    assert Run(2) not in play.choices(1)


def run_rounds(play, rounds):
    for _ in range(rounds):
        play.answer(0, Run())
        play.answer(1, EndTurn())


@pytest.mark.parametrize(("face", "levels"), [(13, 1), (14, 0)])
def test_c4_constitution_15_with_a_tally_of_10_saves_against_dc_16(face, levels):
    play = chase(quarry(abilities={"con": 2}), pursuer())
    run_rounds(play, 10)
    view = play.view(0)
    assert (view.threshold, view.save_dc, view.dash_dc) == (7, 16, 18)
    play.answer(1, GiveUp())
    assert not GAME.over(play.state)
    play.answer(0, Attempt("con-save"), (face,))
    assert effects(play, Exhausted) == [Exhausted(0)] * levels
    assert GAME.over(play.state)


def test_c4_the_run_button_names_the_save_that_its_dash_would_cost():
    play = chase(quarry(), pursuer())
    run_rounds(play, 3)
    assert play.prompt(0).offers[0].line.args == {}
    run_rounds(play, 2)
    assert play.prompt(0).offers[0].line.args == {"dc": 12}


def test_c4_the_final_tally_counts_and_not_the_peak():
    play = chase(quarry(), pursuer())
    run_rounds(play, 5)
    play.answer(0, Run(0))
    play.answer(1, GiveUp())
    assert GAME.over(play.state)


def test_c4_the_tally_stops_when_a_runner_leaves_and_all_save_at_once():
    play = chase(quarry(abilities={"con": -3}), pursuer(abilities={"con": -4}), pursuer())
    play.answer(0, Run())
    play.answer(1, Run())
    play.answer(1, GiveUp())
    for _ in range(2):
        play.answer(2, EndTurn())
        play.answer(0, Run())
    play.answer(2, GiveUp())
    assert [play.prompt(n).offers[0].line.args["dc"] for n in (0, 1)] == [12, 10]


def test_c9_a_quarry_that_reaches_the_finish_escapes():
    play = chase(quarry(), pursuer(), on=course(finish=40))
    play.answer(0, Run())
    assert (card(play, 0).status, card(play, 0).feet) == ("escaped", 40)
    assert [line.key for line in effects(play, Announced)[0].lines] == ["chase.outcome-escaped"]


def test_c9_a_complication_at_the_finish_comes_first_and_feet_owed_must_be_paid():
    play = chase(quarry(), pursuer(), on=course(at(55, "crowd", 10), finish=55))
    play.answer(0, Run())
    assert card(play, 0).status == "running"
    play.answer(0, Attempt("athletics"), (9,))
    assert (card(play, 0).status, play.view(0).owed) == ("running", 5)
    play.answer(1, EndTurn())
    play.answer(0, EndTurn())
    assert card(play, 0).status == "escaped"


def test_c12_the_chase_goes_on_until_every_quarry_is_gone():
    play = chase(quarry(50), quarry(), pursuer(), on=course(finish=100))
    play.answer(0, Run())
    assert (GAME.over(play.state), play.board().turn) == (False, 1)
    play.answer(1, GiveUp())
    assert [runner.status for runner in play.board().runners] == ["escaped", "caught", "running"]
    assert GAME.over(play.state)


def test_c12_with_no_pursuer_left_the_rest_escape():
    play = chase(quarry(), pursuer(hp=5), pursuer())
    edit_sheet(play, 1, hp=0)
    assert (card(play, 1).status, GAME.over(play.state)) == ("out", False)
    play.answer(GM, Declare(2))
    assert (card(play, 0).status, GAME.over(play.state)) == ("escaped", True)


def test_a_pursuer_runs_no_further_than_the_nearest_quarry():
    play = chase(pursuer(-45), quarry(), quarry(10))
    play.answer(0, Run())
    assert (card(play, 0).feet, card(play, 1).status) == (0, "running")


def test_a_faster_pursuer_can_head_the_quarry_off_and_is_then_in_reach_after_its_dash():
    play = chase(pursuer(-55, speed=40), quarry())
    play.answer(0, Run(1, lead=20))
    play.answer(1, Run())
    assert (card(play, 0).feet, play.choices(0)[0]) == (20, Grab(1))


def test_table_08_someone_arrives_in_round_4_and_takes_their_place_by_initiative():
    play = chase(quarry(), pursuer(), initiative=(18, 5))
    for _ in range(3):
        play.answer(0, Run())
        play.answer(1, Run())
    play.join(seat("Late"), dice=(10,))
    assert (play.board().round, play.board().order, card(play, 2).feet) == (4, (0, 2, 1), 150)
    play.answer(0, Run())
    assert play.board().turn == 2


def test_table_08_someone_leaves_on_their_own_turn_and_comes_back_with_their_tally():
    play = chase(quarry(), pursuer(), pursuer())
    play.answer(0, Run())
    play.answer(1, Dash())
    play.answer(1, GiveUp())
    assert (play.board().turn, play.prompt(1)) == (2, None)
    play.step(lambda step: GAME.join(step, 1, ChasePlace(start=-10), True))
    assert (card(play, 1).status, card(play, 1).feet, play.view(1).tally) == ("running", -10, 1)


def test_only_the_gm_brings_someone_into_a_chase():
    with pytest.raises(Refusal, match=r"chase\.gm-seats"):
        chase(quarry(), pursuer()).join(seat("Late"), by_gm=False)


def test_table_22_players_hear_that_the_gm_moved_a_runner():
    play = chase(quarry(), pursuer(), on=course(at(10, "crowd")))
    play.answer(0, Move(10))
    play.answer(GM, Put(0, 25))
    assert play.heard(1)[-1].key == "chase.moves-put"
    assert Run() in play.choices(0)


def test_a_void_chase_calls_for_no_saves():
    play = chase(quarry(abilities={"con": -4}), pursuer())
    play.answer(0, Run())
    play.step(GAME.void)
    assert GAME.over(play.state) and not GAME.prompts(play.state, play.cast)
