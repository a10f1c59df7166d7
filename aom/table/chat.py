"""What the people at a table say to each other. It is no part of the game, and is not saved."""

from collections import defaultdict, deque
from time import monotonic

from attrs import frozen

from aom.content.characters import printable
from aom.core.errors import AomError
from aom.core.seats import Seat

LONGEST_REMARK = 300
MOST_AT_ONCE, WITHIN_SECONDS = 5, 10
KEPT = 100


@frozen
class Remark:
    number: int
    """It counts up from 1, so that a reader can tell which are new."""
    seat: Seat
    text: str
    """One printable line, and never markup."""


class Chat:
    def __init__(self) -> None:
        self.remarks: tuple[Remark, ...] = ()
        self._times: dict[Seat, deque[float]] = defaultdict(lambda: deque(maxlen=MOST_AT_ONCE))

    def admit(self, seat: Seat, text: str) -> Remark:
        """Like `add`, but raises an AomError for what is empty, too long or too soon."""
        check_remark(text)
        times, now = self._times[seat], monotonic()
        if len(times) == MOST_AT_ONCE and now - times[0] < WITHIN_SECONDS:
            raise AomError("that is too many messages at once; wait a few seconds")
        times.append(now)
        return self.add(seat, text)

    def add(self, seat: Seat, text: str) -> Remark:
        number = self.remarks[-1].number + 1 if self.remarks else 1
        remark = Remark(number, seat, printable(" ".join(text.split()))[:LONGEST_REMARK])
        self.remarks = (*self.remarks[1 - KEPT :], remark)
        return remark


def check_remark(text: str) -> None:
    if not text.strip():
        raise AomError("there is nothing in that message")
    if len(text) > LONGEST_REMARK:
        raise AomError(f"a message can have at most {LONGEST_REMARK} characters")
