"""A world's connections: who is watching, who holds the relay's lease, and the post for each."""

from collections.abc import Callable, Iterator

from jaunt.campaign.feeds import Feed
from jaunt.campaign.herald import Herald
from jaunt.campaign.news import Lease, News, Outbox
from jaunt.campaign.records import Person
from jaunt.campaign.world import World
from jaunt.core.words import Refusal
from jaunt.net import limits
from jaunt.net.messages import Letter, Post
from jaunt.store import keys
from jaunt.store.keys import Key


class Viewer:
    def __init__(self, person: Person) -> None:
        self.feed = Feed(person)
        self.letters = 0


class Connection:
    def __init__(self, room: "Room", key: Key, person: str, may_relay: bool) -> None:
        self.room, self.key, self.person, self.may_relay = room, key, person, may_relay
        self.viewers: dict[str | None, Viewer] = {}
        """By the sender that the relay speaks for; None is the connection's own person."""
        self.aside: list[News] = []
        """For its own viewer, with the next post."""
        self.hang_up: Callable[[], object] = lambda: None

    def speaker(self, sender: str | None) -> Person:
        """Identity comes from the token, or from the relay, and from nothing inside a command."""
        if sender is not None and self.room.relay is not self:
            raise Refusal("not-the-relay")
        person = self.room.world.roster.people.get(self.person if sender is None else sender)
        if person is None or self.key.id not in self.room.valid_keys:
            raise Refusal("revoked" if sender is None else "unknown-sender")
        return person


class Room:
    def __init__(self, world: World) -> None:
        self.connections: list[Connection] = []
        self.relay: Connection | None = None
        self._dispatched: set[str] = set()
        self._allowances: dict[str, limits.Allowance] = {}
        self.reset(world)

    def reset(self, world: World) -> None:
        """Take up a world as the store has it. Each feed is sent only what differs from what it had."""
        self.world, self._herald = world, Herald(world)
        world.stir()
        world.outbox_stirred = True
        self.read_keys()

    def read_keys(self) -> None:
        self.valid_keys = {key.id for key in keys.keys_of(self.world.database, self.world.id)}

    def charge(self, person: Person, cost: int) -> None:
        """Each person has one allowance, however they connect, and cannot use up another's."""
        if person.id not in self._allowances:
            rate = limits.REQUESTS_PER_SECOND[person.role]
            self._allowances[person.id] = limits.Allowance(rate, rate * limits.BURST_SECONDS)
        if not self._allowances[person.id].spend(cost):
            raise Refusal("too-fast")

    def leave(self, connection: Connection) -> None:
        self.connections.remove(connection)
        self.world.stir()
        if self.relay is connection:
            self.relay = None
            self._lease()

    def watch(self, connection: Connection, sender: str | None, person: Person) -> None:
        connection.viewers[sender] = Viewer(person)
        self.world.stir()
        if sender is None and connection.may_relay:
            connection.aside = [item for item in connection.aside if not isinstance(item, Lease)]
            if self.relay is connection:
                self.relay = None
                self._lease(connection)
            elif not self._lease():
                connection.aside.append(Lease(False))

    def unwatch(self, connection: Connection, sender: str | None) -> None:
        connection.viewers.pop(sender, None)
        self.world.stir()
        if sender is None and self.relay is connection:
            connection.viewers.clear()
            self.relay = None
            self._lease()

    def _lease(self, preferred: Connection | None = None) -> bool:
        """Give a vacant lease to one connection, so that two GMs or two tabs never write twice."""
        if self.relay:
            return False
        willing = (each for each in self.connections if each.may_relay and None in each.viewers)
        self.relay = preferred or next(willing, None)
        if self.relay:
            self.relay.aside.append(Lease(True))
            self._dispatched.clear()
            self.world.outbox_stirred = True
        return self.relay is not None

    def posts(self) -> Iterator[tuple[Connection, Post]]:
        """Call it only once everything is committed."""
        if self.world.stirred:
            self._check_viewers()
        if self.relay and self.world.outbox_stirred:
            self._dispatch(self.relay)
        news = self._herald.news(v.feed for each in self.connections for v in each.viewers.values())
        for connection in self.connections:
            letters = []
            for sender, viewer in connection.viewers.items():
                items = news[viewer.feed]
                if sender is None and connection.aside:
                    items, connection.aside = [*items, *connection.aside], []
                if items:
                    letters.append(Letter(sender, viewer.letters, tuple(items)))
                    viewer.letters += 1
            if letters:
                yield connection, Post(tuple(letters))

    def _dispatch(self, relay: Connection) -> None:
        due = {change.id: change for change in self.world.outbox.due()}
        if unsent := tuple(change for id, change in due.items() if id not in self._dispatched):
            relay.aside.append(Outbox(unsent))
        self._dispatched = set(due)

    def _check_viewers(self) -> None:
        """Whoever is revoked hears no more, and whoever's role has changed starts afresh."""
        people = self.world.roster.people
        for connection in list(self.connections):
            own = people.get(connection.person)
            demoted = own is None or (connection.may_relay and own.role != "gm")
            if demoted or connection.key.id not in self.valid_keys:
                connection.viewers.clear()
                connection.hang_up()
            for sender, viewer in list(connection.viewers.items()):
                person = people.get(viewer.feed.person.id)
                if person is None:
                    del connection.viewers[sender]
                elif person != viewer.feed.person:
                    self.watch(connection, sender, person)
