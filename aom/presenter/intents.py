"""All that the user of a screen can ask for. A front end reports these, and decides nothing."""

from collections.abc import Sequence

from attrs import frozen

from aom.core.moves import Move
from aom.core.seats import Seat


@frozen
class Point:
    """Move the draft's cursor to a row."""

    row: int


@frozen
class Turn:
    """Turn the counter under the cursor down (-1) or up (1)."""

    way: int


@frozen
class Suggest:
    """Get these moves ready in the draft."""

    moves: Sequence[Move]


@frozen
class Choose:
    """Press the row under the cursor, which may send the draft as the answer."""


@frozen
class Press:
    """Press a row by its own key: choose it, or add one to its counter, which then goes round."""

    row: int
    second: bool = False
    """Take the row's second action instead."""


@frozen
class UsePreset:
    """Get one of the draft's presets ready."""

    id: str


@frozen
class Confirm:
    """Answer the frame's question. Any other intent answers no."""

    yes: bool = True


@frozen
class Answer:
    """Answer without the draft. With `whole`, the moves state all of a choice."""

    moves: Sequence[str]
    whole: bool = False


@frozen
class Hint:
    """Ask what a bot would do. At a hot seat the curtain falls first."""


@frozen
class Undo:
    seat: Seat | None = None
    """By default, whoever at this screen chose last."""


@frozen
class FightOut:
    """Leave the rest of this battle to a bot, with any army that the draft has ready."""


@frozen
class Peek:
    """Ask for privacy during an open decision, so as to see the hand."""


@frozen
class Curtain:
    """Lift the curtain; or think better of asking for privacy, where that is why it fell."""

    lift: bool = True


@frozen
class GoOn:
    """End an interlude."""

    seen: bool = True
    """Whether someone has looked at it, so that it is no longer news."""


@frozen
class MarkRead:
    """The frame's news has been told, and need not be again."""


@frozen
class Focus:
    """As a spectator, lay this seat's board in front."""

    seat: Seat


@frozen
class ArrangeByHand:
    """Switch between arranging one's own workers and having it done."""


@frozen
class HandOver:
    """As host, let a bot of this level play an absent seat; with None, stop it."""

    seat: Seat
    level: str | None


@frozen
class Save:
    pass


@frozen
class Resign:
    """Give up the focus's seat for good. It asks first."""


@frozen
class Rename:
    """Change the name of the focus."""

    name: str


@frozen
class Say:
    """Chat, as the focus."""

    text: str


Edit = Point | Turn | Suggest
"""These change only the draft, and never wait for a bot, a disk or a network."""

Intent = (
    Edit
    | Choose
    | Press
    | UsePreset
    | Confirm
    | Answer
    | Hint
    | Undo
    | FightOut
    | Peek
    | Curtain
    | GoOn
    | MarkRead
    | Focus
    | ArrangeByHand
    | HandOver
    | Save
    | Resign
    | Rename
    | Say
)
