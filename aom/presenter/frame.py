"""A frame: all that one screen shows now. It is made from that screen's views alone."""

from collections.abc import Sequence

from attrs import frozen

from aom.core.events import Event
from aom.core.moves import Move
from aom.core.seats import Seat
from aom.presenter.drafts import Draft
from aom.table.players import Player
from aom.text.wording import AnyView


@frozen
class Tip:
    """A hint: a bot's answer to the whole choice, and its reason for the first move."""

    moves: tuple[Move, ...]
    reason: str


@frozen(kw_only=True, eq=False)
class Frame:
    view: AnyView
    """All of it may be shown. At a hot seat it is a spectator's until the curtain is lifted."""
    players: tuple[Player, ...]
    focus: Seat
    """Whose board lies in front: whoever is asked, or last was."""
    news: Sequence[Event] = ()
    """The view's last events: those since its reader last acted, or marked them as read."""
    taken_back: bool = False
    """Whether an undo elsewhere has taken back something that the reader was told."""
    draft: Draft | None = None
    """The decision that is put to the focus, with the answer as it stands."""
    hint: Tip | None = None
    curtain: bool = False
    """Whether the others must look away before the focus is shown any more."""
    holder: Seat | None = None
    """At a hot seat, whose secrets are on the screen."""
    interlude: tuple[Seat, ...] = ()
    """Those who took part in something that has just ended, and is kept on show."""
    standing_in: bool = False
    """Whether a bot is to move for a person here, who has asked it to fight the battle out."""

    @property
    def can_fight_out(self) -> bool:
        """Behind the curtain too, since the bot shows nobody a secret."""
        choice = self.view.choice
        return bool((self.draft or self.curtain) and choice and choice.in_battle)
