"""Taking back a choice: how far it may go, and going there."""

from collections.abc import Sequence

from attrs import evolve

from aom.core.errors import AomError
from aom.core.events import Forced
from aom.core.game import Game
from aom.core.history import retrace
from aom.core.linked_lists import unwound
from aom.core.record import Drawn, Entry, Played, Revealed, Rolled
from aom.core.seats import Seat
from aom.table.arrangement import Arrangement

# Any other answer, while someone else decides, could tell how far their hidden choice has got.
NOT_YOUR_DECISION = "over a network, you can undo only while the decision is yours"
_LEARNT = {
    Rolled: "dice have been rolled since your last choice",
    Drawn: "something has been drawn since your last choice",
    Revealed: "a secret has been revealed since your last choice",
}


class CannotUndo(AomError):
    pass


def undone(
    game: Game,
    record: Sequence[Entry],
    seat: Seat,
    arrangement: Arrangement,
    known: dict[int, Game],
) -> Game:
    """The game as it was before a seat's last choice, generator and all.

    `known` has earlier games by the length of their record. One that it lacks is found by replay.
    """
    choice = _last_choice(record, seat, arrangement.follow_ons)
    if choice not in known:
        known[choice] = _rewound(game, record[:choice])
    earlier = known[choice]
    others = {each.seat for each in arrangement.players if each.is_person} - {seat}
    if others:
        told = unwound(game.state.log, since=earlier.state.log)
        # A forced move counts like any other, or the refusal would tell that it was forced.
        for each in (*record[choice:], *told):
            if isinstance(each, Played | Forced) and each.seat in others:
                raise CannotUndo("another person has had a decision since your last choice")
        for entry in record[choice:]:
            if type(entry) in _LEARNT:
                raise CannotUndo(_LEARNT[type(entry)])
    return earlier


def _last_choice(record: Sequence[Entry], seat: Seat, follow_ons: Sequence[int]) -> int:
    for at in reversed(range(len(record))):
        entry = record[at]
        if isinstance(entry, Played) and entry.seat == seat and at not in follow_ons:
            return at
    raise CannotUndo("there is nothing to undo")


def _rewound(game: Game, record: Sequence[Entry]) -> Game:
    origin, events = game.origin, unwound(game.state.log)
    if origin.loaded_at and origin.loaded_at.entries > len(record):
        origin = evolve(origin, loaded_at=None)
    checkpoint = origin.loaded_at or origin.start
    assert checkpoint is not None
    try:
        *_, earlier = retrace(origin, checkpoint, record, events)
        retold = unwound(earlier.state.log)
        if retold == events[: len(retold)]:
            # It shares the game's own log, so that what came since is quick to find.
            earlier.state.log = game.state.log
            for _ in events[len(retold) :]:
                earlier.state.log = earlier.state.log and earlier.state.log[1]
            return earlier
    except AomError:
        pass
    raise CannotUndo("that choice was made under rules that have changed since")
