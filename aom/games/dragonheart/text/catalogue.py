"""Dragonheart's entries."""

from collections.abc import Iterator

from aom.content.definition import KeyPath
from aom.content.english import amount
from aom.games.dragonheart.model import HOLD, Fate, Rules, Space
from aom.text.catalogue import Entry, setting_entries, term_entries

_FATES: dict[Fate, str] = {
    "stay": "",
    "scored": "You score its own cards.",
    "hold": "Its own cards go to the hold.",
    "sail": "Its own cards sail out of the game.",
}


def entries(rules: Rules) -> Iterator[Entry]:
    for id, space in rules.spaces.items():
        values = ", ".join(map(str, sorted(rules.deck.get(id, ())))) or "none"
        text = _space_text(rules, id, space)
        more = f"The values of its cards in each deck: {values}."
        yield _entry("space", id, space.name, ("spaces", id), text, more)
    for id, card in rules.cards.items():
        space = rules.spaces[card.space]
        text = f"Worth {card.value}. Each deck has {rules.full_deck.count(id)}."
        if id != card.space:
            name, more = f"{space.name} {card.value}", _space_text(rules, card.space, space)
            path = ("deck", card.space, rules.deck[card.space].index(card.value))
            yield _entry("card", id, name, path, text, more)
    for id, colour in rules.colours.items():
        text = f"Plays with a deck of {len(rules.full_deck)} cards."
        yield _entry("colour", id, colour.name, ("colours", id), text)
    yield from term_entries(terms(rules))
    yield from setting_entries(rules.rules)


def _entry(kind: str, id: str, name: str, path: KeyPath, *lines: str) -> Entry:
    section = f"{kind.capitalize()}s"
    return Entry(
        kind=kind, section=section, id=id, name=name, summary=lines[0], lines=lines, path=path
    )


def terms(rules: Rules) -> dict[str, str]:
    settings = rules.rules
    return {
        "Firing": "A space that fires scores a pile for whoever played on it. One with slots "
        "fires when they are full, and any other whenever cards are played on it.",
        "Hold": "A pile beside the board. Some spaces send their cards there, and others take it.",
        "Sailing": "A space's cards leaving the game. The end comes after "
        f"{amount(settings.sailings, 'sailing')}.",
        "Figure": f"It comes with the space that shows it, is worth {settings.figure_points}, "
        "gives a larger hand and wins a tie. It can be taken from you in the same way.",
    }


def _space_text(rules: Rules, id: str, space: Space) -> str:
    piles = ["the hold" if each == HOLD else rules.spaces[each].name for each in space.takes]
    takers = [each.name for each in rules.spaces.values() if id in each.takes]
    fires = f"Fires when it holds {space.limit}." if space.limit else "Fires on every play."
    sentences = (
        fires if piles or space.then != "stay" else "",
        f"You score the cards of {' or '.join(piles)}." if piles else "",
        _FATES[space.then],
        f"Taken by {' or '.join(takers)}." if takers else "",
        "Whoever takes it gets the figure." if space.figure else "",
    )
    return " ".join(filter(None, sentences)) or "Cards played here stay for good."
