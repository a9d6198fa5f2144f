"""G10, at the rules' own edge. `test_on_the_wire.py` holds the campaign to the same."""

import pytest

from jaunt.core.dice import Roll
from jaunt.core.step import Help, Helping
from jaunt.games.gambling import GAME
from jaunt.games.gambling.choices import CallOut, Cheat, PlayFair, Throw
from tests.server.gambling.tables import ANA, BO, CY, cards, choose, hand, table, throw


def all_that_cy_learns(game, first, dice):
    play, learnt = table(game), []
    for (number, choice), faces in zip(
        [(ANA, first), (BO, PlayFair()), (CY, PlayFair()), (ANA, Throw()), (BO, Throw()), (CY, Throw())],
        dice,
        strict=True,
    ):
        play.answer(number, choice, faces)
        learnt.append((play.known_to(CY), list(play.effects), GAME.staked(play.state)))
    return learnt


@pytest.mark.parametrize(
    ("game", "sleight", "dice"),
    [("poker", 15, (2, 17, 9, 4)), ("wheel", 15, (17, 9, 20, 19, 4)), ("wheel", 5, (17, 9, 4))],
)
def test_g10_table_19_an_unnoticed_cheat_leaves_no_trace(game, sleight, dice):
    honest = all_that_cy_learns(game, PlayFair(), [(), (), (), (), (), (17, 9, 4)])
    # Bo sees the cheat and keeps quiet.
    assert all_that_cy_learns(game, Cheat(), [(sleight,), (), (20, 1), (), (), dice]) == honest


def test_g10_a_player_sees_their_own_die_and_only_the_totals_of_others():
    play = hand(table(), 17, 9, 4)
    shown = [line for line in play.heard(BO) if line.key == "gambling.shows"]
    assert [line.args["total"] for line in shown] == [17, 9, 4]
    assert [line.roll and line.roll.face for line in shown] == [None, 9, None]


def test_g10_a_call_stays_secret_until_all_have_answered():
    quiet, loud = table(), table()
    for play, answer in ((quiet, Throw()), (loud, CallOut((ANA,)))):
        choose(play, {ANA: 12}, spots=(15, 1))
        play.answer(BO, answer)
    assert [quiet.known_to(number) for number in (ANA, CY)] == [loud.known_to(number) for number in (ANA, CY)]


def test_g10_a_hidden_roll_uses_up_no_help():
    play, guidance = table("wheel", 2), (Helping(BO, Help(advantage=True)),)
    play.answer(ANA, Cheat(), (15,))

    def bo_plays_on(step):
        step.helpings = guidance
        for number, choice in ((BO, PlayFair()), (ANA, Throw()), (BO, Throw())):
            GAME.decide(step, number, choice)
        assert step.helpings == guidance

    play.step(bo_plays_on, (1, 10, 18, 3))
    assert play.view(BO).roll == Roll(3, 3)


@pytest.mark.parametrize(("game", "is_open"), [("poker", True), ("wheel", False)])
def test_g10_a_game_of_chance_never_takes_real_dice_or_help(game, is_open):
    play = table(game)
    choose(play)
    assert play.prompt(ANA).offers[0].roll.open_to_help is is_open


def test_table_20_the_one_card_shows_dice_only_where_they_are_public():
    (card,) = cards(hand(table("poker"), 17, 9, 4))
    assert [line.roll for line in card.lines] == [None] * 4
    play = table("wheel", 2)
    choose(play, {ANA: 15}, spots=(1,))
    throw(play, (10, 18, 3))
    (card,) = cards(play)
    assert [line.roll for line in card.lines] == [Roll(10, 10), Roll(3, 3), None]
    assert card.lines[-1].key == "gambling.wins"
