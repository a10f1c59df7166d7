"""What can be typed at any prompt, besides a move."""

from collections.abc import Callable

from attrs import define, field

from aom.content.english import listed
from aom.core.errors import AomError
from aom.core.seats import Seat
from aom.table.bots import USUAL_LEVEL, advise
from aom.table.sitting import Sitting

from ..seating import is_networked, player_at, seat_named
from ..wording import AnyView
from .audience import Audience
from .showing import Layout

LOG_LINES = 30
ALIASES = {"?": "help", "q": "quit", "exit": "quit"}
HOW_TO_ANSWER = (
    "Answer with a number from the menu, or with an entry's words, or enough of them to tell it "
    "from the others. Where you pick several things, a list such as '1 x2, 3' states them all and "
    "ends the choice. Enter alone shows the menu again."
)

Command = tuple[Callable[[Seat | None, str], None], str, str]
"""What carries it out, what may follow its name, and what it is for."""


class Quit(Exception):
    pass


@define
class Commands:
    sitting: Sitting
    layout: Layout
    audience: Audience
    by_hand: set[Seat] = field(factory=set)
    """The seats that have asked to make the moves that are otherwise made for them."""

    @property
    def names(self) -> list[str]:
        return list(self._table())

    def run(self, text: str, seat: Seat | None) -> bool:
        """Carry out the command in a text for whoever is at the prompt. False if it has none."""
        word, _, argument = " ".join(text.split()).partition(" ")
        name = ALIASES.get(word.lower(), word.lower())
        if name not in self._table():
            return False
        act, takes, _ = self._table()[name]
        if argument and not takes and name != "help":
            raise AomError(f"'{name}' takes nothing after it")
        act(seat, argument)
        return True

    def _table(self) -> dict[str, Command]:
        table: dict[str, Command] = {
            "board": (self._board, "[SEAT]", "the table, or one player's part of it in full"),
            "hand": (self._hand, "", "your cards"),
            "info": (self._info, "THING", "the rules of a card, a unit or anything else"),
            "log": (self._log, "[N|all]", "the story so far"),
            "hint": (self._hint, "", "what a bot would do, and why"),
            "undo": (self._undo, "[SEAT]", "take back your last choice"),
            "save": (self._save, "", "save now (every choice is saved anyway)"),
            "quit": (self._quit, "", "save and stop"),
            "help": (self._help, "", "this"),
        }
        if chore := self.layout.wording.automated:
            table[chore] = self._toggle, "", f"place your {chore} yourself, or stop doing so"
        if is_networked(self.sitting.players):
            table["bot"] = self._bot, "SEAT [LEVEL]", "as host, let a bot play for someone absent"
            table["back"] = self._back, "SEAT", "as host, stop that bot"
        return table

    def _help(self, seat: Seat | None, thing: str) -> None:
        if thing:
            return self._info(seat, thing)
        screen = self.layout.screen
        for paragraph in (self.layout.wording.introduction, HOW_TO_ANSWER):
            screen.gap()
            screen.say(paragraph, hang=0)
        screen.gap()
        for name, (_, takes, purpose) in self._table().items():
            screen.say(f" - {purpose}", 1, lead=f"{name} {takes}".strip())
        return None

    def _board(self, seat: Seat | None, whose: str) -> None:
        shown = seat_named(self.sitting.players, whose) if whose else None
        self.layout.sections(self.layout.wording.board(self._open_view(seat), shown))

    def _hand(self, seat: Seat | None, _: str) -> None:
        if view := self._secret_view(seat):
            self.layout.sections([self.layout.wording.hand(view)])

    def _info(self, seat: Seat | None, thing: str) -> None:
        from ..catalogue import catalogue_of

        catalogue, screen = catalogue_of(self.sitting.rules), self.layout.screen
        if not thing:
            kinds = listed(title.lower() for title in catalogue.sections)
            raise AomError(f"say 'info' and then a name; there are {kinds}")
        faction = player_at(self.sitting.players, seat).faction if seat else None
        entry = catalogue.find(thing, faction)
        screen.gap()
        screen.say(entry.title, bold=True)
        for line in entry.lines:
            screen.say(line.lstrip(), 2 + len(line) - len(line.lstrip()))

    def _log(self, seat: Seat | None, length: str) -> None:
        lines = self.layout.wording.tell(self._open_view(seat).events(), seat)
        if length.lower() != "all":
            if length and not (length.isdecimal() and length.strip("0")):
                raise AomError("say 'log', 'log all', or 'log' and a number of lines")
            lines = lines[-int(length or LOG_LINES) :]
        if not lines:
            self.layout.screen.say("Nothing has happened yet.")
        self.layout.story(lines)

    def _hint(self, seat: Seat | None, _: str) -> None:
        if view := self._secret_view(seat):
            advice = advise(view)
            for number, entry in enumerate(self.layout.wording.question(view).entries, 1):
                if entry.move == advice.move:
                    self.layout.screen.say(f"Hint: {entry.label} ({number}). {advice.reason}")

    def _undo(self, seat: Seat | None, whose: str) -> None:
        sitting = self.sitting
        able = [each for each in sitting.local_seats if sitting.why_not_undo(each) is None]
        # At a hand-over nobody has the prompt, and it is the last player who has second thoughts.
        seat = seat_named(self.sitting.players, whose) if whose else seat or next(iter(able), None)
        if seat not in able:
            reason = seat and sitting.why_not_undo(seat)
            advice = [f"; {self.layout.name(each)} can still say 'undo {each}'" for each in able]
            raise AomError(f"cannot undo: {reason or 'it is too late'}{''.join(advice)}")
        assert seat is not None
        sitting.undo(seat)
        self.audience.rewind()
        self.layout.screen.say("Undone.")

    def _save(self, seat: Seat | None, _: str) -> None:
        path = self.sitting.save()
        self.layout.screen.say(f"Saved to {path}" if path else "The host saves every move.")

    def _quit(self, seat: Seat | None, _: str) -> None:
        raise Quit

    def _toggle(self, seat: Seat | None, _: str) -> None:
        seat, chore = self._own(seat), self.layout.wording.automated
        self.by_hand ^= {seat}
        how = "You will be asked about your {}." if seat in self.by_hand else None
        self.layout.screen.say((how or "Your {} will be placed for you.").format(chore))

    def _bot(self, seat: Seat | None, argument: str) -> None:
        whose, _, level = argument.partition(" ")
        absent = seat_named(self.sitting.players, whose)
        self.sitting.hand_over(absent, level.lower() or USUAL_LEVEL)

    def _back(self, seat: Seat | None, whose: str) -> None:
        self.sitting.hand_over(seat_named(self.sitting.players, whose), None)

    def _own(self, seat: Seat | None) -> Seat:
        if seat is None:
            raise AomError("that is for a player, at their own decision")
        return seat

    def _open_view(self, seat: Seat | None) -> AnyView:
        return self.sitting.view(seat if self.audience.may_see_secrets(seat) else None)

    def _secret_view(self, seat: Seat | None) -> AnyView | None:
        """None if the player thinks better of it at the pause."""
        seat = self._own(seat)
        if self.audience.may_see_secrets(seat) or not self.audience.call(seat):
            return self.sitting.view(seat)
        return None
