"""Attacks and the knock-down save (C5, C6); grapples and shoves (C10)."""

from attrs import evolve

from jaunt.core.codec import shown, unknown
from jaunt.core.dice import Bonus, Check, parse_dice, roll_bonus
from jaunt.core.seats import Cast
from jaunt.core.sheets import Attack, Sheet
from jaunt.core.words import Refusal
from jaunt.games.chase.choices import ConfirmHit, Grab, Strike
from jaunt.games.chase.courses.laying import DAMAGE_TYPES
from jaunt.games.chase.endings import stop_runner
from jaunt.games.chase.events import (
    Fell,
    HitConfirmed,
    Lunged,
    Objection,
    Pleaded,
    SetOff,
    Staggered,
    Struck,
    Tested,
    Wounded,
)
from jaunt.games.chase.movement import can_bonus_dash, close_on, dash, push, reach
from jaunt.games.chase.sight import in_sight
from jaunt.games.chase.state import REACH, Chase, ChaseStep, Grabbed, Reeling, Runner, running

ATTACK = "attack"
KNOCK_DOWN_SAVE = "str-save"


def attack_check(attack: Attack, feet: int, prone: bool, target_prone: bool) -> Check:
    """With 5e's own advantage and disadvantage for long range and for lying prone."""
    return Check(
        (Bonus(attack.name, attack.bonus),),
        advantage=target_prone and feet <= REACH,
        disadvantage=prone or feet > attack.range or (target_prone and feet > REACH),
    )


def aim(chase: Chase, cast: Cast, seat: int, target: int, attack: Attack) -> Check:
    feet = abs(chase.runners[seat].feet - chase.runners[target].feet)
    return attack_check(attack, feet, cast[seat].sheet.prone, cast[target].sheet.prone)


def longest(attack: Attack) -> int:
    return max(attack.range, attack.long_range)


def strike(step: ChaseStep, seat: int, choice: Strike) -> None:
    chase = step.state
    target, attack = running(chase, choice.target), _weapon(step.cast[seat].sheet, choice)
    if choice.target == seat:
        raise Refusal("chase.own-target")
    objection = _objection(chase, chase.runners[seat], target, attack)
    if objection is None:
        roll_attack(step, seat, choice.target, attack)
    elif choice.plead:
        step.record(Pleaded(seat, choice.target, attack, objection))
    else:
        raise Refusal(f"chase.attack-{objection}", name=target.name)


def _weapon(sheet: Sheet, choice: Strike) -> Attack:
    typed = choice.typed
    if typed is None:
        if choice.weapon >= len(sheet.attacks):
            raise Refusal("chase.no-weapon")
        return sheet.attacks[choice.weapon]
    if typed.damage_type not in DAMAGE_TYPES:
        raise unknown("value", typed.damage_type, DAMAGE_TYPES, place="damage_type")
    try:
        return Attack(ATTACK, typed.bonus, parse_dice(typed.damage), typed.damage_type, typed.range)
    except ValueError:
        raise Refusal("bad-dice", given=shown(typed.damage), place="damage") from None


def _objection(chase: Chase, runner: Runner, target: Runner, attack: Attack) -> Objection | None:
    if not in_sight(chase, runner, target):
        return "sight"
    if abs(runner.feet - target.feet) > longest(attack):
        return "range"
    return None if chase.turn.action else "action"


def roll_attack(step: ChaseStep, seat: int, target: int, attack: Attack) -> None:
    """A natural 1 misses; a natural 20 hits, and doubles the damage dice."""
    sheet = step.cast[target].sheet
    roll = step.check(seat, ATTACK, aim(step.state, step.cast, seat, target, attack))
    hit = roll.face == 20 or (roll.face != 1 and roll.total >= sheet.armour_class)
    step.record(Struck(seat, target, attack.name, roll, hit))
    if hit:
        dice = evolve(attack.damage, count=attack.damage.count * (2 if roll.face == 20 else 1))
        amount = max(0, roll_bonus(dice, step.dice).value)
        step.record(Wounded(target, amount, attack.damage_type))
        _stagger(step, target, _taken(sheet, amount, attack.damage_type))


def _taken(sheet: Sheet, amount: int, damage_type: str) -> int:
    """After resistances, even where nobody counts the target's hit points."""
    plenty = 2 * amount
    return plenty - (evolve(sheet, hp=plenty).hurt(amount, damage_type).hp or 0)


def confirm_hit(step: ChaseStep, hit: ConfirmHit) -> None:
    running(step.state, hit.target)
    if hit.by is not None:
        running(step.state, hit.by)
    step.record(HitConfirmed(hit.target, hit.by))
    _stagger(step, hit.target, hit.damage)


def knock_down_dc(damage: int) -> int:
    return max(10, damage // 2)


def _stagger(step: ChaseStep, seat: int, damage: int) -> None:
    sheet = step.cast[seat].sheet
    if sheet.hp != 0 and not sheet.prone:
        step.record(Staggered(seat, knock_down_dc(damage)))


def keep_footing(step: ChaseStep, reeling: Reeling) -> None:
    roll = step.check(reeling.seat, KNOCK_DOWN_SAVE)
    step.record(Tested(reeling.seat, "knock-down", KNOCK_DOWN_SAVE, roll, roll.total >= reeling.dc))
    if roll.total < reeling.dc:
        topple(step, reeling.seat)


def topple(step: ChaseStep, seat: int) -> None:
    if not step.cast[seat].sheet.prone:
        step.record(Fell(seat))


def grab_reach(chase: Chase, cast: Cast) -> int:
    """How far ahead a target may be for the turn's runner to get at it and still have the action."""
    return REACH + reach(chase, cast, can_bonus_dash(chase, cast))


def grab_dc(sheet: Sheet) -> int | None:
    """Under the 2024 rules the target saves against this. Otherwise it is a contest."""
    return 8 + sheet.modifier("str") + sheet.proficiency if sheet.edition == "2024" else None


def grab(step: ChaseStep, seat: int, choice: Grab) -> None:
    """If a complication comes between, the runner closes in after it and is offered the grab again."""
    target = choice.target
    if _gap(step.state, seat, target) > REACH + reach(step.state, step.cast):
        dash(step, bonus=True)
    while not step.state.waits and close_on(step, target):
        pass
    if step.state.waits:
        step.record(SetOff(closing_on=target))
    elif abs(_gap(step.state, seat, target)) <= REACH:
        defender = step.cast[target].sheet
        if (dc := grab_dc(step.cast[seat].sheet)) is not None:
            lunge = Lunged(seat, target, choice.how, None, dc, defender.best("str-save", "dex-save"))
        else:
            roll = step.check(seat, "athletics")
            lunge = Lunged(
                seat, target, choice.how, roll, roll.total, defender.best("athletics", "acrobatics")
            )
        step.record(SetOff(running=True), lunge)


def _gap(chase: Chase, seat: int, target: int) -> int:
    return chase.runners[target].feet - chase.runners[seat].feet


def resist(step: ChaseStep, grabbed: Grabbed) -> None:
    """A tie goes to the defender. A shove pushes away from the shover, or back if the two are level."""
    seat = grabbed.seat
    roll = step.check(seat, grabbed.key)
    step.record(Tested(seat, "grab", grabbed.key, roll, roll.total >= grabbed.dc))
    if roll.total >= grabbed.dc:
        return
    if grabbed.how == "grapple":
        stop_runner(step, seat, "grappled", grabbed.by)
    elif grabbed.how == "trip":
        topple(step, seat)
    else:
        push(step, seat, REACH if _gap(step.state, grabbed.by, seat) > 0 else -REACH)
