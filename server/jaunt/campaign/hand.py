"""The GM's hand: lend, automate, boost, amend, undo, pause, void."""

from collections.abc import Sequence
from contextlib import suppress

from attrs import evolve

from jaunt.campaign import limits
from jaunt.campaign.commands import (
    Amend,
    Autopilot,
    Boost,
    Clear,
    Lend,
    Pause,
    ReadRecap,
    ReadSteps,
    Undo,
    Void,
)
from jaunt.campaign.history import STEPS_AT_HAND, Moment
from jaunt.campaign.news import Recap, StepCard, StepRoll, Steps
from jaunt.campaign.play import seat_at, told_of
from jaunt.campaign.records import Person
from jaunt.campaign.steps import clear_table, take_step
from jaunt.campaign.table import Arrangement, Control, Table
from jaunt.campaign.world import World
from jaunt.core.codec import decode
from jaunt.core.dice import Part, Roll, roll_bonus, roll_check
from jaunt.core.prompts import Choice
from jaunt.core.step import Helping, Thrown
from jaunt.core.words import Refusal, Told, say

ROLLS_SHOWN = 40


def _control(world: World, table: Table, seat: int, control: Control) -> None:
    controls = {**table.arrangement.controls, table.history.sitters[seat].character: control}
    table.arrange(evolve(table.arrangement, controls=controls))
    world.stir_table(table, recast=True)


def autopilot(world: World, person: Person, command: Autopilot) -> None:
    table = seat_at(world, person, command.table, command.seat)
    control = table.control(command.seat)
    if command.persona not in (None, control.persona) and person.role != "gm":
        raise Refusal("gm-only")
    persona = command.persona or control.persona
    _control(world, table, command.seat, evolve(control, autopilot=command.on, persona=persona))


def lend(world: World, person: Person, command: Lend) -> None:
    table = seat_at(world, person, command.table, command.seat)
    if command.to is not None and command.to not in world.roster.people:
        raise Refusal("no-such-person")
    _control(world, table, command.seat, evolve(table.control(command.seat), lent_to=command.to))


def boost(world: World, person: Person, command: Boost) -> None:
    table = seat_at(world, person, command.table, command.seat)
    helping = Helping(command.seat, command.help)
    remark = told_of(table, helping)
    if remark is None or command.help.faces:
        raise Refusal("empty-boost")
    helpings = (*table.history.helpings, helping)
    limits.keep_within(sum(each.seat == command.seat for each in helpings), limits.HELPINGS, "boosts")
    take_step(world, table, lambda step: None, helpings=helpings, remark=remark)


def pause(world: World, person: Person, command: Pause) -> None:
    """Resuming also gives a faulted table another try."""
    table = world.table(command.table)
    table.arrange(evolve(table.arrangement, paused=command.paused))
    table.faulted = table.unreadable
    world.stir_table(table)


def void(world: World, person: Person, command: Void) -> None:
    table = world.table(command.table)
    if table.game.over(table.history.state):
        raise Refusal("already-over")
    take_step(world, table, table.game.void)
    table.faulted = False


def clear(world: World, person: Person, command: Clear) -> None:
    table = world.table(command.table)
    # A table whose rules cannot even void it must still be cleared.
    with suppress(Refusal):
        void(world, person, Void(table.id))
    clear_table(world, table)


def read_steps(world: World, person: Person, command: ReadSteps) -> Steps:
    table = world.table(command.table)
    if len(table.history.moments) < STEPS_AT_HAND // 2:
        table.recall()
    cards, reveals = [], False
    for moment in reversed(table.history.moments[-STEPS_AT_HAND:]):
        entry = moment.entry
        reveals = reveals or any(saying.reveals for saying in moment.sayings)
        name = table.history.names[entry.seat] if entry.seat is not None and entry.seat >= 0 else ""
        line = moment.sayings[0].line if moment.sayings else say("table.chose", name=name)
        thrown = entry.thrown[:ROLLS_SHOWN] if entry.choice else ()
        if entry.number:
            rolls = tuple(StepRoll(each.seat, each.key, each.roll) for each in thrown)
            outcome = moment.sayings[-1].line if len(moment.sayings) > 1 else None
            cards.append(StepCard(entry.number, line, outcome, reveals, rolls))
    return Steps(tuple(cards))


