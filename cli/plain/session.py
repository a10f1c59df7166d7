"""Line mode's loop: wait for a decision, tell the news, ask, and send the answer."""

from contextlib import suppress

from aom.core.errors import AomError, MoveError
from aom.core.moves import Move
from aom.core.seats import Seat
from aom.games import definition_of
from aom.table.players import Player
from aom.table.sitting import Sitting

from ..seating import is_networked, player_at
from ..wording import AnyView, Question
from .audience import Audience
from .commands import Commands, Quit
from .keyboard import POLL_SECONDS, Keyboard, without_comment
from .reading import Reader
from .screen import Screen
from .showing import Layout

SCRIPT_PATIENCE_SECONDS = 0.25
LIST_TIP = "You can give the whole choice at once, as in '1, 2' or '1 x2'."


class Session:
    def __init__(
        self, sitting: Sitting, screen: Screen, keyboard: Keyboard, open_hands: bool
    ) -> None:
        self._sitting, self._screen, self._keyboard = sitting, screen, keyboard
        self._layout = Layout.of(screen, sitting.view(None), sitting.players)
        self._wording = self._layout.wording
        self._audience = Audience(sitting, self._layout, keyboard, open_hands)
        self._commands = Commands(sitting, self._layout, self._audience)
        self._networked = is_networked(sitting.players)
        self._awaited: Player | None = None
        self._answered: Question | None = None
        """The last question, while its choice is still open."""
        self._tips: set[str] = set()
        self._notices: list[str] = []

    def run(self) -> None:
        """Play until the game is over, or somebody quits, or the input ends."""
        self._greet()
        try:
            while not (view := self._sitting.view(None)).over:
                self._pass_on_notices()
                if view.to_move in self._sitting.local_seats:
                    self._decide(self._sitting.view(view.to_move))
                else:
                    self._wait(view)
            self._audience.hide_secrets()
            self._audience.tell(self._audience.everyone)
            self._layout.final_score(view)
        except EOFError:
            self._screen.write("\n")
        except KeyboardInterrupt:
            self._screen.write("\n")
            raise
        except Quit:
            pass
        finally:
            self._audience.hide_secrets()

    def _greet(self) -> None:
        self._screen.gap()
        self._layout.seating(definition_of(self._sitting.rules.game).title)
        if self._sitting.local_seats and not self._sitting.view(None).over:
            self._screen.gap()
            if not any(self._sitting.view(seat).decision for seat in self._sitting.local_seats):
                self._screen.say(self._wording.introduction, hang=0)
            self._screen.say("Answer with a number, or type 'help'.", hang=0)
            self._screen.gap()

    def _wait(self, view: AnyView) -> None:
        """Let a bot decide, or wait a moment for someone at another terminal."""
        mover = player_at(self._sitting.players, view.to_move)
        audience, watching = self._audience, not self._sitting.local_seats
        if not mover.bot:
            audience.hide_secrets()
            audience.tell(audience.everyone)
            if mover != self._awaited:
                absent = "" if mover.connected else ", who is not connected"
                self._screen.say(f"Waiting for {mover.name}{absent}.", dim=True)
        elif watching and mover != self._awaited:
            audience.tell(None)
        self._awaited, self._answered = mover, None
        # What is typed ahead of a bot's move is meant for the next decision.
        if (watching or not mover.bot) and self._keyboard.interactive and self._keyboard.ready():
            self._aside(self._keyboard.take(), audience.everyone)
        self._sitting.step(POLL_SECONDS)

    def _aside(self, text: str, seat: Seat | None) -> None:
        """Something typed while no question is open."""
        try:
            if text and not self._commands.run(text, seat):
                self._screen.say("There is nothing to answer just now. 'help' lists what works.")
        except AomError as refusal:
            self._screen.refuse(refusal)

    def _decide(self, view: AnyView) -> None:
        seat, audience = view.seat, self._audience
        assert seat is not None
        self._awaited = None
        if self._decide_unasked(view):
            return
        secret = self._wording.is_secret(view) or audience.has_secret_news(seat)
        if secret and not audience.may_see_secrets(seat) and (typed := audience.call(seat)):
            self._aside(typed, None)
            return
        audience.hide_secrets(but_from=seat)
        audience.tell(seat)
        question = self._wording.question(view)
        self._put(question, seat, self._answered)
        self._answered = None
        reader = Reader(self._wording, view, question, self._commands.names)
        while self._is_current(view) and not self._take_answer(reader):
            self._pass_on_notices()

    def _decide_unasked(self, view: AnyView) -> bool:
        moves = self._wording.automatic(view)
        if not moves or view.seat in self._commands.by_hand:
            return False
        # A script may spell this decision out or leave it to us, so look at what it says next.
        upcoming = self._keyboard.upcoming(SCRIPT_PATIENCE_SECONDS) or ""
        if Move(upcoming.partition(",")[0]) in view.legal_moves():
            return False
        try:
            self._sitting.submit(view, moves, automatic=True)
        except MoveError as refusal:
            self._screen.refuse(refusal)
            return not self._is_current(view)
        chore = self._wording.automated
        self._tip(f"Your {chore} are placed for you. To do it yourself in future, type '{chore}'.")
        return True

    def _put(self, question: Question, seat: Seat, known: Question | None = None) -> None:
        self._layout.question(question, None if self._audience.everyone else seat, known)
        if question.several:
            self._tip(LIST_TIP, topic=question.entries[0].move.verb)

    def _take_answer(self, reader: Reader) -> bool:
        """Deal with one line. True if it made a move."""
        view, question = reader.view, reader.question
        assert view.seat is not None
        if self._networked:
            line = self._keyboard.ask_unless(lambda: self._is_overtaken(view))
        else:
            line = self._keyboard.ask()
        if not (text := without_comment(line or "")):
            if line == "" and self._keyboard.interactive:
                self._put(question, view.seat)
            return False
        try:
            if self._commands.run(text, view.seat):
                if self._is_current(view):
                    self._screen.gap()
                    self._screen.say(f"{question.prompt} (Enter shows the menu.)", dim=True)
                return False
            answer = reader.read(text)
            self._sitting.submit(view, answer.moves, whole=answer.whole)
        except AomError as refusal:
            self._screen.refuse(refusal)
            return False
        with suppress(MoveError):
            if view.preview(answer.moves, whole=answer.whole).continuing:
                self._answered = question
        return True

    def _is_overtaken(self, view: AnyView) -> bool:
        """Whether something at another terminal should be told without waiting for an answer."""
        if not self._sitting.step(0):
            return False
        self._notices += self._sitting.notices()
        return bool(self._notices) or not self._is_current(view)

    def _is_current(self, view: AnyView) -> bool:
        return self._sitting.view(view.seat).to_dict() == view.to_dict()

    def _pass_on_notices(self) -> None:
        notices, self._notices = self._notices + self._sitting.notices(), []
        for notice in notices:
            self._screen.warn(notice)

    def _tip(self, text: str, topic: str = "") -> None:
        if topic not in self._tips:
            self._tips.add(topic)
            self._screen.say(text, hang=0, dim=True)
