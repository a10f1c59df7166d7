"""The end of a game: who won, where the points came from, and how the race went."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from aom.core.errors import AomError
from aom.core.seats import Seat
from aom.presenter.ending import Past, TurningPoint, turning_points, verdict
from aom.presenter.seating import ranking
from aom.table.saves.replay import Replay
from aom.text.phrases import Cast

from ...threads import in_thread
from ..drawing.canvas import Command
from ..drawing.chart import Series, draw_chart
from ..drawing.lines import Line, height_of, joined
from ..drawing.pane import DOUBLE, Pane
from ..drawing.parts import Item, Key, draw_item
from ..scene import AnyScene
from .canvas_screen import CanvasScreen
from .pages_and_lists import ListScreen

WIDEST, TALLEST, LEAST_CHART = 124, 46, 7
MARKS = "●■▲◆✚✱"


class EndScreen(ListScreen):
    def __init__(
        self,
        scene: AnyScene,
        rematch: Callable[[], None] | None,
        read_past: Callable[[], Past],
        replay_screen: Callable[[Replay], CanvasScreen],
    ) -> None:
        super().__init__()
        assert scene.view.result is not None
        self._scene, self._result = scene, scene.view.result
        self._race, self._sources = scene.wording.race(scene.view), scene.wording.scores(scene.view)
        self._buttons: list[tuple[str, Callable[[], None]]] = [
            ("See the table", self.do_back),
            *([("Rematch", rematch)] if rematch else []),
            ("Quit", self.do_quit),
        ]
        self._ranking, self._epilogue = ranking(self._result), scene.wording.epilogue(scene.view)
        self._read_past, self._replay_screen = read_past, replay_screen
        self._replay: Replay | None = None
        self.turns: Sequence[TurningPoint] = ()
        self._race_first = False

    def on_mount(self) -> None:
        self.run_worker(self._find_turns())

    async def _find_turns(self) -> None:
        # The save may have been moved or changed since. The ending stands without it.
        with suppress(AomError):
            past = await in_thread(self._read_past)
            self.turns = await in_thread(partial(turning_points, self._scene.wording, past))
            self._replay = past if isinstance(past, Replay) else None
            self.repaint()

    def row_count(self) -> int:
        return len(self._buttons)

    def draw(self, pane: Pane) -> None:
        scene = self._scene
        pane = pane.centred(WIDEST, TALLEST)
        roomy = pane.height > 32
        banner, rest = pane.cut_rows(5 if roomy else 3)
        outcome = scene.inked(verdict(scene.view, [*scene.players.values()]), "text bold")
        inside = banner.frame((), "accent", "yellow.pale", DOUBLE)
        inside.write(roomy, [("★  ", "accent"), *outcome, ("  ★", "accent")], "centre")
        rest, buttons = rest.cut_rows(-1)
        rows = sum(self._height_of(seat, rest.width - 4) + roomy for seat in self._ranking) - roomy
        unclaimed = " ".join(self._epilogue)
        gap: list[Line] = [()] * roomy
        footnote = [*gap, scene.inked(unclaimed, "muted")] if unclaimed else []
        rows += height_of(footnote, rest.width - 5)
        scores, race = rest.cut_rows(min(rows + 2, rest.height - LEAST_CHART))
        title = [(f"Where the {scene.wording.points} came from", "accent bold")]
        self._draw_scores(scores.frame(title, ground="panel").inset(1), rows, roomy, footnote)
        told = height_of(map(self._turn, self.turns), race.width - 7) + 2
        if self.turns and race.height >= told + LEAST_CHART:
            turns, race = race.cut_rows(told)
            self._draw_turns(turns)
            self._draw_race(race)
        elif self.turns and not self._race_first:
            self._draw_turns(race, "Tab: the race")
        elif any(map(any, self._race.standings.values())):
            self._draw_race(race, "Tab: turning points" * bool(self.turns))
        places = buttons.centred(20 * len(self._buttons), 1).columns(len(self._buttons), 2)
        for at, ((label, _), place) in enumerate(zip(self._buttons, places, strict=True)):
            draw_item(place.fill("card"), Item([(label, "text bold")]), at, self)

    def key_commands(self) -> dict[str, Command]:
        return super().key_commands() | {
            **{str(at): partial(self.do_replay, each.at) for at, each in enumerate(self.turns, 1)},
            "r": partial(self.do_replay, 0),
            "tab": self.do_tab,
            "q": self.do_quit,
            "pageup": self.scrolls("scores", -2),
            "pagedown": self.scrolls("scores", 2),
        }

    def key_bar(self) -> Sequence[Key]:
        return (
            *[Key(f"1-{len(self.turns)}", "replay from there", "1")]
            * bool(self.turns and self._replay),
            *[Key("r", "replay it all")] * bool(self._replay),
            Key("←→", "move"),
            Key("Esc", "see the table"),
            Key("q", "quit"),
        )

    def choose(self) -> None:
        self._buttons[self.cursor][1]()

    def turn(self, way: int) -> None:
        self.do_step(way)

    def do_tab(self) -> None:
        self._race_first = not self._race_first

    def do_replay(self, frame: int) -> None:
        if self._replay:
            self._replay.go_to(frame)
            self.app.push_screen(self._replay_screen(self._replay))

    def _draw_race(self, pane: Pane, note: str = "") -> None:
        title = [("The race", "accent bold"), (f" · {self._race.measure}", "muted")]
        chart = pane.frame(title, ground="panel", note=[(note, "muted")] * bool(note)).inset(1)
        draw_chart(chart, [self._series(seat) for seat in reversed(self._ranking)])

    def _draw_turns(self, pane: Pane, note: str = "") -> None:
        title = [("Turning points", "accent bold"), (" · by the bots' estimate", "muted")]
        inside = pane.frame(title, ground="panel", note=[(note, "muted")] * bool(note)).inset(1)
        heights = [height_of([self._turn(turn)], inside.width - 3) for turn in self.turns]
        while sum(heights) > inside.height and max(heights) > 1:
            heights[heights.index(max(heights))] -= 1
        for number, (turn, height) in enumerate(zip(self.turns, heights, strict=True), 1):
            row, inside = inside.cut_rows(height)
            row.spot(partial(self.do_replay, turn.at))
            row.put(0, 0, str(number), "accent bold")
            row.cut_columns(3)[1].flow([self._turn(turn)])

    def _turn(self, turn: TurningPoint) -> Line:
        scene = self._scene
        swing = turn.swing(Cast({seat: each.name for seat, each in scene.players.items()}))
        return [
            (f"{turn.when}: ", "muted"),
            *scene.inked(f"{swing}. ", "text bold"),
            *scene.inked(turn.what),
        ]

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
