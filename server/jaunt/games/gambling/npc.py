"""How the server plays a seat, from that seat's own sheet and view."""

from functools import lru_cache

from attrs import frozen

from jaunt.core.chances import chance_to_meet
from jaunt.core.dice import Bonus, Check, Dice
from jaunt.core.game import Sight
from jaunt.core.prompts import Advice
from jaunt.core.seats import Seat
from jaunt.core.sheets import Sheet
from jaunt.core.words import say
from jaunt.games.gambling import choices as ch
from jaunt.games.gambling.checks import SLEIGHT, game_keys, game_roll
from jaunt.games.gambling.seating import sides_of
from jaunt.games.gambling.terms import GamblingRules
from jaunt.games.gambling.views import GamblingBoard, GamblingSeatView

_ORDINARY = Check((Bonus("bonus", 2),))
"""What a master supposes of strangers, whose sheets it cannot see."""
_MOST_IMAGINED = 7
"""It weighs a larger table as one of this size, since live tables wait while it thinks."""


@frozen
class Leanings:
    """Percentages. The odds read them too, so that they forecast what an NPC will really do."""

    cheats: int
    calls_out: int


def leanings(me: Seat, rules: GamblingRules, players: int) -> Leanings:
    persona, sleight = me.persona, me.sheet.check(SLEIGHT)
    if persona.style == "master":
        own = _mastery(rules, min(players, _MOST_IMAGINED), game_roll(rules, me.sheet, 0, ()).check, sleight)
    elif temperament := persona.temperament:
        # The less daring, the surer it must be that the cheat will work.
        dares = round(100 * chance_to_meet(sleight, rules.cheat_dc)) >= max(1, 100 - temperament.daring)
        own = Leanings(temperament.guile if dares else 0, temperament.candour)
    else:
        own = Leanings(0, 0)
    return Leanings(
        100 if "cheat" in persona.always else own.cheats,
        100 if "call-out" in persona.always else own.calls_out,
    )


@lru_cache(maxsize=256)
def _mastery(rules: GamblingRules, players: int, game: Check, sleight: Check) -> Leanings:
    """Cheat, and call out, where that gains more against ordinary players who name every cheat they see."""
    from jaunt.games.gambling.outcomes import Gambler, worth  # NumPy is slow to load.

    def sheet(game: Check, sleight: Check) -> Sheet:
        return Sheet({**dict.fromkeys(game_keys(rules), game), SLEIGHT: sleight, "perception": _ORDINARY})

    mine, theirs = sheet(game, sleight), sheet(_ORDINARY, _ORDINARY)
    sides = sides_of(rules, list(range(players)))

    def gain(me: Gambler, rival: Gambler, others: Gambler) -> float:
        worths = worth(rules, sides, {**dict.fromkeys(range(players), others), 0: me, 1: rival})
        assert worths, "one cheat is always within reach"
        return worths[0].net

    watchful, quiet, crook = Gambler(theirs, calls_out=1), Gambler(theirs), Gambler(theirs, cheats=1)
    cheats = gain(Gambler(mine, cheats=1), watchful, watchful) > gain(Gambler(mine), watchful, watchful)
    calls_out = gain(Gambler(mine, calls_out=1), crook, quiet) >= gain(Gambler(mine), crook, quiet)
    return Leanings(100 * cheats, 100 * calls_out)


def choose(sight: Sight, dice: Dice) -> Advice | None:
    first = sight.prompt.offers[0].choice
    if isinstance(first, ch.Throw) and len(sight.prompt.offers) == 1:
        return Advice(first, say("gambling.why-throw"))
    board, view = sight.board, sight.view
    assert isinstance(board, GamblingBoard)
    assert isinstance(view, GamblingSeatView)
    if not sight.prompt.awaited:
        return _stay_or_go(sight.me, board.rules, view)
    inclined = leanings(sight.me, board.rules, sum(1 for chair in board.chairs if chair and chair.playing))
    if isinstance(first, ch.PlayFair):
        return _fair_or_cheat(sight.me, board.rules, inclined, dice)
    rivals = [cheat for cheat in view.spotted if cheat != view.partner]
    if named := tuple(cheat for cheat in rivals if _moved(inclined.calls_out, dice)):
        return Advice(ch.CallOut(named), say("gambling.why-call-out", style=sight.me.persona.style))
    why = "gambling.why-keep-quiet" if rivals else "gambling.why-shield-partner"
    return Advice(first, say(why, style=sight.me.persona.style))


def _moved(percent: int, dice: Dice) -> bool:
    return percent >= 100 or (percent > 0 and dice.roll(100) <= percent)


def _fair_or_cheat(me: Seat, rules: GamblingRules, inclined: Leanings, dice: Dice) -> Advice:
    style, master = me.persona.style, me.persona.style == "master" and "cheat" not in me.persona.always
    if _moved(inclined.cheats, dice):
        works = round(100 * chance_to_meet(me.sheet.check(SLEIGHT), rules.cheat_dc))
        why = "gambling.why-cheat-pays" if master else "gambling.why-cheat"
        return Advice(ch.Cheat(), say(why, style=style, works=works))
    why = "why-fair-pays" if master else "why-fair-for-now" if inclined.cheats else "why-fair"
    return Advice(ch.PlayFair(), say(f"gambling.{why}", style=style))


def _stay_or_go(me: Seat, rules: GamblingRules, view: GamblingSeatView) -> Advice | None:
    """It gets up when one more lost stake would pass its limit, or when it can no longer be dealt in."""
    if (temperament := me.persona.temperament) is None:
        return None
    limit = temperament.limit * view.opening_stake
    if view.barred:
        return Advice(ch.GetUp(), say("gambling.why-barred"))
    if rules.stake - view.sitting_net > limit:
        return Advice(ch.GetUp(), say("gambling.why-limit", style=me.persona.style, limit=limit))
    return None
