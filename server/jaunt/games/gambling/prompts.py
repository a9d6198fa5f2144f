"""What each seat may choose. Only a cheat's or a witness's own prompt depends on a secret (G10)."""

from jaunt.core.prompts import Offer, OfferedRoll, Prompt
from jaunt.core.seats import GM, Cast
from jaunt.core.words import say
from jaunt.games.gambling import choices as ch
from jaunt.games.gambling.checks import SLEIGHT
from jaunt.games.gambling.seating import able
from jaunt.games.gambling.state import GamblingState
from jaunt.games.gambling.views import own_roll

_PLAY_FAIR = Offer(ch.PlayFair(), say("gambling.play-fair"))
_ASK = Offer(ch.AskForHand(), say("gambling.ask-for-hand"))
_GET_UP = Offer(ch.GetUp(), say("gambling.get-up"))
_MISDEAL = Offer(ch.Misdeal(), say("gambling.misdeal"), rare=True)
_PLAY_OUT = Offer(ch.PlayOut(10), say("gambling.play-out"), form=True)
_CLOSE = Offer(ch.Close(), say("gambling.close"), rare=True)
_FAIR_OR_CHEAT = say("gambling.fair-or-cheat")
_THROW = say("gambling.throw")


def prompts(state: GamblingState, cast: Cast) -> list[Prompt]:
    if state.closed:
        return []
    hand = state.hand
    idle = [_idle(state, seat) for seat in state.seated if not state.playing(seat)]
    if hand is None:
        return [*idle, _dealer(state, cast)]
    ask = _throw if hand.throwing else _fair_or_cheat
    misdeal = Prompt(GM, f"{state.dealt}-hand", (_MISDEAL,), awaited=False)
    return [*(ask(state, cast, seat) for seat in hand.waiting), *idle, misdeal]


def _fair_or_cheat(state: GamblingState, cast: Cast, seat: int) -> Prompt:
    rules = state.rules
    line = say("gambling.cheat-at-chance" if rules.of_chance else "gambling.cheat", dc=rules.cheat_dc)
    cheat = Offer(ch.Cheat(), line, OfferedRoll(SLEIGHT, cast[seat].sheet.check(SLEIGHT)))
    return Prompt(seat, f"{state.dealt}-choose", (_PLAY_FAIR, cheat), _FAIR_OR_CHEAT)


def _throw(state: GamblingState, cast: Cast, seat: int) -> Prompt:
    roll, moment = own_roll(state, cast, seat), f"{state.dealt}-throw"
    spotted = state.spotted_by(seat)
    if not spotted:
        return Prompt(seat, moment, (Offer(ch.Throw(), _THROW, roll),))
    offers = [Offer(ch.Throw(), say("gambling.keep-quiet"), roll)]
    for cheat in spotted:
        line = say("gambling.call-out", name=cast[cheat].name)
        offers.append(Offer(ch.CallOut((cheat,)), line, roll))
    if len(spotted) > 1:
        offers.append(Offer(ch.CallOut(spotted), say("gambling.call-out-all"), roll))
    if len(spotted) > 2:
        offers.append(Offer(ch.CallOut(spotted[:2]), say("gambling.call-out-some"), roll, form=True))
    names = ", ".join(cast[cheat].name for cheat in spotted)
    return Prompt(seat, moment, tuple(offers), say("gambling.you-saw", names=names))


def _idle(state: GamblingState, seat: int) -> Prompt:
    offers = (_GET_UP,) if state.hand or seat in state.asking else (_ASK, _GET_UP)
    return Prompt(seat, "idle", offers, awaited=False)


def _dealer(state: GamblingState, cast: Cast) -> Prompt:
    """G4: only the GM deals."""
    rules = state.rules
    rulings = (
        Offer(ch.SetStakes(rules.stake, rules.rate), say("gambling.set-stakes"), rare=True, form=True),
        Offer(ch.SetCheatDc(rules.cheat_dc), say("gambling.set-cheat-dc"), rare=True, form=True),
        _CLOSE,
    )
    moment, ready = f"{state.dealt}-idle", len(able(state, cast))
    if ready < rules.least:
        return Prompt(GM, moment, rulings, say("gambling.short", least=rules.least, ready=ready), False)
    deal = Offer(ch.Deal(), say("gambling.deal-again" if state.dealt else "gambling.deal"))
    return Prompt(GM, moment, (deal, _PLAY_OUT, *rulings), awaited=False)
