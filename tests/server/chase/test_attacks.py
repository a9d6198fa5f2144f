"""C5, C6 and C10."""

import pytest

from jaunt.core.dice import Bonus
from jaunt.core.effects import Felled, Hurt
from jaunt.core.seats import GM
from jaunt.core.sheets import Attack
from jaunt.core.words import Refusal
from jaunt.games.chase.choices import (
    Allow,
    Attempt,
    ConfirmHit,
    Declare,
    EndTurn,
    GiveUp,
    Grab,
    Move,
    Run,
    Strike,
    TypedAttack,
)
from tests.server.chase.chasing import at, card, chase, course, edit_sheet, effects, pursuer, quarry

BOW = Attack("Bow", 4, Bonus("damage", 2, 1, 8), "piercing", 80, 320)
CLUB = Attack("Club", 4, Bonus("damage", 20, 1, 4))


def shooting(gap=20, environment="dense", weapon=BOW, **target):
    archer = pursuer(-gap, attacks=(weapon,))
    return chase(
        archer, quarry(**{"hp": 50, "armour_class": 14, **target}), on=course(environment=environment)
    )


def save_dc(play):
    return play.prompt(1).offers[0].line.args["dc"]


def test_c5_whoever_is_hit_makes_a_strength_save_or_falls_prone():
    play = shooting()
    play.answer(0, Strike(1), (10, 5))
    assert (effects(play, Hurt), save_dc(play)) == ([Hurt(1, 7, "piercing")], 10)
    play.answer(1, Attempt("str-save"), (9,))
    assert effects(play, Felled) == [Felled(1, True)]
    assert Run() not in play.choices(0)


def test_c5_a_miss_does_nothing_and_a_passed_save_keeps_the_runner_up():
    missed, saved = shooting(), shooting()
    missed.answer(0, Strike(1), (9,))
    saved.answer(0, Strike(1), (10, 5))
    saved.answer(1, Attempt("str-save"), (10,))
    assert not missed.effects and not card(saved, 1).prone


@pytest.mark.parametrize(("resistant", "dc"), [((), 11), (("bludgeoning",), 10)])
def test_c5_the_dc_is_half_the_damage_taken_if_that_is_over_10(resistant, dc):
    play = shooting(5, weapon=CLUB, resistant=resistant, hp=None)
    play.answer(0, Strike(1), (15, 3))
    assert save_dc(play) == dc


def test_c5_a_natural_20_doubles_the_dice_and_a_natural_1_misses():
    critical, fumbled = shooting(armour_class=40), shooting(armour_class=0)
    critical.answer(0, Strike(1), (20, 5, 6))
    fumbled.answer(0, Strike(1), (1,))
    assert (effects(critical, Hurt), effects(fumbled, Hurt)) == ([Hurt(1, 13, "piercing")], [])


def test_c5_long_range_gives_disadvantage():
    play = shooting(100, "open")
    play.answer(0, Strike(1), (19, 2))
    assert not effects(play, Hurt)


def test_c5_an_attack_can_be_typed_in():
    play = chase(pursuer(-15), quarry())
    play.answer(0, Strike(1, typed=TypedAttack(3, "2d6 + 1", 30, "fire")), (7, 1, 2))
    assert effects(play, Hurt) == [Hurt(1, 4, "fire")]


def test_c5_the_gm_confirms_a_hit_whose_damage_is_on_the_sheet_already():
    play = shooting()
    play.answer(GM, ConfirmHit(1, 25, by=0))
    assert (effects(play, Hurt), save_dc(play), play.view(0).turn.action) == ([], 12, False)


def test_c5_standing_up_costs_half_ones_speed():
    play = chase(quarry(prone=True), pursuer())
    play.answer(0, Run())
    assert (card(play, 0).feet, effects(play, Felled)) == (45, [Felled(0, False)])


@pytest.mark.parametrize(("environment", "sight"), [("dense", 20), ("heavy-cover", 40), ("light-cover", 80)])
def test_c6_sight_limits_ranged_attacks(environment, sight):
    near, far = shooting(sight, environment), shooting(sight + 5, environment)
    assert near.view(0).turn.others[0].in_sight and card(near, 1).in_sight
    assert not far.view(0).turn.others[0].in_sight and not card(far, 1).in_sight
    near.answer(0, Strike(1), (2,))
    with pytest.raises(Refusal, match=r"chase\.attack-sight"):
        far.answer(0, Strike(1))


