"""Prints random line-ups of every game, from the shared random-play suite's makers."""

import random
import sys
from importlib import import_module
from pkgutil import iter_modules

from jaunt import games
from jaunt.core.codec import encode

EACH = 100

rng = random.Random(int(sys.argv[1]))
makers = [import_module(f"tests.server.{game.name}.lineups") for game in iter_modules(games.__path__)]
sys.stdout.buffer.write(encode([maker.random_lineup(rng) for maker in makers for _ in range(EACH)]))
