"""A line chart in box-drawing characters. Each line has its own mark, as well as its colour."""

from collections.abc import Sequence
from itertools import pairwise

from attrs import frozen

from .lines import cells, shortened
from .pane import Pane

AXIS, LONGEST_LABEL, STEP_WIDTH = 5, 18, 4


@frozen
class Series:
    name: str
    mark: str
    ink: str
    values: Sequence[int]


def draw_chart(pane: Pane, lines: Sequence[Series]) -> None:
    """Later lines are drawn over earlier ones. The last row holds the numbers of the steps."""
    steps = max(len(line.values) for line in lines) - 1
    top = max(1, *(value for line in lines for value in line.values))
    legend = min(LONGEST_LABEL, max(cells(line.name) for line in lines)) + 9
    rows, span = pane.height - 2, pane.width - AXIS - legend
    if steps < 1 or rows < 2:
        return

    def place(step: int, value: int) -> tuple[int, int]:
        return AXIS + step * span // steps, rows - round(max(0, value) * rows / top)

    for y in range(rows + 1):
        pane.put(AXIS - 1, y, "│", "faint")
    for value in (0, top // 2, top):
        pane.put(0, place(0, value)[1], f"{value:>3} ┤", "muted")
    stride = -(-STEP_WIDTH * steps // span)
    shown = [0, *range(steps, stride - 1, -stride)[::-1]]
    for step in shown:
        pane.put(place(step, 0)[0], rows + 1, str(step), "muted")
    for line in lines:
        points = [place(step, line.values[step]) for step in shown]
        for start, end in pairwise(points):
            _join(pane, start, end, line.ink)
        for x, y in points:
            pane.put(x, y, line.mark, f"{line.ink} bold")
    free = list(range(rows + 1))
    for line in reversed(lines[-len(free) :]):
        wanted = place(steps, line.values[-1])[1]
        free.remove(y := min(free, key=lambda row: (abs(row - wanted), -row)))
        name = shortened([(f"{line.mark} {line.name}", f"{line.ink} bold")], legend - 7)
        pane.write(y, [*name, (f": {line.values[-1]}", "text")], x=AXIS + span + 2)


def _join(pane: Pane, start: tuple[int, int], end: tuple[int, int], ink: str) -> None:
    (x, y), (to_x, to_y) = start, end
    bend = (x + to_x + 1) // 2
    pane.put(x, y, "─" * (bend - x), ink)
    pane.put(bend, to_y, "─" * (to_x - bend + 1), ink)
    if y != to_y:
        for between in range(min(y, to_y), max(y, to_y)):
            pane.put(bend, between, "│", ink)
        pane.put(bend, y, "╯" if to_y < y else "╮", ink)
        pane.put(bend, to_y, "╭" if to_y < y else "╰", ink)
