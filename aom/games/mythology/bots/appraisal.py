"""What things are worth to one seat in one position, whatever cubes and cards it holds."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import cached_property, lru_cache
from math import exp, fsum, log, sqrt
from operator import attrgetter, mul, sub
from typing import Any, NamedTuple, TypeVar

from attrs import define

from aom.core.seats import Seat
from aom.games.mythology.bots.mind import Mind, Weights
from aom.games.mythology.bots.packed_cubes import total
from aom.games.mythology.bots.strengths import Force
from aom.games.mythology.bots.survey import Land, Means
from aom.games.mythology.bots.trials import USUAL, counts_on
from aom.games.mythology.bots.yields import ONCE, OWNED, TURN, Yield
from aom.games.mythology.odds.search import imagined
from aom.games.mythology.rules.board import Board, Player
from aom.games.mythology.rules.offers import Piece
from aom.games.mythology.rules.state import State

T = TypeVar("T")

_COUNTED = {"unit": "most_units", "building": "most_buildings", "tile": "most_tiles"}
_ASSETS = attrgetter("culture", "age", "units", "buildings", "tiles", "spaces", "upgrades")
_FAR, _NEVER = 30.0, 1e-13
_ARMY = 9
"""One more place in an army adds about one part in so many to its strength."""


@define(eq=False)
class Camp:
    """One player, as the appraising seat sees them."""

    at: int
    player: Player
    """Their cubes and cards may be out of date."""
    means: Means
    land: Land
    force: Force
    might: float
    rival_might: float = 1.0
    """That of their neighbours."""
    upper_hand: float = 0.5
    """From 0 to 1: how far they are the stronger side."""
    prospect: float = 0.0
    """The victory cubes that they have, and can expect from the majorities."""
    share: float = 0.0
    """A rival's part of the appraising seat's concern."""
    weight: float = 1.0
    """What their belongings count for: negative for a rival."""


class Race:
    """For a majority. `counts` are those expected at the end, give or take the `spread`."""

    def __init__(self, counts: Sequence[float], spread: float, cubes: float) -> None:
        self.counts, self._spread, self.cubes, top = counts, spread, cubes, max(counts)
        self._odds = [exp((count - top) / spread) + _NEVER for count in counts]
        # A tie wins nothing, so a lead has to be more than a half.
        self._handicap = exp(min(_FAR, 0.5 / spread))
        self.chances = self._shares(self._odds)

    def _shares(self, odds: list[float]) -> list[float]:
        whole = fsum(odds)
        return [each / (each + self._handicap * (whole - each)) for each in odds]

    def swing(self, at: int, more: float, stakes: Sequence[float]) -> float:
        """The cubes gained if one seat had so many more, with each seat's counted by its stake."""
        (odds := [*self._odds])[at] *= exp(min(_FAR, max(-_FAR, more / self._spread)))
        return self.cubes * fsum(map(mul, stakes, map(sub, self._shares(odds), self.chances)))


class Flow(NamedTuple):
    good: str
    once: float
    each_turn: float


@lru_cache(1 << 12)
def _flows(w: Weights, gives: Yield) -> list[Flow]:
    """With its occasions weighed by how often they come."""
    often, flows = {TURN: 1.0, OWNED: 1.0, **w.often}, []
    for good in sorted({good for goods in gives.goods.values() for good in goods}):
        once = gives.goods.get(ONCE, {}).get(good, 0)
        later = fsum([x.get(good, 0) * often.get(when, 0) for when, x in gives.goods.items()])
        if good == "cubes":  # A trickle is plundered or spoils, but many together buy a unit.
            once, later = (n * min(4, 1 + max(0, n) / many) for n, many in ((once, 8), (later, 3)))
        flows.append(Flow(good, once, later))
    return flows


def position_key(board: Board) -> object:
    """All that an appraisal usually rests on."""
    players = [(_ASSETS(each), each.lasting, each.victory) for each in board.players.values()]
    cards = tuple(board.victory_cards.values())
    return board.victory_bank, board.phase == "victory", board.start, board.turn, cards, *players


