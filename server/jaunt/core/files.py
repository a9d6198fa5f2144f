"""TOML as people type it: any letter case, spaces for hyphens, `"+5"`, `1,000 gp`, `2d6 + 1`.

A mistake is a Refusal with its `place`. Reading a user's file from disk is the caller's business.
"""

import re
import tomllib
import unicodedata
from collections.abc import Callable, Mapping
from importlib.resources import files
from typing import Annotated, Any, TypeVar, get_args

import tomli_w

from jaunt.core.codec import Hook, Reader, bounded, expect, shown
from jaunt.core.dice import Bonus, parse_dice
from jaunt.core.money import Copper, parse_coins
from jaunt.core.shapes import Id
from jaunt.core.words import Refusal

T = TypeVar("T")

Slug = Annotated[Id, "slug"]
"""An id. In a file, `Dock Ward` is `dock-ward`."""
Coins = Annotated[Copper, "coins"]
"""Copper. In a file, `12 gp 5 sp`."""
DiceRoll = Annotated[Bonus, "dice"]
"""In a file, `2d6 + 1`."""


def slug(text: str) -> str:
    return re.sub(r"[\s_-]+", "-", unicodedata.normalize("NFC", text).strip().casefold())


class _FileReader(Reader):
    def integer(self, value: object) -> int:
        if isinstance(value, str) and re.fullmatch(r"\s*[+-]?[0-9]{1,15}\s*", value):
            return int(value)
        return super().integer(value)

    def text(self, value: object) -> str:
        text = unicodedata.normalize("NFC", super().text(value)).strip()
        if value and not text:
            raise Refusal("wrong-type", wanted="a-text", given=shown(value))
        return text

    def word(self, value: object) -> str:
        # `edition = 3.5` is a number to TOML.
        return slug(str(expect(value, "a-text", str, int, float)))

    def key(self, name: str) -> str:
        return name.replace("_", "-")

    def table(self, value: object, named_fields: bool) -> dict[str, object]:
        table: dict[str, object] = {}
        for given, item in super().table(value, named_fields).items():
            key = slug(given).replace("-", "_") if named_fields else slug(given)
            if key in table:
                raise Refusal("repeated-key", given=shown(given))
            table[key] = item
        return table

    def annotated(self, kind: Any) -> Hook:
        inner, *marks = get_args(kind)
        if "slug" in marks:
            hook: Hook = lambda value, _: slug(self.text(value))  # noqa: E731
        elif "coins" in marks:
            hook = _notation(parse_coins, "bad-coins")
        elif "dice" in marks:
            hook = _notation(parse_dice, "bad-dice")
        else:
            return super().annotated(kind)
        for mark in marks:
            hook = bounded(hook, inner, mark)
        return hook


def _notation(parse: Callable[[str], object], code: str) -> Hook:
    def hook(value: object, _: Any) -> object:
        try:
            return parse(str(value))
        except ValueError:
            raise Refusal(code, given=shown(value)) from None

    return hook


read = _FileReader().read


def parse(text: str) -> dict[str, object]:
    # A browser hands over an upload's text with its BOM gone, but pasted text may still have one.
    text = text.removeprefix("\ufeff")
    if text.lstrip().startswith("{"):
        raise Refusal("json-not-toml")
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise Refusal("too-deep") from None
    except ValueError as error:
        raise Refusal("bad-toml", cause=str(error)[:200]) from None


def write(table: Mapping[str, object]) -> str:
    return tomli_w.dumps(table)


def bundled(package: str, name: str, kind: type[T]) -> T:
    """A data file that ships inside the package."""
    return read(parse(files(package).joinpath(name).read_text("utf-8")), kind)
