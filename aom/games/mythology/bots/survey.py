"""All that the bots have measured under one set of rules, each thing when first needed.

Everything is worked out on a stage made from its key alone, so no answer depends on what was
asked before it.
"""

from collections.abc import Mapping
from functools import cache, cached_property, lru_cache, partial
from math import fsum
from typing import Any

from attrs import evolve

from aom.core.bags import Bag, counted, joined
from aom.core.sharing import kept_for_the_latest
from aom.games.mythology.bots.packed_cubes import Purse, Purses, Shelf, total
from aom.games.mythology.bots.strengths import FRONT_LINE, Strengths
from aom.games.mythology.bots.trials import FOE, OWN, USUAL, other_measures
from aom.games.mythology.bots.yields import FRONTS, ONCE, TURN, Stage, Yield
from aom.games.mythology.model.modifiers import Figure
from aom.games.mythology.model.pieces import Card
from aom.games.mythology.model.references import AREAS
from aom.games.mythology.model.rules import Rules
from aom.games.mythology.rules.actions.attack import army_cap
from aom.games.mythology.rules.actions.new_age import price_of_age
from aom.games.mythology.rules.actions.trade import fee_for, victory_offer
from aom.games.mythology.rules.battle.spoils import spoils_due
from aom.games.mythology.rules.board import Battle, Board, Player, Side
from aom.games.mythology.rules.cards import figured
from aom.games.mythology.rules.holdings import free_spaces, workforce
from aom.games.mythology.rules.market import price_for
from aom.games.mythology.rules.offers import Offer, Piece, offers, pieces_needed
from aom.games.mythology.rules.production import ALL, can_stand, forecast, yield_of
from aom.games.mythology.rules.turn import storage_limit

_SHORTLIST = 16
"""Of each kind of piece, so that thinking does not grow with a mod's roster."""
_MOST_MEASURED = 60
_MANY = 30
_KINDS: tuple[Any, ...] = "building", "upgrade", "unit"
_WEIGHTY = "victory", "attack", "defence"
_NOTHING = Yield(lambda: ({}, {}))
_kept = lru_cache(4096)
"""Caches are small because a full garbage collection walks them all, in the middle of a move."""


class Ware:
    """An offer, with what the piece was found to do."""

    def __init__(self, survey: "Survey", player: Player, offer: Offer) -> None:
        rules, piece, culture = survey.rules, offer.piece, player.culture
        self.piece, self.action = piece, offer.action
        self.move, self.needs = offer.move, offer.needs
        self.price, self.discount = survey.purses.pack(offer.price), offer.discount
        self.cost = max(0, total(self.price) - offer.discount)
        self.rank = rules.index.age_rank[offer.age]
        """Of the age that it needs."""
        self.strength = 0.0
        if piece.kind == "unit":
            self.strength = survey.strengths.of(culture, piece.id)
            most = rules.unit(culture, piece.id).figures
        else:
            most = (rules.buildings if piece.kind == "building" else rules.upgrades)[piece.id].limit
        self.most = _MANY if most is None else most
        age = survey.ages[max(self.rank, rules.index.age_rank[player.age])]
        self.gives = survey.of_piece(culture, age, piece)


