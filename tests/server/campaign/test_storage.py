import sqlite3

import pytest

from jaunt.campaign import commands, limits
from jaunt.campaign.records import Character, Seating
from jaunt.core.dice import Bonus
from jaunt.core.money import MOST_COPPER
from jaunt.core.sheets import Sheet
from jaunt.core.step import Help
from jaunt.store.database import FORMAT, Database, WrongFormat
from tests.server.campaign.poker import FAIR, POKER, THROW, Poker
from tests.server.hosting import plain


def test_a_locked_database_refuses_the_action_and_keeps_serving(tmp_path):
    poker = Poker(tmp_path / "db")
    poker.play_fair()
    poker.ana.answer(poker.table, 0, THROW)
    intruder = sqlite3.connect(tmp_path / "db")
    intruder.execute("BEGIN IMMEDIATE")
    assert poker.bo.refused(poker.bo.answering(poker.table, 1, THROW)) == "not-stored"
    poker.ana.do(commands.ReadLedger())
    intruder.close()
    poker.bo.answer(poker.table, 1, THROW, dice=(15, 11))
    assert poker.purses() == (1200, 900)


def test_a_full_disk_refuses_everything_in_the_batch_and_nobody_hears_of_it(tmp_path):
    poker = Poker(tmp_path / "db")
    host, database = poker.host, poker.host.database.connection
    database.execute("PRAGMA max_page_count = 1")
    letters = len(poker.bo.letters)
    answer = poker.ana.answering(poker.table, 0, FAIR)
    host.handle(poker.ana.connection, {"id": "request-1", "command": plain(answer)})
    huge = Character("Cy", "Cy", Sheet(), portrait="data:image/png;" + "x" * 19_000)
    assert poker.gm.refused(commands.Enrol((huge,))) == "not-stored"
    assert len(poker.bo.letters) == letters
    database.execute("PRAGMA max_page_count = 100000")
    poker.ana.do(answer, id="request-1")
    assert poker.bo.tables[poker.table]["awaited"] == [1]


def test_a_request_that_fails_halfway_leaves_nothing_behind(monkeypatch):
    poker = Poker()
    poker.play_fair()
    poker.ana.answer(poker.table, 0, THROW)
    with monkeypatch.context() as patch, poker.showing((15, 11)):
        patch.setattr("jaunt.campaign.consequences.edit_sheet", lambda *_: 1 / 0)
        assert poker.bo.refused(poker.bo.answering(poker.table, 1, THROW)) == "server-fault"
    assert not poker.gm.do(commands.ReadLedger())["entries"]
    poker.bo.answer(poker.table, 1, THROW, dice=(11, 15))
    assert poker.purses() == (900, 1200)


def test_a_table_whose_steps_cannot_be_read_is_stopped_and_kept():
    poker = Poker()
    other = poker.open(POKER, "Ana", "Bo")
    poker.play_fair()
    poker.host.database.write(
        "UPDATE steps SET body = '{}' WHERE table_id = ? AND number = 1", (poker.table,)
    )
    poker.host.database.commit()
    poker.restart()
    assert poker.gm.tables[poker.table]["head"]["status"] == "faulted"
    assert poker.gm.refused(commands.Void(poker.table)) == "table-faulted"
    poker.ana.answer(other, 0, FAIR)
    poker.gm.do(commands.Clear(poker.table))


@pytest.mark.parametrize("stamp", [f"PRAGMA user_version = {FORMAT + 1}", "PRAGMA application_id = 7"])
def test_a_newer_or_foreign_database_is_refused_untouched(tmp_path, stamp):
    database = Database(tmp_path / "db")
    database.connection.execute(stamp)
    database.close()
    before = (tmp_path / "db").read_bytes()
    with pytest.raises(WrongFormat):
        Database(tmp_path / "db")
    assert (tmp_path / "db").read_bytes() == before


def test_finished_games_are_not_loaded_for_ever():
    poker = Poker()
    for _ in range(limits.FINISHED_TABLES + 10):
        poker.gm.do(commands.Void(poker.open(POKER, "Ana", "Bo")))
    poker.restart()
    assert len(poker.gm.tables) == 1 + limits.FINISHED_TABLES + 1


def test_tables_past_the_limit_are_refused(monkeypatch):
    monkeypatch.setattr(limits, "TABLES", 1)
    assert Poker().gm.refused(commands.Open(POKER, (Seating("Ana"), Seating("Bo")))) == "too-many"


def test_what_has_grown_past_the_bounds_on_messages_still_reads_back():
    poker = Poker()
    poker.enrol("Ana", Sheet(purse=MOST_COPPER), player=True)
    poker.play_fair()
    poker.ana.answer(poker.table, 0, THROW, help=Help((Bonus("Guidance", 1),) * 30))
    poker.bo.answer(poker.table, 1, THROW, dice=(10, 10))
    poker.restart()
    assert poker.purses() == (MOST_COPPER + 1500, 900)
    poker.gm.undo(poker.table)
    assert poker.purses() == (MOST_COPPER, 1000)