def test_c6_the_gm_may_allow_an_attack_out_of_sight():
    play = shooting(60)
    play.answer(0, Strike(1, plead=True))
    assert play.prompt(GM).awaited and play.prompt(GM).question.key == "chase.ask-plea-sight"
    play.answer(GM, Allow())
    play.answer(0, Attempt("attack"), (10, 1))
    assert effects(play, Hurt) == [Hurt(1, 3, "piercing")]


def test_c5_range_and_a_spent_action_are_told_before_any_roll():
    with pytest.raises(Refusal, match=r"chase\.attack-range"):
        shooting(10, weapon=CLUB).answer(0, Strike(1))
    play = shooting()
    play.answer(0, Strike(1), (2,))
    with pytest.raises(Refusal, match=r"chase\.attack-action"):
        play.answer(0, Strike(1))


def test_c10_a_pursuer_in_reach_without_dashing_is_offered_the_grab_first():
    assert chase(pursuer(-35), quarry()).choices(0)[0] == Grab(1)
    assert chase(pursuer(-40), quarry()).choices(0)[0] == Run()
    assert chase(pursuer(-65, bonus_dash=True), quarry()).choices(0)[0] == Grab(1)


@pytest.mark.parametrize(("face", "status"), [(9, "caught"), (10, "running")])
def test_c10_a_grapple_is_athletics_against_the_better_skill_with_ties_to_the_defender(face, status):
    play = chase(pursuer(), quarry(totals={"acrobatics": 4}))
    play.answer(0, Grab(1), (14,))
    play.answer(1, Attempt("acrobatics"), (face,))
    assert card(play, 1).status == status


@pytest.mark.parametrize(("face", "status"), [(10, "caught"), (11, "running")])
def test_c10_under_the_2024_rules_the_target_saves(face, status):
    play = chase(pursuer(edition="2024", abilities={"str": 3}), quarry(abilities={"dex": 2}))
    play.answer(0, Grab(1))
    play.answer(1, Attempt("dex-save"), (face,))
    assert card(play, 1).status == status


def test_c10_a_failed_grab_runs_on_level_and_ends_the_turn():
    play = chase(pursuer(-20), quarry())
    play.answer(0, Grab(1), (2,))
    play.answer(1, Attempt("athletics"), (20,))
    assert (card(play, 0).feet, card(play, 1).status, play.board().turn) == (0, "running", 1)


def test_c10_a_complication_on_the_way_puts_off_the_grab():
    play = chase(pursuer(-10), quarry(15), on=course(at(0, "crowd", 10)))
    play.answer(0, Grab(1))
    play.answer(0, Attempt("athletics"), (10,))
    assert (card(play, 0).feet, play.choices(0)[0]) == (10, Grab(1))


def test_c10_a_shove_that_knocks_the_quarry_down_catches_it():
    play = chase(pursuer(), pursuer(-200), quarry())
    play.answer(0, Grab(2, "trip"), (15,))
    play.answer(2, Attempt("athletics"), (3,))
    assert (card(play, 2).status, play.view(GM).scuffle) == ("caught", (0, 2))


def test_c10_a_shove_pushes_5_feet_away():
    play = chase(quarry(), pursuer(-5))
    play.answer(0, Grab(1, "push"), (15,))
    play.answer(1, Attempt("athletics"), (3,))
    assert [card(play, n).feet for n in (0, 1)] == [30, -10]


def test_c10_a_prone_quarry_is_caught_only_by_a_standing_pursuer_within_5_feet():
    play = chase(pursuer(), pursuer(-5, prone=True), quarry(prone=True))
    play.answer(0, Move(20))
    assert card(play, 2).status == "running"
    assert play.prompt(0).offers[0].line.key == "chase.seize"
    play.answer(0, Move(5))
    assert card(play, 2).status == "caught"


@pytest.mark.parametrize("change", [{"hp": 0}, {"speed": 0}, {"prone": True}])
def test_c10_a_change_to_the_sheet_can_catch_the_quarry(change):
    play = chase(pursuer(-5), quarry(hp=10))
    play.answer(0, EndTurn())
    edit_sheet(play, 1, **change)
    assert card(play, 1).status == "caught"


@pytest.mark.parametrize(("number", "choice"), [(1, GiveUp()), (GM, Declare(1))])
def test_c10_a_quarry_may_surrender_out_of_turn_or_the_gm_may_say_so(number, choice):
    play = chase(pursuer(), quarry())
    play.answer(number, choice)
    assert card(play, 1).status == "caught"
