"""What a piece, an age or a god does for its owner: the engine is run with it, and without."""

from collections import Counter
from collections.abc import Callable, Mapping
from functools import cache, cached_property, partial
from itertools import product
from math import fsum, sqrt
from statistics import fmean
from typing import Literal, NamedTuple, TypeVar

from attrs import define, evolve, field

from aom.core.bags import Bag, added, bag_of, joined
from aom.core.moves import Move
from aom.games.mythology.bots import trials
from aom.games.mythology.bots.strengths import Strengths, logit
from aom.games.mythology.bots.trials import FOE, OWN, Routine, run
from aom.games.mythology.model.clauses import BATTLE
from aom.games.mythology.model.moments import LOSING_TRIGGERS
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
from aom.games.mythology.rules.holdings import take_tile
from aom.games.mythology.rules.offers import Piece, give
from aom.games.mythology.rules.production import ALL, best_placement
from aom.games.mythology.rules.state import State
from aom.games.mythology.rules.turn import BeginTurn, storage_limit
from aom.games.mythology.rules.upkeep import Review

Goods = dict[str, float]
"""Amounts of the things that `Stage._holdings`, `Stage._figures` and `_strength_of` name."""
Kind = Literal["unit", "building", "upgrade", "card", "tile", "age", "lasting"]

ONCE, OWNED, TURN = "once", "owned", "turn"
"""The occasions on which a piece yields, besides a battle and each of the actions."""

PEACEFUL = "explore", "gather", "trade", "build", "recruit"

_WARLIKE = {BATTLE, *LOSING_TRIGGERS}
_HARM = 0.6
"""What a foe's loss counts for, beside a gain of one's own."""
_SLOPE = 1.2
"""How far the log-odds of a battle move with the log of strength, by the root of its size."""
_RICH = 9
K = TypeVar("K")


class Front(NamedTuple):
    attacking: bool
    area: Area


FRONTS = [Front(attacking, area) for attacking in (True, False) for area in AREAS]

Edges = dict[Front, float]
Findings = tuple[dict[str, Goods], Edges]


@define(eq=False, slots=False)
class Yield:
    """Its trials wait until they are needed: of a rival's wares a bot asks only for the claims."""

    _trials: Callable[[], Findings]
    claims: tuple[str, ...] = ()
    """The victory cards whose cubes it takes."""
    ends: bool = False
    counts: Mapping[str, float] = field(factory=dict)
    """What it adds to the count of each victory card that counts something unusual."""

    @cached_property
    def goods(self) -> Mapping[str, Goods]:
        """By occasion, less the foe's."""
        found = self._trials()[0]
        kept = {when: {g: n for g, n in found[when].items() if abs(n) > 1e-6} for when in found}
        return {when: each for when, each in kept.items() if each}

    @property
    def edges(self) -> Mapping[Front, float]:
        """The log of the factor by which it strengthens an army."""
        return self._trials()[1]


