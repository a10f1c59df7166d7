"""Where a sitting stands, and how much of it may be on the screen."""

from aom.core.seats import Seat
from aom.table.sitting import Sitting

from ...wording import AnyView
from ..deciding.dialogue import Dialogue
from ..scene import AnyScene
from .staging import Stage
from .story import Story


class Proceedings:
    def __init__(self, sitting: Sitting, open_hands: bool) -> None:
        self.sitting, self.stage = sitting, Stage(sitting.rules, sitting.players)
        people = sitting.local_seats
        self.guarded = len(people) > 1 and not open_hands
        """Whether there is anyone at this terminal to keep secrets from."""
        self.view: AnyView = sitting.view(None)
        self.focus: Seat = (*people, *self.view.seats)[0]
        self.alone: Seat | None = None
        """Who has the screen to themselves, having lifted the curtain."""
        self.curtain = False
        self.dialogue: Dialogue | None = None
        self.interlude: tuple[Seat, ...] = ()
        """Those who took part in what is being kept on show."""
        self.fighting_for: set[Seat] = set()
        """The people who have left the rest of this battle to a bot."""
        self.story = Story()
        self._told = self._seen = len(self.view.events())
        self._answered: Seat | None = None
        self.catch_up()

    @property
    def scene(self) -> AnyScene:
        return self.stage.scene(self.view, self.sitting.players, self.focus, bool(self.interlude))

    @property
    def standing_in(self) -> bool:
        return self.view.to_move in self.fighting_for

    @property
    def local_decision(self) -> bool:
        return self.view.to_move in self.sitting.local_seats and not self.standing_in

    @property
    def networked(self) -> bool:
        people = [player for player in self.sitting.players if player.is_person]
        return len(people) > len(self.sitting.local_seats)

    def catch_up(self) -> bool:
        """Tells whether anything has happened that the story tells of."""
        public = self.sitting.view(None)
        news, self._told = public.events()[self._told :], len(public.events())
        if news:
            self.interlude = tuple(self.stage.look.interlude(public, news))
        if not self.stage.look.can_fight_out(public):
            self.fighting_for.clear()
        self._show(public)
        return bool(news)

    def answered(self, seat: Seat | None) -> None:
        """The story picks out what has happened since."""
        self._answered, self._seen = seat, self._told
        self.dialogue = None

    def undoer(self) -> Seat:
        """Whoever chose last, although the next person may already be asked."""
        return self._answered or self.focus

    def end_interlude(self) -> None:
        self.interlude = ()
        self.catch_up()

    def lift_curtain(self) -> None:
        self.alone, self.curtain = self.focus, False
        self.catch_up()

    def ask_for_privacy(self) -> bool:
        """Draws the curtain if secrets could not be shown without. Tells whether they can be."""
        self.curtain = self.guarded and self.alone != self.focus
        return not self.curtain

    def _show(self, public: AnyView) -> None:
        people = self.sitting.local_seats
        mover = None if public.to_move in self.fighting_for else public.to_move
        asked = mover if mover in people and not self.interlude else None
        if mover in people and mover != self.alone:
            self.alone = None
        if asked is not None and asked != self.focus:
            self.focus, self.curtain = asked, False
        if asked is None:
            self.curtain = False
        elif self.stage.wording.is_secret(public):
            self.ask_for_privacy()
        private = self.focus in people and (not self.guarded or self.alone == self.focus)
        self.view = self.sitting.view(self.focus) if private else public
        self._ask(asked)
        self.story = Story.of(self.stage.wording, self.view, self._told - self._seen, public.seat)

    def _ask(self, seat: Seat | None) -> None:
        own = self.sitting.view(seat) if seat and not self.curtain else None
        if own is None or not own.legal_moves():
            self.dialogue = None
        elif self.dialogue is None or self.dialogue.view.to_dict() != own.to_dict():
            self.dialogue = self.stage.look.dialogue(self.stage.wording, own)
