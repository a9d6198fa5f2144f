"""What each viewer has been sent, and so what to send next.

Everything that a viewer learns passes through here. A part is sent only when it differs from the last
that this viewer had, so a step that changes nothing they may see sends them nothing at all.
"""

from collections.abc import Callable
from typing import Any

from attrs import Factory, define
from msgspec import Raw

from jaunt.campaign.accounts import concerns
from jaunt.campaign.history import borrower
from jaunt.campaign.news import (
    CharacterCard,
    News,
    Office,
    TableCleared,
    WorldNews,
)
from jaunt.campaign.records import Person
from jaunt.campaign.showing import NO_PARTS, Parts, Showing, table_news
from jaunt.campaign.table import Table
from jaunt.campaign.world import World
from jaunt.core.seats import GM

LINES_AFRESH = 60


@define
class _Sent:
    """What a viewer has of one table."""

    parts: Parts = NO_PARTS
    views: dict[int, bytes] = Factory(dict)
    """By seat, for those that the viewer may play."""
    lines: int | None = None
    characters: frozenset[str] | None = frozenset()


def _for_the_gm(world: World, office: Office) -> dict[str, Any]:
    """The parts that any change in the outbox may touch."""
    sheets = {c.id: c.sheet for c in world.roster.characters.values() if c.home == "server"}
    return {"sheets": sheets, "office": office}


class Feed:
    def __init__(self, person: Person) -> None:
        self.person = person
        self.started = False
        self._world: dict[str, Any] = {}
        self._tables: dict[str, _Sent] = {}

    def of_world(self, world: World, office: Callable[[], Office]) -> WorldNews | None:
        roster = world.roster
        theirs = roster.played_by(self.person)
        known = list(roster.characters.values()) if theirs is None else world.known_to_players()
        cards = []
        for c in known:
            mine = theirs is None or c.id in theirs
            purse = world.outbox.sheet(c.id).purse if mine else None
            cards.append(CharacterCard(c.id, c.name, not c.owners, mine, c.home, purse, c.owners))
        parts: dict[str, Any] = {
            "settings": roster.settings,
            "characters": cards,
            "portraits": {c.id: c.portrait for c in known if c.portrait},
            "debts": [debt for debt in world.books.debts.values() if concerns(debt, theirs)],
        }
        if theirs is None:
            parts["shelf"] = list(roster.shelf.values())
            parts |= _for_the_gm(world, office())
        return self._of_world(parts)

    def of_outbox(self, world: World, office: Office) -> WorldNews | None:
        return self._of_world(_for_the_gm(world, office))

    def _of_world(self, parts: dict[str, Any]) -> WorldNews | None:
        """These are compared as values, which spares encoding every portrait for every coin paid."""
        changed = {name: part for name, part in parts.items() if self._world.get(name) != part}
        self._world |= changed
        return WorldNews(**changed) if changed else None

    def of_table(self, world: World, showing: Showing, reseat: bool) -> News | None:
        table, is_gm = showing.table, self.person.role == "gm"
        sent = self._tables.get(table.id) or _Sent()
        parts = showing.for_gm() if is_gm else showing.for_all
        reseat = reseat or sent.parts.head is not parts.head
        view_of, had = showing.seat_for_gm if is_gm else showing.seat, sent.views
        views = {seat: view_of(seat) for seat in (self._seats(world, table) if reseat else had)}

        # The game has been asked all that it will be, so a fault cannot lose what is marked sent below.
        if reseat:
            owned = world.roster.played_by(self.person)
            sent.characters = None if owned is None else frozenset((*owned, borrower(self.person.id)))
            self._tables[table.id] = sent
        heard = showing.heard(sent.lines or 0, sent.characters)
        heard = heard[-LINES_AFRESH:] if sent.lines is None else heard
        old, sent.parts, sent.views, sent.lines = sent.parts, parts, views, showing.lines
        if views == had:
            return showing.news(old, parts, heard)
        seats = tuple([Raw(view) for seat, view in views.items() if had.get(seat) != view])
        return table_news(table.id, old, parts, seats, tuple(had.keys() - views.keys()), heard)

    def cleared(self, table: str) -> TableCleared | None:
        return TableCleared(table) if self._tables.pop(table, None) else None

    def _seats(self, world: World, table: Table) -> list[int]:
        return [
            seat for seat in range(GM, len(table.history.sitters)) if world.may_play(self.person, table, seat)
        ]
