"""What happens in a match, verdicts included. This is the storage format."""

from attrs import frozen

from jaunt.core.dice import Roll
from jaunt.core.game import Event
from jaunt.games.five_bends.choices import Act, Claim, Die
from jaunt.games.five_bends.pieces import Hands, Inducement, Lore, Outcome, Pressure, ShownDie, Spot
from jaunt.games.five_bends.terms import Raise, Terms


@frozen
class Proposed(Event):
    terms: Terms
    names: tuple[str, ...]
    tag: str = "five-bends.proposed"


@frozen
class Joined(Event):
    name: str
    tag: str = "five-bends.joined"


@frozen
class Sat(Event):
    seat: int
    tag: str = "five-bends.sat"


@frozen
class Raised(Event):
    placed: Raise
    tag: str = "five-bends.raised"


@frozen
class RaisesAnswered(Event):
    """The side covers so much copper, or else has refused what is no longer among the `standing`."""

    side: int
    covered: int
    standing: tuple[Raise, ...]
    tag: str = "five-bends.raises-answered"


@frozen
class Opened(Event):
    """The d6s are the deciding pair, if there was one."""

    first: int
    d6s: tuple[int, ...]
    hostile_to: int | None
    tag: str = "five-bends.opened"


@frozen
class Bent(Event):
    side: int
    tag: str = "five-bends.bent"


@frozen
class GambitTried(Event):
    bluff: Roll
    sense: Roll
    seen: bool
    tag: str = "five-bends.gambit-tried"


@frozen
class GambitMet(Event):
    accepted: bool
    tag: str = "five-bends.gambit-met"


@frozen
class Committed(Event):
    """The turn holder has chosen in secret."""

    take_ten: bool
    tag: str = "five-bends.committed"


@frozen
class Assisted(Event):
    seat: int
    roll: Roll
    helps: bool
    tag: str = "five-bends.assisted"


@frozen
class Concentrated(Event):
    side: int
    dc: int
    roll: Roll
    steady: bool
    tag: str = "five-bends.concentrated"


@frozen
class Contested(Event):
    """A turn's contest. `shown` are the dice of a showdown, in order."""

    holder: int
    bluff: Roll
    sense: Roll
    winner: int
    advantage: int | None
    roll_off: tuple[int, ...] = ()
    shown: tuple[ShownDie, ...] = ()
    tag: str = "five-bends.contested"

    def roll_of(self, side: int) -> Roll:
        return self.bluff if side == self.holder else self.sense


@frozen
class TurnPassed(Event):
    tag: str = "five-bends.turn-passed"


@frozen
class ReedGiven(Event):
    hands: Hands
    tag: str = "five-bends.reed-given"


@frozen
class ReedsBid(Event):
    side: int
    reeds: int
    tag: str = "five-bends.reeds-bid"


@frozen
class Folded(Event):
    side: int
    tag: str = "five-bends.folded"


@frozen
class Claimed(Event):
    """The verdict is what the listener learns: None if they lose."""

    side: int
    claim: Claim
    bluff: Roll
    sense: Roll
    verdict: bool | None
    tag: str = "five-bends.claimed"


@frozen
class Questioned(Event):
    side: int
    die: Die
    tag: str = "five-bends.questioned"


@frozen
class SaidNothing(Event):
    side: int
    tag: str = "five-bends.said-nothing"


@frozen
class Performed(Event):
    act: Act
    roll: Roll
    hostile_to: int | None
    pressure: Pressure | None
    tag: str = "five-bends.performed"


@frozen
class Shifted(Event):
    seat: int
    roll: Roll
    witnesses: tuple[int, ...]
    spots: tuple[Spot, ...]
    crowd_saw: bool = False
    tag: str = "five-bends.shifted"


@frozen
class KeptQuiet(Event):
    seat: int
    cheats: int
    tag: str = "five-bends.kept-quiet"


@frozen
class Exposed(Event):
    """No witness means the nameless crowd."""

    cheat: int
    witness: int | None
    tag: str = "five-bends.exposed"


@frozen
class BribeOffered(Event):
    offer: Inducement
    tag: str = "five-bends.bribe-offered"


@frozen
class BribeAnswered(Event):
    offer: Inducement
    accepted: bool
    tag: str = "five-bends.bribe-answered"


@frozen
class Recalled(Event):
    seat: int
    roll: Roll
    lore: Lore
    tag: str = "five-bends.recalled"


@frozen
class MannersMinded(Event):
    seat: int
    roll: Roll
    tag: str = "five-bends.manners-minded"


@frozen
class StakeRuled(Event):
    copper: int
    limit: int | None
    tag: str = "five-bends.stake-ruled"


@frozen
class AudienceRuled(Event):
    crowd: int
    hostile_to: int | None
    tag: str = "five-bends.audience-ruled"


@frozen
class Ended(Event):
    outcome: Outcome
    tag: str = "five-bends.ended"
