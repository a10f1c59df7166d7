"""How Age of Mythology looks in a browser and on paper."""

from collections.abc import Iterator, Mapping, Sequence
from typing import ClassVar

from markupsafe import Markup

from aom.core.bags import counted, without
from aom.games.mythology.model import notation
from aom.games.mythology.model.marked_units import kind_of, marks_of
from aom.games.mythology.model.rules import Rules
from aom.games.mythology.rules.sight import Sight
from aom.games.mythology.rules.turn import storage_limit
from aom.games.mythology.text import dice, naming, table_facts
from aom.games.mythology.text.battle_record import latest_battle
from aom.games.mythology.text.board import lasting_effects, marker_names
from aom.games.mythology.text.rules_text import pieces
from aom.text.catalogue import Entry

from ..scene import Look, Printed, Scene

_OF_A_CULTURE = ("unit", "card")
_SHARED = ("building", "upgrade", "tile", "victory card", "age", "resource", "terrain", "worker")


class GameLook(Look[Rules]):
    helpers: ClassVar[Mapping[str, object]] = {
        "counted": counted,
        "dice": dice,
        "facts": table_facts,
        "kind_of": kind_of,
        "lasting_effects": lasting_effects,
        "latest_battle": latest_battle,
        "marker_names": marker_names,
        "marks_of": marks_of,
        "moves": notation,
        "naming": naming,
        "storage_limit": storage_limit,
        "text": pieces,
        "without": without,
    }
    off_reference = ("card", "god", "tile", "terrain", "resource")

    def inks(self) -> Mapping[str, str]:
        return {each.name: each.colour for each in self.rules.resources.values()}

    def family(self, entry: Entry) -> str:
        return "card" if entry.kind == "god" else entry.kind

    def face(self, entry: Entry) -> Markup | None:
        family = self.family(entry)
        if family in _OF_A_CULTURE:
            return self.piece(family, next(iter(entry.factions), None), entry.id)
        return self.piece(family.replace(" ", "_"), entry.id) if family in _SHARED else None

    def picture(self, scene: Scene[Rules, Sight], words: Sequence[str]) -> Markup | None:
        """A seat among the words says whose the next piece is."""
        owner, faces = scene.focus, []
        if len(words) == 2 and words[0] in self.rules.workers and words[1] in self.rules.tiles:
            return self.piece("workplace", words[1], words[0])
        for word in words:
            if word in scene.players:
                owner = word
                continue
            culture = scene.players[owner].faction
            own = (f"{culture}/{each}/{word}" for each in _OF_A_CULTURE)
            others = (f"/{each}/{word}" for each in _SHARED + _OF_A_CULTURE)
            named = map(self.entry, (*own, *others))
            if (entry := next(filter(None, named), None)) is None:
                return None
            if entry.factions and culture not in entry.factions:  # Such as an enemy to slay.
                seated = [each.faction for each in scene.players.values()]
                culture = min(entry.factions, key=lambda each: each not in seated)
            whose = (culture,) if self.family(entry) in _OF_A_CULTURE else ()
            faces.append(self.piece(self.family(entry).replace(" ", "_"), *whose, word))
        if not faces:
            return None
        return Markup(self.table.picture(scene, faces, owner if owner in words else None))

    def printed(self) -> Iterator[tuple[Printed, int]]:
        rules = self.rules
        for entry in self.catalogue.entries:
            id, face = entry.id, self.face(entry)
            match self.family(entry):
                case "culture":
                    yield Printed(f"{entry.name} board", self.piece("board", id), "sheet"), 1
                case "card" if entry.factions:
                    for each in entry.factions:
                        culture = rules.cultures[each]
                        card = Printed(
                            f"{entry.name} ({culture.name})", self.piece("card", each, id)
                        )
                        yield card, culture.random_cards[id].count
                case "card" if face:
                    yield Printed(entry.name, face), notation.PLAYERS[-1]
                case "tile" if face:
                    yield Printed(entry.title, face, "tile"), rules.tiles[id].count
                case "unit" | "building" | "upgrade" | "victory card" if face:
                    yield Printed(entry.title, face), 1
