import pytest

from jaunt.core.effects import Announced, ItemWon, Owed
from jaunt.core.game import Flight
from jaunt.core.seats import GM
from jaunt.core.words import Refusal
from jaunt.games.five_bends import GAME
from jaunt.games.five_bends.choices import Back, Bend, Concede, Contest, Cover, RuleStake, Sit
from jaunt.games.five_bends.terms import Audience, Pledge, Raise, Terms
from tests.server.five_bends.matches import (
    GP,
    HOLDER_WINS,
    NORTH,
    OPPONENT_WINS,
    SOUTH,
    match,
    watched,
    win_for_north,
)
from tests.server.playing import seat

ODA, PIM, QUILL = 2, 3, 4


def south_bends_and_concedes(play, *concentration):
    play.turn(*concentration, *OPPONENT_WINS)
    play.answer(SOUTH, Bend())
    play.answer(SOUTH, Concede())


def betting(*bets):
    play = watched(seat("Oda"), seat("Pim"), seat("Quill"), agreed=False)
    for number, side, gold in bets:
        play.answer(number, Back(side, gold * GP))
    play.answer(NORTH, Sit())
    play.answer(SOUTH, Sit())
    return play


@pytest.mark.parametrize(("coin", "copper"), [("cp", 50), ("sp", 500), ("gp", 5000), ("pp", 50_000)])
def test_f3_the_customary_stake_is_fifty_coins_and_so_is_a_tenday_of_service(coin, copper):
    board = match(coin=coin, pledges=(Pledge(NORTH, "service", "rowing", days=10),)).board()
    assert board.stake == board.pledges[0].copper == copper


def test_f3_a_years_service_is_thirty_six_and_a_half_tendays():
    assert Terms().worth(Pledge(NORTH, "service", "a year", days=365)) == 36.5 * 50 * GP


def test_f3_both_see_what_they_could_lose_and_nothing_is_staked_until_both_sit():
    play = match(agreed=False, limit=400 * GP)
    assert (play.board().terms.risks, play.board().terms.worst) == ((50 * GP,) * 2, (400 * GP,) * 2)
    play.answer(NORTH, Sit())
    assert not GAME.staked(play.state) and not play.offers(NORTH, Contest)
    play.answer(SOUTH, Sit())
    assert GAME.staked(play.state) == {NORTH: 50 * GP, SOUTH: 50 * GP}


def test_f3_a_challenge_can_be_turned_down():
    play = match(agreed=False)
    play.answer(SOUTH, Sit(willing=False))
    assert GAME.over(play.state) and play.effects == []


def test_f3_pledges_stand_in_for_coin_and_only_service_doubles():
    pledges = (
        Pledge(SOUTH, "item", "ring", copper=20 * GP, item="id"),
        Pledge(SOUTH, "service", "two days' rowing", days=2),
        Pledge(SOUTH, "promise", "silence", copper=5 * GP),
        Pledge(NORTH, "item", "hat", copper=GP),
    )
    play = match(pledges=pledges)
    south_bends_and_concedes(play)
    assert play.payments() == [(SOUTH, NORTH, 55 * GP)]
    assert [each for each in play.effects if isinstance(each, Owed | ItemWon)] == [
        Owed(SOUTH, NORTH, "service", 20 * GP, "2 × two days' rowing"),
        Owed(SOUTH, NORTH, "promise", 5 * GP, "silence"),
        ItemWon(SOUTH, NORTH, "id", "ring", 20 * GP),
    ]
    assert play.board().end.gains == (100 * GP, -100 * GP)


def test_f3_a_bend_past_the_limit_is_not_offered():
    play = match(limit=199 * GP)
    play.turn(*OPPONENT_WINS)
    play.answer(SOUTH, Bend())
    play.turn(*OPPONENT_WINS)
    assert not play.offers(NORTH, Bend)


@pytest.mark.parametrize(
    ("terms", "code"),
    [
        ({"teams": True}, "too-few"),
        ({"limit": 49 * GP}, "over-limit"),
        ({"reed": 5}, "no-reeds"),
        ({"audience": Audience(0, NORTH)}, "no-audience"),
        ({"raises": (Raise(SOUTH, NORTH, 1),)}, "bad-raise"),
        ({"pledges": (Pledge(NORTH, "item", "crown", copper=51 * GP),)}, "pledged-too-much"),
        ({"pledges": (Pledge(NORTH, "item", "crown", days=1),)}, "pledge-unvalued"),
        ({"pledges": (Pledge(2, "item", "crown", copper=1),)}, "pledge-of-spectator"),
        ({"pledges": (Pledge(NORTH, "item", "crown", copper=1, item="id"),) * 2}, "pledged-twice"),
    ],
)
def test_f3_terms_that_cannot_be_played_are_refused_with_the_reason(terms, code):
    with pytest.raises(Refusal, match=f"five-bends.{code}"):
        match(**terms)


