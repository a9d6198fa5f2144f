"""Random gambling tables, for the shared random-play suite and for holding the odds to simulation."""

from typing import get_args

from jaunt.core.dice import Bonus, Check
from jaunt.core.game import Lineup
from jaunt.core.seats import Persona, Seat, Style
from jaunt.core.sheets import ABILITIES, Sheet
from jaunt.games.gambling import catalogue
from jaunt.games.gambling.catalogue import GamblingGame, GamblingOptions
from jaunt.games.gambling.terms import GamblingTerms

OWN_GAMES = (
    GamblingGame(id="arm-wrestling", name="Arm wrestling", abilities=("str",), most=2),
    GamblingGame(id="partner-bones", name="Partner bones", least=4, most=4, teams=True),
)


def random_lineup(rng):
    game = rng.choice(list(catalogue.games(OWN_GAMES).values()))
    options = GamblingOptions(
        settling=rng.choice(("house", "pot")),
        cheat_dc=rng.choice((10, 10, 15)),
        trained_only=rng.random() < 0.2,
    )
    stakes = rng.choice(((None, None), (None, None), (7, 3), (333, 0)))
    terms = GamblingTerms(game.id, rng.choice(list(catalogue.houses())), *stakes)
    count = rng.randint(game.least, min(game.most, 7))
    # The first few can always be dealt in, so that the table opens.
    cast = tuple(_seat(rng, number, game, able=number < game.least) for number in range(count))
    return Lineup(terms, cast, (options, *OWN_GAMES))


def _seat(rng, number, game, able):
    keys = ["sleight-of-hand", "perception", *(f"{game.tool}:{a}" for a in game.abilities if game.tool)]
    sheet = Sheet(
        checks={key: _check(rng) for key in keys if rng.random() < 0.6},
        abilities={ability: rng.randint(-1, 4) for ability in ABILITIES},
        proficiency=rng.randint(2, 4),
        tools=(game.tool,) if game.tool and (able or rng.random() < 0.5) else (),
        purse=rng.choice((None, 400, 5000) if able else (None, 0, 150, 5000)),
    )
    habits = tuple(habit for habit in ("cheat", "call-out") if rng.random() < 0.35)
    return Seat(
        f"Gambler {number + 1}", sheet, rng.random() < 0.6, Persona(rng.choice(get_args(Style)), habits)
    )


def _check(rng):
    dice = rng.choice(((), (), (Bonus("Guidance", 0, 1, 4),), (Bonus("Bane", 0, -1, 4),)))
    return Check(
        (Bonus("bonus", rng.randint(-1, 9)), *dice),
        advantage=rng.random() < 0.15,
        disadvantage=rng.random() < 0.15,
        minimum=rng.choice((1, 1, 1, 10)),
        lucky=rng.random() < 0.15,
    )
