"""What clients ask of a world. `access.py` says who may ask what."""

from typing import Annotated, Literal

from attrs import frozen

from jaunt.campaign.records import Character, DebtKind, Person, Receipt, Seating, Settings
from jaunt.core.dice import Bonus
from jaunt.core.game import Place, Query, Shelved, Terms
from jaunt.core.money import Copper
from jaunt.core.prompts import Choice
from jaunt.core.seats import GM, Persona
from jaunt.core.shapes import MOST_SEATS, Count, Id, Modifier, Prose, SeatNo, Size, Tagged, Within
from jaunt.core.step import Help

Seatings = Annotated[tuple[Seating, ...], Size(MOST_SEATS)]


class Command(Tagged):
    __slots__ = ()


@frozen
class Watch(Command):
    """Send me everything afresh, and keep me up to date."""

    tag: str = "watch"


@frozen
class Unwatch(Command):
    """The relay says this for a user who has left Foundry."""

    tag: str = "unwatch"


@frozen
class Open(Command):
    """Answered with `Opened`."""

    terms: Terms
    seats: Seatings
    tag: str = "open"


@frozen
class Join(Command):
    table: Id
    seat: Seating
    place: Place | None = None
    tag: str = "join"


@frozen
class Answer(Command):
    table: Id
    seat: Annotated[int, Within(GM, MOST_SEATS - 1)]
    prompt: Id
    choice: Choice
    help: Help | None = None
    tag: str = "answer"


@frozen
class Ask(Command):
    """A word to the GM: for another hand, for Bardic Inspiration."""

    table: Id
    seat: SeatNo
    text: Annotated[str, Size(300, least=1)]
    tag: str = "ask"


@frozen
class Autopilot(Command):
    table: Id
    seat: SeatNo
    on: bool
    persona: Persona | None = None
    tag: str = "autopilot"


@frozen
class Lend(Command):
    """The owner keeps the seat too. Lending it to nobody takes it back."""

    table: Id
    seat: SeatNo
    to: Id | None
    tag: str = "lend"


@frozen
class Boost(Command):
    """Help for a seat's next roll."""

    table: Id
    seat: SeatNo
    help: Help
    tag: str = "boost"


@frozen
class ReadSteps(Command):
    """Answered with `Steps`."""

    table: Id
    tag: str = "read-steps"


@frozen
class Amend(Command):
    """Judge a step again with one roll changed and its other dice as they fell. Later steps are undone."""

    table: Id
    step: Count
    roll: Count
    """Its index in the step's `rolls`."""
    reroll: bool = False
    add: Bonus | None = None
    total: Modifier | None = None
    tag: str = "amend"


@frozen
class Undo(Command):
    """Take back this step and all after it."""

    table: Id
    step: Count
    tag: str = "undo"


@frozen
class Pause(Command):
    table: Id
    paused: bool
    tag: str = "pause"


@frozen
class Void(Command):
    table: Id
    tag: str = "void"


@frozen
class Clear(Command):
    """Take a table off everyone's screen for good, voiding it if it is not over."""

    table: Id
    tag: str = "clear"


@frozen
class ReadRecap(Command):
    """Answered with `Recap`."""

    table: Id
    tag: str = "read-recap"


@frozen
class Enrol(Command):
    """Add or replace people and characters."""

    characters: Annotated[tuple[Character, ...], Size(MOST_SEATS)] = ()
    people: Annotated[tuple[Person, ...], Size(200)] = ()
    tag: str = "enrol"


@frozen
class Dismiss(Command):
    """Forget a person, with their links, or a character who is at no table."""

    id: Id
    tag: str = "dismiss"


@frozen
class Configure(Command):
    settings: Settings
    tag: str = "configure"


@frozen
class Shelve(Command):
    item: Shelved
    remove: bool = False
    tag: str = "shelve"


@frozen
class Consult(Command):
    """Answered with the game's own finding."""

    query: Query
    tag: str = "consult"


@frozen
class Rehearse(Command):
    """Start a forecast, which comes as `ForecastNews`. It cancels the last; without terms, only that."""

    id: Id
    terms: Terms | None = None
    seats: Seatings = ()
    tag: str = "rehearse"


@frozen
class WriteSetup(Command):
    """Answered with a `File` for `jaunt simulate`."""

    terms: Terms
    seats: Seatings
    tag: str = "write-setup"


@frozen
class ReadLedger(Command):
    """Answered with a `LedgerPage`, newest first."""

    skip: Count = 0
    tag: str = "read-ledger"


@frozen
class ExportLedger(Command):
    """Answered with a CSV `File`."""

    tag: str = "export-ledger"


@frozen
class EnterDebt(Command):
    """No character means the house."""

    debtor: Id | None
    creditor: Id | None
    what: DebtKind
    copper: Copper
    text: Prose = ""
    tag: str = "enter-debt"


@frozen
class SettleDebt(Command):
    """Coin moves from purse to purse; `in-kind` is items or service given at the table."""

    debt: Id
    how: Literal["coin", "in-kind", "forgive"]
    copper: Copper | None = None
    """None is all of it."""
    tag: str = "settle-debt"


@frozen
class Approve(Command):
    """Let a held change through, or drop it and see to the sheet by hand."""

    change: Id
    approved: bool
    tag: str = "approve"


@frozen
class Applied(Command):
    """The relay's word on a change."""

    change: Id
    outcome: Literal["done", "gone", "failed"]
    """`gone`: the actor or token was deleted. `failed` holds the change for the GM."""
    receipt: Receipt = Receipt()
    characters: Annotated[tuple[Character, ...], Size(2)] = ()
    """The sheets that it touched, read afresh."""
    tag: str = "applied"


@frozen
class Invite(Command):
    """Answered with an `Invitation`: a link to the page as this person, who is enrolled if new."""

    person: Person
    tag: str = "invite"


@frozen
class Revoke(Command):
    key: Id
    tag: str = "revoke"
