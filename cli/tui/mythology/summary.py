"""The rules in brief, with the figures of the game being played."""

from collections.abc import Sequence

from aom.games.mythology.model.rules import Rules
from aom.games.mythology.text.rules_text.pieces import victory_card_text
from aom.games.mythology.text.rules_text.terms import terms

from ..drawing.parts import POINT


def rules_summary(rules: Rules) -> Sequence[tuple[str, str]]:
    cards = [
        (f"{POINT} {card.name}", victory_card_text(rules, id))
        for id, card in rules.victory_cards.items()
    ]
    return (*cards, *terms(rules).items())
