"""How Dragonheart looks in a browser and on paper."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import ClassVar

from markupsafe import Markup

from aom.games.dragonheart.model import HOLD, Rules
from aom.games.dragonheart.rules import moves
from aom.games.dragonheart.rules.sight import Sight
from aom.games.dragonheart.text import naming
from aom.games.dragonheart.text.board import lying_on
from aom.games.dragonheart.text.grid import COLUMNS, arranged
from aom.games.dragonheart.text.table_facts import piles_in_question
from aom.text.catalogue import Entry

from ..drawing import HUES
from ..scene import Look, Printed, Scene


class GameLook(Look[Rules]):
    helpers: ClassVar[Mapping[str, object]] = {
        "HOLD": HOLD,
        "lying_on": lying_on,
        "moves": moves,
        "naming": naming,
        "piles_in_question": piles_in_question,
    }
    off_reference = ("card", "colour")

    @cached_property
    def _places(self) -> dict[str, tuple[int, int]]:
        spaces = self.rules.spaces
        links = tuple((id, pile) for id, space in spaces.items() for pile in space.takes)
        return arranged((*spaces, HOLD), links)

    def grid(self) -> list[str | None]:
        """The piles row by row, with None for a gap."""
        piles = {row * COLUMNS + column: pile for pile, (column, row) in self._places.items()}
        return [piles.get(at) for at in range(max(piles) + 1)]

    def arrows(self, pile: str) -> list[str]:
        """The points of the compass, such as `ne`, at which lie the piles that this one takes."""
        (x, y), takes = self._places[pile], () if pile == HOLD else self.rules.spaces[pile].takes
        ways = [(to_x - x, to_y - y) for to_x, to_y in map(self._places.__getitem__, takes)]
        near = (way for way in ways if max(map(abs, way)) == 1)
        return [("", "s", "n")[down] + ("", "e", "w")[across] for across, down in near]

    def hue(self, pile: str) -> str:
        return "grey" if pile == HOLD else HUES[list(self.rules.spaces).index(pile) % len(HUES)]

    def face(self, entry: Entry) -> Markup | None:
        return self.piece(entry.kind, entry.id) if entry.kind in ("card", "space") else None

    def picture(self, scene: Scene[Rules, Sight], words: Sequence[str]) -> Markup | None:
        if not words or not all(word in self.rules.cards for word in words):
            return None
        return Markup(self.table.several([self.piece("card", word) for word in words]))

    def printed(self) -> Iterator[tuple[Printed, int]]:
        """Laid side by side, the spaces are the board."""
        rules = self.rules
        for id, space in rules.spaces.items():
            yield Printed(f"{space.name} (space)", self.piece("space", id)), 1
        for colour, deck in list(rules.colours.items())[:2]:
            for id in rules.cards:
                name = f"{naming.card_name(rules, id)} ({deck.name})"
                yield Printed(name, self.piece("card", id, colour)), rules.full_deck.count(id)
