"""Half-built answers: a menu, counters, an arrangement or a trade, each with its cursor.

They learn what is allowed by previewing moves, and know no rules. A frame holds a draft, so the
presenter changes only shallow copies: no method here may change a collection in place.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from string import ascii_uppercase, digits
from typing import Any

from attrs import evolve, frozen

from aom.content.english import amount
from aom.core.errors import MoveError
from aom.core.events import Forced
from aom.core.game import Preview
from aom.core.moves import DONE, Move
from aom.text.decision import Arrangement, Decision, Exchange, Option, Preset
from aom.text.wording import AnyView, Wording

AnyPreview = Preview[Any, Any]
CONFIRM = "Confirm"
ROW_KEYS, REFUSAL_KEY = digits[1:] + ascii_uppercase, "0"


@frozen
class Row:
    option: Option | None
    label: str
    detail: str = ""
    """What it costs and does, or why it cannot be chosen."""
    enabled: bool = True
    value: str | None = None
    """For a row with a counter."""
    picked: bool = False
    """Whether that counter is part of the choice as it stands."""
    key: str = ""
    """The one key that presses it. It stays the same throughout a decision."""
    second: Option | None = None
    """Another thing to do with the same piece, such as to burn the card."""

    @property
    def move(self) -> Move | None:
        return self.option.move if self.option else None


class Draft:
    def __init__(self, view: AnyView, decision: Decision) -> None:
        self.view, self.decision = view, decision
        self.prompt = decision.prompt
        self.rows: Sequence[Row] = ()
        self.confirmation: Row | None = None
        """The row after the last, which stays in sight while the others scroll."""
        self.cursor = 0
        self.picks: Sequence[Move] = ()
        """The player's own, in a choice of several pieces. The engine adds any that are forced."""
        self.presets: Sequence[Preset] = ()
        self.advised: Move | None = None
        """The move that a battle's odds speak for. The cursor starts on it."""

    @property
    def all_rows(self) -> Sequence[Row]:
        return [*self.rows, self.confirmation] if self.confirmation else self.rows

    @property
    def row(self) -> Row:
        return self.all_rows[self.cursor]

    @property
    def chosen(self) -> str:
        """The pieces as they stand, in words."""
        rows = [row for row in self.rows if row.picked]
        return ", ".join(r.label + f" x{r.value}" * (r.value not in ("1", None)) for r in rows)

    @property
    def surrender(self) -> Option | None:
        """The way to give up, in a choice of several pieces, where it has no row."""
        options = self.decision.options if self.confirmation else ()
        return next((each for each in options if each.warning), None)

    def choose(self) -> Sequence[Move]:
        """Press the row: the moves that answer the decision, or none if the draft goes on."""
        raise NotImplementedError

    def press(self, row: int) -> Sequence[Move]:
        """As `choose`, for a row's own key. Where the draft goes on, Enter will confirm it."""
        self.cursor = row
        return self.choose() if self.row.enabled else ()

    def turn(self, way: int) -> None:
        """Turn the row's counter down or up."""
        raise NotImplementedError

    def suggest(self, moves: Sequence[Move]) -> None:
        """Get these moves ready, so that one press makes them."""
        raise NotImplementedError

    def foreseen(self) -> AnyPreview | None:
        """Where the choice leads as it stands."""
        raise NotImplementedError

    def ahead(self) -> AnyPreview | None:
        """Where it would lead with the highlighted row."""
        return self.foreseen()

    def _keyed(self, rows: Iterable[Row]) -> list[Row]:
        """Rows that are not available at all come last, and have no key."""
        keys = iter(ROW_KEYS)

        def key_of(option: Option | None) -> str:
            if option and option.reason is not None:
                return ""
            gives_up = option and (option.warning or option.move == self.decision.refusal)
            return REFUSAL_KEY if gives_up else next(keys, "")

        return [evolve(row, key=key_of(row.option)) for row in rows]


def draft_for(wording: Wording, view: AnyView) -> Draft:
    decision = wording.decision(view)
    if isinstance(decision.form, Arrangement):
        return Arranging(wording, view, decision, decision.form)
    if isinstance(decision.form, Exchange):
        return Trading(view, decision, decision.form)
    if view.choice and view.choice.several and not decision.one_at_a_time:
        counters = Counters(wording, view, decision)
        counters.presets = wording.presets(view)
        return counters
    return Menu(view, decision)


class Menu(Draft):
    def __init__(self, view: AnyView, decision: Decision) -> None:
        super().__init__(view, decision)
        seconds = {each.beside: each for each in decision.options if each.beside}
        ranked = sorted(decision.options, key=lambda each: -each.merit)
        self.rows = self._keyed(
            Row(
                each,
                each.label,
                each.reason or each.explanation,
                each.reason is None,
                second=seconds.get(each.move),
            )
            for each in (*ranked, *decision.unavailable)
            if not each.beside
        )

    def choose(self) -> Sequence[Move]:
        if self.row.enabled and self.row.move:
            return (self.row.move,)
        self.cursor = 0
        return ()

    def turn(self, way: int) -> None:
        self.cursor = (self.cursor + way) % len(self.rows)

    def suggest(self, moves: Sequence[Move]) -> None:
        places = {
            option.move: at
            for at, row in enumerate(self.rows)
            for option in filter(None, (row.option, row.second))
        }
        self.cursor = places.get(moves[0], 0) if moves else 0

    def foreseen(self) -> AnyPreview | None:
        row = self.row
        return self.view.preview([row.move]) if row.enabled and row.move else None


