"""Line mode's loop: tell the frame's news, ask its decision, and report what is typed."""

from contextlib import suppress

from aom.content.english import listed
from aom.core.errors import AomError, MoveError
from aom.core.moves import Move
from aom.games import definition_of
from aom.presenter import intents
from aom.presenter.drafts import Draft
from aom.presenter.ending import past_of, turning_points
from aom.presenter.frame import Frame
from aom.presenter.news import chat_line
from aom.presenter.presenter import Presenter
from aom.presenter.seating import player_at
from aom.table.chat import Remark
from aom.table.players import Player
from aom.table.saves.replay import Replay
from aom.table.sitting import Sitting
from aom.text.decision import Arrangement, Decision
from aom.text.stakes import BRIEFLY

from .commands import Commands, Quit
from .keyboard import POLL_SECONDS, Keyboard, without_comment
from .reading import Reader
from .retelling import offer_replays
from .screen import Screen
from .showing import Layout

LAST_CALL_SECONDS = 0.25
"""How long a script is given to spell out an arrangement that could not be reopened for it."""
PRESETS = {"best": "'best'", "last": "'last' for the same as last time"}
LIST_TIP = "You can give the whole choice at once, as in '1, 2' or '1 x2'."


class Session:
    def __init__(
        self, sitting: Sitting, screen: Screen, keyboard: Keyboard, open_hands: bool
    ) -> None:
        self._sitting, self._screen, self._keyboard = sitting, screen, keyboard
        scripted = not keyboard.interactive
        self._presenter = Presenter(sitting, open_hands=open_hands or scripted, scripted=scripted)
        self._layout = Layout(screen, self._presenter.wording, sitting.players)
        self._commands = Commands(self._presenter, self._layout, keyboard, self._pause)
        self._awaited: Player | None = None
        self._answered: Decision | None = None
        """The last decision, while its choice is still open."""
        self._arranged: Arrangement | None = None
        """The one that was made unasked since a script's last line."""
        self._holder: str | None = None
        self._tips: set[str] = set()
        self._notices: list[str] = []
        self._heard = 0

    def run(self) -> None:
        """Play until the game is over, or somebody quits, or the input ends."""
        self._greet()
        try:
            while not (frame := self._presenter.frame).view.over or self._reopens_at_the_end():
                self._pass_on_notices()
                self._clear_secrets()
                self._call(frame)
                if frame.curtain:
                    self._aside(self._pause())
                elif draft := self._presenter.frame.draft:
                    self._decide(draft)
                else:
                    self._wait()
            self._clear_secrets()
            self._tell()
            self._pass_on_notices()
            self._layout.final_score(frame.view)
            self._tell_turning_points()
        except EOFError:
            self._screen.write("\n")
        except KeyboardInterrupt:
            self._screen.write("\n")
            raise
        except Quit:
            pass
        finally:
            self._clear_secrets(leaving=True)
            self._screen.set_title(None)

    def _greet(self) -> None:
        sitting, screen = self._sitting, self._screen
        screen.gap()
        self._layout.seating(definition_of(sitting.rules.game).title)
        if sitting.local_seats and not self._presenter.frame.view.over:
            screen.gap()
            if not any(sitting.view(seat).decision for seat in sitting.local_seats):
                screen.say(self._presenter.wording.introduction, hang=0)
            screen.say("Answer with a number, or type 'help'.", hang=0)
            screen.gap()

    def _tell(self) -> None:
        frame = self._presenter.frame
        if frame.taken_back:
            self._screen.say("A choice was taken back.")
        if frame.news or frame.resignations or frame.taken_back:
            # A script's output is a transcript, and a spectator has no decision to hurry on to.
            brief = self._keyboard.interactive and self._sitting.local_seats
            told = frame.digest if brief else frame.full_news
            self._layout.story(told)
            if brief and any(line.level == "detail" for line in told):
                self._tip("To see every die of those duels, type 'dice'.", topic="dice")
            self._presenter.act(intents.MarkRead())

    def _tell_turning_points(self) -> None:
        # The ending stands without them, should the save have been moved or changed.
        with suppress(AomError):
            past = past_of(self._sitting)
            self._layout.turning_points(turns := turning_points(self._presenter.wording, past))
            if turns and isinstance(past, Replay) and self._keyboard.interactive:
                offer_replays(past, turns, self._layout, self._keyboard)

    def _call(self, frame: Frame) -> None:
        """Tell someone who waits for others, perhaps in another window, whose turn it is."""
        if self._presenter.networked:
            self._screen.set_title(frame.title, ring=frame.waits_here and bool(self._awaited))

    def _clear_secrets(self, *, leaving: bool = False) -> None:
        holder = None if leaving else self._presenter.frame.holder
        if self._holder not in (None, holder):
            self._screen.clear()
            self._keyboard.forget()
        self._holder = holder

    def _pause(self) -> str:
        """Wait until the others have looked away. Gives what was typed, if not just Enter."""
        screen, name = self._screen, self._layout.name(self._presenter.frame.focus)
        self._tell()
        screen.gap()
        screen.say(f"Only {name} may look now. {name}, press Enter.", hang=0, bold=True)
        typed = self._keyboard.ask()
        self._presenter.act(intents.Curtain(lift=not typed))
        if not typed:
            screen.clear()
            self._holder = self._presenter.frame.holder
        return typed

    def _wait(self) -> None:
        """Let a bot decide, or wait a moment for someone at another terminal."""
        frame, watching = self._presenter.frame, not self._sitting.local_seats
        mover = player_at(frame.players, frame.view.to_move)
        elsewhere = not (mover.bot or frame.standing_in)
        if elsewhere or (watching and mover != self._awaited):
            self._tell()
        if elsewhere and mover != self._awaited:
            absent = "" if mover.connected else ", who is not connected"
            self._screen.say(f"Waiting for {mover.name}{absent}.", dim=True)
        self._awaited, self._answered = mover, None
        # What is typed ahead of a bot's move is meant for the next decision.
        if (watching or elsewhere) and self._keyboard.interactive and self._keyboard.ready():
            self._aside(self._keyboard.take())
        self._presenter.step(POLL_SECONDS)

    def _aside(self, text: str) -> None:
        """Something typed while no question is open."""
        try:
            if text and not self._commands.run(text, lesser=True):
                self._screen.say("There is nothing to answer just now. 'help' lists what works.")
        except AomError as refusal:
            self._screen.refuse(refusal)

    def _decide(self, draft: Draft) -> None:
        self._awaited = None
        if self._presenter.automatic and self._arrange_unasked(draft):
            return
        self._tell()
        self._put(draft, self._answered)
        self._answered = None
        wording, commands = self._presenter.wording, self._commands.names
        reader = Reader(wording, draft.view, draft.decision, commands, self._keyboard.interactive)
        while self._is_current(draft) and not self._take_answer(draft, reader):
            self._pass_on_notices()

    def _arrange_unasked(self, draft: Draft) -> bool:
        """A script may spell this decision out or leave it to us, and may be slow to say which."""
        form = draft.decision.form
        assert isinstance(form, Arrangement)
        if _answers(form, self._keyboard.upcoming(LAST_CALL_SECONDS * self._presenter.networked)):
            return False
        self._presenter.step()
        self._arranged = None if self._keyboard.interactive else form
        chore = self._presenter.wording.automated
        self._tip(f"Your {chore} are placed for you. To do it yourself in future, type '{chore}'.")
        return True

    def _reopens_for(self, line: str | None) -> bool:
        """Whether a script's line answers the arrangement just made, which is now open again."""
        form, self._arranged = self._arranged, None
        return bool(form and _answers(form, line) and self._presenter.reopen_arrangement())

    def _reopens_at_the_end(self) -> bool:
        return bool(self._arranged) and self._reopens_for(
            self._keyboard.upcoming(LAST_CALL_SECONDS)
        )

    def _put(self, draft: Draft, known: Decision | None = None) -> None:
        view, decision = draft.view, draft.decision
        self._presenter.refine(BRIEFLY)
        asked = view.seat if self._sitting.local_seats[1:] else None
        self._layout.decision(draft, self._presenter.frame.forecast, asked, known)
        if draft.presets and not known:
            offers = (PRESETS[each.id] for each in draft.presets)
            self._screen.say(f"Or type {listed(offers, 'or')}.", dim=True)
        if self._presenter.frame.can_fight_out:
            self._tip("To leave the rest of this battle to a bot, type 'fight'.", topic="fight")
        if view.choice and view.choice.several:
            self._tip(LIST_TIP, topic=decision.options[0].move.verb)

    def _take_answer(self, draft: Draft, reader: Reader) -> bool:
        """Deal with one line. True if the decision is no longer open."""
        if self._presenter.networked:
            line = self._keyboard.ask_unless(lambda: self._is_overtaken(draft))
        else:
            line = self._keyboard.ask()
        if not (text := without_comment(line or "")):
            if line == "" and self._keyboard.interactive:
                self._put(draft)
            return False
        if self._reopens_for(text):
            self._keyboard.put_back(text)
            return True
        try:
            if (answer := self._read(reader, text)) is None:
                if self._is_current(draft):
                    self._screen.gap()
                    self._screen.say(f"{draft.decision.prompt} (Enter shows the menu.)", dim=True)
                return False
            self._presenter.act(answer)
            if not self._commands.confirm():
                return False
        except AomError as refusal:
            self._screen.refuse(refusal)
            return False
        with suppress(MoveError):
            if draft.view.preview(answer.moves, whole=answer.whole).continuing:
                self._answered = draft.decision
        return True

    def _read(self, reader: Reader, text: str) -> intents.Answer | None:
        """None if it was a command, which is now carried out."""
        if self._commands.run(text):
            return None
        try:
            return reader.read(text)
        except MoveError:
            if self._commands.run(text, lesser=True):
                return None
            raise

    def _is_overtaken(self, draft: Draft) -> bool:
        """Whether something at another terminal should be told without waiting for an answer."""
        if self._presenter.automatic or not self._presenter.step():
            return False
        self._notices += self._sitting.notices()
        return bool(self._notices or self._unheard()) or not self._is_current(draft)

    def _is_current(self, draft: Draft) -> bool:
        now = self._presenter.frame.draft
        return now is not None and now.view.to_dict() == draft.view.to_dict()

    def _unheard(self) -> list[Remark]:
        return [each for each in self._presenter.frame.chat if each.number > self._heard]

    def _pass_on_notices(self) -> None:
        frame = self._presenter.frame
        self._layout.wording, self._layout.players = frame.wording, frame.players
        for remark in self._unheard():
            self._heard = remark.number
            self._screen.say(chat_line(frame.players, remark).text, bold=True)
        notices, self._notices = self._notices + self._sitting.notices(), []
        for notice in notices:
            self._screen.warn(notice)

    def _tip(self, text: str, topic: str = "") -> None:
        if topic not in self._tips:
            self._tips.add(topic)
            self._screen.say(text, hang=0, dim=True)


def _answers(form: Arrangement, line: str | None) -> bool:
    return Move((line or "").partition(",")[0]) in (form.keep, form.lift)
