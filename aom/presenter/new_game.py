"""A game being set up."""

from collections.abc import Mapping, Sequence
from itertools import islice, product
from pathlib import Path

from attrs import define

from aom.api import load_rules, new_game
from aom.core.errors import AomError
from aom.games import definition_of
from aom.presenter.seating import likeliest_factions
from aom.table.bots import USUAL_LEVEL
from aom.table.local import Table
from aom.table.players import HUMAN, Player, seat_players

_SEATINGS_TRIED = 500


@define
class PlannedSeat:
    faction: str
    who: str
    name: str = ""


class Plan:
    def __init__(
        self,
        game: str,
        mods: Sequence[str] = (),
        names: Sequence[str] = (),
        seed: int | None = None,
        save: Path | None = None,
    ) -> None:
        self._seed, self._save = seed, save
        self.seats = [PlannedSeat("", HUMAN, name) for name in names or [""]]
        self.change_game(game, mods)

    @property
    def factions(self) -> Mapping[str, str]:
        return definition_of(self.game).factions(self.rules)

    def change_game(self, game: str, mods: Sequence[str] = ()) -> None:
        """A faulty mod raises an AomError, and changes nothing."""
        self.rules = load_rules(mods, game)
        self.game, self.mods = game, list(mods)
        self.seat(len(self.seats))

    def seat(self, count: int) -> None:
        """Have as near this many seats as the game allows, in a seating that works if any does."""
        allowed, factions = definition_of(self.game).players, list(self.factions)
        count = max(allowed[0], min(count, allowed[-1]))
        added = [PlannedSeat("", USUAL_LEVEL) for _ in range(count)]
        self.seats = (self.seats + added)[:count]
        options: list[list[str]] = []
        for seat in self.seats:
            own = [seat.faction] if seat.faction in factions else []
            likeliest = likeliest_factions(factions, [each[0] for each in options], count)
            options.append(list(dict.fromkeys(own + likeliest)))
        seatings = list(islice(product(*options), _SEATINGS_TRIED))
        seating = next((each for each in seatings if not self._refusal(each)), seatings[0])
        for seat, faction in zip(self.seats, seating, strict=True):
            seat.faction = faction

    def problem(self) -> str | None:
        return self._refusal([seat.faction for seat in self.seats])

    def players(self) -> Sequence[Player]:
        seats = [f"{seat.faction}:{seat.who}" for seat in self.seats]
        return seat_players(self.rules, seats, [seat.name for seat in self.seats])

    def open_table(self) -> Table:
        game = new_game(self.rules, [seat.faction for seat in self.seats], self._seed)
        return Table.start(game, self.players(), mods=self.mods, save=self._save)

    def _refusal(self, factions: Sequence[str]) -> str | None:
        try:
            new_game(self.rules, factions, seed=0)
        except AomError as refusal:
            return str(refusal)
        return None
