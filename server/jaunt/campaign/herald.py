"""Which feeds have news, after a world has changed."""

from collections.abc import Iterable
from contextlib import suppress

from jaunt.campaign.feeds import Feed
from jaunt.campaign.news import Afresh, HeldChange, KeyCard, News, Office, Presence
from jaunt.campaign.showing import Showing
from jaunt.campaign.world import World
from jaunt.core.words import Refusal
from jaunt.store import keys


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
            item = feed.of_outbox(world, self._the_office(feeds))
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
