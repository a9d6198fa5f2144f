"""Each rule and each situation in the docs has a test named after it."""

import re
from pathlib import Path

from jaunt.games import GAMES

ROOT = Path(__file__).parents[3]


def found(pattern, folder, *globs):
    paths = [path for glob in globs for path in (ROOT / folder).rglob(glob)]
    return [each for path in paths for each in re.findall(pattern, path.read_text("utf-8"), re.MULTILINE)]


def titles():
    """In lower case, with spaces between the words."""
    python = found(r"def test_(\w+)", "tests/server", "test_*.py")
    calls = r"""\b(?:test|describe)(?:\.describe)?\(\s*["`](.+)"""
    typescript = [
        title for suite in ("module", "browser") for title in found(calls, f"tests/{suite}", "*.ts*")
    ]
    return "\n".join(re.sub(r"[\W_]+", " ", title).lower() for title in (*python, *typescript))


def test_every_rule_has_a_test_named_after_it():
    rules = {rule.lower() for rule in found(r"^#+ ([A-Z]\d+)\b", "docs/rules", "*.md")}
    assert len({rule[0] for rule in rules}) == len(GAMES), "each game's rules page has its ids as headings"
    assert sorted(rules - set(titles().split())) == []


def test_every_situation_has_a_test_named_after_it():
    situations = set(map(int, found(r"^\| (\d+) \|", "docs", "situations.md")))
    named = {int(number) for run in re.findall(r"\btable((?: \d+\b)+)", titles()) for number in run.split()}
    assert situations
    assert sorted(situations - named) == []
