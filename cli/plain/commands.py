"""What can be typed at any prompt, besides a move."""

from collections.abc import Callable
from itertools import dropwhile, takewhile

from attrs import frozen

from aom.content.english import listed
from aom.core.errors import AomError
from aom.core.seats import Seat
from aom.core.typed_text import unwrapped
from aom.presenter import intents
from aom.presenter.frame import DIGESTED
from aom.presenter.news import whole_story
from aom.presenter.presenter import Presenter
from aom.presenter.seating import is_networked, player_at, seat_named
from aom.table.bots import USUAL_LEVEL

from .keyboard import Keyboard, without_comment
from .showing import Layout

LOG_LINES = 30
YES, NO = ("y", "yes"), ("n", "no")
SCRIPT_PATIENCE = 1.0
ALIASES = {"?": "help", "q": "quit", "exit": "quit"}
LESSER = ("fight", "best", "last", "odds", "armies", "dice", "say", "name", "resign")
"""These give way to a move that they abridge, since scripts were written before them."""
WITH_BATTLES = ("fight", "best", "last", "odds", "armies", "dice")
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

    def run(self, text: str, *, lesser: bool = False) -> bool:
        """Carry out the command in a text. False if it has none. `lesser`: it is no move."""
        word, _, argument = " ".join(unwrapped(text).split()).partition(" ")
        name = ALIASES.get(word.lower(), word.lower())
        if name not in self._table() or (name in LESSER and not lesser):
            return False
        act, takes, _ = self._table()[name]
        if argument and not takes and name != "help":
            raise AomError(f"'{name}' takes nothing after it")
        act(argument)
        return True

    def confirm(self) -> bool:
        """Put the frame's question, if it has one. False if the answer is no."""
        if not (question := self.presenter.frame.question):
            return True
        self.layout.screen.say(f"{question} Type 'yes' if so.", hang=0, bold=True)
        yes = self.keyboard.ask().lower() in YES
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
            "best": (self._preset("best"), "", "take the best hand or army"),
            "last": (self._preset("last"), "", "take the same hand or army as last time"),
            "odds": (self._odds, "", "work out this battle's odds as exactly as can be"),
            "armies": (self._armies, "", "everyone's units"),
            "dice": (self._dice, "", "the latest duels in full, with every die"),
            "name": (self._name, "NAME", "change your name"),
            "say": (self._say, "WORDS", "chat with the other players"),
            "resign": (self._resign, "", "give up the game"),
            "save": (self._reporting(intents.Save()), "", "save now, as after every choice"),
            "quit": (self._quit, "", "save and stop"),
            "help": (self._help, "", "this"),
        }
        if not self.presenter.has_battles:
            table = {name: each for name, each in table.items() if name not in WITH_BATTLES}
        if not self.presenter.networked:
            del table["say"]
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
        from aom.text.catalogue import catalogue_of

        if thing:
            return self._info(thing)
        screen = self.layout.screen
        house_rules = map(". ".join, catalogue_of(self.presenter.frame.view.rules).house_rules)
        for paragraph in (self.layout.wording.introduction, *house_rules, HOW_TO_ANSWER):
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
        frame = self.presenter.frame
        lines = whole_story(frame.wording, frame.view, frame.players)
        if length.lower() != "all":
            if length and not (length.isdecimal() and length.strip("0")):
                raise AomError("say 'log', 'log all', or 'log' and a number of lines")
            lines = lines[-int(length or LOG_LINES) :]
        if not lines:
            self.layout.screen.say("Nothing has happened yet.")
        self.layout.story(lines)

    def _dice(self, _: str) -> None:
        view = self.presenter.frame.view
        digest = self.layout.wording.digest(view.events()[-DIGESTED:], view.seat)
        latest = dropwhile(lambda line: line.level != "detail", reversed(digest))
        duels = [*takewhile(lambda line: line.level == "detail", latest)]
        if not duels:
            raise AomError("no dice have been rolled lately")
        self.layout.story([line for duel in reversed(duels) for line in duel.more])

    def _armies(self, _: str) -> None:
        self.layout.story(self.layout.wording.forces(self.presenter.frame.view))

    def _odds(self, _: str) -> None:
        self.presenter.refine()
        frame = self.presenter.frame
        if not (frame.draft and frame.forecast):
            raise AomError("no battle hangs on this decision")
        self.layout.stakes(frame.draft, frame.forecast)
        for option in frame.draft.decision.options:
            if stakes := frame.forecast.after.get(option.move):
                self.layout.screen.say(f"{option.label}: {stakes.odds}", 2)

    def _preset(self, id: str) -> Callable[[str], None]:
        def use(_: str) -> None:
            self.presenter.act(intents.UsePreset(id))
            if (draft := self.presenter.frame.draft) and draft.confirmation:
                if not draft.confirmation.enabled:
                    raise AomError(draft.confirmation.detail)
                self.layout.screen.say(draft.confirmation.detail)
                self.presenter.act(intents.Choose())
                self.confirm()

        return use

    def _name(self, name: str) -> None:
        self.presenter.act(intents.Rename(name))

    def _say(self, words: str) -> None:
        self.presenter.act(intents.Say(words))

    def _resign(self, _: str) -> None:
        self.presenter.act(intents.Resign())
        if self.keyboard.interactive:
            self.confirm()
            return
        # A script means what it says. It may answer the question all the same.
        self.layout.screen.say(self.presenter.frame.question, hang=0)
        answer = (self.keyboard.upcoming(SCRIPT_PATIENCE) or "").lower()
        while answer in (*YES, *NO) and not without_comment(self.keyboard.take()):
            pass
        self.presenter.act(intents.Confirm(answer not in NO))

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
