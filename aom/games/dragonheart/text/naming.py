"""What Dragonheart's pieces are called."""

from collections.abc import Iterable

from aom.games.dragonheart.model import Rules

FIGURE = "the dragon figure"


def pile_name(rules: Rules, pile: str) -> str:
    """A space, or the hold."""
    return rules.spaces[pile].name if pile in rules.spaces else pile


def card_name(rules: Rules, card: str) -> str:
    return cards_named(rules, [card])


def cards_named(rules: Rules, cards: Iterable[str]) -> str:
    """`Knight 1+2, Ship x2`."""
    kinds = []
    for space, held in rules.by_space(rules.rising(cards)).items():
        name = rules.spaces[space].name
        if rules.worth(held):
            name += " " + "+".join(str(rules.cards[card].value) for card in held)
        elif len(held) > 1:
            name += f" x{len(held)}"
        kinds.append(name)
    return ", ".join(kinds) or "nothing"
