"""A random lineup of any game, played by picking at random among what is offered."""

import importlib
import os
import random

from jaunt.campaign import commands
from tests.server.hosting import House

SEEDS = range(int(os.environ.get("JAUNT_SEEDS", "12")))


class Evening:
    def __init__(self, game, seed):
        self.random = random.Random(seed)
        lineups = importlib.import_module(f"tests.server.{game.replace('-', '_')}.lineups")
        self.lineup = lineups.random_lineup(self.random)
        self.house = House(seed=seed)
        self.gm = self.house.gm
        self.table = self.house.seat(self.lineup)
        self.seen = []

    @property
    def world(self):
        return self.gm.connection.room.world

    def prompts(self):
        tables = self.gm.tables.items()
        return [(id, n, s["prompt"]) for id, t in tables for n, s in t["seats"].items() if s["prompt"]]

    def awaited(self):
        return [each for each in self.prompts() if each[2]["awaited"]]

    def move(self, whimsy=0.15):
        """Mostly the awaited seats' main choices, or no game would get far. False when nobody is awaited."""
        prompts, awaited = self.prompts(), self.awaited()
        whimsical = self.random.random() < whimsy
        if not (prompts if whimsical else awaited):
            return False
        table, seat, prompt = self.random.choice(prompts if whimsical else awaited)
        offers = [offer for offer in prompt["offers"] if whimsical or not offer["rare"]] or prompt["offers"]
        choice = self.random.choice(offers)["choice"]
        self.seen += [offer["choice"] for offer in prompt["offers"]]
        self.gm.do(commands.Answer(table, seat, prompt["id"], choice))
        assert all(each["head"]["status"] != "faulted" for each in self.gm.tables.values())
        for each in self.world.tables.values():
            game, state, cast = each.game, each.history.state, self.world.cast(each)
            assert game.board_hides(state) or game.board(state, cast, True) == game.board(state, cast, False)
        return True

    def stored(self):
        return list(self.house.host.database.connection.iterdump())

    def sheets(self):
        return {id: character.sheet for id, character in self.world.roster.characters.items()}

    def check_money(self):
        balances = self.gm.do(commands.ReadLedger())["balances"]
        net = {balance["party"]["character"]: balance["copper"] for balance in balances}
        assert sum(net.values()) == 0
        for seat in self.lineup.cast:
            if seat.sheet.purse is not None:
                assert self.gm.purse(seat.name) == seat.sheet.purse + net.get(seat.name, 0) >= 0
