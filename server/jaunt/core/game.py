"""What a game is: the families of its messages, and the functions that the campaign calls."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, Generic, TypeVar

from attrs import frozen

from jaunt.core.dice import Dice
from jaunt.core.effects import Effect
from jaunt.core.forecasts import Forecast, Score
from jaunt.core.prompts import Advice, Choice, Prompt
from jaunt.core.seats import Cast, Seat
from jaunt.core.shapes import Tagged
from jaunt.core.step import Step
from jaunt.core.words import Line, Told


class Terms(Tagged):
    """What a table is opened with. Its tag is the game's id; the game's other tags start `<id>.`."""

    __slots__ = ()


class Place(Tagged):
    """Where a late arrival joins in."""

    __slots__ = ()


class Event(Tagged):
    """What happened, verdict included. Events are the storage format."""

    __slots__ = ()


class Board(Tagged):
    """A view of the whole table, built field by field: one for everybody, and one for the GM."""

    __slots__ = ()


class SeatView(Tagged):
    """What one seat knows beyond the board."""

    __slots__ = ()


class Shelved(Tagged):
    """What a GM keeps in a world for later: a course, a house, a game's options. One per tag and id."""

    __slots__ = ()
    id: str


class Query(Tagged):
    """A GM's question that changes nothing."""

    __slots__ = ()


class Finding(Tagged):
    """The answer to a query or a command."""

    __slots__ = ()


Shelf = Sequence[Shelved]
T = TypeVar("T", bound=Terms)
S = TypeVar("S")


@frozen
class Flight:
    """Seats who may run for it, and seats who would give chase."""

    quarry: tuple[int, ...]
    pursuers: tuple[int, ...]


@frozen
class Lineup(Generic[T]):
    """Everything needed to open a table."""

    terms: T
    cast: tuple[Seat, ...]
    shelf: Shelf = ()


class Sight:
    """All that an NPC may choose from. Views are built only if it looks."""

    def __init__(self, game: "Game[Any, S]", state: S, cast: Cast, prompt: Prompt) -> None:
        self.prompt = prompt
        self.me = cast[prompt.seat]
        self._board: Callable[[], Board] = lambda: game.board(state, cast, False)
        self._view: Callable[[], SeatView | None] = lambda: game.seat_view(state, cast, prompt.seat)

    @cached_property
    def board(self) -> Board:
        return self._board()

    @cached_property
    def view(self) -> SeatView | None:
        return self._view()


@frozen(kw_only=True)
class Game(Generic[T, S]):
    id: str
    blank: S
    """The state before the first event."""

    begin: Callable[[Step[S], T, Shelf], None]
    decide: Callable[[Step[S], int, Choice], None]
    """Holds every rule. It is given only choices that the seat's prompt offers."""
    join: Callable[[Step[S], int, Place | None, bool], None]
    """A seat arrives, or comes back. The flag says whether the GM seats it."""
    void: Callable[[Step[S]], None]
    """End the game so that what is unsettled moves no money."""
    review: Callable[[Step[S]], None] = lambda step: None
    """Record whatever follows from sheets that changed away from the table."""

    apply: Callable[[S, Event], S]
    """Only records: it never rolls, judges or reads a sheet."""
    effects: Callable[[S, Event], Iterable[Effect]]
    narrate: Callable[[S, Event, Sequence[str]], Iterable[Told]]
    """Like `effects`, it is given the state after the event; also the seats' names."""

    prompts: Callable[[S, Cast], Sequence[Prompt]]
    """At most one for each seat, and one for the GM."""
    board: Callable[[S, Cast, bool], Board]
    """The flag is true for the GM's board."""
    board_hides: Callable[[S], bool] = lambda state: True
    """Whether the GM's board may differ from everyone's. Where it cannot, one is built for both."""
    seat_view: Callable[[S, Cast, int], SeatView | None]
    """Asked of every seat, and of the GM's."""
    title: Callable[[S], Line]
    over: Callable[[S], bool]
    staked: Callable[[S], Mapping[int, int]] = lambda state: {}
    """Copper by seat that no other table may stake."""
    flight: Callable[[S], Flight | None] = lambda state: None
    challenge: Callable[[T], bool] = lambda terms: False
    """Whether a player may open a table on these terms, from its first seat."""

    choose: Callable[[Sight, Dice], Advice | None]
    """An NPC's move. None only where the prompt is not awaited."""
    consult: Callable[[Query, Shelf, Dice], Finding]

    score: Callable[[S], Score]
    odds: Callable[[Lineup[T]], Forecast | None] = lambda lineup: None
    """Exact figures, where there are any."""
    forecast: Callable[[Lineup[T], Dice], Iterator[Forecast]] | None = None
    """Ever better forecasts, where the game has more to say than `rehearsal.estimates`."""

    setup_names: Callable[[], Iterable[str]]
    """The values of `game` in a setup file that mean this game."""
    read_setup: Callable[[Mapping[str, object], Callable[[str], str]], Lineup[T]]
    """From a parsed setup file, and a way to read the files that it names."""
    write_setup: Callable[[Lineup[T]], Mapping[str, object]]