class Stage:
    """An ordinary position for one culture in one age, against a twin."""

    def __init__(self, strengths: Strengths, culture: str, age: str) -> None:
        self._strengths, self._rules, self._culture = strengths, strengths.rules, culture
        self._army = strengths.typical_army(culture)
        self._cards = self._rules.index.cultures[culture].cards
        cards = [x for x in self._cards.items() if x[1].action in PEACEFUL and "." not in x[0]]
        cards.sort(key=lambda each: (bool(each[1].effects), each[1].collects != ALL))
        self._plain_cards: dict[str, str] = {card.action: id for id, card in cards[::-1]}
        cases = [*product((True, False), (self._army[:1], self._army * 2))]
        self._cases = cases[::3] if strengths.crowded else cases
        self._purchases: list[Move] = []
        self._solved: dict[object, float] = {}
        """The usual `edges`, by their clauses. A battle with the same is not solved again."""
        self.board = trials.furnished(
            self._rules, strengths.stage(culture, culture), age, self._army * 2
        )

    def of_card(self, id: str) -> Yield:
        """With its god. `once` is what it does itself; its action's entry, what it adds there."""
        rules, card = self._rules, self._cards[id]
        state = trials.played(rules, self.board, OWN, id, god=bool(card.power))
        goods, edges = {ONCE: self._change(self.board, state.board)}, {}
        usual, board = self._usual, state.board
        if card.action == "attack" and not state.result:
            goods["attack"] = _less(self._battles(board), usual[BATTLE])
            goods["attack"]["spoils"] = _less(self._figures(board), usual[OWNED])["spoils"]
            edges = _less(self._edges(board), self.edges)
        elif not state.result:
            boards = board, evolve(board.copy(), card=None, invoked=False)
            goods[card.action] = _less(*[self._acted(each, id, begun=True) for each in boards])
        return Yield(lambda: (goods, edges), (), bool(state.result))

    @cached_property
    def edges(self) -> Edges:
        """What the rules themselves give to either side."""
        return self._edges(self.board)

    def of(self, kind: Kind, id: str) -> Yield:
        """Of gaining it. What a tile yields in a Gather is left out."""
        state = imagined(self._rules, self.board, Review())
        board, cards = state.board, self._rules.victory_cards
        marked = [id for id, card in cards.items() if not measure_of(card)]
        board.victory_cards.update(dict.fromkeys(marked, 1))
        _gain(state, kind, id)
        # Effects that gaining it sets off may change anything, and so may an age.
        inert = kind not in ("age", "lasting") and len(state.steps) == 1
        run(state)
        claims = tuple([id for id in marked if not board.victory_cards[id]])
        board.victory_cards = self.board.victory_cards.copy()
        once, unit = self._change(self.board, board), id if kind == "unit" else ""
        once["victory"] -= len(claims)
        # The piece itself is not its own yield.
        once["ages"] = 0
        once["units"] -= bool(unit)
        once["might"] -= self._strengths.of(self._culture, unit) if unit else 0
        once["buildings"] -= kind == "building"
        once["tiles"] *= kind != "tile"
        if state.result:
            return Yield(lambda: ({ONCE: once}, {}), claims, True)

        @cache
        def findings() -> Findings:
            topics = trials.topics_of(self._rules.index, self._culture, kind, id)
            usual, tried = self._usual, [ONCE, OWNED, TURN]
            tried += [BATTLE] * bool(topics & _WARLIKE or not inert)
            tried += self._plain_cards if topics - {BATTLE} or not inert else ()
            goods = {at: _less(self._tried(board, at, unit), usual[at]) for at in tried}
            goods |= {"gather": {}} if kind == "tile" else {}
            goods[ONCE] = {**once, "victory": once["victory"] + goods[ONCE]["victory"]}
            edges = _less(self._edges(board), self.edges)
            goods[OWNED] |= _strength_of(edges, self._aura(unit) if unit and topics else 0)
            return goods, edges

        now, before = (trials.counts_on(self._rules, each, OWN) for each in (board, self.board))
        return Yield(findings, claims, False, _less(now, before))

    @cached_property
    def _usual(self) -> dict[str, Goods]:
        """What each occasion brings anyway. It settles the purchases and battles of all trials."""
        occasions = ONCE, OWNED, TURN, BATTLE, *self._plain_cards
        return {when: self._tried(self.board, when) for when in occasions}

    def _tried(self, board: Board, when: str, unit: str = "") -> Goods:
        if when in self._plain_cards:
            return self._acted(board, self._plain_cards[when])
        if when in (OWNED, BATTLE):
            return (self._figures if when == OWNED else self._battles)(board, unit)
        state = imagined(self._rules, board)
        if when == TURN:
            state.then(BeginTurn())
        else:
            end_game(state, LAST_CUBE)
        run(state)
        return self._change(board, state.board)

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
        return self._change(board, state.board)

    def _battles(self, board: Board, unit: str = "") -> Goods:
        """The mean of a few, easy and hard. Only cubes count, since the dice decide the rest."""
        army, changes = (unit,) * 2 if unit else self._army[:2], []
        for attacking, enemy in [*self._cases]:
            state = imagined(self._rules, board, ShowArmies())
            own, foe = state.board.players.values()
            own.units, foe.units = bag_of(Counter(own.units) | Counter(army)), joined((), enemy)
            state.board.battle = _battle(Front(attacking, "city"), (), ())
            state.picks = {OWN: army, FOE: foe.units}
            run(state, Routine(favourite=unit), most=100 if self._strengths.crowded else 200)
            if state.board.battle and board is self.board:  # It is too long to try with each piece.
                self._cases.remove((attacking, enemy))
            else:
                changes.append(self._change(board, state.board))
        return {good: fmean([x[good] for x in changes] or [0]) for good in ("victory", "cubes")}

    def _figures(self, board: Board, unit: str = "") -> Goods:
        rules, (own, foe) = self._rules, board.players.values()
        army = self._army + (unit,) * bool(unit)
        battles = [_battle(Front(True, area), army, self._army) for area in AREAS]
        spoils = [spoils_due(rules, board, b) / (rules.rules.spoils(b.area) or 1) for b in battles]
        return {
            "hand": hand_size(rules, board, own) - _HARM * hand_size(rules, board, foe),
            "storage": fmean([storage_limit(rules, board, own, id) or 0 for id in board.bank]),
            "plays": setting_for(rules, board, own, "action_rounds"),
            "army": army_cap(rules, board, own, foe, 1) - army_cap(rules, board, foe, own, 1),
            "spoils": fsum(spoils),
        }

    def _edges(self, board: Board) -> Edges:
        rules, edges, army, strengths = self._rules, {}, self._army, self._strengths
        known = {**self._solved} if board is not self.board and self.edges else self._solved
        fought, effort = board.copy(), (5 if strengths.crowded else 10) * strengths.branches // 3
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
                odds = solve(rules, fought, effort, from_start=True, least=effort)
                edge = logit(odds.attacker_wins) / (_SLOPE * sqrt(len(battle.attacker.army)))
                known[key] = edge if front.attacking else -edge
            edges[front] = known[key]
        return edges

    def _aura(self, unit: str) -> float:
        """What a unit does for the others in its army."""
        ally = self._army[0]
        field = partial(Battlefield, self._rules, self.board, branches=self._strengths.branches)
        helped, alone = (field(_battle(FRONTS[0], x, (ally,))) for x in ((ally, unit), (ally,)))
        return logit(helped.duel(ally, ally)) - logit(alone.duel(ally, ally))

    def _change(self, before: Board, after: Board) -> Goods:
        now, was = (map(self._holdings, board.players.values()) for board in (after, before))
        own, foe = map(_less, now, was)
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


