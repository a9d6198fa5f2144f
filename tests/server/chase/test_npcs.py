"""How NPCs run, and the reasons that they give."""

import pytest
from attrs import evolve

from jaunt.core.dice import Bonus
from jaunt.core.game import Lineup
from jaunt.core.rehearsal import play as play_out
from jaunt.core.sheets import Attack
from jaunt.games.chase import GAME
from jaunt.games.chase.choices import Attempt, EndTurn, Grab, Move, PassBy, Run, Strike
from jaunt.games.chase.terms import ChaseTerms
from tests.server.chase.chasing import advice, at, chase, course, pursuer, quarry
from tests.server.playing import Seeded

CROSSBOW = Attack("Crossbow", 5, Bonus("damage", 2, 1, 8), "piercing", 80, 320)
MAUL = Attack("Maul", 10, Bonus("damage", 30, 2, 6))
MASTER = {"npc": True, "style": "master"}


def with_tally(runner, tally):
    return evolve(runner[0], tally=tally), runner[1]


def test_plain_dashes_every_turn_and_never_grabs():
    assert advice(chase(with_tally(pursuer(-5, bonus_dash=True), 20), quarry()), 0).choice == Run()


def test_the_bonus_dash_habit_dashes_twice():
    assert advice(chase(quarry(bonus_dash=True, always=["bonus-dash"]), pursuer()), 0).choice == Run(2)


@pytest.mark.parametrize(
    ("persona", "bonus", "choice"),
    [
        ({}, 15, PassBy()),
        ({"always": ["shortcut"]}, -5, Attempt("athletics")),
        (MASTER, 5, Attempt("athletics")),
        (MASTER, 2, PassBy()),
        ({"npc": True, "style": "reckless"}, 2, Attempt("athletics")),
        ({"npc": True, "style": "timid"}, 5, PassBy()),
    ],
)
def test_npcs_weigh_a_shortcut(persona, bonus, choice):
    runner = quarry(totals={"athletics": bonus}, **persona)
    play = chase(runner, pursuer(), on=course(at(20, "athletic-advantage", 15)))
    play.answer(0, Run())
    assert advice(play, 0).choice == choice


@pytest.mark.parametrize(
    ("tally", "gap", "sheet", "choice"),
    [(2, 300, {}, Run()), (8, 300, {}, Run(0)), (8, 20, {}, Run()), (4, 20, {"exhaustion": 5}, Run(0))],
)
def test_a_quarry_risks_exhaustion_only_when_it_must(tally, gap, sheet, choice):
    play = chase(with_tally(quarry(**MASTER, **sheet), tally), pursuer(-gap))
    assert advice(play, 0).choice == choice


@pytest.mark.parametrize(
    ("who", "choice", "why"),
    [
        (MASTER, Grab(1), "grapple"),
        ({"npc": True, "style": "reckless"}, Grab(1, "trip"), "trip"),
        ({**MASTER, "attacks": (MAUL,)}, Strike(1), "blow"),
    ],
)
def test_a_pursuer_in_reach_takes_the_better_bet(who, choice, why):
    given = advice(chase(pursuer(-5, **who), quarry()), 0)
    assert (given.choice, given.why.key) == (choice, f"chase.why-{why}")


def test_a_pursuer_closes_in_and_shoots_a_faster_quarry_but_dashes_after_an_equal():
    archer = pursuer(-50, **MASTER, attacks=(CROSSBOW,))
    assert advice(chase(archer, quarry()), 0).choice.dashes == 1
    play = chase(archer, quarry(speed=40))
    assert advice(play, 0).choice == Move(30)
    play.answer(0, Move(30))
    assert advice(play, 0).choice == Strike(1)


def test_a_pursuer_shoots_when_a_friend_could_reach_the_fallen_quarry():
    play = chase(pursuer(-50, **MASTER, attacks=(CROSSBOW,)), pursuer(-60), quarry())
    assert advice(play, 0).why.key == "chase.why-shoot-friend"


def test_a_pursuer_dashes_to_seize_a_fallen_quarry_and_waits_for_one_behind():
    assert advice(chase(pursuer(-60, **MASTER), quarry(prone=True)), 0).choice == Run()
    assert advice(chase(pursuer(100, **MASTER), quarry()), 0).choice == EndTurn()


def test_a_faster_pursuer_heads_the_quarry_off():
    assert advice(chase(pursuer(-60, **MASTER, speed=40), quarry()), 0).choice == Run(1, lead=20)


def test_npcs_cannot_see_their_foes_sheets():
    given = [advice(chase(pursuer(**MASTER), quarry(totals={"acrobatics": n})), 0) for n in (0, 30)]
    assert given[0] == given[1]


def test_master_pursuers_catch_a_slower_quarry_that_plain_ones_only_follow():
    def captures(style):
        places, cast = zip(quarry(npc=True, speed=25), pursuer(npc=True, style=style), strict=True)
        lineup, dice = Lineup(ChaseTerms(places), cast), Seeded(1)
        return sum(GAME.score(play_out(GAME, lineup, dice)).overall["capture"] for _ in range(40))

    assert captures("plain") == 0 and captures("master") > 20
