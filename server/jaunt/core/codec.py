"""Plain data to checked classes, and classes to JSON. Nothing is coerced and no key is ignored."""

import reprlib
from collections.abc import Callable, Iterable, Mapping
from difflib import get_close_matches
from math import isfinite
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin

import msgspec
from attrs import NOTHING, fields, has
from cattrs import BaseValidationError, ClassValidationError, Converter, IterableValidationError
from cattrs.cols import mapping_structure_factory
from cattrs.gen import make_dict_structure_fn

from jaunt.core.shapes import Size, Tagged, Within, is_family, members
from jaunt.core.words import Refusal

T = TypeVar("T")
Hook = Callable[[Any, Any], Any]

encode = msgspec.json.Encoder().encode


def shown(value: object) -> str:
    return repr(value[:60]) if isinstance(value, str) else reprlib.repr(value)[:60]


def unknown(what: Literal["key", "value"], given: object, known: Iterable[str], place: str = "") -> Refusal:
    """Names the nearest known word, or else lists them."""
    known = sorted(known)
    near = get_close_matches(shown(given).strip("'").lower(), known, n=1)
    if near:
        return Refusal(f"misspelt-{what}", given=shown(given), near=near[0], place=place)
    return Refusal(f"unknown-{what}", given=shown(given), known=", ".join(known[:40]), place=place)


def expect(value: object, wanted: str, *kinds: type) -> Any:
    if type(value) not in kinds:
        raise Refusal("wrong-type", wanted=wanted, given=shown(value))
    return value


def _generic(*origins: object) -> Callable[[Any], bool]:
    return lambda kind: get_origin(kind) in origins


