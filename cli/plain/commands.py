"""What can be typed at any prompt, besides a move."""

from collections.abc import Callable

from attrs import frozen

from aom.content.english import listed
from aom.core.errors import AomError
from aom.core.seats import Seat
from aom.core.typed_text import unwrapped
from aom.presenter import intents
from aom.presenter.presenter import Presenter
from aom.presenter.seating import is_networked, player_at, seat_named
from aom.table.bots import USUAL_LEVEL

from .keyboard import Keyboard
from .showing import Layout

LOG_LINES = 30
ALIASES = {"?": "help", "q": "quit", "exit": "quit"}
LESSER = ("fight",)
"""These give way to a move that they abridge, since scripts were written before them."""
HOW_TO_ANSWER = (
    "Answer with a number from the menu, or with an entry's words, or enough of them to tell it "
    "from the others. Where you pick several things, a list such as '1 x2, 3' states them all and "
    "ends the choice. Enter alone shows the menu again."
)

Command = tuple[Callable[[str], None], str, str]
"""What carries it out, what may follow its name, and what it is for."""


class Quit(Exception):
    pass


@frozen
class Commands:
    presenter: Presenter
    layout: Layout
    keyboard: Keyboard
    pause: Callable[[], str]
    """Waits at the curtain."""

    @property
    def names(self) -> list[str]:
        return list(self._table())

    def run(self, text: str) -> bool:
        """Carry out the command in a text. False if it has none."""
        word, _, argument = " ".join(unwrapped(text).split()).partition(" ")
        name = ALIASES.get(word.lower(), word.lower())
        if name not in self._table() or name in LESSER:
            return False
        act, takes, _ = self._table()[name]
        if argument and not takes and name != "help":
            raise AomError(f"'{name}' takes nothing after it")
        act(argument)
        return True

    def run_lesser(self, text: str) -> bool:
        """Like `run`, for a text that is no move."""
        if found := text.lower() in LESSER and text.lower() in self._table():
            self._table()[text.lower()][0]("")
        return found

    def confirm(self) -> bool:
        """Put the frame's question, if it has one. False if the answer is no."""
        if not (question := self.presenter.frame.question):
            return True
        self.layout.screen.say(f"{question} Type 'yes' if so.", hang=0, bold=True)
        yes = self.keyboard.ask().lower() in ("y", "yes")
        self.presenter.act(intents.Confirm(yes))
        return yes

    def _table(self) -> dict[str, Command]:
        table: dict[str, Command] = {
            "board": (self._board, "[SEAT]", "the table, or one player's part of it in full"),
            "hand": (self._hand, "", "your cards"),
            "info": (self._info, "THING", "the rules of a card, a unit or anything else"),
            "log": (self._log, "[N|all]", "the story so far"),
            "hint": (self._hint, "", "what a bot would do, and why"),
            "undo": (self._undo, "[SEAT]", "take back your last choice"),
            "fight": (self._reporting(intents.FightOut()), "", "let a bot finish this battle"),
            "save": (
                self._reporting(intents.Save()),
                "",
                "save now (every choice is saved anyway)",
            ),
            "quit": (self._quit, "", "save and stop"),
            "help": (self._help, "", "this"),
        }
        if not self.presenter.has_battles:
            del table["fight"]
        if chore := self.layout.wording.automated:
            switch = self._reporting(intents.ArrangeByHand())
            table[chore] = switch, "", f"place your {chore} yourself, or stop doing so"
        if is_networked(self.presenter.frame.players):
            table["bot"] = self._bot, "SEAT [LEVEL]", "as host, let a bot play for someone absent"
            table["back"] = self._back, "SEAT", "as host, stop that bot"
        return table

    def _reporting(self, intent: intents.Intent) -> Callable[[str], None]:
        def report(_: str) -> None:
            if remark := self.presenter.act(intent):
                self.layout.screen.say(remark)

        return report

    def _help(self, thing: str) -> None:
        if thing:
            return self._info(thing)
        screen = self.layout.screen
        for paragraph in (self.layout.wording.introduction, HOW_TO_ANSWER):
            screen.gap()
            screen.say(paragraph, hang=0)
        screen.gap()
        for name, (_, takes, purpose) in self._table().items():
            screen.say(f" - {purpose}", 1, lead=f"{name} {takes}".strip())
        return None

    def _board(self, whose: str) -> None:
        shown = self._seat(whose) if whose else None
        self.layout.sections(self.layout.wording.board(self.presenter.frame.view, shown))

    def _hand(self, _: str) -> None:
        if self._has_privacy():
            self.layout.sections([self.layout.wording.hand(self.presenter.frame.view)])

    def _info(self, thing: str) -> None:
        from aom.text.catalogue import catalogue_of

        frame, screen = self.presenter.frame, self.layout.screen
        catalogue = catalogue_of(frame.view.rules)
        if not thing:
            kinds = listed(title.lower() for title in catalogue.sections)
            raise AomError(f"say 'info' and then a name; there are {kinds}")
        playing = frame.focus in self.presenter.sitting.local_seats
        entry = catalogue.find(
            thing, player_at(frame.players, frame.focus).faction if playing else None
        )
        screen.gap()
        screen.say(entry.title, bold=True)
        for line in entry.lines:
            screen.say(line.lstrip(), 2 + len(line) - len(line.lstrip()))

    def _log(self, length: str) -> None:
        view = self.presenter.frame.view
        lines = self.layout.wording.tell(view.events(), view.seat)
        if length.lower() != "all":
            if length and not (length.isdecimal() and length.strip("0")):
                raise AomError("say 'log', 'log all', or 'log' and a number of lines")
            lines = lines[-int(length or LOG_LINES) :]
        if not lines:
            self.layout.screen.say("Nothing has happened yet.")
        self.layout.story(lines)

    def _hint(self, _: str) -> None:
        if not self._has_privacy():
            return
        self.presenter.act(intents.Hint())
        draft, hint, screen = (
            self.presenter.frame.draft,
            self.presenter.frame.hint,
            self.layout.screen,
        )
        assert draft is not None and hint is not None
        for number, option in enumerate(draft.decision.options, 1):
            if option.move == hint.moves[0]:
                screen.say(f"Hint: {option.label} ({number}). {hint.reason}")
        if hint.moves[1:]:
            screen.say(f"The whole choice: {', '.join(hint.moves)}")

    def _undo(self, whose: str) -> None:
        # A script speaks for the seat at the prompt, so that it cannot undo another by accident.
        usual = None if self.keyboard.interactive else self.presenter.frame.focus
        undo = intents.Undo(self._seat(whose) if whose else usual)
        try:
            self.presenter.act(undo)
        except AomError as refusal:
            raise AomError(f"cannot undo: {refusal}") from None
        self.layout.screen.say("Undone.")

    def _quit(self, _: str) -> None:
        raise Quit

    def _bot(self, argument: str) -> None:
        whose, _, level = argument.partition(" ")
        self.presenter.act(intents.HandOver(self._seat(whose), level.lower() or USUAL_LEVEL))

    def _back(self, whose: str) -> None:
        self.presenter.act(intents.HandOver(self._seat(whose), None))

    def _seat(self, text: str) -> Seat:
        return seat_named(self.presenter.frame.players, text)

    def _has_privacy(self) -> bool:
        """False if the player thinks better of it at the curtain."""
        self.presenter.act(intents.Peek())
        if self.presenter.frame.curtain and self.pause():
            return False
        if self.presenter.frame.view.seat is None:
            raise AomError("that is for a player, at their own decision")
        return True
