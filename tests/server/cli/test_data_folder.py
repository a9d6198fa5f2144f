import re
import subprocess
import sys
import urllib.request
from contextlib import contextmanager

from typer.testing import CliRunner

from jaunt.cli import app
from jaunt.store.database import FILE_NAME, FORMAT, Database
from tests.server.campaign.poker import Poker


def jaunt(*arguments):
    return CliRunner().invoke(app, [str(argument) for argument in arguments])


@contextmanager
def serving(data):
    command = [sys.executable, "-m", "jaunt", "serve", "--port", "0", "--data", data]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield "".join(iter(server.stdout.readline, "Ctrl+C stops the server.\n"))
        finally:
            server.kill()


def test_the_server_says_what_to_do_next_and_a_second_on_its_folder_is_refused(tmp_path):
    with serving(tmp_path) as greeting:
        url = re.search(r"http://localhost:\d+", greeting)[0]
        assert re.search(r"Pairing code: \w{4}-\w{4}", greeting)
        assert f"{url}/module.json" in greeting
        assert urllib.request.urlopen(f"{url}/healthz").status == 200
        assert f"{url}/#code=" in jaunt("pair", "--data", tmp_path).output
        assert jaunt("backup", tmp_path / "backup", "--data", tmp_path).exit_code == 0
        for second in (
            jaunt("serve", "--data", tmp_path),
            jaunt("restore", tmp_path / "backup", "--data", tmp_path),
        ):
            assert (second.exit_code, "already running" in second.output) == (1, True)
        taken = jaunt("serve", "--data", tmp_path / "other", "--port", url.rpartition(":")[2])
        assert (taken.exit_code, "--port" in taken.output) == (1, True)


def test_a_restore_goes_back_to_the_backup_keeps_what_it_replaces_and_resends_no_change(tmp_path):
    poker = Poker(tmp_path / FILE_NAME, foundry=True)
    poker.hand()
    assert jaunt("backup", tmp_path / "backup", "--data", tmp_path).exit_code == 0
    payout = poker.coin_for("Ana")
    poker.gm.applied(payout, 200)
    later = poker.open({"tag": "gambling"}, "Ana", "Bo")
    poker.host.database.close()

    assert jaunt("restore", tmp_path / "backup", "--data", tmp_path).exit_code == 0
    poker.host.database = Database(tmp_path / FILE_NAME)
    poker.restart()
    assert (list(poker.gm.tables), poker.gm.changes) == ([poker.table], {})
    assert payout in [held["change"] for held in poker.gm.world["office"]["held"]]
    (replaced,) = tmp_path.glob(f"replaced-*/{FILE_NAME}")
    assert Database(replaced).read("SELECT 1 FROM tables WHERE id = ?", (later,))


def test_a_file_that_is_no_backup_replaces_nothing(tmp_path):
    Database(tmp_path / FILE_NAME).close()
    (tmp_path / "notes.txt").write_text("Buy torches. " * 20)
    result = jaunt("restore", tmp_path / "notes.txt", "--data", tmp_path)
    assert (result.exit_code, "not a City Jaunt database" in result.output) == (1, True)
    assert not list(tmp_path.glob("replaced-*"))


def test_a_backup_overwrites_nothing(tmp_path):
    Database(tmp_path / FILE_NAME).close()
    result = jaunt("backup", tmp_path / FILE_NAME, "--data", tmp_path)
    assert (result.exit_code, "exists already" in result.output) == (1, True)


def test_a_newer_format_says_to_update(tmp_path):
    database = Database(tmp_path / FILE_NAME)
    database.connection.execute(f"PRAGMA user_version = {FORMAT + 1}")
    database.close()
    result = jaunt("serve", "--data", tmp_path)
    assert (result.exit_code, "Update City Jaunt" in result.output) == (1, True)