class Reader:
    """Strict cattrs hooks. `files.py` relaxes the few methods in which people differ from programs."""

    def __init__(self) -> None:
        self.converter = converter = Converter()
        converter.register_structure_hook(int, lambda value, _: self.integer(value))
        converter.register_structure_hook(bool, lambda value, _: expect(value, "a-switch", bool))
        converter.register_structure_hook(str, lambda value, _: self.text(value))
        converter.register_structure_hook(float, lambda value, _: self._number(value))
        factory = converter.register_structure_hook_factory
        factory(has, self._record)
        factory(is_family, self._family)
        factory(_generic(Literal), self._literal)
        factory(_generic(Annotated), self.annotated)
        factory(_generic(tuple), self._list)
        factory(_generic(Mapping), self._mapping)
        factory(_generic(Union, UnionType), self._union)

    def read(self, data: object, kind: type[T]) -> T:
        """Or a Refusal, whose `place` is the path to the first mistake."""
        try:
            return self.converter.structure(data, kind)
        except (BaseValidationError, Refusal) as error:
            raise self._first_mistake(error, "") from None

    def integer(self, value: object) -> int:
        return int(expect(value, "a-whole-number", int))

    def text(self, value: object) -> str:
        return str(expect(value, "a-text", str))

    def word(self, value: object) -> str:
        return self.text(value)

    def key(self, name: str) -> str:
        """How a field's name is written."""
        return name

    def table(self, value: object, named_fields: bool) -> dict[str, object]:
        table: dict[str, object] = expect(value, "a-table", dict)
        return table

    def annotated(self, kind: Any) -> Hook:
        inner, *bounds = get_args(kind)
        hook = self.converter.get_structure_hook(inner)
        for bound in bounds:
            hook = bounded(hook, inner, bound)
        return hook

    def _number(self, value: object) -> float:
        number = expect(value, "a-number", int, float)
        if abs(number) > 1e300 or not isfinite(number):
            raise Refusal("wrong-type", wanted="a-number", given=shown(value))
        return float(number)

    def _record(self, kind: Any) -> Hook:
        build = make_dict_structure_fn(kind, self.converter)
        names = {field.name for field in fields(kind)}
        needed = {field.name for field in fields(kind) if field.default is NOTHING}
        tag = fields(kind).tag.default if issubclass(kind, Tagged) else None

        def hook(value: object, _: Any) -> Any:
            table = self.table(value, True)
            if not table.keys() <= names:
                raise unknown("key", self.key(min(table.keys() - names)), map(self.key, names))
            if not needed <= table.keys():
                raise Refusal("missing-key", given=self.key(min(needed - table.keys())))
            if tag and table.get("tag", tag) != tag:
                raise unknown("value", table["tag"], [tag])
            return build(table, kind)

        return hook

    def _family(self, family: Any) -> Hook:
        def hook(value: object, _: Any) -> Any:
            tag = self.table(value, True).get("tag")
            member = members(family).get(tag) if isinstance(tag, str) else None
            if member is None:
                raise unknown("value", tag, members(family), place="tag")
            return self.converter.structure(value, member)

        return hook

    def _literal(self, kind: Any) -> Hook:
        words = get_args(kind)

        def hook(value: object, _: Any) -> str:
            if (word := self.word(value)) not in words:
                raise unknown("value", value, words)
            return word

        return hook

    def _list(self, kind: Any) -> Hook:
        item = get_args(kind)[0]
        listed = list[item]  # type: ignore[valid-type]
        read = self.converter.get_structure_hook(listed)
        return lambda value, _: tuple(read(expect(value, "a-list", list), listed))

    def _mapping(self, kind: Any) -> Hook:
        read = mapping_structure_factory(kind, self.converter)
        return lambda value, _: read(self.table(value, False), kind)

    def _union(self, kind: Any) -> Hook:
        """`X | None`, or `str | int`. Any other choice of shapes is a family."""
        kinds = [each for each in get_args(kind) if each is not NoneType]
        optional = NoneType in get_args(kind)

        def hook(value: object, _: Any) -> Any:
            if value is None and optional:
                return None
            return self.converter.structure(value, type(value) if type(value) in kinds else kinds[0])

        return hook

    def _first_mistake(self, error: BaseException, place: str) -> Refusal:
        if isinstance(error, Refusal):
            place = ".".join(filter(None, (place, str(error.line.args.get("place", ""))))).lstrip(".")
            return Refusal(error.code, **{**error.line.args, "place": place or "-"})
        if isinstance(error, ClassValidationError) and (in_fields := error.group_exceptions()[0]):
            inner, note = in_fields[0]
            return self._first_mistake(inner, f"{place}.{self.key(note.name)}")
        if isinstance(error, IterableValidationError):
            item, at = error.group_exceptions()[0][0]
            step = f"[{at.index + 1}]" if isinstance(at.index, int) else f".{at.index[:60]}"
            return self._first_mistake(item, place + step)
        if isinstance(error, BaseValidationError):
            return self._first_mistake(error.exceptions[0], place)
        raise error


def bounded(hook: Hook, inner: Any, bound: object) -> Hook:
    def within(value: Any, _: Any) -> Any:
        number = hook(value, inner)
        assert isinstance(bound, Within)
        if not bound.least <= number <= bound.most:
            raise Refusal("out-of-range", given=shown(value), least=bound.least, most=bound.most)
        return number

    def sized(value: Any, _: Any) -> Any:
        assert isinstance(bound, Size)
        if isinstance(value, str | list | dict) and not bound.least <= len(value) <= bound.most:
            raise Refusal("wrong-size", given=len(value), least=bound.least, most=bound.most)
        return hook(value, inner)

    return within if isinstance(bound, Within) else sized if isinstance(bound, Size) else hook


class _OwnReader(Reader):
    """Bounds are for what others send. What we wrote must read back, whatever it has grown to."""

    def annotated(self, kind: Any) -> Hook:
        inner = get_args(kind)[0]
        hook = self.converter.get_structure_hook(inner)
        return lambda value, _: hook(value, inner)


structure = Reader().read
_read_own = _OwnReader().read


def decode(json: bytes | str, kind: type[T]) -> T:
    """JSON that `encode` made."""
    return _read_own(msgspec.json.decode(json), kind)
