"""How tokens follow runners. At 0.05 ft a pixel, 5 ft is 100 pixels."""

import pytest

from jaunt.core.effects import Point, TokenMoved
from jaunt.core.seats import GM
from jaunt.core.words import Refusal
from jaunt.games.chase.choices import Allow, Attempt, EndTurn, Move, Run, SetRoute, TakeWay, Teleport
from jaunt.games.chase.courses.course import SideRoute
from jaunt.games.chase.courses.route import Route
from tests.server.chase.chasing import at, card, chase, course, effects, pursuer, quarry

START, CORNER, END = Point(0, 0), Point(400, 0), Point(400, 1600)
ROUTE = Route("scene", (START, CORNER, END), 0.05)


def on_map(on=None, route=ROUTE):
    return chase(quarry(token=START), pursuer(), on=on, route=route)


def drag(play, to, feet, origin=START):
    play.answer(0, Move(feet, (origin, to)))


def test_a_run_takes_the_token_along_the_route():
    play = on_map()
    play.answer(0, Run())
    assert effects(play, TokenMoved) == [TokenMoved(0, (START, CORNER, Point(400, 800)))]


def test_a_dragged_token_is_projected_onto_the_route():
    play = on_map()
    drag(play, Point(500, 210), 25)
    assert (card(play, 0).feet, effects(play, TokenMoved)[0].path[-1]) == (30, Point(400, 200))


@pytest.mark.parametrize(
    ("to", "code"), [(Point(2000, 0), "off-route"), (Point(400, 1500), "too-far"), (START, "backward")]
)
def test_an_illegal_drag_is_refused_with_the_reason(to, code):
    play = on_map()
    play.answer(0, Move(10))
    with pytest.raises(Refusal, match=code):
        drag(play, to, 50, Point(200, 0))


def test_without_a_route_a_drags_measured_length_is_the_move():
    play = on_map(route=None)
    drag(play, Point(300, 400), 25)
    assert card(play, 0).feet == 25
    assert effects(play, TokenMoved) == [TokenMoved(0, (START, Point(300, 400)))]


def test_without_a_route_a_dragged_token_stops_at_a_complication():
    play = on_map(course(at(20, "crowd")), None)
    drag(play, Point(600, 800), 50)
    assert effects(play, TokenMoved) == [TokenMoved(0, (START, Point(240, 320)))]
    play.answer(0, Attempt("athletics"), (20,))
    assert card(play, 0).feet == 20


def test_without_a_route_the_one_tap_button_leaves_tokens_alone():
    play = on_map(route=None)
    play.answer(0, Run())
    assert not effects(play, TokenMoved)


def test_a_map_shorter_than_the_course_neither_breaks_the_chase_nor_gives_away_the_finish():
    plays = [on_map(course(finish=finish)) for finish in (400, 900)]
    for play in plays:
        for _ in range(3):
            play.answer(0, Run())
            play.answer(1, EndTurn())
        assert effects(play, TokenMoved)[-1].path[-1] == END
        drag(play, Point(900, 1600), 25, END)
        assert card(play, 0).feet == 205
    assert plays[0].effects == plays[1].effects and plays[0].known_to(0) == plays[1].known_to(0)


def test_a_token_teleports_without_walking():
    play = on_map()
    play.answer(GM, Allow(twists=(Teleport(0, 30),)))
    assert effects(play, TokenMoved) == [TokenMoved(0, (START, Point(400, 200)), teleport=True)]


def test_a_token_is_dragged_along_the_side_route():
    route = Route("scene", (START, Point(4000, 0)), 0.05, side=(Point(200, 800), Point(1000, 800)))
    play = on_map(course(side_route=SideRoute(leaves=10, rejoins=50, length=120)), route)
    drag(play, Point(200, 700), 35)
    play.answer(0, TakeWay(True))
    drag(play, Point(220, 700), 35, Point(200, 0))
    assert (card(play, 0).feet, effects(play, TokenMoved)[-1].path[-1]) == (45, Point(200, 700))


def test_a_route_laid_in_mid_chase_gathers_the_tokens_onto_it():
    play = on_map(route=None)
    play.answer(0, Move(20))
    play.answer(GM, SetRoute(ROUTE, (Point(7, 7), None)))
    assert effects(play, TokenMoved) == [TokenMoved(0, (Point(7, 7), CORNER), teleport=True)]
