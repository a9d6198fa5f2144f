"""One world in memory, and what has changed in it since its viewers were last told."""

from collections.abc import Iterator

from attrs import evolve

from jaunt.campaign.books import Books
from jaunt.campaign.outbox import Outbox
from jaunt.campaign.records import Card, Character, Coin, Edit, Move, Person
from jaunt.campaign.roster import Roster
from jaunt.campaign.table import Arrangement, Table
from jaunt.core.codec import decode
from jaunt.core.dice import Dice
from jaunt.core.prompts import Prompt
from jaunt.core.seats import GM, Persona, Seat
from jaunt.core.words import Refusal
from jaunt.store.database import Database
from jaunt.store.worlds import WorldStore

PAGE_WORLD = "page"


def foundry_world(id: str) -> str:
    return f"foundry:{id}"


class World:
    def __init__(self, database: Database, id: str, dice: Dice) -> None:
        self.id, self.database, self.dice = id, database, dice
        self.store = WorldStore(database, id)
        self.roster = Roster(self.store)
        self.books = Books(self.store, self.stir)
        self.outbox = Outbox(self.store, self.roster, self._edited, self._fell_short)
        self.tables: dict[str, Table] = {}
        self.stirred_tables: dict[str, None] = {}
        self.stirred = self.outbox_stirred = False
        for body in self.store.tables():
            table = Table(self.store, decode(body, Arrangement))
            table.load()
            self.tables[table.id] = table
            self.stepped(table)

    def table(self, id: str) -> Table:
        if id not in self.tables:
            raise Refusal("no-such-table")
        return self.tables[id]

    def tables_of(self, character: str) -> Iterator[Table]:
        return (table for table in self.tables.values() if character in table.arrangement.controls)

    def known_to_players(self) -> list[Character]:
        seated = {sitter.character for table in self.tables.values() for sitter in table.history.sitters}
        return [each for each in self.roster.characters.values() if each.owners or each.id in seated]

    def may_play(self, person: Person, table: Table, seat: int) -> bool:
        if person.role != "player" or seat == GM:
            return person.role == "gm"
        owners = self.roster.characters[table.history.sitters[seat].character].owners
        return person.id in owners or person.id == table.control(seat).lent_to

    def seat(self, character: str, persona: Persona, table: Table | None = None) -> Seat:
        """Coin staked at one table can't be staked at another.

        Where the stakes add up to more than the purse, the smaller are covered first.
        """
        known = self.roster.character(character)
        sheet = self.outbox.sheet(character)
        stakes = [(t.staked[character], t.id) for t in self.tables.values() if character in t.staked]
        here = next((stake for stake in stakes if table and stake[1] == table.id), (0, ""))
        if sheet.purse and (elsewhere := sum(stake[0] for stake in stakes if stake is not here)):
            covered_here = min(here[0], sheet.purse - sum(stake[0] for stake in stakes if stake < here))
            sheet = evolve(sheet, purse=max(0, covered_here, sheet.purse - elsewhere))
        return Seat(known.name, sheet, not known.owners, persona)

    def cast(self, table: Table) -> list[Seat]:
        if table.cast is None:
            table.cast = []
            for number, sitter in enumerate(table.history.sitters):
                control = table.control(number)
                seat = self.seat(sitter.character, control.persona, table)
                # What an NPC alone may know must not reach the player who borrows it.
                table.cast.append(evolve(seat, name=sitter.name, npc=seat.npc and not control.lent_to))
        return table.cast

    def prompts(self, table: Table) -> dict[int, Prompt]:
        if table.prompts is None:
            cast = self.cast(table)
            with table.guarded():
                table.prompts = {p.seat: p for p in table.game.prompts(table.history.state, cast)}
        return table.prompts

    def stir(self) -> None:
        self.stirred = True

    def stir_table(self, table: Table, recast: bool = False) -> None:
        table.prompts = None
        table.cast = None if recast else table.cast
        self.stirred_tables[table.id] = None

    def stir_faulted(self) -> None:
        self.stirred_tables.update((id, None) for id, table in self.tables.items() if table.faulted)

    def sheet_changed(self, character: str) -> None:
        for table in self.tables_of(character):
            self.stir_table(table, recast=True)

    def stepped(self, table: Table) -> None:
        self.stir_table(table)
        sitters, before = table.history.sitters, table.staked
        staked = {} if table.unreadable else table.game.staked(table.history.state)
        table.staked = {sitters[seat].character: copper for seat, copper in staked.items()}
        if table.staked != before:
            for character in {character for character, _ in table.staked.items() ^ before.items()}:
                self.sheet_changed(character)

    def undo(self, cause: str) -> None:
        """Reverse what a step did to the books and the sheets."""
        for repayments in self.books.undo(cause):
            self.undo(repayments)
        self.outbox.undo(cause)

    def _edited(self, character: str | None, edit: Edit) -> None:
        self.outbox_stirred = True
        if character and not isinstance(edit, Move | Card):
            self.sheet_changed(character)
            self.stirred |= isinstance(edit, Coin)

    def _fell_short(self, character: str, copper: int, cause: str) -> None:
        self.books.advance(self.roster.party(character), copper, cause)
