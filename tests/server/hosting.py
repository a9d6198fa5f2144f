"""Driving the whole server but for its sockets and clock: real requests in, real JSON out."""

import json
import secrets
from contextlib import contextmanager

from jaunt.campaign import commands
from jaunt.campaign.autopilot import play_beat
from jaunt.campaign.records import Character, Person, Receipt, Seating
from jaunt.core.codec import encode
from jaunt.core.sheets import Sheet
from jaunt.net.addresses import Address
from jaunt.net.host import Host, final
from jaunt.net.messages import PROTOCOL, Request
from jaunt.store import keys
from jaunt.store.database import Database
from tests.server.playing import Loaded, Seeded


def plain(value):
    return json.loads(encode(value))


class Screen:
    """What a viewer has been sent. `letters` is every byte; the rest is those folded, as a client would."""

    def __init__(self):
        self.letters = []
        self.forget()

    def forget(self):
        self.world, self.tables, self.changes, self.lease, self.forecasts = {}, {}, {}, None, []

    def take(self, letter):
        self.letters.append(letter)
        for news in letter["news"]:
            parts = {name: part for name, part in news.items() if part is not None}
            match news["tag"]:
                case "afresh":
                    self.forget()
                case "world":
                    self.world |= parts
                case "table":
                    table = self.tables.setdefault(news["table"], {"seats": {}, "heard": []})
                    table["seats"] |= {seat["seat"]: seat for seat in parts.pop("seats")}
                    for seat in parts.pop("lost_seats"):
                        del table["seats"][seat]
                    table["heard"] += parts.pop("heard")
                    table |= parts
                case "table-cleared":
                    del self.tables[news["table"]]
                case "lease":
                    self.lease = news["held"]
                case "outbox":
                    self.changes |= {change["id"]: change for change in news["changes"]}
                case "forecast":
                    self.forecasts.append(news)

    def prompt(self, table, seat):
        return self.tables[table]["seats"][seat]["prompt"]

    def purse(self, character):
        return next(card["purse"] for card in self.world["characters"] if card["id"] == character)

    def said(self, table):
        return [heard["line"]["key"] for heard in self.tables[table]["heard"]]


class Client(Screen):
    def __init__(self, house, hello):
        super().__init__()
        self.house, self.hello, self.relayed = house, hello, {}
        self.connect()

    def connect(self):
        self.connection, token = self.house.host.admit(self.hello)
        if token:
            self.hello = {**self.hello, "code": None, "token": token}
        self.house.clients[self.connection] = self
        self.do(commands.Watch())

    def leave(self):
        self.house.host.leave(self.connection)
        del self.house.clients[self.connection]
        self.house.flush()

    def send(self, command, *, sender=None, id=None):
        """The reply. `command` is a class of ours or plain data."""
        request = plain(Request(id or secrets.token_hex(8), command, sender))
        reply = self.house.host.handle(self.connection, request)
        return json.loads(final(reply, self.house.flush()))

    def do(self, command, **how):
        reply = self.send(command, **how)
        assert reply["refusal"] is None, reply["refusal"]
        return reply["finding"]

    def refused(self, command, **how):
        """The refusal's code."""
        refusal = self.send(command, **how)["refusal"]
        assert refusal, f"{command} was accepted"
        return refusal["key"].removeprefix("refusal.")

    def answering(self, table, seat, choice, help=None):
        return commands.Answer(table, seat, self.prompt(table, seat)["id"], choice, help)

    def answer(self, table, seat, choice, dice=None, help=None):
        """`dice` are the faces that will fall, all of which must be used."""
        with self.house.showing(dice):
            self.do(self.answering(table, seat, choice, help))

    def last_step(self, table):
        return self.do(commands.ReadSteps(table))["steps"][0]

    def undo(self, table):
        self.do(commands.Undo(table, self.last_step(table)["number"]))

    def applied(self, change, amount=0, *characters, outcome="done"):
        """As the relay."""
        self.changes.pop(change["id"])
        self.do(commands.Applied(change["id"], outcome, Receipt(amount), characters))


class House:
    """A server with a paired GM: in Foundry, and so the relay, or else on the page."""

    def __init__(self, path=":memory:", *, foundry=False, seed=0):
        self.path, self.dice, self.clients = path, Seeded(seed), {}
        self.host = Host(Database(path), self, Address())
        self.gm = self.pair("city" if foundry else None)

    def roll(self, faces):
        return self.dice.roll(faces)

    @contextmanager
    def showing(self, faces):
        usual = self.dice
        self.dice = usual if faces is None else Loaded(*faces)
        yield
        assert faces is None or not self.dice.faces, f"the rules never rolled {self.dice.faces}"
        self.dice = usual

    def pair(self, world=None, user="gm"):
        hello = {"protocol": PROTOCOL, "code": keys.new_code(self.host.database)}
        if world:
            hello |= {
                "world": {"id": world, "title": world},
                "user": {"id": user, "name": user, "role": "gm"},
            }
        return Client(self, hello)

    def invite(self, name, role="player"):
        url = self.gm.do(commands.Invite(Person(name, name, role)))["url"]
        return Client(self, {"protocol": PROTOCOL, "token": url.partition("#token=")[2]})

    def enrol(self, name, sheet=None, *, player=False, home="server"):
        """The character's id is its name, and so is its player's."""
        character = Character(name, name, sheet or Sheet(), (name,) if player else (), home=home)
        self.gm.do(commands.Enrol((character,)))
        return character

    def open(self, terms, *names, dice=None):
        seats = tuple(name if isinstance(name, Seating) else Seating(name) for name in names)
        with self.showing(dice):
            return self.gm.do(commands.Open(terms, seats))["table"]

    def seat(self, lineup, dice=None):
        """Open a lineup's table. Each seat that is no NPC has a player of its name, to `invite`."""
        for item in lineup.shelf:
            self.gm.do(commands.Shelve(item))
        for seat in lineup.cast:
            self.enrol(seat.name, seat.sheet, player=not seat.npc)
        return self.open(lineup.terms, *(Seating(s.name, persona=s.persona) for s in lineup.cast), dice=dice)

    def beat(self, table):
        """One tick of the autopilot's clock."""
        room = self.gm.connection.room
        self.host.change(room, lambda: play_beat(room.world, room.world.table(table)))
        self.flush()

    def flush(self):
        failure = self.host.commit()
        for connection, post in self.host.posts():
            client = self.clients[connection]
            for letter in plain(post)["letters"]:
                to = letter["to"]
                (client if to is None else client.relayed.setdefault(to, Screen())).take(letter)
        return failure

    def restart(self):
        """Forget all that is not in the database, and let everyone reconnect."""
        self.host.database.rollback()
        self.host = Host(self.host.database, self, Address())
        clients, self.clients = self.clients.values(), {}
        for client in clients:
            client.connect()
