"""An NPC's turn: whether to grab, shoot, dash or save its breath.

It does not know its foes' sheets, so it takes them for ordinary adventurers.
"""

from functools import lru_cache

from jaunt.core.chances import chance_to_meet, totals
from jaunt.core.dice import Bonus, Check
from jaunt.core.game import Sight
from jaunt.core.prompts import Advice, Choice
from jaunt.core.sheets import Sheet
from jaunt.core.words import say
from jaunt.games.chase.attacks import attack_check, grab_dc, knock_down_dc, longest
from jaunt.games.chase.choices import EndTurn, Grab, Move, Run, Strike
from jaunt.games.chase.exhaustion import SAVE, save_dc
from jaunt.games.chase.state import REACH
from jaunt.games.chase.views import ChaseBoard, Other, RunnerView, TurnView

GUESSED_ARMOUR = 13
GUESSED_DEFENCE = Check((Bonus("bonus", 3),))
GUESSED_STRENGTH = Check((Bonus("bonus", 1),))
DEADLY_EXHAUSTION = 5
"""One more level would kill."""

_DASHING_RUNS = (Run(2), Run(1))
_FRESH = say("chase.why-fresh")


def daring(sight: Sight) -> float:
    temperament = sight.me.persona.temperament
    return temperament.daring / 100 if temperament else 0.5


def percent(chance: float) -> int:
    return round(100 * chance)


def take_turn(sight: Sight) -> Advice:
    view, offered = sight.view, [offer.choice for offer in sight.prompt.offers]
    assert isinstance(view, RunnerView) and view.turn
    turn = view.turn
    if turn.role == "quarry":
        # One who could reach arm's length by dashing is a round from grabbing.
        pressed = any(turn.left - foe.feet <= 2 * foe.speed + REACH for foe in turn.others)
        return _run(sight, view, offered, pressed)
    ahead = min((foe for foe in turn.others if foe.feet >= -REACH), key=lambda foe: foe.feet, default=None)
    if ahead is None:
        if turn.others:
            return _head_off(sight, view, offered) or Advice(EndTurn(), say("chase.why-wait"))
        return _run(sight, view, offered, False)
    if ahead.prone and ahead.feet <= turn.reach + REACH:
        return _seize(ahead, view, turn, offered)
    grab = Grab(ahead.seat)
    if grab in offered:
        return _lay_hands(sight, turn, ahead, grab)
    running = _head_off(sight, view, offered)
    if running and ahead.feet + 2 * ahead.speed - turn.reach <= view.speed + REACH:
        return running
    running = running or _run(sight, view, offered, ahead.feet <= turn.reach + view.speed)
    return _shoot(sight, view, turn, ahead, running.choice != Run(0)) or running


def _head_off(sight: Sight, view: RunnerView, offered: list[Choice]) -> Advice | None:
    for run in offered:
        if isinstance(run, Run) and run.lead and _risk(sight, view, run.dashes) <= _bearable(sight, True):
            return Advice(run, say("chase.why-head-off"))
    return None


def _seize(foe: Other, view: RunnerView, turn: TurnView, offered: list[Choice]) -> Advice:
    runs = [run for run in (Run(0), Run(1), Run(2)) if run in offered]
    enough = (run for run in runs if turn.left + run.dashes * view.speed >= foe.feet - REACH)
    return Advice(next(enough, runs[-1] if runs else EndTurn()), say("chase.why-seize"))


def _lay_hands(sight: Sight, turn: TurnView, foe: Other, grab: Grab) -> Advice:
    """A shove catches as surely as a grapple, and the daring prefer it. A heavy blow may beat both."""
    chance = _grab_chance(sight.me.sheet)
    felling, weapon = _best_blow(turn, REACH, foe)
    if felling > chance and foe.feet <= turn.left + REACH and not sight.me.sheet.prone:
        why = say("chase.why-blow", chance=percent(felling), grab=percent(chance))
        return Advice(Move(foe.feet - REACH) if foe.feet > REACH else Strike(foe.seat, weapon), why)
    if daring(sight) >= 0.75 and not sight.me.sheet.prone:
        return Advice(Grab(foe.seat, "trip"), say("chase.why-trip", chance=percent(chance)))
    return Advice(grab, say("chase.why-grapple", chance=percent(chance)))


