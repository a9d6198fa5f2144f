"""What the start screen and the course editor ask of the server. Only a GM may ask."""

import re
from collections.abc import Mapping
from typing import Annotated

from attrs import frozen

from jaunt.core import files
from jaunt.core.dice import Dice
from jaunt.core.game import Finding, Query, Shelf
from jaunt.core.shapes import Feet, FileText, Size
from jaunt.core.sheets import Points
from jaunt.core.words import Refusal
from jaunt.games.chase.courses import data
from jaunt.games.chase.courses.course import Course, Scenery
from jaunt.games.chase.courses.files import course_table, read_course
from jaunt.games.chase.courses.generator import Recipe, generate, guess_scenery, propose
from jaunt.games.chase.courses.laid import LaidCourse
from jaunt.games.chase.courses.laying import DAMAGE_TYPES, TESTS, lay


@frozen
class ListCourses(Query):
    """Answered with `CourseLibrary`."""

    tag: str = "chase.list-courses"


@frozen
class CheckCourse(Query):
    """Answered with `CourseDraft`, as are the next three."""

    course: Course
    tag: str = "chase.check-course"


@frozen
class GenerateCourse(Query):
    recipe: Recipe
    tag: str = "chase.generate-course"


@frozen
class ProposeCourse(Query):
    speed: Points = 30
    """The fastest quarry's."""
    lead: Feet = 0
    """Where the foremost runner starts."""
    scenery: Scenery | None = None
    scene_name: Annotated[str, Size(500)] = ""
    """The scenery is guessed from it, unless given."""
    tag: str = "chase.propose-course"


@frozen
class ImportCourse(Query):
    text: FileText
    tag: str = "chase.import-course"


@frozen
class ExportCourse(Query):
    """Answered with `CourseFile`."""

    course: Course
    tag: str = "chase.export-course"


@frozen
class CourseLibrary(Finding):
    ready: tuple[Course, ...]
    stock: Mapping[str, data.Stock]
    tests: tuple[str, ...]
    damage_types: tuple[str, ...]
    tag: str = "chase.course-library"


@frozen
class CourseDraft(Finding):
    course: Course
    laid: LaidCourse
    recipe: Recipe | None = None
    tag: str = "chase.course-draft"


@frozen
class CourseFile(Finding):
    name: str
    text: str
    tag: str = "chase.course-file"


def consult(query: Query, shelf: Shelf, dice: Dice) -> Finding:
    match query:
        case ListCourses():
            return CourseLibrary(tuple(data.ready().values()), data.stock(), TESTS, DAMAGE_TYPES)
        case CheckCourse(course):
            return _draft(course)
        case GenerateCourse(recipe):
            return _draft(generate(recipe), recipe)
        case ProposeCourse(speed, lead, scenery, scene_name):
            recipe = propose(scenery or guess_scenery(scene_name), speed, lead, dice)
            return _draft(generate(recipe), recipe)
        case ImportCourse(text):
            return _draft(read_course(text))
        case ExportCourse(course):
            lay(course)
            return CourseFile(re.sub(r"\W+", "-", course.id) + ".toml", files.write(course_table(course)))
    raise Refusal("not-offered")


def _draft(course: Course, recipe: Recipe | None = None) -> CourseDraft:
    return CourseDraft(course, lay(course), recipe)
