"""A greedy bot that shares no judgement with ours, to keep self-play honest.

It gives each move a price in resource cubes, and makes the dearest. It plans nothing.
"""

from collections.abc import Mapping

from attrs import frozen

from aom.core.bots import chance_for
from aom.core.moves import Move
from aom.games.mythology.model.pieces import Card, Unit
from aom.games.mythology.rules.actions.attack import CommitUnits
from aom.games.mythology.rules.battle.odds import win_chance
from aom.games.mythology.rules.board import Player
from aom.games.mythology.rules.ending import MEASURES
from aom.games.mythology.rules.production import best_placement, forecast
from aom.games.mythology.rules.sight import View


@frozen(kw_only=True)
class Prices:
    victory: float = 4.0
    rival: float = 0.8
    tile: float = 0.5
    unit: float = 2.0
    die: float = 1.0
    building: float = 4.0
    lasting: float = 0.3
    age: float = 1.0
    spoils: float = 7.0
    casualties: float = 4.0
    trade: float = 0.5
    god: float = 2.0
    card: float = 3.0
    courage: float = 0.25
    battle_cube: float = 0.1


@frozen
class Greedy:
    seed: int
    prices: Prices = Prices()

    def choose(self, view: View) -> Move:
        pricer, chance = _Pricer(view, self.prices), chance_for(self.seed, view)
        return max(view.legal_moves(), key=lambda move: pricer.of(move) + chance.below(99) / 1e4)


