"""The seat keys that every game's setup file shares."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Literal

from attrs import Factory, frozen

from jaunt.core.codec import unknown
from jaunt.core.dice import Bonus, Check, write_dice
from jaunt.core.files import Coins, DiceRoll, Slug
from jaunt.core.money import write_coins
from jaunt.core.seats import Habit, Persona, Seat, Style
from jaunt.core.shapes import Modifier, Name, Size, Within
from jaunt.core.sheets import ABILITIES, SKILLS, Ability, Points, Sheet
from jaunt.core.words import Refusal


@frozen
class RollSetup:
    """All that a real sheet can say about one roll."""

    bonus: Modifier = 0
    dice: Annotated[tuple[DiceRoll, ...], Size(10)] = ()
    penalty_dice: Annotated[tuple[DiceRoll, ...], Size(10)] = ()
    advantage: bool = False
    disadvantage: bool = False
    minimum: Annotated[int, Within(1, 20)] = 1
    lucky: bool = False

    def check(self) -> Check:
        added = (Bonus("bonus", d.flat, d.count, d.faces) for d in self.dice)
        taken = (Bonus("bonus", -d.flat, -d.count, d.faces) for d in self.penalty_dice)
        bonuses = (Bonus("bonus", self.bonus), *added, *taken)
        return Check(bonuses, self.advantage, self.disadvantage, self.minimum, self.lucky)


@frozen(kw_only=True)
class SeatSetup:
    """A game adds its own keys in a subclass."""

    name: Name
    style: Style = "plain"
    always: Annotated[tuple[Habit, ...], Size(8)] = ()
    abilities: Mapping[Ability, Annotated[int, Within(0, 100)]] = Factory(dict)
    proficiency: Modifier = 2
    tools: Annotated[tuple[Slug, ...], Size(100)] = ()
    skills: Mapping[str, Modifier] = Factory(dict)
    saves: Mapping[Ability, Modifier] = Factory(dict)
    ranks: Mapping[str, Points] = Factory(dict)
    rolls: Annotated[Mapping[str, RollSetup], Size(500)] = Factory(dict)
    purse: Coins | None = None


def read_cast(
    seats: Sequence[SeatSetup], tools: Sequence[str], edition: Literal["2014", "2024", "3.5"] = "2014"
) -> tuple[Seat, ...]:
    """`tools` are those that the game knows, so that a misspelt one is not passed over."""
    rolls = [*SKILLS, *ABILITIES, *(f"{a}-save" for a in ABILITIES)]
    rolls += [f"{tool}:{ability}" for tool in tools for ability in ABILITIES]
    names: set[str] = set()
    for number, seat in enumerate(seats, 1):
        if seat.name.casefold() in names:
            raise Refusal("repeated-name", name=seat.name, place=f"seats[{number}].name")
        names.add(seat.name.casefold())
        for key, given, known in (
            ("skills", seat.skills, SKILLS),
            ("ranks", seat.ranks, SKILLS),
            ("rolls", seat.rolls, rolls),
            ("tools", seat.tools, tools),
        ):
            if strange := [word for word in given if word not in known]:
                raise unknown("value", strange[0], known, place=f"seats[{number}].{key}")
        if twice := [key for key in seat.rolls if key in _totals(seat)]:
            raise Refusal("repeated-key", given=twice[0], place=f"seats[{number}].rolls")
    return tuple(Seat(s.name, _sheet(s, edition), persona=Persona(s.style, s.always)) for s in seats)


def _totals(seat: SeatSetup) -> dict[str, int]:
    return {**seat.skills, **{f"{ability}-save": total for ability, total in seat.saves.items()}}


def _sheet(seat: SeatSetup, edition: Literal["2014", "2024", "3.5"]) -> Sheet:
    checks = {key: Check((Bonus(key, total),)) for key, total in _totals(seat).items()}
    return Sheet(
        checks=checks | {key: roll.check() for key, roll in seat.rolls.items()},
        abilities={ability: (score - 10) // 2 for ability, score in seat.abilities.items()},
        proficiency=seat.proficiency,
        tools=seat.tools,
        ranks=seat.ranks,
        edition=edition,
        purse=seat.purse,
    )


def write_seats(cast: Sequence[Seat], keys: Sequence[str], tools: Sequence[str]) -> list[dict[str, object]]:
    """Seats as a setup file has them, with the rolls and tools that the game uses. Namesakes are numbered."""
    written: list[dict[str, object]] = []
    for number, seat in enumerate(cast):
        sheet = seat.sheet
        namesake = any(other.name.casefold() == seat.name.casefold() for other in cast[:number])
        table = {
            "name": f"{seat.name[:100]} ({number + 1})" if namesake else seat.name,
            "style": seat.persona.style,
            "always": list(seat.persona.always),
            "abilities": {ability: max(0, 10 + 2 * mod) for ability, mod in sheet.abilities.items()},
            "proficiency": sheet.proficiency,
            "tools": [tool for tool in sheet.tools if tool in tools],
            "ranks": {key: ranks for key, ranks in sheet.ranks.items() if key in SKILLS},
            "rolls": {key: _write_roll(sheet.check(key)) for key in keys},
            "purse": None if sheet.purse is None else write_coins(sheet.purse),
        }
        written.append({key: value for key, value in table.items() if value not in (None, [], {})})
    return written


def _write_roll(check: Check) -> dict[str, object]:
    dice = [
        (b.count > 0, write_dice(Bonus("dice", 0, abs(b.count), b.faces))) for b in check.bonuses if b.count
    ]
    extras = {
        "dice": [text for added, text in dice if added],
        "penalty-dice": [text for added, text in dice if not added],
        "advantage": check.advantage,
        "disadvantage": check.disadvantage,
        "minimum": check.minimum if check.minimum > 1 else None,
        "lucky": check.lucky,
    }
    return {"bonus": sum(b.flat for b in check.bonuses), **{k: v for k, v in extras.items() if v}}
