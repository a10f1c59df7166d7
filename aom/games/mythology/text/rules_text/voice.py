"""Whose effect is being told, and the noun phrases for its selectors."""

from collections.abc import Sequence

from attrs import frozen

from aom.content.english import listed
from aom.games.mythology.model.pieces import Bearer, Effect
from aom.games.mythology.model.references import ANY, Action
from aom.games.mythology.model.rules import Rules
from aom.games.mythology.rules.refusals import one
from aom.games.mythology.text.naming import label_name, tile_name, unit_name


@frozen
class Voice:
    """Speaks to the owner as `you`, and of a unit with the ability as `it`.

    A count of None gives a bare plural, as in `myth units`.
    """

    rules: Rules
    bearer: Bearer
    culture: str | None = None
    action: Action | None = None
    """For a god, that of its card."""
    after: Sequence[Effect] = ()
    """The bearer's effects that come before this one."""

    @property
    def of_a_unit(self) -> bool:
        return self.bearer in ("ability", "tactic")

    def units(self, selector: Sequence[str], count: int | None = None) -> str:
        ids = [word for word in selector if self._is_only_a_unit(word)]
        words = [
            unit_name(self.rules, word, self.culture) if word in ids else label_name(word)
            for word in selector
        ]
        return _phrase(selector, words, "unit", count, proper=len(ids) == len(selector))

    def _is_only_a_unit(self, word: str) -> bool:
        cultures = self.rules.cultures.values()
        if word in self.rules.classes or not any(word in each.units for each in cultures):
            return False
        return not any(word in unit.tags for each in cultures for unit in each.units.values())

    def buildings(self, selector: Sequence[str], count: int | None = None) -> str:
        words = [self.rules.buildings[id].name for id in selector if id != ANY]
        return _phrase(selector, words, "building", count, proper=True)

    def tiles(self, selector: Sequence[str], count: int | None = None) -> str:
        rules = self.rules
        materials = {**rules.terrains, **rules.resources}
        words = [
            materials[word].name if word in materials else tile_name(rules, word)
            for word in selector
            if word != ANY
        ]
        return _phrase(selector, words, "tile", count, proper=False)

    def resources(self, selector: Sequence[str], count: int) -> str:
        if ANY in selector:
            return "any 1 resource" if count == 1 else f"any {count} resources"
        names = listed([self.rules.resources[id].name for id in selector], "or")
        return f"{count} {names}" + (", in any mix" if len(selector) > 1 and count > 1 else "")


def _phrase(
    selector: Sequence[str], words: list[str], noun: str, count: int | None, *, proper: bool
) -> str:
    # The noun takes the plural, since a name's own cannot be guessed (Cyclops, Axeman).
    kind = "" if ANY in selector else listed(words, "or" if count else "and")
    if count == 1:
        return f"a {noun}" if not kind else one(kind if proper else f"{kind} {noun}")
    return " ".join(filter(None, (str(count or ""), kind, f"{noun}s")))
