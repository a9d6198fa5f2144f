"""Which check each part of a hand calls for. Play, NPCs and the odds all ask here."""

from collections.abc import Collection

from jaunt.core.chances import expected
from jaunt.core.dice import Check
from jaunt.core.prompts import OfferedRoll
from jaunt.core.sheets import Sheet
from jaunt.games.gambling.terms import GamblingRules

SLEIGHT = "sleight-of-hand"
CHANCE = "bare-d20"
"""The key of a roll that no sheet has a say in."""

# A game of chance takes neither help nor real dice, since another's cheat may add a hidden die.
_BARE = OfferedRoll(CHANCE, Check(), open_to_help=False)
_HAMPERED = OfferedRoll(CHANCE, Check(disadvantage=True), open_to_help=False)


def trained(rules: GamblingRules, sheet: Sheet) -> bool:
    return rules.tool is None or rules.tool in sheet.tools


def game_keys(rules: GamblingRules) -> tuple[str, ...]:
    return tuple(f"{rules.tool}:{ability}" if rules.tool else ability for ability in rules.abilities)


def game_roll(rules: GamblingRules, sheet: Sheet, seat: int, cheats: Collection[int]) -> OfferedRoll:
    """G1: the game's tool with the better of its abilities. G2: a bare d20.

    G7: `cheats` that worked give their own advantage at skill, and the rest disadvantage at chance.
    """
    if rules.of_chance:
        return _HAMPERED if any(cheat != seat for cheat in cheats) else _BARE
    checks = {key: sheet.check(key) for key in game_keys(rules)}
    key = max(checks, key=lambda key: expected(checks[key]))
    return OfferedRoll(key, checks[key].plus(advantage=True) if seat in cheats else checks[key])


def cheat_works(rules: GamblingRules, total: int) -> bool:
    return total >= rules.cheat_dc


def spot_keys(rules: GamblingRules, sheet: Sheet) -> tuple[str, ...]:
    """G8: Perception, or Wisdom with the game's tool for one who is trained in it."""
    return ("perception", f"{rules.tool}:wis") if rules.tool in sheet.tools else ("perception",)
