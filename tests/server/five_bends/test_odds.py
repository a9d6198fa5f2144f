import json
import random
from pathlib import Path

import pytest
from attrs import evolve

from jaunt.core import files
from jaunt.core.dice import Bonus, Check
from jaunt.core.game import Lineup
from jaunt.core.rehearsal import Tally, play
from jaunt.games.five_bends import GAME
from jaunt.games.five_bends.odds.duel import Duel, Tactics, best_tactics, chance_under, evenly, fixed
from jaunt.games.five_bends.terms import Audience, Raise, Terms
from tests.server.five_bends.lineups import random_seat
from tests.server.five_bends.matches import GP, NORTH, SOUTH, cast_of
from tests.server.playing import Seeded, seat

SETUPS = Path(__file__).parents[4] / "shared" / "setups"
SOLVABLE_HABITS = ("bend", "gambit", "take-ten", "reed")


def lineup(*seats, **terms):
    return Lineup(Terms(**{"first": NORTH, "agreed": True, **terms}), tuple(cast_of(*seats)))


def figures(forecast, number=NORTH):
    return {
        name: figure.value for name, figure in (forecast.overall | forecast.seats[number].figures).items()
    }


def assert_simulation_agrees(match, runs):
    exact, tally, dice = GAME.odds(match), Tally(match.cast), Seeded(1)
    for _ in range(runs):
        tally.add(GAME.score(play(GAME, match, dice)))
    simulated = tally.forecast()
    for number, each in enumerate(simulated.seats):
        true = figures(exact, number)
        found = simulated.overall | each.figures
        assert found.pop("worst_loss_cp").value <= true["worst_loss_cp"]
        for name, figure in found.items():
            # Four standard errors, and a little for what is too rare to have come up.
            assert figure.value == pytest.approx(
                true[name], abs=2 * figure.margin + 0.01 * abs(true[name])
            ), name


def masters(north=None, south=None, **terms):
    pair = (
        seat(name, totals, npc=True, style="master") for name, totals in (("North", north), ("South", south))
    )
    return lineup(*pair, **terms)


def test_the_starter_of_an_even_match_wins_ten_in_nineteen():
    expected = {"win": 10 / 19, "net_cp": 50 * GP / 19, "turns": 10, "worst_loss_cp": 50 * GP}
    assert figures(GAME.odds(lineup())) == pytest.approx(expected)
    assert figures(GAME.odds(lineup(first=None)))["win"] == pytest.approx(0.5)


def test_the_solved_even_match_is_worth_41_gp_to_the_starter():
    assert figures(GAME.odds(masters()))["net_cp"] == pytest.approx(4178.337, abs=0.001)


@pytest.mark.skipif(not SETUPS.exists(), reason="the reference setups are not beside this checkout")
@pytest.mark.parametrize("name", ["even-match.toml", "riverboat-match.toml", "masters-match.toml"])
def test_the_odds_match_the_reference_figures(name):
    expected = json.loads((SETUPS / "expected.json").read_text("utf-8"))[name]
    forecast = GAME.odds(GAME.read_setup(files.parse((SETUPS / name).read_text("utf-8")), None))
    for number, each in enumerate(forecast.seats):
        true = {**expected, **expected["seats"].get(each.name, {})}
        del true["seats"]
        assert {key: figures(forecast, number)[key] for key in true} == pytest.approx(true, abs=0.001)


@pytest.mark.parametrize("seed", range(8))
def test_the_odds_agree_with_simulation_on_a_random_setup(seed):
    rng = random.Random(seed)
    styles = ("plain",) if seed % 2 else ("plain", "master", "master")
    players = [
        evolve(random_seat(rng, name, seed % 3 == 0, styles, SOLVABLE_HABITS), npc=True) for name in "NS"
    ]
    backers = () if seed % 4 != 1 else (Raise(2, NORTH, 900), Raise(3, SOUTH, 400))
    match = lineup(
        *players,
        *(seat(f"Backer {each.seat}") for each in backers),
        first=rng.choice((None, NORTH, SOUTH)),
        reeds=styles == ("plain",),
        limit=400 * GP if seed % 4 == 0 else None,
        audience=Audience(rng.randint(1, 30), rng.choice((None, NORTH, SOUTH))),
        raises=backers,
    )
    assert_simulation_agrees(match, 400)


