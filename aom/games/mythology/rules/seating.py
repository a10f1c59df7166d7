"""Who may sit where."""

from collections.abc import Sequence
from itertools import permutations, product

from aom.content.diagnostics.spelling import did_you_mean
from aom.core.errors import SeatingError
from aom.games.mythology.model.notation import PLAYERS
from aom.games.mythology.model.rules import Rules


def check_seating(rules: Rules, cultures: Sequence[str]) -> None:
    if isinstance(cultures, str) or len(cultures) not in PLAYERS:
        example = " ".join(list(rules.cultures)[:2])
        raise SeatingError(
            f"the game is for {PLAYERS[0]} to {PLAYERS[-1]} seats, such as: {example}"
        )
    for culture in cultures:
        if not isinstance(culture, str) or culture not in rules.cultures:
            hint = did_you_mean(str(culture).lower(), rules.cultures)
            raise SeatingError(f"there is no culture {culture!r:.60}{hint}")
    if rules.rules.neighbours_differ and not _neighbours_differ(cultures):
        working = _nearest_seating(rules, cultures)
        raise SeatingError(
            "neighbours must have different cultures (the last seat is next to the first); "
            + (
                f"this seating works: {' '.join(working)}"
                if working
                else "there are too few of them"
            )
        )


def _neighbours_differ(cultures: Sequence[str]) -> bool:
    return all(cultures[at - 1] != culture for at, culture in enumerate(cultures))


def _nearest_seating(rules: Rules, cultures: Sequence[str]) -> Sequence[str] | None:
    """The same cultures in another order if that will do; else with the fewest changed."""
    candidates = list(dict.fromkeys((*cultures, *rules.cultures)))[: len(cultures) + 1]
    for seatings in (permutations(cultures), product(candidates, repeat=len(cultures))):
        if working := [seating for seating in seatings if _neighbours_differ(seating)]:
            return min(working, key=lambda seating: _changes(cultures, seating))
    return None


def _changes(before: Sequence[str], after: Sequence[str]) -> tuple[int, list[bool]]:
    """How many seats change; on a tie, the earlier seats stay."""
    changed = [old != new for old, new in zip(before, after, strict=True)]
    return sum(changed), changed
