"""Draws a draft: the question, the choices, and what the highlighted one would do."""

from collections.abc import Sequence

from attrs import evolve

from aom.presenter.drafts import Draft, Row
from aom.text.decision import Amount, Option

from ..drawing.lines import NO_BREAK, Line, height_of, joined, wrapped
from ..drawing.pane import Pane
from ..drawing.parts import Item, ListOwner, draw_item, draw_items, points_line
from ..scene import AnyScene, Look

SIDE_BY_SIDE = 70
"""From this width on, the detail stands beside the list."""
LEAST_LIST = 4


class DraftPanel:
    def __init__(self, look: Look, scene: AnyScene, draft: Draft) -> None:
        self._look, self._scene = look, evolve(scene, view=draft.view)
        self.draft = draft
        self.remark: Line = ()
        self._details = [
            look.detail(self._scene, row.option) if row.option else () for row in draft.all_rows
        ]

    def height_wanted(self, width: int) -> int:
        prompt = len(wrapped(self._prompt(), width - 4))
        return 3 + prompt + len(self.draft.all_rows) + self._longest_detail(width - 4)

    def draw(self, pane: Pane, screen: ListOwner) -> None:
        name, detail = self._scene.name(self.draft.view.seat or ""), self._detail()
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
            rows = min(len(self.draft.all_rows), max(LEAST_LIST, spare))
            choices, words = rest.cut_rows(rows, 1)
            rest.inset(1).rule(rows)
            words = words.inset(1)
        self._draw_choices(choices, screen)
        words.page("detail", detail)

    def _longest_detail(self, width: int) -> int:
        """Room is kept for it, and for an outcome, so that nothing jumps as the cursor moves."""
        details = map(self._words, range(len(self.draft.all_rows)))
        remark = len(wrapped(self.remark, width)) if self.remark else 0
        return max(height_of(lines, width) for lines in details) + 1 + remark

    def _prompt(self) -> Line:
        return self._scene.inked(self.draft.prompt, "text bold")

    def _draw_choices(self, pane: Pane, screen: ListOwner) -> None:
        draft = self.draft
        items = list(map(self._item, draft.all_rows))
        if draft.confirmation:
            pane, last = pane.cut_rows(min(len(draft.rows), pane.height - 1))
            button = items.pop()
            button = evolve(button, label=[(f"✓ {draft.confirmation.label}", "accent bold")])
            draw_item(last.row(0), button, len(items), screen)
        picked = [at for at, row in enumerate(draft.rows) if row.picked]
        draw_items(pane, "choices", items, screen, picked)

    def _item(self, row: Row) -> Item:
        label = self._scene.inked(row.label)
        if self.draft.decision.each_once and row.option:
            label = [("✓ " if row.picked else "· ", "accent bold"), *label]
        return Item(
            label, self._note(row.option) if row.option else (), row.enabled, row.value, row.key
        )

    def _note(self, option: Option) -> Line:
        """For the end of a row: the odds, the price or the gain."""
        if option.note:
            return [(option.note, "muted")]
        if option.points is not None:
            return points_line(option.points)
        if option.gain is not None:
            return _amounts(option.gain) or [("nothing", "faint")]
        return [*[("★ ", "accent")] * option.starred, *_amounts(option.cost)]

    def _words(self, at: int) -> list[Line]:
        row, inked = self.draft.all_rows[at], self._scene.inked
        if not row.enabled:
            return [[("Not now: ", "red bold"), *inked(row.detail)]]
        return list(self._details[at]) or [inked(row.detail)]

    def _detail(self) -> list[Line]:
        outcome = self._look.outcome(evolve(self._scene, foreseen=self.draft.ahead()))
        return [line for line in (self.remark, *self._words(self.draft.cursor), outcome) if line]


def _amounts(amounts: Sequence[Amount]) -> Line:
    return joined(([(f"{each.count}{NO_BREAK}{each.name}", each.colour)] for each in amounts), " ")
