"""One table: its history, who plays its seats, and whether it is running."""

import logging
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Literal

from attrs import Factory, frozen

from jaunt.campaign.history import Entry, History
from jaunt.core.codec import decode, encode
from jaunt.core.prompts import Prompt
from jaunt.core.seats import Persona, Seat
from jaunt.core.words import Refusal
from jaunt.games import GAMES
from jaunt.store.database import StoreFault
from jaunt.store.worlds import WorldStore

log = logging.getLogger(__name__)


@frozen
class Control:
    autopilot: bool = False
    persona: Persona = Persona()
    lent_to: str | None = None


@frozen
class Arrangement:
    """What is stored of a table besides its steps. Undo leaves it alone."""

    id: str
    game: str
    opened_by: str
    controls: Mapping[str, Control] = Factory(dict)
    """By character."""
    paused: bool = False
    cause: str | None = None
    """The step of another table that this one split from."""


class Table:
    def __init__(self, store: WorldStore, arrangement: Arrangement) -> None:
        self.id = arrangement.id
        self.game = GAMES[arrangement.game]
        self.arrangement = arrangement
        self.history = History(self.game)
        self.faulted = False
        self.unreadable = False
        self.staked: Mapping[str, int] = {}
        """Copper by character."""
        self.cast: list[Seat] | None = None
        self.prompts: dict[int, Prompt] | None = None
        """Like `cast`, worked out by the world when first needed."""
        self.just_undone = False
        self._store = store

    def load(self) -> None:
        self.history = History(self.game)
        try:
            for body in self._store.steps(self.id):
                self.history.add(decode(body, Entry))
        except StoreFault:
            raise
        except Exception:
            log.exception("Table %s cannot be read back; its steps are left as they are.", self.id)
            self.faulted = self.unreadable = True

    def recall(self) -> None:
        """Bring back the steps that were trimmed from memory."""
        if not self.history.whole:
            self.load()

    def arrange(self, arrangement: Arrangement, cleared: bool = False) -> None:
        self._store.put_table(self.id, encode(arrangement), cleared, arrangement.cause)
        self.arrangement = arrangement

    def control(self, seat: int) -> Control:
        return self.arrangement.controls[self.history.sitters[seat].character]

    def seat_of(self, character: str) -> int | None:
        return next((n for n, s in enumerate(self.history.sitters) if s.character == character), None)

    def prompt_id(self, prompt: Prompt) -> str:
        """It depends on the seat's own answers alone, so it betrays nobody else's."""
        return f"{self.history.answers[prompt.seat]}:{prompt.moment}"

    def cause(self, step: int) -> str:
        return f"{self.id}:{step}"

    @property
    def status(self) -> Literal["playing", "paused", "over", "faulted"]:
        if self.faulted:
            return "faulted"
        if self.game.over(self.history.state):
            return "over"
        return "paused" if self.arrangement.paused else "playing"

    @contextmanager
    def guarded(self) -> Iterator[None]:
        """Around every call into the game: a fault in the rules stops this table alone."""
        try:
            yield
        except (Refusal, StoreFault):
            raise
        except Exception:
            log.exception("Table %s is stopped by a fault in its rules.", self.id)
            self.faulted = True
            raise Refusal("table-faulted") from None
