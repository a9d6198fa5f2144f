"""Messages made from the published schemas, then mangled: each gets a reply, and none causes a fault."""

import json
import random
from pathlib import Path

import pytest

from jaunt.campaign.commands import Command
from jaunt.core.shapes import members
from jaunt.games import GAMES
from jaunt.net import limits
from tests.server.random_play import SEEDS, Evening

SCHEMA = json.loads((Path(__file__).parents[3] / "shared-schemas/to-server.json").read_text("utf-8"))
JUNK = (None, True, -1, 0, 2.5, 10**30, "", "x" * 3000, "\0", [], [[]], {}, {"tag": "watch"}, {"tag": []})
FAULTS = {"refusal.server-fault", "refusal.table-faulted", "refusal.not-stored"}


class Maker:
    """Draws values from a schema, favouring the bounds and the ids that the world really has."""

    def __init__(self, rng, words):
        self.rng, self.words = rng, words

    def make(self, schema):
        rng = self.rng
        if "$ref" in schema:
            return self.make(SCHEMA["definitions"][schema["$ref"].rpartition("/")[2]])
        if options := schema.get("anyOf") or schema.get("oneOf"):
            return self.make(rng.choice(options))
        if "const" in schema or "enum" in schema:
            return rng.choice(schema.get("enum") or [schema["const"]])
        match schema["type"]:
            case "object" if "properties" in schema:
                fields = schema["properties"].items()
                return {
                    k: self.make(s)
                    for k, s in fields
                    if k in schema.get("required", ()) or rng.random() < 0.5
                }
            case "object":
                keys = (self.make(schema.get("propertyNames", {}) | {"type": "string"}) for _ in range(2))
                return {key: self.make(schema["additionalProperties"]) for key in keys}
            case "array":
                length = min(schema.get("maxItems", 3), schema.get("minItems", 0) + rng.randint(0, 3))
                return [self.make(schema["items"]) for _ in range(length)]
            case "integer" | "number":
                least, most = schema.get("minimum", -(10**18)), schema.get("maximum", 10**18)
                return rng.choice((least, most, *(max(least, min(most, n)) for n in (0, 1, 2, 3, 30))))
            case "string":
                return rng.choice(self.words)
            case "boolean":
                return rng.random() < 0.5
        return None

    def tagged(self, tag):
        kinds = SCHEMA["definitions"].values()
        return self.make(next(s for s in kinds if s.get("properties", {}).get("tag", {}).get("const") == tag))

    def mangle(self, value):
        if not value or not isinstance(value, dict | list) or self.rng.random() < 0.2:
            return self.rng.choice(JUNK)
        copy = value.copy()
        key = self.rng.choice(list(copy) if isinstance(copy, dict) else range(len(copy)))
        if self.rng.random() < 0.2:
            del copy[key]
        else:
            copy[key] = self.mangle(copy[key])
        return copy


@pytest.fixture(autouse=True)
def unhurried(monkeypatch):
    monkeypatch.setitem(limits.REQUESTS_PER_SECOND, "gm", 10**9)


def check(evening, command):
    refusal = evening.gm.send(command)["refusal"]
    assert refusal is None or refusal["key"] not in FAULTS, command
    assert all(table["head"]["status"] != "faulted" for table in evening.gm.tables.values()), command
    return refusal is None


def maker_for(evening, seed):
    names = [seat.name for seat in evening.lineup.cast]
    return Maker(random.Random(seed), [*names, "poker", "modest", "dock-ward", "dex", "1d6", "é<b>", "x"])


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("game", sorted(GAMES))
def test_any_command_gets_a_reply_and_causes_no_fault(game, seed):
    evening = Evening(game, seed)
    maker, accepted = maker_for(evening, seed), 0
    for tag in [tag for tag in members(Command) if tag not in ("unwatch", "clear", "void")] * 6:
        command = maker.tagged(tag)
        command |= {"table": evening.table} if "table" in command else {}
        if "seats" in command and maker.rng.random() < 0.7:
            command["seats"] = [{"character": seat.name} for seat in evening.lineup.cast]
        accepted += check(evening, command)
        check(evening, maker.mangle(command))
    assert accepted > 20


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("game", sorted(GAMES))
def test_any_way_of_filling_in_a_form_causes_no_fault(game, seed):
    evening = Evening(game, seed)
    maker, filled = maker_for(evening, seed), 0
    for _ in range(40):
        for table, seat, prompt in evening.prompts():
            if forms := [offer["choice"]["tag"] for offer in prompt["offers"] if offer["form"]]:
                choice = maker.tagged(maker.rng.choice(forms))
                answer = {"tag": "answer", "table": table, "seat": seat, "prompt": prompt["id"]}
                if check(evening, answer | {"choice": choice}) and maker.rng.random() < 0.7:
                    evening.gm.undo(table)
                filled += 1
        evening.move(whimsy=0)
    assert filled
