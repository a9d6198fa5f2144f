"""Random matches that cover every option, for the shared random-play suite."""

from typing import get_args

from jaunt.core.game import Lineup
from jaunt.core.seats import Style
from jaunt.games.five_bends.choices import HABITS
from jaunt.games.five_bends.skills import IN_5E
from jaunt.games.five_bends.terms import Audience, Pledge, Raise, Terms
from tests.server.playing import seat


def random_seat(rng, name, old, styles, habits):
    trained = rng.random() < 0.3
    return seat(
        name,
        {key: rng.randint(0, 5) for key in (IN_5E if old else IN_5E.values())},
        npc=rng.random() < 0.7,
        style=rng.choice(styles),
        always=[habit for habit in habits if rng.random() < 0.3],
        edition="3.5" if old else "2014",
        ranks={"five-bends": 5, "bluff": rng.randint(3, 6)} if old and trained else {},
        tools=("five-bends",) if trained and not old else (),
        purse=rng.choice((None, 300, 100_000)),
    )


def random_lineup(rng):
    teams, old, reeds = rng.random() < 0.3, rng.random() < 0.3, rng.random() < 0.6
    players, spectators = 4 if teams else 2, rng.randint(0, 3)
    seats = range(players + spectators)
    crowd = rng.choice((0, 0, 9))
    pledges = (
        Pledge(0, "item", "a signet ring", copper=100, item="ring"),
        Pledge(1, "service", "deckhand", days=2),
        Pledge(1, "promise", "safe passage", copper=50),
    )
    terms = Terms(
        coin="sp",
        stake=rng.choice((None, 501, 5000)),
        pledges=tuple(pledge for pledge in pledges if rng.random() < 0.3),
        limit=rng.choice((None, None, 6000)),
        reeds=reeds,
        first=rng.choice((None, 0, 1)),
        teams=teams,
        audience=Audience(crowd, rng.choice((None, 0, 1)) if crowd else None),
        raises=tuple(
            Raise(n, rng.randint(0, 1), rng.randint(1, 300)) for n in seats[players:] if rng.random() < 0.5
        ),
        agreed=rng.random() < 0.5,
    )
    return Lineup(terms, tuple(random_seat(rng, f"Seat {n}", old, get_args(Style), HABITS) for n in seats))
