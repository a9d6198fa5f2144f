"""Chases of every sort, for the shared random-play suite."""

from typing import get_args

from jaunt.core.dice import Bonus
from jaunt.core.effects import Point
from jaunt.core.game import Lineup
from jaunt.core.seats import Style
from jaunt.core.sheets import Attack
from jaunt.games.chase.courses import data
from jaunt.games.chase.courses.course import Course, Environment, Milestone, SideRoute
from jaunt.games.chase.courses.route import Route
from jaunt.games.chase.terms import ChaseOptions, ChasePlace, ChaseTerms
from tests.server.playing import seat

WEAPONS = (
    Attack("Crossbow", 4, Bonus("damage", 2, 1, 8), "piercing", 30, 120),
    Attack("Maul", 9, Bonus("damage", 20, 2, 6)),
)


def random_milestones(rng, spots):
    chosen = rng.sample(spots, min(len(spots), rng.randint(0, 5)))
    return tuple(Milestone(at=at, kind=rng.choice(list(data.kinds()))) for at in chosen)


def random_course(rng):
    finish = rng.randrange(100, 300, 5)
    leaves, length = rng.randrange(0, 60, 10), rng.randrange(10, 120, 5)
    side_route = SideRoute(
        leaves=leaves,
        rejoins=rng.choice((leaves + 40, finish)),
        length=length,
        milestones=random_milestones(rng, range(5, length, 5)),
    )
    return Course(
        id="random",
        name="Random",
        environment=rng.choice(get_args(Environment)),
        finish=finish,
        milestones=random_milestones(rng, range(0, finish + 1, 10)),
        side_route=rng.choice((None, side_route)),
    )


def random_runner(rng, number):
    return seat(
        f"Runner {number}",
        {key: rng.randint(-2, 8) for key in ("athletics", "acrobatics", "dex-save", "initiative")},
        npc=rng.random() < 0.5,
        style=rng.choice(get_args(Style)),
        always=rng.sample(("shortcut", "bonus-dash"), rng.randint(0, 2)),
        abilities={"con": rng.randint(-3, 3)},
        edition=rng.choice(("2014", "2024")),
        speed=rng.choice((20, 25, 30, 30, 40)),
        hp=rng.choice((None, 6, 40)),
        bonus_dash=rng.random() < 0.3,
        sure_footed=rng.random() < 0.2,
        attacks=tuple(rng.sample(WEAPONS, rng.randint(0, 2))),
    )


def random_lineup(rng):
    roles = ["quarry", "pursuer", *rng.choices(("quarry", "pursuer"), k=rng.randint(0, 4))]
    starts = {"quarry": (None, 0, 15), "pursuer": (None, -5, -60, 40)}
    route = Route("scene", (Point(0, 0), Point(2000, 0), Point(2000, rng.choice((400, 9000)))), 0.05, -30)
    terms = ChaseTerms(
        tuple(ChasePlace(role, rng.choice(starts[role]), Point(10, 10)) for role in roles),
        inline=rng.choice((None, random_course(rng), random_course(rng), random_course(rng))),
        order=tuple(rng.sample(range(len(roles)), rng.choice((0, 0, 1, len(roles))))),
        route=rng.choice((None, route)),
    )
    options = ChaseOptions(show_dcs=rng.random() < 0.5, hide_unseen=rng.random() < 0.5)
    return Lineup(terms, tuple(random_runner(rng, number) for number in range(len(roles))), (options,))
