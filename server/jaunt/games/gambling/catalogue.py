"""The games and houses that a table can be opened with: ours, and those on a GM's shelf."""

from functools import cache
from typing import Annotated, Literal

from attrs import frozen

from jaunt.core.files import Coins, Slug, bundled
from jaunt.core.game import Shelf, Shelved
from jaunt.core.shapes import Name, Size, Within
from jaunt.core.sheets import Ability
from jaunt.core.words import Refusal

MOST_PLAYERS = 12
MOST_STAKE = 10**8

Quality = Literal["squalid", "poor", "modest", "comfortable", "wealthy"]
Settling = Literal["house", "pot"]
Players = Annotated[int, Within(2, MOST_PLAYERS)]
Stake = Annotated[Coins, Within(1, MOST_STAKE)]
Rate = Annotated[Coins, Within(0, MOST_STAKE)]
CheatDc = Annotated[int, Within(1, 50)]


@frozen(kw_only=True)
class GamblingGame(Shelved):
    """A game of skill (G1) has abilities and, as a rule, a tool. A game of chance (G2) has neither."""

    id: Slug
    name: Name | None = None
    """Ours have none: their ids are words, which can be translated."""
    abilities: Annotated[tuple[Ability, ...], Size(6)] = ()
    tool: Slug | None = None
    least: Players = 2
    most: Players = MOST_PLAYERS
    teams: bool = False
    """Four players, in two teams of two (G6)."""
    found_in: Annotated[tuple[Quality, ...], Size(5)] = ()
    """The halls that offer it; all of them if empty."""
    seldom: bool = False
    tag: str = "gambling.game"

    def __attrs_post_init__(self) -> None:
        game = self.name or self.id
        if self.least > self.most:
            raise Refusal("gambling.least-over-most", game=game, least=self.least, most=self.most)
        if self.teams and (self.least, self.most) != (4, 4):
            raise Refusal("gambling.teams-of-two", game=game)
        if self.tool and not self.abilities:
            raise Refusal("gambling.tool-without-ability", game=game, tool=self.tool)


@frozen(kw_only=True)
class GamblingHouse(Shelved):
    """G3: the stake, and the winnings for each point of margin."""

    id: Slug
    name: Name | None = None
    stake: Stake
    rate: Rate
    quality: Quality = "modest"
    """Decides a hall's games and the skill of its regulars."""
    tag: str = "gambling.house"


@frozen(kw_only=True)
class GamblingOptions(Shelved):
    id: Literal["options"] = "options"
    settling: Settling = "house"
    cheat_dc: CheatDc = 10
    trained_only: bool = False
    tag: str = "gambling.options"


@frozen(kw_only=True)
class GamblingLibrary:
    """A file of games and houses."""

    games: Annotated[tuple[GamblingGame, ...], Size(200)] = ()
    houses: Annotated[tuple[GamblingHouse, ...], Size(200)] = ()

    def __attrs_post_init__(self) -> None:
        for key, items in (("games", self.games), ("houses", self.houses)):
            ids = [item.id for item in items]
            for number, id in enumerate(ids):
                if id in ids[:number]:
                    raise Refusal("repeated-key", given=id, place=f"{key}[{number + 1}].id")


@cache
def _ours() -> GamblingLibrary:
    return bundled("jaunt.games.gambling", "library.toml", GamblingLibrary)


def games(shelf: Shelf = ()) -> dict[str, GamblingGame]:
    """By id. A GM's game takes the place of ours with the same id."""
    return {item.id: item for item in (*_ours().games, *shelf) if isinstance(item, GamblingGame)}


def houses(shelf: Shelf = ()) -> dict[str, GamblingHouse]:
    return {item.id: item for item in (*_ours().houses, *shelf) if isinstance(item, GamblingHouse)}


def options(shelf: Shelf) -> GamblingOptions:
    return next((item for item in shelf if isinstance(item, GamblingOptions)), GamblingOptions())
