"""The end of a game: who won, where the points came from, and how the race went."""

from collections.abc import Callable, Sequence

from aom.core.seats import Seat
from aom.presenter.seating import ranking
from aom.text.phrases import Cast

from ..drawing.canvas import Command
from ..drawing.chart import Series, draw_chart
from ..drawing.lines import Line, height_of, joined
from ..drawing.pane import DOUBLE, Pane
from ..drawing.parts import Item, Key, draw_item
from ..scene import AnyScene
from .pages_and_lists import ListScreen

WIDEST, TALLEST = 124, 42
MARKS = "●■▲◆✚✱"


class EndScreen(ListScreen):
    def __init__(self, scene: AnyScene, rematch: Callable[[], None] | None) -> None:
        super().__init__()
        assert scene.view.result is not None
        self._scene, self._result = scene, scene.view.result
        self._race, self._sources = scene.wording.race(scene.view), scene.wording.scores(scene.view)
        self._buttons: list[tuple[str, Callable[[], None]]] = [
            ("See the table", self.do_back),
            *([("Rematch", rematch)] if rematch else []),
            ("Quit", self.do_quit),
        ]
        self._ranking = ranking(self._result)

    def row_count(self) -> int:
        return len(self._buttons)

    def draw(self, pane: Pane) -> None:
        scene = self._scene
        pane = pane.centred(WIDEST, TALLEST)
        roomy = pane.height > 32
        banner, rest = pane.cut_rows(5 if roomy else 3)
        names = {seat: player.name for seat, player in scene.players.items()}
        verdict = scene.inked(Cast(names).verdict(self._result.winners), "text bold")
        inside = banner.frame((), "accent", "yellow.pale", DOUBLE)
        inside.write(roomy, [("★  ", "accent"), *verdict, ("  ★", "accent")], "centre")
        rest, buttons = rest.cut_rows(-1)
        rows = sum(self._height_of(seat, rest.width - 4) + roomy for seat in self._ranking) - roomy
        unclaimed = " ".join(scene.wording.epilogue(scene.view))
        gap: list[Line] = [()] * roomy
        footnote = [*gap, scene.inked(unclaimed, "muted")] if unclaimed else []
        rows += height_of(footnote, rest.width - 5)
        scores, race = rest.cut_rows(min(rows + 2, rest.height - 7))
        title = [(f"Where the {scene.wording.points} came from", "accent bold")]
        self._draw_scores(scores.frame(title, ground="panel").inset(1), rows, roomy, footnote)
        title = [("The race", "accent bold"), (f" · {self._race.measure}", "muted")]
        chart = race.frame(title, ground="panel").inset(1)
        draw_chart(chart, [self._series(seat) for seat in reversed(self._ranking)])
        places = buttons.centred(20 * len(self._buttons), 1).columns(len(self._buttons), 2)
        for at, ((label, _), place) in enumerate(zip(self._buttons, places, strict=True)):
            draw_item(place.fill("card"), Item([(label, "text bold")]), at, self)

    def key_commands(self) -> dict[str, Command]:
        return super().key_commands() | {
            "q": self.do_quit,
            "pageup": self.scrolls("scores", -2),
            "pagedown": self.scrolls("scores", 2),
        }

    def key_bar(self) -> Sequence[Key]:
        return (
            Key("←→", "move"),
            Key("Enter", "choose"),
            Key("Esc", "see the table"),
            Key("q", "quit"),
        )

    def choose(self) -> None:
        self._buttons[self.cursor][1]()

    def turn(self, way: int) -> None:
        self.do_step(way)

    def _mark(self, seat: Seat) -> str:
        return MARKS[self._scene.view.seats.index(seat)]

    def _series(self, seat: Seat) -> Series:
        player = self._scene.players[seat]
        return Series(player.name, self._mark(seat), player.colour, self._race.standings[seat])

    def _origins(self, seat: Seat) -> Line:
        parts = self._sources[seat].items()
        return joined([(f"{n}\xa0", "text bold"), (name, "muted")] for name, n in parts)

    def _height_of(self, seat: Seat, width: int) -> int:
        return 1 + (height_of([self._origins(seat)], width - 6) if self._sources[seat] else 0)

    def _draw_scores(self, pane: Pane, rows: int, gap: int, footnote: Sequence[Line]) -> None:
        scene, scores, y = self._scene, self._result.scores, 0
        page = pane.scrolling("scores", rows)
        for seat in self._ranking:
            colour = scene.players[seat].colour
            label, bar = page.row(y).cut_columns(24, 1)
            won = "★" if seat in self._result.winners else " "
            label.write(
                0, [(f"{won} ", "accent"), (f"{self._mark(seat)} ", colour), scene.name(seat)]
            )
            scale, x = (bar.width - 8) / max(1, *scores.values()), 4
            bar.put(0, 0, f"{scores[seat]:>3}", "text bold")
            for at, points in enumerate(self._sources[seat].values()):
                x = bar.put(x, 0, "█▒"[at % 2] * max(1, int(points * scale)), colour)
            height = self._height_of(seat, pane.width)
            page.part(4, y + 1, pane.width - 6, height - 1).flow([self._origins(seat)])
            y += height + gap
        page.flow(footnote, y - gap)
