"""The names of pieces and players, as one reader of one game is to see them."""

from collections import Counter
from collections.abc import Iterable, Mapping

from attrs import frozen

from aom.core.seats import Seat
from aom.games.mythology.model.index import Source
from aom.games.mythology.model.rules import Rules
from aom.games.mythology.rules.board import Cubes
from aom.games.mythology.rules.production import ALL
from aom.games.mythology.text import naming
from aom.games.mythology.text.rules_text import pieces
from aom.games.mythology.text.rules_text.voice import Voice
from aom.text.phrases import Cast, tallied


@frozen
class Speaker:
    """Units and cards are known by their owner's seat, since two cultures may share an id."""

    rules: Rules
    cultures: Mapping[Seat, str]
    cast: Cast
    brief: bool = False
    """Whether prices go unsaid."""

    def cubes(self, cubes: Cubes) -> str:
        return naming.cubes_text(self.rules, cubes)

    def cubes_of(self, resources: Iterable[str]) -> str:
        return self.cubes(Counter(resources))

    def stock(self, cubes: Cubes) -> str:
        """Every kind, even at 0."""
        return ", ".join(f"{cubes[id]} {each.name}" for id, each in self.rules.resources.items())

    def paying(self, cubes: Cubes) -> str:
        if self.brief or not any(cubes.values()):
            return ""
        return f" for {naming.price_phrase(self.rules, cubes)}"

    def tile(self, id: str) -> str:
        return naming.tile_name(self.rules, id)

    def harvest(self, wanted: str) -> str:
        return "all tiles" if wanted == ALL else f"{self.anything(wanted)} tiles"

    def workers(self, placed: Iterable[tuple[str, str]]) -> str:
        names = (f"{self.rules.workers[worker].name} on {self.tile(id)}" for worker, id in placed)
        return tallied(names, none="")

    def unit(self, seat: Seat, id: str) -> str:
        return naming.unit_name(self.rules, id, self.cultures[seat])

    def fighter(self, seat: Seat, id: str, *, first: bool = True) -> str:
        return f"{self.cast.whose(seat, first=first)} {self.unit(seat, id)}"

    def units(self, seat: Seat, ids: Iterable[str], none: str = "none") -> str:
        return tallied((self.unit(seat, id) for id in ids), none)

    def unit_text(self, seat: Seat, id: str) -> str:
        return pieces.unit_text(self.rules, self.cultures[seat], id)

    def buildings(self, ids: Iterable[str]) -> str:
        return tallied((self.rules.buildings[id].name for id in ids), "no buildings")

    def upgrades(self, ids: Iterable[str]) -> str:
        return tallied(self.rules.upgrades[id].name for id in ids)

    def card(self, seat: Seat, id: str) -> str:
        return naming.card_name(self.rules, self.cultures[seat], id)

    def cards(self, seat: Seat, ids: Iterable[str]) -> str:
        return tallied(self.card(seat, id) for id in ids)

    def card_text(self, seat: Seat, id: str) -> str:
        return pieces.card_text(self.rules, self.cultures[seat], id)

    def power(self, seat: Seat, id: str) -> str:
        return pieces.power_text(self.rules, self.cultures[seat], id)

    def source(self, seat: Seat | None, source: Source) -> str:
        return naming.source_name(self.rules, source, self.cultures.get(seat or ""))

    def house_rule(self, source: Source) -> str:
        """What it says, if the source is one. Unlike a piece, it is nowhere on the table."""
        if source.kind != "house_rule":
            return ""
        return pieces.own_text(Voice(self.rules, "house_rule"), self.rules.house_rules[source.id])

    def anything(self, id: str, owner: Seat | None = None) -> str:
        """The name for an id of any kind, the owner's own pieces first; else the id itself."""
        rules = self.rules
        for seat in (owner,) if owner else self.cultures:
            culture = rules.index.cultures[self.cultures[seat]]
            if id in culture.ownable:
                return self.unit(seat, id)
            if id in culture.cards:
                return self.card(seat, id)
        if id in rules.tiles:
            return self.tile(id)
        for kind in (
            rules.resources,
            rules.terrains,
            rules.buildings,
            rules.abilities,
            rules.upgrades,
            rules.house_rules,
            rules.markers,
        ):
            if id in kind:
                return kind[id].name
        return rules.victory_cards[id].name if id in rules.victory_cards else id
