"""A game being set up."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import islice, product
from pathlib import Path

from attrs import define, evolve

from aom.api import load_rules, new_game
from aom.content.offered_mods import offered_mods, recommended_mods
from aom.core.errors import AomError
from aom.games import DEFAULT_GAME, GAMES, definition_of
from aom.presenter.seating import holders_for, likeliest_factions, usual_opponents
from aom.presenter.settings import Settings
from aom.table.bots import USUAL_LEVEL
from aom.table.local import Table
from aom.table.players import HUMAN, LONGEST_NAME, REMOTE, Player, seat_players
from aom.text.wording import Lesson, lesson_of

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

    @property
    def hosted(self) -> bool:
        return any(seat.who == REMOTE for seat in self.seats)

    def recall(self, settings: Settings) -> None:
        """Take up the last set-up, as far as it can still be played."""
        if settings.game in GAMES:
            self.change_game(settings.game)
            with suppress(AomError):
                self.change_game(settings.game, settings.mods)
            stored = [[*text.split(":", 2), "", ""] for text in settings.seats]
            self.seats = [
                PlannedSeat(faction, who, name[:LONGEST_NAME]) for faction, who, name, *_ in stored
            ] or self.seats
            self.seat(len(self.seats))

    def name_own_seat(self, name: str) -> None:
        if own := self._own_seat():
            own.name = name[:LONGEST_NAME]

    def remember(self, settings: Settings) -> None:
        seats = tuple(f"{seat.faction}:{seat.who}:{seat.name}" for seat in self.seats)
        # The next run may be in another folder.
        offered = offered_mods(definition_of(self.game))
        mods = tuple(mod if mod in offered else str(Path(mod).absolute()) for mod in self.mods)
        name = own.name if (own := self._own_seat()) else settings.name
        settings.remember(game=self.game, mods=mods, seats=seats, name=name)

    def invite(self, friends: bool) -> None:
        """Have a seat for a friend at another terminal, or none."""
        if friends and not self.hosted:
            self.seats[1].who, self.seats[1].name = REMOTE, ""
        for seat in self.seats:
            if seat.who == REMOTE and not friends:
                seat.who, seat.name = USUAL_LEVEL, ""

    def change_game(self, game: str, mods: Sequence[str] = ()) -> None:
        """A faulty mod raises an AomError, and changes nothing."""
        self.rules = load_rules(mods, game)
        self.game, self.mods = game, list(mods)
        self.seat(len(self.seats))

    def seat(self, count: int) -> None:
        """Have as near this many seats as the game allows, in a seating that works if any does."""
        allowed, factions = definition_of(self.game).players, list(self.factions)
        count = max(allowed[0], min(count, allowed[-1]))
        mix, holders = usual_opponents(self.game), (*holders_for(self.game), REMOTE)
        added = [PlannedSeat("", mix[(at - 1) % len(mix)]) for at in range(len(self.seats), count)]
        self.seats = (self.seats + added)[:count]
        for seat in self.seats:
            seat.who = seat.who if seat.who in holders else USUAL_LEVEL
        self.recommendations = recommended_mods(definition_of(self.game), count)
        """What mods say for themselves to this many players, by their names."""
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
        return seat_players(self.rules, seats, [seat.name for seat in self.seats], remote=True)

    def open_table(self) -> Table:
        game = new_game(self.rules, [seat.faction for seat in self.seats], self._seed)
        return Table.start(game, self.players(), mods=self.mods, save=self._save)

    def _own_seat(self) -> PlannedSeat | None:
        return next((seat for seat in self.seats if seat.who == HUMAN), None)

    def _refusal(self, factions: Sequence[str]) -> str | None:
        try:
            new_game(self.rules, factions, seed=0)
        except AomError as refusal:
            return str(refusal)
        return None


def lesson_table(game: str) -> tuple[Table, Lesson]:
    """The game's guided turn, or if it has none, that of the usual game."""
    lesson = lesson_of(game) or lesson_of(DEFAULT_GAME)
    assert lesson is not None
    begun, seats, names = lesson.set_up()
    return Table.start(begun, seat_players(begun.rules, seats, names), autosave=False), lesson


def rematch(table: Table) -> Table:
    game = new_game(table.rules, [player.faction for player in table.players])
    players = [evolve(each, resigned_at=None) for each in table.players]
    return Table.start(game, players, mods=table.arrangement.mods)
