"""What the server puts up with from the network."""

import time

MESSAGE_BYTES = 4_000_000
CONNECTIONS = 2000
UNREAD_BYTES = 8_000_000
"""A reader this far behind is dropped, and gets a fresh view when it comes back."""
SECONDS_TO_SAY_HELLO = 20
FORECASTERS = 8
FORECASTER_IDLE_SECONDS = 600

REQUESTS_PER_SECOND = {"gm": 2000, "player": 200, "tv": 200}
BURST_SECONDS = 3
HEAVY_REQUEST = 10
"""A request that reads a whole history or view costs this many more."""
WRONG_CODES = 10
WRONG_CODES_PER_SECOND = 1 / 6


class Allowance:
    """A token bucket."""

    def __init__(self, per_second: float, burst: float) -> None:
        self._rate, self._burst = per_second, burst
        self._left, self._at = burst, time.monotonic()

    def has(self, cost: float = 1) -> bool:
        now = time.monotonic()
        self._left, self._at = min(self._burst, self._left + (now - self._at) * self._rate), now
        return self._left >= cost

    def spend(self, cost: float = 1) -> bool:
        if enough := self.has(cost):
            self._left -= cost
        return enough
