"""Every command, as every role."""

import pytest

from jaunt.campaign import commands as c
from jaunt.campaign.records import Character, Person, Seating, Settings
from jaunt.core.dice import Bonus
from jaunt.core.game import Query
from jaunt.core.shapes import members
from jaunt.core.sheets import Sheet
from jaunt.core.step import Help
from jaunt.core.words import Refusal
from jaunt.games.gambling.catalogue import GamblingOptions
from jaunt.games.gambling.choices import Deal
from jaunt.net import limits
from jaunt.net.messages import PROTOCOL
from jaunt.store import keys
from tests.server.campaign.poker import FAIR, POKER, Poker
from tests.server.hosting import Client, House, plain

SEATS = (Seating("Ana"), Seating("Bo"))
GMS = {"gm", "second gm"}
ANAS = GMS | {"Ana"}
PLAYERS = ANAS | {"Bo", "spectator", "Bo as Ana"}
IN_ANY_WORLD = {"other gm"}

# Each command is about Ana's seat, Ana's money or this world's tables; the set is who may give it.
CASES = {
    "watch": (lambda p: c.Watch(), PLAYERS | {"tv"} | IN_ANY_WORLD),
    "unwatch": (lambda p: c.Unwatch(), PLAYERS | {"tv"} | IN_ANY_WORLD),
    "open": (lambda p: c.Open(POKER, SEATS), GMS),
    "join": (lambda p: c.Join(p.empty_table, Seating("Ana")), ANAS),
    "answer": (lambda p: p.ana.answering(p.table, 0, FAIR), ANAS),
    "ask": (lambda p: c.Ask(p.table, 0, "Guidance?"), ANAS),
    "autopilot": (lambda p: c.Autopilot(p.table, 0, True), ANAS),
    "lend": (lambda p: c.Lend(p.table, 0, "Bo"), GMS),
    "boost": (lambda p: c.Boost(p.table, 0, Help((Bonus("ruling", 2),))), GMS),
    "read-steps": (lambda p: c.ReadSteps(p.table), GMS),
    "amend": (lambda p: c.Amend(p.table, 4, 0, total=20), GMS),
    "undo": (lambda p: c.Undo(p.table, 4), GMS),
    "pause": (lambda p: c.Pause(p.table, True), GMS),
    "void": (lambda p: c.Void(p.table), GMS),
    "clear": (lambda p: c.Clear(p.table), GMS),
    "read-recap": (lambda p: c.ReadRecap(p.table), GMS),
    "enrol": (lambda p: c.Enrol((Character("Ana", "Ana", Sheet(), ("Bo",)),)), GMS | IN_ANY_WORLD),
    "dismiss": (lambda p: c.Dismiss("Ana"), GMS),
    "configure": (lambda p: c.Configure(Settings(real_dice=True)), GMS | IN_ANY_WORLD),
    "shelve": (lambda p: c.Shelve(GamblingOptions()), GMS | IN_ANY_WORLD),
    "consult": (lambda p: c.Consult({"tag": a_query()}), GMS | IN_ANY_WORLD),
    "rehearse": (lambda p: c.Rehearse("forecast"), GMS | IN_ANY_WORLD),
    "write-setup": (lambda p: c.WriteSetup(POKER, SEATS), GMS),
    "read-ledger": (lambda p: c.ReadLedger(), PLAYERS | IN_ANY_WORLD),
    "export-ledger": (lambda p: c.ExportLedger(), PLAYERS | IN_ANY_WORLD),
    "enter-debt": (lambda p: c.EnterDebt("Ana", "Bo", "coin", 5), GMS),
    "settle-debt": (lambda p: c.SettleDebt(p.gm.world["debts"][0]["id"], "coin"), ANAS),
    "approve": (lambda p: c.Approve(p.gm.world["office"]["held"][0]["change"]["id"], True), GMS),
    "applied": (lambda p: c.Applied(next(iter(p.gm.changes)), "done"), {"gm"} | IN_ANY_WORLD),
    "invite": (lambda p: c.Invite(Person("Ana", "Ana")), GMS | IN_ANY_WORLD),
    "revoke": (lambda p: c.Revoke(p.ana.connection.key.id), GMS),
}
ROLES = sorted(PLAYERS | {"tv", "other gm", "revoked", "stranger", "forged sender"})


def a_query():
    return next(tag for tag, kind in members(Query).items() if not kind.__match_args__[:-1])


def world_in_play():
    poker = Poker(foundry=True)
    poker.gm.do(c.Configure(Settings(approve_changes=True)))
    poker.hand()
    poker.gm.answer(poker.table, -1, Deal())
    poker.gm.do(c.EnterDebt("Ana", "Bo", "coin", 5))
    poker.empty_table = poker.open(plain(POKER) | {"deal": False})
    return poker


def speaking_as(poker, role):
    """A client, and the sender that it names."""
    match role:
        case "gm" | "Ana":
            return poker.gm, None if role == "gm" else role
        case "second gm":
            return poker.pair("city", "second"), None
        case "other gm":
            return poker.pair("elsewhere"), None
        case "Bo":
            return poker.bo, None
        case "Bo as Ana":
            # Through the relay, Bo can write anything but the sender, even a namesake of Ana.
            poker.gm.do(c.Enrol(people=(Person("Bo", "Ana"),)))
            return poker.gm, "Bo"
        case "forged sender":
            return poker.bo, "Ana"
        case "stranger":
            return poker.gm, "nobody"
        case "revoked":
            client = poker.pair("city", "third")
            poker.gm.do(c.Revoke(client.connection.key.id))
            return client, None
    return poker.invite(role, "tv" if role == "tv" else "player"), None


