import json
import random
import re
from importlib.resources import files

from jaunt.core.game import Sight
from jaunt.games.five_bends import GAME
from tests.server.five_bends.lineups import random_lineup
from tests.server.playing import Play, Seeded

STRINGS = json.loads(files("jaunt.games.five_bends").joinpath("strings.json").read_text("utf-8"))


def unfilled(key, line):
    return set(re.findall(r"\{([\w-]+)", STRINGS[key])) - line.args.keys()


def test_every_line_has_its_text_and_every_offer_says_what_it_costs():
    for seed in range(40):
        rng, dice = random.Random(seed), Seeded(seed)
        lineup = random_lineup(rng)
        play, lines = Play(GAME, lineup.terms, lineup.cast, dice=dice), []
        while prompts := GAME.prompts(play.state, play.cast):
            prompt = rng.choice(prompts)
            assert not any(unfilled(f"{offer.line.key}-hint", offer.line) for offer in prompt.offers)
            advice = prompt.seat >= 0 and GAME.choose(Sight(GAME, play.state, play.cast, prompt), dice)
            lines += [*(offer.line for offer in prompt.offers), prompt.question, advice and advice.why]
            if advice and rng.random() < 0.7:
                play.answer(prompt.seat, advice.choice, dice)
            elif prompt.seat >= 0 or len(prompt.offers) > 2:
                play.answer(prompt.seat, rng.choice(prompt.offers).choice, dice)
        lines += [line for told in play.told for line in (told.line, told.others)]
        assert [line for line in lines if line and unfilled(line.key, line)] == []
