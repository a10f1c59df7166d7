"""What a piece, an age or a god does for its owner: the engine is run with it, and without."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from itertools import islice
from math import fsum, log, sqrt
from typing import Literal, NamedTuple

from attrs import evolve, field, frozen

from aom.core.bags import Bag, added, bag_of, joined
from aom.core.moves import Move
from aom.games.mythology.bots.races import counts_on
from aom.games.mythology.bots.strengths import Strengths
from aom.games.mythology.bots.trials import FOE, OWN, Routine, furnish, played, run
from aom.games.mythology.model.notation import ADVANCE, PLAY
from aom.games.mythology.model.references import AREAS, Area
from aom.games.mythology.odds.search import imagined
from aom.games.mythology.odds.solver import Battlefield, solve
from aom.games.mythology.rules.actions.attack import ShowArmies, army_cap
from aom.games.mythology.rules.actions.new_age import AdvanceAge
from aom.games.mythology.rules.battle.spoils import spoils_due
from aom.games.mythology.rules.board import Battle, Board, Player, Side
from aom.games.mythology.rules.cards import BeginAction, PlayCard
from aom.games.mythology.rules.effects.counting import measure_of
from aom.games.mythology.rules.effects.in_force import in_battle, setting_for
from aom.games.mythology.rules.ending import LAST_CUBE, end_game
from aom.games.mythology.rules.hands import hand_size
from aom.games.mythology.rules.holdings import free_spaces, take_tile
from aom.games.mythology.rules.offers import Piece, give
from aom.games.mythology.rules.production import ALL, best_placement
from aom.games.mythology.rules.state import State
from aom.games.mythology.rules.turn import BeginTurn, storage_limit
from aom.games.mythology.rules.upkeep import Review

Good = Literal[
    "victory", "cubes", "might", "units", "buildings", "tiles", "cards", "plays", "ages",
    "hand", "storage", "army", "spoils", "attack", "defence",
]  # fmt: skip
Goods = dict[Good, float]

ONCE, OWNED, TURN, BATTLE = "once", "owned", "turn", "battle"
"""The occasions on which a piece yields, besides each of the actions."""

PEACEFUL = "explore", "gather", "trade", "build", "recruit"

_HARM = 0.6
"""What a foe's loss counts for, beside a gain of one's own."""
_SLOPE = 1.2
"""How far the log-odds of a battle move with the log of strength, by the root of its size."""
_EFFORT = 400
_RICH = 9


class Front(NamedTuple):
    attacking: bool
    area: Area


FRONTS = [Front(attacking, area) for attacking in (True, False) for area in AREAS]


@frozen(eq=False)
class Yield:
    goods: Mapping[str, Goods]
    """By occasion, less the foe's."""
    edges: Mapping[Front, float]
    """The log of the factor by which it strengthens an army."""
    claims: tuple[str, ...] = ()
    """The victory cards whose cubes it takes."""
    ends: bool = False
    counts: Mapping[str, int] = field(factory=dict)
    """What it adds to the count of each victory card that counts something unusual."""


