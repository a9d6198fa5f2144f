"""Most of a chase's keys are put together from parts, so a missing one shows only in play."""

import json
import random
import re
from importlib.resources import files

from jaunt.games.chase import GAME
from tests.server.chase.chasing import advice
from tests.server.chase.lineups import random_lineup
from tests.server.playing import Play, Seeded

STRINGS = json.loads(files("jaunt.games.chase").joinpath("strings.json").read_text("utf-8"))


def lines_of(seed):
    rng = random.Random(seed)
    lineup = random_lineup(rng)
    play = Play(GAME, lineup.terms, lineup.cast, shelf=lineup.shelf, dice=Seeded(seed))
    for _ in range(60):
        prompts = GAME.prompts(play.state, play.cast)
        if not prompts:
            break
        prompt = rng.choice(prompts) if rng.random() < 0.2 else prompts[0]
        yield from (prompt.question, *(offer.line for offer in prompt.offers))
        if prompt.seat >= 0 and prompt.awaited:
            yield advice(play, prompt.seat, 1).why
        play.answer(prompt.seat, rng.choice(prompt.offers).choice, Seeded(rng.random()))
    yield from (line for told in play.told for line in (told.line, told.others))


def test_every_line_has_its_english_and_every_argument_that_it_names():
    for line in (line for seed in range(150) for line in lines_of(seed) if line):
        template = STRINGS[line.key] + STRINGS.get(f"{line.key}-hint", "")
        assert set(re.findall(r"\{(\w+)", template)) <= line.args.keys(), line
