"""What the core needs to be told about a game in order to run it."""

import pickle
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Any, ClassVar

from attrs import fields, frozen

from aom.core.chance import Chance
from aom.core.events import Event
from aom.core.moves import Move
from aom.core.seats import Seat
from aom.core.state import State
from aom.core.steps import Step

Position = dict[str, Any]


class Rules:
    """A game's figures, after all mods: immutable, and shared by every game played with them."""

    __slots__ = ()
    game: ClassVar[str]

    def __reduce__(self) -> tuple[Any, ...]:
        """Only the figures travel, and not what has been worked out from them."""
        given = [each for each in fields(type(self)) if each.init]  # type: ignore[arg-type]
        figures = {each.alias: getattr(self, each.name) for each in given}
        return _unpickled, (type(self), pickle.dumps(figures))


@lru_cache(maxsize=8)
def _unpickled(model: Callable[..., Rules], figures: bytes) -> Rules:
    """A worker that is sent many games gets one `Rules`, and so keeps what it learns of them."""
    return model(**pickle.loads(figures))


@frozen(kw_only=True)
class Mechanics:
    """It is pickled with every game and view, so none of its functions can be a lambda."""

    set_up: Callable[[Any, Sequence[str], Chance, Position | None], State]
    """From rules, each seat's faction and a position (None for the real set-up), make a state.

    It only stacks steps: it neither draws nor tells. From a checkpoint's position, those steps
    reach the checkpoint's decision in silence. Raises SeatingError or PositionError.
    """
    position: Callable[[Any], Position]
    """A state's whole truth, with the keys of a scenario's `expect` that are the game's own."""
    at_checkpoint: Callable[[Any], bool]
    """Whether a state, at a real decision or over, is between two cards."""
    checkpoint: Callable[[Any], Position]
    """The position to set such a state up again from: a superset of a scenario's `given`."""
    sight: Callable[[Any, Seat | None], Any]
    """What a seat or a spectator can see of a state, as a `sight_type` that shares nothing
    mutable with it."""
    redeal: Callable[[Any, Chance], State]
    """A state, steps included, that fits a `View`; what it does not show is drawn anew."""
    words: Callable[[Any], frozenset[str]]
    """Every verb and id that a move under these rules could contain."""
    sight_type: type
    step_kinds: Mapping[str, type[Step[Any]]]
    event_kinds: Mapping[str, type[Event]]
    spell: Callable[[Any, Move], Move] | None = None
    """Given the rules, put a typed move in its standard form, where a move has several."""
