"""The start screen's picture: a temple, with the title on its frieze."""

from ..drawing.pane import Pane

HEIGHT, WIDTH = 21, 72
_TITLE = (
    "█▄ ▄█ █   █ ▀▀█▀▀ █   █ ▄▀▀▀▄ █     ▄▀▀▀▄ ▄▀▀▀▀ █   █",
    "█ ▀ █  ▀█▀    █   █▀▀▀█ █   █ █     █   █ █  ▀█  ▀█▀ ",
    "▀   ▀   ▀     ▀   ▀   ▀  ▀▀▀  ▀▀▀▀▀  ▀▀▀   ▀▀▀    ▀  ",
)
_SLOPE, _ROOF_ROWS = "▁▂▃▄▅▆▇", 3
_COLUMN = ("▜████▛", " ║║║║ ", "▟████▙")


def draw_temple(pane: Pane, scale: int) -> Pane:
    """Gives the doorway between its columns. Each step of `scale` adds a pair of them."""
    pane = pane.centred(WIDTH + 20 * (scale - 1), HEIGHT + 5 * (scale - 1))
    roof, pane = pane.cut_rows(scale - 1 + _ROOF_ROWS)
    _draw_pediment(roof)
    pane.write(0, [("A G E   O F", "muted bold")], "centre")
    for y, row in enumerate(_TITLE, 1):
        pane.write(y, [(row, "accent")], "centre")
    pane.inset(2).put(0, 4, "╒╕" * pane.width, "faint")
    hall, steps = pane.cut_rows(5)[1].cut_rows(-2)
    for at in range(scale):
        for x in (4 + 10 * at, hall.width - 10 - 10 * at):
            for y in range(hall.height):
                part = 0 if y == 0 else 2 if y == hall.height - 1 else 1
                hall.put(x, y, _COLUMN[part], "muted")
    steps.inset(2).put(0, 0, "▀" * steps.width, "muted")
    steps.put(0, 1, "▀" * steps.width, "faint")
    return hall.inset(10 * scale + 4)


def _draw_pediment(pane: Pane) -> None:
    half = pane.width // 2
    for x in range(half):
        eighths = 2 + (pane.height * 8 - 2) * x // (half - 1)
        for y in range(pane.height):
            filled = eighths - 8 * (pane.height - 1 - y)
            if filled > 0:
                block = _SLOPE[filled - 1] if filled < 8 else "█"
                pane.put(x, y, block, "muted")
                pane.put(pane.width - 1 - x, y, block, "muted")
