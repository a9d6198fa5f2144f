"""One seeded suite for every game. JAUNT_SEEDS sets how many lineups of each it plays."""

import pytest

from jaunt.campaign import commands
from jaunt.campaign.feeds import Feed
from jaunt.campaign.herald import Herald
from jaunt.campaign.records import Person
from jaunt.campaign.world import World
from jaunt.core.seats import GM
from jaunt.games import GAMES
from tests.server.hosting import plain
from tests.server.random_play import SEEDS, Evening

every_game = pytest.mark.parametrize("game", sorted(GAMES))
every_seed = pytest.mark.parametrize("seed", SEEDS)


def whole_view(world, people):
    feeds = [Feed(person) for person in people]
    news = plain(list(Herald(world).news(feeds).values()))
    for item in (item for items in news for item in items if item["tag"] == "table"):
        for seat in item["seats"]:
            # Advice is drawn afresh, since NPCs mix their play.
            (seat["prompt"] or {}).pop("advice", None)
    return news


@every_game
@every_seed
def test_offered_choices_succeed_games_end_and_money_balances(game, seed):
    evening = Evening(game, seed)
    for _ in range(60):
        evening.move()
    for _ in range(20_000):
        if not evening.move(whimsy=0):
            break
    assert not evening.awaited()
    evening.check_money()


@every_game
@every_seed
def test_choices_that_are_not_offered_change_nothing(game, seed):
    evening = Evening(game, seed)
    for _ in range(25):
        stale = evening.prompts()
        evening.move()
        before, letters = evening.stored(), len(evening.gm.letters)
        for table, seat, prompt in evening.prompts():
            forms = {offer["choice"]["tag"] for offer in prompt["offers"] if offer["form"]}
            offered = [offer["choice"] for offer in prompt["offers"]]
            others = [c for c in evening.seen[-60:] if c not in offered and c["tag"] not in forms]
            for choice in evening.random.sample(others, min(2, len(others))):
                assert evening.gm.refused(commands.Answer(table, seat, prompt["id"], choice)) == "not-offered"
        for table, seat, prompt in stale:
            if not any(
                now[:2] == (table, seat) and now[2]["id"] == prompt["id"] for now in evening.prompts()
            ):
                answer = commands.Answer(table, seat, prompt["id"], prompt["offers"][0]["choice"])
                assert evening.gm.refused(answer) in ("stale", "not-your-turn")
        assert (evening.stored(), len(evening.gm.letters)) == (before, letters)


@every_game
@every_seed
def test_reloading_after_any_step_changes_nothing(game, seed):
    evening = Evening(game, seed)
    people = [Person("gm", "GM", "gm"), *(Person(seat.name, seat.name) for seat in evening.lineup.cast)]
    for _ in range(30):
        evening.move()
        steps = evening.gm.do(commands.ReadSteps(evening.table))["steps"]
        if steps and evening.random.random() < 0.1:
            evening.gm.do(commands.Undo(evening.table, evening.random.choice(steps[:4])["number"]))
        live = evening.world
        reloaded = World(live.database, live.id, live.dice)
        assert [t.history.state for t in reloaded.tables.values()] == [
            t.history.state for t in live.tables.values()
        ]
        assert whole_view(reloaded, people) == whole_view(live, people)


@every_game
@every_seed
def test_the_ledger_sums_to_zero_under_undo_and_undoing_everything_restores_every_sheet(game, seed):
    evening = Evening(game, seed)
    sheets, board = evening.sheets(), evening.gm.tables[evening.table]["board"]
    for _ in range(120):
        evening.move()
        if evening.random.random() < 0.1 and evening.gm.do(commands.ReadSteps(evening.table))["steps"]:
            evening.gm.undo(evening.table)
            evening.check_money()
    while steps := evening.gm.do(commands.ReadSteps(evening.table))["steps"]:
        evening.gm.do(commands.Undo(evening.table, steps[-1]["number"]))
    evening.check_money()
    assert evening.sheets() == sheets
    assert evening.gm.tables[evening.table]["board"] == board
    assert list(evening.gm.tables) == [evening.table]
    assert not evening.gm.world["debts"]


@every_game
@every_seed
def test_npcs_on_autopilot_finish_without_the_gm(game, seed):
    evening = Evening(game, seed)
    for seat in range(len(evening.lineup.cast)):
        evening.gm.do(commands.Autopilot(evening.table, seat, True))
    for _ in range(5000):
        if not evening.awaited():
            break
        assert GM not in evening.gm.tables[evening.table]["awaited"]
        evening.house.beat(evening.table)
    assert not evening.awaited()
    assert evening.gm.tables[evening.table]["head"]["status"] != "faulted"
    evening.check_money()


@every_game
@every_seed
def test_any_roll_can_be_amended(game, seed):
    evening = Evening(game, seed)
    for _ in range(25):
        evening.move()
        steps = evening.gm.do(commands.ReadSteps(evening.table))["steps"]
        if steps and steps[0]["rolls"]:
            total = evening.random.randint(-5, 40)
            evening.gm.do(commands.Amend(evening.table, steps[0]["number"], 0, total=total))
            assert evening.gm.last_step(evening.table)["rolls"][0]["roll"]["total"] == total
    evening.check_money()
