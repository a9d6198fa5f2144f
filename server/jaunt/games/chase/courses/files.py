"""A course as a TOML file."""

from collections.abc import Mapping

from attrs import asdict, frozen

from jaunt.core import files
from jaunt.games.chase.courses.course import Course, Layout
from jaunt.games.chase.courses.laying import lay


@frozen(kw_only=True)
class WrittenCourse(Layout):
    id: files.Slug | None = None
    """Without one, a course goes by its name."""


def read_course(text: str) -> Course:
    """Checked through and through."""
    written = files.read(files.parse(text), WrittenCourse)
    fields = asdict(written, recurse=False)
    fields["id"] = written.id or files.slug(written.name)[:120]
    course = Course(**fields)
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

    # Where and what a thing is reads best before its numbers.
    keys = sorted(table, key=lambda key: key not in ("id", "at", "stock"))
    return {key.replace("_", "-"): written(table[key]) for key in keys}
