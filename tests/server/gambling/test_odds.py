"""The exact odds, held to hand calculation, to icepool and to the real engine."""

import json
import random
from pathlib import Path

import icepool
import pytest
from attrs import evolve

from jaunt.core import files
from jaunt.core.chances import totals
from jaunt.core.dice import Bonus, Check
from jaunt.core.game import Lineup
from jaunt.core.rehearsal import Tally, play
from jaunt.games.gambling import GAME
from jaunt.games.gambling.margins import winners_margin
from jaunt.games.gambling.terms import GamblingTerms
from tests.server.gambling.lineups import random_lineup
from tests.server.playing import Seeded, seat

SHARED = Path(__file__).parents[4] / "shared" / "setups"


def values(forecast, number):
    return {name: figure.value for name, figure in forecast.seats[number].figures.items()}


def test_two_equal_players_both_profit_when_the_house_pays():
    forecast = GAME.odds(Lineup(GamblingTerms("wheel"), (seat("Ana"), seat("Bo"))))
    # Of 400 falls each wins 190, by 1,330 points in all.
    net = (1330 * 50 - 190 * 100) / 400
    assert values(forecast, 0) == pytest.approx({"win": 190 / 400, "net_cp": net, "worst_loss_cp": 100})
    assert (forecast.runs, forecast.warnings) == (0, ())
    assert forecast.overall["house_cp"].value == pytest.approx(-2 * net)


@pytest.mark.skipif(not SHARED.exists(), reason="the reference figures are not here")
def test_the_odds_of_poker_night_match_the_reference_figures():
    lineup = GAME.read_setup(files.parse((SHARED / "poker-night.toml").read_text("utf-8")), None)
    expected = json.loads((SHARED / "expected.json").read_text("utf-8"))["poker-night.toml"]["seats"]
    for each in GAME.odds(lineup).seats:
        found = {name: each.figures[name].value for name in expected[each.name]}
        assert found == pytest.approx(expected[each.name], abs=0.001)


@pytest.mark.parametrize("seed", range(16))
def test_the_odds_agree_with_the_engine_on_random_setups(seed):
    lineup, dice = random_lineup(random.Random(seed)), Seeded(seed)
    tally = Tally(lineup.cast)
    for _ in range(800):
        tally.add(GAME.score(play(GAME, lineup, dice)))
    for exact, rehearsed in zip(GAME.odds(lineup).seats, tally.forecast().seats, strict=True):
        for name in ("win", "net_cp"):
            mean = rehearsed.figures[name]
            # Twice the 95% margin is four standard errors.
            assert exact.figures[name].value == pytest.approx(mean.value, abs=2 * mean.margin + 1e-9)
        assert exact.figures["worst_loss_cp"].value >= rehearsed.figures["worst_loss_cp"].value


def test_the_winners_margin_among_seven_agrees_with_icepool():
    checks = [Check((Bonus("bonus", bonus),), advantage=bonus == 3) for bonus in range(7)]
    dice = [(icepool.d20.highest(2) if bonus == 3 else icepool.d20) + bonus for bonus in range(7)]
    margin = icepool.Pool(dice).highest(2).expand().map(lambda top: top[1] - top[0], star=False)
    expected = {outcome: float(margin.probability(outcome)) for outcome in margin}
    assert winners_margin([totals(check) for check in checks]) == pytest.approx(expected)


def test_a_hopeless_match_and_an_empty_purse_are_warned_of():
    cast = (seat("Ana", {"talis:int": 9}), seat("Bo"), seat("Cy", purse=5))
    forecast = GAME.odds(Lineup(GamblingTerms(deal=False), cast))
    assert [(line.key, line.args) for line in forecast.warnings] == [
        ("gambling.hopeless", {"names": "Bo", "percent": 14}),
        ("gambling.not-dealt-in", {"name": "Cy"}),
    ]
    assert values(forecast, 2) == {"win": 0, "net_cp": 0, "worst_loss_cp": 0}


def test_a_table_of_twelve_cheats_and_witnesses_is_rehearsed_with_its_margin_of_error():
    rogue = seat("Rogue", {"sleight-of-hand": 9}, always=["cheat", "call-out"])
    lineup = Lineup(GamblingTerms("wheel", deal=False), (rogue,) * 12)
    assert GAME.odds(lineup) is None
    first = next(GAME.forecast(lineup, Seeded(1)))
    assert first.runs > 0
    assert first.seats[0].figures["net_cp"].margin > 0
    assert GAME.odds(evolve(lineup, cast=(rogue,) * 7)).runs == 0