class Means:
    """What a player can do who has one culture, age, set of pieces and card in play."""

    def __init__(self, survey: "Survey", board: Board) -> None:
        rules, pack, (player, foe) = survey.rules, survey.purses.pack, board.players.values()
        self.board, self.rank = board, rules.index.age_rank[player.age]
        self.helpers = player.units
        """The units that do something outside battles."""
        self.cards = cards = rules.index.cultures[player.culture].cards
        if Figure in rules.index.used:
            self.cards = cards = {id: figured(rules, board, player, id, cards[id]) for id in cards}
        self._offered = survey.wares(board)
        self.claims = [ware for ware in self._offered if ware.gives.claims]
        units = [w for w in self._offered if w.strength and w.rank <= self.rank and not w.needs]
        units.sort(key=lambda ware: -ware.strength / (ware.cost + 3))
        first, second, third, *_ = [ware.price for ware in units] + [0] * 3
        self.staples = 2 * first + second + third
        """The price of the next four units that such a player buys."""
        self._strongest = sorted([(w.strength, w.price) for w in units * 2], reverse=True)[:16]
        self.purses = survey.purses
        ahead, self.age_prices = survey.ages[self.rank + 1 :], {}
        for id, card in _of_action(cards, "new_age"):
            asked = {age: price_of_age(rules, card, age) for age in ahead}.items()
            self.age_prices[id] = [pack(price_for(rules, board, player, "ages", *x)) for x in asked]
        self.ages_ahead = min(self.age_prices.values(), default=[])
        """The price of each age to come, with the cheapest card."""
        self.age_needs = pieces_needed(rules, player, rules.ages[ahead[0]].needs) if ahead else ()
        limits = {id: storage_limit(rules, board, player, id) for id in rules.resources}
        self.storage = pack({id: 999 if limit is None else limit for id, limit in limits.items()})
        self.fees = {id: fee_for(rules, board, player, c) for id, c in _of_action(cards, "trade")}
        offer = victory_offer(rules, board, player)
        self.victory_price = pack(offer.effect.buy_victory) if offer else 0
        collected = forecast(rules, board, OWN, ALL)
        self.income, self.shares_harvest = pack(collected[OWN][0]), FOE in collected

        held = [Piece(kind, id) for kind in _KINDS for id in getattr(player, f"{kind}s")]
        gifts = [survey.of_piece(player.culture, player.age, piece) for piece in held]
        gifts += [survey.of_age(player.culture, at + 1) for at in range(self.rank)]
        gifts += [survey.of_card(player.culture, player.age, board.card)] if board.card else []
        self.buildings = sorted(gifts[: len(player.buildings)], key=_size, reverse=True)
        self.scoring = fsum([each.goods.get(TURN, {}).get("victory", 0) for each in gifts])
        """Victory cubes a turn."""
        usual = survey.stage(player.culture, survey.ages[0]).edges
        self.edges: Mapping[Any, float]
        self.edges = {f: fsum([usual[f] / 2, *[g.edges.get(f, 0) for g in gifts]]) for f in FRONTS}
        army = survey.strengths.typical_army(player.culture)[:1]
        raids = [Battle(area, Side(OWN, army), Side(FOE)) for area in AREAS]
        self.spoils = {raid.area: spoils_due(rules, board, raid) for raid in raids}
        host, enemy = (evolve(p, units=joined(p.units, army * _MANY)) for p in (player, foe))
        field = evolve(board, players={OWN: host, FOE: enemy})
        self.army = army_cap(rules, field, host, enemy, 1) - 1
        self.enemy_army = army_cap(rules, field, enemy, host, 1) - 1

    def recruits(self, purse: Purse) -> float:
        """The strength of two units that so many cubes would buy."""
        return fsum(self.purses.spend(purse, self._strongest, 2))

    @cached_property
    def wares(self) -> list[Ware]:
        """The units, and a shortlist of the other pieces."""
        others = [ware for ware in self._offered if not ware.strength]
        if len(others) > _SHORTLIST:
            others.sort(key=lambda ware: -(1 + _size(ware.gives)) / (1 + ware.cost))
        return [ware for ware in self._offered if ware.strength] + others[:_SHORTLIST]

    @cached_property
    def shelves(self) -> tuple[Shelf, Shelf, Shelf]:
        """What can be bought now: the strongest units, the cheapest, and the cheapest buildings."""
        held = self.board.players[OWN].buildings
        wares = [w for w in self._offered if w.rank <= self.rank and not w.needs]
        wares.sort(key=lambda ware: ware.cost)
        wares = [w for w in wares for _ in range(min(4, w.most - held.count(w.piece.id)))]
        units = [(w.strength, w.price) for w in wares if w.strength]
        others = [(0.0, w.price) for w in wares if w.action == "build"]
        return sorted(units, reverse=True), units, others

    def within_reach(self, action: str, purse: Purse) -> tuple[Ware, ...]:
        """What an action can buy for so many cubes."""
        cubes, lesser, rank = total(purse), self.purses.lesser, self.rank
        cheap = [w for w in self.wares if w.cost <= cubes and w.action == action and w.rank <= rank]
        return tuple([w for w in cheap if total(lesser(purse, w.price)) >= w.cost])


