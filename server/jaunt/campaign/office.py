"""The GM's housekeeping, and the relay's reports."""

from collections.abc import Sequence

from attrs import evolve

from jaunt.campaign import limits
from jaunt.campaign.commands import (
    Applied,
    Approve,
    Configure,
    Consult,
    Dismiss,
    Enrol,
    Revoke,
    Shelve,
    WriteSetup,
)
from jaunt.campaign.news import File
from jaunt.campaign.records import Character, Handover, Move, Person, Seating
from jaunt.campaign.roster import shelf_key
from jaunt.campaign.steps import review
from jaunt.campaign.world import World
from jaunt.core import files
from jaunt.core.game import Finding, Lineup, Terms
from jaunt.core.rehearsal import opening
from jaunt.core.words import Refusal
from jaunt.games import GAMES
from jaunt.store import keys


def _keep(world: World, characters: Sequence[Character]) -> None:
    roster = world.roster.characters
    for character in characters:
        if character.portrait and not character.portrait.startswith("data:image/"):
            raise Refusal("bad-portrait", name=character.name)
    limits.keep_within(len(roster.keys() | {c.id for c in characters}), limits.CHARACTERS, "characters")
    for character in characters:
        if roster.keep(character.id, character):
            world.stir()
            world.sheet_changed(character.id)


def enrol(world: World, person: Person, command: Enrol) -> None:
    people = world.roster.people
    limits.keep_within(len(people.keys() | {p.id for p in command.people}), limits.PEOPLE, "people")
    _keep(world, command.characters)
    for each in command.people:
        if people.keep(each.id, each):
            world.stir()
    for character in command.characters:
        review(world, character.id)


def dismiss(world: World, person: Person, command: Dismiss) -> None:
    roster, id = world.roster, command.id
    if id in roster.people:
        if id == person.id:
            raise Refusal("not-yourself")
        for key in keys.keys_of(world.database, world.id):
            if key.person == id:
                keys.revoke(world.database, world.id, key.id)
        roster.people.forget(id)
    else:
        name = roster.character(id).name
        if any(world.tables_of(id)) or world.outbox.edits_of(id):
            raise Refusal("still-seated", name=name)
        if any(id in (debt.debtor.character, debt.creditor.character) for debt in world.books.debts.values()):
            raise Refusal("still-in-debt", name=name)
        roster.characters.forget(id)
    world.stir()


def revoke(world: World, person: Person, command: Revoke) -> None:
    if not any(key.id == command.key for key in keys.keys_of(world.database, world.id)):
        raise Refusal("no-such-key")
    keys.revoke(world.database, world.id, command.key)
    world.stir()


def configure(world: World, person: Person, command: Configure) -> None:
    world.roster.configure(command.settings)
    world.stir()


def shelve(world: World, person: Person, command: Shelve) -> None:
    shelf, key = world.roster.shelf, shelf_key(command.item)
    if command.remove:
        shelf.forget(key)
    else:
        limits.keep_within(len(shelf.keys() | {key}), limits.SHELVED, "shelved-items")
        shelf.keep(key, command.item)
    world.stir()


def consult(world: World, person: Person, command: Consult) -> Finding:
    game = GAMES[command.query.tag.partition(".")[0]]
    return game.consult(command.query, tuple(world.roster.shelf.values()), world.dice)


def lineup(world: World, terms: Terms, seats: Sequence[Seating]) -> Lineup[Terms]:
    cast = tuple(world.seat(seat.character, seat.persona) for seat in seats)
    return Lineup(terms, cast, tuple(world.roster.shelf.values()))


def write_setup(world: World, person: Person, command: WriteSetup) -> File:
    game, planned = GAMES[command.terms.tag], lineup(world, command.terms, command.seats)
    opening(game, planned, world.dice)
    return File(f"{game.id}.toml", files.write(game.write_setup(planned)))


def approve(world: World, person: Person, command: Approve) -> None:
    errand = world.outbox.pending.get(command.change)
    if errand is None or errand.held is None:
        raise Refusal("no-such-change")
    if command.approved:
        world.outbox.release(errand)
    else:
        world.outbox.drop(errand)
    world.stir()


def applied(world: World, person: Person, command: Applied) -> None:
    """A second word on the same change, from a relay that repeated it, changes nothing."""
    errand = world.outbox.pending.get(command.change)
    if errand is None or errand.blank:
        return
    _keep(world, command.characters)
    character = world.roster.characters.get(errand.change.character or "")
    if command.outcome == "done":
        world.outbox.close(errand, command.receipt)
    elif character is None or isinstance(errand.change.edit, Move):
        world.outbox.drop(errand)
    elif command.outcome == "failed" or isinstance(errand.change.edit, Handover):
        world.outbox.hold(errand, "failed")
    else:
        # The actor is deleted: the server keeps the sheet from here on, so that the game can finish.
        _keep(world, (evolve(character, home="server"),))
        world.outbox.release(errand)
    if character:
        review(world, character.id)