def read_recap(world: World, person: Person, command: ReadRecap) -> Recap:
    table = world.table(command.table)
    table.recall()
    sayings = (saying for moment in table.history.moments for saying in moment.sayings)
    lines = (saying.line if saying.to is None else saying.others for saying in sayings)
    with table.guarded():
        return Recap(table.game.title(table.history.state), tuple(line for line in lines if line))


def _since(table: Table, step: int) -> list[Moment]:
    """The opening step cannot be undone: the table is voided instead."""
    if not table.history.moments or step < table.history.moments[0].entry.number:
        table.recall()
    moments = [moment for moment in table.history.moments if moment.entry.number >= step]
    if not step or not moments or moments[0].entry.number != step or table.unreadable:
        raise Refusal("no-such-step")
    return moments


def _reverse(world: World, table: Table, moments: Sequence[Moment]) -> None:
    for moment in reversed(moments):
        cause = table.cause(moment.entry.number)
        for body in world.store.tables_from(cause):
            sequel = Table(world.store, decode(body, Arrangement))
            sequel.load()
            _reverse(world, sequel, sequel.history.moments)
            if sequel.id in world.tables:
                clear_table(world, sequel)
        world.undo(cause)


def undo(world: World, person: Person, command: Undo) -> None:
    table = world.table(command.table)
    moments = _since(table, command.step)
    _reverse(world, table, moments)
    take_step(world, table, lambda step: None, undone=moments)
    table.faulted = False


def _amended(world: World, thrown: Thrown, command: Amend) -> Roll:
    roll = roll_check(thrown.check, world.dice) if command.reroll else thrown.roll
    if command.add:
        roll = roll.plus(roll_bonus(command.add, world.dice))
    if command.total is not None:
        roll = roll.plus(Part("ruling", command.total - roll.total))
    return roll


def _told_of_amendment(table: Table, moment: Moment, old: Thrown, new: Thrown) -> Told:
    """Whoever saw the roll sees that it was changed. A secret roll stays the GM's secret."""
    roller = table.history.sitters[old.seat]
    shown = [
        saying
        for saying in moment.sayings
        if (roll := saying.line.roll) and (roll.face, roll.parts) == (old.roll.face, old.roll.parts)
        if saying.to is None or roller.character in saying.to
    ]
    line = say("table.amended", name=roller.name, check=old.key, was=old.roll.total, now=new.roll.total)
    if any(saying.to is None for saying in shown):
        return Told(line)
    others = say("table.amended-unseen", name=roller.name) if any(each.others for each in shown) else None
    return Told(line, (old.seat,) if shown else (), others)


def amend(world: World, person: Person, command: Amend) -> None:
    table = world.table(command.table)
    moments = _since(table, command.step)
    entry = moments[0].entry
    if entry.choice is None or entry.seat is None or command.roll >= len(entry.thrown):
        raise Refusal("no-such-roll")
    if not (command.reroll or command.add or command.total is not None):
        raise Refusal("empty-amendment")
    seat, choice, thrown = entry.seat, decode(entry.choice, Choice), list(entry.thrown)
    old = thrown[command.roll]
    new = thrown[command.roll] = evolve(old, roll=_amended(world, old, command))

    _reverse(world, table, moments)
    take_step(
        world,
        table,
        lambda step: table.game.decide(step, seat, choice),
        answer=(seat, choice),
        helpings=entry.helpings,
        remark=_told_of_amendment(table, moments[0], old, new),
        undone=moments,
        thrown=thrown,
        draws=entry.draws,
    )