def _gain(state: State, kind: Kind, id: str) -> None:
    own = state.board.players[OWN]
    if kind == "age":
        AdvanceAge(OWN, id, {}).apply(state, ADVANCE)
    elif kind == "tile":
        own.spaces = added(own.spaces, state.rules.tiles[id].terrain)  # The stage may lack one.
        state.then(*take_tile(state, own, id))
    elif kind == "lasting":
        own.lasting = added(own.lasting, id)
    else:
        give(state, own, Piece(kind, id))


def _battle(front: Front, own: Bag, foe: Bag) -> Battle:
    sides = Side(OWN, tuple(sorted(own))), Side(FOE, foe)
    return Battle(front.area, *(sides if front.attacking else sides[::-1]))


def _less(now: Mapping[K, float], usual: Mapping[K, float]) -> dict[K, float]:
    return {key: amount - usual[key] for key, amount in now.items()}


def _strength_of(gap: Mapping[Front, float], aura: float) -> Goods:
    """An attacker picks the area, so an edge in only some of them counts for less in defence."""
    attack, defence = ([gap[Front(side, area)] for area in AREAS] for side in (True, False))
    attacking, defending = max(attack) + fsum(attack) / 3, min(defence) + fsum(defence) / 3
    return {"attack": aura + attacking / 2, "defence": aura + defending / 2}