class Stage:
    """An ordinary position for one culture in one age, against a twin."""

    def __init__(self, strengths: Strengths, culture: str, age: str) -> None:
        self._strengths, self._rules, self._culture = strengths, strengths.rules, culture
        self._army = strengths.typical_army(culture)
        self._cards = self._rules.index.cultures[culture].cards
        self._purchases: list[Move] = []
        self._usual_edges: dict[object, float] = {}
        self.board = board = strengths.stage(culture, culture).copy()
        for player in board.players.values():
            player.age, player.units = age, ()
            player.resources = dict.fromkeys(player.resources, 2)
            furnish(self._rules, player, self._army * 2)
        board.bank, board.victory_bank = dict.fromkeys(board.bank, 99), 200
        free, tiles = free_spaces(self._rules, board.players[OWN]), self._rules.tiles
        roomiest = max(free, key=free.__getitem__)
        board.pool = tuple([id for id in board.pool if tiles[id].terrain == roomiest])
        self._usual = dict(self._occasions(board, ""))
        self.edges = self._edges(board)
        """What the rules themselves give to either side."""

    def of_piece(self, piece: Piece) -> Yield:
        return self._measured(lambda state, own: give(state, own, piece), piece)

    def of_tile(self, tile: str) -> Yield:
        """Apart from what it yields in a Gather."""
        found = self._measured(lambda state, own: state.then(*take_tile(state, own, tile)))
        goods = {when: {**each} for when, each in found.goods.items() if when != "gather"}
        goods.get(ONCE, {}).pop("tiles", None)
        return evolve(found, goods=_nonzero(goods))

    def of_lasting(self, effect: str) -> Yield:
        """One that has been left with the player."""
        return self._measured(lambda _, own: setattr(own, "lasting", added(own.lasting, effect)))

    def of_age(self, age: str) -> Yield:
        return self._measured(lambda state, _: AdvanceAge(OWN, age, {}).apply(state, ADVANCE))

    def of_card(self, card: str) -> Yield:
        """With its god. `once` is what it does itself; its action's entry, what it adds there."""
        state = played(self._rules, self.board, OWN, card, god=bool(self._cards[card].power))
        goods = {ONCE: _less(self._tally(state.board), self._tally(self.board))}
        if state.result:
            return Yield(_nonzero(goods), {}, (), True)
        blessed, action = state.board, self._cards[card].action
        plain = evolve(blessed.copy(), card=None, invoked=False)
        if action == "attack":
            goods[action] = _less(self._battles(blessed, ""), self._battles(plain, ""))
            goods[action]["spoils"] = self._figures(blessed, ())["spoils"]
            goods[action]["spoils"] -= self._figures(plain, ())["spoils"]
        else:
            with_it, without = (self._acted(each, card, begun=True) for each in (blessed, plain))
            goods[action] = _less(with_it, without)
        edges = self._edges(blessed) if action == "attack" else {}
        return Yield(_nonzero(goods), edges and _gap(edges, self._edges(plain)))

    def _measured(self, gain: Callable[[State, Player], None], piece: Piece | None = None) -> Yield:
        unit = piece.id if piece and piece.kind == "unit" else ""
        usual, state = self._usual, imagined(self._rules, self.board)
        board, cards = state.board, self._rules.victory_cards
        marked = [id for id, card in cards.items() if not measure_of(card)]
        board.victory_cards.update(dict.fromkeys(marked, 1))
        state.then(Review())
        gain(state, board.players[OWN])
        run(state, Routine())
        claims = tuple([id for id in marked if not board.victory_cards[id]])
        board.victory_cards = self.board.victory_cards.copy()
        once = _less(self._tally(board), self._tally(self.board))
        once["victory"] -= len(claims)
        # The piece itself is not its own yield.
        once["ages"] = 0
        once["units"] -= bool(unit)
        once["might"] -= self._strengths.of(self._culture, unit) if unit else 0
        once["buildings"] -= bool(piece and piece.kind == "building")
        if state.result:
            return Yield(_nonzero({ONCE: once}), {}, claims, True)
        occasions = self._occasions(board, unit)
        if unit and not self._rules.index.cultures[self._culture].unit_clauses[unit]:
            # It does nothing itself, but something may count it in each turn or at the end.
            occasions = islice(occasions, 3)
        goods = {when: _less(now, usual[when]) for when, now in occasions}
        goods[ONCE] = {**once, "victory": once["victory"] + goods[ONCE]["victory"]}
        edges = _gap(self._edges(board), self.edges)
        now, before = (counts_on(self._rules, each, OWN) for each in (board, self.board))
        counts = {id: count - before[id] for id, count in now.items() if count != before[id]}
        goods[OWNED] |= _strength_of(edges, self._aura(unit) if unit else 0)
        return Yield(_nonzero(goods), edges, claims, False, counts)

    def _occasions(self, board: Board, unit: str) -> Iterator[tuple[str, Goods]]:
        rules = self._rules
        state = imagined(rules, board)
        end_game(state, LAST_CUBE)
        run(state, Routine())
        yield ONCE, self._change(board, state)
        yield OWNED, self._figures(board, (unit,) if unit else ())
        state = imagined(rules, board, BeginTurn())
        run(state, Routine())
        yield TURN, self._change(board, state)
        yield BATTLE, self._battles(board, unit)
        for action, card in self._plain_cards.items():
            yield action, self._acted(board, card)

    @cached_property
    def _plain_cards(self) -> dict[str, str]:
        """A card for each peaceful action."""
        cards = [each for each in reversed(self._cards.items()) if each[1].action in PEACEFUL]
        cards.sort(key=lambda each: (not each[1].effects, each[1].collects == ALL))
        return {card.action: id for id, card in cards}

    def _acted(self, board: Board, card: str, *, begun: bool = False) -> Goods:
        """Playing a card; or only its action, if it is `begun`."""
        usual, board = board is self.board, board.copy()
        player = board.players[OWN]
        player.resources = dict.fromkeys(player.resources, _RICH)
        player.workers = best_placement(self._rules, board, player, ALL)
        state = imagined(self._rules, board)
        if begun:
            state.then(BeginAction(OWN, card))
        else:
            state.board.active, state.hands[OWN] = OWN, (card,)
            PlayCard(OWN).apply(state, PLAY[card])
        run(state, Routine(self._purchases if usual else [*self._purchases]))
        return self._change(board, state)

    def _battles(self, board: Board, unit: str) -> Goods:
        """The mean of a few, easy and hard. Only cubes count, since the dice decide the rest."""
        army = (unit,) * 2 if unit else self._army[:2]
        goods: Goods = {"victory": 0, "cubes": 0}
        enemies = self._army[:1], self._army * 2
        for attacking in (True, False):
            for enemy in enemies:
                state = imagined(self._rules, board, ShowArmies())
                own, foe = state.board.players.values()
                own.units = bag_of(Counter(own.units) | Counter(army))
                foe.units = tuple(sorted(enemy))
                state.board.battle = _battle(Front(attacking, "city"), (), ())
                state.picks = {OWN: army, FOE: foe.units}
                run(state, Routine(favourite=unit))
                change = self._change(board, state)
                for good in goods:
                    goods[good] += change[good] / (2 * len(enemies))
        return goods

    def _figures(self, board: Board, extra: Bag) -> Goods:
        rules, (own, foe) = self._rules, board.players.values()
        battles = [_battle(Front(True, area), self._army + extra, self._army) for area in AREAS]
        spoils = [spoils_due(rules, board, b) / (rules.rules.spoils(b.area) or 1) for b in battles]
        stores = [storage_limit(rules, board, own, id) or 0 for id in board.bank]
        return {
            "hand": hand_size(rules, board, own) - _HARM * hand_size(rules, board, foe),
            "storage": fsum(stores) / len(stores),
            "plays": setting_for(rules, board, own, "action_rounds"),
            "army": army_cap(rules, board, own, foe, 1) - army_cap(rules, board, foe, own, 1),
            "spoils": fsum(spoils),
        }

    def _edges(self, board: Board) -> dict[Front, float]:
        rules, edges, army = self._rules, {}, self._army
        known = self._usual_edges if board is self.board else {**self._usual_edges}
        fought = board.copy()
        for player in fought.players.values():
            player.units = joined(player.units, army[:1] * 3 + army)
        for front in FRONTS:
            fought.battle = battle = _battle(front, army, army)
            sides = battle.attacker, battle.defender
            key = front.attacking, *[tuple(in_battle(rules, fought, battle, s)) for s in sides]
            if key not in known:
                if not Battlefield(rules, fought, battle).steady:
                    # The solver must then run the engine down every branch, so give it few.
                    battle.attacker.army = battle.defender.army = army[:1] * 2
                odds = _logit(solve(rules, fought, _EFFORT, from_start=True).attacker_wins)
                known[key] = odds / (_SLOPE * sqrt(len(battle.attacker.army)))
            edges[front] = known[key] if front.attacking else -known[key]
        return edges

    def _aura(self, unit: str) -> float:
        """What a unit does for the others in its army."""
        ally, board = self._army[0], self.board
        chances = [
            Battlefield(self._rules, board, _battle(FRONTS[0], army, (ally,))).duel(ally, ally)
            for army in (added((ally,), unit), (ally,))
        ]
        return _logit(chances[0]) - _logit(chances[1])

    def _change(self, before: Board, after: State) -> Goods:
        return _less(self._tally(after.board), self._tally(before))

    def _tally(self, board: Board) -> Goods:
        own, foe = map(self._holdings, board.players.values())
        return {good: own[good] - _HARM * foe[good] for good in own}

    def _holdings(self, player: Player) -> Goods:
        return {
            "victory": player.victory,
            "cubes": sum(player.resources.values()),
            "might": fsum([self._strengths.of(player.culture, id) for id in player.units]),
            "units": len(player.units),
            "buildings": len(player.buildings),
            "tiles": len(player.tiles),
            "cards": player.random_cards,
            "plays": player.extra_plays,
            "ages": self._rules.index.age_rank[player.age],
        }


