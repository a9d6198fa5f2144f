from jaunt.campaign.commands import Configure, Enrol, Open, Rehearse
from jaunt.campaign.records import Character, Seating, Settings
from jaunt.core.seats import Persona
from jaunt.core.sheets import Sheet
from tests.server.campaign.poker import POKER

SEATS = tuple(Seating(name, autopilot=True, persona=Persona("plain")) for name in ("Ana", "Bo"))


async def seated(served):
    gm = await served.gm()
    await gm.do(Enrol(tuple(Character(seat.character, seat.character, Sheet()) for seat in SEATS)))
    return gm


async def test_seats_on_autopilot_play_by_the_clock(served):
    gm = await seated(served)
    await gm.do(Configure(Settings(pace_ms=1)))
    table = (await gm.do(Open(POKER, SEATS)))["table"]
    await gm.until(lambda: not gm.tables[table]["awaited"])
    assert gm.said(table).count("gambling.shows") == 2


async def test_a_forecast_comes_from_another_process_to_its_asker_alone_and_replaces_the_last(served):
    gm, other = await seated(served), await served.gm()
    chase = {"tag": "chase", "runners": [{"tag": "chase.place", "role": r} for r in ("quarry", "pursuer")]}
    await gm.do(Rehearse("long", chase, SEATS))
    await gm.until(lambda: gm.forecasts)
    await gm.do(Rehearse("short", POKER, SEATS))
    await gm.until(lambda: gm.forecasts[-1]["id"] == "short" and gm.forecasts[-1]["done"])
    assert round(gm.forecasts[-1]["forecast"]["seats"][0]["figures"]["win"]["value"], 6) == 0.475
    await other.do({"tag": "read-ledger"})
    assert not other.forecasts


async def test_a_lineup_that_the_rules_refuse_says_why(served):
    gm = await seated(served)
    await gm.do(Rehearse("few", {"tag": "gambling", "game": "whist"}, SEATS))
    await gm.until(lambda: gm.forecasts)
    assert gm.forecasts[0]["refusal"]["key"].startswith("refusal.gambling.")
