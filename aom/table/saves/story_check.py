"""Checks a save's events, which are told again but never played again."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from attrs import evolve

from aom.core.errors import AomError
from aom.core.events import Event, told_to
from aom.core.game import Game
from aom.core.history import retrace
from aom.core.linked_lists import unwound
from aom.core.record import Entry

LARGEST_NUMBER = 10**6
_LONGEST_EPISODE = 300
"""How many events back a drawing looks, to show a battle."""


def check_story(game: Game, record: Sequence[Entry], events: Sequence[Event]) -> None:
    """Rules get mended, so events that the record does not give again need only be showable."""
    assert game.origin.start is not None
    with suppress(AomError):
        *_, again = retrace(game.origin, game.origin.start, record, ())
        if unwound(again.state.log) == list(events):
            return
    from aom.text.wording import wording_for

    wording, public = wording_for(game.rules, game.origin.factions), told_to(None, events)
    view, place = game.view(None), ""
    try:
        for number, event in enumerate(events, 1):
            place = f"event {number} ({event.kind})"
            _check_numbers(event.to_dict())
            for reader in (None, *game.seats):
                wording.tell(told_to(reader, [event]), reader)
        place = "the course of its events"
        for at in range(1, len(public) + 1):
            recent = public[max(0, at - _LONGEST_EPISODE) : at]
            wording.interlude(evolve(view, events=recent.copy), recent[-1:])
        for reader in (None, *game.seats):
            wording.tell(game.events(reader), reader)
            game.view(reader).redeal(0)
        if game.over:
            wording.race(view)
            wording.scores(view)
    except Exception as error:
        raise AomError(f"{place} cannot have happened in this game") from error


def _check_numbers(value: Any) -> None:
    if isinstance(value, int) and abs(value) > LARGEST_NUMBER:
        raise ValueError(value)
    if isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            _check_numbers(each)
