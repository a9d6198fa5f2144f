from pathlib import Path

import pytest

from jaunt.core.words import Refusal
from jaunt.games.chase.courses import data
from jaunt.games.chase.courses.consulting import ExportCourse, ImportCourse, consult
from jaunt.games.chase.courses.course import MOST_MILESTONES, Course, Milestone
from jaunt.games.chase.courses.files import read_course

HEAD = 'name = "Back Lanes"\nenvironment = "dense"\nfinish = 200\n'
OWN = Course(
    id="żuraw/1",
    name='Żuraw "Quay"',
    environment="open",
    finish=90,
    milestones=(Milestone(at=0, kind="crowd", tests=(), optional=False, cost=0, text=""),),
)


@pytest.mark.parametrize("course", [*data.ready().values(), OWN], ids=lambda course: course.id)
def test_an_exported_course_is_imported_as_it_was(course):
    file = consult(ExportCourse(course), (), None)
    assert "/" not in file.name
    assert consult(ImportCourse(file.text), (), None).course == course


def test_a_file_may_be_typed_loosely():
    course = read_course(
        '\ufeffName = "Back Lanes"\r\nEnvironment = "Heavy Cover"\r\nFinish = "200"\r\n'
        '[[Milestones]]\r\nAt = 50\r\nKind = "Sharp Turn"\r\nDC = 14\r\n"Damage Type" = "Fire"\r\n'
    )
    assert (course.id, course.environment, course.finish) == ("back-lanes", "heavy-cover", 200)
    assert course.milestones == (Milestone(at=50, kind="sharp-turn", dc=14, damage_type="fire"),)


@pytest.mark.parametrize(
    ("milestone", "code", "key", "near"),
    [
        ('at = 50, kind = "crwod"', "misspelt-value", ".kind", "crowd"),
        ('at = 50, knid = "crowd"', "misspelt-key", "", "kind"),
        ('at = 50, stock = "rat-tied"', "misspelt-value", ".stock", "rat-tide"),
        ('at = 50, kind = "crowd", tests = ["atletics"]', "misspelt-value", ".tests", "athletics"),
        ('at = 50, kind = "sharp-turn", damage-type = "fier"', "misspelt-value", ".damage-type", "fire"),
        ('at = 50, kind = "sharp-turn", damage = "lots"', "bad-dice", ".damage", None),
        ('at = 50, kind = "difficult-terrain", dc = 12', "chase.course-no-test", ".dc", None),
        ('at = 50, kind = "difficult-terrain", tests = ["str"]', "missing-key", "", None),
        ('at = 50, kind = "crowd", barrier-wear = 1', "chase.course-no-barrier", ".barrier-wear", None),
        ('at = 50, kind = "crowd", damage-type = "fire"', "chase.course-no-damage", ".damage-type", None),
        ('at = 205, kind = "crowd"', "chase.course-outside", ".at", None),
        ('at = 20, kind = "crowd"', "chase.course-same-spot", ".at", None),
        ("at = 50", "chase.course-no-kind", "", None),
        ('kind = "crowd"', "missing-key", "", None),
    ],
)
def test_a_mistake_is_reported_with_its_place_and_a_suggestion(milestone, code, key, near):
    with pytest.raises(Refusal) as refused:
        read_course(HEAD + f'milestones = [{{ at = 20, kind = "crowd" }}, {{ {milestone} }}]')
    args = refused.value.line.args
    assert (refused.value.code, args["place"], args.get("near")) == (code, f"milestones[2]{key}", near)


@pytest.mark.parametrize(
    ("side", "place"),
    [
        ("leaves = 100\nrejoins = 100\nlength = 50", "side-route.rejoins"),
        ("leaves = 100\nrejoins = 205\nlength = 50", "side-route.rejoins"),
        (
            'leaves = 50\nrejoins = 100\nlength = 40\nmilestones = [{ at = 40, kind = "crowd" }]',
            "side-route.milestones[1].at",
        ),
    ],
)
def test_c15_a_side_route_rejoins_later_and_holds_its_own_milestones(side, place):
    with pytest.raises(Refusal) as refused:
        read_course(f"{HEAD}[side-route]\n{side}")
    assert refused.value.line.args["place"] == place


def test_the_limit_on_milestones_is_stated():
    def course(count):
        return HEAD + "".join(f'[[milestones]]\nat = {at}\nkind = "crowd"\n' for at in range(count))

    assert len(read_course(course(MOST_MILESTONES)).milestones) == MOST_MILESTONES
    with pytest.raises(Refusal) as refused:
        read_course(course(MOST_MILESTONES + 1))
    assert (refused.value.code, refused.value.line.args["most"]) == ("wrong-size", MOST_MILESTONES)


def test_the_example_in_the_manual_is_a_sound_course():
    manual = (Path(__file__).parents[4] / "docs" / "courses.md").read_text("utf-8")
    course = read_course(manual.split("```toml")[1].split("```")[0])
    assert (len(course.milestones), course.side_route.length) == (2, 130)
