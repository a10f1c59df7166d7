"""The notices about who is at the table, which are the same at the host and at each client."""

from collections.abc import Iterator, Sequence

from aom.table.players import Player


def comings_and_goings(before: Sequence[Player], after: Sequence[Player]) -> Iterator[str]:
    for old, new in zip(before, after, strict=True):
        who = f"{new.name} ({new.seat})"
        if new.connected != old.connected:
            yield f"{who} has joined." if new.connected else f"{who} has left."
        if new.stand_in and new.stand_in != old.stand_in:
            yield f"The {new.stand_in} bot now plays for {who}."
        elif old.stand_in and not new.stand_in:
            yield f"The bot has stopped playing for {who}."
