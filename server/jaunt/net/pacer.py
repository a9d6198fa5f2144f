"""The clock by which seats on autopilot move."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from jaunt.campaign.autopilot import automated, play_beat
from jaunt.core.words import Refusal
from jaunt.net.host import Host
from jaunt.net.room import Room

SECONDS_AFTER_UNDO = 5
"""Time for the GM to undo further or take the seat, before an NPC makes the same move again."""


class Pacer:
    def __init__(self, host: Host, flush: Callable[[], object]) -> None:
        self._host, self._flush = host, flush
        self._timers: dict[str, asyncio.TimerHandle] = {}

    def wind(self, room: Room, tables: list[str]) -> None:
        """A running timer is left alone, or a secret move would show as a pause."""
        world = room.world
        for id in tables:
            table = world.tables.get(id)
            if table is None:
                continue
            seconds = world.roster.settings.pace_ms / 1000
            if table.just_undone:
                table.just_undone = False
                seconds = max(seconds, SECONDS_AFTER_UNDO if seconds else 0)
                if timer := self._timers.pop(id, None):
                    timer.cancel()
            with suppress(Refusal):
                if id not in self._timers and automated(world, table):
                    self._timers[id] = asyncio.get_running_loop().call_later(seconds, self._beat, room, id)

    def stop(self) -> None:
        for timer in self._timers.values():
            timer.cancel()

    def _beat(self, room: Room, id: str) -> None:
        del self._timers[id]
        try:
            self._host.change(room, lambda: play_beat(room.world, room.world.table(id)))
        except Refusal as refusal:
            if refusal.code not in ("not-stored", "try-again") and (table := room.world.tables.get(id)):
                # An NPC whose move is refused would be awaited for ever.
                table.faulted = True
                room.world.stir_table(table)
        self._flush()
