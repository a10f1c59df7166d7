"""Each player's whole board."""

from collections.abc import Sequence
from functools import partial

from aom.core.seats import Seat

from ..drawing.canvas import Command
from ..drawing.pane import Pane
from ..drawing.parts import BACK, Key, draw_tabs
from ..scene import AnyScene, Look
from .pages_and_lists import PageScreen

_STEPS = {"left": -1, "right": 1, "tab": 1, "b": 1}


class BoardsScreen(PageScreen):
    def __init__(self, look: Look, scene: AnyScene, seat: Seat) -> None:
        super().__init__()
        self._look, self._scene, self._seat = look, scene, seat

    def draw(self, pane: Pane) -> None:
        scene, seats = self._scene, self._scene.view.seats
        bar, board = pane.cut_rows(1)
        tabs = [
            ([(f"{number} ", "accent"), scene.name(seat)], partial(self.do_board, seat))
            for number, seat in enumerate(seats, 1)
        ]
        draw_tabs(bar, tabs, seats.index(self._seat))
        self._look.draw_seat(board, scene, self._seat)

    def key_commands(self) -> dict[str, Command]:
        steps = {key: partial(self.do_next, way) for key, way in _STEPS.items()}
        seats = enumerate(self._scene.view.seats, 1)
        numbers = {str(number): partial(self.do_board, seat) for number, seat in seats}
        return {**super().key_commands(), **steps, **numbers}

    def key_bar(self) -> Sequence[Key]:
        return Key("←→", "another player", "right"), Key("i", "inspect"), BACK

    def do_board(self, seat: Seat) -> None:
        self._seat = seat

    def do_next(self, way: int) -> None:
        self._seat = self._scene.seat_after(self._seat, way)
