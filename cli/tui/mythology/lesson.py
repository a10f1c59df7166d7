"""The guided first turn. Its notes go by the decision at hand, so straying or undoing is safe."""

from collections.abc import Sequence
from importlib.resources import files
from typing import Any

import yaml

from aom.api import load_rules, new_game
from aom.core.game import Game
from aom.mythology.cards import PlayCard
from aom.mythology.notation import PLAY
from aom.mythology.sight import View
from aom.table.players import Player, seat_players

from ..look import Note


class FirstTurn:
    def __init__(self, script: dict[str, Any]) -> None:
        self._script = script

    def set_up(self) -> tuple[Game, Sequence[Player]]:
        script = self._script
        rules = load_rules([script["mod"]])
        players = seat_players(rules, script["seats"], script["names"])
        cultures = [player.faction for player in players]
        return new_game(rules, cultures, script["seed"], script["position"]), players

    def note(self, view: View) -> Note | None:
        script, step = self._script, view.pending[-1]
        if not isinstance(step, PlayCard):
            said = script["decisions"].get(type(step).__name__)
            return Note(said["title"], said["text"], said.get("suggest", ())) if said else None
        if view.sight.board.turn > 1:
            return Note(**script["ending"], last=True)
        cards = list(script["cards"])
        card = next(card for card in cards if card in view.sight.hand)
        said = script["cards"][card]
        title = f"{said['title']} · {cards.index(card) + 1} of {len(cards)}"
        return Note(title, said["text"], [PLAY[card]])


def lesson() -> FirstTurn:
    text = files(__package__).joinpath("lesson.yaml").read_text(encoding="utf-8")
    return FirstTurn(yaml.safe_load(text))
