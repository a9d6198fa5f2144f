"""C13."""

import random

import pytest
from attrs import evolve

from jaunt.core.effects import TokenMoved
from jaunt.core.seats import GM
from jaunt.games.chase import GAME
from jaunt.games.chase.choices import Attempt, GiveUp, Grab, Move, Run, SetDc
from jaunt.games.chase.courses import data
from jaunt.games.chase.courses.laying import lay
from tests.server.chase.chasing import at, chase, course, effects, keys_heard, pursuer, quarry
from tests.server.chase.lineups import random_course, random_lineup
from tests.server.playing import Play, Seeded


def test_c13_players_learn_of_a_complication_when_a_players_runner_is_in_sight_of_it():
    play = chase(quarry(), pursuer(), on=course(at(45, "crowd", 14)))
    play.answer(0, Move(20))
    assert play.board().landmarks == ()
    play.answer(0, Move(5))
    assert [(mark.feet, mark.dc) for mark in play.board().landmarks] == [(45, None)]
    assert [(mark.feet, mark.dc) for mark in play.view(GM).landmarks] == [(45, 14)]


def test_c13_in_the_open_a_complication_is_seen_at_80_feet():
    play = chase(quarry(), pursuer(), on=course(at(80, "crowd"), at(85, "crowd"), environment="open"))
    assert [mark.feet for mark in play.board().landmarks] == [80]


@pytest.mark.parametrize("show_dcs", [False, True])
def test_c13_players_learn_a_dc_only_if_the_gm_shows_dcs(show_dcs):
    known = []
    for dc in (11, 12):
        play = chase(quarry(), pursuer(), on=course(at(20, "breakable-barrier", dc + 4)), show_dcs=show_dcs)
        play.answer(GM, SetDc(20, dc + 5))
        play.answer(0, Run())
        facing = play.known_to(0)
        play.answer(0, Attempt("athletics"), (20,))
        known.append((facing, play.known_to(0)))
    assert (known[0] != known[1]) == show_dcs


def test_c13_players_hear_nothing_of_what_an_npc_meets_at_a_complication_that_they_have_not_seen():
    play = chase(quarry(npc=True, hp=30), pursuer(), on=course(at(20, "dangerous-crowd", 15)))
    before = len(play.heard(1))
    play.answer(0, Run())
    play.answer(0, Attempt("athletics"), (3, 9))
    assert keys_heard(play, 1)[before:] == ["chase.dashes", "chase.moves-run", "chase.moves-run"]


@pytest.mark.parametrize("edition", ["2014", "2024"])
def test_c13_npcs_hit_points_and_modifiers_stay_with_the_gm(edition):
    known = []
    for bonus in (1, 4):
        sheet = {"hp": 10 * bonus, "abilities": {"str": bonus, "con": bonus}, "edition": edition}
        play = chase(pursuer(npc=True, **sheet), quarry())
        play.answer(0, Grab(1), (10,) if edition == "2014" else ())
        known.append(play.known_to(1))
    assert known[0] == known[1]


def test_c13_with_the_option_an_npc_out_of_sight_is_only_ahead_or_behind():
    known = []
    for feet in (10, 25):
        play = chase(quarry(npc=True), pursuer(), pursuer(-100, npc=True), hide_unseen=True)
        play.answer(0, Move(feet))
        known.append(play.known_to(1))
    assert known[0] == known[1]
    assert [(r.feet, r.bearing) for r in play.board().runners] == [
        (None, "ahead"),
        (-30, None),
        (None, "behind"),
    ]


def test_c13_an_npc_lent_to_a_player_knows_only_what_a_player_may():
    play = chase(quarry(npc=True), pursuer(-100), on=course(at(20, "crowd", 14)))
    play.cast[0] = evolve(play.cast[0], npc=False)
    play.answer(0, Run())
    assert (play.view(0).hazard.dc, [mark.feet for mark in play.board().landmarks]) == (None, [20])


def test_c13_an_escaped_quarry_does_not_mark_the_finish():
    play = chase(quarry(50), quarry(), pursuer(), on=course(finish=100))
    play.answer(0, Run())
    assert play.board().runners[0].feet is None


def twin_of(rng, original, horizon):
    """The same course up to the horizon, and anything at all beyond it."""
    finish = rng.randrange(horizon + 5, horizon + 500, 5)
    spots = rng.sample(range(horizon, finish + 1, 5), 2)
    kept = [milestone for milestone in original.milestones if milestone.at < horizon]
    new = [at(feet, rng.choice(list(data.kinds()))) for feet in spots]
    side = original.side_route if original.side_route and original.side_route.rejoins < horizon else None
    return evolve(original, id="twin", name="Twin", finish=finish, milestones=(*kept, *new), side_route=side)


@pytest.mark.parametrize("seed", range(150))
def test_c13_nothing_a_player_receives_depends_on_the_finish_or_on_an_unseen_milestone(seed):
    """Two courses that differ beyond a horizon look alike until a runner reaches it, or a player sees it."""
    rng = random.Random(seed)
    lineup, original, horizon = random_lineup(rng), random_course(rng), rng.randrange(150, 300, 5)
    twins = [twin_of(rng, original, horizon) for _ in range(2)]
    plays = [
        Play(GAME, evolve(lineup.terms, inline=twin), lineup.cast, shelf=lineup.shelf, dice=Seeded(seed))
        for twin in twins
    ]
    notice, compared = lay(original).notice, 0

    def beyond(runner):
        return not runner.side and runner.feet + (0 if runner.npc else notice) >= horizon

    while not any(beyond(runner) for play in plays for runner in play.state.runners):
        for number, who in enumerate(lineup.cast):
            if not who.npc:
                assert plays[0].known_to(number) == plays[1].known_to(number)
        assert plays[0].board() == plays[1].board()
        assert effects(plays[0], TokenMoved) == effects(plays[1], TokenMoved)
        compared += 1
        prompts = [p for p in GAME.prompts(plays[0].state, plays[0].cast) if p.awaited]
        if not prompts:
            break
        prompt, dice = rng.choice(prompts), rng.random()
        choice = rng.choice([offer.choice for offer in prompt.offers if offer.choice != GiveUp()])
        for play in plays:
            play.answer(prompt.seat, choice, Seeded(dice))
    assert compared
