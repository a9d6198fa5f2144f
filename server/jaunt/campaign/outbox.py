"""Changes to sheets and tokens, kept until the relay has made them, and their reversal."""

from collections.abc import Callable, Collection, Iterator

from attrs import evolve, frozen

from jaunt.campaign.chance import new_id
from jaunt.campaign.records import (
    Card,
    Change,
    Coin,
    Damage,
    Edit,
    Exhaustion,
    Handover,
    Healing,
    Hold,
    Move,
    Prone,
    Receipt,
)
from jaunt.campaign.roster import Roster
from jaunt.core.codec import decode, encode
from jaunt.core.sheets import Sheet
from jaunt.store.worlds import WorldStore


@frozen
class Errand:
    """A change as it is stored."""

    change: Change
    cause: str
    held: Hold | None = None
    receipt: Receipt | None = None
    """None while it is pending."""
    back: Edit | None = None
    """Its reversal, where that does not depend on the receipt."""
    reversal: str | None = None
    """It was undone while pending: the id of the change that holds its reversal's place in the queue."""
    blank: bool = False
    """It is such a place, to be filled in from the receipt."""


def edited(sheet: Sheet, edit: Edit) -> Sheet:
    match edit:
        case Coin(copper):
            return sheet.paid(copper)
        case Damage(amount, damage_type):
            return sheet.hurt(amount, damage_type)
        case Healing(hp, temporary):
            return sheet.hurt(-hp - temporary, "healing")
        case Exhaustion(levels):
            return sheet.tired(levels)
        case Prone(prone):
            return evolve(sheet, prone=prone)
    return sheet


def _receipt(before: Sheet, after: Sheet) -> Receipt:
    """An edit changes one of these at most."""
    return Receipt(
        ((after.purse or 0) - (before.purse or 0))
        + ((before.hp or 0) - (after.hp or 0))
        + (after.exhaustion - before.exhaustion)
        + (after.prone != before.prone)
    )


def _reversal(errand: Errand, receipt: Receipt) -> tuple[str | None, Edit | None]:
    """Relative to the sheet as it is now, so that edits made by hand since then are kept."""
    character, amount = errand.change.character, receipt.amount
    match errand.change.edit:
        case Coin() if amount:
            return character, Coin(-amount)
        case Damage() if amount or receipt.temporary:
            return character, Healing(amount, receipt.temporary)
        case Exhaustion() if amount:
            return character, Exhaustion(-amount)
        case Prone(prone) if amount:
            return character, Prone(not prone)
        case Handover(item, name, to) if amount and character:
            return to, Handover(item, name, character)
    return character, errand.back


class Outbox:
    def __init__(
        self,
        store: WorldStore,
        roster: Roster,
        on_change: Callable[[str | None, Edit], None],
        on_shortfall: Callable[[str, int, str], None],
    ) -> None:
        self._store, self._roster = store, roster
        self._on_change, self._on_shortfall = on_change, on_shortfall
        self.pending: dict[str, Errand] = {}
        self._for_sheets: dict[str | None, dict[str, Errand]] = {}
        for body in store.pending_changes():
            self._note(decode(body, Errand))

    def sheet(self, character: str) -> Sheet:
        """As it will be once the outbox is empty."""
        sheet = self._roster.characters[character].sheet
        for errand in self.edits_of(character):
            if not (errand.reversal or errand.blank):
                sheet = edited(sheet, errand.change.edit)
        return sheet

    def edits_of(self, character: str) -> Collection[Errand]:
        """The pending changes to a sheet."""
        return self._for_sheets.get(character, {}).values()

    def post(
        self,
        character: str | None,
        edit: Edit,
        cause: str,
        *,
        back: Edit | None = None,
        held: Hold | None = None,
    ) -> None:
        errand = Errand(Change(new_id(), character, edit), cause, held, back=back)
        if held:
            self._keep(errand)
        else:
            self.release(errand)

    def release(self, errand: Errand) -> None:
        """Hand a change to the relay, or make it now if the server keeps the sheet."""
        edit = errand.change.edit
        character = self._roster.characters.get(errand.change.character or "")
        if isinstance(edit, Move | Card) or (character and character.home == "foundry"):
            self._keep(evolve(errand, held=None))
        elif character is None:
            self.drop(errand)
        else:
            sheet = edited(character.sheet, edit)
            self._roster.characters.keep(character.id, evolve(character, sheet=sheet))
            self.close(errand, _receipt(character.sheet, sheet))

    def close(self, errand: Errand, receipt: Receipt) -> None:
        """The change is made. Coin that the purse turned out not to have becomes a debt."""
        self._keep(evolve(errand, held=None, receipt=receipt))
        change = errand.change
        kept = self._roster.characters.get(change.character or "")
        if errand.reversal:
            self._fill_in(self.pending[errand.reversal], _reversal(errand, receipt)[1])
        elif isinstance(change.edit, Coin) and kept and kept.sheet.purse is not None:
            missing = min(receipt.amount, 0) - change.edit.copper
            if missing > 0:
                self._on_shortfall(kept.id, missing, errand.cause)

    def hold(self, errand: Errand, why: Hold) -> None:
        self._keep(evolve(errand, held=why))

    def drop(self, errand: Errand) -> None:
        self._keep(evolve(errand, held=None, receipt=Receipt(), back=None))
        if errand.reversal:
            self.drop(self.pending[errand.reversal])

    def undo(self, cause: str) -> None:
        for body in reversed(self._store.changes_from(cause)):
            errand = decode(body, Errand)
            character, edit = _reversal(errand, errand.receipt or Receipt(1))
            if errand.held == "approval":
                self.drop(errand)
            elif edit and (errand.receipt or errand.back):
                self.post(character, edit, f"undo {cause}")
            elif edit:
                # The relay may be making it this moment, and only the receipt will say what it did.
                place = Errand(Change(new_id(), character, edit), f"undo {cause}", blank=True)
                self._keep(evolve(errand, held=None, reversal=place.change.id))
                self._keep(place)

    def _fill_in(self, place: Errand, edit: Edit | None) -> None:
        if edit:
            self.release(evolve(place, change=evolve(place.change, edit=edit), blank=False))
        else:
            self.drop(place)

    def due(self) -> Iterator[Change]:
        """In order. A sheet's later changes wait behind a reversal that is not yet filled in."""
        blocked = set()
        for errand in self.pending.values():
            change = errand.change
            if errand.blank:
                blocked.add(change.character)
            elif not errand.held and (
                change.character not in blocked or isinstance(change.edit, Move | Card)
            ):
                yield change

    def _keep(self, errand: Errand) -> None:
        change = errand.change
        self._store.put_change(change.id, errand.cause, errand.receipt is None, encode(errand))
        self._note(errand)
        self._on_change(change.character, change.edit)

    def _note(self, errand: Errand) -> None:
        change, indexes = errand.change, [self.pending]
        if not isinstance(change.edit, Move | Card):
            indexes.append(self._for_sheets.setdefault(change.character, {}))
        for index in indexes:
            if errand.receipt is None:
                index[change.id] = errand
            else:
                index.pop(change.id, None)
