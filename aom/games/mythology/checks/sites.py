"""Every card, unit and effect in the rules, with the place where it is written."""

from collections.abc import Iterator, Sequence

from attrs import evolve, frozen

from aom.content.definition import KeyPath
from aom.games.mythology.model.one_offs import OneOff, Recruit
from aom.games.mythology.model.pieces import Bearer, Card, Effect, Unit
from aom.games.mythology.model.references import CardAction
from aom.games.mythology.model.rules import Rules

_BEARERS: dict[str, Bearer] = {
    "buildings": "building",
    "abilities": "ability",
    "upgrades": "upgrade",
    "markers": "marker",
    "house_rules": "house_rule",
    "cultures": "culture",
    "seats": "seat",
    "ages": "age",
    "tiles": "tile",
    "victory_cards": "victory_card",
}


@frozen
class Site:
    effect: Effect
    bearer: Bearer
    owner: KeyPath
    """That of the piece that bears it."""
    path: KeyPath
    action: CardAction | None = None
    """For a god, that of its card."""
    around: tuple[Effect, ...] = ()
    """The effects that it is within, the outermost first."""
    outer: str | None = None
    """The moment of the effect that it is within, or of its card if that is a reaction."""
    reacts_by: str = "you"

    @property
    def moment(self) -> str:
        """When it happens, or for a standing effect begins."""
        return (
            (self.outer or "now") if self.effect.when in (None, "now") else self.effect.when or ""
        )

    @property
    def is_left(self) -> bool:
        """Whether it is a standing effect that is left with a player, to outlast its moment."""
        effect = self.effect
        if isinstance(effect, OneOff):
            until = None if isinstance(effect, Recruit) else effect.until
            return effect.when != "now" and bool(until or self.outer)
        return bool(effect.until or effect.when or self.outer or effect.is_a_deed)

    @property
    def by(self) -> str:
        """Whose deed its moment is."""
        head = self.chain[0]
        return self.reacts_by if head.when in (None, "now") else head.by

    @property
    def chain(self) -> tuple[Effect, ...]:
        """Itself and those around it, as far out as they are part of one moment."""
        chain = (*self.around, self.effect)
        starts = [at for at, each in enumerate(chain) if each.when not in (None, "now")]
        return chain[starts[-1] :] if starts else chain

    @property
    def id(self) -> str:
        return str(self.owner[-1])

    @property
    def culture(self) -> str | None:
        """For an effect of a culture, or of one of its units or cards."""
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
    """Each effect comes before those that are within it."""
    for section, bearer in _BEARERS.items():
        for id, piece in getattr(rules, section).items():
            kind: Bearer = "tactic" if getattr(piece, "tactic", False) else bearer
            yield from _listed(piece.effects, "effects", kind, (section, id))
    for path, unit in units_of(rules):
        yield from _listed(unit.effects, "effects", "trait", path)
    for path, card in cards_of(rules):
        yield from _listed(card.power, "power", "god", path, card)
        yield from _listed(card.effects, "effects", "card", path, card)


def _listed(
    effects: Sequence[Effect], key: str, bearer: Bearer, owner: KeyPath, card: Card | None = None
) -> Iterator[Site]:
    action, moment, by = (card.action, card.moment, card.reacts_by) if card else (None, None, "you")
    for at, effect in enumerate(effects):
        yield from _within(Site(effect, bearer, owner, (*owner, key, at), action, (), moment, by))


def _within(site: Site) -> Iterator[Site]:
    yield site
    for key, effects in site.effect.inner.items():
        for at, effect in enumerate(effects):
            path, around = (*site.path, key, at), (*site.around, site.effect)
            yield from _within(
                evolve(site, effect=effect, path=path, around=around, outer=site.moment)
            )
