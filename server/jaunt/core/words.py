"""What the server says: keys and arguments, which each client puts into its own language.

The English for a key stands in the `strings.json` beside the code that says it. A template formats an
argument as `{name}`, `{name:coin}` (copper), `{name:feet}`, `{name:signed}` or `{name:word}` (the string
`word.<value>` if there is one, else the value).
"""

from collections.abc import Mapping

from attrs import Factory, frozen

from jaunt.core.dice import Roll


@frozen
class Line:
    key: str
    args: Mapping[str, str | int] = Factory(dict)
    roll: Roll | None = None


def say(key: str, /, roll: Roll | None = None, **args: str | int) -> Line:
    return Line(key, args, roll)


@frozen
class Told:
    """A line and who hears it. The GM hears every `line`."""

    line: Line
    to: tuple[int, ...] | None = None
    """Seats; None is everyone and () the GM alone."""
    others: Line | None = None
    """What the rest hear in its place."""
    reveals: bool = False
    """It gives a secret away, so undoing it calls for a warning."""


class Refusal(Exception):
    """Nothing has changed, and the string `refusal.<code>` says why."""

    def __init__(self, code: str, /, **args: str | int) -> None:
        super().__init__(code, args)
        self.code = code
        self.line = Line(f"refusal.{code}", args)