def stored(poker):
    world = poker.gm.connection.room.world.id
    rows = poker.host.database.connection.iterdump()
    return [row for row in rows if f"'{world}'" in row or '"steps"' in row]


def test_every_command_has_a_case():
    assert CASES.keys() == members(c.Command).keys()


@pytest.mark.parametrize("role", ROLES)
@pytest.mark.parametrize("tag", CASES)
def test_only_those_allowed_are_obeyed(tag, role):
    poker = world_in_play()
    command, allowed = CASES[tag]
    client, sender = speaking_as(poker, role)
    before = stored(poker)
    reply = client.send(command(poker), sender=sender)
    assert (reply["refusal"] is None) == (role in allowed), reply
    if role not in allowed or role == "other gm":
        assert stored(poker) == before
        assert "Bo" not in str(reply["finding"])


def test_an_identity_in_the_payload_is_refused():
    poker = Poker()
    claim = plain(poker.ana.answering(poker.table, 0, FAIR)) | {"user": "Ana"}
    assert poker.bo.refused(claim) in ("unknown-key", "misspelt-key")


def refusal_of(house, **hello):
    with pytest.raises(Refusal) as refusal:
        house.host.admit({"protocol": PROTOCOL, **hello})
    return refusal.value.code


def test_a_token_opens_its_own_world_only_and_a_link_cannot_relay():
    poker = Poker(foundry=True)
    hello = poker.gm.hello
    elsewhere = {"id": "elsewhere", "title": "Elsewhere"}
    assert refusal_of(poker, token=hello["token"], world=elsewhere, user=hello["user"]) == "other-world"
    assert (
        refusal_of(poker, token=poker.ana.hello["token"], world=hello["world"], user=hello["user"])
        == "other-world"
    )


def test_a_code_works_once_however_it_is_typed():
    house = House()
    code = keys.new_code(house.host.database)
    Client(house, {"protocol": PROTOCOL, "code": f" {code.lower().replace('-', ' ').replace('0', 'o')} "})
    assert refusal_of(house, code=code) == "wrong-code"


def test_a_code_expires(monkeypatch):
    house = House()
    monkeypatch.setattr(keys, "CODE_MINUTES", 0)
    assert refusal_of(house, code=keys.new_code(house.host.database)) == "wrong-code"


def test_guessing_codes_is_cut_short_while_paired_gms_still_connect(monkeypatch):
    monkeypatch.setattr(limits, "WRONG_CODES_PER_SECOND", 0)
    house = House()
    guesses = [refusal_of(house, code="AAAA-AAAA") for _ in range(limits.WRONG_CODES + 1)]
    assert guesses[-2:] == ["wrong-code", "too-many-codes"]
    house.gm.connect()


def test_no_token_or_code_is_stored():
    poker = Poker()
    code = keys.new_code(poker.host.database)
    poker.host.database.commit()
    file = poker.host.database.connection.serialize()
    for secret in (poker.gm.hello["token"], poker.ana.hello["token"], code, code.replace("-", "")):
        assert secret.encode() not in file


def test_one_players_flood_leaves_the_others_their_allowance(monkeypatch):
    monkeypatch.setattr("time.monotonic", lambda: 0)
    poker = Poker(foundry=True)
    flood = [poker.gm.refused(c.Void(poker.table), sender="Bo") for _ in range(700)]
    assert (flood[0], flood[-1]) == ("gm-only", "too-fast")
    poker.gm.do(poker.ana.answering(poker.table, 0, FAIR), sender="Ana")


def test_players_know_nothing_of_the_gms_office_or_of_npcs_at_no_table():
    poker = Poker()
    poker.enrol("The Spymaster")
    assert poker.ana.world.keys() == {"tag", "settings", "characters", "portraits", "debts"}
    assert "Spymaster" not in str(poker.ana.letters)


def test_a_player_on_the_page_cannot_name_an_npc_that_they_have_not_met():
    poker = Poker()
    poker.enrol("The Spymaster")
    challenge = c.Open({"tag": "five-bends"}, (Seating("Ana"), Seating("The Spymaster")))
    assert poker.ana.refused(challenge) == "no-such-character"


def test_a_players_challenges_clear_no_table_and_are_limited(monkeypatch):
    monkeypatch.setattr("jaunt.campaign.limits.FINISHED_TABLES", 1)
    poker = Poker()
    poker.gm.do(c.Void(poker.table))
    while table := poker.ana.send(c.Open({"tag": "five-bends"}, SEATS))["finding"]:
        poker.gm.do(c.Void(table["table"]))
    assert (poker.table in poker.gm.tables, len(poker.gm.tables)) == (True, 11)


def test_a_link_never_has_another_role_than_was_asked_for():
    assert Poker().gm.refused(c.Invite(Person("gm", "Telly", "tv"))) == "other-role"
