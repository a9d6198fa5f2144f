"""A table's stored steps, and the state and log that they add up to. Nothing here judges or rolls."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from attrs import Factory, evolve, frozen

from jaunt.campaign.chance import Draw
from jaunt.core.game import Event, Game
from jaunt.core.step import Helping, Thrown
from jaunt.core.words import Line, Told

STEPS_AT_HAND = 40
LINES_AT_HAND = 400


@frozen
class Sitter:
    character: str
    name: str
    npc: bool
    token: str | None


@frozen
class Entry:
    """One stored step."""

    number: int
    undoes: int | None = None
    """The undo marker: this step and all after it no longer count."""
    joined: tuple[Sitter, ...] = ()
    remark: Told | None = None
    events: tuple[Event, ...] = ()
    seat: int | None = None
    choice: str | None = None
    """As JSON that only amending reads, so that the format of choices stays free to change."""
    thrown: tuple[Thrown, ...] = ()
    draws: tuple[Draw, ...] = ()
    helpings: tuple[Helping, ...] = ()
    """Those that still wait afterwards."""
    loans: Mapping[str, str] = Factory(dict)
    """Who had borrowed which character."""


@frozen
class Saying:
    """A line of the log. It is addressed to characters, since an undo can free a seat for someone else."""

    line: Line
    to: frozenset[str] | None
    others: Line | None
    reveals: bool = False
    undone: bool = False


@frozen
class Moment:
    """A step that still counts, with what to go back to."""

    entry: Entry
    state: Any
    sitters: tuple[Sitter, ...]
    helpings: tuple[Helping, ...]
    sayings: tuple[Saying, ...]


class History:
    def __init__(self, game: Game[Any, Any]) -> None:
        self.game = game
        self.state = game.blank
        self.sitters: tuple[Sitter, ...] = ()
        self.names: list[str] = []
        self.helpings: tuple[Helping, ...] = ()
        self.moments: list[Moment] = []
        self.whole = True
        """Whether `moments` goes back to the first step."""
        self.log: list[Saying] = []
        self.lines_before_log = 0
        self.answers: Counter[int] = Counter()
        self.next_number = 0

    def add(self, entry: Entry, states: Sequence[Any] | None = None) -> None:
        """`states` are those after each event, where the caller has them already."""
        kept = len(self.moments) if entry.undoes is None else self.index(entry.undoes)
        undone = self.moments[kept:]
        start: History | Moment = undone[0] if undone else self
        state, sitters, helpings = start.state, start.sitters, start.helpings

        # Narrate before changing anything, so that a fault in the game leaves the history as it was.
        seated = sitters + entry.joined
        names = self.names if seated is self.sitters else [sitter.name for sitter in seated]
        after, told = state, [entry.remark] if entry.remark else []
        for number, event in enumerate(entry.events):
            after = self.game.apply(after, event) if states is None else states[number]
            told += self.game.narrate(after, event, names)
        sayings = tuple(_addressed(each, seated, entry.loans) for each in told)

        del self.moments[kept:]
        if entry.events or entry.joined or entry.helpings != helpings:
            self.moments.append(Moment(entry, state, sitters, helpings, sayings))
        self.state, self.sitters, self.names, self.helpings = after, seated, names, entry.helpings
        self.log += _retold(undone, sayings) if undone else sayings
        self.next_number = entry.number + 1
        if entry.seat is not None and entry.undoes is None:
            self.answers[entry.seat] += 1

    def index(self, number: int) -> int:
        return [moment.entry.number for moment in self.moments].index(number)

    def trim(self) -> None:
        """Memory stays level however long a table runs; the store has the rest."""
        if len(self.moments) > STEPS_AT_HAND:
            del self.moments[:-STEPS_AT_HAND]
            self.whole = False
        if (spare := len(self.log) - LINES_AT_HAND) > 0:
            del self.log[:spare]
            self.lines_before_log += spare


def borrower(person: str) -> str:
    """A borrower is addressed in person, so as to hear a seat's secrets only for as long as the loan."""
    return f"\0{person}"


def _addressed(told: Told, sitters: Sequence[Sitter], loans: Mapping[str, str]) -> Saying:
    to = None
    if told.to is not None:
        characters = [sitters[seat].character for seat in told.to if seat >= 0]
        to = frozenset((*characters, *(borrower(loans[each]) for each in characters if each in loans)))
    return Saying(told.line, to, told.others, told.reveals)


def _retold(undone: Iterable[Moment], sayings: Iterable[Saying]) -> list[Saying]:
    """Take lines back from just those who heard them.

    What an amended step says again, word for word, is left standing: amending a secret roll must not show.
    """
    retracted = [saying for moment in undone for saying in moment.sayings]
    fresh = []
    for saying in sayings:
        same = next((old for old in retracted if _same_in_public(old, saying)), None)
        if saying in retracted:
            retracted.remove(saying)
        elif same:
            retracted[retracted.index(same)] = evolve(same, others=None)
            fresh.append(evolve(saying, others=None))
        else:
            fresh.append(saying)
    return [*(evolve(saying, undone=True) for saying in retracted), *fresh]


def _same_in_public(old: Saying, new: Saying) -> bool:
    return old.others is not None and (old.to, old.others) == (new.to, new.others)
