"""The rules in brief, with the figures of the game being played."""

from collections.abc import Sequence

from aom.mythology.describing.pieces import victory_card_text
from aom.mythology.describing.terms import terms
from aom.mythology.model.rules import Rules

from .pieces import VICTORY


def rules_summary(rules: Rules) -> Sequence[tuple[str, str]]:
    cards = [
        (f"{VICTORY} {card.name}", victory_card_text(rules, id))
        for id, card in rules.victory_cards.items()
    ]
    return (*cards, *terms(rules).items())
