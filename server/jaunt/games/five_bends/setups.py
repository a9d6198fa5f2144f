"""A match as a GM writes it in a setup file."""

from collections.abc import Callable, Mapping
from typing import Annotated, Literal

from attrs import evolve, frozen

from jaunt.core import files
from jaunt.core.codec import unknown
from jaunt.core.files import Coins, Slug
from jaunt.core.game import Lineup
from jaunt.core.money import write_coins
from jaunt.core.seats import Seat
from jaunt.core.setups import SeatSetup, read_cast, write_seats
from jaunt.core.shapes import MOST_SEATS, Name, Size, Within
from jaunt.core.words import Refusal
from jaunt.games.five_bends.choices import HABITS
from jaunt.games.five_bends.rules.seating import check_terms
from jaunt.games.five_bends.skills import GAMING_SET, IN_5E, named_roll, skills
from jaunt.games.five_bends.terms import MOST_STAKE, MOST_WAGER, Audience, Coin, Crowd, Pledge, Raise, Terms


@frozen
class PledgeSetup:
    what: Literal["item", "service", "promise"]
    text: Name
    value: Coins | None = None
    days: Annotated[int, Within(1, 36_500)] | None = None


@frozen(kw_only=True)
class PlayerSetup(SeatSetup):
    pledges: Annotated[tuple[PledgeSetup, ...], Size(8)] = ()
    watches: bool = False
    """A spectator who has not raised."""
    backs: Name | None = None
    """A spectator's player, with `wager`."""
    wager: Coins | None = None


@frozen
class AudienceSetup:
    size: Crowd = 0
    hostile_to: Name | None = None


@frozen(kw_only=True)
class Setup:
    game: Slug
    seats: Annotated[tuple[PlayerSetup, ...], Size(MOST_SEATS)]
    edition: Literal["5e", "3.5"] = "5e"
    coin: Coin = "gp"
    stake: Coins | None = None
    limit: Coins | None = None
    first: Name | None = None
    reeds: bool = False
    reed: Coins | None = None
    teams: bool = False
    audience: AudienceSetup = AudienceSetup()


def read_setup(table: Mapping[str, object], read_file: Callable[[str], str]) -> Lineup[Terms]:
    setup = files.read(table, Setup)
    old, players = setup.edition == "3.5", 4 if setup.teams else 2
    cast = read_cast(setup.seats, (GAMING_SET,), "3.5" if old else "2014")
    sides = {seat.name: number % 2 for number, seat in enumerate(setup.seats[:players])}
    pledges, raises = [], []
    for number, seat in enumerate(setup.seats):
        place = f"seats[{number + 1}]"
        _check_seat(seat, old, place)
        if number < players and (seat.watches or seat.backs):
            raise Refusal("five-bends.player-watches", name=seat.name, players=players, place=place)
        for pledge in seat.pledges:
            value = _amount(pledge.value, f"{place}.pledges.value")
            pledges.append(Pledge(number, pledge.what, pledge.text, value, pledge.days))
        side, wager = _side(seat.backs, sides, f"{place}.backs"), _amount(seat.wager, f"{place}.wager")
        if side is not None and wager:
            raises.append(Raise(number, side, wager))
        elif side is not None or wager:
            raise Refusal("missing-key", given="backs" if wager else "wager", place=place)
    terms = Terms(
        coin=setup.coin,
        stake=_amount(setup.stake, "stake"),
        pledges=tuple(pledges),
        limit=_amount(setup.limit, "limit", MOST_STAKE),
        reeds=setup.reeds,
        reed=_amount(setup.reed, "reed"),
        first=_side(setup.first, sides, "first"),
        teams=setup.teams,
        audience=Audience(
            setup.audience.size, _side(setup.audience.hostile_to, sides, "audience.hostile-to")
        ),
        raises=tuple(raises),
        agreed=True,
    )
    check_terms(terms, len(cast))
    for number, seat in enumerate(setup.seats[players:], players):
        # A third seat that says nothing of watching is more likely a player too many.
        if not seat.backs and not seat.watches:
            raise Refusal(
                "five-bends.extra-seat", name=seat.name, players=players, place=f"seats[{number + 1}]"
            )
    return Lineup(terms, cast)


