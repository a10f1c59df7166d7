"""The guided first turn. Its notes go by the decision at hand, so straying or undoing is safe."""

from collections.abc import Sequence
from importlib.resources import files
from typing import Any

import yaml

from aom.api import load_rules
from aom.content.positions import read_position
from aom.core.chance import Chance
from aom.core.game import Game
from aom.core.history import begin
from aom.core.mechanics import Rules
from aom.games import definition_of
from aom.mythology.cards import PlayCard
from aom.mythology.notation import PLAY
from aom.mythology.sight import View
from aom.table.players import Player, seat_players

from ..look import Note


class FirstTurn:
    def __init__(self, script: dict[str, Any]) -> None:
        self._script = script

    @property
    def usual_rules(self) -> Rules:
        return load_rules()

    def set_up(self) -> tuple[Game, Sequence[Player]]:
        script = self._script
        rules = load_rules([script["mod"]])
        players = seat_players(rules, script["seats"], script["names"])
        cultures = [player.faction for player in players]
        definition = definition_of(rules.game)
        given = read_position(definition.shape(rules, cultures, "given"), script["position"])
        # No file can hold a position before the draft, which is why a lesson is never saved.
        position = {**given, "phase": "draft"}
        chance = Chance.seeded(script["seed"])
        return begin(definition.mechanics, rules, cultures, chance, position), players

    def note(self, view: View) -> Note | None:
        script, step = self._script, view.pending[-1]
        if not isinstance(step, PlayCard):
            board = view.sight.board
            opening = script["opening"].get(board.phase) if board.turn <= 1 else None
            said = opening or script["decisions"].get(type(step).__name__)
            if not said:
                return None
            later = said.get("after_a_duel") if board.battle and board.battle.duels else None
            return Note(said["title"], later or said["text"], said.get("suggest", ()))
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
