"""A setup file on disk, and the files that it names."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from jaunt.cli.english import english
from jaunt.core import files
from jaunt.core.codec import shown, unknown
from jaunt.core.game import Game, Lineup
from jaunt.core.words import Refusal
from jaunt.games import GAMES

MOST_BYTES = 500_000


def read_setup(path: Path) -> tuple[Game[Any, Any], Lineup[Any]]:
    setup = files.parse(_text(path))
    game = _game(setup)

    def beside(name: str) -> str:
        with _blaming(name):
            return _text(path.parent / name.replace("\\", "/"))

    return game, game.read_setup(setup, beside)


def _game(setup: dict[str, object]) -> Game[Any, Any]:
    games = {name: game for game in GAMES.values() for name in game.setup_names()}
    given = next((value for key, value in setup.items() if files.slug(key) == "game"), None)
    if given is None:
        raise Refusal("setup-no-game", example=min(games), known=", ".join(sorted(games)))
    if (game := games.get(files.slug(str(given)))) is None:
        raise unknown("value", given, games, place="game")
    return game


def _text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            raw = file.read(MOST_BYTES + 1)
        if len(raw) > MOST_BYTES:
            raise Refusal("file-too-large", most=MOST_BYTES)
        return raw.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise Refusal("file-not-utf8", line=raw.count(b"\n", 0, error.start) + 1) from None
    except (OSError, ValueError) as error:
        raise Refusal("file-unreadable", cause=getattr(error, "strerror", None) or str(error)) from None


@contextmanager
def _blaming(name: str) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise Refusal("named-file", name=shown(name), cause=english(refusal.line)) from None
