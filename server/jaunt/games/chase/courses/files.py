"""A course as a TOML file."""

from collections.abc import Mapping

from attrs import asdict

from jaunt.core import files
from jaunt.games.chase.courses.course import Course
from jaunt.games.chase.courses.laying import lay


def read_course(text: str) -> Course:
    return course_from(files.parse(text))


def course_from(table: Mapping[str, object]) -> Course:
    """Checked through and through. Without an id, a course goes by its name."""
    keys = {files.slug(key): value for key, value in table.items()}
    name = keys.get("name")
    default = (
        {} if "id" in keys else {"id": name[:120] if isinstance(name, str) and name.strip() else "course"}
    )
    course = files.read({**default, **table}, Course)
    lay(course)
    return course


def course_table(course: Course) -> dict[str, object]:
    """Only what the course itself says, so that the file stays short enough to edit."""
    return _written(asdict(course, filter=lambda field, value: value != field.default))


def _written(table: Mapping[str, object]) -> dict[str, object]:
    def written(value: object) -> object:
        if isinstance(value, dict):
            return _written(value)
        return [written(item) for item in value] if isinstance(value, list | tuple) else value

    # A milestone reads best with where and what it is before its numbers.
    keys = sorted(table, key=lambda key: key not in ("at", "stock")) if "at" in table else table
    return {key.replace("_", "-"): written(table[key]) for key in keys}
