"""The server playing seats. The caller keeps the pace."""

from jaunt.campaign import limits
from jaunt.campaign.play import choose
from jaunt.campaign.table import Table
from jaunt.campaign.world import World
from jaunt.core.game import Sight
from jaunt.core.prompts import Advice, Prompt
from jaunt.core.seats import GM

_SECRET_MOVES = 20


def automated(world: World, table: Table) -> list[Prompt]:
    """Seats that nobody waits for come first, or their moment would pass."""
    if not any(control.autopilot for control in table.arrangement.controls.values()):
        return []
    if table.status != "playing" or table.history.next_number > limits.STEPS:
        return []
    prompts = (p for p in world.prompts(table).values() if p.seat != GM and table.control(p.seat).autopilot)
    return sorted(prompts, key=lambda prompt: prompt.awaited)


def advise(world: World, table: Table, prompt: Prompt) -> Advice | None:
    with table.guarded():
        return table.game.choose(
            Sight(table.game, table.history.state, world.cast(table), prompt), world.dice
        )


def play_beat(world: World, table: Table) -> None:
    """Every seat that is due makes one move that others can see.

    Secret moves on the way take no time, so that no pause betrays them.
    """
    for due in automated(world, table):
        for _ in range(_SECRET_MOVES):
            prompt = world.prompts(table).get(due.seat)
            advice = advise(world, table, prompt) if prompt and prompt.moment == due.moment else None
            if prompt is None or advice is None:
                break
            prompt.offer_for(advice.choice)
            heard = len(table.history.log)
            choose(world, table, due.seat, advice.choice)
            after = world.prompts(table).get(due.seat)
            seen = any(saying.to is None or saying.others for saying in table.history.log[heard:])
            if seen or not (prompt.awaited and after and after.awaited):
                break
            due = after
