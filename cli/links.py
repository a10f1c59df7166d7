"""The links that a host gives out, and one as a QR code for a terminal."""

from functools import lru_cache

import segno

from aom.core.seats import Seat
from aom.table.network.host import Host
from aom.table.sitting import Sitting

_QUIET_ZONE = 2
_HALVES = " ▀▄█"


def links_of(sitting: Sitting) -> dict[Seat | None, str]:
    """By seat, with None for the spectators. Only a host has any."""
    if not isinstance(sitting, Host):
        return {}
    return {seat: sitting.link(seat) for seat in (*sitting.remote_seats, None)}


@lru_cache(maxsize=8)
def qr_rows(link: str) -> list[str]:
    """Two rows of the code to a line, with the light modules inked: draw it white on black."""
    code = segno.make(link, micro=False, error="L", boost_error=False)
    rows = [[not dark for dark in row] for row in code.matrix_iter(border=_QUIET_ZONE)]
    rows.append([False] * len(rows[0]))
    return [
        "".join(_HALVES[top + 2 * bottom] for top, bottom in zip(upper, lower, strict=True))
        for upper, lower in zip(rows[::2], rows[1::2], strict=True)
    ]
