"""Habits come first, then the seat's style."""

from jaunt.core.dice import Dice
from jaunt.core.game import Sight
from jaunt.core.prompts import Advice
from jaunt.games.five_bends import choices as ch
from jaunt.games.five_bends.npcs.player import Player, advise
from jaunt.games.five_bends.npcs.tempered import Tempered


def choose(sight: Sight, dice: Dice) -> Advice | None:
    player = _player(sight, dice)
    habits, offered = sight.me.persona.always, player.offered
    if speak := offered.get(ch.Witness):
        if "call-out" in habits:
            return advise(speak.choice, "habit")
        # Once it has kept quiet, speaking is no longer among the main offers.
        if (
            not speak.rare
            and isinstance(speak.choice, ch.Witness)
            and (advice := player.witness(speak.choice))
        ):
            return advice
    if not sight.prompt.awaited:
        # A piece is shifted while others think, so that no pause gives it away.
        if ch.Shift in offered and "cheat" in habits:
            return advise(ch.Shift(), "habit")
        return player.aside()
    if ch.Sit in offered:
        return advise(ch.Sit(), "sits")
    if ch.Cover in offered:
        return player.cover()
    if ch.MeetGambit in offered:
        return player.meet_gambit()
    if ch.Fold in offered:
        if "reed" in habits and ch.Bid in offered and player.board.auction and not player.board.auction.bids:
            return advise(ch.Bid(1), "habit")
        return player.bid()
    return _turn(player)


def _turn(player: Player) -> Advice:
    """The bend is decided after the gambit's outcome, and the reed after both."""
    habits = player.sight.me.persona.always
    if advice := player.prelude():
        return advice
    for habit, move, consider in (
        ("gambit", ch.Gambit, player.gambit),
        ("bend", ch.Bend, player.bend),
        ("reed", ch.GiveReed, player.reed),
    ):
        offer = player.offered.get(move)
        if offer and (advice := advise(offer.choice, "habit") if habit in habits else consider()):
            return advice
    return advise(ch.Contest(take_ten=True), "habit") if "take-ten" in habits else player.contest()


def _player(sight: Sight, dice: Dice) -> Player:
    persona = sight.me.persona
    if persona.style == "master":
        from jaunt.games.five_bends.npcs.master import Master  # NumPy would slow every start-up.

        return Master(sight, dice)
    temperament = persona.temperament
    return Tempered(sight, dice, temperament) if temperament else Player(sight, dice)
