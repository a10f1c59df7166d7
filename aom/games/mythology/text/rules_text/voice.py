"""Whose effect is being told, and the noun phrases for its selectors."""

from collections.abc import Sequence
from typing import Any

from attrs import frozen

from aom.content.english import amount, listed
from aom.games.mythology.model.effects import MOST
from aom.games.mythology.model.one_offs import OneOff
from aom.games.mythology.model.pieces import Bearer, Effect
from aom.games.mythology.model.references import ANY, CardAction
from aom.games.mythology.model.rules import Rules
from aom.games.mythology.rules.refusals import one
from aom.games.mythology.text.naming import card_name, label_name, tile_name, unit_name


@frozen
class Voice:
    """Speaks to the owner as `you`, and of a unit with the ability as `it`.

    A count of None gives a bare plural, as in `myth units`.
    """

    rules: Rules
    bearer: Bearer
    culture: str | None = None
    action: CardAction | None = None
    """For a god, that of its card."""
    after: Sequence[Effect] = ()
    """The bearer's effects that come before this one."""
    moment: str = "now"
    """The trigger of this effect, or of the one that it is within."""
    nested: bool = False
    theirs: bool = False
    """Whether it is within an effect that is for others, and is to be told of them."""
    asked: bool = False
    """Whether its reader may be another player than its owner."""
    picking: OneOff | None = None
    """The one-off being told, whose other keys qualify the things that it picks."""

    @property
    def of_a_unit(self) -> bool:
        return self.bearer in ("ability", "tactic")

    def _phrase(
        self,
        selector: Sequence[str],
        words: list[str],
        noun: str,
        count: int | None,
        *,
        proper: bool,
    ) -> str:
        # The noun takes the plural, since a name's own cannot be guessed (Cyclops, Axeman).
        kind = "" if ANY in selector else listed(words, "or" if count else "and")
        name = kind if count == 1 and kind and proper else f"{kind} {noun}".strip()
        way, limits = self._qualities(selector)
        if count == MOST:
            return f"all {name}s{limits}"
        name = f"{way} {name}".strip()
        the = "the " * way.endswith("est")
        if count == 1:
            return f"{the + name if the else one(name)}{limits}"
        return f"{the}{count or ''} {name}s{limits}".strip()

    def _qualities(self, selector: Sequence[str]) -> tuple[str, str]:
        """The words before and after the noun, if this is the selector of the one-off in hand."""
        effect = self.picking
        if not (effect and effect.picks_among and selector is getattr(effect, effect.selector_key)):
            return "", ""
        limits = " of that same kind" * effect.same
        if effect.except_:
            limits += f" other than {self.of_kind(effect.picks_among, effect.except_, 1)}"
        return effect.which or "random" * effect.at_random, limits

    def units(self, selector: Sequence[str], count: int | None = None) -> str:
        ids = [word for word in selector if self._is_only_a_unit(word)]
        words = [
            unit_name(self.rules, word, self.culture) if word in ids else label_name(word)
            for word in selector
        ]
        return self._phrase(selector, words, "unit", count, proper=len(ids) == len(selector))

    def _is_only_a_unit(self, word: str) -> bool:
        cultures = self.rules.cultures.values()
        if word in self.rules.classes or not any(word in each.units for each in cultures):
            return False
        return not any(word in unit.tags for each in cultures for unit in each.units.values())

    def buildings(self, selector: Sequence[str], count: int | None = None) -> str:
        words = [self.rules.buildings[id].name for id in selector if id != ANY]
        return self._phrase(selector, words, "building", count, proper=True)

    def tiles(self, selector: Sequence[str], count: int | None = None) -> str:
        rules = self.rules
        materials = {**rules.terrains, **rules.resources}
        words = [
            materials[word].name if word in materials else f"'{tile_name(rules, word)}'"
            for word in selector
            if word != ANY
        ]
        return self._phrase(selector, words, "tile", count, proper=False)

    def upgrades(self, selector: Sequence[str], count: int | None = None) -> str:
        upgrades = self.rules.upgrades
        words = [upgrades[w].name if w in upgrades else label_name(w) for w in selector]
        return self._phrase(selector, words, "upgrade", count, proper=False)

    def cards(self, selector: Sequence[str], count: int | None = None) -> str:
        decks = self.rules.index.cultures.values()
        words = [
            card_name(self.rules, self.culture, word)
            if any(word in each.cards for each in decks)
            else label_name(word).title().removesuffix("s" * (word == "gods"))
            for word in selector
        ]
        return self._phrase(selector, words, "card", count, proper=False)

    def of_kind(self, kind: str, selector: Sequence[str] | None, count: int | None = None) -> str:
        """For things of one of `KINDS`, with a selector that may hold words of any kind."""
        words = [w for w in selector or () if self.rules.index.has_label(kind, w)]
        words = words if words and kind not in words else [ANY]
        rules = self.rules
        match kind:
            case "units" | "buildings" | "upgrades" | "tiles" | "cards":
                phrase: str = getattr(self, kind)(words, count)
                return phrase
            case "resources" if ANY not in words:
                return listed([rules.resources[id].name for id in words], "or" if count else "and")
            case "ages" if ANY not in words:
                return f"the {listed([rules.ages[id].name for id in words], 'or')} age"
            case "ages":
                return "a new age" if count else "new ages"
            case "victory_cards" if ANY not in words:
                return listed([rules.victory_cards[id].name for id in words], "or")
            case "victory_cards":
                return "a victory card" if count else "victory cards"
            case "gods" if ANY not in words:
                return listed([card_name(rules, self.culture, id) for id in words])
        named: Any = {"workers": rules.workers, "markers": rules.markers}.get(kind, {})
        names = [named[id].name for id in words if id in named]
        noun = "victory cube" if kind == "victory" else kind.removesuffix("s")
        return self._phrase(words, names, noun, count, proper=kind != "markers")

    def things(
        self, selector: Sequence[str], kinds: Sequence[str], count: int | None = None
    ) -> str:
        """For a selector among things of several kinds."""
        index = self.rules.index
        meant = [kind for kind in kinds if any(index.has_label(kind, word) for word in selector)]
        return listed([self.of_kind(k, selector, count) for k in meant], "or" if count else "and")

    def resources(self, selector: Sequence[str], count: int) -> str:
        way, limits = self._qualities(selector)
        if count == MOST:
            return f"all {self.of_kind('resources', selector)}{limits}"
        if ANY in selector:
            cubes = amount(count, f"{way} resource".strip())
            return f"{'any ' * (not way and not limits.startswith(' of'))}{cubes}{limits}"
        names = listed([self.rules.resources[id].name for id in selector], "or")
        mix = ", at random" if way else ", in any mix" * (count > 1)
        return f"{count} {names}{limits}{mix * (len(selector) > 1)}"
