"""The games that a table can play. A new game is a package here that exports `GAME`."""

from importlib import import_module
from pkgutil import iter_modules
from typing import Any

from jaunt.core.game import Game

GAMES: dict[str, Game[Any, Any]] = {
    game.id: game
    for game in (import_module(f"{__name__}.{folder.name}").GAME for folder in iter_modules(__path__))
}
