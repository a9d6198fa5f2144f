"""What a restored backup needs before it is served."""

from jaunt.campaign.chance import FairDice
from jaunt.campaign.records import Card, Move
from jaunt.campaign.world import World
from jaunt.store.database import Database
from jaunt.store.worlds import worlds_with_pending_changes


def hold_pending_changes(database: Database) -> int:
    """Sheets may have had them since, and remember only their latest changes, so the GM decides."""
    held = 0
    for id in worlds_with_pending_changes(database):
        outbox = World(database, id, FairDice()).outbox
        for errand in list(outbox.pending.values()):
            if isinstance(errand.change.edit, Move | Card):
                outbox.drop(errand)
            elif not errand.blank:
                outbox.hold(errand, "restored")
                held += 1
    return held
