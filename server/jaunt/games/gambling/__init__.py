"""Tavern gambling: games of skill and of chance, with cheating (G1 to G11)."""

from jaunt.core.game import Game
from jaunt.core.prompts import Choice
from jaunt.core.step import Step
from jaunt.games.gambling import aftermath, hand, narration, npc, odds, queries, seating, setups, views
from jaunt.games.gambling.catalogue import GamblingLibrary
from jaunt.games.gambling.choices import PlayOut
from jaunt.games.gambling.playout import play_out
from jaunt.games.gambling.prompts import prompts
from jaunt.games.gambling.state import BLANK, Gambling, GamblingState, apply


def _decide(step: Step[GamblingState], seat: int, choice: Choice) -> None:
    if isinstance(choice, PlayOut):
        play_out(GAME, step, choice.hands)
    else:
        hand.decide(step, seat, choice)


GAME: Gambling = Game(
    id="gambling",
    blank=BLANK,
    begin=seating.begin,
    decide=_decide,
    join=seating.join,
    void=hand.close,
    apply=apply,
    effects=narration.effects,
    narrate=narration.narrate,
    prompts=prompts,
    board=views.board,
    seat_view=views.seat_view,
    title=views.title,
    over=lambda state: state.closed,
    staked=aftermath.staked,
    flight=aftermath.flight,
    choose=npc.choose,
    consult=queries.consult,
    score=odds.score,
    odds=lambda lineup: odds.exact(GAME, lineup),
    forecast=lambda lineup, dice: odds.forecast(GAME, lineup, dice),
    setup_names=setups.setup_names,
    read_setup=setups.read_setup,
    write_setup=setups.write_setup,
)

FILES = {"gambling-setup": setups.GamblingSetup, "gambling-library": GamblingLibrary}
