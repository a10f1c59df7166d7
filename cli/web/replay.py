"""The page that steps through a finished game."""

from typing import Any

from aom.table.saves.replay import Replay
from aom.text.wording import wording_for

from .drawing import render
from .scene import Scene, look_of
from .sheets import Sheets
from .window import Drawn, Page, Tap


class ReplayPage(Page):
    def __init__(self, replay: Replay, back: Page) -> None:
        self._replay, self._back, players = replay, back, replay.players
        factions, names = [each.faction for each in players], [each.name for each in players]
        self._wording = wording_for(replay.rules, factions, names)
        self._focus = next((each for each in players if each.is_person), players[0]).seat
        self._look = look_of(replay.rules)
        self._sheets = Sheets(self._look)

    def draw(self) -> Drawn:
        scene, replay = self._scene(), self._replay
        lines = self._wording.digest(replay.new_events(self._focus), self._focus)
        html = render("replay.html", scene=scene, replay=replay, lines=lines)
        return Drawn(html, f"Replay · {self._look.title}")

    def act(self, tap: Tap) -> Page:
        match tap.do:
            case "forward":
                self._replay.forward(card=bool(tap.at))
            case "backward":
                self._replay.backward(card=bool(tap.at))
            case "seek" if tap.text.isdecimal() and len(tap.text) < 9:
                self._replay.go_to(int(tap.text))
            case "back":
                return self._back
        return self

    def sheet(self, name: str) -> str:
        return self._sheets.sheet(name, self._scene())

    def _scene(self) -> Scene[Any, Any]:
        replay = self._replay
        view = replay.view(self._focus)
        players = {each.seat: each for each in replay.players_at(replay.at)}
        ended = self._wording.interlude(view, replay.new_events(None))
        return Scene(self._look, view, players, self._wording, self._focus, bool(ended))
