"""A choice of several pieces: a counter for each kind, and one confirmation."""

import re
from collections import Counter
from collections.abc import Sequence

from attrs import evolve

from aom.core.events import Forced
from aom.core.moves import DONE, Move

from ...wording import AnyView, Wording
from .dialogue import AnyPreview, Dialogue, Row

CONFIRM = "Confirm"
_VERB = re.compile(r"^\w+ (1 )?")
"""Beside a counter, `Pay 1 gold` reads better as `gold`."""


def still_open(view: AnyView, after: AnyPreview) -> bool:
    """Whether a preview stops at more of the same decision."""
    return after.continuing and type(after.view.pending[-1]) is type(view.pending[-1])


class Counters(Dialogue):
    def __init__(self, wording: Wording, view: AnyView, opening: Sequence[Move] = ()) -> None:
        """`opening` are moves that lead from the view to the pieces, and go with the answer."""
        self._opening = opening
        self._start = view.preview(opening).view if opening else view
        super().__init__(view, wording.question(self._start))
        self._wording, self._first = wording, self.question
        self.picks: list[Move] = []
        """The player's own. The engine adds those that leave no choice."""
        self._after: AnyPreview | None = None
        self._open: AnyView | None = view
        self._replay([])
        if self._first.entries[0].move == DONE:
            self.cursor = len(self.rows)

    def choose(self) -> Sequence[Move]:
        move = self.row.move
        if self.row is self.confirmation and self.row.enabled:
            return [*self._opening, *self.picks, *([DONE] if self._open else [])]
        if self.row is not self.confirmation:
            self.turn(1)
        if not self._can_add(move) or move == DONE:
            order = [*range(self.cursor, len(self.rows)), *range(self.cursor)]
            addable = (at for at in order if self._can_add(self.rows[at].move))
            self.cursor = next(addable, len(self.rows))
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
            self._replay(self.picks[:last] + self.picks[last + 1 :])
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
        self.picks, self._after, self._open = [], None, self._start
        for move in wanted:
            if self._can_add(move):
                self.picks.append(move)
                self._after = self._start.preview(self.picks)
                still = still_open(self._start, self._after)
                self._open = self._after.view if still else None
        if self._open is None:
            asked, mark, _ = self._first.prompt.partition("?")
            self.question = evolve(self._first, prompt=f"{asked}{mark} That is your limit.")
        else:
            self.question = self._wording.question(self._open) if self.picks else self._first
        self.lay_rows()

    def _counts(self) -> Counter[str]:
        events = self._after.events if self._after else ()
        forced = [each.move for each in events if isinstance(each, Forced)]
        return Counter((*self._start.forced, *self.picks, *forced))

    def lay_rows(self) -> None:
        first, now, counts = self._first, self.question, self._counts()
        details = {
            each.move: each.detail
            for question in (first, now)
            for each in (*question.entries, *question.unavailable)
        }
        self.rows = []
        for entry in (*first.entries, *first.unavailable):
            move = entry.move
            if move != DONE:
                enabled = self._can_add(move) or counts[move] > 0
                why = None if enabled else self._why_not(move)
                label = _VERB.sub("", entry.label) if entry in first.entries else entry.label
                count, detail = counts[move], why or details[move]
                self.rows.append(Row(move, label, detail, enabled, str(count), count > 0))
        chosen = ", ".join(
            row.label + (f" ×{row.value}" if row.value != "1" else "")
            for row in self.rows
            if row.picked
        )
        if self._open is None:
            self.confirmation = Row(None, CONFIRM, f"Picked: {chosen}.")
        elif self._can_add(DONE):
            ending = details[DONE].rstrip(".")
            label = f"{CONFIRM}: {ending[:1].lower()}{ending[1:]}"
            self.confirmation = Row(
                None, label, f"Picked: {chosen}. {ending}." if chosen else f"{ending}."
            )
        else:
            self.confirmation = Row(None, CONFIRM, "there is more to pick first", enabled=False)

    def _why_not(self, move: Move) -> str | None:
        if self._open is not None:
            return self._open.explain(move)
        return self._start.explain(move) or "nothing more fits; take something back to make room"