class Counters(Draft):
    """A choice of several pieces: a counter for each kind, and one confirmation."""

    def __init__(
        self, wording: Wording, view: AnyView, decision: Decision, opening: Sequence[Move] = ()
    ) -> None:
        """`opening` are moves that lead from the view to the pieces."""
        super().__init__(view, decision)
        self._wording = wording
        self._start = view.preview(opening).view if opening else view
        self._first = wording.decision(self._start) if opening else decision
        self._replay([])
        if self._first.options[0].move == DONE:
            self.cursor = len(self.rows)

    def choose(self) -> Sequence[Move]:
        move = self.row.move
        if self.row is self.confirmation and self.row.enabled:
            return [*self.picks, *([DONE] if self._open else [])]
        if self.row.picked and self.decision.each_once:
            self.turn(-1)
            return ()
        if self.row is not self.confirmation:
            self.turn(1)
        if not self._can_add(move):
            order = [*range(self.cursor, len(self.rows)), *range(self.cursor)]
            addable = (at for at in order if self._can_add(self.rows[at].move))
            self.cursor = next(addable, len(self.rows))
        return ()

    def press(self, row: int) -> Sequence[Move]:
        """One more of that kind; or if no more will go in, none."""
        if row == len(self.rows):
            return super().press(row)
        self.cursor, move = row, self.rows[row].move
        if self._can_add(move):
            self.turn(1)
        elif move in self.picks:
            self._replay([each for each in self.picks if each != move])
        elif self.row.picked:
            self.turn(-1)
        else:
            return ()
        if self.confirmation and self.confirmation.enabled:
            self.cursor = len(self.rows)
        return ()

    def turn(self, way: int) -> None:
        move = self.row.move
        if move is None:
            return
        if way > 0 and self._can_add(move):
            self._replay([*self.picks, move])
            if self._open is None:
                self.cursor = len(self.rows)
        elif way < 0 and move in self.picks:
            last = len(self.picks) - 1 - self.picks[::-1].index(move)
            self._replay([*self.picks[:last], *self.picks[last + 1 :]])
        elif way < 0 and self._counts()[move] > self._start.forced.count(move):
            # The engine picked this one, for the last pick had left no other.
            self._replay(self.picks[:-1])

    def suggest(self, moves: Sequence[Move]) -> None:
        self._replay([move for move in moves if move != DONE])
        self.cursor = len(self.rows)

    def foreseen(self) -> AnyPreview | None:
        return self._after

    def ahead(self) -> AnyPreview | None:
        move = self.row.move
        if move and self._can_add(move):
            return self._start.preview([*self.picks, move])
        return self._after if self.row is self.confirmation else None

    def _can_add(self, move: Move | None) -> bool:
        return self._open is not None and move in self._open.legal_moves()

    def _replay(self, wanted: Sequence[Move]) -> None:
        """Pick these, leaving out any that the others no longer allow."""
        self.picks = ()
        self._after: AnyPreview | None = None
        self._open: AnyView | None = self._start
        for move in wanted:
            if self._can_add(move):
                self.picks = (*self.picks, move)
                self._after = after = self._start.preview(self.picks)
                same = after.continuing and type(after.view.choice) is type(self._start.choice)
                self._open = after.view if same else None
        if self._open is None:
            full = f"{self._counts().total()} picked, which is your limit."
            self._lay_rows(evolve(self._first, progress=full))
        else:
            self._lay_rows(self._wording.decision(self._open) if self.picks else self._first)

    def _counts(self) -> Counter[str]:
        events = self._after.events if self._after else ()
        forced = [each.move for each in events if isinstance(each, Forced)]
        return Counter((*self._start.forced, *self.picks, *forced))

    def _lay_rows(self, now: Decision) -> None:
        first, counts = self._first, self._counts()
        details = {
            each.move: each.reason or each.explanation
            for decision in (first, now)
            for each in (*decision.options, *decision.unavailable)
        }
        rows = []
        for option in (*first.options, *first.unavailable):
            if (move := option.move) != DONE:
                enabled = self._can_add(move) or counts[move] > 0
                detail = (None if enabled else self._why_not(move)) or details[move]
                value = None if first.each_once else str(counts[move])
                rows.append(Row(option, option.noun, detail, enabled, value, counts[move] > 0))
        self.prompt, self.rows = now.prompt, self._keyed(rows)
        chosen = self.chosen
        if self._open is None:
            self.confirmation = Row(None, CONFIRM, f"Picked: {chosen}.")
        elif self._can_add(DONE):
            ending = details[DONE].rstrip(".")
            label = f"{CONFIRM}: {ending[:1].lower()}{ending[1:]}"
            picked = f"Picked: {chosen}. " if chosen else ""
            self.confirmation = Row(None, label, f"{picked}{ending}.")
        else:
            self.confirmation = Row(None, CONFIRM, "there is more to pick first", enabled=False)

    def _why_not(self, move: Move) -> str | None:
        if self._open is not None:
            return self._open.explain(move)
        return self._start.explain(move) or "nothing more fits; take something back to make room"


