"""What the scenes of one game have in common."""

from collections.abc import Sequence

from aom.core.mechanics import Rules
from aom.core.seats import Seat
from aom.table.players import Player
from aom.text.wording import AnyView, wording_for

from ..drawing.lines import Inker
from ..look import look_of
from ..scene import AnyScene, Scene


class Stage:
    def __init__(self, rules: Rules, players: Sequence[Player]) -> None:
        self.look = look_of(rules.game)
        factions, names = [each.faction for each in players], [each.name for each in players]
        self.wording = wording_for(rules, factions, names)
        tints = {each.name: f"{each.colour} bold" for each in players}
        self.inked = Inker({**tints, **self.look.inks(rules)})

    def scene(
        self, view: AnyView, players: Sequence[Player], focus: Seat, interlude: bool = False
    ) -> AnyScene:
        seats = {each.seat: each for each in players}
        return Scene(view, seats, self.wording, self.inked, focus, interlude)
