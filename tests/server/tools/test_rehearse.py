"""`jaunt simulate` and `jaunt odds`, as a GM runs them."""

import json
import tomllib
from pathlib import Path

import pytest
from jsonschema import Draft7Validator
from typer.testing import CliRunner

from jaunt.cli import app

ROOT = Path(__file__).parents[3]
SAMPLES = ROOT / "docs" / "setups"
CARDS, BENDS, CHASE, COURSE = (
    SAMPLES / f"{name}.toml" for name in ("card-night", "crime-lord", "stolen-ledger", "tannery-row")
)
# Figures worked out without the product, where they lie beside the checkout.
TRUTH = ROOT.parent / "shared" / "setups" / "expected.json"
TRUE_FIGURES = json.loads(TRUTH.read_bytes()) if TRUTH.exists() else {}


def jaunt(*args):
    return CliRunner().invoke(app, list(map(str, args)), catch_exceptions=False)


def figures(*args):
    result = jaunt(*args, "--json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def flat(report):
    overall = {name: value for name, value in report.items() if type(value) is float}
    return overall | {(seat, name): v for seat, each in report["seats"].items() for name, v in each.items()}


def assert_within_margins(simulated, true):
    """Twice the 95% margin is four standard errors."""
    found, margins = flat(simulated), flat(simulated["margins"])
    for name, value in flat(true).items():
        if name[1] != "worst_loss_cp":
            assert found[name] == pytest.approx(value, abs=2 * margins[name] + 1e-9), name


def edited(tmp_path, sample, old, new):
    text = sample.read_text("utf-8")
    assert old in text
    (tmp_path / COURSE.name).write_bytes(COURSE.read_bytes())
    path = tmp_path / sample.name
    path.write_bytes(text.replace(old, new).encode())
    return path


def mistake(path, command="simulate"):
    result = jaunt(command, path, "--json")
    assert (result.exit_code, result.stdout) == (1, "")
    assert result.stderr.startswith(f"{path}: ")
    return result.stderr


@pytest.mark.parametrize("name", TRUE_FIGURES)
def test_simulate_agrees_with_the_true_figures(name):
    assert_within_margins(figures("simulate", TRUTH.parent / name, "--seed", 1), TRUE_FIGURES[name])


@pytest.mark.parametrize("name", [name for name, true in TRUE_FIGURES.items() if "rounds" not in true])
def test_odds_match_the_true_figures(name):
    report = figures("odds", TRUTH.parent / name)
    assert report["exact"]
    for figure, value in flat(TRUE_FIGURES[name]).items():
        assert flat(report)[figure] == pytest.approx(value, abs=0.001), figure


@pytest.mark.parametrize("sample", [CARDS, BENDS], ids=lambda path: path.stem)
def test_simulate_agrees_with_the_exact_odds(sample):
    exact = figures("odds", sample)
    assert exact["exact"]
    assert_within_margins(figures("simulate", sample, "--runs", 1000, "--seed", 1), exact)


def test_two_bare_d20s_each_win_190_times_in_400(tmp_path):
    path = tmp_path / "dice.toml"
    path.write_text('game = "snake-eyes"\nseats = [{ name = "Ana" }, { name = "Bo" }]')
    assert figures("odds", path)["seats"]["Ana"]["win"] == pytest.approx(190 / 400)
    assert "47.5%" in jaunt("odds", path).stdout


def test_odds_with_no_exact_figure_say_that_they_are_simulated():
    printed = jaunt("odds", CHASE, "--seed", 1).stdout
    assert "Simulated over" in printed
    assert "head start" in printed


def test_only_the_same_seed_gives_the_same_figures():
    first, again, other = (figures("simulate", CHASE, "--runs", 20, "--seed", seed) for seed in (1, 1, 2))
    assert first == again != other
    assert "escaped" in first["seats"]["Clerk"]
    assert "escaped" not in first["seats"]["Hild"]


@pytest.mark.parametrize(
    ("sample", "schema"),
    [
        (CARDS, "gambling-setup"),
        (BENDS, "five-bends-setup"),
        (CHASE, "chase-setup"),
        (COURSE, "chase-course"),
    ],
)
def test_the_samples_fit_their_schemas(sample, schema):
    validator = Draft7Validator(json.loads((ROOT / "shared-schemas" / f"{schema}.json").read_bytes()))
    validator.validate(tomllib.loads(sample.read_text("utf-8")))


@pytest.mark.parametrize(
    ("sample", "old", "new"),
    [
        (CARDS, "# A card", "\ufeff# A card"),
        (CARDS, "\n", "\r\n"),
        (CARDS, "Zoë", "Zoe\u0308"),
        (CARDS, 'game = "poker"', 'Game = "Poker"'),
        (CARDS, "sleight-of-hand = 5", '"Sleight of Hand" = "+5"'),
        (CARDS, "50 sp", "50sp"),
        (BENDS, "50 gp", "500 SP"),
        (BENDS, "five-bends", "Five Bends"),
        (CHASE, "tannery-row.toml", ".\\\\tannery-row.toml"),
    ],
)
def test_a_file_as_people_write_it_gives_the_same_figures(tmp_path, sample, old, new):
    options = ("--runs", 20, "--seed", 1)
    path = edited(tmp_path, sample, old, new)
    assert figures("simulate", path, *options) == figures("simulate", sample, *options)


@pytest.mark.parametrize(
    ("sample", "old", "new", "said"),
    [
        (CARDS, "abilities = { wis", "abilites = { wis", ["seats[2]", "'abilites'", "abilities?"]),
        (CARDS, "Fishmonger", "zoë", ["seats[3].name", "Rename"]),
        (CARDS, '"poker"', '"billiards"', ["2", "3"]),
        (CARDS, '"poker"', '"pocker"', ["game:", "poker?"]),
        (CARDS, 'game = "poker"', "", ["game =", "five-bends"]),
        (CARDS, '"50 sp"', "50 sp", ["TOML", "line 18"]),
        (BENDS, '"50 gp"', "50", ["stake", "12 gp 5 sp"]),
        (CHASE, "tannery-row.toml", "tanery-row.toml", ["tanery-row.toml", "could not be read"]),
    ],
)
def test_a_mistake_is_reported_with_the_file_the_place_and_the_fix(tmp_path, sample, old, new, said):
    message = mistake(edited(tmp_path, sample, old, new))
    assert all(part in message for part in said), message


@pytest.mark.parametrize(
    ("old", "new", "said"), [("dc = 13", "dcc = 13", "milestones[1]"), ("dc = 13", "dc = ", "line 9")]
)
def test_a_mistake_in_a_course_names_the_courses_file(tmp_path, old, new, said):
    edited(tmp_path, COURSE, old, new)
    (tmp_path / CHASE.name).write_bytes(CHASE.read_bytes())
    message = mistake(tmp_path / CHASE.name)
    assert COURSE.name in message
    assert said in message


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (b'{"name": "Mira", "type": "character", "system": {}}', "Foundry export"),
        ('game = "poker"\n# Zoë'.encode("cp1252"), "Line 2 is not UTF-8"),
        ('game = "poker"'.encode("utf-16"), "not UTF-8"),
        (b"#" * 500_001, "larger than"),
        (b"game = " + b"[" * 100_000, "nested too deeply"),
    ],
    ids=["actor", "windows-1252", "utf-16", "huge", "deep"],
)
def test_a_file_that_is_no_setup_is_refused_with_the_reason(tmp_path, content, said):
    (tmp_path / "setup.toml").write_bytes(content)
    assert said in mistake(tmp_path / "setup.toml", "odds")


def test_a_missing_file_or_a_folder_is_refused(tmp_path):
    assert "could not be read" in mistake(tmp_path / "nothing.toml")
    assert "could not be read" in mistake(tmp_path)


def test_a_name_stays_text_in_the_terminal(tmp_path):
    printed = jaunt("odds", edited(tmp_path, CARDS, "Fishmonger", "[bold]:cat:\\u001b[2J")).stdout
    assert "[bold]:cat:\\x1b[2J" in printed
