"""A chase as a setup file has it."""

from collections.abc import Callable, Mapping
from typing import Annotated, Literal

from attrs import evolve, frozen

from jaunt.core import files
from jaunt.core.codec import unknown
from jaunt.core.dice import write_dice
from jaunt.core.files import DiceRoll, Slug
from jaunt.core.game import Lineup
from jaunt.core.seats import Seat
from jaunt.core.setups import SeatSetup, read_cast, write_seats
from jaunt.core.shapes import MOST_SEATS, Feet, Id, Modifier, Name, Size, Within
from jaunt.core.sheets import Attack, Points, Sheet
from jaunt.core.words import Refusal
from jaunt.games.chase.arrivals import check_lineup, check_sides, start_of
from jaunt.games.chase.courses import data
from jaunt.games.chase.courses.course import Course
from jaunt.games.chase.courses.files import course_table, read_course
from jaunt.games.chase.courses.laying import DAMAGE_TYPES, find, lay
from jaunt.games.chase.terms import ChasePlace, ChaseTerms, Role

DamageTypes = Annotated[tuple[Slug, ...], Size(20)]
_ALWAYS_ROLLED = ("initiative", "athletics", "acrobatics", "str-save", "dex-save", "con-save")
_DEFENCES = ("resistant", "immune", "vulnerable")


@frozen(kw_only=True)
class AttackSetup:
    name: Name
    bonus: Modifier
    damage: DiceRoll
    damage_type: Slug = "bludgeoning"
    range: Points = 5
    long_range: Points = 0


@frozen(kw_only=True)
class RunnerSetup(SeatSetup):
    role: Role
    start: Feet | None = None
    speed: Points = 30
    hp: Points | None = None
    armour_class: Modifier = 10
    exhaustion: Annotated[int, Within(0, 6)] = 0
    bonus_dash: bool = False
    """It can Dash as a bonus action, as the habit `bonus-dash` also implies."""
    sure_footed: bool = False
    resistant: DamageTypes = ()
    immune: DamageTypes = ()
    vulnerable: DamageTypes = ()
    attacks: Annotated[tuple[AttackSetup, ...], Size(50)] = ()


@frozen(kw_only=True)
class ChaseSetup:
    game: Literal["chase"]
    course: Id | None = None
    """A ready course's id, or a file. By default `dock-ward`."""
    own_course: Course | None = None
    """A course written out in the setup itself."""
    edition: Literal["2014", "2024"] = "2014"
    order: Annotated[tuple[Name, ...], Size(MOST_SEATS)] = ()
    """Names in turn order, in place of initiative."""
    seats: Annotated[tuple[RunnerSetup, ...], Size(MOST_SEATS)]


def read_setup(table: Mapping[str, object], read_file: Callable[[str], str]) -> Lineup[ChaseTerms]:
    setup = files.read(table, ChaseSetup)
    bare = read_cast(setup.seats, (), setup.edition)
    cast = tuple(
        _equip(seat, given, n) for n, (seat, given) in enumerate(zip(bare, setup.seats, strict=True), 1)
    )
    places = tuple(ChasePlace(seat.role, seat.start) for seat in setup.seats)
    check_sides(places)
    numbers = {seat.name.casefold(): number for number, seat in enumerate(cast)}
    for name in setup.order:
        if name.casefold() not in numbers:
            raise unknown("value", name, (seat.name for seat in cast), place="order")
    order = tuple(numbers[name.casefold()] for name in setup.order)
    return Lineup(ChaseTerms(places, inline=_course(setup, read_file), order=order), cast)


def _course(setup: ChaseSetup, read_file: Callable[[str], str]) -> Course:
    if setup.own_course and setup.course:
        raise Refusal("chase.two-courses", place="course")
    if setup.own_course:
        lay(setup.own_course)
        return setup.own_course
    if setup.course and setup.course.lower().endswith(".toml"):
        text = read_file(setup.course)
        try:
            return read_course(text)
        except Refusal as refusal:
            within = refusal.line.args.get("place", "-")
            place = setup.course if within == "-" else f"{setup.course}: {within}"
            raise Refusal(refusal.code, **{**refusal.line.args, "place": place}) from None
    return find(files.slug(setup.course or "dock-ward"), ())


def _equip(seat: Seat, given: RunnerSetup, number: int) -> Seat:
    named = {key: getattr(given, key) for key in _DEFENCES} | {
        "attacks": [a.damage_type for a in given.attacks]
    }
    for key, damage_types in named.items():
        if strange := [each for each in damage_types if each not in DAMAGE_TYPES]:
            raise unknown("value", strange[0], DAMAGE_TYPES, place=f"seats[{number}].{key}")
    sheet = evolve(
        seat.sheet,
        speed=given.speed,
        hp=given.hp,
        armour_class=given.armour_class,
        exhaustion=given.exhaustion,
        bonus_dash=given.bonus_dash or "bonus-dash" in given.always,
        sure_footed=given.sure_footed,
        resistant=given.resistant,
        immune=given.immune,
        vulnerable=given.vulnerable,
        attacks=tuple(
            Attack(a.name, a.bonus, a.damage, a.damage_type, a.range, a.long_range) for a in given.attacks
        ),
    )
    return evolve(seat, sheet=sheet)


def write_setup(lineup: Lineup[ChaseTerms]) -> dict[str, object]:
    terms = lineup.terms
    check_lineup(terms, len(lineup.cast))
    course = terms.inline or find(terms.course, lineup.shelf)
    laid = lay(course)
    keys = list(_ALWAYS_ROLLED)
    for met in (*laid.complications, *(laid.fork.complications if laid.fork else ())):
        keys += (*met.tests, *([met.barrier.save] if met.barrier else []))
    seats = write_seats(lineup.cast, list(dict.fromkeys(keys)), ())
    for written, seat, place in zip(seats, lineup.cast, terms.runners, strict=True):
        written |= {"role": place.role, "start": start_of(place), **_write_sheet(seat.sheet)}
        written.pop("purse", None)
    ready = data.ready().get(course.id) == course
    return {
        "game": "chase",
        **({"course": course.id} if ready else {"own-course": course_table(course)}),
        "edition": "2024" if any(seat.sheet.edition == "2024" for seat in lineup.cast) else "2014",
        **({"order": [seats[seat]["name"] for seat in terms.order]} if terms.order else {}),
        "seats": seats,
    }


def _write_sheet(sheet: Sheet) -> dict[str, object]:
    attacks = [
        {
            "name": attack.name,
            "bonus": attack.bonus,
            "damage": write_dice(attack.damage),
            "damage-type": attack.damage_type if attack.damage_type in DAMAGE_TYPES else "bludgeoning",
            "range": attack.range,
            "long-range": attack.long_range,
        }
        for attack in sheet.attacks
    ]
    unusual = {
        "exhaustion": min(sheet.exhaustion, 6),
        "bonus-dash": sheet.bonus_dash,
        "sure-footed": sheet.sure_footed,
        **{key: [each for each in getattr(sheet, key) if each in DAMAGE_TYPES] for key in _DEFENCES},
        "attacks": attacks,
    }
    return {
        "speed": sheet.speed,
        **({} if sheet.hp is None else {"hp": sheet.hp}),
        "armour-class": sheet.armour_class,
        **{key: value for key, value in unusual.items() if value},
    }
