"""`jaunt install-module`."""

import json
import shutil
from pathlib import Path
from typing import Annotated

import typer

from jaunt.cli.english import fail

MODULE = "city-jaunt"
ZIP = Path(__file__).parents[1] / "web" / "module.zip"

FoundryData = Annotated[
    Path | None,
    typer.Argument(help="Foundry's user data folder. By default, where Foundry keeps it on this computer."),
]


def install_module(foundry_data: FoundryData = None) -> None:
    """Copy the module into a Foundry on this computer."""
    if not ZIP.exists():
        fail("This copy of City Jaunt has no built module. Run `npm run module` in its folder.")
    target = _modules_folder(foundry_data or _usual_folder()) / MODULE
    if target.is_symlink():
        fail(f"{target} is a link, which is left alone. Remove it to install a copy.")
    try:
        _replace(target)
    except OSError as error:
        fail(f"Could not write {target}: {error.strerror}. If Foundry is running, close it and try again.")
    typer.echo(f"Installed in {target}")
    typer.echo("Restart Foundry, then tick City Jaunt under Manage Modules in your world.")


def _replace(target: Path) -> None:
    """The old copy stays whole until the new one is: on Windows, a running Foundry locks its files."""
    fresh, old = (target.parents[1] / f".{MODULE}-{age}" for age in ("new", "old"))
    for leftover in (fresh, old):
        shutil.rmtree(leftover, ignore_errors=True)
    shutil.unpack_archive(ZIP, fresh)
    target.parent.mkdir(exist_ok=True)
    if target.exists():
        target.rename(old)
    fresh.rename(target)
    shutil.rmtree(old, ignore_errors=True)


def _usual_folder() -> Path:
    """Foundry's settings stay in their usual place, and say if the data has been moved."""
    from platformdirs import user_data_path

    usual = user_data_path("FoundryVTT", appauthor=False)
    home = next((folder for folder in (usual, Path.home() / "FoundryVTT") if folder.is_dir()), usual)
    options = home / "Config" / "options.json"
    if not options.exists():
        return home
    try:
        return Path(json.loads(options.read_bytes()).get("dataPath") or home)
    except (OSError, ValueError) as error:
        fail(f"Could not read {options}: {error}. Name the folder: jaunt install-module FOLDER")


def _modules_folder(given: Path) -> Path:
    """People name the user data folder, its `Data`, or its `Data/modules`."""
    given = given.expanduser().resolve()
    found = [data for data in (given / "Data", given, given.parent) if data.name == "Data" and data.is_dir()]
    if not found:
        fail(
            f"{given} is not Foundry's user data folder, which holds a folder named Data. Foundry's setup "
            "screen shows it under Configure, as User Data Path. Then run: jaunt install-module FOLDER"
        )
    return found[0] / "modules"