def test_the_odds_count_advantage_luck_bonus_dice_and_bought_dice_as_the_rules_do():
    blessed = Check((Bonus("bless", 0, 1, 4), Bonus("cha", -3)), advantage=True, lucky=True)
    north, south = seat("North", always=("reed",)), seat("South", always=("reed", "bend"))
    north = evolve(
        north, sheet=evolve(north.sheet, checks={"deception": blessed, "insight": Check(minimum=10)})
    )
    assert_simulation_agrees(lineup(north, south, reeds=True), 600)


def test_two_masters_average_the_solved_value():
    # One bend keeps the spread small enough for so few matches to tell.
    assert_simulation_agrees(masters({"deception": 2, "insight": -1}, limit=100 * GP), 1200)


@pytest.mark.parametrize(
    "habits", [(), ("bend",), ("gambit",), ("take-ten",), ("bend", "gambit", "take-ten")]
)
def test_no_habit_does_better_against_a_master_than_a_master_does(habits):
    solved = masters({"deception": 3}, {"insight": 1})
    habitual = seat("South", {"insight": 1}, always=habits)
    against = figures(GAME.odds(evolve(solved, cast=(solved.cast[NORTH], habitual))))
    assert against["net_cp"] >= figures(GAME.odds(solved))["net_cp"]


@pytest.mark.parametrize("margin", range(-4, 5))
def test_neither_side_gains_by_leaving_the_solved_mix_of_taking_ten(margin):
    duel = Duel(evenly(range(1, 21)), evenly(range(1, 21)), fixed(0))
    best = best_tactics(duel, margin, True)
    value = chance_under(duel, margin, best)
    for pure in (0, 1):
        assert chance_under(duel, margin, Tactics(pure, best.opponent)) <= value + 1e-9
        assert chance_under(duel, margin, Tactics(best.holder, pure)) >= value - 1e-9


def test_the_worst_loss_is_the_worst_that_can_happen():
    assert figures(GAME.odds(lineup(seat("North", always=("bend",)))))["worst_loss_cp"] == 1600 * GP
    assert figures(GAME.odds(lineup(seat("North", {"deception": 20, "insight": 20}))))["worst_loss_cp"] == 0


@pytest.mark.parametrize(
    "match",
    [lineup(seat("North", style="sharp")), lineup(seat("North", always=("cheat",))), masters(reeds=True)],
)
def test_what_has_no_exact_odds_is_simulated_with_a_margin(match):
    first = next(GAME.forecast(match, Seeded(0)))
    assert GAME.odds(match) is None and first.runs and first.seats[NORTH].figures["win"].margin


@pytest.mark.parametrize(
    ("south", "warnings"),
    [
        ({"insight": 2, "deception": 2}, []),
        ({"insight": 5, "deception": 5}, ["hopeless"]),
        ({"insight": 30, "deception": -30}, ["drawn"]),
    ],
)
def test_a_hopeless_or_endless_match_is_warned_of(south, warnings):
    forecast = GAME.odds(lineup(seat("North"), seat("South", south)))
    assert [line.key.removeprefix("five-bends.warning.") for line in forecast.warnings] == warnings


def test_a_forecast_leaves_out_spectators_with_nothing_at_stake():
    match = lineup(*cast_of(), seat("Oda"), seat("Pim"), raises=(Raise(3, NORTH, GP),))
    assert [each.name for each in next(GAME.forecast(match, Seeded(0))).seats] == ["North", "South", "Pim"]
