"""Each player's whole board."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from aom.core.seats import Seat, seats_for
from aom.table.players import COLOURS

from ..drawing.canvas import Command
from ..drawing.pane import Pane
from ..drawing.parts import Key, draw_tabs
from ..look import Look
from ..scene import AnyScene
from .reading import BACK, ReadingScreen


class BoardsScreen(ReadingScreen):
    SEAT_KEYS: ClassVar[Mapping[str, Command]] = {
        str(number): ("board", seat) for number, seat in enumerate(seats_for(len(COLOURS)), 1)
    }
    KEYS: ClassVar[Mapping[str, Command]] = {
        **ReadingScreen.KEYS,
        **SEAT_KEYS,
        "left": ("next", -1),
        "right": ("next", 1),
        "tab": ("next", 1),
        "b": ("next", 1),
    }

    def __init__(self, look: Look, scene: AnyScene, seat: Seat) -> None:
        super().__init__()
        self._look, self._scene, self._seat = look, scene, seat

    def draw(self, pane: Pane) -> None:
        scene, seats = self._scene, self._scene.view.seats
        bar, board = pane.cut_rows(1)
        tabs = [(scene.badge(seat), ("board", seat)) for seat in seats]
        draw_tabs(bar, tabs, seats.index(self._seat))
        self._look.draw_seat(board, scene, self._seat)

    def key_bar(self) -> Sequence[Key]:
        return Key("←→", "another player", ("next", 1)), Key("i", "inspect", ("inspect",)), BACK

    def do_board(self, seat: Seat) -> None:
        if seat in self._scene.players:
            self._seat = seat

    def do_next(self, way: int) -> None:
        seats = self._scene.view.seats
        self._seat = seats[(seats.index(self._seat) + way) % len(seats)]
