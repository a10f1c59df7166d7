"""Draws a draft: the question, the choices, and what the highlighted one would do."""

from collections.abc import Sequence

from attrs import evolve

from aom.presenter.drafts import Draft, Row
from aom.presenter.frame import Frame
from aom.text.decision import Amount, Option
from aom.text.phrases import percent

from ..drawing.canvas import Command
from ..drawing.lines import NO_BREAK, Line, height_of, joined, width_of, wrapped
from ..drawing.pane import Pane
from ..drawing.parts import (
    Item,
    Key,
    ListOwner,
    chance_ink,
    draw_item,
    draw_items,
    gauge,
    points_line,
    width_wanted,
)
from ..scene import AnyScene, Look

SIDE_BY_SIDE = 70
"""From this width on, the detail stands beside the list."""
PAIRED = 46
"""The width that a list beside its detail may take, so as to stand in two columns."""
LEAST_LIST, LEAST_DETAIL = 4, 2


class DraftPanel:
    def __init__(self, look: Look, scene: AnyScene, frame: Frame) -> None:
        self.frame, draft = frame, frame.draft
        assert draft is not None
        self._look, self._scene = look, evolve(scene, view=draft.view)
        self.buttons: Sequence[tuple[Key, Command | None]] = ()
        """What else can be done with this decision. They stand on its lower edge."""
        self.remark: Line = ()
        self._details = [
            look.detail(self._scene, row.option) if row.option else () for row in draft.all_rows
        ]

    @property
    def draft(self) -> Draft:
        assert self.frame.draft is not None
        return self.frame.draft

    def height_wanted(self, width: int) -> int:
        return self._height(width, len(self.draft.all_rows), self._longest_detail(width - 4))

    def height_needed(self, width: int) -> int:
        """With less, rows that have a digit for their key would be out of sight."""
        return self._height(
            width, min(self._fewest_rows(width - 2), 10), self._least_detail(width - 4) + 1
        )

    def _least_detail(self, width: int) -> int:
        """A hint or a refusal must be read whole."""
        return max(LEAST_DETAIL, len(wrapped(self.remark, width - 1)))

    def _fewest_rows(self, width: int) -> int:
        """Short rows can stand in two columns."""
        rows = self._items(width // 2)[: len(self.draft.rows)]
        short = all(width_wanted(item) <= width // 2 for item in rows)
        return -(-len(rows) // (1 + short)) + bool(self.draft.confirmation)

    def _height(self, width: int, rows: int, detail: int) -> int:
        prompt = len(wrapped(self._prompt(), width - 4)) + bool(self.frame.forecast)
        return 3 + prompt + rows + detail

    def draw(self, pane: Pane, screen: ListOwner) -> None:
        name, detail = self._scene.name(self.draft.view.seat or ""), self._detail()
        if pane.width >= SIDE_BY_SIDE:
            inside = pane.frame([name, (": ", "muted"), *self._prompt()], "accent", "panel")
            rows, items = len(self.draft.all_rows), self._items(0)[: len(self.draft.rows)]
            longest = max(map(width_wanted, items), default=0)
            width = min(44, max(longest, inside.width * 9 // 20))
            if rows > inside.height >= self._fewest_rows(PAIRED):
                width = PAIRED
            choices, words = inside.cut_columns(width)
            words.part(0, 0, 1, words.height).fill("panel", "│", "faint")
            words = self._draw_odds(words.part(2, 0, words.width - 3, words.height))
        else:
            inside = pane.frame([name, (" to decide", "accent")], "accent", "panel")
            rest = inside.cut_rows(inside.inset(1).flow([self._prompt()]))[1]
            rest = rest.cut_rows(rest.height - self._draw_odds(rest.inset(1)).height)[1]
            rows, room = len(self.draft.all_rows), rest.height - 1
            least = self._least_detail(rest.width - 2)
            if rows > room - least:
                rows = self._fewest_rows(rest.width)
                # Two columns cannot scroll, so they are worth all but a row of the detail.
                if rows < len(self.draft.all_rows) and not self.remark:
                    least = 1
            if rows > room - least:
                usual = min(self._longest_detail(rest.width - 2), max(3, least, rest.height // 4))
                rows = min(rows, max(LEAST_LIST, room - usual))
            choices, words = rest.cut_rows(rows, 1)
            rest.inset(1).rule(rows)
            words = words.inset(1)
        self._draw_choices(choices, screen)
        words.page("detail", detail)
        self._draw_buttons(pane.inset(1).row(pane.height - 1))

    def _draw_odds(self, pane: Pane) -> Pane:
        """The chance of winning the whole battle. Gives the room below."""
        if self.frame.forecast is None:
            return pane
        if stakes := self.frame.stakes:
            ink = chance_ink(stakes.chance)
            lead = [("You win the battle: ", "text"), (stakes.odds, f"{ink} bold"), (" ", ink)]
            prize = points_line(stakes.points) if stakes.points else ()
            room = pane.width - width_of([*lead, *prize]) - 1
            pane.ends(0, [*lead, *gauge(stakes.chance, min(16, room))], prize)
        return pane.cut_rows(1)[1]

    def _draw_buttons(self, edge: Pane) -> None:
        x = 0
        for key, click in self.buttons:
            label = [(f" {key.shown}", "accent bold"), (f" {key.meaning} ", "text")]
            if x + width_of(label) <= edge.width:
                edge.part(x, 0, width_of(label), 1).spot(click)
                x = edge.write(0, label, x=x)

    def _longest_detail(self, width: int) -> int:
        """Room is kept for it, and for an outcome, so that nothing jumps as the cursor moves."""
        details = map(self._words, range(len(self.draft.all_rows)))
        remark = len(wrapped(self.remark, width)) if self.remark else 0
        stakes = 5 * bool(self.frame.forecast)
        return max(height_of(lines, width) for lines in details) + 1 + remark + stakes

    def _prompt(self) -> Line:
        return self._scene.inked(self.draft.prompt, "text bold")

    def _draw_choices(self, pane: Pane, screen: ListOwner) -> None:
        draft = self.draft
        whole = len(draft.all_rows)
        rows = whole if whole <= pane.height else self._fewest_rows(pane.width)
        paired = rows < whole and rows <= pane.height
        items = self._items(pane.width // (1 + paired))
        if draft.confirmation:
            pane, last = pane.cut_rows(min(rows, pane.height) - 1)
            button = items.pop()
            button = evolve(button, label=[(draft.confirmation.label, "accent bold")], key="↵")
            draw_item(last.row(0), button, len(items), screen)
        picked = [at for at, row in enumerate(draft.rows) if row.picked]
        if paired:
            tall = -(-len(items) // 2)
            for at, item in enumerate(items):
                draw_item(pane.columns(2, 0)[at // tall].row(at % tall), item, at, screen)
        else:
            draw_items(pane, "choices", items, screen, picked)

    def _items(self, width: int) -> list[Item]:
        """If any row is tight, the verbs give way, for the question has said as much."""
        rows = self.draft.all_rows
        items = [self._item(row, row.label) for row in rows]
        if any(width_wanted(item) > width for item in items[: len(self.draft.rows)]):
            items = [self._item(row, (row.option and row.option.noun) or row.label) for row in rows]
        glossed = [_glossed(item, row) for item, row in zip(items, rows, strict=True)]
        fit = all(width_wanted(each) <= width for each in glossed if each not in items)
        return glossed if fit else items

    def _item(self, row: Row, name: str) -> Item:
        label, note = self._scene.inked(name), self._note(row.option) if row.option else ()
        if row.option:
            tick = [("✓ " if row.picked else "· ", "accent bold")] * self.draft.decision.each_once
            label = [*tick, *self._look.emblem(self._scene, row.option), *label]
        return Item(label, note, row.enabled, row.value, row.key)

    def _note(self, option: Option) -> Line:
        """For the end of a row: the odds, the price or the gain."""
        if self.frame.forecast and (stakes := self.frame.forecast.after.get(option.move)):
            odds = percent(stakes.chance).replace("under ", "<").replace("over ", ">")
            note: Line = [(option.note and f"{option.note} ", "muted")]
            if len({each.points for each in self.frame.forecast.after.values()}) > 1:
                note = [*note, *points_line(stakes.points), (" ", "text")]
            return [*note, (odds, chance_ink(stakes.chance))]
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
            effect = inked(row.option.effect if row.option else "", "muted")
            return [[("Not now: ", "red bold"), *inked(row.detail)], effect]
        return list(self._details[at]) or [inked((row.option and row.option.effect) or row.detail)]

    def _detail(self) -> list[Line]:
        outcome = self._look.outcome(evolve(self._scene, foreseen=self.draft.ahead()))
        lines = [*self._words(self.draft.cursor), outcome]
        if stakes := self.frame.stakes:
            at_stake = (stakes.toll, stakes.spoils, stakes.prize, stakes.against)
            toll, spoils, prize, against = (self._scene.inked(each, "muted") for each in at_stake)
            if self.draft.decision.about_forces:
                lines = [toll, spoils, prize, against]  # A target's explanation says no more.
            elif self.draft.row is self.draft.confirmation:
                lines = [toll, against, spoils, prize, *lines]
            else:
                lines = [toll, *lines, against, spoils, prize]
        return [line for line in (self.remark, *lines) if line]


def _glossed(item: Item, row: Row) -> Item:
    gloss = row.option.gloss if row.option else ""
    return evolve(item, label=[*item.label, (f" · {gloss}", "muted")]) if gloss else item


def _amounts(amounts: Sequence[Amount]) -> Line:
    return joined(([(f"{each.count}{NO_BREAK}{each.name}", each.colour)] for each in amounts), " ")
