"""A frame: all that one screen shows now. It is made from that screen's views alone."""

from collections.abc import Sequence
from functools import cached_property

from attrs import frozen

from aom.core.events import Event
from aom.core.moves import Move
from aom.core.seats import Seat
from aom.presenter.drafts import Draft
from aom.presenter.seating import player_at
from aom.table.chat import Remark
from aom.table.players import Player
from aom.text.stakes import Forecast, Stakes
from aom.text.wording import AnyView, Line, Moment, Note, Wording

DIGESTED = 400
"""The most events in a digest. Only someone who never acts, such as a spectator, has more."""


@frozen
class Tip:
    """A hint: a bot's answer to the whole choice, and its reason for the first move."""

    moves: tuple[Move, ...]
    reason: str


@frozen(kw_only=True, eq=False, slots=False)
class Frame:
    view: AnyView
    """All of it may be shown. At a hot seat it is a spectator's until the curtain is lifted."""
    players: tuple[Player, ...]
    wording: Wording
    """It changes when a player's name does."""
    focus: Seat
    """Whose board lies in front: whoever is asked, or last was."""
    news: Sequence[Event] = ()
    """The view's last events: those since its reader last acted, or marked them as read."""
    resignations: tuple[Line, ...] = ()
    """Those that are news as well."""
    taken_back: bool = False
    """Whether an undo elsewhere has taken back something that the reader was told."""
    draft: Draft | None = None
    """The decision that is put to the focus, with the answer as it stands."""
    forecast: Forecast | None = None
    """The odds of any battle that the draft bears on. `step` refines them."""
    hint: Tip | None = None
    note: Note | None = None
    """What the coach says, in a lesson. After the `last`, there is nothing more to decide."""
    question: str = ""
    """What must be answered by `Confirm` before something is given up."""
    yes_first: bool = False
    """Whether Enter says yes to it, as it does when the odds advise giving up."""
    curtain: bool = False
    """Whether the others must look away before the focus is shown any more."""
    holder: Seat | None = None
    """At a hot seat, whose secrets are on the screen."""
    interlude: tuple[Seat, ...] = ()
    """Those who took part in something that has just ended, and is kept on show."""
    standing_in: bool = False
    """Whether `step` is to move for a person here, as when a battle is being fought out."""
    can_fight_out: bool = False
    """Also behind the curtain, and while the enemy is deciding."""
    chat: tuple[Remark, ...] = ()

    @cached_property
    def digest(self) -> Sequence[Line]:
        """The news in brief."""
        return [*self.wording.digest(self.news[-DIGESTED:], self.view.seat), *self.resignations]

    @property
    def full_news(self) -> Sequence[Line]:
        return [*self.wording.tell(self.news, self.view.seat), *self.resignations]

    @property
    def moments(self) -> Sequence[Moment]:
        return [moment for line in self.digest for moment in line.moments]

    @property
    def latest_moment(self) -> Moment | None:
        """If it is part of the last thing that happened."""
        return next((moment for line in self.digest[-1:] for moment in line.moments[-1:]), None)

    @property
    def stakes(self) -> Stakes | None:
        """With the highlighted row, where that makes a difference."""
        if self.forecast is None or self.draft is None:
            return None
        move = self.draft.row.move
        return (move and self.forecast.after.get(move)) or self.forecast.now

    @property
    def lesson_over(self) -> bool:
        return bool(self.note and self.note.last)

    @property
    def waits_here(self) -> bool:
        """Whether the game is waiting for someone at this screen."""
        return bool(self.draft or self.curtain or self.lesson_over)

    @property
    def title(self) -> str:
        """Whose turn it is, for the window."""
        if self.view.over:
            return "Game over"
        if self.waits_here:
            name = player_at(self.players, self.focus).name
            return f"{name} to move" if self.view.seat is None or self.holder else "Your move"
        return f"Waiting for {player_at(self.players, self.view.to_move).name}"
