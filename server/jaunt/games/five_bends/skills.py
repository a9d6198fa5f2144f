"""Which roll on a sheet serves for each of the game's checks (F1, F2)."""

from functools import lru_cache

from attrs import evolve, frozen

from jaunt.core.chances import expected
from jaunt.core.dice import Bonus, Roll
from jaunt.core.prompts import OfferedRoll
from jaunt.core.sheets import Sheet
from jaunt.games.five_bends.match import MatchStep

GAMING_SET = "five-bends"
SYNERGY_RANKS = 5
SYNERGY = Bonus("synergy", 2)

IN_5E = {
    "bluff": "deception",
    "sense-motive": "insight",
    "spot": "perception",
    "concentration": "con-save",
    "sleight-of-hand": "sleight-of-hand",
    "perform": "performance",
    "diplomacy": "persuasion",
    "five-bends": f"{GAMING_SET}:cha",
    "knowledge-five-bends": f"{GAMING_SET}:int",
}
"""The game's checks by their 3.5 names."""


@frozen(eq=False)
class Skills:
    bluff: OfferedRoll
    sense: OfferedRoll
    spot: OfferedRoll
    concentration: OfferedRoll
    sleight: OfferedRoll
    perform: OfferedRoll
    win_over: OfferedRoll
    knowledge: OfferedRoll
    etiquette: OfferedRoll | None
    """The Five Bends skill itself, for one who is trained."""


class _Identity:
    """A sheet holds mappings, and so cannot be a cache's key by value."""

    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet

    def __hash__(self) -> int:
        return id(self.sheet)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Identity) and other.sheet is self.sheet


def skills(sheet: Sheet) -> Skills:
    """Each character plays by their own sheet's edition."""
    return _skills(_Identity(sheet))


@lru_cache(maxsize=1024)
def _skills(identity: _Identity) -> Skills:
    sheet = identity.sheet
    trained = sheet.ranks.get("five-bends", 0) > 0 if sheet.edition == "3.5" else GAMING_SET in sheet.tools
    own = (named_roll(sheet, "five-bends"),) if trained else ()

    def best(*names: str) -> OfferedRoll:
        rolls = (*(named_roll(sheet, name) for name in names), *own)
        return rolls[0] if len(rolls) == 1 else max(rolls, key=_mean)

    return Skills(
        bluff=best("bluff"),
        sense=best("sense-motive"),
        spot=best("spot"),
        concentration=best("concentration"),
        sleight=best("sleight-of-hand"),
        perform=named_roll(sheet, "perform"),
        win_over=best("perform", "diplomacy"),
        knowledge=named_roll(sheet, "knowledge-five-bends"),
        etiquette=own[0] if own else None,
    )


def _mean(roll: OfferedRoll) -> float:
    return expected(evolve(roll.check, bonuses=())) + roll.check.mean_bonus


def named_roll(sheet: Sheet, name: str) -> OfferedRoll:
    """One skill by its 3.5 name, with its synergies. 5e has none."""
    if sheet.edition != "3.5":
        return OfferedRoll(IN_5E[name], sheet.check(IN_5E[name]))
    paired = ("bluff", "sense-motive")
    sources = paired if name == "five-bends" else ("five-bends",) if name in paired else ()
    synergies = (SYNERGY for source in sources if sheet.ranks.get(source, 0) >= SYNERGY_RANKS)
    return OfferedRoll(name, sheet.check(name).plus(*synergies))


def skills_at(step: MatchStep, seat: int) -> Skills:
    return skills(step.cast[seat].sheet)


def throw(step: MatchStep, seat: int, roll: OfferedRoll, *, asked: bool = True) -> Roll:
    """A roll that its owner has not `asked` for leaves their waiting help alone."""
    return step.check(seat, roll.key, roll.check, helped=asked)
