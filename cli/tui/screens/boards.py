"""Each player's whole board."""

from collections.abc import Callable, Sequence
from functools import partial

from aom.core.seats import Seat

from ..drawing.canvas import Command
from ..drawing.pane import Pane
from ..drawing.parts import BACK, Key, draw_tabs
from ..scene import AnyScene, Look
from .pages_and_lists import PageScreen

_STEPS = {"left": -1, "right": 1, "tab": 1, "b": 1}


def seat_keys(scene: AnyScene, show: Callable[[Seat], None]) -> dict[str, Command]:
    return {str(number): partial(show, seat) for number, seat in enumerate(scene.view.seats, 1)}


class BoardsScreen(PageScreen):
    def __init__(self, look: Look, scene: AnyScene, seat: Seat) -> None:
        super().__init__()
        self._look, self._scene, self._seat = look, scene, seat

    def draw(self, pane: Pane) -> None:
        scene, seats = self._scene, self._scene.view.seats
        bar, board = pane.cut_rows(1)
        tabs = [(scene.badge(seat), partial(self.do_board, seat)) for seat in seats]
        draw_tabs(bar, tabs, seats.index(self._seat))
        self._look.draw_seat(board, scene, self._seat)

    def key_commands(self) -> dict[str, Command]:
        steps = {key: partial(self.do_next, way) for key, way in _STEPS.items()}
        return super().key_commands() | steps | seat_keys(self._scene, self.do_board)

    def key_bar(self) -> Sequence[Key]:
        return Key("←→", "another player", "right"), Key("i", "inspect"), BACK

    def do_board(self, seat: Seat) -> None:
        self._seat = seat

    def do_next(self, way: int) -> None:
        self._seat = self._scene.seat_after(self._seat, way)