class Appraisal:
    def __init__(self, mind: Mind, board: Board, seat: Seat) -> None:
        self.mind, self.board, self.seat = mind, board, seat
        survey, rules, w = mind.survey, mind.rules, mind.weights
        self.survey, self.rules, self.weights = survey, rules, w
        self._notes: dict[Hashable, Any] = {}
        camps: dict[Seat, Camp] = {}
        drain = placers = rules.rules.placers(len(board.players))
        for at, (id, player) in enumerate(board.players.items()):
            land = survey.land(means := survey.means_of(player), player.tiles, player.spaces)
            force = survey.strengths.force(player.culture, player.units)
            small, large, whole = force.tiers
            might = w.base + small + w.second_line * (large - small + w.bench * (whole - large))
            if means.army:
                might *= 1 + max(-3, min(means.army, 3)) / _ARMY
            camps[id] = Camp(at, player, means, land, force, might)
            drain += int(means.scoring) if means.scoring > 0 else 0
        self.camps, self.own = camps, camps[seat]
        self.rivals = [camp for camp in camps.values() if camp is not self.own]
        bank = board.victory_bank - (placers if board.phase == "victory" else 0)
        self.later = later = max(0, -(-bank // drain))
        """How many turns are to come after this one."""
        self.future = (later + w.last_turn * w.horizon) / (later + w.horizon)
        self.lasting: float = later**w.lasting
        self.victory = w.victory * (1 + w.urgency / (1 + later))
        self.win = 4 * w.war + 20 * self.victory
        """What ending the game as its winner is worth."""
        seated = [*camps.values()]
        for at, camp in enumerate(seated):
            camp.rival_might = sqrt(seated[at - 1].might * seated[at + 1 - len(seated)].might)
            camp.upper_hand = 1 / (1 + (camp.rival_might / camp.might) ** w.steepness)
        self.races = self._races()
        self._weigh_rivals()
        self._swings: dict[tuple[str, Camp, float], float] = {}
        self.prize = self.cubes_on(survey.battle_cards)
        """The victory cubes that the next battle's winner takes."""

    def cubes_on(self, cards: Iterable[str]) -> int:
        return sum(map(self.board.victory_cards.__getitem__, cards))

    def _races(self) -> dict[str, Race]:
        w, board, camps, later = self.weights, self.board, self.camps.values(), self.later
        races: dict[str, Race] = {}
        for name, cards in self.survey.races.items():
            if not (cards := [id for id in cards if id not in board.reached]):
                continue
            cubes = self.cubes_on(cards) + len(cards) * w.future_cubes * board.victory_bank
            kind = "units" if name == _COUNTED["unit"] else "others"
            drift, spread = later * w.drift[kind], sqrt(later) * w.spread[kind]
            counts = [self.count(name, camp) + drift * camp.upper_hand for camp in camps]
            races[name] = Race(counts, w.last_spread + spread, cubes)
        return races

    def count(self, race: str, camp: Camp) -> int:
        if race in USUAL:
            return len(getattr(camp.player, USUAL[race]))
        return counts_on(self.rules, self.board, camp.player.seat)[race]

    def _weigh_rivals(self) -> None:
        w = self.weights
        for camp in self.camps.values():
            camp.prospect = camp.player.victory + camp.means.scoring * self.lasting
            for race in self.races.values():
                camp.prospect += race.cubes * race.chances[camp.at]
        self.lead = self.own.prospect - max([camp.prospect for camp in self.rivals])
        force = w.standing_might * self.future
        standings = [w.focus * (c.prospect + force * c.upper_hand) for c in self.rivals]
        odds = [exp(each - max(standings)) for each in standings]
        for at, camp in enumerate(self.rivals):
            camp.share = odds[at] / fsum(odds)
            camp.weight = -w.rivalry * camp.share
        self.stakes = [1.0 if c is self.own else -w.envy * c.share for c in self.camps.values()]
        """What each seat's victory cubes count for."""

    def imagined(self) -> State:
        """A game with no more in it than the appraisal rests on."""
        state = imagined(self.rules, self.board)
        board = state.board
        if not self.survey.measures:
            board.phase, board.round, board.bank = "actions", 1, dict.fromkeys(board.bank, 9)
            board.active, board.card, board.invoked, board.battle = None, None, False, None
            for each in board.players.values():
                each.resources, each.workers, each.tallies = dict.fromkeys(board.bank, 0), (), ()
                each.permanent_cards = each.random_cards = each.extra_plays = 0
        return state

    def swing(self, camp: Camp, kind: str, more: float) -> float:
        """The worth to this seat, through a majority, of a player's having more of something."""
        if (key := (kind, camp, more)) not in self._swings:
            race = self.races.get(_COUNTED.get(kind, kind))
            self._swings[key] = race.swing(camp.at, more, self.stakes) if race else 0.0
        return self.victory * self._swings[key]

    def might_gain(self, camp: Camp, more: float) -> float:
        """What more strength is worth to its owner."""
        w, might = self.weights, max(camp.might + more, self.weights.base)
        upper_hand: float = 1 / (1 + (camp.rival_might / might) ** w.steepness)
        gain = upper_hand - camp.upper_hand + w.growth * log(might / camp.might)
        return w.war * self.future * gain

    def might_rate(self, camp: Camp) -> float:
        """The same for a little strength, as a rate."""
        w, hand = self.weights, camp.upper_hand
        return w.war * self.future * (w.steepness * hand * (1 - hand) + w.growth) / camp.might

    @cached_property
    def rates(self) -> dict[str, float]:
        w, own, lasting = self.weights, self.own, self.lasting
        might = self.might_rate(own)
        edge = might * own.might / max(1, lasting)
        return {
            **w.rates,
            "victory": self.victory,
            "might": might,
            "units": self.swing(own, "unit", 1) + w.body,
            "buildings": self.swing(own, "building", 1) + w.building + w.often["gather"] * lasting,
            "tiles": self.swing(own, "tile", 1) + w.tile * self.survey.good_tile * lasting,
            "ages": w.rates["hand"] * lasting + self.mind.taste.ages,
            **{good: part * edge for good, part in w.edges.items()},
        }

    def windfall(self, cubes: float) -> float:
        """Many victory cubes at once count for more, since they come near to settling the game."""
        return cubes * (1 + 3 * abs(cubes) / self.rules.rules.victory_cubes)

    def worth_of(self, gives: Yield, *, gained: bool = True) -> float:
        """To its owner from now to the end; with what it gives at once, if it is being `gained`."""
        worth = 0.0
        for good, once, each_turn in _flows(self.weights, gives):
            amount = once * gained + each_turn * self.lasting
            if good == "victory":
                # Victory cubes are not plundered, so those to come count nearly in full.
                amount += each_turn * max(0, 0.7 * self.later - self.lasting)
                amount = self.windfall(min(amount, self.board.victory_bank))
            worth += self.rates[good] * amount
        for card, more in gives.counts.items():
            worth += self.swing(self.own, card, more)
        return worth

    def piece_worth(self, camp: Camp, piece: Piece) -> float:
        """To a player who has it, apart from majorities."""
        w, player = self.weights, camp.player
        worth = self.worth_of(self.survey.of_piece(player.culture, player.age, piece), gained=False)
        if piece.kind != "unit":
            return worth + w.building
        strength = self.survey.strengths.of(player.culture, piece.id)
        return worth + w.body + self.might_rate(camp) * strength

    def tile_worth(self, camp: Camp, id: str) -> float:
        """To a player who has it or would have it, apart from majorities."""
        w, tile, survey = self.weights, self.rules.tiles[id], self.survey
        shared, staples = camp.land.shared.get, camp.means.staples
        cluster, like = total(shared(tile.terrain, 0)), total(shared(tile.resource, 0))
        demand = survey.purses.unpack(staples)[tile.resource] / (total(staples) or 1)
        rate = 1 + w.tile_scarcity * demand * 8 / (2 + like)
        rate += w.tile_harvest * ((cluster if cluster > like else like) + 1) / (camp.land.best + 1)
        liked = self.mind.taste.tiles if camp is self.own else 0
        worth = w.tile * tile.amount * rate * self.lasting + liked * self.future
        if survey.measures or self.rules.index.others["tile"][id]:
            gives = survey.of_tile(camp.player.culture, id)
            worth += self.worth_of(gives, gained=id not in camp.player.tiles)
        return worth

    def noted(self, work: Callable[..., T], *arguments: Hashable) -> T:
        """`work(self, *arguments)`, done only once for this appraisal."""
        found: T = self._notes.get(key := (work, arguments), self)
        if found is self:
            found = self._notes[key] = work(self, *arguments)
        return found
