"""What players and the GM say at a gambling table."""

from typing import Annotated

from attrs import frozen

from jaunt.core.prompts import Choice
from jaunt.core.shapes import SeatNo, Size, Within
from jaunt.games.gambling.catalogue import MOST_PLAYERS, CheatDc, Rate, Stake

MOST_HANDS = 100


@frozen
class PlayFair(Choice):
    tag: str = "gambling.play-fair"


@frozen
class Cheat(Choice):
    tag: str = "gambling.cheat"


@frozen
class Throw(Choice):
    tag: str = "gambling.throw"


@frozen
class CallOut(Choice):
    """Name cheats whom one has seen, and roll."""

    cheats: Annotated[tuple[SeatNo, ...], Size(MOST_PLAYERS, least=1)]
    tag: str = "gambling.call-out"


@frozen
class AskForHand(Choice):
    tag: str = "gambling.ask-for-hand"


@frozen
class GetUp(Choice):
    tag: str = "gambling.get-up"


@frozen
class Deal(Choice):
    tag: str = "gambling.deal"


@frozen
class PlayOut(Choice):
    hands: Annotated[int, Within(1, MOST_HANDS)]
    tag: str = "gambling.play-out"


@frozen
class SetStakes(Choice):
    stake: Stake
    rate: Rate
    tag: str = "gambling.set-stakes"


@frozen
class SetCheatDc(Choice):
    dc: CheatDc
    tag: str = "gambling.set-cheat-dc"


@frozen
class Misdeal(Choice):
    tag: str = "gambling.misdeal"


@frozen
class Close(Choice):
    tag: str = "gambling.close"