def _battle(front: Front, own: Bag, foe: Bag) -> Battle:
    sides = Side(OWN, tuple(sorted(own))), Side(FOE, foe)
    return Battle(front.area, *(sides if front.attacking else sides[::-1]))


def _logit(chance: float) -> float:
    chance = min(0.999, max(0.001, chance))
    return log(chance / (1 - chance))


def _less(goods: Goods, others: Goods) -> Goods:
    return {good: amount - others[good] for good, amount in goods.items()}


def _gap(edges: Mapping[Front, float], usual: Mapping[Front, float]) -> dict[Front, float]:
    return {front: edge - usual[front] for front, edge in edges.items() if edge != usual[front]}


def _strength_of(gap: Mapping[Front, float], aura: float) -> Goods:
    """An attacker picks the area, so an edge in only some of them counts for less in defence."""
    attack, defence = ([gap.get(Front(side, area), 0) for area in AREAS] for side in (True, False))
    attacking, defending = max(attack) + fsum(attack) / 3, min(defence) + fsum(defence) / 3
    return {"attack": aura + attacking / 2, "defence": aura + defending / 2}


def _nonzero(goods: Mapping[str, Goods]) -> dict[str, Goods]:
    kept = {when: {g: n for g, n in each.items() if abs(n) > 1e-6} for when, each in goods.items()}
    return {when: each for when, each in kept.items() if each}
