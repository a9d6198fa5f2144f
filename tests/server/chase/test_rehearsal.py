"""Setup files, and the forecast."""

import random
import sys
from itertools import islice

import pytest
from attrs import evolve

from jaunt.core import files
from jaunt.core.forecasts import CurvePoint, Figure
from jaunt.core.game import Lineup
from jaunt.core.rehearsal import Tally, play
from jaunt.core.words import Refusal
from jaunt.games.chase import GAME
from jaunt.games.chase.choices import Run
from jaunt.games.chase.forecast import even_start
from jaunt.games.chase.terms import ChaseTerms
from tests.server.chase.chasing import at, chase, course, pursuer, quarry
from tests.server.chase.lineups import random_lineup
from tests.server.playing import Seeded

SETUP = """
game = "chase"
course = "Dock Ward"

[[seats]]
name = "Cutpurse"
role = "quarry"
hp = 60
abilities = { dex = 16, con = 15 }
skills = { acrobatics = 5 }
saves = { dex = 5 }

[[seats]]
name = "Watchman"
role = "pursuer"
start = -60
speed = 25
"""


def read(text, **named):
    return GAME.read_setup(files.parse(text), lambda name: named[name.removesuffix(".toml")])


def test_plain_runners_on_the_sample_course_give_the_figures_worked_out_from_the_rules():
    lineup, dice = read(SETUP), Seeded(1)
    tally = Tally(lineup.cast)
    for _ in range(1000):
        tally.add(GAME.score(play(GAME, lineup, dice)))
    forecast = tally.forecast()
    figures = {**forecast.overall, **forecast.seats[0].figures}
    for name, true in {"rounds": 10.5404, "escaped": 1, "damage": 6.125, "exhausted": 0.704}.items():
        assert figures[name].value == pytest.approx(true, abs=1.5 * figures[name].margin)


def test_the_bonus_dash_habit_gives_a_setups_runner_the_feature():
    assert read(SETUP + 'always = ["bonus-dash"]').cast[1].sheet.bonus_dash


def test_a_setup_can_name_a_course_file_whose_mistakes_are_placed_in_it():
    setup, lane = SETUP.replace("Dock Ward", "lane.toml"), 'name = "Lane"\nenvironment = "open"\nfinish = 90'
    assert read(setup, lane=lane).terms.inline.finish == 90
    with pytest.raises(Refusal) as refusal:
        read(setup, lane=lane.replace("open", "opne"))
    assert refusal.value.line.args["place"] == "lane.toml: environment"


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("Dock Ward", "Dock Wart", "misspelt-value"),
        ('"pursuer"', '"quarry"', "chase.no-pursuer"),
        ("speed", "sped", "misspelt-key"),
        ("speed = 25", 'immune = ["fyre"]', "misspelt-value"),
        ('game = "chase"', 'game = "chase"\norder = ["Watchmen"]', "misspelt-value"),
    ],
)
def test_a_mistake_in_a_setup_is_refused(old, new, code):
    with pytest.raises(Refusal) as refusal:
        read(SETUP.replace(old, new))
    assert refusal.value.code == code


@pytest.mark.parametrize("seed", range(30))
def test_a_written_setup_plays_as_the_chase_that_it_was_written_from(seed):
    lineup = random_lineup(random.Random(seed))
    cast = tuple(
        evolve(
            seat, npc=True, persona=evolve(seat.persona, always=()), sheet=evolve(seat.sheet, edition="2024")
        )
        for seat in lineup.cast
    )
    lineup = evolve(lineup, cast=cast)
    again = read(files.write(GAME.write_setup(lineup)))
    assert GAME.score(play(GAME, again, Seeded(seed))) == GAME.score(play(GAME, lineup, Seeded(seed)))


def forecast_of(*runners, stage):
    places, cast = zip(*runners, strict=True)
    lineup = Lineup(ChaseTerms(places, inline=course(at(60, "crowd"), finish=200)), cast)
    return next(islice(GAME.forecast(lineup, Seeded(1)), stage, None))


def test_the_forecast_plots_capture_against_head_start_and_suggests_an_even_one():
    hunter = pursuer(-10, {"athletics": 8}, style="master", speed=40)
    forecast = forecast_of(quarry(style="master"), hunter, stage=7)
    points = forecast.curve.points
    assert points[0].chance.value > 0.7 and points[-1].chance.value < 0.1
    assert points[0].at < forecast.curve.suggested < points[-1].at
    assert {"escaped", "damage", "exhausted"} <= forecast.seats[0].figures.keys()


def test_the_forecast_warns_of_a_hopeless_chase_once_it_is_good_to_10_points():
    forecast = forecast_of(quarry(style="master", speed=40), pursuer(-100, style="master"), stage=4)
    assert forecast.overall["capture"].margin <= 0.1
    assert [line.key for line in forecast.warnings] == ["chase.hopeless-pursuit"]


def test_an_even_head_start_lies_where_the_chance_falls_through_a_half():
    def points(*chances):
        return [CurvePoint(30 * n, Figure(chance)) for n, chance in enumerate(chances)]

    assert (even_start(points(0.9, 0.7, 0.1)), even_start(points(0.3, 0.1))) == (40, None)


def lines_run(runners, complications):
    """Lines of Python for one action with everyone's news of it: a count, so no clock is needed."""
    on = course(*(at(100 + 10 * n, "crowd") for n in range(complications)), finish=5000)
    sides = [(quarry if n % 2 else pursuer)(5 * n, npc=n > 0) for n in range(runners)]
    table, lines = chase(*sides, on=on, hide_unseen=True), 0

    def count(*_):
        nonlocal lines
        lines += 1
        return count

    before = sys.gettrace()
    sys.settrace(count)
    try:
        table.answer(0, Run())
        table.board(), table.board(gm=True), [table.view(n) for n in range(runners)]
    finally:
        sys.settrace(before)
    return lines


def test_an_action_at_60_runners_and_100_complications_costs_at_most_ten_times_the_usual():
    assert lines_run(60, 100) <= 10 * lines_run(6, 10)
