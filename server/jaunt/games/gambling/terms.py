"""What a table is opened with, and the rules that follow from it."""

from attrs import frozen

from jaunt.core.codec import unknown
from jaunt.core.game import Shelf, Terms
from jaunt.core.shapes import Id, Name
from jaunt.core.sheets import Ability
from jaunt.games.gambling import catalogue
from jaunt.games.gambling.catalogue import Quality, Rate, Settling, Stake


@frozen
class GamblingTerms(Terms):
    game: Id = "poker"
    house: Id = "modest"
    stake: Stake | None = None
    """With `rate`, the GM's own figures in place of the house's (G3)."""
    rate: Rate | None = None
    deal: bool = True
    """Deal the first hand at once, rather than wait for players to sit down."""
    hall: Name | None = None
    """The hall that the table stands in. There, a regular gives up a chair to a player."""
    tag: str = "gambling"


@frozen
class GamblingRules:
    """Copied from the shelf when the table opens, so that later edits leave it alone. All of it is public."""

    game: str
    """A word, as `house` is."""
    house: str
    quality: Quality
    hall: str | None
    abilities: tuple[Ability, ...]
    tool: str | None
    least: int
    most: int
    teams: bool
    stake: int
    rate: int
    settling: Settling
    cheat_dc: int
    trained_only: bool

    @property
    def of_chance(self) -> bool:
        return not self.abilities


def find_house(id: str, shelf: Shelf) -> catalogue.GamblingHouse:
    houses = catalogue.houses(shelf)
    if id not in houses:
        raise unknown("value", id, houses, place="house")
    return houses[id]


def rules_of(terms: GamblingTerms, shelf: Shelf) -> GamblingRules:
    games = catalogue.games(shelf)
    if terms.game not in games:
        raise unknown("value", terms.game, games, place="game")
    game, house, options = games[terms.game], find_house(terms.house, shelf), catalogue.options(shelf)
    return GamblingRules(
        game=game.name or game.id,
        house=house.name or house.id,
        quality=house.quality,
        hall=terms.hall,
        abilities=game.abilities,
        tool=game.tool,
        least=game.least,
        most=game.most,
        teams=game.teams,
        stake=house.stake if terms.stake is None else terms.stake,
        rate=house.rate if terms.rate is None else terms.rate,
        settling=options.settling,
        cheat_dc=options.cheat_dc,
        trained_only=options.trained_only,
    )
