"""What things are worth to one seat in one position, whatever cubes and cards it holds."""

from collections.abc import Callable, Hashable
from functools import cached_property
from math import exp, fsum, log, sqrt
from typing import Any, TypeVar

from attrs import define

from aom.core.seats import Seat
from aom.games.mythology.bots.mind import Flow, Mind
from aom.games.mythology.bots.packed_cubes import total
from aom.games.mythology.bots.races import USUAL, Race, counts_on
from aom.games.mythology.bots.strengths import Force
from aom.games.mythology.bots.survey import Land, Means
from aom.games.mythology.odds.search import imagined
from aom.games.mythology.rules.board import Board, Player
from aom.games.mythology.rules.offers import Piece
from aom.games.mythology.rules.state import State

T = TypeVar("T")

_COUNTED = {"unit": "most_units", "building": "most_buildings", "tile": "most_tiles"}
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


def position_key(board: Board) -> object:
    """All that an appraisal usually rests on."""
    players = [
        (p.culture, p.age, p.units, p.buildings, p.tiles, p.upgrades, p.lasting, p.victory)
        for p in board.players.values()
    ]
    cards = tuple(board.victory_cards.values())
    return board.victory_bank, board.phase == "victory", board.start, board.turn, cards, *players


class Appraisal:
    def __init__(self, mind: Mind, board: Board, seat: Seat) -> None:
        self.mind, self.board, self.seat = mind, board, seat
        self.survey, self.rules, self.weights = mind.survey, mind.rules, mind.weights
        survey, rules, w = mind.survey, mind.rules, mind.weights
        self._notes: dict[Hashable, Any] = {}
        """Whatever has been worked out from this appraisal."""
        camps: dict[Seat, Camp] = {}
        drain = placers = rules.rules.placers(len(board.players))
        for at, (id, player) in enumerate(board.players.items()):
            means, land, force = survey.assets_of(player)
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
        self.prize = sum(map(board.victory_cards.__getitem__, mind.battle_cards))
        """The victory cubes that the next battle's winner takes."""

    def _races(self) -> dict[str, Race]:
        w, board, camps, later = self.weights, self.board, self.camps.values(), self.later
        races: dict[str, Race] = {}
        for id, name in self.mind.race_cards:
            if id in board.reached:
                continue
            cubes = board.victory_cards[id] + w.future_cubes * board.victory_bank
            cubes += races[name].cubes if name in races else 0
            of_units = name == _COUNTED["unit"]
            drift = later * (w.unit_drift if of_units else w.building_drift)
            spread = sqrt(later) * (w.unit_spread if of_units else w.building_spread)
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
        force = w.standing_might * self.future
        standings = [w.focus * (c.prospect + force * c.upper_hand) for c in self.rivals]
        top = max(standings)
        odds = [exp(each - top) for each in standings]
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
        worth = self._swings.get(key := (kind, camp, more))
        if worth is None:
            race = self.races.get(_COUNTED.get(kind, kind))
            worth = self.victory * race.swing(camp.at, more, self.stakes) if race else 0.0
            self._swings[key] = worth
        return worth

    def head(self, kind: str) -> float:
        """What one more of a kind adds. Near the end it may take several to matter."""
        one = self.swing(self.own, kind, 1)
        return one if self.later > 1 else max(one, self.swing(self.own, kind, 3) / 3)

    def might_gain(self, camp: Camp, more: float) -> float:
        """What more strength is worth to its owner."""
        w, might = self.weights, camp.might + more
        might = might if might > w.base else w.base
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
            "units": self.head("unit") + w.body,
            "buildings": self.head("building") + w.building + w.often["gather"] * lasting,
            "tiles": self.head("tile") + w.tile * self.survey.good_tile * lasting,
            "ages": w.rates["hand"] * lasting + self.mind.taste.ages,
            "army": w.army * edge / _ARMY,
            "attack": w.attack * edge,
            "defence": w.defence * edge,
        }

    def windfall(self, cubes: float) -> float:
        """Many victory cubes at once count for more, since they come near to settling the game."""
        return cubes * (1 + 3 * abs(cubes) / self.rules.rules.victory_cubes)

    def flow_worth(self, flow: Flow, *, gained: bool = True) -> float:
        """To its owner from now to the end; with what it gives at once, if it is being `gained`."""
        worth = flow.once * gained + flow.each_turn * self.lasting
        for good, once, each_turn in flow.others:
            amount = once * gained + each_turn * self.lasting
            if good == "victory":
                # Victory cubes are not plundered, so those to come count nearly in full.
                amount += each_turn * max(0, 0.7 * self.later - self.lasting)
                amount = self.windfall(min(amount, self.board.victory_bank))
            worth += self.rates[good] * amount
        for card, more in flow.counts:
            worth += self.swing(self.own, card, more)
        return worth

    def piece_worth(self, camp: Camp, piece: Piece) -> float:
        """To a player who has it, apart from majorities."""
        w, player = self.weights, camp.player
        gives = self.survey.of_piece(player.culture, player.age, piece)
        worth = self.flow_worth(self.mind.flow(gives), gained=False)
        if piece.kind != "unit":
            return worth + w.building
        strength = self.survey.strengths.of(player.culture, piece.id)
        return worth + w.body + self.might_rate(camp) * strength

    def tile_worth(self, camp: Camp, id: str) -> float:
        """To a player who has it or would have it, apart from majorities."""
        w, tile, survey = self.weights, self.rules.tiles[id], self.survey
        shared, staples = camp.land.shared.get, camp.means.staples
        cluster, like = total(shared(tile.terrain, 0)), total(shared(tile.resource, 0))
        demand = survey.purses.count(staples, tile.resource) / (total(staples) or 1)
        rate = 1 + w.tile_scarcity * demand * 8 / (2 + like)
        rate += w.tile_harvest * ((cluster if cluster > like else like) + 1) / (camp.land.best + 1)
        liked = self.mind.taste.tiles if camp is self.own else 0
        worth = w.tile * tile.amount * rate * self.lasting + liked * self.future
        if survey.measures or self.rules.index.others["tile"][id]:
            gives = survey.of_tile(camp.player.culture, id)
            worth += self.flow_worth(self.mind.flow(gives), gained=id not in camp.player.tiles)
        return worth

    def noted(self, work: Callable[..., T], *arguments: Hashable) -> T:
        """`work(self, *arguments)`, done only once."""
        found: T = self._notes.get(key := (work, arguments), self)
        if found is self:
            found = self._notes[key] = work(self, *arguments)
        return found
