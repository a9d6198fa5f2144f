"""Driving a game's rules by hand, with the dice in plain sight."""

import random

from jaunt.core.dice import Bonus, Check
from jaunt.core.seats import Persona, Seat
from jaunt.core.sheets import Sheet
from jaunt.core.step import Step


class Loaded:
    """Dice that show the given faces in order."""

    def __init__(self, *faces):
        self.faces = list(faces)

    def roll(self, faces):
        assert self.faces, f"the rules rolled a d{faces} that the test did not expect"
        face = self.faces.pop(0)
        assert 1 <= face <= faces, f"a d{faces} cannot show {face}"
        return face


class Seeded:
    def __init__(self, seed):
        self.random = random.Random(seed)

    def roll(self, faces):
        return self.random.randint(1, faces)


def seat(name, totals=None, *, npc=False, style="plain", always=(), **sheet):
    """`totals` are flat bonuses by check key, as {"acrobatics": 5, "dex-save": 2}."""
    checks = {key: Check((Bonus(key, total),)) for key, total in (totals or {}).items()}
    return Seat(name, Sheet(checks=checks, **sheet), npc, Persona(style, tuple(always)))


class Play:
    """One table without a campaign. `dice` is a tuple of faces, all of which must be used, or a Dice."""

    def __init__(self, game, terms, cast, *, shelf=(), dice=()):
        self.game, self.state, self.cast = game, game.blank, list(cast)
        self.events, self.effects, self.told = [], [], []
        self.step(lambda step: game.begin(step, terms, shelf), dice)

    def step(self, rule, dice=()):
        """Run a rule as one step, and return its events."""
        dice = Loaded(*dice) if isinstance(dice, tuple | list) else dice
        step = Step(self.game, self.state, self.cast, dice)
        rule(step)
        assert not getattr(dice, "faces", None), f"the rules never rolled {dice.faces}"
        self.state, self.cast = step.state, step.cast
        self.events += step.events
        self.effects += step.effects
        names = [each.name for each in self.cast]
        for state, event in zip(step.states, step.events, strict=True):
            self.told += self.game.narrate(state, event, names)
        return step.events

    def answer(self, number, choice, dice=()):
        prompt = self.prompt(number)
        assert prompt, f"seat {number} has no prompt"
        prompt.offer_for(choice)
        return self.step(lambda step: self.game.decide(step, number, choice), dice)

    def join(self, arrival, place=None, *, by_gm=True, dice=()):
        self.cast.append(arrival)
        return self.step(lambda step: self.game.join(step, len(self.cast) - 1, place, by_gm), dice)

    def prompt(self, number):
        return next((p for p in self.game.prompts(self.state, self.cast) if p.seat == number), None)

    def choices(self, number):
        prompt = self.prompt(number)
        return [offer.choice for offer in prompt.offers] if prompt else []

    def board(self, gm=False):
        return self.game.board(self.state, self.cast, gm)

    def view(self, number):
        return self.game.seat_view(self.state, self.cast, number)

    def heard(self, number):
        lines = (t.line if t.to is None or number in t.to else t.others for t in self.told)
        return [line for line in lines if line]

    def known_to(self, number):
        """All that this seat's player is sent."""
        awaited = [p.seat for p in self.game.prompts(self.state, self.cast) if p.awaited]
        title = self.game.title(self.state)
        return title, self.board(), self.view(number), self.prompt(number), awaited, self.heard(number)
