"""Who may ask what, and what answers them."""

from collections.abc import Callable
from typing import Any

from attrs import frozen

from jaunt.campaign import accounts, commands, hand, office, play
from jaunt.campaign.commands import Command
from jaunt.campaign.records import Person, Role
from jaunt.campaign.world import World
from jaunt.core.game import Finding
from jaunt.core.words import Refusal

ANYONE: tuple[Role, ...] = ("gm", "player", "tv")
PLAYERS: tuple[Role, ...] = ("gm", "player")
GMS: tuple[Role, ...] = ("gm",)


@frozen
class Access:
    roles: tuple[Role, ...]
    handle: Callable[[World, Person, Any], Finding | None] | None
    """None where the command is about the connection, and the network layer answers it."""
    writes: bool = True
    relay_only: bool = False


ACCESS: dict[type[Command], Access] = {
    commands.Watch: Access(ANYONE, None, writes=False),
    commands.Unwatch: Access(ANYONE, None, writes=False),
    commands.Open: Access(PLAYERS, play.open_),
    commands.Join: Access(PLAYERS, play.join),
    commands.Answer: Access(PLAYERS, play.answer),
    commands.Ask: Access(PLAYERS, play.ask),
    commands.Autopilot: Access(PLAYERS, hand.autopilot),
    commands.ReadRecap: Access(GMS, hand.read_recap, writes=False),
    commands.ReadLedger: Access(PLAYERS, accounts.read_ledger, writes=False),
    commands.ExportLedger: Access(PLAYERS, accounts.export_ledger, writes=False),
    commands.SettleDebt: Access(PLAYERS, accounts.settle_debt),
    commands.EnterDebt: Access(GMS, accounts.enter_debt),
    commands.Lend: Access(GMS, hand.lend),
    commands.Boost: Access(GMS, hand.boost),
    commands.ReadSteps: Access(GMS, hand.read_steps, writes=False),
    commands.Amend: Access(GMS, hand.amend),
    commands.Undo: Access(GMS, hand.undo),
    commands.Pause: Access(GMS, hand.pause),
    commands.Void: Access(GMS, hand.void),
    commands.Clear: Access(GMS, hand.clear),
    commands.Enrol: Access(GMS, office.enrol),
    commands.Dismiss: Access(GMS, office.dismiss),
    commands.Configure: Access(GMS, office.configure),
    commands.Shelve: Access(GMS, office.shelve),
    commands.Consult: Access(GMS, office.consult, writes=False),
    commands.WriteSetup: Access(GMS, office.write_setup, writes=False),
    commands.Approve: Access(GMS, office.approve),
    commands.Revoke: Access(GMS, office.revoke),
    commands.Applied: Access(GMS, office.applied, relay_only=True),
    commands.Rehearse: Access(GMS, None, writes=False),
    commands.Invite: Access(GMS, None, writes=False),
}


def permit(person: Person, command: Command, is_relay: bool = False) -> Access:
    access = ACCESS[type(command)]
    if person.role not in access.roles:
        raise Refusal("gm-only" if access.roles == GMS else "watching-only")
    if access.relay_only and not is_relay:
        raise Refusal("not-the-relay")
    return access
