"""An honest hand: checks, stakes and settling."""

import pytest

from jaunt.core.seats import GM
from jaunt.core.words import Refusal
from jaunt.games.gambling import catalogue
from jaunt.games.gambling.choices import Deal, SetStakes
from tests.server.gambling.tables import ANA, BO, CY, books, fates, hand, table, totals
from tests.server.playing import seat


@pytest.mark.parametrize(
    ("game", "tool", "least", "most", "abilities"),
    [
        ("whist", "talis", 4, 4, "wis cha"),
        ("poker", "talis", 2, 7, "int wis"),
        ("talison", "talis", 2, 6, "int cha"),
        ("elemental-empires", "talis", 2, 6, "int wis"),
        ("old-wizard", "talis", 2, 6, "int wis"),
        ("darts", "darts", 2, 4, "dex"),
        ("billiards", "billiards", 2, 2, "dex int"),
        ("table-dice", "table-dice", 2, 2, "wis"),
        ("tiles", "tiles", 2, 4, "int"),
    ],
)
def test_g1_each_game_of_skill_has_its_tool_abilities_and_players(game, tool, least, most, abilities):
    for ability in abilities.split():
        expert = seat("Ana", abilities={ability: 3, "con": 5}, tools=(tool,))
        play = hand(table(game, [expert] + [seat("Bo")] * (most - 1)), *[10] * most)
        assert totals(play)[ANA] == 15
    for count in (least - 1, most + 1):
        with pytest.raises(Refusal, match=r"gambling\.(players|exactly)"):
            table(game, [seat("Bo")] * count)


def test_g1_the_better_ability_counts_and_so_does_expertise():
    ana = seat("Ana", abilities={"int": 1, "wis": 3}, tools=("talis",))
    bo = seat("Bo", {"talis:int": 8}, abilities={"int": 2, "wis": 3}, tools=("talis",))
    play = table("poker", [ana, bo])
    assert [play.view(number).check.key for number in (ANA, BO)] == ["talis:wis", "talis:int"]
    assert totals(hand(play, 10, 10)) == [15, 18]


def test_g1_the_untrained_sit_without_the_bonus():
    play = table("poker", [seat("Ana", abilities={"int": 2}, proficiency=4), seat("Bo")])
    assert not play.view(ANA).trained
    assert totals(hand(play, 10, 10)) == [12, 10]


def test_g1_option_only_the_trained_are_dealt_in():
    trained = seat("Ana", tools=("talis",))
    play = table("poker", [trained, trained, seat("Cy")], trained_only=True)
    assert play.state.hand.seats == (ANA, BO)
    with pytest.raises(Refusal, match=r"gambling\.untrained"):
        play.join(seat("Di"))


@pytest.mark.parametrize(
    "game",
    ["snake-eyes", "fallen-temple", "dragon-dice", "gemstones", "chits", "balls", "number-dice", "wheel"],
)
def test_g2_a_game_of_chance_is_a_bare_d20_for_two_to_twelve(game):
    gifted = seat("Ana", {"bare-d20": 9}, abilities=dict.fromkeys(("dex", "int", "wis", "cha"), 5))
    assert totals(hand(table(game, [gifted] * 12, trained_only=True), *range(1, 13))) == list(range(1, 13))
    with pytest.raises(Refusal, match=r"gambling\.players"):
        table(game, [gifted] * 13)


@pytest.mark.parametrize(
    ("house", "stake", "rate"),
    [
        ("squalid", 10, 5),
        ("poor", 20, 10),
        ("modest", 100, 50),
        ("comfortable", 200, 100),
        ("wealthy", 400, 200),
    ],
)
def test_g3_stakes_follow_the_house(house, stake, rate):
    assert books(hand(table("poker", 2, house=house), 13, 10))[:2] == [3 * rate, -stake]


def test_g3_option_the_gm_names_a_stake_and_a_rate():
    play = hand(table("poker", 2, terms={"stake": 7, "rate": 3}), 12, 10)
    assert books(play) == [6, -7, 1]
    play.answer(GM, SetStakes(1000, 0))
    assert play.heard(ANA)[-1].key == "gambling.stakes-set"
    play.answer(GM, Deal())
    assert books(hand(play, 12, 10)) == [6, -1007, 1001]


def test_g3_an_unknown_house_or_game_is_refused_with_a_suggestion():
    for game, house, near in (("pokr", "modest", "poker"), ("poker", "modst", "modest")):
        with pytest.raises(Refusal) as refused:
            table(game, house=house)
        assert refused.value.line.args["near"] == near
    assert len(catalogue.houses()) == 5


def test_g4_the_winner_gains_margin_times_rate_and_the_house_balances_the_books():
    assert books(hand(table(), 19, 15, 8)) == [200, -100, -100, 0]
    assert books(hand(table(), 2, 20, 8)) == [-100, 600, -100, -400]


def test_g4_option_pot_the_winner_gains_the_stakes_and_the_house_is_not_involved():
    play = hand(table(settling="pot"), 2, 20, 8)
    assert books(play) == [-100, 200, -100, 0]
    assert [(paid.payer, paid.payee) for paid in play.effects[:2]] == [(ANA, BO), (CY, BO)]


def test_g4_only_the_gm_deals_again():
    play = hand(table(), 19, 15, 8)
    assert Deal() in play.choices(GM)
    assert not play.prompt(GM).awaited
    with pytest.raises(Refusal, match="not-offered"):
        play.answer(ANA, Deal())


def test_g5_those_tied_keep_their_stakes_and_the_rest_lose_theirs():
    play = hand(table(), 15, 8, 15)
    assert fates(play) == ["tied", "lost", "tied"]
    assert books(play) == [0, -100, 0, 100]


def test_g5_under_pot_the_tied_split_with_the_odd_copper_to_the_earlier_seat():
    assert books(hand(table(terms={"stake": 7}, settling="pot"), 15, 8, 15)) == [4, -7, 3, 0]


def test_g6_partners_add_their_checks_and_split_the_winnings():
    play = hand(table("whist", 4, house="squalid"), 20, 12, 1, 12)
    assert fates(play) == ["lost", "won", "lost", "won"]
    assert books(play) == [-10, 8, -10, 7, 5]
    assert play.view(ANA).partner == CY


def test_g6_tied_teams_all_keep_their_stakes():
    assert books(hand(table("whist", 4, settling="pot"), 20, 12, 4, 12)) == [0] * 5


def test_g11_nobody_is_dealt_in_who_cannot_cover_the_stake():
    play = table("poker", [seat("Ana", purse=100), seat("Bo", purse=99), seat("Cy", purse=None)])
    assert play.state.hand.seats == (ANA, CY)
    assert play.view(BO).barred == "purse"
    assert [play.heard(number)[-1].key for number in (ANA, BO)] == [
        "gambling.left-out",
        "gambling.left-out-purse",
    ]
    hand(play, 3, 9)
    assert Deal() not in play.choices(GM)


def test_g11_a_table_that_cannot_deal_names_who_is_short():
    with pytest.raises(Refusal, match=r"gambling\.purse") as refused:
        table("poker", [seat("Ana"), seat("Bo", purse=0)])
    assert refused.value.line.args["name"] == "Bo"