def _grab_chance(sheet: Sheet) -> float:
    dc = grab_dc(sheet)
    return _contest(sheet.check("athletics")) if dc is None else 1 - chance_to_meet(GUESSED_DEFENCE, dc)


@lru_cache(maxsize=256)
def _contest(check: Check) -> float:
    return sum(
        chance * (1 - chance_to_meet(GUESSED_DEFENCE, total)) for total, chance in totals(check).items()
    )


def _best_blow(turn: TurnView, feet: int, foe: Other) -> tuple[float, int]:
    """The best chance of knocking the foe down from this far, and the weapon for it."""
    best = (0.0, 0)
    for number, attack in enumerate(turn.weapons):
        if feet <= longest(attack):
            hit = chance_to_meet(attack_check(attack, feet, False, foe.prone), GUESSED_ARMOUR)
            stays_up = chance_to_meet(GUESSED_STRENGTH, knock_down_dc(int(attack.damage.mean)))
            best = max(best, (min(max(hit, 0.05), 0.95) * (1 - stays_up), number))
    return best


def _shoot(sight: Sight, view: RunnerView, turn: TurnView, foe: Other, would_dash: bool) -> Advice | None:
    """A shot costs a Dash: worth it when too winded to dash, outpaced anyway, or with a friend close by."""
    if not (turn.action and turn.weapons) or foe.prone or sight.me.sheet.prone:
        return None
    board = sight.board
    assert isinstance(board, ChaseBoard)
    step = max(0, min(turn.left, foe.feet - REACH))
    feet = foe.feet - step
    chance, weapon = _best_blow(turn, feet, foe)
    if not chance or (board.sight is not None and feet > board.sight):
        return None
    if not would_dash:
        why = "winded"
    elif foe.speed > view.speed:
        why = "outpaced"
    elif _friend_near(board, sight.prompt.seat, foe.seat, view.speed):
        why = "friend"
    else:
        return None
    choice = Move(step) if step else Strike(foe.seat, weapon)
    return Advice(choice, say(f"chase.why-shoot-{why}", chance=percent(chance)))


def _friend_near(board: ChaseBoard, me: int, foe: int, speed: int) -> bool:
    """Whether a pursuer who moves before the quarry can stand up would get to it."""
    quarry, now = board.runners[foe], board.order.index(me)
    for seat in board.order[now + 1 :] + board.order[:now]:
        card = board.runners[seat]
        if seat == foe or quarry.feet is None:
            break
        able = card.role == "pursuer" and card.status == "running" and card.side == quarry.side
        if able and card.feet is not None and -REACH <= quarry.feet - card.feet <= 2 * speed + REACH:
            return True
    return False


def _risk(sight: Sight, view: RunnerView, dashes: int) -> float:
    """The chance of exhaustion, were the chase to end after so many more Dashes."""
    dc = save_dc(view.tally + dashes, view.threshold) if dashes else None
    return 0.0 if dc is None else 1 - chance_to_meet(sight.me.sheet.check(SAVE), dc)


def _bearable(sight: Sight, pressed: bool) -> float:
    if sight.me.sheet.exhaustion >= DEADLY_EXHAUSTION:
        return 0.0
    return daring(sight) + (0.5 if pressed else 0)


def _run(sight: Sight, view: RunnerView, offered: list[Choice], pressed: bool) -> Advice:
    """It dashes as often as the risk of exhaustion is one that it will bear. Hard pressed, it bears more."""
    risk = None
    for run in _DASHING_RUNS:
        if run in offered and view.speed:
            risk = _risk(sight, view, run.dashes)
            habit = run.dashes == 2 and "bonus-dash" in sight.me.persona.always
            if not risk:
                return Advice(run, _FRESH)
            if risk <= _bearable(sight, pressed) or habit:
                return Advice(run, say("chase.why-worth-it", chance=percent(risk)))
    rest: Choice = Run(0) if Run(0) in offered else EndTurn()
    return Advice(rest, None if risk is None else say("chase.why-rest", chance=percent(risk)))