class Land:
    """What some tiles yield to a player with these means, for each thing that can be gathered."""

    def __init__(self, survey: "Survey", means: Means, tiles: Bag, spaces: Bag) -> None:
        rules, pack, board = survey.rules, survey.purses.pack, means.board.copy()
        player, suited = board.players[OWN], {ALL: [*tiles]}
        player.tiles, player.spaces, workers = tiles, spaces, workforce(rules, board, player)
        for id in tiles:
            for label in (rules.tiles[id].resource, rules.tiles[id].terrain):
                suited.setdefault(label, []).append(id)
        self.shared = {id: pack(yield_of(rules, board, player, id, ())) for id in suited}
        """In another player's Gather, less workers."""
        self.harvests = {id: cubes + means.income for id, cubes in self.shared.items()}
        for label, empty in suited.items() if workers else ():
            placed = []
            for worker in reversed(workers):
                if tile := next((id for id in empty if can_stand(rules, worker, id)), None):
                    empty.remove(tile)
                    placed.append((worker, tile))
            cubes = yield_of(rules, board, player, label, tuple(placed))
            self.harvests[label] = pack(cubes) + means.income
        self.best = max([total(n) for id, n in self.shared.items() if id != ALL], default=0)
        self.free, self.output = free_spaces(rules, player), total(self.harvests[ALL])
        self.fits = fsum([share for id, share in survey.terrains.items() if self.free.get(id)])
        """The chance that a new tile does."""
        lesser, labels = survey.purses.lesser, sorted(self.harvests.keys() - {ALL})
        labels.sort(key=lambda id: -total((x := self.harvests[id]) + 2 * lesser(x, means.staples)))
        self.richest = labels[:5] or [*rules.resources][:1]


