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
from jaunt.campaign.play import unvouched
from jaunt.campaign.records import Person
from jaunt.campaign.world import PAGE_WORLD, World, foundry_world
from jaunt.core.codec import decode, encode, structure
from jaunt.core.dice import Dice
from jaunt.core.game import Finding
from jaunt.core.words import Refusal
from jaunt.net import limits
from jaunt.net.addresses import Address
from jaunt.net.messages import PROTOCOL, Hello, Post, Reply, Request
from jaunt.net.room import Connection, Room
from jaunt.store import keys
from jaunt.store.database import Database, StoreFault
from jaunt.store.replies import Replies

log = logging.getLogger(__name__)

T = TypeVar("T")
_DONE = encode(Reply())
_THE_GM = Person("gm", "GM", "gm")


def refused(refusal: Refusal) -> bytes:
    return encode(Reply(refusal.line))


def final(reply: bytes, failure: Refusal | None) -> bytes:
    """What to send for a reply, given how its batch's commit went."""
    return refused(failure) if failure and not decode(reply, Reply).refusal else reply


class Host:
    def __init__(self, database: Database, dice: Dice, address: Address) -> None:
        self.database, self.dice, self.address = database, dice, address
        self.rooms: dict[str, Room] = {}
        self.stirred: dict[Room, None] = {}
        self.rehearse: Callable[[Connection, Rehearse], None] = lambda connection, command: None
        self._replies = Replies(database)
        self._failure: Refusal | None = None
        """Why the batch in hand must be thrown away."""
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
            connection.room.charge(person, 1)
            request = structure(data, Request)
            access = permit(person, request.command, connection.room.relay is connection and sender is None)
            if not access.writes:
                connection.room.charge(person, limits.HEAVY_REQUEST)
            return self._answer(connection, person, request, access)
        except Refusal as refusal:
            return refused(refusal)
        except Exception:
            log.exception("A request could not be read.")
            return refused(Refusal("server-fault"))

    def _answer(self, connection: Connection, person: Person, request: Request, access: Access) -> bytes:
        room, command, handle = connection.room, request.command, access.handle
        name = f"{request.id} {room.world.id} {person.id}"
        if access.writes and (first := self._replies.first(name)):
            return first

        def answer() -> bytes:
            if handle:
                vouched = person.role == "gm" or request.sender is not None
                finding = handle(room.world, person, command if vouched else unvouched(room.world, command))
            else:
                finding = self._about_connection(connection, person, request, name)
            reply = encode(Reply(finding=finding)) if finding else _DONE
            if access.writes:
                self._replies.keep(name, reply)
            if isinstance(command, Revoke | Dismiss | Invite):
                room.read_keys()
            return reply

        return self.change(room, answer)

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
                    known = room.world.roster.people.get(guest.id)
                    if known is None:
                        office.enrol(room.world, person, Enrol(people=(guest,)))
                    elif known.role != guest.role:
                        raise Refusal("other-role", name=known.name)
                    token = keys.new_token(self.database, room.world.id, guest.id, "link")
                    room.world.stir()
                    self._invitations = dict(list(self._invitations.items())[-50:])
                    self._invitations[name] = self.address.invitation(token)
                return self._invitations[name]
        return None

    def change(self, room: Room, act: Callable[[], T]) -> T:
        """Run `act` whole or not at all: if it fails halfway, the next `commit` throws the batch away."""
        self.stirred[room] = None
        if self._failure:
            raise self._failure
        before = self.database.writes
        try:
            return act()
        except Refusal as refusal:
            if self.database.writes != before:
                self._failure = Refusal("try-again")
            if refusal.code == "table-faulted":
                room.world.stir_faulted()
            raise
        except StoreFault as fault:
            raise self._failed(fault) from None
        except Exception:
            log.exception("A request failed, and has changed nothing.")
            self._failure = Refusal("try-again")
            raise Refusal("server-fault") from None

    def _failed(self, fault: StoreFault) -> Refusal:
        log.error("The database failed: %s", fault)
        self._failure = Refusal("not-stored", cause=str(fault))
        return self._failure

    def commit(self) -> Refusal | None:
        """One sync to disk for all that was handled since the last. On a refusal, none of it happened."""
        if self._failure is None:
            try:
                self.database.commit()
            except StoreFault as fault:
                self._failed(fault)
        if failure := self._failure:
            try:
                self._go_back()
            except StoreFault:
                log.exception("The database cannot be read; nothing is accepted until it can.")
        return failure

    def _go_back(self) -> None:
        """Memory is ahead of the store, so read back the worlds that the batch touched."""
        self.database.rollback()
        self._replies, self._invitations = Replies(self.database), {}
        for room in self.stirred:
            world = World(self.database, room.world.id, self.dice)
            for id, table in world.tables.items():
                table.faulted |= id in room.world.tables and room.world.tables[id].faulted
            room.reset(world)
        self._failure = None

    def posts(self) -> list[tuple[Connection, Post]]:
        """Straight after `commit`."""
        if self._failure:
            return []
        rooms, self.stirred = self.stirred, {}
        return [post for room in rooms for post in room.posts()]
