"""What `jaunt.core.codec` accepts, said in JSON Schema."""

from collections.abc import Mapping
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from attrs import NOTHING, fields, has

from jaunt.core.shapes import Size, Tagged, Within, is_family, members
from scripts.schemas.notes import class_note, field_notes

Schema = dict[str, Any]

DIALECT = "http://json-schema.org/draft-07/schema#"
SCALARS = {bool: "boolean", int: "integer", float: "number", str: "string", NoneType: "null"}
LENGTHS = {"string": "Length", "array": "Items", "object": "Properties"}


def name_of(kind: type) -> str:
    """A game's classes start with the game's name, so that two games may use the same word."""
    match kind.__module__.split("."):
        case ["jaunt", "games", game, *_]:
            prefix = game.title().replace("_", "")
            return prefix + kind.__name__.removeprefix(prefix)
    return kind.__name__


class Generator:
    """Collects a definition for each class that it meets."""

    def __init__(self) -> None:
        self._definitions: dict[str, Schema] = {}
        self._classes: dict[str, type] = {}

    def document(self, *roots: type) -> Schema:
        top = [self.schema(root) for root in roots]
        return {"$schema": DIALECT, "anyOf": top, "definitions": dict(sorted(self._definitions.items()))}

    def schema(self, kind: Any) -> Schema:
        origin, args = get_origin(kind), get_args(kind)
        if origin is Annotated:
            return self.annotated(args[0], args[1:])
        if origin is Literal:
            return {"type": "string", "enum": list(args)}
        if origin in (Union, UnionType):
            return {"anyOf": [self.schema(each) for each in args]}
        if origin is tuple and args[1:] == (...,):
            return {"type": "array", "items": self.schema(args[0])}
        if origin is Mapping:
            return self._mapping(self.schema(args[0]), self.schema(args[1]))
        if kind in SCALARS:
            return {"type": SCALARS[kind]}
        if is_family(kind) or has(kind):
            return self._reference(kind)
        raise TypeError(f"{kind} has no place in a message or a file: see jaunt.core.shapes")

    def annotated(self, inner: Any, marks: tuple[object, ...]) -> Schema:
        schema = self.schema(inner)
        for mark in marks:
            if isinstance(mark, Within):
                schema["minimum"] = max(mark.least, schema.get("minimum", mark.least))
                schema["maximum"] = min(mark.most, schema.get("maximum", mark.most))
            elif isinstance(mark, Size):
                length = LENGTHS[schema["type"]]
                schema[f"max{length}"] = min(mark.most, schema.get(f"max{length}", mark.most))
                if mark.least:
                    schema[f"min{length}"] = mark.least
        return schema

    def key(self, name: str) -> str:
        return name

    def _mapping(self, keys: Schema, values: Schema) -> Schema:
        if "enum" in keys:
            properties = dict.fromkeys(keys["enum"], values)
            return {"type": "object", "properties": properties, "additionalProperties": False}
        return {"type": "object", "propertyNames": keys, "additionalProperties": values}

    def _reference(self, kind: Any) -> Schema:
        name = name_of(kind)
        if name not in self._classes:
            self._classes[name] = kind
            shape = self._family(kind) if is_family(kind) else self._record(kind)
            self._definitions[name] = class_note(kind) | shape
        elif self._classes[name] is not kind:
            raise TypeError(f"{kind} and {self._classes[name]} are both named {name}: rename one")
        return {"$ref": f"#/definitions/{name}"}

    def _family(self, family: Any) -> Schema:
        choices = [self._reference(member) for _, member in sorted(members(family).items())]
        return {"anyOf": choices, "required": ["tag"], "type": "object"} if choices else {"not": {}}

    def _record(self, kind: Any) -> Schema:
        hints, notes = get_type_hints(kind, include_extras=True), field_notes(kind)
        properties = {}
        for field in fields(kind):
            tag = field.name == "tag" and issubclass(kind, Tagged)
            schema = {"const": field.default} if tag else self.schema(hints[field.name])
            if not tag and isinstance(field.default, str | int | float):
                schema["default"] = field.default
            if field.name in notes:
                # Draft 7 ignores whatever stands beside a `$ref`.
                schema = {"allOf": [schema]} if "$ref" in schema else schema
                schema["description"] = notes[field.name]
            properties[self.key(field.name)] = schema
        required = [self.key(field.name) for field in fields(kind) if field.default is NOTHING]
        return {
            "type": "object",
            "properties": properties,
            "required": required,
            "additionalProperties": False,
        }


class FileGenerator(Generator):
    """A TOML file in its tidy spelling. `jaunt.core.files` also forgives letter case, spaces and `"+5"`."""

    def key(self, name: str) -> str:
        return name.replace("_", "-")

    def annotated(self, inner: Any, marks: tuple[object, ...]) -> Schema:
        if "coins" in marks:
            return {"type": "string", "examples": ["12 gp 5 sp"]}
        if "dice" in marks:
            return {"anyOf": [{"type": "string"}, {"type": "integer"}], "examples": ["2d6 + 1"]}
        return super().annotated(inner, marks)
