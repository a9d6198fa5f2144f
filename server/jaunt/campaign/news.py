"""What a world tells each viewer. In `WorldNews` and `TableNews`, a part that is None has not changed."""

from collections.abc import Mapping
from typing import Literal

from attrs import frozen

from jaunt.campaign.records import Change, Debt, Hold, LedgerEntry, Party, Person, Settings
from jaunt.core.dice import Roll
from jaunt.core.forecasts import Forecast
from jaunt.core.game import Board, Finding, Flight, SeatView, Shelved
from jaunt.core.prompts import Advice, Offer
from jaunt.core.seats import Persona
from jaunt.core.shapes import Tagged
from jaunt.core.sheets import Sheet
from jaunt.core.words import Line


class News(Tagged):
    __slots__ = ()


@frozen
class Afresh(News):
    """Forget everything: a whole view follows."""

    me: Person
    world: str
    tag: str = "afresh"


@frozen
class CharacterCard:
    id: str
    name: str
    npc: bool
    mine: bool
    """The viewer may seat it and see its purse."""
    home: Literal["foundry", "server"]
    purse: int | None = None
    """None if bottomless, or not the viewer's to see."""
    owners: tuple[str, ...] = ()


@frozen
class Presence:
    person: Person
    online: bool


@frozen
class KeyCard:
    """A pairing or a link, without its secret."""

    id: str
    person: str
    kind: Literal["pairing", "link"]
    since: int


@frozen
class HeldChange:
    change: Change
    name: str
    why: Hold


@frozen
class Office:
    """The world as only the GM sees it."""

    people: tuple[Presence, ...]
    keys: tuple[KeyCard, ...]
    held: tuple[HeldChange, ...]
    waiting: int
    """Changes that wait for a GM's Foundry to come online."""


@frozen
class WorldNews(News):
    settings: Settings | None = None
    characters: tuple[CharacterCard, ...] | None = None
    portraits: Mapping[str, str] | None = None
    debts: tuple[Debt, ...] | None = None
    office: Office | None = None
    shelf: tuple[Shelved, ...] | None = None
    """For the GM."""
    sheets: Mapping[str, Sheet] | None = None
    """For the GM: the sheets that the server keeps, to edit."""
    tag: str = "world"


@frozen
class SeatCard:
    character: str
    name: str
    npc: bool
    token: str | None
    autopilot: bool
    lent_to: str | None


@frozen
class Head:
    game: str
    title: Line
    status: Literal["playing", "paused", "over", "faulted"]
    seats: tuple[SeatCard, ...]


@frozen
class Asked:
    """A prompt, with the id that its answer must cite."""

    id: str
    offers: tuple[Offer, ...]
    question: Line | None
    awaited: bool
    advice: Advice | None = None


@frozen
class SeatNews:
    """A seat that the viewer may play; for the GM, every seat and seat -1."""

    seat: int
    view: SeatView | None
    prompt: Asked | None


@frozen
class StepRoll:
    seat: int
    key: str
    roll: Roll


@frozen
class StepCard:
    number: int
    line: Line
    outcome: Line | None
    """The step's last line, if it had several."""
    reveals: bool
    """A secret came out in this step or a later one."""
    rolls: tuple[StepRoll, ...]


@frozen
class Desk:
    """The table as only the GM sees it."""

    personas: tuple[Persona, ...]
    flight: Flight | None


@frozen
class Heard:
    line: Line
    private: bool = False
    """Not everyone heard it."""
    undone: bool = False
    """An earlier line, repeated to say that the GM took it back."""
    others: Line | None = None
    """For the GM, whose screen may be shared: what the rest heard in place of a private line."""


@frozen
class TableNews(News):
    table: str
    head: Head | None = None
    board: Board | None = None
    """The GM gets the GM's board."""
    public_board: Board | None = None
    """For the GM, whose screen may be shared."""
    awaited: tuple[int, ...] | None = None
    desk: Desk | None = None
    seats: tuple[SeatNews, ...] = ()
    """Those that changed."""
    lost_seats: tuple[int, ...] = ()
    heard: tuple[Heard, ...] = ()
    """New lines for the log; after `Afresh`, its latest."""
    tag: str = "table"


@frozen
class TableCleared(News):
    table: str
    tag: str = "table-cleared"


@frozen
class ForecastNews(News):
    id: str
    forecast: Forecast | None
    done: bool
    refusal: Line | None = None
    tag: str = "forecast"


@frozen
class Lease(News):
    """Whether this connection is the relay. On gaining it, enrol the users and tell players to `watch`."""

    held: bool
    tag: str = "lease"


@frozen
class Outbox(News):
    """For the relay: changes to apply in order and answer with `Applied`. They repeat on reconnecting."""

    changes: tuple[Change, ...]
    tag: str = "outbox"


@frozen
class Opened(Finding):
    table: str
    tag: str = "opened"


@frozen
class Steps(Finding):
    """The latest steps that can be undone or amended, newest first."""

    steps: tuple[StepCard, ...]
    tag: str = "steps"


@frozen
class Recap(Finding):
    """What everyone saw, without what was undone."""

    title: Line
    lines: tuple[Line, ...]
    tag: str = "recap"


@frozen
class Balance:
    party: Party
    copper: int


@frozen
class LedgerPage(Finding):
    """A player's entries are numbered among their own."""

    entries: tuple[LedgerEntry, ...]
    balances: tuple[Balance, ...]
    more: bool
    tag: str = "ledger-page"


@frozen
class File(Finding):
    name: str
    text: str
    tag: str = "file"


@frozen
class Invitation(Finding):
    url: str
    qr: str
    """An SVG, as a `data:` URL."""
    reachable: bool
    """False while the server listens on loopback only, where no phone can reach it."""
    tag: str = "invitation"
