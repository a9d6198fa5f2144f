"""One answer being judged: the rules roll and record through this, and touch nothing else."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Annotated, Any, Generic, TypeVar

from attrs import frozen

from jaunt.core.dice import Bonuses, Check, Dice, Roll, roll_check
from jaunt.core.effects import Effect, affect
from jaunt.core.seats import Cast
from jaunt.core.shapes import Size

if TYPE_CHECKING:
    from jaunt.core.game import Event, Game

State = TypeVar("State")


@frozen
class Help:
    """What is added to a roll before it is made: Guidance, the GM's +2, real dice."""

    bonuses: Bonuses = ()
    advantage: bool = False
    disadvantage: bool = False
    faces: Annotated[tuple[int, ...], Size(2)] = ()

    def given_to(self, check: Check) -> Check:
        return check.plus(*self.bonuses, advantage=self.advantage, disadvantage=self.disadvantage)


@frozen
class Helping:
    """Help that waits for a seat's next roll, or its next roll of `key`."""

    seat: int
    help: Help
    key: str | None = None


@frozen
class Thrown:
    """A check made in a step, kept so that the GM can change it afterwards."""

    seat: int
    key: str
    check: Check
    roll: Roll


class Step(Generic[State]):
    """`state` and `cast` move on as events are recorded. A Refusal throws the whole step away."""

    def __init__(
        self,
        game: "Game[Any, State]",
        state: State,
        cast: Cast,
        dice: Dice,
        helpings: tuple[Helping, ...] = (),
        settled: Mapping[tuple[int, str], list[Thrown]] | None = None,
        check_dice: Dice | None = None,
    ) -> None:
        self.state = state
        self.cast = list(cast)
        self.dice = dice
        self.helpings = helpings
        self.events: list[Event] = []
        self.states: list[State] = []
        self.effects: list[Effect] = []
        self.thrown: list[Thrown] = []
        self._game = game
        self._settled = settled
        self._check_dice = check_dice or dice

    def record(self, *events: "Event") -> None:
        for event in events:
            self.state = self._game.apply(self.state, event)
            self.events.append(event)
            self.states.append(self.state)
            for effect in self._game.effects(self.state, event):
                self.effects.append(effect)
                affect(self.cast, effect)

    def check(self, seat: int, key: str, check: Check | None = None, *, helped: bool = True) -> Roll:
        """Roll the sheet's check for `key`, or `check` in its place.

        A roll that its owner doesn't know of, or that takes no bonus, is not `helped`: it must not use up
        the help that they are waiting to see.
        """
        check = check or self.cast[seat].sheet.check(key)
        faces: tuple[int, ...] = ()
        if helped and self.helpings:
            used = [h for h in self.helpings if h.seat == seat and h.key in (None, key)]
            self.helpings = tuple(h for h in self.helpings if h not in used)
            for helping in used:
                check, faces = helping.help.given_to(check), helping.help.faces or faces
        earlier = self._settled.get((seat, key)) if self._settled else None
        if earlier:
            thrown = earlier.pop(0)
        else:
            thrown = Thrown(seat, key, check, roll_check(check, self._check_dice, faces))
        self.thrown.append(thrown)
        return thrown.roll
