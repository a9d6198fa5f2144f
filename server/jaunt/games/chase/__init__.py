"""Chases (C1 to C15): runners on a line measured in feet, with complications on the way."""

from jaunt.core.game import Game
from jaunt.games.chase import (
    arrivals,
    consequences,
    forecast,
    narration,
    npcs,
    prompts,
    rules,
    setups,
    watching,
)
from jaunt.games.chase.courses.consulting import consult
from jaunt.games.chase.courses.files import WrittenCourse
from jaunt.games.chase.recording import apply
from jaunt.games.chase.state import BLANK, Chase, over
from jaunt.games.chase.terms import ChaseTerms

GAME: Game[ChaseTerms, Chase] = Game(
    id="chase",
    blank=BLANK,
    begin=arrivals.begin,
    decide=rules.decide,
    join=arrivals.join,
    void=rules.void,
    review=rules.review,
    apply=apply,
    effects=consequences.effects,
    narrate=narration.narrate,
    prompts=prompts.prompts,
    board=watching.board,
    board_hides=watching.board_hides,
    seat_view=watching.seat_view,
    title=watching.title,
    over=over,
    choose=npcs.choose,
    consult=consult,
    score=forecast.score,
    forecast=lambda lineup, dice: forecast.forecast(GAME, lineup, dice),
    setup_names=lambda: ("chase",),
    read_setup=setups.read_setup,
    write_setup=setups.write_setup,
)

FILES = {"chase-setup": setups.ChaseSetup, "chase-course": WrittenCourse}
