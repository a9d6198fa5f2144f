"""The data folder, and plain words for what can be wrong with it."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer
from platformdirs import user_data_path

from jaunt.cli.english import fail
from jaunt.store.database import FILE_NAME, FORMAT, StoreFault, WrongFormat

DataOption = Annotated[
    Path | None,
    typer.Option(
        "--data", metavar="DIR", help="Where campaigns are kept.", show_default="your user data folder"
    ),
]


def database_in(data: Path | None) -> Path:
    return (data or user_data_path("city-jaunt", appauthor=False)).expanduser() / FILE_NAME


def existing(database: Path) -> Path:
    if not database.is_file():
        fail(f"There is no campaign in {database.parent}. Name the server's folder with --data.")
    return database


@contextmanager
def explained(path: Path) -> Iterator[None]:
    try:
        yield
    except WrongFormat as error:
        if error.found is None:
            fail(f"{path} is not a City Jaunt database. It is left untouched.")
        fail(f"{path} has format {error.found}, and this release reads up to {FORMAT}. Update City Jaunt.")
    except (StoreFault, OSError) as error:
        fail(f"Cannot use {path}: {error}")


@contextmanager
def alone_with(database: Path) -> Iterator[None]:
    """The lock is the operating system's, so a killed server leaves none behind."""
    from filelock import FileLock, Timeout

    lock = FileLock(database.with_suffix(".lock"), timeout=0)
    with explained(database):
        database.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        try:
            lock.acquire()
        except Timeout:
            fail(f"A server is already running on {database.parent}. Stop it, or choose another --data.")
    try:
        yield
    finally:
        lock.release()
