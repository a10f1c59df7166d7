"""How a position looks to one seat: the time left, the races, and who is the real rival."""

from collections.abc import Callable
from functools import lru_cache
from math import exp, fsum, pow, sqrt
from typing import Any, Generic, TypeVar

from aom.core.bags import Bag
from aom.core.seats import Seat
from aom.games.mythology.bots.land import Land, land_of
from aom.games.mythology.bots.packed_resources import Purse
from aom.games.mythology.bots.races import Race
from aom.games.mythology.bots.resource_worth import Hoard, hoard_for
from aom.games.mythology.bots.rule_tables import Almanac
from aom.games.mythology.bots.standing_effects import Means, means_of
from aom.games.mythology.bots.weights import Weights
from aom.games.mythology.rules.board import Board, Player
from aom.games.mythology.rules.ending import MEASURES

T = TypeVar("T")
_MID_GAME = 6
_MOST_ENVIED = 200


class lazy(Generic[T]):  # noqa: N801
    """`functools.cached_property` without its lock, which costs more than most of these do."""

    def __init__(self, work_out: Callable[[Any], T]) -> None:
        self._work_out, self._name = work_out, work_out.__name__

    def __get__(self, owner: object, kind: type) -> T:
        value = owner.__dict__[self._name] = self._work_out(owner)
        return value


