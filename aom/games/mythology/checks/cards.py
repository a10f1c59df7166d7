"""Cards that lack the figure for their action, or have one that nothing reads."""

from collections.abc import Iterator

from aom.content.definition import Finding, KeyPath
from aom.content.diagnostics.problems import dotted
from aom.content.diagnostics.spelling import some_of
from aom.games.mythology.checks.general_keys import kinds_for, selector_fault
from aom.games.mythology.checks.sites import cards_of
from aom.games.mythology.model.moments import ABOUT, TABLE_TRIGGERS
from aom.games.mythology.model.pieces import Card
from aom.games.mythology.model.rules import Rules

FIGURES: dict[str, str] = {
    "explore": "extra_tiles",
    "gather": "collects",
    "trade": "fee",
    "build": "limit",
    "recruit": "limit",
    "new_age": "cost_of_each",
    "attack": "limit",
}
_EXAMPLES = {"extra_tiles": "1", "collects": "choice", "fee": "1", "limit": "3"}


def findings(rules: Rules) -> Iterator[Finding]:
    for path, card in cards_of(rules):
        yield from _figures(rules, path, card)
        yield from _reaction(rules, path, card)
        if card.cultures is not None and path[0] != "permanent_cards":
            yield Finding((*path, "cultures"), "a random card is its culture's own already")
        if card.action not in FIGURES and not (card.effects or card.power):
            yield Finding(path, "this card does nothing; give it `effects`", "warning")
        if any(card.cost.values()) and not (card.power or card.moment):
            message = "a card's `cost` is the price of its `power`, and this card has none"
            yield Finding(
                (*path, "cost"), message, inherited="warning", rests_on=((*path, "power"),)
            )
    for id, card in rules.permanent_cards.items():
        if card.count != 1:
            yield Finding(
                ("permanent_cards", id, "count"),
                "every player has just one of each permanent card; for another, give it an id of "
                "its own, and for none, `remove` it",
                inherited="warning",
            )
    yield from _ages(rules)


def _reaction(rules: Rules, path: KeyPath, card: Card) -> Iterator[Finding]:
    written = {
        "reacts_to": card.reacts_to,
        "reacts_by": card.reacts_by != "you",
        "reacts_of": card.reacts_of,
    }
    for key in (key for key in written if written[key] and not card.moment):
        yield Finding((*path, key), f"`{key}` needs `action: reaction`")
    if card.moment in ("now", "game_start"):
        yield Finding((*path, "reacts_to"), "no card is held at that moment; try `attacked`")
    elif card.moment in TABLE_TRIGGERS and written["reacts_by"]:
        yield Finding((*path, "reacts_by"), f"`{card.moment}` is nobody's deed")
    elif card.moment and card.reacts_of:
        why = f"`{card.moment}` is about no piece, so there is nothing to pick among"
        if card.moment not in ABOUT or (
            why := selector_fault(rules, card.reacts_of, kinds_for(card.moment))
        ):
            yield Finding((*path, "reacts_of"), why)


def _figures(rules: Rules, path: KeyPath, card: Card) -> Iterator[Finding]:
    needed = FIGURES.get(card.action)
    figure = f"whose figure is `{needed}`" if needed else "which has no figure"
    unread = card.action == "new_age" and rules.rules.new_age_cost != "printed"
    if needed and getattr(card, needed) is None and not unread:
        costs = ", ".join(f"{age}: 4" for age in list(rules.ages)[1:])
        example = _EXAMPLES.get(needed, f"{{{costs}}}")
        message = f"`action: {card.action}` needs `{needed}`, such as `{needed}: {example}`"
        yield Finding((*path, needed), message)
    for key in dict.fromkeys(FIGURES.values()):
        if key != needed and getattr(card, key) is not None:
            yield Finding(
                (*path, key),
                f"`{key}` does nothing with `action: {card.action}`, {figure}; "
                f"take it out, or if it is inherited write `{key}: remove`",
                inherited="warning",
            )


def _ages(rules: Rules) -> Iterator[Finding]:
    first, *later = rules.ages
    priced = {
        (*path, "cost_of_each"): card.cost_of_each
        for path, card in cards_of(rules)
        if card.action == "new_age" and card.cost_of_each is not None
    }
    for path, costs in priced.items():
        if first in costs:
            message = f"players start in the {first} age, so nobody pays to reach it"
            yield Finding((*path, first), message, "warning", inherited="nothing")
    if rules.rules.new_age_cost != "printed":
        return
    for age in later:
        lacking = [path for path, costs in priced.items() if age not in costs]
        message = (
            f"the {age} age has no price in the `cost_of_each` of "
            f"{some_of([dotted(path[:-1]) for path in lacking], 20)}; "
            "add one, or price every age alike with `rules: {new_age_cost: 5}`"
        )
        # A new age is told of once, and not at each of the cards that were there before it.
        for path in lacking:
            yield Finding(("ages", age), message, suspects=(path,))
