import pytest
from attrs import evolve

from jaunt.core.effects import Point
from jaunt.core.words import Refusal
from jaunt.games.chase.courses.laid import Fork
from jaunt.games.chase.courses.route import Landing, Route, check_route, covers, path, point_at, project

# 100 ft east, 10 ft south, and 100 ft back west, at 10 pixels to the foot.
HAIRPIN = Route("scene", (Point(0, 0), Point(1000, 0), Point(1000, 100), Point(0, 100)), 0.1)
FORK = Fork(name="side-route", leaves=20, rejoins=80, length=50, complications=())


def test_a_path_turns_each_corner_in_either_direction():
    corners = (Point(900, 0), Point(1000, 0), Point(1000, 100), Point(800, 100))
    assert path(HAIRPIN, 90, 130) == corners
    assert path(HAIRPIN, 130, 90) == corners[::-1]


def test_a_route_may_begin_behind_the_start():
    assert point_at(evolve(HAIRPIN, start=-30), 0) == Point(300, 0)


def test_tokens_wait_at_the_ends_of_a_route_that_is_too_short():
    assert path(HAIRPIN, 200, 260) == (Point(100, 100), Point(0, 100))
    assert path(HAIRPIN, 260, 320) == (Point(0, 100),)
    assert point_at(HAIRPIN, -30) == Point(0, 0)
    assert [covers(HAIRPIN, feet) for feet in (-5, 0, 205, 210)] == [False, True, True, False]


def test_a_drop_is_projected_near_the_runner_though_the_way_back_is_nearer():
    assert project(HAIRPIN, Point(310, 80), 0, 60) == Landing(30, pytest.approx(8))
    assert project(HAIRPIN, Point(310, 80), 150, 210).feet == 180


def test_a_drop_out_of_reach_lands_at_the_limit_and_says_how_far_off_it_was():
    assert project(HAIRPIN, Point(900, 0), 0, 60) == Landing(60, pytest.approx(30))


def test_a_double_click_on_one_spot_does_no_harm():
    route = evolve(HAIRPIN, points=(Point(0, 0), Point(0, 0), Point(500, 0), Point(500, 0)))
    assert path(route, 0, 60) == (Point(0, 0), Point(500, 0))
    assert project(route, Point(200, 0), 0, 60) == Landing(20, 0)


def test_c15_a_side_route_is_fitted_between_its_ends_drawn_or_not():
    drawn = evolve(HAIRPIN, side=(Point(500, -400),))
    assert path(drawn, 0, 50, FORK) == (Point(200, 0), Point(500, -400), Point(800, 0))
    assert project(drawn, Point(500, -400), 0, 50, FORK).feet == 25
    assert point_at(HAIRPIN, 25, FORK) == Point(500, 0)


@pytest.mark.parametrize("change", [{"feet_per_pixel": 0.0}, {"points": (Point(1, 1), Point(1, 1))}])
def test_a_route_needs_a_scale_and_a_length(change):
    with pytest.raises(Refusal):
        check_route(evolve(HAIRPIN, **change))
