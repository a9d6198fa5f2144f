"""How much one world may hold. Bounds on a single message stand on its fields."""

from jaunt.core.words import Refusal

TABLES = 200
FINISHED_TABLES = 30
"""Past this, the oldest finished table is cleared when the GM opens another."""
CHALLENGES = 10
"""Tables that one player has opened, and that are not yet cleared."""
STEPS = 50_000
CHARACTERS = 2000
PEOPLE = 500
KEYS = 1000
SHELVED = 500
OPEN_DEBTS = 2000
HELPINGS = 5


def keep_within(count: int, most: int, what: str) -> None:
    if count > most:
        raise Refusal("too-many", what=f"limit-{what}", most=most)