class _Pricer:
    def __init__(self, view: View, prices: Prices) -> None:
        self.view, self.prices, self.rules, self.board = view, prices, view.rules, view.sight.board
        self.me = self.board.players[view.seat]
        self.neighbours = [self.board.players[seat] for seat in self.board.neighbours(view.seat)]
        self.turns = self.board.victory_bank / len(view.seats)
        self.cards = self.rules.index.cultures[self.me.culture].cards
        self.step = view.pending[-1]

    def of(self, move: Move) -> float:
        pricing = getattr(self, f"_{move.verb}", None)
        return (
            pricing(*move.args) if pricing else float(move.verb not in ("done", "pass", "decline"))
        )

    def _cube(self, card: str) -> float:
        won_by = self.rules.victory_cards[card].won_by
        if won_by == "battle":
            return (
                2 * max(self.odds(each, 4) for each in self.neighbours)
                - 1
                + self.prices.battle_cube
            )
        return (
            max(-1, min(1, self.lead(won_by) / (2 + self.turns / 2)))
            if won_by in MEASURES
            else -0.1
        )

    def _choose(self, id: str) -> float:
        held = any(
            self.cards[each].action == self.cards[id].action for each in self.view.sight.hand
        )
        return self._play(id) * (not held) - self.prices.card

    def _discard(self, id: str) -> float:
        return self.prices.card - self._play(id)

    def _burn(self, id: str) -> float:
        return 0.0

    def _play(self, id: str) -> float:
        card = self.cards[id]
        god = bool(card.power) and self.affords(card.cost, self.me.resources)
        return self.action(card) + god * self.prices.god

    def action(self, card: Card) -> float:
        held = self.me.resources
        match card.action:
            case "explore":
                return self.prices.tile * self.turns * max(0, 1 - len(self.me.tiles) / 14)
            case "gather" if card.collects == "choice":
                return max(map(self._gather, (*self.rules.resources, *self.rules.terrains)))
            case "gather":
                return self._gather(card.collects)
            case "trade":
                return self.prices.trade * (max(held.values()) - min(held.values())) - card.fee
            case "attack":
                return max(self.raid(each, card.limit) for each in self.neighbours)
            case "new_age":
                age = self.rules.index.next_age.get(self.me.age)
                ready = age and min(held.values()) >= card.cost_of_each[age]
                return self._advance() if ready else -1
            case "build":
                owned = self.me.buildings
                wares = [
                    (self._build(id), each.cost)
                    for id, each in self.rules.buildings.items()
                    if owned.count(id) < each.limit and each.age is None
                ]
            case "recruit":
                units = self.rules.cultures[self.me.culture].units
                wares = [
                    (self._recruit(id), each.cost) for id, each in units.items() if not each.age
                ] * 2
        held, gains = dict(held), []
        for gain, cost in sorted(wares, key=lambda ware: -ware[0]):
            if gain > 0 and len(gains) < card.limit and self.affords(cost, held):
                held = {each: count - cost.get(each, 0) for each, count in held.items()}
                gains.append(gain)
        return sum(gains) - 0.1

    def _take(self, tile: str) -> float:
        return self.rules.tiles[tile].amount

    def _gather(self, name: str) -> float:
        net = 0.0
        for seat, (paid, _) in forecast(self.rules, self.board, self.me.seat, name).items():
            held = self.board.players[seat].resources
            useful = sum(min(count, max(1, 7 - held[each])) for each, count in paid.items())
            net += (
                useful
                if seat == self.me.seat
                else -useful * self.prices.rival / (len(self.view.seats) - 1)
            )
        return net

    def _arrange(self) -> float:
        best = best_placement(self.rules, self.board, self.me, self.step.wanted)
        return 2.0 * (best != self.me.workers)

    def _place(self, worker: str, tile: str) -> float:
        return 1 + (self.step.wanted in self.rules.index.tile_labels[tile])

    def _pay(self, resource: str) -> float:
        return self.me.resources[resource]

    def _swap(self, given: str, got: str) -> float:
        return self.me.resources[given] - self.me.resources[got] - 1.5

    def _gain(self, id: str) -> float:
        return -self.me.resources.get(id, 0)

    def _build(self, id: str) -> float:
        building = self.rules.buildings[id]
        lasting = self.prices.lasting * self.turns * (1 + (building.limit > 1))
        return (
            self.prices.building + lasting + self.race("most_buildings") - self.cost(building.cost)
        )

    def _recruit(self, id: str) -> float:
        unit = self.rules.cultures[self.me.culture].units[id]
        enemies = [each for player in self.neighbours for each in self.army(player, 5)]
        dice = sum(_dice(unit, each) for each in enemies) / len(enemies) if enemies else unit.dice
        fighting = self.prices.die * dice * min(1, self.turns / 2)
        return self.prices.unit + fighting + self.race("most_units") - self.cost(unit.cost)

    def _advance(self) -> float:
        return self.prices.age * self.turns - 12

    def _target(self, seat: str, area: str) -> float:
        victim = self.board.players[seat]
        richness = {
            "holding": min(5, sum(victim.resources.values())),
            "city": bool(victim.buildings)
            * (self.prices.building + self.race("most_buildings"))
            / 2,
            "production": bool(victim.tiles) * self.prices.tile * self.turns,
        }
        return self.raid(victim, self.step.limit) + richness[area] / 10

    def _commit(self, id: str) -> float:
        enemy = self.board.players[self.board.battle.sides(self.me.seat)[1].seat]
        if (
            isinstance(self.step, CommitUnits)
            and self.odds(enemy, self.step.most) < self.prices.courage
        ):
            return self.step.least * 2 - 1
        return self.duel([self.units(self.me)[id]], self.army(enemy, self.step.enemy_most))

    def _send(self, id: str) -> float:
        return self.duel([self.units(self.me)[id]], self.fielded()[1])

    def _retreat(self) -> float:
        return 2.0 * (self.battle(*self.fielded()) < self.prices.courage)

    def _steal(self, seat: str, piece: str) -> float:
        return self._take(piece) if piece in self.rules.tiles else self._gain(piece)

    def _destroy(self, seat: str, piece: str) -> float:
        return float(seat != self.me.seat)

    def lead(self, won_by: str) -> int:
        others = (each for each in self.board.players.values() if each is not self.me)
        return MEASURES[won_by](self.me) - max(map(MEASURES[won_by], others))

    def cubes_on(self, won_by: str) -> int:
        cards = self.rules.victory_cards
        return sum(n for id, n in self.board.victory_cards.items() if cards[id].won_by == won_by)

    def race(self, won_by: str) -> float:
        return (
            self.prices.victory
            * self.cubes_on(won_by)
            / (3 + self.turns + self.lead(won_by) ** 2 / 3)
        )

    def cost(self, cubes: Mapping[str, int]) -> float:
        return sum(cubes.values()) * min(1, 0.1 + self.turns)

    def affords(self, cost: Mapping[str, int], held: Mapping[str, int]) -> bool:
        return all(held[each] >= count for each, count in cost.items())

    def raid(self, victim: Player, limit: int) -> float:
        chance, prize = self.odds(victim, limit), self.prices.victory * self.cubes_on("battle")
        return chance * self.prices.spoils + (2 * chance - 1) * (prize + 3 * self.prices.casualties)

    def units(self, player: Player) -> Mapping[str, Unit]:
        return self.rules.cultures[player.culture].units

    def army(self, player: Player, limit: int) -> list[Unit]:
        return sorted(map(self.units(player).get, player.units), key=lambda unit: -unit.dice)[
            :limit
        ]

    def fielded(self) -> list[list[Unit]]:
        sides = self.board.battle.sides(self.me.seat)
        return [[self.units(self.board.players[s.seat])[id] for id in s.army] for s in sides]

    def odds(self, enemy: Player, limit: int) -> float:
        return self.battle(self.army(self.me, limit), self.army(enemy, limit))

    def duel(self, army: list[Unit], enemy: list[Unit]) -> float:
        hit_on = self.rules.rules.hit_on
        chances = [win_chance(_dice(a, b), _dice(b, a), 0, hit_on) for a in army for b in enemy]
        return sum(chances) / len(chances) if chances else float(bool(army))

    def battle(self, army: list[Unit], enemy: list[Unit]) -> float:
        chance = self.duel(army, enemy)
        own, theirs = (chance * len(army)) ** 2.3, ((1 - chance) * len(enemy)) ** 2.3
        return own / (own + theirs) if theirs else float(bool(army))


def _dice(unit: Unit, opponent: Unit) -> int:
    return unit.dice + sum(unit.bonus.get(label, 0) for label in (opponent.class_, *opponent.tags))
