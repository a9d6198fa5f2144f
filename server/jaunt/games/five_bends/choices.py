"""What players, spectators and the GM say."""

from typing import Annotated, Literal

from attrs import frozen

from jaunt.core.prompts import Choice
from jaunt.core.shapes import SeatNo, Within
from jaunt.games.five_bends.terms import Crowd, Limit, Side, Wager

MOST_REEDS = 10
HABITS = ("bend", "gambit", "take-ten", "reed", "cheat", "call-out")

Die = Literal["own", "second", "d20"]
"""The turn holder has the `own` d10; the opponent has the `second` d10 and the `d20`."""
FACES: dict[Die, int] = {"own": 10, "second": 10, "d20": 20}
Act = Literal["distract", "heckle", "win-over"]


@frozen
class Sit(Choice):
    willing: bool = True
    tag: str = "five-bends.sit"


@frozen
class Back(Choice):
    """A spectator's raise. It replaces their earlier one."""

    side: Side
    copper: Wager
    tag: str = "five-bends.back"


@frozen
class Cover(Choice):
    willing: bool = True
    tag: str = "five-bends.cover"


@frozen
class Contest(Choice):
    take_ten: bool = False
    tag: str = "five-bends.contest"


@frozen
class Bend(Choice):
    tag: str = "five-bends.bend"


@frozen
class Gambit(Choice):
    tag: str = "five-bends.gambit"


@frozen
class MeetGambit(Choice):
    accept: bool
    tag: str = "five-bends.meet-gambit"


@frozen
class Concede(Choice):
    tag: str = "five-bends.concede"


@frozen
class GiveReed(Choice):
    tag: str = "five-bends.give-reed"


@frozen
class Bid(Choice):
    reeds: Annotated[int, Within(1, MOST_REEDS)]
    tag: str = "five-bends.bid"


@frozen
class Fold(Choice):
    """Standing, folding and giving: the speaker adds no reed, and the dice are shown."""

    tag: str = "five-bends.fold"


@frozen
class Claim(Choice):
    die: Die
    bound: Literal["at-least", "at-most"]
    face: Annotated[int, Within(1, 20)]
    tag: str = "five-bends.claim"

    def holds(self, face: int) -> bool:
        return face >= self.face if self.bound == "at-least" else face <= self.face


@frozen
class Question(Choice):
    die: Die
    tag: str = "five-bends.question"


@frozen
class SayNothing(Choice):
    tag: str = "five-bends.say-nothing"


@frozen
class Assist(Choice):
    tag: str = "five-bends.assist"


@frozen
class Perform(Choice):
    act: Act
    tag: str = "five-bends.perform"


@frozen
class Shift(Choice):
    tag: str = "five-bends.shift"


@frozen
class Witness(Choice):
    cheats: Side
    speak: bool
    tag: str = "five-bends.witness"


@frozen
class Bribe(Choice):
    favour: Side
    copper: Wager
    tag: str = "five-bends.bribe"


@frozen
class Recall(Choice):
    tag: str = "five-bends.recall"


@frozen
class MindManners(Choice):
    tag: str = "five-bends.mind-manners"


@frozen
class RuleBribe(Choice):
    seat: SeatNo
    accept: bool
    tag: str = "five-bends.rule-bribe"


@frozen
class RuleStake(Choice):
    """The base stake, before reeds and bends."""

    copper: Wager
    limit: Limit | None
    tag: str = "five-bends.rule-stake"


@frozen
class RuleAudience(Choice):
    crowd: Crowd
    hostile_to: Side | None
    tag: str = "five-bends.rule-audience"
