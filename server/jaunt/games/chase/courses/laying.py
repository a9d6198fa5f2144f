"""Checking a course and filling in its numbers. A mistake is refused with its place and a suggestion."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import Any

from attrs import fields_dict

from jaunt.core.codec import shown, unknown
from jaunt.core.dice import parse_dice
from jaunt.core.game import Shelf
from jaunt.core.sheets import ABILITIES, SKILLS
from jaunt.core.words import Refusal
from jaunt.games.chase.courses import data
from jaunt.games.chase.courses.course import Course, Milestone, Particulars, SideRoute
from jaunt.games.chase.courses.laid import Barrier, Complication, Fork, Harm, LaidCourse

TESTS = (*SKILLS, *ABILITIES, *(f"{ability}-save" for ability in ABILITIES))
DAMAGE_TYPES = (
    *("acid", "bludgeoning", "cold", "fire", "force", "lightning", "necrotic"),
    *("piercing", "poison", "psychic", "radiant", "slashing", "thunder"),
)
_NEED_A_TEST = ("dc", "success", "failure", "damage", "damage_type", "barrier_save")
_NEED_A_BARRIER = ("barrier_damage", "barrier_damage_type", "barrier_wear", "barrier_gone_at")


def find(course_id: str, shelf: Shelf) -> Course:
    """The GM's own course of that id comes before the bundled one."""
    known = {**data.ready(), **{item.id: item for item in shelf if isinstance(item, Course)}}
    if course_id not in known:
        raise unknown("value", course_id, known, place="course")
    return known[course_id]


@lru_cache(maxsize=32)
def lay(course: Course) -> LaidCourse:
    cover = data.environments()[course.environment]
    return LaidCourse(
        name=course.name,
        environment=course.environment,
        sight=course.sight or cover.sight,
        notice=course.sight or cover.notice,
        finish=course.finish,
        ending=course.ending,
        complications=_complications(course.milestones, "milestones", 0, course.finish),
        fork=_fork(course.side_route, course.finish) if course.side_route else None,
    )


def _fork(side: SideRoute, finish: int) -> Fork:
    if not side.leaves < side.rejoins <= finish:
        raise Refusal(
            "chase.course-rejoins",
            place="side-route.rejoins",
            given=side.rejoins,
            leaves=side.leaves,
            finish=finish,
        )
    return Fork(
        name=side.name or "side-route",
        leaves=side.leaves,
        rejoins=side.rejoins,
        length=side.length,
        complications=_complications(side.milestones, "side-route.milestones", 1, side.length - 1),
    )


def _complications(
    milestones: Sequence[Milestone], within: str, first: int, last: int
) -> tuple[Complication, ...]:
    by_spot: dict[int, Complication] = {}
    for number, milestone in enumerate(milestones, 1):
        place, at = f"{within}[{number}]", milestone.at
        if not first <= at <= last:
            raise Refusal("chase.course-outside", place=f"{place}.at", given=at, least=first, most=last)
        if at in by_spot:
            raise Refusal("chase.course-same-spot", place=f"{place}.at", given=at)
        by_spot[at] = complication(milestone, place)
    return tuple(by_spot[at] for at in sorted(by_spot))


def complication(milestone: Milestone, place: str = "milestone") -> Complication:
    """C7: the milestone's own numbers, over its stock complication's, over its kind's."""
    given = _particulars(milestone, place)
    for test in given.get("tests", ()):
        _known(test, TESTS, f"{place}.tests")
    if not given.get("tests"):
        _unused(milestone, _NEED_A_TEST, "chase.course-no-test", place)
    if "barrier_save" not in given:
        _unused(milestone, _NEED_A_BARRIER, "chase.course-no-barrier", place)
    if "damage" not in given:
        _unused(milestone, ("damage_type",), "chase.course-no-damage", place)
    if given.get("tests") and "dc" not in given:
        raise Refusal("missing-key", given="dc", place=place)
    word = f"stock-{milestone.stock}" if milestone.stock else None
    return Complication(
        at=milestone.at,
        kind=given["kind"],
        name=milestone.name or word or given["kind"],
        text=milestone.text if milestone.text is not None else f"{word}-text" if word else "",
        tests=given.get("tests", ()),
        dc=given.get("dc", 0),
        optional=given.get("optional", False),
        cost=given.get("cost", 0),
        success=given.get("success", 0),
        failure=given.get("failure", 0),
        harm=_harm(given, "damage", place),
        barrier=_barrier(given, place),
    )


def _particulars(milestone: Milestone, place: str) -> dict[str, Any]:
    layers: list[Particulars] = [milestone]
    if milestone.stock is not None:
        layers.insert(0, data.stock()[_known(milestone.stock, data.stock(), f"{place}.stock")])
    kind = milestone.kind or layers[0].kind
    if kind is None:
        raise Refusal("chase.course-no-kind", place=place)
    # Given another kind, a stock complication lends only its words.
    layers = [data.kinds()[kind], *(layer for layer in layers if layer.kind in (kind, None))]
    values = ((key, getattr(layer, key)) for layer in layers for key in fields_dict(Particulars))
    return {key: value for key, value in values if value is not None} | {"kind": kind}


def _barrier(given: dict[str, Any], place: str) -> Barrier | None:
    if "barrier_save" not in given or not given.get("tests"):
        return None
    return Barrier(
        _known(given["barrier_save"], TESTS, f"{place}.barrier-save"),
        _harm(given, "barrier_damage", place),
        given.get("barrier_wear", 0),
        given.get("barrier_gone_at", 0),
    )


def _harm(given: dict[str, Any], key: str, place: str) -> Harm | None:
    place = f"{place}.{key.replace('_', '-')}"
    damage_type = _known(given.get(f"{key}_type", "bludgeoning"), DAMAGE_TYPES, f"{place}-type")
    try:
        dice = parse_dice(given.get(key, "0"))
    except ValueError:
        raise Refusal("bad-dice", given=shown(given[key]), place=place) from None
    return Harm(dice, damage_type) if dice.count or dice.flat > 0 else None


def _known(word: str, known: Collection[str], place: str) -> str:
    if word not in known:
        raise unknown("value", word, known, place=place)
    return word


def _unused(milestone: Milestone, keys: Sequence[str], code: str, place: str) -> None:
    for key in keys:
        if getattr(milestone, key) is not None:
            raise Refusal(code, place=f"{place}.{key.replace('_', '-')}")
