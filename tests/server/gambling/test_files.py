"""Setup files, a GM's own games and houses, and furnished halls."""

import random

import pytest

from jaunt.core import files
from jaunt.core.codec import structure
from jaunt.core.game import Shelved
from jaunt.core.seats import GM, Seat
from jaunt.core.words import Refusal
from jaunt.games.gambling import GAME, catalogue
from jaunt.games.gambling.choices import Deal
from jaunt.games.gambling.queries import Export, FindRegular, Furnish, Import, ReadCatalogue
from jaunt.games.gambling.terms import GamblingTerms
from tests.server.gambling.lineups import random_lineup
from tests.server.gambling.tables import books, hand
from tests.server.playing import Play, Seeded, seat

SEATS = '\n[[seats]]\nname = "Ana"\n[[seats]]\nname = "Bo"\n'
LIBRARY = """
[[games]]
id = "Arm Wrestling"
name = "Arm wrestling"
abilities = ["STR"]
most = 2

[[houses]]
id = "royal"
name = "The Royal"
stake = "1,000 gp"
rate = "50GP"
quality = "Wealthy"
"""


def read(text):
    return GAME.read_setup(files.parse(text), None)


def ask(query, shelf=(), seed=0):
    return GAME.consult(query, shelf, Seeded(seed))


def shelved(text):
    found = ask(Import(text))
    return (*found.games, *found.houses)


def test_a_setup_sets_the_options_and_reads_as_people_write():
    lineup = read(
        'Game = "Snake Eyes"\nhouse = "Poor"\nstake = "3SP"\nsettling = "Pot"\n"Cheat DC" = "12"' + SEATS
    )
    rules = Play(GAME, lineup.terms, lineup.cast, shelf=lineup.shelf).state.rules
    assert (rules.game, rules.stake, rules.rate, rules.settling, rules.cheat_dc) == (
        "snake-eyes",
        30,
        10,
        "pot",
        12,
    )


@pytest.mark.parametrize(
    ("text", "code", "place"),
    [
        ('game = "poker"\nhuose = "poor"' + SEATS, "misspelt-key", "-"),
        ('game = "poker"\nhouse = "modst"' + SEATS, "misspelt-value", "house"),
        ('game = "poker"\nstake = "0 gp"' + SEATS, "out-of-range", "stake"),
        ('game = "whist"' + SEATS, "gambling.exactly", None),
        ('game = "poker"' + SEATS + 'always = ["bend"]', "unknown-value", "seats[2].always"),
        ('game = "poker"' + SEATS + 'tools = ["tallis"]', "misspelt-value", "seats[2].tools"),
        ('game = "gambling"' + SEATS, "missing-key", "-"),
        ('game = "poker"\nplays = "darts"' + SEATS, "gambling.plays-and-game", "plays"),
        ('game = "gambling"\nplays = "arm-wrestle"' + LIBRARY + SEATS, "misspelt-value", "plays"),
    ],
)
def test_a_mistake_in_a_setup_is_named_with_its_place(text, code, place):
    with pytest.raises(Refusal) as refused:
        read(text)
    assert (refused.value.code, refused.value.line.args.get("place")) == (code, place)


@pytest.mark.parametrize("seed", range(25))
def test_a_saved_setup_has_the_odds_of_the_table_that_it_came_from(seed):
    lineup = random_lineup(random.Random(seed))
    saved = read(files.write(GAME.write_setup(lineup)))
    assert GAME.odds(saved) == GAME.odds(lineup)


def test_a_gms_own_game_and_house_can_be_imported_played_and_exported():
    shelf = shelved(LIBRARY)
    cast = [seat("Ana", abilities={"str": 4}), seat("Bo")]
    play = Play(GAME, GamblingTerms("arm-wrestling", "royal"), cast, shelf=shelf)
    assert GAME.title(play.state).args == {"game": "Arm wrestling", "house": "The Royal"}
    assert books(hand(play, 10, 12))[:2] == [10_000, -100_000]
    assert shelved(ask(Export(), shelf).text) == shelf
    assert ask(ReadCatalogue(), shelf).games[-1] == shelf[0]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("", "gambling.empty-file"),
        ('[[games]]\nid = "a"\nleast = 5\nmost = 3', "gambling.least-over-most"),
        ('[[games]]\nid = "a"\nteams = true', "gambling.teams-of-two"),
        ('[[games]]\nid = "a"\ntool = "talis"', "gambling.tool-without-ability"),
        ('[[games]]\nid = "a"\n[[games]]\nid = "A"', "repeated-key"),
        ('[[houses]]\nid = "a"\nstake = "1 gp"', "missing-key"),
    ],
)
def test_a_game_or_house_that_cannot_be_played_is_refused(text, code):
    with pytest.raises(Refusal) as refused:
        ask(Import(text))
    assert refused.value.code == code


def test_a_game_from_a_form_is_checked_as_one_from_a_file_is():
    with pytest.raises(Refusal, match="least-over-most"):
        structure({"tag": "gambling.game", "id": "a", "least": 5, "most": 3}, Shelved)


@pytest.mark.parametrize("house", catalogue.houses())
def test_a_hall_has_fitting_games_and_regulars_who_need_only_one_player_to_deal(house):
    for seed in range(10):
        tables = ask(Furnish(house, 4), seed=seed).tables
        games = [catalogue.games()[table.terms.game] for table in tables]
        assert all(not game.found_in or house in game.found_in for game in games)
        assert len(set(games)) == 4
        assert {bool(game.abilities) for game in games} == {True, False}
        names = [regular.name for table in tables for regular in table.regulars]
        assert len(set(names)) == len(names)
        for table in tables:
            play = Play(GAME, table.terms, [Seat(each.name, each.sheet) for each in table.regulars])
            assert None in play.state.chairs
            play.join(seat("Ana"), by_gm=False)
            play.answer(GM, Deal())
            assert len(play.state.hand.seats) == len(table.regulars) + 1


def test_a_newcomer_knows_the_game_can_pay_and_has_a_name_of_their_own():
    first = ask(FindRegular("poor", "tiles", 500)).regular
    second = ask(FindRegular("poor", "tiles", 500, (first.name,))).regular
    assert second.name != first.name
    assert second.sheet.tools == ("tiles",)
    assert second.sheet.purse >= 5000
