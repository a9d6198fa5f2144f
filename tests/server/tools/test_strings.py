"""Whatever the server says has its English, and gives that every argument that it asks for."""

import ast
import random
import re
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules

import pytest
from attrs import fields, has

from jaunt import games
from jaunt.cli.english import strings
from jaunt.core.words import Line, Refusal
from tests.server.playing import Play, Seeded

PACKAGE = Path(games.__path__[0]).parent
PREFIXES = {"say": "", "Line": "", "Refusal": "refusal."}


def lacking(key, given):
    if key not in strings():
        return [f"{key} has no string"]
    wanted = re.findall(r"\{([\w-]+)(?::\w+)?\}", strings()[key] + strings().get(f"{key}-hint", ""))
    return [f"{key} is not given {name}" for name in wanted if given is not None and name not in given]


def written_keys(node):
    """Each key that an expression may be, with `*` for what is filled in."""
    match node:
        case ast.Constant(str(key)):
            yield key
        case ast.IfExp(_, one, other):
            yield from (*written_keys(one), *written_keys(other))
        case ast.JoinedStr(parts):
            yield "".join(part.value if isinstance(part, ast.Constant) else "*" for part in parts)


def test_every_key_in_the_source_has_a_string():
    problems, checked = [], 0
    for path in PACKAGE.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            match node:
                case ast.Call(ast.Name(name), [first, *rest], keywords) if name in PREFIXES:
                    # The file reader adds `place` to a refusal on its way out.
                    given = {keyword.arg for keyword in keywords} | {"place"}
                    unknown = None in given or (name == "Line" and rest)
                    for key in (PREFIXES[name] + key for key in written_keys(first)):
                        checked += 1
                        if "*" not in key:
                            problems += lacking(key, None if unknown else given)
                        elif not any(re.fullmatch(key.replace("*", ".*"), known) for known in strings()):
                            problems.append(f"no string is like {key}")
    assert checked
    assert sorted(set(problems)) == []


def lines_in(value):
    if isinstance(value, Line):
        yield value
    elif has(type(value)):
        for field in fields(type(value)):
            yield from lines_in(getattr(value, field.name))
    elif isinstance(value, tuple | list):
        for item in value:
            yield from lines_in(item)


def shown_in_random_play(game, lineup, rng):
    dice = Seeded(rng.random())
    play = Play(game, lineup.terms, lineup.cast, shelf=lineup.shelf, dice=dice)
    for _ in range(60):
        prompts = game.prompts(play.state, play.cast)
        yield prompts, play.board(gm=True), game.title(play.state), [play.view(p.seat) for p in prompts]
        offered = [(prompt, offer) for prompt in prompts for offer in prompt.offers]
        usual = [(prompt, offer) for prompt, offer in offered if prompt.awaited and not offer.rare]
        if not offered:
            break
        prompt, offer = rng.choice(usual if usual and rng.random() < 0.85 else offered)
        try:
            play.answer(prompt.seat, offer.choice, dice)
        except Refusal as refusal:
            yield refusal.line
    yield play.told, play.effects


@pytest.mark.parametrize("package", [folder.name for folder in iter_modules(games.__path__)])
def test_every_line_of_random_play_has_a_string(package):
    game = import_module(f"jaunt.games.{package}").GAME
    random_lineup, rng = import_module(f"tests.server.{package}.lineups").random_lineup, random.Random(1)
    said = {
        (line.key, frozenset(line.args))
        for _ in range(30)
        for shown in shown_in_random_play(game, random_lineup(rng), rng)
        for line in lines_in(shown)
    }
    assert said
    assert sorted({problem for key, given in said for problem in lacking(key, given)}) == []
