"""Cheating, spotting and calling out."""

import pytest

from jaunt.core.game import Flight
from jaunt.core.seats import GM
from jaunt.core.words import Refusal
from jaunt.games.gambling import GAME
from jaunt.games.gambling.choices import CallOut, Deal, PlayFair, SetCheatDc, Throw
from tests.server.gambling.tables import (
    ANA,
    BO,
    CY,
    DI,
    books,
    cards,
    choose,
    fates,
    hand,
    table,
    throw,
    totals,
)
from tests.server.playing import seat


def test_g7_a_cheat_at_skill_that_makes_10_rolls_with_advantage():
    play = table("poker", 2)
    choose(play, {ANA: 10}, spots=(1,))
    assert play.prompt(ANA).offers[0].roll.check.advantage
    throw(play, (4, 17, 9))
    assert totals(play) == [17, 9]


def test_g7_a_cheat_that_makes_9_does_nothing():
    play = table("poker", 2)
    choose(play, {ANA: 9}, spots=(1,))
    throw(play, (4, 9))
    assert (play.view(ANA).cheat, totals(play)) == ("failed", [4, 9])


def test_g7_option_the_dc_is_set_for_the_world_and_can_be_overruled():
    play = table("poker", 2, cheat_dc=15)
    choose(play, {ANA: 14}, spots=(1,))
    assert play.view(ANA).cheat == "failed"
    throw(play, (4, 9))
    play.answer(GM, SetCheatDc(14))
    play.answer(GM, Deal())
    choose(play, {ANA: 14}, spots=(1,))
    assert play.view(ANA).cheat == "worked"


def test_g7_a_cheat_at_chance_gives_everyone_else_disadvantage():
    play = table("wheel")
    choose(play, {BO: 12}, spots=(1, 1))
    throw(play, (18, 3, 11, 6, 20))
    assert totals(play) == [3, 11, 6]


def test_g7_two_cheats_at_chance_hamper_each_other_and_nothing_stacks():
    play = table("wheel")
    choose(play, {ANA: 12, BO: 12}, spots=(1, 1, 1, 1))
    throw(play, (18, 3, 11, 12, 6, 20))
    assert totals(play) == [3, 11, 6]


def test_g8_a_total_that_meets_the_cheats_spots_it_even_if_the_cheat_failed():
    play = table("poker", [seat("Ana", {"sleight-of-hand": 2}), seat("Bo"), seat("Cy")])
    choose(play, {ANA: 5}, spots=(7, 6))
    assert [play.view(number).spotted for number in (BO, CY)] == [(ANA,), ()]
    assert play.board(gm=True).secrets[0].witnesses == (BO,)


@pytest.mark.parametrize(("game", "spotted"), [("poker", (ANA,)), ("darts", ()), ("wheel", ())])
def test_g8_training_in_the_games_tool_stands_in_for_perception(game, spotted):
    play = table(game, [seat("Ana"), seat("Bo", {"perception": 1}, tools=("talis",), proficiency=4)])
    choose(play, {ANA: 14}, spots=(10,))
    assert play.view(BO).spotted == spotted


def test_g8_the_untrained_spot_with_perception_even_where_bare_wisdom_is_better():
    play = table("poker", [seat("Ana"), seat("Bo", {"perception": -2})])
    choose(play, {ANA: 14}, spots=(15,))
    assert play.view(BO).spotted == ()


def test_g9_every_seat_answers_both_steps():
    play = table()
    play.answer(ANA, PlayFair())
    assert play.prompt(ANA) is None
    play.answer(BO, PlayFair())
    play.answer(CY, PlayFair())
    assert all(play.choices(number) == [Throw()] for number in (ANA, BO, CY))


def test_g9_a_cheat_who_is_called_out_forfeits_to_the_house_and_hampers_nobody():
    play = table("wheel")
    choose(play, {ANA: 12}, spots=(15, 1))
    throw(play, (9, 8), {BO: (ANA,)})
    assert fates(play) == ["called-out", "won", "lost"]
    assert books(play) == [-100, 50, -100, 150]


@pytest.mark.parametrize(
    ("dice", "gains"), [((9, 8, 2), [-100, 300, -100, -100, 0]), ((9, 9, 2), [-100, 50, 50, -100, 100])]
)
def test_g9_under_pot_a_forfeit_goes_to_the_winner_if_there_is_one(dice, gains):
    play = table("poker", 4, settling="pot")
    choose(play, {ANA: 12}, spots=(15, 1, 1))
    throw(play, dice, {BO: (ANA,)})
    assert books(play) == gains


def test_g9_the_last_side_in_wins_the_forfeited_stakes_without_a_roll():
    play = table()
    choose(play, {ANA: 12, BO: 12}, spots=(1, 15, 1, 15))
    throw(play, (), {CY: (ANA, BO)})
    assert (totals(play), books(play)) == ([None] * 3, [-100, -100, 200, 0])


def test_g9_in_whist_a_partner_leaves_with_the_cheat():
    play = table("whist", 4)
    choose(play, {ANA: 12}, spots=(15, 1, 1))
    throw(play, (), {BO: (ANA,)})
    assert fates(play) == ["called-out", "won", "partner-called-out", "won"]
    assert books(play) == [-100, 100, -100, 100, 0]


def test_g9_two_cheats_who_name_each_other_both_lose_to_the_house():
    play = table("poker", 2, settling="pot")
    choose(play, {ANA: 12, BO: 12}, spots=(15, 15))
    throw(play, (), {ANA: (BO,), BO: (ANA,)})
    assert books(play) == [-100, -100, 200]
    assert GAME.flight(play.state) is None


def test_g9_a_witness_may_name_any_that_they_saw_and_nobody_else():
    play = table("poker", [seat(name) for name in "ABCDE"])
    choose(play, {ANA: 5, BO: 5, CY: 5}, spots=(1, 1, 9, 1) * 3)
    with pytest.raises(Refusal, match=r"gambling\.not-seen"):
        play.answer(DI, CallOut((ANA, 4)))
    with pytest.raises(Refusal, match="not-offered"):
        play.answer(4, CallOut((ANA,)))
    throw(play, (3, 4, 5), {DI: (CY, ANA)})
    assert fates(play) == ["called-out", "lost", "called-out", "lost", "won"]


def test_g9_all_who_name_one_cheat_share_one_line_on_the_card():
    play = table()
    choose(play, {ANA: 12}, spots=(15, 15))
    throw(play, (9, 8), {BO: (ANA,), CY: (ANA,)})
    (card,) = cards(play)
    assert [line.args for line in card.lines if "called-out" in line.key] == [
        {"witness": "Bo, Cy", "cheat": "Ana"}
    ]


def test_a_cheat_who_is_called_out_may_run_from_the_table_until_the_next_deal():
    assert GAME.flight(hand(table(), 3, 4, 5).state) is None
    play = table()
    choose(play, {BO: 12}, spots=(15, 1))
    throw(play, (9, 8), {ANA: (BO,)})
    assert GAME.flight(play.state) == Flight((BO,), (ANA, CY))
    play.answer(GM, Deal())
    assert GAME.flight(play.state) is None
