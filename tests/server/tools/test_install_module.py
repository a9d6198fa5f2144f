import json
import zipfile

import platformdirs
import pytest
from typer.testing import CliRunner

from jaunt.cli import app, install


@pytest.fixture(autouse=True)
def made_up_computer(tmp_path, monkeypatch):
    with zipfile.ZipFile(tmp_path / "module.zip", "w") as module:
        module.writestr("module.json", "{}")
        module.writestr("lang/en.json", "{}")
    monkeypatch.setattr(install, "ZIP", tmp_path / "module.zip")
    monkeypatch.setattr(platformdirs, "user_data_path", lambda name, **_: tmp_path / "usual" / name)
    monkeypatch.setattr(install.Path, "home", lambda: tmp_path / "home")


def foundry(folder):
    (folder / "Data" / "modules").mkdir(parents=True)
    return folder / "Data" / "modules" / "city-jaunt"


def install_module(*args):
    return CliRunner().invoke(app, ["install-module", *map(str, args)])


@pytest.mark.parametrize("named", [".", "Data", "Data/modules"])
def test_any_of_foundrys_three_folders_may_be_named(tmp_path, named):
    module = foundry(tmp_path / "mine")
    assert install_module(tmp_path / "mine" / named).exit_code == 0
    assert (module / "lang" / "en.json").exists()


def test_an_older_copy_is_replaced_whole_and_other_modules_are_left(tmp_path):
    module = foundry(tmp_path / "mine")
    (module / "stale").mkdir(parents=True)
    (module.parent / "other").mkdir()
    install_module(tmp_path / "mine")
    assert sorted(path.name for path in module.iterdir()) == ["lang", "module.json"]
    assert sorted(path.name for path in module.parent.iterdir()) == ["city-jaunt", "other"]
    assert [path.name for path in module.parents[1].iterdir()] == ["modules"]


def test_foundry_is_found_in_its_usual_place(tmp_path):
    module = foundry(tmp_path / "usual" / "FoundryVTT")
    assert str(module.resolve()) in install_module().output
    assert module.exists()


def test_foundrys_own_setting_says_where_moved_data_is(tmp_path):
    left_behind, module = foundry(tmp_path / "usual" / "FoundryVTT"), foundry(tmp_path / "moved")
    config = tmp_path / "usual" / "FoundryVTT" / "Config"
    config.mkdir()
    (config / "options.json").write_text(json.dumps({"dataPath": str(tmp_path / "moved")}))
    install_module()
    assert module.exists()
    assert not left_behind.exists()


def test_a_folder_that_is_not_foundrys_is_refused_untouched(tmp_path):
    (tmp_path / "photos").mkdir()
    result = install_module(tmp_path / "photos")
    assert result.exit_code == 1
    assert "User Data Path" in result.stderr
    assert not list((tmp_path / "photos").iterdir())
