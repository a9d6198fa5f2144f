"""Two worlds that differ only in a secret must send the same bytes to those who may not know it."""

import json

from hypothesis import assume, given, settings
from hypothesis import strategies as st

from jaunt.campaign import commands
from jaunt.core.dice import Bonus
from jaunt.core.game import Lineup
from jaunt.games.five_bends.choices import Bend, Bid, Claim, Concede, Contest, Fold, GiveReed, Shift
from jaunt.games.five_bends.terms import Audience, Terms
from tests.server.five_bends.matches import HOLDER_WINS, NORTH, OPPONENT_WINS, SOUTH, match
from tests.server.hosting import House
from tests.server.playing import seat

ODA, TV = 2, 3
D10, D20 = st.integers(1, 10), st.integers(1, 20)
BIDS = st.lists(st.integers(1, 10), max_size=2)
worlds = settings(max_examples=15, deadline=None)


class World:
    def __init__(self, north=None):
        cast = (seat("North", north, purse=100), seat("South", purse=100), seat("Oda", purse=100))
        self.house = House()
        terms = Terms(first=NORTH, agreed=True, reeds=True, audience=Audience(5))
        self.table = self.house.seat(Lineup(terms, cast))
        self.viewers = [*(self.house.invite(each.name) for each in cast), self.house.invite("TV", "tv")]

    def answer(self, number, choice, *dice):
        self.viewers[number].answer(self.table, number, choice, dice)

    def turn(self, holder, *dice, ten=False):
        self.answer(holder, Contest(ten))
        self.answer(1 - holder, Contest(), *dice)

    def reed(self, own, second, d20, bids):
        """South gives it, boasts unread, and whoever is next to speak after the bids folds."""
        self.turn(NORTH, *HOLDER_WINS)
        self.answer(SOUTH, GiveReed(), own, second, d20)
        self.answer(SOUTH, Claim("own", "at-least", 5), *HOLDER_WINS)
        self.answer(NORTH, Claim("second", "at-most", 5), *HOLDER_WINS)
        for place, reeds in enumerate(bids):
            self.answer(1 - place % 2, Bid(reeds))
        self.answer(1 - len(bids) % 2, Fold())
        return self

    def received(self, *viewers, undos):
        """Every byte, through the end of the match, a recap, a reconnection and some undoing."""
        gm = self.house.gm
        (awaited,) = gm.tables[self.table]["awaited"]
        self.answer(awaited, Concede())
        recaps = [self.viewers[number].send(commands.ReadRecap(self.table)) for number in viewers]
        steps = gm.do(commands.ReadSteps(self.table))["steps"]
        for step in (steps[0], steps[-1] if undos is None else steps[undos]):
            gm.do(commands.Undo(self.table, step["number"]))
            for number in viewers:
                self.viewers[number].do(commands.Watch())
        letters = [self.viewers[number].letters for number in viewers]
        return json.dumps([recaps, letters], default=str).replace(self.table, "TABLE")


def without_ids(text):
    varying = ("id", "since", "world")
    return json.loads(
        text, object_hook=lambda part: {k: v for k, v in part.items() if k not in varying or ":" in str(v)}
    )


def same(first, second, *viewers, undos=None):
    return without_ids(first.received(*viewers, undos=undos)) == without_ids(
        second.received(*viewers, undos=undos)
    )


@worlds
@given(st.tuples(D10, D10), st.integers(2, 10), st.integers(1, 4))
def test_f16_the_holders_own_die_stays_secret_when_the_second_wins_alone(owns, second, undos):
    first, other = (World().reed(own, second, 1, [3]) for own in owns)
    assert same(first, other, NORTH, ODA, TV, undos=undos)


@worlds
@given(D10, st.tuples(D10, D10), D20, BIDS, st.integers(1, 4))
def test_f16_a_second_die_that_was_not_bought_stays_secret(own, seconds, d20, bids, undos):
    assume(own != d20)
    first, other = (World().reed(own, second, d20, bids * 2) for second in seconds)
    assert same(first, other, SOUTH, ODA, TV, undos=undos)


@worlds
@given(D20.filter(lambda face: face != 10))
def test_f16_taking_ten_looks_like_rolling_ten(d20):
    taken, rolled = World(), World()
    taken.turn(NORTH, d20, ten=True)
    rolled.turn(NORTH, 10, d20)
    assert same(taken, rolled, SOUTH, ODA, TV, undos=1)


@worlds
@given(st.integers(2, 20), st.data(), st.integers(2, 19), st.booleans())
def test_f16_an_unnoticed_shift_changes_nothing_but_totals(sleight, data, face, on_own_turn):
    spots = data.draw(st.tuples(*[st.integers(1, sleight - 1)] * 3))
    honest, crooked = World(), World()
    for world in (honest, crooked):
        if world is crooked and on_own_turn:
            world.answer(NORTH, Shift(), sleight, *spots)
        world.answer(NORTH, Contest())
        if world is crooked and not on_own_turn:
            world.answer(NORTH, Shift(), sleight, *spots)
        world.answer(SOUTH, Contest(), *OPPONENT_WINS)
        world.answer(SOUTH, Bend())
        world.turn(SOUTH, 1, face + (world is honest))
    assert same(honest, crooked, SOUTH, ODA, TV, undos=2)


def test_table_19_undoing_an_unnoticed_shift_sends_the_others_nothing():
    world = World()
    before = [len(viewer.letters) for viewer in world.viewers[1:]]
    world.answer(NORTH, Shift(), 20, 1, 1, 1)
    world.house.gm.undo(world.table)
    assert [len(viewer.letters) for viewer in world.viewers[1:]] == before


def test_f16_the_other_sides_modifiers_stay_secret():
    skilled, lucky = World({"deception": 5}), World()
    skilled.turn(NORTH, 10, 3)
    lucky.turn(NORTH, 15, 3)
    assert same(skilled, lucky, SOUTH, ODA, TV, undos=1)


def test_the_comparison_notices_a_die_that_is_revealed():
    first, other = (World().reed(own, 5, 20, []) for own in (1, 2))
    assert not same(first, other, ODA, undos=1)


def test_f16_a_tie_does_not_say_whether_modifiers_or_a_roll_off_broke_it():
    by_modifier, by_roll_off = match(seat("North", {"deception": 1})), match()
    by_modifier.turn(9, 10)
    by_roll_off.turn(10, 10, 20, 1)
    assert by_modifier.known_to(SOUTH) == by_roll_off.known_to(SOUTH)


def test_f16_a_player_who_is_lent_a_master_is_not_sent_the_rivals_measure():
    house = House()
    cast = (seat("North"), seat("South", npc=True, style="master"))
    table = house.seat(Lineup(Terms(first=NORTH, agreed=True), cast))
    guest = house.invite("Guest")
    assert house.gm.tables[table]["seats"][SOUTH]["view"]["measures"]
    house.gm.do(commands.Lend(table, SOUTH, "Guest"))
    assert guest.tables[table]["seats"][SOUTH]["view"]["measures"] == []
    assert "bluffers_nerve" not in json.dumps(guest.letters)


def test_table_22_players_see_that_the_gm_changed_a_contest():
    world = World()
    world.turn(NORTH, *OPPONENT_WINS)
    world.answer(SOUTH, Bend())
    world.turn(SOUTH, 10, 7)
    gm = world.house.gm
    gm.do(commands.Amend(world.table, gm.last_step(world.table)["number"], 1, add=Bonus("inspiration", 3)))
    watcher = world.viewers[ODA]
    assert watcher.tables[world.table]["board"]["last"]["totals"] == [12, 10]
    assert "table.amended-unseen" in watcher.said(world.table)
