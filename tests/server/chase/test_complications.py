"""C7, C8 and C14."""

import pytest

from jaunt.core.effects import Hurt
from jaunt.core.seats import GM
from jaunt.games.chase.choices import Attempt, EndTurn, Move, PassBy, Run, SetDc
from jaunt.games.chase.courses import data
from tests.server.chase.chasing import at, card, chase, course, effects, pursuer, quarry


@pytest.mark.parametrize(
    ("kind", "key", "dice", "feet", "damage"),
    [
        ("large-obstacle", "acrobatics", (12,), 55, 0),
        ("large-obstacle", "acrobatics", (11,), 45, 0),
        ("crowd", "athletics", (12,), 55, 0),
        ("crowd", "acrobatics", (11,), 50, 0),
        ("dangerous-crowd", "acrobatics", (12,), 55, 0),
        ("dangerous-crowd", "athletics", (11, 12), 50, 12),
        ("sharp-turn", "dex-save", (12,), 55, 0),
        ("sharp-turn", "dex-save", (11, 8), 50, 8),
        ("insightful-advantage", "history", (12,), 65, 0),
        ("insightful-advantage", "history", (11,), 55, 0),
        ("athletic-advantage", "athletics", (12,), 75, 0),
        ("athletic-advantage", "athletics", (11,), 45, 0),
    ],
)
def test_c7_each_kind_stops_a_run_which_resumes_after_the_roll(kind, key, dice, feet, damage):
    play = chase(quarry(), pursuer(), on=course(at(20, kind, 12)))
    play.answer(0, Run())
    assert card(play, 0).feet == 20
    play.answer(0, Attempt(key), dice)
    assert (card(play, 0).feet, play.board().turn) == (feet, 1)
    assert effects(play, Hurt) == [Hurt(0, damage, "bludgeoning")] * bool(damage)


@pytest.mark.parametrize(("sure_footed", "feet"), [(False, 40), (True, 60)])
def test_c7_difficult_terrain_costs_20_feet_and_no_tap(sure_footed, feet):
    play = chase(quarry(sure_footed=sure_footed), pursuer(), on=course(at(20, "difficult-terrain")))
    play.answer(0, Run())
    assert card(play, 0).feet == feet


def test_c7_feet_that_cannot_be_paid_are_owed_and_nobody_moves_backward():
    play = chase(quarry(), pursuer(), on=course(at(55, "large-obstacle", 15)))
    play.answer(0, Run())
    play.answer(0, Attempt("acrobatics"), (1,))
    assert (card(play, 0).feet, play.view(0).owed) == (55, 10)
    play.answer(1, EndTurn())
    assert (play.view(0).turn.left, play.view(0).owed) == (20, 0)


def test_c7_a_dash_pays_what_is_owed_first():
    play = chase(quarry(), pursuer(), on=course(at(30, "difficult-terrain")))
    play.answer(0, Move(30))
    play.answer(0, Run())
    assert card(play, 0).feet == 40


def test_c7_the_runner_chooses_between_two_skills_and_the_better_comes_first():
    play = chase(quarry(totals={"acrobatics": 5}), pursuer(), on=course(at(20, "crowd")))
    play.answer(0, Run())
    assert [offer.roll.key for offer in play.prompt(0).offers if offer.roll] == ["acrobatics", "athletics"]
    assert PassBy() not in play.choices(0)


def test_c7_an_optional_complication_may_be_passed_by_at_no_cost():
    play = chase(quarry(), pursuer(), on=course(at(20, "athletic-advantage")))
    play.answer(0, Run())
    play.answer(0, PassBy())
    assert card(play, 0).feet == 60


def test_c8_from_dc_13_it_is_13_11_9_and_the_fourth_runner_meets_nothing():
    runners = [quarry(name=name) for name in "ABCD"]
    play = chase(*runners, pursuer(), on=course(at(20, "breakable-barrier", 13)))
    play.answer(0, Run())
    play.answer(0, Attempt("athletics"), (12,))
    play.answer(0, Attempt("dex-save"), (12, 7))
    play.answer(1, Run())
    play.answer(1, Attempt("athletics"), (11,))
    play.answer(1, Attempt("dex-save"), (11,))
    play.answer(2, Run())
    play.answer(2, Attempt("athletics"), (9,))
    play.answer(2, Attempt("dex-save"), (8, 3))
    play.answer(3, Run())
    assert [card(play, n).feet for n in range(4)] == [45, 55, 55, 60]
    assert effects(play, Hurt) == [Hurt(0, 7, "slashing"), Hurt(2, 3, "slashing")]


def test_c8_a_barrier_worn_to_exactly_8_is_gone():
    play = chase(quarry(), quarry(name="Fox"), pursuer(), on=course(at(20, "breakable-barrier", 10)))
    play.answer(0, Run())
    play.answer(0, Attempt("athletics"), (10,))
    play.answer(0, Attempt("dex-save"), (10,))
    play.answer(1, Run())
    assert [card(play, n).feet for n in range(2)] == [55, 60]


def test_c8_a_barrier_at_the_finish_can_still_drop_the_quarry():
    play = chase(quarry(hp=4), pursuer(), on=course(at(20, "breakable-barrier", 13), finish=20))
    play.answer(0, Run())
    play.answer(0, Attempt("athletics"), (20,))
    play.answer(0, Attempt("dex-save"), (1, 4))
    assert card(play, 0).status == "caught"


def test_the_gm_overrides_a_dc_even_as_a_runner_stands_at_it():
    play = chase(quarry(), pursuer(), on=course(at(20, "crowd", 15)))
    play.answer(0, Run())
    play.answer(GM, SetDc(20, 5))
    assert play.heard(1)[-1].key == "chase.dc-changed"
    play.answer(0, Attempt("athletics"), (5,))
    assert card(play, 0).feet == 55


def test_c14_passing_every_compulsory_check_on_the_sample_course_costs_55_feet():
    play = chase(quarry(speed=600), pursuer(), on=data.ready()["dock-ward"])
    play.answer(0, Move(530))
    while card(play, 0).status == "running":
        choices = play.choices(0)
        if PassBy() in choices:
            play.answer(0, PassBy())
        elif isinstance(choices[0], Attempt):
            play.answer(0, choices[0], (20,))
        else:
            play.answer(0, Move(530 - card(play, 0).feet))
    assert play.state.turn.left == 600 - 530 - 55
