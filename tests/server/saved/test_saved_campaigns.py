"""Campaigns as each format stored them. Never write these again: a failure means that a migration is owed.

Beside each is what its GM was shown when it was saved, with a token that opens only that file.
"""

import json
import shutil
from pathlib import Path

import pytest

from jaunt.campaign import commands
from jaunt.net.messages import PROTOCOL
from jaunt.store.database import FORMAT
from tests.server.hosting import Client, House

HERE = Path(__file__).parent


@pytest.fixture(params=range(1, FORMAT + 1))
def saved(request, tmp_path):
    then = json.loads((HERE / f"format-{request.param}.json").read_text("utf-8"))
    house = House(shutil.copy(HERE / f"format-{request.param}.sqlite3", tmp_path))
    return Client(house, then["hello"] | {"protocol": PROTOCOL}), then


def test_a_saved_campaign_opens_whole(saved):
    gm, then = saved
    tables = {id: [t["head"]["game"], t["head"]["status"], t["awaited"]] for id, t in gm.tables.items()}
    assert tables == then["tables"]
    assert {(game, status) for game, status, _ in tables.values()} == {
        (game, status) for game in ("chase", "five-bends", "gambling") for status in ("playing", "over")
    }
    assert {card["name"]: card["purse"] for card in gm.world["characters"]}.items() >= then["purses"].items()
    assert [debt["copper"] for debt in gm.world["debts"]] == then["debts"]
    assert gm.do(commands.ReadLedger())["entries"][0]["number"] == then["entries"]
    assert (list(gm.changes), len(gm.world["shelf"])) == (then["changes"], then["shelved"])


def test_its_games_play_on_to_their_end_and_its_old_steps_can_be_undone(saved):
    gm, _ = saved
    for id, table in gm.tables.items():
        for _ in range(2000):
            if not table["awaited"]:
                break
            seat = table["awaited"][0]
            gm.answer(id, seat, gm.prompt(id, seat)["offers"][0]["choice"])
        assert not table["awaited"]
    for id in list(gm.tables):
        if id in gm.tables and (steps := gm.do(commands.ReadSteps(id))["steps"]):
            gm.do(commands.Undo(id, steps[-1]["number"]))
    assert all(table["head"]["status"] != "faulted" for table in gm.tables.values())
