"""The server's lines in English, for the terminal."""

import json
import re
import unicodedata
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

import typer

if TYPE_CHECKING:
    from jaunt.core.words import Line


@cache
def strings() -> dict[str, str]:
    found = Path(__file__).parent.parent.rglob("strings.json")
    return {key: text for path in found for key, text in json.loads(path.read_bytes()).items()}


def plain(text: str) -> str:
    """Users' text with its control characters spelt out, so that it cannot steer the terminal."""
    return "".join(repr(c)[1:-1] if unicodedata.category(c) == "Cc" else c for c in text)


def english(line: "Line") -> str:
    from jaunt.core.money import write_coins

    def fill(found: re.Match[str]) -> str:
        value = line.args.get(found[1], "")
        match found[2], value:
            case "coin", int(copper):
                return write_coins(copper)
            case "feet", _:
                return f"{value} ft"
            case "signed", int():
                return f"{value:+}"
            case "word", _:
                return plain(strings().get(f"word.{value}", str(value)))
        return plain(str(value))

    # A mistake at the top of a file has no place to name.
    return re.sub(r"\{(\w+)(?::(\w+))?\}", fill, strings()[line.key]).removeprefix("-: ")


def fail(message: str) -> NoReturn:
    typer.echo(plain(message), err=True)
    raise typer.Exit(1)
