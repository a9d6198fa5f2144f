"""How the server plays a seat."""

import pytest

from jaunt.core.game import Sight
from jaunt.core.seats import GM
from jaunt.games.gambling import GAME
from jaunt.games.gambling.choices import CallOut, Cheat, Deal, GetUp, PlayFair, SetStakes, Throw
from tests.server.gambling.tables import ANA, BO, CY, choose, hand, table
from tests.server.playing import Loaded, seat


def advice(play, number, *dice):
    return GAME.choose(Sight(GAME, play.state, play.cast, play.prompt(number)), Loaded(*dice))


def test_plain_never_cheats_calls_out_or_gets_up():
    play = table(cast=2)
    assert advice(play, ANA).choice == PlayFair()
    choose(play, {BO: 5}, spots=(20,))
    assert advice(play, ANA).choice == Throw()
    assert advice(hand(table(cast=2), 1, 20), ANA) is None


def test_the_habits_cheat_always_and_call_out_all_but_a_partner():
    play = table("whist", [seat("Ana", always=["cheat", "call-out"]), seat("Bo"), seat("Cy"), seat("Di")])
    assert advice(play, ANA).choice == Cheat()
    choose(play, {BO: 5, CY: 5}, spots=(20, 1, 1, 20, 1, 1))
    assert play.view(ANA).spotted == (BO, CY)
    assert advice(play, ANA).choice == CallOut((BO,))


@pytest.mark.parametrize(
    ("style", "sleight", "dice", "choice", "why"),
    [
        ("honest", 9, (), PlayFair(), "why-fair"),
        ("crooked", 0, (), Cheat(), "why-cheat"),
        ("crooked", -3, (), PlayFair(), "why-fair"),
        ("sharp", 3, (75,), Cheat(), "why-cheat"),
        ("sharp", 3, (76,), PlayFair(), "why-fair-for-now"),
        ("master", 12, (), Cheat(), "why-cheat-pays"),
        ("master", 0, (), PlayFair(), "why-fair-pays"),
    ],
)
def test_each_temperament_decides_whether_to_cheat_and_says_why(style, sleight, dice, choice, why):
    play = table(cast=[seat("Ana", {"sleight-of-hand": sleight}, style=style), seat("Bo")])
    advised = advice(play, ANA, *dice)
    assert (advised.choice, advised.why.key) == (choice, f"gambling.{why}")


def test_a_timid_witness_seldom_speaks():
    play = table(cast=[seat("Ana", style="timid"), seat("Bo")])
    choose(play, {BO: 5}, spots=(20,))
    assert [advice(play, ANA, die).choice for die in (15, 16)] == [CallOut((BO,)), Throw()]


@pytest.mark.parametrize(("bonus", "choice"), [(0, CallOut((BO,))), (15, Throw())])
def test_a_master_lets_a_cheat_pass_when_the_margin_is_worth_more_than_the_forfeit(bonus, choice):
    play = table(cast=[seat("Ana", {"talis:int": bonus}, style="master"), seat("Bo")])
    choose(play, {BO: 5}, spots=(20,))
    assert advice(play, ANA).choice == choice


def test_an_npc_gets_up_before_a_hand_could_pass_its_limit():
    play = hand(table(cast=[seat("Ana", style="timid"), seat("Bo", style="careful")]), 1, 2)
    assert advice(play, ANA) is None
    play.answer(GM, Deal())
    leaving = advice(hand(play, 1, 2), ANA)
    assert (leaving.choice, leaving.why.args["limit"]) == (GetUp(), 200)
    assert advice(play, BO) is None
    play.answer(GM, SetStakes(1000, 50))
    assert advice(play, BO).choice == GetUp()
