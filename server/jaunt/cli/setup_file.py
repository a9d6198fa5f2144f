"""A setup file on disk, and the files that it names."""

from pathlib import Path
from typing import Any

from jaunt.cli.english import english
from jaunt.core import files
from jaunt.core.codec import unknown
from jaunt.core.game import Game, Lineup
from jaunt.core.words import Refusal
from jaunt.games import GAMES

MOST_BYTES = 500_000


def read_setup(path: Path) -> tuple[Game[Any, Any], Lineup[Any]]:
    setup = files.parse(_text(path))
    game = _game(setup)
    return game, game.read_setup(setup, lambda name: _named(path.parent, name))


def _named(folder: Path, name: str) -> str:
    """It is parsed here too, so that a line number comes with the name of the file that it is in."""
    try:
        text = _text(folder / name.replace("\\", "/"))
        files.parse(text)
    except Refusal as refusal:
        raise Refusal("named-file", name=name, cause=english(refusal.line)) from None
    return text


def _game(setup: dict[str, object]) -> Game[Any, Any]:
    games = {name: game for game in GAMES.values() for name in game.setup_names()}
    given = next((value for key, value in setup.items() if files.slug(key) == "game"), None)
    if given is None:
        raise Refusal("setup-no-game", known=", ".join(sorted(games)))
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
