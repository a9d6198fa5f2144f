import random

import pytest

from jaunt.core import files
from jaunt.core.game import Lineup
from jaunt.core.words import Refusal
from jaunt.games.five_bends import GAME
from jaunt.games.five_bends.odds.duel import measure_of
from jaunt.games.five_bends.skills import skills
from jaunt.games.five_bends.terms import Audience, Pledge, Raise, Terms
from tests.server.five_bends.lineups import random_lineup
from tests.server.playing import seat


def read(top="", north="", more=""):
    text = (
        f'game = "five-bends"\n{top}\n[[seats]]\nname = "North"\n{north}\n[[seats]]\nname = "South"\n{more}'
    )
    return GAME.read_setup(files.parse(text), None)


def rewritten(lineup):
    return GAME.read_setup(files.parse(files.write(GAME.write_setup(lineup))), None)


def measures(lineup):
    return [measure_of(*[skills(each.sheet)] * 2) for each in lineup.cast]


def test_a_setup_is_read_as_people_type_it():
    lineup = read(
        'Edition = 3.5\nstake = "1,000 SP"\nfirst = "south"\naudience = { size = 9, "Hostile to" = "NORTH" }',
        'skills = { "Sense Motive" = "+5" }\npledges = [{ what = "Service", text = "rowing", days = 3 }]',
        '[[seats]]\nname = "Oda"\nbacks = "South"\nwager = "5gp"',
    )
    assert lineup.terms == Terms(
        stake=10_000,
        pledges=(Pledge(0, "service", "rowing", days=3),),
        first=1,
        audience=Audience(9, 0),
        raises=(Raise(2, 1, 500),),
        agreed=True,
    )
    assert skills(lineup.cast[0].sheet).sense.check.mean_bonus == 5


@pytest.mark.parametrize(
    ("parts", "code", "place"),
    [
        ({"top": 'first = "Nort"'}, "misspelt-value", "first"),
        ({"top": 'stake = "0 gp"'}, "out-of-range", "stake"),
        ({"north": "skills = { bluff = 3 }"}, "five-bends.other-edition", "seats[1].skills"),
        (
            {"top": "edition = 3.5", "north": "skills = { insight = 3 }"},
            "five-bends.other-edition",
            "seats[1].skills",
        ),
        ({"north": "skills = { five-bends = 3 }"}, "five-bends.needs-the-set", "seats[1].skills"),
        ({"north": "ranks = { bluff = 5 }"}, "five-bends.no-ranks", "seats[1].ranks"),
        (
            {"top": "edition = 3.5", "north": 'tools = ["five-bends"]'},
            "five-bends.needs-ranks",
            "seats[1].tools",
        ),
        ({"north": 'always = ["shortcut"]'}, "unknown-value", "seats[1].always"),
        ({"north": "watches = true"}, "five-bends.player-watches", "seats[1]"),
        ({"more": '[[seats]]\nname = "Oda"'}, "five-bends.extra-seat", "seats[3]"),
        ({"more": '[[seats]]\nname = "Oda"\nbacks = "North"'}, "missing-key", "seats[3]"),
    ],
)
def test_a_mistake_is_refused_with_its_place(parts, code, place):
    with pytest.raises(Refusal) as refused:
        read(**parts)
    assert (refused.value.code, refused.value.line.args["place"]) == (code, place)


@pytest.mark.parametrize("seed", range(20))
def test_a_saved_setup_reads_back_as_the_same_match(seed):
    lineup = random_lineup(random.Random(seed))
    again = rewritten(lineup)
    assert GAME.write_setup(again) == GAME.write_setup(lineup)
    assert measures(again) == measures(lineup)
    assert (again.terms.opening_stake, again.terms.raises) == (
        lineup.terms.opening_stake,
        lineup.terms.raises,
    )


def test_sheets_of_both_editions_are_saved_with_the_same_rolls():
    old = seat("Old", {"bluff": 4, "five-bends": 3}, edition="3.5", ranks={"five-bends": 5})
    lineup = Lineup(Terms(), (old, seat("New", {"insight": 2})))
    assert measures(rewritten(lineup)) == measures(lineup)