class Arranging(Counters):
    """It starts from the best arrangement."""

    def __init__(
        self, wording: Wording, view: AnyView, decision: Decision, form: Arrangement
    ) -> None:
        self._form = form
        super().__init__(wording, view, decision, opening=[form.lift])
        super().suggest(form.best)

    def choose(self) -> Sequence[Move]:
        moves, form = super().choose(), self._form
        if not moves:
            return ()
        return [form.keep] if form.keep in form.answer(self.picks) else [form.lift, *moves]

    def suggest(self, moves: Sequence[Move]) -> None:
        super().suggest(self._form.standing if self._form.keep in moves else moves[1:])

    def _lay_rows(self, now: Decision) -> None:
        super()._lay_rows(now)
        self.prompt = self._form.prompt


class Trading(Draft):
    """For each stock, how many are given or taken. The swaps follow from those."""

    def __init__(self, view: AnyView, decision: Decision, form: Exchange) -> None:
        super().__init__(view, decision)
        self.prompt, self._form = form.prompt, form
        listed = (*decision.options, *decision.unavailable)
        self._purchase = next((each for each in listed if each.move == form.purchase), None)
        self._bounds = {each.id: (-each.held, each.on_offer) for each in form.stocks}
        if self._purchase:
            self._bounds[self._purchase.move] = 0, form.most_purchases
        self._last_given = 0
        self._lay_rows(Counter())

    def choose(self) -> Sequence[Move]:
        if self.row is not self.confirmation:
            self.cursor = len(self.rows)
        elif self.row.enabled:
            still_open = self._after is None or self._after.continuing
            return [*self._moves(), *[DONE] * still_open]
        else:
            self.cursor = 0
        return ()

    def press(self, row: int) -> Sequence[Move]:
        """By turns, one is given and one is taken. To take one again repeats the swap."""
        if row == len(self.rows):
            return super().press(row)
        self.cursor, before = row, self._change
        giving = row < len(self._form.stocks) and len(self._cubes(-1)) <= len(self._cubes(1))
        ids = [*self._bounds]
        if giving and before[ids[row]] > 0 > before[ids[self._last_given]]:
            self.cursor = self._last_given
            self.turn(-1)
            self.cursor = row
            self.turn(self._change != before)
        else:
            self._last_given = row if giving else self._last_given
            self.turn(-1 if giving else 1)
        if self._change != before:
            self.cursor = len(self.rows)
        return ()

    def turn(self, way: int) -> None:
        if self.row is not self.confirmation:
            id, (least, most) = list(self._bounds.items())[self.cursor]
            change = self._change.copy()
            change[id] = max(least, min(most, change[id] + way))
            self._lay_rows(change)

    def suggest(self, moves: Sequence[Move]) -> None:
        change: Counter[str] = Counter(move for move in moves if move == self._form.purchase)
        for given, taken in (move.args for move in moves if move.verb == self._form.swap.verb):
            change[given] -= 1
            change[taken] += 1
        self._lay_rows(change)
        self.cursor = len(self.rows)

    def foreseen(self) -> AnyPreview | None:
        return self._after

    def _cubes(self, sign: int) -> list[str]:
        return [each.id for each in self._form.stocks for _ in range(sign * self._change[each.id])]

    def _moves(self) -> list[Move]:
        moves = [
            *map(self._form.swap.__getitem__, zip(self._cubes(-1), self._cubes(1), strict=False))
        ]
        if self._purchase:
            moves += [self._purchase.move] * self._change[self._purchase.move]
        return moves

    def _lay_rows(self, change: Counter[str]) -> None:
        self._change = change
        moves, surplus = self._moves(), len(self._cubes(-1)) - len(self._cubes(1))
        refusal = ""
        if surplus:
            refusal = f"{'take' if surplus > 0 else 'give'} {amount(abs(surplus), 'more resource')}"
        try:
            self._after = self.view.preview(moves) if moves else None
        except MoveError as error:
            self._after, refusal = None, refusal or str(error)
        rows = []
        for stock in self._form.stocks:
            count = change[stock.id]
            value = f"{'take' if count > 0 else 'give'} {abs(count)}" if count else "keep"
            rows.append(Row(None, stock.name, stock.explanation, True, f"{value:^7}", count != 0))
        if purchase := self._purchase:
            detail = purchase.reason or purchase.explanation
            rows.append(Row(None, purchase.label, detail, value=str(change[purchase.move])))
        label = f"{CONFIRM}: {refusal if surplus else 'trade' if moves else 'trade nothing'}"
        self.rows = self._keyed(rows)
        again = "Press the key of what you take again for one more." * bool(self._cubes(1))
        self.confirmation = Row(None, label, refusal or again, enabled=not refusal)
