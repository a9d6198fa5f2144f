"""What each viewer has been sent, and so what to send next.

Everything that a viewer learns passes through here. A part is sent only when it differs from the last
that this viewer had, so a step that changes nothing they may see sends them nothing at all.
"""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any

from attrs import Factory, define
from msgspec import Raw

from jaunt.campaign.accounts import concerns
from jaunt.campaign.history import borrower
from jaunt.campaign.news import (
    Afresh,
    CharacterCard,
    HeldChange,
    KeyCard,
    News,
    Office,
    Presence,
    TableCleared,
    TableNews,
    WorldNews,
)
from jaunt.campaign.records import Person
from jaunt.campaign.showing import Showing
from jaunt.campaign.table import Table
from jaunt.campaign.world import World
from jaunt.core.seats import GM
from jaunt.core.words import Refusal
from jaunt.store import keys

LINES_AFRESH = 60


@define
class _Sent:
    parts: dict[str | int, bytes] = Factory(dict)
    lines: int | None = None
    seats: tuple[int, ...] = ()
    characters: frozenset[str] | None = frozenset()
    head: bytes = b""

    def fresh(self, name: str | int, part: bytes) -> Any:
        """The part, ready to embed as it is, if the viewer lacks it."""
        if self.parts.get(name) == part:
            return None
        self.parts[name] = part
        return Raw(part)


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
            parts["sheets"] = {c.id: c.sheet for c in known if c.home == "server"}
            parts["office"] = office()
        return self._of_world(parts)

    def of_office(self, office: Office) -> WorldNews | None:
        return self._of_world({"office": office})

    def _of_world(self, parts: dict[str, Any]) -> WorldNews | None:
        """These are compared as values, which spares encoding every portrait for every coin paid."""
        changed = {name: part for name, part in parts.items() if self._world.get(name) != part}
        self._world |= changed
        return WorldNews(**changed) if changed else None

    def of_table(self, world: World, showing: Showing, reseat: bool) -> TableNews | None:
        table, is_gm = showing.table, self.person.role == "gm"
        sent = self._tables.get(table.id) or self._tables.setdefault(table.id, _Sent())
        board, public, desk = b"", b"", b""
        if not showing.stopped:
            board = showing.gm_board if is_gm else showing.public_board
            public, desk = (showing.public_board, showing.desk) if is_gm else (b"", b"")
        reseat = reseat or sent.head is not showing.head
        playing = self._seats(world, table) if reseat else sent.seats
        views = tuple(map(showing.seat_for_gm if is_gm else showing.seat, playing))

        # The game has been asked all that it will be, so a fault cannot lose what is marked sent below.
        lost: tuple[int, ...] = ()
        if reseat:
            lost = tuple(seat for seat in sent.seats if seat not in playing)
            for seat in lost:
                del sent.parts[seat]
            owned = world.roster.played_by(self.person)
            sent.characters = None if owned is None else frozenset((*owned, borrower(self.person.id)))
        sent.seats, sent.head, fresh = playing, showing.head, sent.fresh
        parts = (
            fresh("head", showing.head),
            fresh("board", board) if board else None,
            fresh("public", public) if public else None,
            fresh("awaited", showing.awaited),
            fresh("desk", desk) if desk else None,
        )
        seats = tuple(filter(None, map(fresh, playing, views)))
        heard = self._heard(showing, sent)
        if seats or lost or heard or parts.count(None) < len(parts):
            return TableNews(table.id, *parts, seats, lost, heard)
        return None

    def cleared(self, table: str) -> TableCleared | None:
        return TableCleared(table) if self._tables.pop(table, None) else None

    def _seats(self, world: World, table: Table) -> tuple[int, ...]:
        seats = range(GM, len(table.history.sitters))
        return tuple(seat for seat in seats if world.may_play(self.person, table, seat))

    def _heard(self, showing: Showing, sent: _Sent) -> tuple[Any, ...]:
        history, since = showing.table.history, sent.lines
        sent.lines = history.lines_before_log + len(history.log)
        lines = showing.heard(since or 0, sent.characters)
        return lines[-LINES_AFRESH:] if since is None else lines


class Herald:
    """Turns what has changed in a world into each feed's news. Call it only after a commit."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._showings: dict[str, Showing] = {}
        self._office: Office | None = None

    def news(self, feeds: Iterable[Feed]) -> dict[Feed, list[News]]:
        world = self._world
        stirred, world.stirred_tables = world.stirred_tables, {}
        news: dict[Feed, list[News]] = {feed: [] for feed in feeds}
        new = [feed for feed in news if not feed.started]
        self._office = None
        if new or world.stirred or world.outbox_stirred:
            for feed, told in news.items():
                told += self._of_world(feed, news)
        for id in {**world.tables, **stirred} if new or world.stirred else stirred:
            listeners = news if id in stirred or world.stirred else new
            for feed, item in self._of_table(id, id in stirred, listeners):
                news[feed].append(item)
        for feed in new:
            feed.started = True
        world.stirred = world.outbox_stirred = False
        return news

    def _of_world(self, feed: Feed, feeds: Iterable[Feed]) -> list[News]:
        world, item = self._world, None
        if world.stirred or not feed.started:
            item = feed.of_world(world, lambda: self._the_office(feeds))
        elif world.outbox_stirred and feed.person.role == "gm":
            item = feed.of_office(self._the_office(feeds))
        opening: list[News] = [] if feed.started else [Afresh(feed.person, world.id)]
        return [*opening, item] if item else opening

    def _of_table(self, id: str, stirred: bool, feeds: Iterable[Feed]) -> list[tuple[Feed, News]]:
        world, table = self._world, self._world.tables.get(id)
        if table is None:
            self._showings.pop(id, None)
            return [(feed, gone) for feed in feeds if (gone := feed.cleared(id))]
        told: list[tuple[Feed, News]] = []
        for second_try in (False, True):
            # After a fault in a view, the table is shown again as stopped, which asks nothing of the game.
            with suppress(Refusal), table.guarded():
                showing = self._showings.get(id)
                if stirred or second_try or showing is None:
                    showing = self._showings[id] = Showing(world, table, showing)
                for feed in feeds:
                    if item := feed.of_table(world, showing, world.stirred):
                        told.append((feed, item))
                break
        table.history.trim()
        return told

    def _the_office(self, feeds: Iterable[Feed]) -> Office:
        if self._office is None:
            world = self._world
            online = {feed.person.id for feed in feeds}
            errands = world.outbox.pending.values()
            names = {id: character.name for id, character in world.roster.characters.items()}
            self._office = Office(
                tuple(Presence(person, person.id in online) for person in world.roster.people.values()),
                tuple(
                    KeyCard(k.id, k.person, k.kind, k.since) for k in keys.keys_of(world.database, world.id)
                ),
                tuple(
                    HeldChange(e.change, names.get(e.change.character or "", ""), e.held)
                    for e in errands
                    if e.held
                ),
                sum(not errand.held for errand in errands),
            )
        return self._office
