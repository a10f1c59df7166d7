"""The guided first turn. Its notes go by the decision at hand, so straying or undoing is safe."""

from collections.abc import Sequence
from importlib.resources import files
from typing import Any

import yaml

from aom.content.loading import load_game_rules
from aom.content.reading.positions import read_position
from aom.core.chance import Chance
from aom.core.game import Game
from aom.core.history import begin
from aom.core.mechanics import Rules
from aom.games.mythology.definition import DEFINITION
from aom.games.mythology.model.notation import PLAY
from aom.games.mythology.rules.cards import PlayCard
from aom.games.mythology.rules.sight import View
from aom.text.wording import Note


class FirstTurn:
    def __init__(self, script: dict[str, Any]) -> None:
        self._script = script

    @property
    def usual_rules(self) -> Rules:
        return load_game_rules(DEFINITION, ())

    def set_up(self) -> tuple[Game, Sequence[str], Sequence[str]]:
        script = self._script
        rules = load_game_rules(DEFINITION, [script["mod"]])
        cultures = [seat.partition(":")[0] for seat in script["seats"]]
        given = read_position(DEFINITION.shape(rules, cultures, "given"), script["position"])
        # No file can hold a position before the draft, which is why a lesson is never saved.
        position = {**given, "phase": "draft"}
        chance = Chance.seeded(script["seed"])
        game = begin(DEFINITION.mechanics, rules, cultures, chance, position)
        return game, script["seats"], script["names"]

    def note(self, view: View) -> Note | None:
        script, step = self._script, view.pending[-1]
        if not isinstance(step, PlayCard):
            board = view.sight.board
            opening = script["opening"].get(board.phase) if board.turn <= 1 else None
            said = opening or script["decisions"].get(step.kind)
            if not said:
                return None
            later = said.get("after_a_duel") if board.battle and board.battle.duels else None
            return Note(said["title"], later or said["text"], said.get("suggest", ()))
        if view.sight.board.turn > 1:
            return Note(script["ending"]["title"], script["ending"]["text"], last=True)
        cards = list(script["cards"])
        card = next(card for card in cards if card in view.sight.hand)
        said = script["cards"][card]
        title = f"{said['title']} · {cards.index(card) + 1} of {len(cards)}"
        return Note(title, said["text"], [PLAY[card]])


def lesson() -> FirstTurn:
    text = files(__package__).joinpath("lesson.yaml").read_text(encoding="utf-8")
    return FirstTurn(yaml.safe_load(text))
