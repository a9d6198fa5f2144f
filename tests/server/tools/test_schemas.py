"""The schemas and the server's own validation must agree. The module tests the same examples."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated

import pytest
from attrs import frozen
from jsonschema import Draft7Validator

import jaunt.games  # noqa: F401  (its classes fill the families)
from jaunt.core.codec import encode, structure
from jaunt.core.files import Coins
from jaunt.core.shapes import Name, Size
from jaunt.core.words import Refusal
from jaunt.net import messages
from scripts.schemas.generator import FileGenerator, Generator

SCHEMAS = Path(__file__).parents[3] / "shared-schemas"


def examples(verdict):
    return [
        pytest.param(path.name, example, id=example["about"])
        for path in sorted(SCHEMAS.glob("examples/*.json"))
        for example in json.loads(path.read_bytes())[verdict]
    ]


def fits(schema, example):
    definitions = json.loads((SCHEMAS / schema).read_bytes())["definitions"]
    validator = Draft7Validator({"$ref": f"#/definitions/{example['type']}", "definitions": definitions})
    return validator.is_valid(example["message"])


@pytest.mark.parametrize("path", sorted(SCHEMAS.glob("*.json")), ids=lambda path: path.name)
def test_each_schema_is_itself_valid(path):
    Draft7Validator.check_schema(json.loads(path.read_bytes()))


@pytest.mark.parametrize(("schema", "example"), examples("valid"))
def test_a_valid_example_passes_the_schema_and_the_server(schema, example):
    read = structure(example["message"], getattr(messages, example["type"]))
    written = json.loads(encode(read))
    assert fits(schema, example)
    assert fits(schema, example | {"message": written})
    if schema == "from-server.json":
        assert written == example["message"]


@pytest.mark.parametrize(("schema", "example"), examples("invalid"))
def test_an_invalid_example_fails_the_schema_and_the_server(schema, example):
    assert not fits(schema, example)
    with pytest.raises(Refusal) as refused:
        structure(example["message"], getattr(messages, example["type"]))
    assert refused.value.code == example["refusal"]


def test_the_tighter_of_two_bounds_holds():
    assert Generator().schema(Annotated[Name, Size(500)])["maxLength"] == 120


def test_a_type_that_the_server_cannot_read_is_an_error():
    with pytest.raises(TypeError, match="no place in a message"):
        Generator().schema(Mapping[str, list[int]])


def test_two_classes_of_one_name_are_an_error():
    @frozen
    class Hello:
        pass

    with pytest.raises(TypeError, match="both named Hello"):
        Generator().document(messages.Hello, Hello)


def test_a_file_has_hyphens_in_its_keys_and_text_for_money():
    @frozen
    class Wager:
        side_bet: Coins

    validator = Draft7Validator(FileGenerator().document(Wager))
    assert validator.is_valid({"side-bet": "5 sp"})
    assert not validator.is_valid({"side-bet": 50})
    assert not validator.is_valid({"side_bet": "5 sp"})