class Survey:
    def __init__(self, rules: Rules) -> None:
        self.rules, self.purses, self.strengths = rules, Purses(rules.resources), Strengths(rules)
        self.ages = ages = [*rules.ages]
        pool = [rules.tiles[id] for id in rules.index.pool]
        self.terrains = {id: n / len(pool) for id, n in counted(t.terrain for t in pool).items()}
        self.good_tile = 1.4 * sum([tile.amount for tile in pool]) / (len(pool) or 1)
        self.measures, cards = other_measures(rules), rules.victory_cards.items()
        won_by = {way: [id for id, x in cards if x.won_by == way] for way in (*USUAL, "battle")}
        self.battle_cards = won_by.pop("battle")
        self.races = won_by | {id: [id] for id in self.measures}
        """The victory cards that go with each majority."""
        limits = [card.limit or 1 for _, card in _of_action(rules.permanent_cards, "attack")]
        self.usual_army = max(limits, default=FRONT_LINE)
        self.stage = stage = cache(partial(Stage, self.strengths))
        self.of_piece, self._shortlist = cache(self._of_piece), cache(self._shortlisted)
        self.of_age = cache(lambda culture, at: stage(culture, ages[at - 1]).of("age", ages[at]))
        self.of_tile = cache(lambda culture, id: stage(culture, ages[0]).of("tile", id))
        self.of_lasting = cache(lambda culture, age, id: stage(culture, age).of("lasting", id))
        self.of_card = cache(lambda culture, age, card: stage(culture, age).of_card(card))
        self.land, self._means = _kept(partial(Land, self)), _kept(self._new_means)
        self._helpers, self.great_cards = _kept(self._helpers_among), cache(self._great_cards)
        self._wares: dict[object, Ware] = {}

    def means_of(self, player: Player, card: str | None = None, invoked: bool = False) -> Means:
        pieces = player.buildings, player.upgrades, self._helpers(player.culture, player.units)
        return self._means(player.culture, player.age, card, invoked, *pieces)

    def wares(self, board: Board, only: Piece | None = None) -> list[Ware]:
        """Those on a stage, with a shortlist of the units; or the ways to buy one piece."""
        player, found = board.players[OWN], []
        for offer in offers(self.rules, board, player):
            piece, price = offer.piece, tuple(offer.price.items())
            if offer.room and (piece == only if only else self._is_listed(player.culture, piece)):
                key = player.culture, player.age, offer.move, price, offer.discount, offer.needs
                if key not in self._wares:
                    self._wares[key] = Ware(self, player, offer)
                found.append(self._wares[key])
        return found

    def _new_means(self, culture: str, age: str, card: str | None, god: bool, *own: Bag) -> Means:
        board = self.strengths.stage(culture, culture).copy()
        player = board.players[OWN]
        player.age, (player.buildings, player.upgrades, player.units) = age, own
        board.active, board.card, board.invoked = OWN, card, god
        board.bank = dict.fromkeys(board.bank, 999)
        return Means(self, board)

    def _of_piece(self, culture: str, age: str, piece: Piece) -> Yield:
        return self.stage(culture, age).of(*piece) if self._is_listed(culture, piece) else _NOTHING

    def _is_listed(self, culture: str, piece: Piece) -> bool:
        return piece.kind != "unit" or piece.id in self._shortlist(culture)

    def _shortlisted(self, culture: str) -> frozenset[str]:
        """Of a long roster: the strongest for their price, the cheapest, and those that do most."""
        units, index = self.rules.cultures[culture].units, self.rules.index.cultures[culture]
        if len(units) <= _SHORTLIST:
            return frozenset(units)
        cost = {id: 1 + sum(unit.cost.values()) for id, unit in units.items()}
        by_price, stage = sorted(units, key=cost.__getitem__), self.stage(culture, self.ages[0])
        by_value = sorted(units, key=lambda id: -self.strengths.of(culture, id) / (cost[id] + 2))
        early = [id for id in by_value if not self.rules.index.age_rank[units[id].age]]
        cheapest = {index.unit_clauses[id]: id for id in reversed(by_price)}
        special = sorted(cheapest.values(), key=cost.__getitem__)[:_MOST_MEASURED]
        special.sort(key=lambda id: -_size(stage.of("unit", id)) / cost[id])
        return frozenset((*by_value[:4], *early[:6], *by_price[:1], *special[:5]))

    def _helpers_among(self, culture: str, units: Bag) -> Bag:
        filed = self.rules.index.cultures[culture].of_units.values()
        helpers = {id for pairs in filed for id, _ in pairs}
        return tuple([id for id in units if id in helpers][:9])

    def _great_cards(self, culture: str, age: str) -> list[str]:
        cards = self.rules.cultures[culture].random_cards
        gods = [id for id, card in cards.items() if card.power or card.effects][:_MOST_MEASURED]
        return [id for id in gods if _size(self.of_card(culture, age, id)) > 14]


def _of_action(cards: Mapping[str, Card], action: str) -> list[tuple[str, Card]]:
    return [(id, card) for id, card in cards.items() if card.action == action]


def _size(gives: Yield) -> float:
    """Roughly how much a piece does, to tell which of a long list deserve a closer look."""
    size = 30.0 * len(gives.claims)
    for when, goods in gives.goods.items():
        for good, amount in goods.items():
            size += amount * (5 if good in _WEIGHTY else 1) * (1 if when == ONCE else 2)
    return size


survey_of = kept_for_the_latest(Survey)
