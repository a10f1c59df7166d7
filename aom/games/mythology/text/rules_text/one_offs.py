"""One-off effects in words: when, and then what."""

from collections.abc import Callable
from typing import Any

from aom.games.mythology.model.one_offs import OneOff
from aom.games.mythology.model.references import ANY
from aom.games.mythology.registry import Registry
from aom.games.mythology.text.rules_text.voice import Voice

DEEDS = Registry[Callable[[Voice, Any], str]]()
reads = DEEDS.mark
"""Marks the function that says what a kind of effect does, as in `gain 2 food`."""


def one_off_text(voice: Voice, effect: OneOff) -> str:
    return ", ".join(filter(None, (_moment(voice, effect), DEEDS[type(effect)](voice, effect))))


def _moment(voice: Voice, effect: OneOff) -> str:
    role = "" if effect.side == "either" else f" while {effect.side}"
    fighter = "it" if voice.of_a_unit else "one of your units"
    present = " with it still in your army" if voice.of_a_unit else ""
    each = ", for each such unit" if voice.of_a_unit else ""
    opponent = voice.units(effect.against, 1)
    match effect.when:
        case "now":
            return "when it is built" if voice.bearer == "building" else ""
        case "turn_start":
            return f"at the start of each turn{each}"
        case "advance":
            return f"when you reach a new age{each}"
        case "attack" | "attacked":
            owning = ", if you have such a unit" if voice.of_a_unit else ""
            return f"when you {'attack' if effect.when == 'attack' else 'are attacked'}{owning}"
        case "retreat":
            return f"when you retreat{present}{role}"
        case "enemy_retreat":
            return f"when the enemy retreats{present}{role}"
        case "after_battle":
            return f"after a battle{present}{role}"
        case "armies_shown":
            return f"when the armies are shown{present.replace(' still', '')}{role}"
        case "kill":
            return f"when {fighter} kills {opponent}{role}"
        case "killed":
            killer = "" if ANY in effect.against else f" by {opponent}"
            return f"when {fighter} is killed{killer}{role}"
        case "battle_won":
            return f"when you win a battle{present}{role}"
        case "battle_lost":
            return f"when you lose a battle{present}{role}"
