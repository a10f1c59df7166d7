"""Rolled dice, as large as there is room for. A hit differs in shape as well as in colour."""

from collections.abc import Sequence

from .pane import HEAVY, ROUND, Pane

_PIPS = {
    1: ("     ", "  ●  ", "     "),
    2: ("●    ", "     ", "    ●"),
    3: ("●    ", "  ●  ", "    ●"),
    4: ("●   ●", "     ", "●   ●"),
    5: ("●   ●", "  ●  ", "●   ●"),
    6: ("●   ●", "●   ●", "●   ●"),
}
_BOXES = ((9, 5), (5, 3))


def draw_dice(
    pane: Pane, name: str, faces: Sequence[int | None], lit: Sequence[bool], most: int
) -> None:
    """None is a die yet to be rolled, and one that is `lit` counts. They are sized so that `most`
    of them would fit.
    """
    width, height = next(
        (size for size in _BOXES if (pane.width // size[0]) * (pane.height // size[1]) >= most),
        (4 if 4 * most <= pane.width or any((face or 0) > 9 for face in faces) else 3, 1),
    )
    across = max(1, (pane.width - (width == 3)) // width)
    rows = -(-len(faces) // across)
    across = -(-len(faces) // max(1, rows))
    tray = pane.scrolling(name, rows * height).centred(across * width, rows * height)
    for at, (face, hit) in enumerate(zip(faces, lit, strict=True)):
        die = tray.part(at % across * width, at // across * height, width, height)
        if height == 1:
            shown = f"[{face}]" if hit else f" {face or '?'} "
            die.put(0, 0, shown, "text bold" if hit else "muted", "chosen" if hit else "card")
            continue
        inside = die.frame((), "accent bold" if hit else "faint", edges=HEAVY if hit else ROUND)
        inside.fill("chosen" if hit else "card")
        number = ("",) * (height == 5) + (f"{face or '?'}",)
        marks = _PIPS.get(face or 0, number) if height == 5 else number
        for y, row in enumerate(marks):
            inside.write(y, [(row, "text bold" if face else "faint")], "centre")
