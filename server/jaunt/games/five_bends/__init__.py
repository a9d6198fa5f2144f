"""Five Bends, by vonklaude (2007): a board game inside the story, played out in skill contests."""

from jaunt.core.dice import Dice
from jaunt.core.game import Finding, Flight, Game, Query, Shelf
from jaunt.core.words import Line, Refusal, say
from jaunt.games.five_bends import narration, views
from jaunt.games.five_bends.match import Match
from jaunt.games.five_bends.npcs.choosing import choose
from jaunt.games.five_bends.odds import forecast
from jaunt.games.five_bends.pieces import Outcome
from jaunt.games.five_bends.prompts import prompts
from jaunt.games.five_bends.recording import apply
from jaunt.games.five_bends.rules import seating, stakes
from jaunt.games.five_bends.rules.deciding import decide
from jaunt.games.five_bends.setups import Setup, read_setup, write_setup
from jaunt.games.five_bends.terms import Terms, open_to_players


def _title(match: Match) -> Line:
    return say("five-bends.title", first=match.side_name(0), second=match.side_name(1))


def _flight(match: Match) -> Flight | None:
    """Losers who are left owing may bolt, with their creditors after them."""
    if not isinstance(outcome := match.phase, Outcome):
        return None
    settled = outcome.settlement
    debts = [(paid.payer, paid.payee) for paid in settled.coin if paid.payer in outcome.short]
    debts += [(owed.debtor, owed.creditor) for owed in settled.owed]
    if not debts:
        return None
    return Flight(tuple(sorted({debtor for debtor, _ in debts})), tuple(sorted({owed for _, owed in debts})))


def _consult(query: Query, shelf: Shelf, dice: Dice) -> Finding:
    raise Refusal("not-offered")


GAME: Game[Terms, Match] = Game(
    id="five-bends",
    blank=Match(),
    begin=seating.begin,
    decide=decide,
    join=seating.join,
    void=lambda step: stakes.abandon(step, "void"),
    apply=apply,
    effects=narration.effects,
    narrate=narration.narrate,
    prompts=prompts,
    board=views.board,
    seat_view=views.seat_view,
    title=_title,
    over=lambda match: isinstance(match.phase, Outcome),
    staked=stakes.staked,
    flight=_flight,
    challenge=open_to_players,
    choose=choose,
    consult=_consult,
    score=forecast.score,
    odds=forecast.odds,
    forecast=lambda lineup, dice: forecast.forecasts(GAME, lineup, dice),
    setup_names=lambda: ("five-bends",),
    read_setup=read_setup,
    write_setup=write_setup,
)

FILES = {"five-bends-setup": Setup}
