"""A table's parts as JSON, each built once however many viewers are sent it."""

from typing import Any, NamedTuple

from msgspec import Raw

from jaunt.campaign.autopilot import advise
from jaunt.campaign.history import Saying
from jaunt.campaign.news import Asked, Desk, Head, Heard, SeatCard, SeatNews, TableNews
from jaunt.campaign.table import Table
from jaunt.campaign.world import World
from jaunt.core.codec import encode
from jaunt.core.game import SeatView
from jaunt.core.prompts import Advice, Prompt
from jaunt.core.seats import GM
from jaunt.core.words import Line, say


class Parts(NamedTuple):
    """In the order of `TableNews`. One that a viewer never gets is empty."""

    head: bytes
    board: bytes
    public_board: bytes
    awaited: bytes
    desk: bytes


NO_PARTS = Parts(b"", b"", b"", b"", b"")


def table_news(
    table: str, old: Parts, new: Parts, seats: tuple[Any, ...], lost: tuple[int, ...], heard: tuple[Any, ...]
) -> TableNews | None:
    """None if the viewer has it all. Parts go in as the JSON that they already are."""
    parts: Any = [Raw(part) if part and part != had else None for had, part in zip(old, new, strict=True)]
    if not (seats or lost or heard or any(parts)):
        return None
    head, board, public_board, awaited, desk = parts
    return TableNews(table, head, board, public_board, awaited, desk, seats, lost, heard)


class _Seat(NamedTuple):
    view: SeatView | None
    prompt: Prompt | None
    answers: int
    json: bytes


class _Lines(NamedTuple):
    sayings: list[Saying]
    public: list[Raw | None]
    outsiders: tuple[Raw, ...]
    """All that is heard by one who plays none of the `insiders`."""
    insiders: frozenset[str]
    all_public: bool


def _heard(line: Line | None, private: bool, undone: bool, others: Line | None = None) -> Raw | None:
    return None if line is None else Raw(encode(Heard(line, private, undone, others)))


class Showing:
    """Good until the table is next stirred. `last` lends what has not changed."""

    def __init__(self, world: World, table: Table, last: "Showing | None") -> None:
        self._world, self.table = world, table
        self._seats: dict[int, _Seat] = {}
        self._last_seats: dict[int, _Seat] = last._seats if last else {}
        self._lines: dict[int, _Lines] = {}
        self._advice: dict[int, tuple[object, Advice | None]] = last._advice if last else {}
        history = table.history
        self.stopped = table.faulted
        title = say("table.faulted") if self.stopped else table.game.title(history.state)
        self._basis: tuple[object, ...] = (title, table.status, table.arrangement, history.sitters)
        head: bytes = last.for_all.head if last and last._basis == self._basis else self._head(title)
        self._prompts = {} if self.stopped else world.prompts(table)
        self._cast = [] if self.stopped else world.cast(table)
        awaited = encode([seat for seat, prompt in self._prompts.items() if prompt.awaited])
        board = b"" if self.stopped else encode(table.game.board(history.state, self._cast, False))
        self.for_all: Parts = Parts(head, board, b"", awaited, b"")
        self.lines = history.lines_before_log + len(history.log)
        self._for_gm = self.for_all if self.stopped else None
        self._latest: tuple[object, object, object, Any] = (None, None, None, None)

    def _head(self, title: Line) -> bytes:
        table = self.table
        controls = table.arrangement.controls
        seats = tuple(
            SeatCard(s.character, s.name, s.npc, s.token, (c := controls[s.character]).autopilot, c.lent_to)
            for s in table.history.sitters
        )
        return encode(Head(table.game.id, title, table.status, seats))

    def for_gm(self) -> Parts:
        if self._for_gm is None:
            game, state = self.table.game, self.table.history.state
            head, public, _, awaited, _ = self.for_all
            board = encode(game.board(state, self._cast, True)) if game.board_hides(state) else public
            desk = Desk(tuple([seat.persona for seat in self._cast]), game.flight(state))
            self._for_gm = Parts(head, board, public, awaited, encode(desk))
        return self._for_gm

    def news(self, old: Parts, new: Parts, heard: tuple[Raw, ...]) -> TableNews | None:
        """For a viewer whose own seats have not changed. Most are such, and they share one encoding."""
        latest = self._latest
        if not (latest[0] is old and latest[1] is new and latest[2] is heard):
            news = table_news(self.table.id, old, new, (), (), heard)
            latest = self._latest = (old, new, heard, news and Raw(encode(news)))
        shared: TableNews | None = latest[3]
        return shared

    def seat(self, seat: int) -> bytes:
        made = self._seats.get(seat)
        if made is None:
            table, prompt = self.table, self._prompts.get(seat)
            view = None if self.stopped else table.game.seat_view(table.history.state, self._cast, seat)
            answers, last = table.history.answers[seat], self._last_seats.get(seat)
            # Games hand back the very same objects for a seat that nothing has touched.
            if last and last.view is view and last.prompt is prompt and last.answers == answers:
                made = last
            else:
                made = _Seat(view, prompt, answers, self._encoded(seat, view, prompt, None))
            self._seats[seat] = made
        return made.json

    def seat_for_gm(self, seat: int) -> bytes:
        """With the suggested move, for an NPC that the GM plays by hand."""
        json, prompt = self.seat(seat), self._prompts.get(seat)
        if prompt and prompt.awaited and seat != GM and self._cast[seat].npc:
            advice = None if self.table.control(seat).autopilot else self._advise(prompt)
            return self._encoded(seat, self._seats[seat].view, prompt, advice)
        return json

    def _encoded(
        self, seat: int, view: SeatView | None, prompt: Prompt | None, advice: Advice | None
    ) -> bytes:
        asked = None
        if prompt:
            asked = Asked(
                self.table.prompt_id(prompt), prompt.offers, prompt.question, prompt.awaited, advice
            )
        return encode(SeatNews(seat, view, asked))

    def _advise(self, prompt: Prompt) -> Advice | None:
        """NPCs mix their play, and a suggestion must not change its mind while the GM reads it."""
        basis = (prompt, self._cast[prompt.seat])
        if prompt.seat not in self._advice or self._advice[prompt.seat][0] != basis:
            self._advice[prompt.seat] = (basis, advise(self._world, self.table, prompt))
        return self._advice[prompt.seat][1]

    def heard(self, since: int, characters: frozenset[str] | None) -> tuple[Raw, ...]:
        """The log from a line on, as those who play these characters hear it; None is the GM."""
        if since not in self._lines:
            history = self.table.history
            sayings = history.log[max(0, since - history.lines_before_log) :]
            public = [_heard(s.line if s.to is None else s.others, False, s.undone) for s in sayings]
            insiders = frozenset[str]().union(*(s.to for s in sayings if s.to))
            everyone = all(saying.to is None for saying in sayings)
            self._lines[since] = _Lines(sayings, public, tuple(filter(None, public)), insiders, everyone)
        lines = self._lines[since]
        if lines.all_public or (characters is not None and lines.insiders.isdisjoint(characters)):
            return lines.outsiders
        heard = (
            _heard(s.line, True, s.undone, s.others if characters is None else None)
            if s.to is not None and (characters is None or not s.to.isdisjoint(characters))
            else public
            for s, public in zip(lines.sayings, lines.public, strict=True)
        )
        return tuple(filter(None, heard))