def test_a_players_challenge_sets_nothing_that_is_the_gms_or_anothers():
    assert GAME.challenge(Terms(stake=1, reeds=True, teams=True, first=SOUTH))
    for terms in (Terms(agreed=True), Terms(audience=Audience(3)), Terms(raises=(Raise(2, NORTH, 1),))):
        assert not GAME.challenge(terms)
    for owner in (NORTH, SOUTH):
        from_sheet = Pledge(owner, "item", "a twig", copper=1, item="id")
        assert GAME.challenge(Terms(pledges=(from_sheet,))) == (owner == NORTH)


def test_f4_raises_that_balance_need_nobodys_leave_and_double_with_the_bends():
    play = betting((ODA, NORTH, 10), (PIM, SOUTH, 4), (QUILL, SOUTH, 6))
    south_bends_and_concedes(play)
    assert play.payments() == [(SOUTH, NORTH, 100 * GP), (PIM, ODA, 8 * GP), (QUILL, ODA, 12 * GP)]


def test_f4_a_player_who_accepts_an_unbalanced_raise_covers_the_rest():
    play = betting((ODA, NORTH, 10), (PIM, SOUTH, 4))
    play.answer(SOUTH, Cover())
    south_bends_and_concedes(play, 20)
    assert play.board().end.gains == (100 * GP, -112 * GP, 20 * GP, -8 * GP, 0)


def test_f4_a_refusal_leaves_what_is_matched_and_the_latest_raise_gives_way():
    play = betting((ODA, NORTH, 10), (PIM, SOUTH, 4), (QUILL, NORTH, 3))
    play.answer(SOUTH, Cover(willing=False))
    assert play.board().raises == (Raise(ODA, NORTH, 4 * GP), Raise(PIM, SOUTH, 4 * GP))


def test_f4_a_spectator_may_still_balance_a_raise_while_the_player_thinks_and_not_after():
    play = betting((ODA, NORTH, 10))
    play.answer(PIM, Back(SOUTH, 10 * GP))
    assert play.board().turn == 1 and not play.offers(QUILL, Back)


def test_f4_a_latecomer_watches_and_is_never_waited_for():
    play = match(agreed=False)
    play.join(seat("Oda"), by_gm=False)
    assert play.offers(ODA, Back) and not play.prompt(ODA).awaited


def test_f15_the_loser_pays_and_everyone_reads_it_on_one_card():
    play = match(seat("North", purse=0), seat("South", purse=50 * GP))
    win_for_north(play)
    assert [each.sheet.purse for each in play.cast] == [50 * GP, 0]
    (card,) = (each for each in play.effects if isinstance(each, Announced))
    assert [line.key for line in card.lines] == ["five-bends.told.won", "five-bends.told.pays"]
    assert GAME.flight(play.state) is None and not GAME.staked(play.state)


def test_f15_each_bend_doubles_what_the_loser_and_their_backers_pay():
    play = watched(seat("Oda"), seat("Pim"), raises=(Raise(ODA, NORTH, 10 * GP), Raise(PIM, SOUTH, 10 * GP)))
    play.turn(*OPPONENT_WINS)
    for holder in (SOUTH, NORTH):
        play.answer(holder, Bend())
        play.turn(*OPPONENT_WINS)
    play.answer(SOUTH, Bend())
    play.answer(SOUTH, Concede())
    assert play.payments() == [(SOUTH, NORTH, 400 * GP), (PIM, ODA, 80 * GP)]


def test_f15_a_loser_left_in_debt_may_bolt():
    play = match(seat("North"), seat("South", purse=49 * GP))
    win_for_north(play)
    assert GAME.flight(play.state) == Flight(quarry=(SOUTH,), pursuers=(NORTH,))


def test_a_void_match_moves_no_money():
    play = match()
    play.turn(*HOLDER_WINS)
    play.step(GAME.void)
    assert GAME.over(play.state) and play.payments() == []


def test_the_gm_changes_the_stake_on_the_record_and_bends_still_double_it():
    play = match()
    play.turn(*HOLDER_WINS)
    play.answer(SOUTH, Bend())
    with pytest.raises(Refusal, match="over-limit"):
        play.answer(GM, RuleStake(10 * GP, limit=19 * GP))
    play.answer(GM, RuleStake(10 * GP, limit=None))
    assert play.board().stake == 20 * GP and play.said(NORTH)[-1] == "stake-ruled"


def test_terms_that_the_gm_changes_must_be_accepted_again():
    play = match(agreed=False)
    play.answer(NORTH, Sit())
    play.answer(GM, RuleStake(500 * GP, limit=None))
    assert play.offers(NORTH, Sit)
