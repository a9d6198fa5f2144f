"""Every world, and the order that makes actions durable: judge, commit, and only then tell anyone.

It knows nothing of sockets or timers, so tests can drive it directly.
"""

import logging
from collections.abc import Callable
from typing import TypeVar

from jaunt.campaign import limits as world_limits
from jaunt.campaign import office
from jaunt.campaign.access import Access, permit
from jaunt.campaign.commands import Dismiss, Enrol, Invite, Rehearse, Revoke, Unwatch, Watch
from jaunt.campaign.news import Invitation
from jaunt.campaign.records import Person
from jaunt.campaign.world import PAGE_WORLD, World, foundry_world
from jaunt.core.codec import encode, structure
from jaunt.core.dice import Dice
from jaunt.core.game import Finding
from jaunt.core.words import Refusal
from jaunt.net import limits
from jaunt.net.addresses import Address
from jaunt.net.messages import PROTOCOL, Hello, Post, Reply, Request
from jaunt.net.room import Connection, Room
from jaunt.store import keys, replies
from jaunt.store.database import Database, StoreFault

log = logging.getLogger(__name__)

T = TypeVar("T")
_DONE = encode(Reply())
_THE_GM = Person("gm", "GM", "gm")


def refused(refusal: Refusal) -> bytes:
    return encode(Reply(refusal.line))


