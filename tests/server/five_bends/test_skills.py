import pytest

from jaunt.core.seats import Persona
from jaunt.games.five_bends.choices import MindManners, Recall
from jaunt.games.five_bends.pieces import Lore, Reputation
from jaunt.games.five_bends.skills import skills
from tests.server.five_bends.matches import HOLDER_WINS, NORTH, SOUTH, match, watched
from tests.server.playing import seat

ROLLS = ("bluff", "sense", "spot", "concentration", "sleight", "win_over", "perform")


def old(totals, **ranks):
    ranks = {name.replace("_", "-"): count for name, count in ranks.items()}
    return skills(seat("Old hand", totals, edition="3.5", ranks=ranks).sheet)


def test_f1_the_skill_replaces_any_worse_one_except_perform_to_distract():
    own = old({"five-bends": 6, "spot": 9}, five_bends=1)
    assert [getattr(own, name).check.mean_bonus for name in ROLLS] == [6, 6, 9, 6, 6, 6, 0]


def test_f1_the_skill_needs_training():
    own = old({"five-bends": 6})
    assert (own.bluff.key, own.bluff.check.mean_bonus, own.etiquette) == ("bluff", 0, None)


@pytest.mark.parametrize(("bluff", "sense_motive", "total"), [(4, 4, 3), (5, 4, 5), (4, 5, 5), (5, 5, 7)])
def test_f1_five_ranks_in_bluff_or_sense_motive_each_give_the_skill_two(bluff, sense_motive, total):
    own = old({"five-bends": 3}, five_bends=1, bluff=bluff, sense_motive=sense_motive)
    assert own.etiquette.check.mean_bonus == total


def test_f1_five_ranks_in_the_skill_give_two_to_bluff_and_sense_motive():
    own = old({"bluff": 7, "sense-motive": 8, "spot": 9}, five_bends=5)
    assert [roll.check.mean_bonus for roll in (own.bluff, own.sense, own.spot)] == [9, 10, 9]


def test_f1_etiquette_is_one_open_check_for_the_trained():
    play = match(seat("North", tools=("five-bends",)))
    assert not play.offers(SOUTH, MindManners)
    play.answer(NORTH, MindManners(), (12,))
    assert play.heard(SOUTH)[-1].args["total"] == 14
    assert not play.offers(NORTH, MindManners)


@pytest.mark.parametrize(
    ("face", "lore"),
    [
        (9, Lore("nothing")),
        (10, Lore("favourite", SOUTH)),
        (15, Lore("tenths", SOUTH, 800)),
        (20, Lore("exact", SOUTH, 769, (Reputation(SOUTH, Persona("sharp")),))),
    ],
)
def test_f1_knowledge_tells_more_at_ten_fifteen_and_twenty_once_and_in_secret(face, lore):
    play = match(seat("North"), seat("South", {"deception": 2, "insight": 2}, npc=True, style="sharp"))
    before = play.known_to(SOUTH)
    play.answer(NORTH, Recall(), (face,))
    assert play.view(NORTH).lore == lore
    assert not play.offers(NORTH, Recall)
    assert play.known_to(SOUTH) == before


def test_f1_the_odds_are_those_of_the_match_as_it_stands():
    play = watched(seat("Oda"), seat("Pim"))
    play.answer(2, Recall(), (20,))
    play.turn(*HOLDER_WINS)
    play.answer(3, Recall(), (20,))
    assert [play.view(number).lore.per_mille for number in (2, 3)] == [
        round(1000 * 10 / 19),
        round(1000 * 11 / 19),
    ]


def test_f2_each_check_has_its_5e_name():
    own = skills(seat("Mira", {"persuasion": 1}).sheet)
    assert [getattr(own, name).key for name in (*ROLLS, "knowledge")] == [
        "deception",
        "insight",
        "perception",
        "con-save",
        "sleight-of-hand",
        "persuasion",
        "performance",
        "five-bends:int",
    ]


def test_f2_the_gaming_set_adds_proficiency_to_charisma_and_there_is_no_synergy():
    sheet = seat("Mira", abilities={"cha": 3, "int": 1}, tools=("five-bends",), ranks={"bluff": 9}).sheet
    own = skills(sheet)
    assert (own.sense.key, own.sense.check.mean_bonus, own.knowledge.check.mean_bonus) == (
        "five-bends:cha",
        5,
        3,
    )