class Outlook:
    """It lasts for one decision, and works each part out only when that is asked for."""

    def __init__(
        self, almanac: Almanac, weights: Weights, board: Board, seat: Seat, hand: Bag, picked: Bag
    ) -> None:
        self.almanac, self.rules, self.weights = almanac, almanac.rules, weights
        self.board, self.seat, self.hand, self.picked = board, seat, hand, picked
        self.player = board.players[seat]
        self.roster = almanac.rosters[self.player.culture]
        self._rivals: dict[Seat, Rival] = {}
        self.notes: dict[Any, Any] = {}
        """What the other modules have worked out for this decision."""

    @lazy
    def means(self) -> Means:
        return means_of(self.almanac, self.player)

    @lazy
    def god(self) -> str | None:
        """The god that this seat has invoked for the card under way."""
        return self.board.card if self.board.invoked and self.board.active == self.seat else None

    def means_with(self, god: str | None) -> Means:
        return means_of(self.almanac, self.player, god) if god else self.means

    def land(self, player: Player) -> Land:
        return land_of(self.almanac, player.culture, player.tiles)

    @lazy
    def purse(self) -> Purse:
        return self.almanac.purses.pack(self.player.resources)

    @lazy
    def ceiling(self) -> Purse:
        """The most that the seat could hold: its own cubes and the bank's."""
        return self.purse + self.almanac.purses.pack(self.board.bank)

    @lazy
    def later_turns(self) -> int:
        """How many turns are still to begin."""
        board = self.board
        each_turn = self.rules.rules.placers(len(board.players))
        cubes = board.victory_bank
        if board.phase == "victory":
            cubes -= each_turn - board.clockwise(board.start).index(self.seat)
        return max(0, -(-cubes // each_turn))

    @lazy
    def rounds_left(self) -> int:
        """In this turn, after the present one."""
        board, rounds = self.board, self.rules.rules.action_rounds
        if board.phase == "actions":
            return max(0, rounds - board.round)
        return rounds if board.phase in ("victory", "draw") else 0

    @lazy
    def turns(self) -> float:
        """The time left, in turns."""
        return self.later_turns + self.rounds_left / self.rules.rules.action_rounds

    @lazy
    def lasting(self) -> float:
        """What a gain in every turn from now on is multiplied by."""
        return _MID_GAME * pow((self.turns + 0.1) / _MID_GAME, self.weights.horizon)

    @lazy
    def war_left(self) -> float:
        """From 0 at the end of the game towards 1: how much fighting there is still time for."""
        return self.turns / (self.turns + self.weights.war_horizon)

    @lazy
    def victory_cube(self) -> float:
        return self.weights.victory_cube * (1 + self.weights.urgency / (1 + self.turns))

    @lazy
    def neighbours(self) -> list[Player]:
        return [self.board.players[seat] for seat in self.board.neighbours(self.seat)]

    @lazy
    def might(self) -> float:
        """From 0 to 1: how the seat's army compares with its neighbours'."""
        own, share = power(self.almanac, self.player.culture, self.player.units), 0.0
        for each in self.neighbours:
            share += own / (own + power(self.almanac, each.culture, each.units))
        return share / len(self.neighbours)

    @lazy
    def plays_left(self) -> int:
        """How many more cards the seat will play this turn, after any that is under way."""
        return min(len(self.hand), self.rounds_left + self.player.extra_plays)

    def hoard(self, can_spend: bool) -> Hoard:
        """The worth of the seat's resources, with or without a card still to play this turn."""
        return self._hoards[can_spend]

    @lazy
    def _hoards(self) -> tuple[Hoard, Hoard]:
        own = self.almanac, self.weights, self.player.culture, self.means.storage
        last_turn = not self.later_turns
        return hoard_for(*own, False, last_turn), hoard_for(*own, True, last_turn)

    def rival(self, seat: Seat) -> "Rival":
        rival = self._rivals.get(seat)
        if rival is None:
            rival = self._rivals[seat] = Rival(
                self, self.board.players[seat], self._rivalries[seat]
            )
        return rival

    @lazy
    def rivals(self) -> list["Rival"]:
        """All the other seats, clockwise."""
        return list(map(self.rival, self._rivalries))

    @lazy
    def _rivalries(self) -> dict[Seat, float]:
        seats, weights = self.board.clockwise(self.seat)[1:], self.weights
        if len(seats) == 1:
            return {seats[0]: weights.rivalry}
        scores = projected_scores(self.almanac, self.board)
        threats = {seat: exp(weights.envy * min(scores[seat], _MOST_ENVIED)) for seat in seats}
        share = weights.rivalry / fsum(threats.values())
        return {seat: share * threat for seat, threat in threats.items()}

    @lazy
    def unit_race(self) -> Race:
        return self.race("most_units", self.weights.unit_spread)

    @lazy
    def building_race(self) -> Race:
        return self.race("most_buildings", self.weights.building_spread)

    @lazy
    def tile_race(self) -> Race:
        return self.race("most_tiles", self.weights.building_spread)

    def race(self, won_by: str, spread: float) -> Race:
        board, weights, measure = self.board, self.weights, MEASURES[won_by]
        cubes = 0.0
        for card in self.almanac.cards_won_by.get(won_by, ()):
            cubes += board.victory_cards[card] + weights.future_cubes * board.victory_bank
        counts = {seat: measure(player) for seat, player in board.players.items()}
        spread = weights.last_spread + spread * sqrt(self.turns)
        return Race(counts, self.seat, cubes * self.victory_cube, spread)


class Rival:
    """Another player, and how much it matters what they gain or lose."""

    def __init__(self, outlook: Outlook, player: Player, weight: float) -> None:
        self.player, self.weight = player, weight
        almanac, board = outlook.almanac, outlook.board
        self.means = means_of(almanac, player)
        self.purse = almanac.purses.pack(player.resources)
        can_spend = board.phase != "actions" or outlook.rounds_left > 0
        if not can_spend:
            order = board.clockwise(board.start)
            can_spend = order.index(player.seat) > order.index(board.active or outlook.seat)
        own = almanac, outlook.weights, player.culture, self.means.storage
        self.hoard = hoard_for(*own, can_spend, not outlook.later_turns)


@lru_cache(maxsize=1024)
def power(almanac: Almanac, culture: str, units: Bag) -> float:
    """A rough measure of an army, whoever it meets. Two armies' are about their odds in battle."""
    cubes = sorted(map(almanac.rosters[culture].cubes.__getitem__, units), reverse=True)
    front, reserves = cubes[: almanac.usual_army], cubes[almanac.usual_army :]
    return 1 + (sum(front) + len(front) + 0.3 * sum(reserves)) ** 3


def projected_scores(
    almanac: Almanac, board: Board, builder: Seat | None = None
) -> dict[Seat, int]:
    """The scores if the game ended now, perhaps after one more building."""
    scores = {seat: player.victory for seat, player in board.players.items()}
    for card, won_by in almanac.majorities.items():
        if cubes := board.victory_cards[card]:
            counts = list(map(MEASURES[won_by], board.players.values()))
            if builder and won_by == "most_buildings":
                counts[list(scores).index(builder)] += 1
            if counts.count(most := max(counts)) == 1:
                scores[list(scores)[counts.index(most)]] += cubes
    return scores