class Host:
    def __init__(self, database: Database, dice: Dice, address: Address) -> None:
        self.database, self.dice, self.address = database, dice, address
        self.rooms: dict[str, Room] = {}
        self.stirred: dict[Room, None] = {}
        self.rehearse: Callable[[Connection, Rehearse], None] = lambda connection, command: None
        self._fault: StoreFault | None = None
        self._invitations: dict[str, Invitation] = {}
        self._wrong_codes = limits.Allowance(limits.WRONG_CODES_PER_SECOND, limits.WRONG_CODES)

    def admit(self, data: object) -> tuple[Connection, str | None]:
        """A connection, with its new token if it came with a pairing code. Commit before using either."""
        theirs = data.get("protocol") if isinstance(data, dict) else None
        if type(theirs) is int and theirs != PROTOCOL:
            code = "update-server" if theirs > PROTOCOL else "update-module"
            raise Refusal(code, server=PROTOCOL, module=str(theirs)[:20])
        hello = structure(data or {}, Hello)
        if (hello.world is None) != (hello.user is None) or (hello.user and hello.user.role != "gm"):
            raise Refusal("gm-only")
        world = foundry_world(hello.world.id) if hello.world else PAGE_WORLD
        try:
            fresh = self._pair(hello.code, world, hello.user or _THE_GM) if hello.code else None
            key = keys.key_for(self.database, fresh or hello.token or "")
            if key is None:
                raise Refusal("revoked" if hello.token else "unpaired")
            if hello.world and (key.world != world or key.kind != "pairing"):
                raise Refusal("other-world")
            if key.world not in self.rooms:
                self.rooms[key.world] = Room(World(self.database, key.world, self.dice))
            room = self.rooms[key.world]
            if fresh:
                room.read_keys()
            person = hello.user or (_THE_GM if fresh else None)
            if person and room.world.roster.people.get(person.id) != person:
                self.change(room, lambda: office.enrol(room.world, person, Enrol(people=(person,))))
        except StoreFault as fault:
            raise self._failed(fault) from None
        connection = Connection(room, key, person.id if person else key.person, hello.world is not None)
        room.connections.append(connection)
        self.stirred[room] = None
        return connection, fresh

    def _pair(self, code: str, world: str, person: Person) -> str:
        """Wrong codes are counted for the whole server, since addresses tell nothing."""
        if not self._wrong_codes.has():
            raise Refusal("too-many-codes")
        if not keys.spend_code(self.database, code):
            self._wrong_codes.spend()
            raise Refusal("wrong-code", minutes=keys.CODE_MINUTES)
        return keys.new_token(self.database, world, person.id, "pairing")

    def leave(self, connection: Connection) -> None:
        connection.room.leave(connection)
        self.stirred[connection.room] = None

    def handle(self, connection: Connection, data: object) -> bytes:
        """The reply, as JSON. It holds only if the next `commit` succeeds."""
        try:
            # The allowance is charged before the request is read, so that a flood costs us little.
            sender = data.get("sender") if isinstance(data, dict) else None
            person = connection.speaker(sender if isinstance(sender, str) else None)
            connection.charge(person, 1)
            request = structure(data, Request)
            access = permit(person, request.command, connection.room.relay is connection and sender is None)
            if not access.writes:
                connection.charge(person, limits.HEAVY_REQUEST)
            return self._answer(connection, person, request, access)
        except Refusal as refusal:
            return refused(refusal)
        except StoreFault as fault:
            return refused(self._failed(fault))

    def _answer(self, connection: Connection, person: Person, request: Request, access: Access) -> bytes:
        room, command, handle = connection.room, request.command, access.handle
        name = f"{request.id} {room.world.id} {person.id}"
        if access.writes and (first := replies.first_reply(self.database, name)):
            return first

        def answer() -> bytes:
            if handle:
                finding = handle(room.world, person, command)
            else:
                finding = self._about_connection(connection, person, request, name)
            reply = encode(Reply(finding=finding)) if finding else _DONE
            if access.writes:
                replies.keep_reply(self.database, name, reply)
            if isinstance(command, Revoke | Dismiss | Invite):
                room.read_keys()
            return reply

        return self.change(room, answer, access.writes or isinstance(command, Invite))

    def _about_connection(
        self, connection: Connection, person: Person, request: Request, name: str
    ) -> Finding | None:
        room = connection.room
        match request.command:
            case Watch():
                room.watch(connection, request.sender, person)
            case Unwatch():
                room.unwatch(connection, request.sender)
            case Rehearse() as command:
                if request.sender is not None:
                    raise Refusal("pair-first")
                self.rehearse(connection, command)
            case Invite(guest):
                # The reply holds a token, so a repeat is answered from memory and never from the store.
                if name not in self._invitations:
                    world_limits.keep_within(len(room.valid_keys) + 1, world_limits.KEYS, "links")
                    if guest.id not in room.world.roster.people:
                        office.enrol(room.world, person, Enrol(people=(guest,)))
                    token = keys.new_token(self.database, room.world.id, guest.id, "link")
                    room.world.stir()
                    self._invitations = dict(list(self._invitations.items())[-50:])
                    self._invitations[name] = self.address.invitation(token)
                return self._invitations[name]
        return None

    def change(self, room: Room, act: Callable[[], T], writes: bool = True) -> T:
        """Run `act` whole or not at all: if it fails after writing, the world is read back from the store."""
        self.stirred[room] = None
        if not writes:
            return self._without_faults(room, act)
        if self._fault:
            raise self._failed(self._fault)
        before = self.database.writes
        try:
            with self.database.all_or_nothing():
                return self._without_faults(room, act)
        except Refusal as refusal:
            if self.database.writes != before or refusal.code == "server-fault":
                self._reload(room)
            raise
        except StoreFault as fault:
            raise self._failed(fault) from None

    def _without_faults(self, room: Room, act: Callable[[], T]) -> T:
        try:
            return act()
        except (Refusal, StoreFault) as error:
            if isinstance(error, Refusal) and error.code == "table-faulted":
                for table in room.world.tables.values():
                    room.world.stir_table(table)
            raise
        except Exception:
            log.exception("A request failed, and has changed nothing.")
            raise Refusal("server-fault") from None

    def _reload(self, room: Room) -> None:
        faulted = [table.id for table in room.world.tables.values() if table.faulted]
        world = World(self.database, room.world.id, self.dice)
        for id in faulted:
            if id in world.tables:
                world.tables[id].faulted = True
        room.reset(world)

    def _failed(self, fault: StoreFault) -> Refusal:
        self._fault = fault
        return Refusal("not-stored", cause=str(fault))

    def commit(self) -> Refusal | None:
        """One sync to disk for all that was handled since the last. On a refusal, none of it happened."""
        try:
            if self._fault:
                raise self._fault
            self.database.commit()
        except StoreFault as fault:
            log.error("The database refused a write: %s", fault)
            refusal = self._failed(fault)
            self._invitations.clear()
            try:
                self.database.rollback()
                for room in self.stirred:
                    self._reload(room)
                self._fault = None
            except StoreFault:
                log.exception("The database cannot be read either; nothing is accepted until it can.")
            return refusal
        return None

    def posts(self) -> list[tuple[Connection, Post]]:
        """Straight after `commit`."""
        if self._fault:
            return []
        rooms, self.stirred = self.stirred, {}
        return [post for room in rooms for post in room.posts()]
