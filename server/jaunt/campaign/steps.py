"""Taking a step at a table: judge it, store it, carry it out. Every change to a game comes through here."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from attrs import evolve

from jaunt.campaign import limits
from jaunt.campaign.chance import Draw, NotedDice, new_id
from jaunt.campaign.consequences import carry_out
from jaunt.campaign.history import Entry, Moment, Sitter
from jaunt.campaign.records import Seating
from jaunt.campaign.table import Arrangement, Control, Table
from jaunt.campaign.world import World
from jaunt.core.codec import encode
from jaunt.core.effects import Sequel
from jaunt.core.game import Terms
from jaunt.core.prompts import Choice
from jaunt.core.shapes import MOST_SEATS
from jaunt.core.step import Helping, Step, Thrown
from jaunt.core.words import Refusal, Told

Rule = Callable[[Step[Any]], None]


def take_step(
    world: World,
    table: Table,
    rule: Rule,
    *,
    answer: tuple[int, Choice] | None = None,
    arrivals: Sequence[Seating] = (),
    helpings: tuple[Helping, ...] | None = None,
    remark: Told | None = None,
    undone: Sequence[Moment] = (),
    thrown: Iterable[Thrown] = (),
    draws: Iterable[Draw] = (),
) -> None:
    """Run `rule` from where the table stands, or from before the `undone` steps.

    `thrown` and `draws` are dice that have already fallen. A Refusal leaves nothing changed, except that
    the caller has by then reversed the effects of `undone`, and must roll the store back.
    """
    history = table.history
    if table.unreadable:
        raise Refusal("table-faulted")
    start = undone[0] if undone else history
    cast = world.cast(table)
    if undone or arrivals:
        limits.keep_within(len(cast) + len(arrivals), MOST_SEATS, "seats")
        cast = cast[: len(start.sitters)] + [world.seat(a.character, a.persona, table) for a in arrivals]
    settled: dict[tuple[int, str], list[Thrown]] = defaultdict(list)
    for each in thrown:
        settled[each.seat, each.key].append(each)
    dice = NotedDice(world.dice, draws)
    helpings = start.helpings if helpings is None else helpings
    step = Step(table.game, start.state, cast, dice, helpings, settled, world.dice)

    with table.guarded():
        rule(step)
        if not (step.events or answer or arrivals or remark or undone):
            return
        joined = zip(arrivals, cast[len(start.sitters) :], strict=True)
        entry = Entry(
            history.next_number,
            undone[0].entry.number if undone else None,
            tuple(Sitter(a.character, seat.name, seat.npc, a.token) for a, seat in joined)
            if arrivals
            else (),
            remark,
            tuple(step.events),
            answer[0] if answer else None,
            encode(answer[1]).decode() if answer else None,
            tuple(step.thrown),
            tuple(dice.draws),
            step.helpings,
            {id: control.lent_to for id, control in table.arrangement.controls.items() if control.lent_to},
        )
        body = encode(entry)
        history.add(entry, step.states)

    world.store.add_step(table.id, entry.number, body)
    table.just_undone = bool(undone) and not answer
    if arrivals or table.id not in world.tables:
        controls = {a.character: Control(a.autopilot, a.persona) for a in arrivals}
        given = table.arrangement.controls
        # A table that splits off opens with its controls already set.
        controls = {**given, **controls} if entry.number else {**controls, **given}
        table.arrange(evolve(table.arrangement, controls=controls))
        world.tables[table.id] = table
    if arrivals or undone:
        world.stir()
        world.stir_table(table, recast=True)
    world.stepped(table)
    if step.effects:
        carry_out(world, table, table.cause(entry.number), cast, step.effects)
        for sequel in (effect for effect in step.effects if isinstance(effect, Sequel)):
            _split_off(world, table, sequel, table.cause(entry.number))


def _split_off(world: World, table: Table, sequel: Sequel, cause: str) -> None:
    sitters, arrangement = [table.history.sitters[seat] for seat in sequel.seats], table.arrangement
    controls = {sitter.character: arrangement.controls[sitter.character] for sitter in sitters}
    seats = [Seating(s.character, s.token, persona=controls[s.character].persona) for s in sitters]
    arrangement = evolve(arrangement, id=new_id(), game=sequel.terms.tag, controls=controls, cause=cause)
    open_table(world, arrangement, sequel.terms, seats)


def open_table(world: World, arrangement: Arrangement, terms: Terms, seats: Sequence[Seating]) -> Table:
    characters = [seat.character for seat in seats]
    if twice := next((each for each in characters if characters.count(each) > 1), None):
        raise Refusal("seated-twice", name=world.roster.character(twice).name)
    table = Table(world.store, arrangement)
    shelf = tuple(world.roster.shelf.values())
    take_step(world, table, lambda step: table.game.begin(step, terms, shelf), arrivals=seats)
    return table


def clear_table(world: World, table: Table) -> None:
    """Its steps stay in the store, but are never loaded again."""
    table.arrange(table.arrangement, cleared=True)
    del world.tables[table.id]
    world.stir()
    world.stirred_tables[table.id] = None
    in_debt = {party.character for d in world.books.debts.values() for party in (d.debtor, d.creditor)}
    for id in table.arrangement.controls:
        world.sheet_changed(id)
        character = world.roster.characters.get(id)
        needed = id in in_debt or any(world.tables_of(id)) or world.outbox.edits_of(id)
        if character and character.extra and not needed:
            world.roster.characters.forget(id)


def review(world: World, character: str) -> None:
    """Let the games see a sheet that changed, once it is known to hold every change of ours."""
    for table in list(world.tables_of(character)):
        settled = all(e.held for each in table.arrangement.controls for e in world.outbox.edits_of(each))
        if settled and table.status in ("playing", "paused"):
            try:
                take_step(world, table, table.game.review)
            except Refusal:
                # The table shows its own fault, and the sheet is still worth keeping.
                world.stir_table(table)
