import pytest
from attrs import evolve

from jaunt.core.codec import decode, encode
from jaunt.core.dice import write_dice
from jaunt.core.words import Refusal
from jaunt.games.chase.courses.course import Course, Milestone
from jaunt.games.chase.courses.laid import LaidCourse
from jaunt.games.chase.courses.laying import complication, find, lay

EITHER = ("athletics", "acrobatics")


def damage(harm):
    return harm and f"{write_dice(harm.dice)} {harm.damage_type}"


@pytest.mark.parametrize(
    ("kind", "expected"),
    [
        ("large-obstacle", (("acrobatics",), 0, -5, -15, None, False)),
        ("difficult-terrain", ((), 20, 0, 0, None, False)),
        ("crowd", (EITHER, 0, -5, -10, None, False)),
        ("dangerous-crowd", (EITHER, 0, -5, -10, "1d12 bludgeoning", False)),
        ("sharp-turn", (("dex-save",), 0, -5, -10, "1d8 bludgeoning", False)),
        ("breakable-barrier", (("athletics",), 0, -5, -15, None, False)),
        ("insightful-advantage", (("history",), 0, 5, -5, None, True)),
        ("athletic-advantage", (("athletics",), 0, 15, -15, None, True)),
    ],
)
def test_c7_each_kind_has_the_numbers_of_the_table(kind, expected):
    c = complication(Milestone(at=10, kind=kind))
    assert (c.tests, c.cost, c.success, c.failure, damage(c.harm), c.optional) == expected
    assert (c.barrier is not None) == (kind == "breakable-barrier")


def test_c8_a_barrier_cuts_and_wears():
    barrier = complication(Milestone(at=10, kind="breakable-barrier")).barrier
    assert (barrier.save, damage(barrier.harm)) == ("dex-save", "1d10 slashing")
    assert (barrier.wear, barrier.gone_at) == (2, 8)


def test_c7_a_milestone_overrides_its_stock_which_overrides_its_kind():
    c = complication(Milestone(at=10, stock="rat-tide", damage="2d4 + 1", failure=0, name="Weasels"))
    assert (c.name, c.text) == ("Weasels", "stock-rat-tide-text")
    assert (damage(c.harm), c.success, c.failure) == ("2d4+1 piercing", -5, 0)


def test_c7_damage_of_0_is_none():
    assert complication(Milestone(at=10, kind="sharp-turn", damage="0")).harm is None


def test_a_stock_complication_given_another_kind_lends_only_its_words():
    c = complication(Milestone(at=10, stock="rat-tide", kind="sharp-turn"))
    assert (c.name, c.kind, damage(c.harm)) == ("stock-rat-tide", "sharp-turn", "1d8 bludgeoning")


@pytest.mark.parametrize(
    ("environment", "sight", "notice"),
    [("open", None, 80), ("light-cover", 80, 80), ("heavy-cover", 40, 40), ("dense", 20, 20)],
)
def test_c6_sight_follows_the_environment_unless_the_course_says(environment, sight, notice):
    course = Course(id="c", name="C", environment=environment, finish=100)
    assert (lay(course).sight, lay(course).notice) == (sight, notice)
    assert lay(evolve(course, sight=10)).sight == 10


def test_c14_dock_ward():
    laid = lay(find("dock-ward", ()))
    assert (laid.environment, laid.finish, laid.fork) == ("dense", 530, None)
    assert [(c.at, c.kind, c.dc) for c in laid.complications] == [
        (20, "large-obstacle", 15),
        (70, "difficult-terrain", 0),
        (140, "crowd", 15),
        (180, "sharp-turn", 12),
        (230, "breakable-barrier", 13),
        (330, "insightful-advantage", 13),
        (360, "dangerous-crowd", 12),
        (450, "crowd", 13),
        (480, "athletic-advantage", 20),
        (530, "sharp-turn", 10),
    ]
    for c in laid.complications:
        plain = complication(Milestone(at=c.at, kind=c.kind))
        assert evolve(c, name=plain.name, text="", dc=plain.dc) == plain


def test_milestones_may_be_written_in_any_order():
    course = find("dock-ward", ())
    assert lay(evolve(course, milestones=course.milestones[::-1])) == lay(course)


def test_a_laid_course_survives_storage():
    laid = lay(find("fair-day", ()))
    assert decode(encode(laid), LaidCourse) == laid


def test_the_shelf_comes_before_the_bundled_courses_and_a_near_miss_is_named():
    mine = Course(id="dock-ward", name="Mine", environment="open", finish=100)
    assert find("dock-ward", (mine,)) is mine
    with pytest.raises(Refusal) as refused:
        find("dock-wrad", ())
    assert refused.value.line.args["near"] == "dock-ward"