def _check_seat(seat: PlayerSetup, old: bool, place: str) -> None:
    """A total under the other edition's name would never be rolled."""
    wrong = {new: name for name, new in IN_5E.items()} if old else IN_5E
    for group, keys in (("skills", seat.skills), ("rolls", seat.rolls)):
        for key in keys:
            if wrong.get(key, key) != key:
                instead = "five-bends.needs-the-set" if ":" in wrong[key] else "five-bends.other-edition"
                raise Refusal(instead, given=key, wanted=wrong[key], place=f"{place}.{group}")
    if old and seat.tools:
        raise Refusal("five-bends.needs-ranks", place=f"{place}.tools")
    if not old and seat.ranks:
        raise Refusal("five-bends.no-ranks", place=f"{place}.ranks")
    if strange := [habit for habit in seat.always if habit not in HABITS]:
        raise unknown("value", strange[0], HABITS, place=f"{place}.always")


def _side(name: str | None, sides: Mapping[str, int], place: str) -> int | None:
    if name is None:
        return None
    for known, side in sides.items():
        if known.casefold() == name.casefold():
            return side
    raise unknown("value", name, sides, place=place)


def _amount(copper: int | None, place: str, most: int = MOST_WAGER) -> int | None:
    if copper is not None and not 1 <= copper <= most:
        raise Refusal(
            "out-of-range", given=write_coins(copper), least="1 cp", most=write_coins(most), place=place
        )
    return copper


def write_setup(lineup: Lineup[Terms]) -> dict[str, object]:
    terms, old = lineup.terms, all(seat.sheet.edition == "3.5" for seat in lineup.cast)
    cast = lineup.cast if old else [_in_5e(seat) for seat in lineup.cast]
    seats = write_seats(cast, list(IN_5E if old else IN_5E.values()), () if old else (GAMING_SET,))
    names = [seat["name"] for seat in seats]
    for seat in seats[terms.players :]:
        seat["watches"] = True
    for each in terms.raises:
        seats[each.seat] |= {"backs": names[each.side], "wager": write_coins(each.copper)}
    for number in {pledge.seat for pledge in terms.pledges}:
        seats[number]["pledges"] = [_written(pledge) for pledge in terms.pledges if pledge.seat == number]
    hostile_to = terms.audience.hostile_to
    audience = {"size": terms.audience.crowd, "hostile-to": None if hostile_to is None else names[hostile_to]}
    return _given(
        {
            "game": terms.tag,
            "edition": "3.5" if old else "5e",
            "coin": terms.coin,
            "stake": write_coins(terms.opening_stake),
            "limit": terms.limit and write_coins(terms.limit),
            "first": None if terms.first is None else names[terms.first],
            "reeds": terms.reeds,
            "reed": terms.reed and write_coins(terms.reed),
            "teams": terms.teams,
            "audience": _given(audience),
            "seats": seats,
        }
    )


def _written(pledge: Pledge) -> dict[str, object]:
    value = pledge.copper and write_coins(pledge.copper)
    return _given({"what": pledge.what, "text": pledge.text, "value": value, "days": pledge.days})


def _given(table: Mapping[str, object]) -> dict[str, object]:
    return {key: value for key, value in table.items() if value}


def _in_5e(seat: Seat) -> Seat:
    """A file has one edition, so a 3.5 sheet among 5e ones has its rolls written under 5e's names."""
    sheet = seat.sheet
    checks = {key: named_roll(sheet, name).check for name, key in IN_5E.items()}
    tools = (GAMING_SET,) if skills(sheet).etiquette else ()
    return evolve(seat, sheet=evolve(sheet, checks=checks, tools=tools, ranks={}, edition="2014"))
