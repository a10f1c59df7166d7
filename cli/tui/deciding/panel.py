"""Draws a dialogue: the question, the choices, and what the highlighted one would do."""

from attrs import evolve

from ..drawing.lines import Line, height_of, wrapped
from ..drawing.pane import Pane
from ..drawing.parts import Item, draw_item, draw_items
from ..look import Look, Trimmings
from ..scene import AnyScene
from .dialogue import Dialogue, Row

SIDE_BY_SIDE = 70
"""From this width on, the detail stands beside the list."""
LEAST_LIST = 4


class DialoguePanel:
    def __init__(self, look: Look, scene: AnyScene, dialogue: Dialogue) -> None:
        self._look, self._scene = look, evolve(scene, view=dialogue.view)
        self.dialogue = dialogue
        self.remark: Line = ()
        self._trimmings = [
            look.trimmings(self._scene, row.move) if row.move else Trimmings()
            for row in dialogue.all_rows
        ]

    def height_wanted(self, width: int) -> int:
        prompt = len(wrapped(self._prompt(), width - 4))
        return 3 + prompt + len(self.dialogue.all_rows) + self._longest_detail(width - 4)

    def draw(self, pane: Pane) -> None:
        name, detail = self._scene.name(self.dialogue.view.seat or ""), self._detail()
        if pane.width >= SIDE_BY_SIDE:
            inside = pane.frame([name, (": ", "muted"), *self._prompt()], "accent", "panel")
            choices, words = inside.cut_columns(min(44, inside.width * 9 // 20))
            words.part(0, 0, 1, words.height).fill("panel", "│", "faint")
            words = words.part(2, 0, words.width - 3, words.height)
        else:
            inside = pane.frame([name, (" to decide", "accent")], "accent", "panel")
            rest = inside.cut_rows(inside.inset(1).flow([self._prompt()]))[1]
            usual = min(self._longest_detail(rest.width - 2), max(3, rest.height // 3))
            spare = rest.height - 1 - max(height_of(detail, rest.width - 2), usual)
            rows = min(len(self.dialogue.all_rows), max(LEAST_LIST, spare))
            choices, words = rest.cut_rows(rows, 1)
            rest.inset(1).rule(rows)
            words = words.inset(1)
        self._draw_choices(choices)
        words.page("detail", detail)

    def _longest_detail(self, width: int) -> int:
        """Room is kept for it, and for an outcome, so that nothing jumps as the cursor moves."""
        details = map(self._words, range(len(self.dialogue.all_rows)))
        remark = len(wrapped(self.remark, width)) if self.remark else 0
        return max(height_of(lines, width) for lines in details) + 1 + remark

    def _prompt(self) -> Line:
        return self._scene.inked(self.dialogue.question.prompt, "text bold")

    def _draw_choices(self, pane: Pane) -> None:
        dialogue = self.dialogue
        items = list(map(self._item, dialogue.all_rows, self._trimmings))
        if dialogue.confirmation:
            pane, last = pane.cut_rows(min(len(dialogue.rows), pane.height - 1))
            button = items.pop()
            button = evolve(button, label=[(f"✓ {dialogue.confirmation.label}", "accent bold")])
            draw_item(last.row(0), button, len(items), dialogue.cursor == len(items))
        picked = [at for at, row in enumerate(dialogue.rows) if row.picked]
        draw_items(pane, "choices", items, dialogue.cursor, picked)

    def _item(self, row: Row, trimmings: Trimmings) -> Item:
        label = self._scene.inked(row.label)
        return Item(label, trimmings.note, row.enabled, row.value)

    def _words(self, at: int) -> list[Line]:
        row, inked = self.dialogue.all_rows[at], self._scene.inked
        if not row.enabled:
            return [[("Not now: ", "red bold"), *inked(row.detail)]]
        return list(self._trimmings[at].detail) or [inked(row.detail)]

    def _detail(self) -> list[Line]:
        outcome = self._look.outcome(evolve(self._scene, foreseen=self.dialogue.ahead()))
        return [line for line in (self.remark, *self._words(self.dialogue.cursor), outcome) if line]
