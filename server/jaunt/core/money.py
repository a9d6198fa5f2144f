"""Money is whole copper pieces."""

import re
from typing import Annotated

from jaunt.core.shapes import Within

COINS = {"pp": 1000, "gp": 100, "ep": 50, "sp": 10, "cp": 1}
MOST_COPPER = 10**12

Copper = Annotated[int, Within(0, MOST_COPPER)]

_AMOUNT = re.compile(r"\s*([0-9]{1,3}(?:,[0-9]{3}){1,4}|[0-9]{1,13})\s*([pgesc]p)\s*(?:,\s+)?")


def parse_coins(text: str) -> int:
    """Read `12 gp 5 sp`, `50SP` or `1,000 gp`; anything else is a ValueError."""
    rest, copper = text.lower(), 0
    while len(rest) <= 100 and (found := _AMOUNT.match(rest)):
        copper += int(found[1].replace(",", "")) * COINS[found[2]]
        rest = rest[found.end() :]
    if rest or not text or copper > MOST_COPPER:
        raise ValueError(text)
    return copper


def write_coins(copper: int) -> str:
    gold, rest = divmod(abs(copper), 100)
    counts = ((gold, "gp"), (rest // 10, "sp"), (rest % 10, "cp"))
    written = " ".join(f"{count:,} {coin}" for count, coin in counts if count) or "0 gp"
    return f"-{written}" if copper < 0 else written


def shares(copper: int, ways: int) -> tuple[int, ...]:
    """Split evenly; odd coppers go to the earlier seats."""
    each, odd = divmod(copper, ways)
    return tuple(each + (n < odd) for n in range(ways))
