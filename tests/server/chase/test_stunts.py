"""C11."""

import pytest

from jaunt.core.seats import GM
from jaunt.core.words import Refusal
from jaunt.games.chase.choices import (
    Allow,
    Attempt,
    Dash,
    Deny,
    EndTurn,
    Move,
    Obstruct,
    Pace,
    Propose,
    Push,
    Run,
    Teleport,
    Trial,
    Withdraw,
)
from tests.server.chase.chasing import at, card, chase, course, pursuer, quarry


def impose(play, *twists):
    play.answer(GM, Allow(twists=twists))


def test_c11_a_teleport_skips_the_milestones_that_it_passes_over():
    play = chase(quarry(), pursuer(), on=course(at(20, "breakable-barrier")))
    play.answer(0, Propose("Misty Step"))
    assert play.prompt(GM).awaited and not play.prompt(0).awaited
    play.answer(GM, Allow(twists=(Teleport(0, 30),), cost="bonus"))
    turn = play.view(0).turn
    assert (card(play, 0).feet, turn.left, turn.action, turn.bonus) == (30, 30, True, False)


def test_c11_a_teleport_meets_a_milestone_that_it_lands_on():
    play = chase(quarry(), pursuer(), on=course(at(30, "crowd")))
    impose(play, Teleport(0, 30))
    assert Attempt("athletics") in play.choices(0)


def test_c11_a_runner_halted_at_a_barrier_can_teleport_past_it_and_keeps_the_turn():
    play = chase(quarry(), pursuer(), on=course(at(20, "breakable-barrier")))
    play.answer(0, Run())
    play.answer(0, Propose("Misty Step"))
    impose(play, Teleport(0, 30))
    assert (card(play, 0).feet, play.view(0).turn.left, play.choices(0)[0]) == (50, 40, Run(0))


@pytest.mark.parametrize(("number", "choice"), [(GM, Deny()), (1, Withdraw())])
def test_c11_a_proposal_out_of_turn_that_comes_to_nothing_leaves_play_where_it_was(number, choice):
    play = chase(quarry(), pursuer(), on=course(at(20, "crowd")))
    play.answer(0, Run())
    before = play.state
    play.answer(1, Propose("I whistle for the watch"))
    play.answer(number, choice)
    assert play.state == before


def test_c11_forced_movement_forward_meets_milestones_and_the_feet_lost_are_owed():
    play = chase(quarry(50), pursuer(0), on=course(at(10, "crowd", 10)))
    impose(play, Push(1, 25))
    assert card(play, 1).feet == 10
    play.answer(1, Attempt("athletics"), (2,))
    assert (card(play, 1).feet, play.view(1).owed, play.view(0).turn.left) == (25, 10, 30)


def test_c11_forced_movement_backward_does_not_repeat_milestones():
    play = chase(quarry(), pursuer(), on=course(at(10, "crowd", 10)))
    play.answer(0, Move(10))
    play.answer(0, Attempt("athletics"), (10,))
    impose(play, Push(0, -10))
    play.answer(0, Run(0))
    assert card(play, 0).feet == 15


def test_c11_a_new_speed_counts_at_once_and_lasts_its_turns():
    play, lefts = chase(quarry(), pursuer()), []
    play.answer(0, Dash())
    impose(play, Pace(0, 60, turns=2))
    for _ in range(3):
        lefts.append(play.view(0).turn.left)
        play.answer(0, EndTurn())
        play.answer(1, EndTurn())
    assert lefts == [120, 60, 30]


@pytest.mark.parametrize(("face", "status"), [(13, "caught"), (14, "running")])
def test_c11_hold_person_catches_a_quarry_that_fails_its_save(face, status):
    play = chase(pursuer(), quarry())
    play.answer(0, Propose("Hold Person"))
    play.answer(GM, Allow(Trial(1, "wis-save", 14, resists=True), (Pace(1, 0),), "action"))
    play.answer(1, Attempt("wis-save"), (face,))
    assert card(play, 1).status == status


def test_c11_a_held_pursuer_loses_ground_but_is_not_out():
    play = chase(quarry(), pursuer())
    impose(play, Pace(1, 0, turns=1))
    play.answer(0, EndTurn())
    assert (card(play, 1).status, play.view(1).turn.reach) == ("running", 0)


def test_c11_a_cart_tipped_into_the_lane_stops_only_those_behind():
    play = chase(quarry(), pursuer(), quarry(-5, name="Level with it"))
    play.answer(0, Propose("I tip the cart"))
    play.answer(GM, Allow(Trial(0, "athletics", 10), (Obstruct(0, "large-obstacle", 14, "A cart"),)))
    play.answer(0, Attempt("athletics"), (10,))
    assert [(mark.feet, mark.name) for mark in play.board().landmarks] == [(-5, "A cart")]
    play.answer(0, Run())
    play.answer(1, Run())
    play.answer(1, Attempt("acrobatics"), (14,))
    play.answer(2, Run())
    assert card(play, 2).feet == 55


@pytest.mark.parametrize(
    ("ruling", "code"),
    [
        (Allow(), "chase.empty-ruling"),
        (Allow(twists=(Teleport(7, 30),)), "chase.not-running"),
        (Allow(Trial(0, "atletics", 10)), "misspelt-value"),
    ],
)
def test_a_ruling_that_cannot_be_carried_out_is_refused(ruling, code):
    with pytest.raises(Refusal) as refusal:
        chase(quarry(), pursuer()).answer(GM, ruling)
    assert refusal.value.code == code
