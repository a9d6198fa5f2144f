"""What the rules need to know of a character."""

from collections.abc import Mapping
from typing import Annotated, Literal

from attrs import Factory, evolve, frozen

from jaunt.core.chances import expected
from jaunt.core.dice import Bonus, Check
from jaunt.core.money import Copper
from jaunt.core.shapes import Id, Modifier, Name, Size, Within

Ability = Literal["str", "dex", "con", "int", "wis", "cha"]
ABILITIES: tuple[Ability, ...] = ("str", "dex", "con", "int", "wis", "cha")

SKILLS: Mapping[str, Ability] = {
    "acrobatics": "dex",
    "animal-handling": "wis",
    "arcana": "int",
    "athletics": "str",
    "deception": "cha",
    "history": "int",
    "insight": "wis",
    "intimidation": "cha",
    "investigation": "int",
    "medicine": "wis",
    "nature": "int",
    "perception": "wis",
    "performance": "cha",
    "persuasion": "cha",
    "religion": "int",
    "sleight-of-hand": "dex",
    "stealth": "dex",
    "survival": "wis",
    "initiative": "dex",
    # 3.5
    "bluff": "cha",
    "concentration": "con",
    "diplomacy": "cha",
    "five-bends": "cha",
    "knowledge-five-bends": "int",
    "perform": "cha",
    "sense-motive": "wis",
    "spot": "wis",
}

Ids = Annotated[tuple[Id, ...], Size(100)]
MOST_POINTS = 100_000
Points = Annotated[int, Within(0, MOST_POINTS)]


@frozen
class Attack:
    name: Name
    bonus: Modifier
    damage: Bonus
    damage_type: Id = "bludgeoning"
    range: Points = 5
    long_range: Points = 0
    """Beyond `range` and up to this, at disadvantage."""


@frozen
class Sheet:
    checks: Annotated[Mapping[Id, Check], Size(500)] = Factory(dict)
    """By key: `dex`, `dex-save`, a skill, or a tool with an ability, as `talis:wis`."""
    abilities: Annotated[Mapping[Ability, Modifier], Size(6)] = Factory(dict)
    """Modifiers, not scores."""
    proficiency: Modifier = 2
    tools: Ids = ()
    ranks: Annotated[Mapping[Id, Points], Size(200)] = Factory(dict)
    edition: Literal["2014", "2024", "3.5"] = "2014"
    purse: Copper | None = None
    """None is bottomless."""
    speed: Points = 30
    hp: Points | None = None
    """Temporary ones included. None where nobody counts them."""
    armour_class: Modifier = 10
    exhaustion: Annotated[int, Within(0, 100)] = 0
    prone: bool = False
    bonus_dash: bool = False
    sure_footed: bool = False
    """Ignores difficult terrain."""
    resistant: Ids = ()
    immune: Ids = ()
    vulnerable: Ids = ()
    attacks: Annotated[tuple[Attack, ...], Size(50)] = ()

    def modifier(self, ability: Ability) -> int:
        return self.abilities.get(ability, 0)

    def check(self, key: str) -> Check:
        """The sheet's own roll for a key; failing that the bare ability, with proficiency in a tool."""
        if (known := self.checks.get(key)) is not None:
            return known
        tool, _, name = key.rpartition(":")
        ability = next((a for a in ABILITIES if name in (a, f"{a}-save")), None) or SKILLS[name]
        bare = None if name.endswith("-save") else self.checks.get(ability)
        bare = bare or Check((Bonus(ability, self.modifier(ability)),))
        return bare.plus(Bonus("proficiency", self.proficiency)) if tool in self.tools else bare

    def best(self, *keys: str) -> str:
        """The key with the highest mean total; the first of equals."""
        return max(keys, key=lambda key: expected(self.check(key)))

    def hurt(self, amount: int, damage_type: str) -> "Sheet":
        """Negative damage heals."""
        if self.hp is None or damage_type in self.immune:
            return self
        amount = amount // 2 if damage_type in self.resistant else amount
        amount = amount * 2 if damage_type in self.vulnerable else amount
        return evolve(self, hp=max(0, min(MOST_POINTS, self.hp - amount)))

    def paid(self, copper: int) -> "Sheet":
        return self if self.purse is None else evolve(self, purse=max(0, self.purse + copper))

    def tired(self, levels: int) -> "Sheet":
        return evolve(self, exhaustion=max(0, min(6, self.exhaustion + levels)))
