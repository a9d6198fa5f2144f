"""Small chases to test one rule at a time. Seats go in the order given, so no initiative is rolled."""

from attrs import evolve

from jaunt.core.game import Sight
from jaunt.games.chase import GAME
from jaunt.games.chase.courses.course import Course, Milestone
from jaunt.games.chase.terms import ChaseOptions, ChasePlace, ChaseTerms
from tests.server.playing import Loaded, Play, seat


def quarry(start=None, totals=None, *, name="Hare", token=None, **sheet):
    return ChasePlace("quarry", start, token), seat(name, totals, **sheet)


def pursuer(start=None, totals=None, *, name="Hound", token=None, **sheet):
    return ChasePlace("pursuer", start, token), seat(name, totals, **sheet)


def at(feet, kind, dc=None, **more):
    return Milestone(at=feet, kind=kind, dc=dc, **more)


def course(*milestones, finish=1000, environment="dense", side_route=None):
    return Course(
        id="test",
        name="Test",
        environment=environment,
        finish=finish,
        milestones=milestones,
        side_route=side_route,
    )


def chase(*runners, on=None, route=None, initiative=(), **options):
    places, cast = zip(*runners, strict=True)
    order = () if initiative else tuple(range(len(cast)))
    terms = ChaseTerms(places, inline=on or course(), order=order, route=route)
    return Play(GAME, terms, cast, shelf=(ChaseOptions(**options),), dice=initiative)


def card(play, number):
    return play.board(gm=True).runners[number]


def effects(play, kind):
    return [effect for effect in play.effects if isinstance(effect, kind)]


def keys_heard(play, number):
    return [line.key for line in play.heard(number)]


def edit_sheet(play, number, **changes):
    """As when someone changes the sheet in Foundry."""
    play.cast[number] = evolve(play.cast[number], sheet=evolve(play.cast[number].sheet, **changes))
    return play.step(GAME.review)


def advice(play, number, *faces):
    return GAME.choose(Sight(GAME, play.state, play.cast, play.prompt(number)), Loaded(*faces))
