"""C15."""

import pytest

from jaunt.core.dice import Bonus
from jaunt.core.effects import Sequel
from jaunt.core.seats import GM
from jaunt.core.sheets import Attack
from jaunt.core.words import Refusal
from jaunt.games.chase import GAME
from jaunt.games.chase.choices import (
    Allow,
    Attempt,
    Grab,
    Move,
    Obstruct,
    Pace,
    Run,
    Split,
    Strike,
    TakeWay,
    Teleport,
)
from jaunt.games.chase.courses import data
from jaunt.games.chase.courses.course import SideRoute
from jaunt.games.chase.courses.laying import lay
from tests.server.chase.chasing import (
    advice,
    at,
    card,
    chase,
    course,
    edit_sheet,
    effects,
    keys_heard,
    pursuer,
    quarry,
)
from tests.server.playing import Play


def forked(*on_side, length=30):
    side_route = SideRoute(leaves=10, rejoins=100, length=length, milestones=on_side)
    return course(at(50, "crowd"), side_route=side_route)


def test_c15_a_side_route_has_its_own_length_and_complications():
    play = chase(quarry(), pursuer(), on=forked(at(15, "large-obstacle", 10)))
    play.answer(0, Run())
    play.answer(0, TakeWay(True))
    assert (card(play, 0).feet, card(play, 0).side) == (25, True)
    play.answer(0, Attempt("acrobatics"), (10,))
    assert (card(play, 0).feet, card(play, 0).side) == (115, False)


def test_c15_one_move_goes_on_past_where_the_ways_rejoin():
    play = chase(quarry(), pursuer(), on=forked())
    play.answer(0, Move(10))
    play.answer(0, TakeWay(True))
    play.answer(0, Move(40))
    assert card(play, 0).feet == 110


def test_c15_a_teleport_can_leave_the_side_route_by_its_end():
    play = chase(quarry(10), pursuer(), on=forked())
    play.answer(0, Move(5))
    play.answer(0, TakeWay(True))
    play.answer(GM, Allow(twists=(Teleport(0, 40),)))
    assert (card(play, 0).feet, card(play, 0).side) == (110, False)


def test_c15_runners_on_different_routes_cannot_see_or_reach_each_other():
    play = chase(quarry(), pursuer(5), on=forked(length=200))
    play.answer(0, Move(10))
    play.answer(0, TakeWay(True))
    play.answer(0, Run(0))
    assert play.view(1).turn.others == () and Grab(0) not in play.choices(1)
    assert not card(play, 0).in_sight


def test_c15_nobody_can_shoot_at_a_runner_on_the_other_route():
    bow = Attack("Bow", 4, Bonus("damage", 2, 1, 8), "piercing", 80, 320)
    play = chase(quarry(attacks=(bow,)), pursuer(5), on=forked(length=200))
    play.answer(0, Move(10))
    play.answer(0, TakeWay(True))
    with pytest.raises(Refusal, match="attack-sight"):
        play.answer(0, Strike(1))


def test_c15_a_prone_quarry_is_not_caught_from_the_other_route():
    play = chase(quarry(), pursuer(5), on=forked(length=200))
    play.answer(0, Move(10))
    play.answer(0, TakeWay(True))
    edit_sheet(play, 0, prone=True)
    assert (card(play, 0).feet, card(play, 0).status) == (10, "running")


def test_c15_pursuers_see_which_way_a_quarry_in_sight_went():
    play = chase(quarry(), pursuer(-10, npc=True), pursuer(-15, npc=True), on=forked(length=200))
    play.answer(0, Run())
    play.answer(0, TakeWay(True))
    play.answer(1, Run())
    assert (play.view(1).trail, advice(play, 1).choice) == (True, TakeWay(True))
    play.answer(1, TakeWay(True))
    play.answer(2, Run())
    assert play.view(2).trail is None


def test_c15_players_cannot_tell_which_way_an_npc_out_of_sight_went():
    known = []
    for side in (False, True):
        on = course(side_route=SideRoute(leaves=10, rejoins=100, length=200))
        play = chase(quarry(npc=True), pursuer(), on=on)
        play.answer(0, Run())
        play.answer(0, TakeWay(side))
        known.append(play.known_to(1))
    assert known[0] == known[1]
    assert play.board().runners[0].bearing == "ahead" and "chase.takes-side" not in keys_heard(play, 1)


def scattered(on=None):
    play = chase(quarry(), quarry(name="Fox"), pursuer(), pursuer(name="Wolf"), on=on)
    for number in range(3):
        play.answer(number, Run())
    return play


def sequel_of(play):
    (sequel,) = effects(play, Sequel)
    return Play(GAME, sequel.terms, [play.cast[number] for number in sequel.seats])


def test_c15_the_gm_splits_a_chase_and_tallies_carry_over():
    play = scattered()
    play.answer(GM, Split((1, 3)))
    sequel = sequel_of(play)
    assert [(card(sequel, n).feet, sequel.view(n).tally) for n in (0, 1)] == [(60, 1), (-30, 0)]
    assert (sequel.board().turn, play.board().turn) == (1, 0)
    assert [runner.status for runner in play.board().runners] == ["running", "parted", "running", "parted"]


def test_c15_a_split_onto_another_course_keeps_the_gaps():
    play = scattered()
    play.answer(GM, Split((1, 2), "dock-ward"))
    sequel = sequel_of(play)
    assert ([card(sequel, n).feet for n in (0, 1)], sequel.view(GM).finish) == ([0, -30], 530)


@pytest.mark.parametrize("name", data.ready())
def test_c15_a_split_keeps_the_course_as_it_stands(name):
    play = chase(quarry(-5), quarry(-5), pursuer(), pursuer(), on=data.ready()[name])
    play.answer(GM, Split((1, 3)))
    assert sequel_of(play).state.road.course == lay(data.ready()[name])


def test_c15_a_split_keeps_what_was_tipped_into_the_lane():
    play = scattered()
    play.answer(GM, Allow(twists=(Obstruct(1, name="A cart"),)))
    play.answer(GM, Split((1, 3)))
    assert [(mark.feet, mark.name) for mark in sequel_of(play).view(GM).landmarks] == [(55, "A cart")]


def test_c15_a_split_keeps_a_changed_speed_and_gives_nobody_a_second_turn():
    play = scattered()
    play.answer(GM, Allow(twists=(Pace(1, 60, 5),)))
    play.answer(3, Move(15))
    play.answer(GM, Split((1, 3)))
    sequel = sequel_of(play)
    assert (sequel.board().turn, sequel.view(0).speed) == (0, 60)


@pytest.mark.parametrize(("seats", "code"), [((0, 1, 2), "split-all"), ((1,), "no-pursuer")])
def test_c15_each_half_of_a_split_needs_a_quarry(seats, code):
    with pytest.raises(Refusal, match=code):
        scattered().answer(GM, Split(seats))
