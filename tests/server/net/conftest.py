"""The real server on a loopback port, and a bare socket.io client that can also misbehave."""

import asyncio
import itertools
import json
import secrets

import aiohttp
import pytest

from jaunt.campaign.chance import FairDice
from jaunt.net.addresses import Address
from jaunt.net.host import Host
from jaunt.net.messages import PROTOCOL, Request
from jaunt.net.serving import listen
from jaunt.store import keys
from jaunt.store.database import Database
from tests.server.hosting import Screen, plain


class Socket(Screen):
    def __init__(self, wire):
        super().__init__()
        self.wire, self.token, self.acks, self.numbers = wire, None, {}, itertools.count()

    async def hear(self):
        message = await asyncio.wait_for(self.wire.receive(), 60)
        if message.type is not aiohttp.WSMsgType.TEXT:
            raise ConnectionError
        kind, text = message.data[:2], message.data[2:]
        if kind == "2":
            await self.wire.send_str("3")
        elif kind == "43":
            number, _, rest = text.partition("[")
            self.acks[int(number)] = json.loads(f"[{rest}")[0]
        elif kind == "42":
            event, data = json.loads(text)
            self.token = data.get("token", self.token)
            for letter in data["letters"] if event == "post" else ():
                self.take(letter)
        return kind, text

    async def until(self, condition):
        while not condition():
            await self.hear()

    async def raw(self, text):
        """The acknowledgement of an event written by hand."""
        number = next(self.numbers)
        await self.wire.send_str(f"42{number}{text}")
        await self.until(lambda: number in self.acks)
        return self.acks.pop(number)

    async def send(self, command):
        return await self.raw(json.dumps(["request", plain(Request(secrets.token_hex(8), command))]))

    async def do(self, command):
        reply = await self.send(command)
        assert reply["refusal"] is None, reply
        return reply["finding"]


class Served:
    def __init__(self, host, session):
        self.host, self.session, self.url = host, session, f"http://127.0.0.1:{host.address.port}"

    async def dial(self, **options):
        wire = await self.session.ws_connect(f"{self.url}/socket.io/?EIO=4&transport=websocket", **options)
        await wire.receive()
        return Socket(wire)

    async def connect(self, hello, **options):
        """The socket, or the refusal's line."""
        socket = await self.dial(**options)
        await socket.wire.send_str(f"40{json.dumps(hello)}")
        while True:
            kind, text = await socket.hear()
            if kind in ("40", "44"):
                return socket if kind == "40" else json.loads(text)["data"]

    async def gm(self, **options):
        code = keys.new_code(self.host.database)
        socket = await self.connect({"protocol": PROTOCOL, "code": code}, **options)
        await socket.do({"tag": "watch"})
        return socket


@pytest.fixture
async def served(tmp_path):
    host = Host(Database(tmp_path / "jaunt.sqlite3"), FairDice(), Address())
    runner = await listen(host)
    async with aiohttp.ClientSession() as session:
        yield Served(host, session)
    await runner.cleanup()
    host.database.close()
