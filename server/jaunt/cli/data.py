"""`jaunt backup` and `jaunt restore`."""

import tempfile
import time
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from jaunt.cli.english import fail, plain
from jaunt.cli.folder import DataOption, alone_with, database_in, existing, explained
from jaunt.store.database import Database, copy


def backup(
    file: Annotated[Path | None, typer.Argument(help="A new file.", show_default="named by the time")] = None,
    data: DataOption = None,
) -> None:
    """Copy every campaign to one file. The server may be running."""
    source = existing(database_in(data))
    file = file or Path(time.strftime("jaunt-%Y-%m-%d-%H%M%S.sqlite3"))
    if file.exists():
        fail(f"{file} exists already. Choose a new name.")
    with explained(file), tempfile.TemporaryDirectory(dir=file.parent) as scratch:
        with explained(source):
            copy(source, Path(scratch, "copy"))
        Path(scratch, "copy").replace(file)
    typer.echo(plain(f"Backed up to {file}"))


def restore(file: Annotated[Path, typer.Argument(help="A backup.")], data: DataOption = None) -> None:
    """Put a backup in place of the present campaigns, which are kept beside it. Stop the server first."""
    from jaunt.campaign.restoring import hold_pending_changes

    if not file.is_file():
        fail(f"There is no file {file}.")
    target = database_in(data)
    with alone_with(target), explained(file), tempfile.TemporaryDirectory(dir=target.parent) as scratch:
        restored = Path(scratch, "copy")
        copy(file, restored)
        with closing(Database(restored)) as database:
            held = hold_pending_changes(database)
            database.commit()
        if present := list(target.parent.glob(f"{target.name}*")):
            aside = Path(tempfile.mkdtemp(prefix=time.strftime("replaced-%Y-%m-%d-"), dir=target.parent))
            for each in present:
                each.replace(aside / each.name)
            typer.echo(plain(f"What was there is kept in {aside}"))
        restored.replace(target)
    typer.echo(plain(f"Restored {file}"))
    if held:
        typer.echo(f"Changes to sheets that were waiting then are held for the GM to approve: {held}")
