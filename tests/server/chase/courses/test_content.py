import json
import re
from importlib.resources import files
from itertools import pairwise, product
from statistics import mean
from typing import get_args

import pytest
from attrs import evolve
from hypothesis import given, settings
from hypothesis import strategies as st

from jaunt.core.codec import decode, encode
from jaunt.games.chase.courses import data
from jaunt.games.chase.courses.consulting import ProposeCourse, consult
from jaunt.games.chase.courses.course import LONGEST_COURSE, Course, Kind, Milestone, Scenery
from jaunt.games.chase.courses.generator import SHORTEST, Difficulty, Recipe, generate, guess_scenery
from jaunt.games.chase.courses.laying import complication, lay

STRINGS = json.loads(files("jaunt.games.chase.courses").joinpath("strings.json").read_text("utf-8"))


def words_of(laid):
    fork = laid.fork
    complications = laid.complications + (fork.complications if fork else ())
    words = [laid.name, laid.ending, *(word for c in complications for word in (c.name, c.text))]
    return words + ([fork.name] if fork else [])


def test_every_scenery_has_every_kind_and_every_complication_its_own_line():
    stock = data.stock()
    assert len(stock) >= 80
    assert {(s.scenery, s.kind) for s in stock.values()} == set(product(get_args(Scenery), get_args(Kind)))
    laid = [complication(Milestone(at=0, stock=name)) for name in stock]
    assert len({STRINGS[f"word.{c.name}"] for c in laid}) == len(stock)
    assert len({STRINGS[f"word.{c.text}"] for c in laid}) == len(stock)


def test_six_courses_are_ready_and_some_fork():
    laid = [lay(course) for course in data.ready().values()]
    assert [course.id for course in data.ready().values()] == list(data.READY)
    assert (len(laid), sum(course.fork is not None for course in laid)) == (6, 3)
    assert all(f"word.{word}" in STRINGS for course in laid for word in words_of(course))


def test_c13_the_strings_that_every_player_gets_hold_no_distance_or_order():
    assert list(STRINGS) == sorted(STRINGS)
    assert not [
        key for key, text in STRINGS.items() if key.startswith("word.") and re.search(r"\d", key + text)
    ]


@settings(max_examples=60, deadline=None)
@given(
    st.builds(
        Recipe,
        scenery=st.sampled_from(get_args(Scenery)),
        length=st.integers(SHORTEST, 400) | st.integers(SHORTEST, LONGEST_COURSE),
        difficulty=st.sampled_from(get_args(Difficulty)),
        environment=st.none(),
        fork=st.booleans(),
        seed=st.integers(0, 10**9),
    )
)
def test_any_recipe_gives_a_sound_course_of_its_scenery_and_length(recipe):
    course = generate(recipe)
    laid = lay(decode(encode(course), Course))
    assert (laid.finish, laid.fork is not None) == (recipe.length, recipe.fork)
    assert {data.stock()[m.stock].scenery for m in course.milestones} == {recipe.scenery}
    assert all(f"word.{word}" in STRINGS for word in words_of(laid))


def test_a_seed_gives_its_own_course_every_time_without_repeats():
    recipe = Recipe(scenery="market", length=400, seed=7)
    course = generate(recipe)
    assert course == generate(recipe)
    assert course.milestones != generate(evolve(recipe, seed=8)).milestones
    assert len({m.stock for m in course.milestones}) == len(course.milestones) == 10
    assert all(a.kind != b.kind for a, b in pairwise(lay(course).complications))


def test_a_harder_course_has_more_complications_and_higher_dcs():
    courses = [generate(Recipe(scenery="forest", length=2000, difficulty=d)) for d in get_args(Difficulty)]
    for easier, harder in pairwise(courses):
        assert len(easier.milestones) < len(harder.milestones)
        assert mean(m.dc for m in easier.milestones if m.dc) < mean(m.dc for m in harder.milestones if m.dc)


@pytest.mark.parametrize(
    ("name", "scenery"),
    [
        ("City Sewers, level 2", "sewers"),
        ("ROOFTOPS", "rooftops"),
        ("Broad hall", "streets"),
        ("", "streets"),
    ],
)
def test_the_scenery_is_guessed_from_the_name_of_the_scene(name, scenery):
    assert guess_scenery(name) == scenery


class Always:
    def __init__(self, highest):
        self.roll = lambda faces: faces if highest else 1


def test_a_proposed_course_lasts_four_to_seven_dashing_rounds_past_the_leader():
    query = ProposeCourse(speed=30, lead=100, scene_name="The Old Wood")
    short, long = (consult(query, (), Always(highest)) for highest in (False, True))
    assert (short.laid.finish, long.laid.finish, short.recipe.scenery) == (345, 520, "forest")
