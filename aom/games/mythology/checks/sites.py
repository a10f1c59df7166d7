"""Every card, unit and effect in the rules, with the place where it is written."""

from collections.abc import Iterator

from attrs import frozen

from aom.content.definition import KeyPath
from aom.games.mythology.model.pieces import Bearer, Card, Effect, Unit
from aom.games.mythology.model.references import Action
from aom.games.mythology.model.rules import Rules


@frozen
class Site:
    effect: Effect
    bearer: Bearer
    owner: KeyPath
    """That of the building, ability or card."""
    path: KeyPath
    action: Action | None = None
    """For a god, that of its card."""

    @property
    def id(self) -> str:
        return str(self.owner[-1])

    @property
    def culture(self) -> str | None:
        """For a god in a deck."""
        return str(self.owner[1]) if self.owner[0] == "cultures" else None


def cards_of(rules: Rules) -> Iterator[tuple[KeyPath, Card]]:
    for id, card in rules.permanent_cards.items():
        yield ("permanent_cards", id), card
    for culture_id, culture in rules.cultures.items():
        for id, card in culture.random_cards.items():
            yield ("cultures", culture_id, "random_cards", id), card


def units_of(rules: Rules) -> Iterator[tuple[KeyPath, Unit]]:
    for culture_id, culture in rules.cultures.items():
        for id, unit in culture.units.items():
            yield ("cultures", culture_id, "units", id), unit


def sites_of(rules: Rules) -> Iterator[Site]:
    for id, building in rules.buildings.items():
        for at, effect in enumerate(building.effects):
            yield Site(effect, "building", ("buildings", id), ("buildings", id, "effects", at))
    for id, ability in rules.abilities.items():
        bearer: Bearer = "tactic" if ability.tactic else "ability"
        for at, effect in enumerate(ability.effects):
            yield Site(effect, bearer, ("abilities", id), ("abilities", id, "effects", at))
    for path, card in cards_of(rules):
        for at, effect in enumerate(card.power):
            yield Site(effect, "god", path, (*path, "power", at), card.action)
