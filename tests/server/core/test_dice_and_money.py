import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from jaunt.core.chances import chance_to_meet, totals
from jaunt.core.dice import Bonus, Check, parse_dice, roll_check, write_dice
from jaunt.core.money import MOST_COPPER, parse_coins, shares, write_coins
from jaunt.core.sheets import Sheet
from tests.server.playing import Loaded

seeded = settings(derandomize=True, deadline=None, database=None)


@pytest.mark.parametrize(
    ("check", "faces", "total"),
    [
        (Check(advantage=True), (4, 17), 17),
        (Check(disadvantage=True), (4, 17), 4),
        (Check(advantage=True, disadvantage=True), (4,), 4),
        (Check(minimum=10), (3,), 10),
        (Check(lucky=True), (1, 1), 1),
        (Check(lucky=True, advantage=True), (1, 6), 6),
        (Check(lucky=True, disadvantage=True), (1, 6, 19), 19),
        (Check((Bonus("dex", 3), Bonus("Bless", 0, 1, 4), Bonus("Bane", 0, -1, 4))), (10, 4, 1), 16),
    ],
)
def test_a_check_rolls_as_the_sheet_would(check, faces, total):
    dice = Loaded(*faces)
    assert (roll_check(check, dice).total, dice.faces) == (total, [])


def test_chances_agree_with_counting_by_hand():
    assert chance_to_meet(Check((Bonus("dex", 5),)), 15) == pytest.approx(0.55)
    assert chance_to_meet(Check(advantage=True), 11) == pytest.approx(0.75)
    assert totals(Check(lucky=True))[1] == pytest.approx(1 / 400)
    assert totals(Check((Bonus("Bane", 0, -1, 4),), minimum=10))[6] == pytest.approx(1 / 8)


def test_a_sheet_falls_back_to_the_ability_and_adds_proficiency_for_a_trained_tool():
    sheet = Sheet(abilities={"wis": 2, "dex": -1}, proficiency=3, tools=("talis",))
    keys = ("talis:wis", "tiles:wis", "acrobatics", "dex-save")
    assert [sheet.check(key).mean_bonus for key in keys] == [5, 2, -1, -1]


@pytest.mark.parametrize(
    ("text", "copper"),
    [("50sp", 500), ("50 SP", 500), (" 1,000 gp ", 100_000), ("12 gp, 5 sp", 1250), ("1pp 1ep 1cp", 1051)],
)
def test_money_is_read_as_people_write_it(text, copper):
    assert parse_coins(text) == copper


@pytest.mark.parametrize("text", ["", " ", "50", "1,5 gp", "1.5 gp", "-5 gp", "5 gold", "9" * 14 + " gp"])
def test_money_that_is_unclear_is_refused(text):
    with pytest.raises(ValueError, match=r".*"):
        parse_coins(text)


def test_odd_coppers_go_to_the_earlier_seats():
    assert shares(11, 3) == (4, 4, 3)


@seeded
@given(st.integers(0, MOST_COPPER), st.integers(1, 100), st.integers(1, 100), st.integers(-999, 999))
def test_what_we_write_reads_back(copper, count, faces, flat):
    assert parse_coins(write_coins(copper)) == copper
    assert parse_dice(write_dice(Bonus("damage", flat, count, faces))) == Bonus("damage", flat, count, faces)


@seeded
@given(st.text("0123456789dD+-, gpse\t٣²", max_size=30) | st.text())
def test_any_notation_is_read_within_bounds_or_refused(text):
    for parse, sound in (
        (parse_coins, lambda copper: 0 <= copper <= MOST_COPPER),
        (parse_dice, lambda dice: 0 <= dice.count <= 100 and 1 <= dice.faces <= 100),
    ):
        try:
            value = parse(text)
        except ValueError:
            continue
        assert sound(value)
