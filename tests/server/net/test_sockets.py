import asyncio
import json

import aiohttp
import pytest

from jaunt.campaign.commands import Enrol, Invite, Revoke, Watch
from jaunt.campaign.records import Character, Person
from jaunt.core.sheets import Sheet
from jaunt.net import limits
from jaunt.net.messages import PROTOCOL


async def test_a_code_gives_a_token_that_connects_again(served):
    gm = await served.gm(origin="https://foundry.example")
    again = await served.connect({"protocol": PROTOCOL, "token": gm.token})
    await again.do(Watch())
    assert again.letters[0]["news"][0]["me"]["role"] == "gm"


@pytest.mark.parametrize(
    ("hello", "code"),
    [
        ({"protocol": PROTOCOL}, "unpaired"),
        ({"protocol": PROTOCOL, "token": "guess"}, "revoked"),
        ({"protocol": PROTOCOL, "code": "AAAA-AAAA"}, "wrong-code"),
        ({"protocol": PROTOCOL + 1, "novelty": 1}, "update-server"),
        ({"protocol": PROTOCOL - 1}, "update-module"),
        ({"protocol": "1"}, "wrong-type"),
        ({}, "missing-key"),
    ],
)
async def test_a_refused_connection_is_told_why(served, hello, code):
    assert (await served.connect(hello))["key"] == f"refusal.{code}"


async def test_a_revoked_link_is_cut_off_at_once(served):
    gm = await served.gm()
    token = (await gm.do(Invite(Person("ana", "Ana"))))["url"].partition("#token=")[2]
    ana = await served.connect({"protocol": PROTOCOL, "token": token})
    await ana.do(Watch())
    link = next(key for key in gm.world["office"]["keys"] if key["kind"] == "link")
    await gm.do(Revoke(link["id"]))
    while (await ana.hear())[0] != "41":
        pass
    assert (await served.connect({"protocol": PROTOCOL, "token": token}))["key"] == "refusal.revoked"


@pytest.mark.parametrize(
    "event",
    [
        '["request"]',
        '["request", 7, 8]',
        '["request", {"id": ',
        '["request", NaN]',
        '["request", "\\ud800"]',
        '["request", ' + "[" * 100_000 + "]" * 100_000 + "]",
        '["request", {"id": "12345678", "command": {"tag": "undo", "table": "t", "step": 1'
        + "0" * 5000
        + "}}]",
        '["shout", {}]',
        '["disconnect", "now"]',
        '["connect", {}, {}]',
        "[]",
        "[[1]]",
    ],
    ids=lambda event: event[:24],
)
async def test_whatever_is_sent_is_acknowledged_with_a_refusal(served, event):
    gm = await served.gm()
    assert (await gm.raw(event))["refusal"]
    await gm.do(Watch())


async def test_a_message_past_the_size_limit_ends_that_connection_alone(served):
    gm, other = await served.gm(), await served.gm()
    with pytest.raises(ConnectionError):
        await gm.raw(json.dumps(["request", "x" * limits.MESSAGE_BYTES]))
    await other.do(Watch())


async def test_connections_past_the_limit_are_refused(served, monkeypatch):
    monkeypatch.setattr(limits, "CONNECTIONS", 1)
    await served.gm()
    with pytest.raises(aiohttp.WSServerHandshakeError, match="503"):
        await served.dial()


async def test_a_socket_that_never_says_hello_is_closed(served, monkeypatch):
    monkeypatch.setattr(limits, "SECONDS_TO_SAY_HELLO", 0)
    with pytest.raises((ConnectionError, aiohttp.ClientError)):
        await (await served.dial()).until(lambda: False)


async def test_a_stalled_reader_is_dropped_and_the_rest_play_on(served):
    gm, stalled = await served.gm(), await served.gm()
    room = served.host.rooms["page"]
    for round in range(100):
        portrait = f"data:image/png;{round:x<19000}"
        await gm.do(Enrol(tuple(Character(str(n), "Thug", Sheet(), portrait=portrait) for n in range(30))))
        await asyncio.sleep(0)
        if len(room.connections) == 1:
            break
    assert len(room.connections) == 1
    assert not stalled.world["portraits"]


async def test_compression_is_declined(served):
    assert not (await served.gm(compress=15)).wire.compress


async def test_the_health_check_answers_any_origin(served):
    response = await served.session.get(f"{served.url}/healthz")
    assert (await response.json())["protocol"] == PROTOCOL
    assert response.headers["Access-Control-Allow-Origin"] == "*"


async def test_nesting_of_any_depth_is_refused_without_a_fault(served, caplog):
    gm = await served.gm()
    for depth in range(850, 1010):
        command = '{"tag": "void", "table": ' + "[" * depth + "]" * depth + "}"
        reply = await gm.raw(f'["request", {{"id": "12345678", "command": {command}}}]')
        assert reply["refusal"]["key"] == "refusal.wrong-type"
    assert not caplog.records


async def test_a_view_larger_than_the_limit_on_unread_output_still_arrives(served, monkeypatch):
    gm = await served.gm(max_msg_size=0)
    for batch in range(5):
        portrait = "data:image/png;" + "x" * 19_000
        thugs = (Character(f"{batch} {n}", "Thug", Sheet(), portrait=portrait) for n in range(100))
        await gm.do(Enrol(tuple(thugs)))
    monkeypatch.setattr(limits, "UNREAD_BYTES", 1000)
    assert len((await served.gm(max_msg_size=0)).world["portraits"]) == 500
