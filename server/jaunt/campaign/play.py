"""What players do: open, join, answer, ask."""

from attrs import evolve

from jaunt.campaign import limits
from jaunt.campaign.chance import new_id
from jaunt.campaign.commands import Answer, Ask, Command, Join, Open
from jaunt.campaign.news import Opened
from jaunt.campaign.records import Person, Seating
from jaunt.campaign.steps import clear_table, open_table, take_step
from jaunt.campaign.table import Arrangement, Table
from jaunt.campaign.world import World
from jaunt.core.dice import Bonus, write_dice
from jaunt.core.prompts import Choice, Offer
from jaunt.core.seats import GM
from jaunt.core.step import Help, Helping
from jaunt.core.words import Refusal, Told, say
from jaunt.games import GAMES


def seat_at(world: World, person: Person, table_id: str, seat: int, *, gm_too: bool = False) -> Table:
    """The table, if it has this seat and the person may play it."""
    table = world.table(table_id)
    if seat >= len(table.history.sitters) or (seat == GM and not gm_too):
        raise Refusal("no-such-seat")
    if not world.may_play(person, table, seat):
        raise Refusal("not-your-seat")
    return table


def _own(world: World, person: Person, seating: Seating) -> None:
    if seating.character not in (world.roster.played_by(person) or ()):
        raise Refusal("not-your-seat")


def _running(table: Table, person: Person) -> None:
    if table.faulted:
        raise Refusal("table-faulted")
    if table.arrangement.paused and person.role != "gm":
        raise Refusal("paused")
    limits.keep_within(table.history.next_number, limits.STEPS, "steps")


def unvouched(world: World, command: Command) -> Command:
    """A player on the page has no relay to vouch that what they name is in sight.

    So they may name only characters that they have been told of, and no token.
    """
    if isinstance(command, Join):
        return evolve(command, seat=Seating(command.seat.character))
    if isinstance(command, Open):
        if not {seat.character for seat in command.seats} <= {c.id for c in world.known_to_players()}:
            raise Refusal("no-such-character")
        return evolve(command, seats=tuple(Seating(seat.character) for seat in command.seats))
    return command


def open_(world: World, person: Person, command: Open) -> Opened:
    seats = command.seats
    if person.role != "gm":
        if not seats or not GAMES[command.terms.tag].challenge(command.terms):
            raise Refusal("gm-only")
        _own(world, person, seats[0])
        theirs = sum(table.arrangement.opened_by == person.id for table in world.tables.values())
        limits.keep_within(1 + theirs, limits.CHALLENGES, "challenges")
        # How an NPC plays, and whether it plays unattended, is the GM's to say.
        seats = tuple(Seating(seat.character, seat.token) for seat in seats)
    finished = [table for table in world.tables.values() if table.status == "over"]
    limits.keep_within(1 + len(world.tables) - len(finished), limits.TABLES, "tables")
    table = open_table(world, Arrangement(new_id(), command.terms.tag, person.id), command.terms, seats)
    # Clearing ends undo, so it is never a player's doing.
    for old in finished[: -limits.FINISHED_TABLES] if person.role == "gm" else ():
        clear_table(world, old)
    return Opened(table.id)


def join(world: World, person: Person, command: Join) -> None:
    table, seating, by_gm = world.table(command.table), command.seat, person.role == "gm"
    if not by_gm:
        _own(world, person, seating)
        seating = Seating(seating.character, seating.token)
    _running(table, person)
    known = table.seat_of(seating.character)
    seat = len(table.history.sitters) if known is None else known
    take_step(
        world,
        table,
        lambda step: table.game.join(step, seat, command.place, by_gm),
        arrivals=(seating,) if known is None else (),
    )


def answer(world: World, person: Person, command: Answer) -> None:
    table = seat_at(world, person, command.table, command.seat, gm_too=True)
    _running(table, person)
    prompt = world.prompts(table).get(command.seat)
    if prompt is None:
        raise Refusal("not-your-turn")
    if table.prompt_id(prompt) != command.prompt:
        raise Refusal("stale")
    offer = prompt.offer_for(command.choice)
    if command.help is None or command.help == Help():
        choose(world, table, command.seat, command.choice)
    else:
        helping = _helping(world, person, command.seat, offer, command.help)
        choose(world, table, command.seat, command.choice, helping)


def choose(world: World, table: Table, seat: int, choice: Choice, helping: Helping | None = None) -> None:
    """Help that came with an answer lasts until its roll, or until the seat next makes an awaited move."""
    helpings = table.history.helpings
    if helpings:
        moving_on = world.prompts(table)[seat].awaited
        replaced = helping.key if helping else None
        helpings = tuple(
            h for h in helpings if h.seat != seat or h.key is None or not (moving_on or h.key == replaced)
        )
    take_step(
        world,
        table,
        lambda step: table.game.decide(step, seat, choice),
        answer=(seat, choice),
        helpings=(*helpings, helping) if helping else helpings,
        remark=told_of(table, helping) if helping else None,
    )


def _helping(world: World, person: Person, seat: int, offer: Offer, help: Help) -> Helping:
    if offer.roll is None or not offer.roll.open_to_help:
        raise Refusal("no-help")
    if help.faces:
        if not world.roster.settings.real_dice and person.role != "gm":
            raise Refusal("no-real-dice")
        if wrong := [face for face in help.faces if not 1 <= face <= 20]:
            raise Refusal("no-such-face", face=str(wrong[0])[:20])
        if len(help.faces) < help.given_to(offer.roll.check).d20s:
            raise Refusal("two-dice")
    return Helping(seat, help, offer.roll.key)


def describe(bonus: Bonus) -> str:
    taken = bonus.count < 0 or (not bonus.count and bonus.flat < 0)
    plain = evolve(bonus, count=-bonus.count, flat=-bonus.flat) if taken else bonus
    return f"{'−' if taken else '+'}{write_dice(plain)}"


def told_of(table: Table, helping: Helping) -> Told | None:
    """Help is on the record, for the seat and the GM."""
    help, name = helping.help, table.history.names[helping.seat]
    edge = {1: "advantage", -1: "disadvantage"}.get(help.advantage - help.disadvantage)
    added = " ".join(describe(bonus) for bonus in help.bonuses)
    if not (edge or added):
        return None
    key = "table.helped-both" if edge and added else "table.helped"
    return Told(say(key, name=name, what=edge or added, added=added), (helping.seat,))


def ask(world: World, person: Person, command: Ask) -> None:
    table = seat_at(world, person, command.table, command.seat)
    limits.keep_within(table.history.next_number, limits.STEPS // 2, "steps")
    line = say("table.asks", name=table.history.names[command.seat], text=command.text)
    take_step(world, table, lambda step: None, remark=Told(line, (command.seat,)))
