"""What a player can lay over the table to read: a piece, a board, the story, the help."""

from typing import Any

from aom.presenter.news import whole_story
from aom.table.players import Player
from aom.text.wording import AnyView

from .drawing import render
from .scene import Look, Scene

LONGEST_STORY = 3000
"""In events, from the end."""


class Sheets:
    def __init__(self, taught: Look[Any]) -> None:
        """The card browser shows the `taught` rules, which a lesson's own game bends."""
        self._taught = taught
        self._story: tuple[AnyView | None, list[Player], str] = None, [], ""

    def sheet(self, name: str, scene: Scene[Any, Any]) -> str:
        if name == "help":
            return render("help.html", scene=scene, look=self._taught)
        if name in scene.players:
            return render("seat.html", scene=scene, sections=scene.wording.board(scene.view, name))
        if name != "story":
            return (self._taught if name == "cards" else scene.look).sheet(name)
        # It is kept, since every spectator may ask for it.
        view, players = scene.view, [*scene.players.values()]
        if view is not self._story[0] or players != self._story[1]:
            lines = whole_story(scene.wording, view, players, brief=True, latest=LONGEST_STORY)
            self._story = view, players, render("story.html", scene=scene, lines=lines)
        return self._story[2]
