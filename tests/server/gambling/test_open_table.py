"""A table from hand to hand: coming and going, and the GM's rulings."""

import pytest

from jaunt.core.effects import Paid
from jaunt.core.game import Flight
from jaunt.core.seats import GM
from jaunt.core.words import Refusal
from jaunt.games.gambling import GAME
from jaunt.games.gambling.choices import AskForHand, Close, Deal, GetUp, Misdeal, PlayOut
from jaunt.games.gambling.events import Tally
from tests.server.gambling.tables import ANA, BO, CY, DI, books, cards, choose, hand, table
from tests.server.playing import seat

WAITING = {"deal": False}
IN_A_HALL = {"deal": False, "hall": "The Tin Heron"}


def test_an_empty_table_waits_for_players_and_then_for_the_gm():
    play = table(cast=0, terms=WAITING)
    play.join(seat("Ana"), by_gm=False)
    assert Deal() not in play.choices(GM)
    play.join(seat("Bo"), by_gm=False)
    play.answer(BO, AskForHand())
    assert (play.board().asking, play.choices(BO)) == ((BO,), [GetUp()])
    play.answer(GM, Deal())
    assert (play.board().asking, GAME.staked(play.state)) == ((), {ANA: 100, BO: 100})


def test_table_08_a_late_arrival_plays_from_the_next_hand():
    play = table(cast=2)
    play.join(seat("Cy"))
    assert not play.prompt(CY).awaited
    assert GetUp() not in play.choices(ANA)
    hand(play, 5, 6)
    assert GAME.staked(play.state) == {}
    play.answer(ANA, GetUp())
    play.answer(GM, Deal())
    assert play.state.hand.seats == (BO, CY)


def test_g6_a_newcomer_takes_the_empty_chair_and_its_partner():
    play = table("whist", 4, terms=WAITING)
    play.answer(BO, GetUp())
    play.join(seat("Eve"))
    play.answer(GM, Deal())
    assert play.state.hand.sides == ((ANA, CY), (4, DI))


def test_a_seat_that_comes_back_keeps_its_standing():
    play = hand(table(cast=2), 9, 5)
    play.answer(BO, GetUp())
    play.step(lambda step: GAME.join(step, BO, None, False))
    assert (play.board().chairs[BO].net, play.view(BO).sitting_net) == (-100, 0)
    with pytest.raises(Refusal, match=r"gambling\.seated"):
        play.step(lambda step: GAME.join(step, BO, None, False))


def test_a_full_table_turns_a_player_away_but_in_a_hall_a_regular_makes_room():
    cast = [seat("Ana"), seat("Bo", npc=True)]
    with pytest.raises(Refusal, match=r"gambling\.full"):
        table("billiards", cast, terms=WAITING).join(seat("Cy"))
    play = table("billiards", cast, terms=IN_A_HALL)
    play.join(seat("Cy"))
    assert play.state.seated == (ANA, CY)


@pytest.mark.parametrize("end", [lambda play: play.answer(GM, Misdeal()), lambda play: play.step(GAME.void)])
def test_a_misdeal_or_a_void_hand_moves_no_money(end):
    play = table()
    choose(play, {ANA: 12}, spots=(15, 1))
    end(play)
    assert (play.effects, GAME.staked(play.state), play.view(BO).spotted) == ([], {}, ())


def test_a_closed_table_is_over_and_seats_nobody():
    play = hand(table(), 3, 4, 5)
    play.answer(GM, Close())
    assert GAME.over(play.state)
    assert not GAME.prompts(play.state, play.cast)
    with pytest.raises(Refusal, match=r"gambling\.closed"):
        play.join(seat("Di"))


def test_hands_played_out_are_settled_once_with_one_summary():
    play = table(cast=2, terms=WAITING)
    play.answer(GM, PlayOut(3), (14, 10, 5, 6, 20, 10))
    assert play.board().summary.tallies == (Tally(ANA, 2, 600, 0), Tally(BO, 1, -150, 0))
    assert books(play) == [600, -150, -450]
    assert sum(isinstance(effect, Paid) for effect in play.effects) == 2
    assert (len(cards(play)), play.board().dealt) == (1, 3)


def test_g11_playing_out_stops_when_a_purse_runs_dry():
    play = table(cast=[seat("Ana"), seat("Bo", purse=250)], terms=WAITING, settling="pot")
    play.answer(GM, PlayOut(10), (14, 10, 14, 10))
    assert books(play) == [200, -200, 0]
    assert cards(play)[0].lines[0].key == "gambling.played-short"


def test_playing_out_gets_an_npc_up_at_its_limit_but_never_a_player():
    cast = [seat("Ana"), seat("Bo", style="timid"), seat("Cy", npc=True, style="timid")]
    play = table(cast=cast, terms=WAITING, settling="pot")
    play.answer(GM, PlayOut(3), (14, 10, 10, 14, 10, 10, 14, 10))
    assert (books(play), play.state.seated) == ([500, -300, -200, 0], (ANA, BO))


def test_g10_playing_out_tells_only_of_cheats_who_were_called_out():
    cast = [seat("Ana", always=["cheat"]), seat("Bo", always=["call-out"])]
    honest, unseen, caught = table(cast=2, terms=WAITING), *(table(cast=cast, terms=WAITING) for _ in "ab")
    honest.answer(GM, PlayOut(1), (14, 10))
    unseen.answer(GM, PlayOut(1), (15, 1, 2, 14, 10))
    assert (unseen.known_to(BO), unseen.effects) == (honest.known_to(BO), honest.effects)
    caught.answer(GM, PlayOut(1), (15, 20))
    assert GAME.flight(caught.state) == Flight((ANA,), (BO,))
