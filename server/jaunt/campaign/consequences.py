"""A step's effects, carried out in the books and the outbox."""

from collections import Counter
from collections.abc import Iterable

from jaunt.campaign.records import Card, Coin, Damage, Edit, Exhaustion, Handover, Move, Party, Prone
from jaunt.campaign.table import Table
from jaunt.campaign.world import PAGE_WORLD, World
from jaunt.core.effects import (
    HOUSE,
    Announced,
    Effect,
    Exhausted,
    Felled,
    Hurt,
    ItemWon,
    Owed,
    Paid,
    TokenMoved,
    affect,
    covers,
)
from jaunt.core.seats import Cast
from jaunt.core.words import say


def edit_sheet(world: World, character: str, edit: Edit, cause: str) -> None:
    asks = world.roster.settings.approve_changes and not isinstance(edit, Prone)
    world.outbox.post(character, edit, cause, held="approval" if asks else None)


def carry_out(world: World, table: Table, cause: str, before: Cast, effects: Iterable[Effect]) -> None:
    """`before` is the cast as the step found it. Each purse gets one change, however many payments."""
    cast, sitters = list(before), table.history.sitters
    gains: Counter[int] = Counter()

    def party(seat: int) -> Party:
        return world.roster.party(None if seat == HOUSE else sitters[seat].character)

    for effect in effects:
        match effect:
            case Paid(payer, payee, copper, reason):
                covered = copper if payer == HOUSE else covers(cast[payer].sheet.purse, copper)
                world.books.enter(party(payer), party(payee), covered, reason, cause)
                if covered < copper:
                    world.books.owe(party(payer), party(payee), "coin", copper - covered, "", cause)
                gains[payer] -= covered
                gains[payee] += covered
                affect(cast, effect)
            case Owed(debtor, creditor, what, copper, text):
                world.books.owe(party(debtor), party(creditor), what, copper, text, cause)
            case ItemWon(loser, winner, item, name, copper):
                giver, taker = (world.roster.characters[sitters[seat].character] for seat in (loser, winner))
                if item and giver.home == taker.home == "foundry":
                    world.outbox.post(giver.id, Handover(item, name, taker.id), cause, held="approval")
                else:
                    world.books.owe(party(loser), party(winner), "item", copper, name, cause)
            case Hurt(seat, amount, damage_type):
                edit_sheet(world, sitters[seat].character, Damage(amount, damage_type), cause)
            case Exhausted(seat):
                edit_sheet(world, sitters[seat].character, Exhaustion(1), cause)
            case Felled(seat, prone):
                edit_sheet(world, sitters[seat].character, Prone(prone), cause)
            case TokenMoved(seat, path, teleport) if token := sitters[seat].token:
                move, back = Move(token, path[1:], teleport), Move(token, path[:1], teleport=True)
                world.outbox.post(sitters[seat].character, move, cause, back=back)
            case Announced(lines) if world.id != PAGE_WORLD:
                title = table.game.title(table.history.state)
                world.outbox.post(
                    None, Card(title, lines), cause, back=Card(title, (say("table.card-undone"),))
                )
    for seat, copper in gains.items():
        if seat != HOUSE and copper and cast[seat].sheet.purse is not None:
            edit_sheet(world, sitters[seat].character, Coin(copper), cause)
    if gains:
        world.stir()
