"""What one connection may cost the others. `docs/network.md` states these figures."""

import logging
from time import monotonic

LARGEST_REQUEST = 8 * 1024
LARGEST_REPORT = 16 * 1024 * 1024
LARGEST_BACKLOG = 4 * 1024 * 1024
"""Bytes that a client has been sent and has not read."""
MOST_SPECTATORS = 100
MOST_BROWSERS = 4
"""At one seat. The oldest goes first."""
MOST_STRANGERS = 128
"""Connections that have not yet said hello."""
GREETING_SECONDS = 5.0
PING_SECONDS = 15.0
CLOSING_SECONDS = 2.0

# Each is (at once, a second). A move that is played costs nothing, as a game has only so many.
REQUESTS = (40, 10)
BYTES = (32 * 1024, 8 * 1024)
CONNECTIONS = (120, 10)
"""For each token."""
TAPS = (40, 10)
"""For all the browsers with one token. Beyond it, a tap waits its turn."""
HINTS = (5, 0.5)

# The library's log would show request paths, which are tokens, and tracebacks for bad clients.
NO_LOG = logging.Logger("aom.network", logging.CRITICAL + 1)


class Allowance:
    """A token bucket."""

    def __init__(self, at_once: int, per_second: float) -> None:
        self._most, self._per_second = at_once, per_second
        self._left, self._since = float(at_once), monotonic()

    def spend(self, amount: int = 1) -> bool:
        now = monotonic()
        self._left = min(self._most, self._left + (now - self._since) * self._per_second) - amount
        self._since = now
        if self._left >= 0:
            return True
        self._left += amount
        return False

    def refund(self, amount: int = 1) -> None:
        self._left += amount
