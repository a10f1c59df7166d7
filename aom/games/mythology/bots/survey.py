"""All that the bots have measured under one set of rules, each thing when first needed.

Everything is worked out on a stage made from its key alone, so no answer depends on what was
asked before it.
"""

from functools import cache, lru_cache
from math import fsum
from typing import Any, NamedTuple

from attrs import define, evolve

from aom.core.bags import Bag, counted, joined, kinds
from aom.core.moves import Move
from aom.games.mythology.bots.purses import Purse, Purses, total
from aom.games.mythology.bots.races import other_measures
from aom.games.mythology.bots.strengths import FRONT_LINE, Strengths
from aom.games.mythology.bots.trials import FOE, OWN
from aom.games.mythology.bots.yields import FRONTS, ONCE, TURN, Front, Stage, Yield
from aom.games.mythology.model.index import Index
from aom.games.mythology.model.modifiers import Figure
from aom.games.mythology.model.pieces import Card
from aom.games.mythology.model.references import AREAS, Area
from aom.games.mythology.model.rules import Rules
from aom.games.mythology.rules.actions.attack import army_cap
from aom.games.mythology.rules.actions.new_age import price_of_age
from aom.games.mythology.rules.actions.trade import fee_for, victory_offer
from aom.games.mythology.rules.battle.spoils import spoils_due
from aom.games.mythology.rules.board import Battle, Board, Player, Side
from aom.games.mythology.rules.cards import figured
from aom.games.mythology.rules.holdings import free_spaces, workforce
from aom.games.mythology.rules.market import price_for
from aom.games.mythology.rules.offers import Offer, Piece, offers, owned, pieces_needed
from aom.games.mythology.rules.production import ALL, can_stand, forecast, yield_of
from aom.games.mythology.rules.turn import storage_limit

_SHORTLIST = 16
"""Of each kind of piece, so that thinking does not grow with a mod's roster."""
_MOST_MEASURED = 60
_MANY = 30
_NOTHING = Yield({}, {})


class Estate(NamedTuple):
    """What a player's prices and powers rest on."""

    culture: str
    age: str
    buildings: Bag
    upgrades: Bag
    helpers: Bag
    """The units that do something outside battles."""
    card: str | None
    """The one in play, if it lends anything."""
    invoked: bool


@define(eq=False)
class Ware:
    """An offer, with what the piece was found to do."""

    piece: Piece
    action: str
    move: Move
    price: Purse
    discount: int
    cost: int
    """In cubes, after the discount."""
    rank: int
    """Of the age that it needs."""
    needs: tuple[Piece, ...]
    most: int
    """How many one player may have."""
    strength: float
    gives: Yield


@define(eq=False)
class Means:
    """What a player with one estate can do."""

    estate: Estate
    board: Board
    rank: int
    wares: list[Ware]
    age_prices: dict[str, list[Purse]]
    """For each card that advances, the price of each age to come."""
    ages_ahead: list[Purse]
    """The same for the cheapest of those cards."""
    age_needs: tuple[Piece, ...]
    """What the next age requires, and the player lacks."""
    storage: Purse
    cards: dict[str, Card]
    """With their figures as they are for this player."""
    fees: dict[str, int]
    victory_price: Purse | None
    income: Purse
    shares: bool
    """Whether the others collect in this player's Gather."""
    workers: Bag
    army: int
    enemy_army: int
    edges: dict[Front, float]
    spoils: dict[Area, int]
    buildings: list[Yield]
    """What each of those that are owned does."""
    scoring: float
    """Victory cubes a turn."""
    favourites: Bag
    """The two units that are the best value, whoever the enemy is."""
    staples: tuple[Purse, Purse]
    """The price of the next few things that such a player buys, and of some more."""


@define(eq=False)
class Land:
    harvests: dict[str, Purse]
    """For each thing that can be gathered: with the workers moved to suit, and with income."""
    shared: dict[str, Purse]
    """The same in another player's Gather, less workers."""
    free: dict[str, int]
    output: int
    """The cubes in a Gather of everything."""


class Survey:
    def __init__(self, rules: Rules) -> None:
        self.rules, self.purses = rules, Purses(rules.resources)
        self.strengths = Strengths(rules)
        self.ages, self.measures = [*rules.ages], other_measures(rules)
        self.stage = cache(lambda culture, age: Stage(self.strengths, culture, age))
        self.of_piece, self.of_age = cache(self._of_piece), cache(self._of_age)
        self.of_card = cache(lambda culture, age, card: self.stage(culture, age).of_card(card))
        self.of_tile = cache(lambda culture, id: self.stage(culture, self.ages[0]).of_tile(id))
        self.of_lasting = cache(lambda culture, age, id: self.stage(culture, age).of_lasting(id))
        self._known_means = lru_cache(1 << 12)(lambda *estate: self._means(Estate(*estate)))
        self.land = lru_cache(1 << 11)(self._land)
        self.best_tile = lru_cache(1 << 11)(self._best_tile)
        self.great_cards = cache(self._great_cards)
        limits = [c.limit or 1 for c in rules.permanent_cards.values() if c.action == "attack"]
        self.usual_army = max(limits, default=FRONT_LINE)
        self._wares: dict[object, Ware] = {}
        self._helpers = lru_cache(1 << 12)(self._helpers_among)
        self._shortlist = cache(self._shortlisted)
        self._suited = lru_cache(1 << 11)(self._tiles_suited)

    def means_of(self, player: Player, card: str | None = None, invoked: bool = False) -> Means:
        helpers = self._helpers(player.culture, player.units)
        return self._known_means(
            player.culture, player.age, player.buildings, player.upgrades, helpers, card, invoked
        )

    def wares(self, means: Means, piece: Piece) -> list[Ware]:
        """The ways to buy a piece that has missed the shortlist."""
        player = means.board.players[OWN]
        found = offers(self.rules, means.board, player)
        return [self._ware(player, each) for each in found if each.piece == piece and each.room]

    def _ware(self, player: Player, offer: Offer) -> Ware:
        price = self.purses.pack(offer.price)
        key = player.culture, player.age, offer.move, price, offer.discount, offer.needs
        if key not in self._wares:
            rules, piece, culture = self.rules, offer.piece, player.culture
            rank, unit = rules.index.age_rank, piece.kind == "unit"
            limited: Any = rules.buildings if piece.kind == "building" else rules.upgrades
            most = rules.unit(culture, piece.id).figures if unit else limited[piece.id].limit
            self._wares[key] = Ware(
                piece,
                offer.action,
                offer.move,
                price,
                offer.discount,
                max(0, total(price) - offer.discount),
                rank[offer.age],
                offer.needs,
                _MANY if most is None else most,
                self.strengths.of(culture, piece.id) if unit else 0.0,
                self.of_piece(culture, self.ages[max(rank[offer.age], rank[player.age])], piece),
            )
        return self._wares[key]

    def _of_piece(self, culture: str, age: str, piece: Piece) -> Yield:
        if piece.kind == "unit" and piece.id not in self._shortlist(culture, "measured"):
            return _NOTHING
        return self.stage(culture, age).of_piece(piece)

    def _of_age(self, culture: str, rank: int) -> Yield:
        return self.stage(culture, self.ages[rank - 1]).of_age(self.ages[rank])

    def _shortlisted(self, culture: str, purpose: str) -> frozenset[str]:
        """Of a long roster: the strongest for their price, the cheapest, and the special."""
        units, index = self.rules.cultures[culture].units, self.rules.index.cultures[culture]
        if len(units) <= _SHORTLIST:
            return frozenset(units)
        cost = {id: 1 + sum(unit.cost.values()) for id, unit in units.items()}
        special = {id for pairs in (*index.of_units.values(), index.in_battle) for id, _ in pairs}
        by_price = sorted(units, key=cost.__getitem__)
        if purpose == "measured":
            return frozenset([id for id in by_price if id in special][:_MOST_MEASURED])
        by_value = sorted(units, key=lambda id: -self.strengths.of(culture, id) / (cost[id] + 2))
        early = [id for id in by_value if not self.rules.index.age_rank[units[id].age]]
        age = self.ages[0]
        by_yield = sorted(
            units, key=lambda id: -_size(self.of_piece(culture, age, Piece("unit", id))) / cost[id]
        )
        return frozenset((*by_value[:4], *early[:5], *by_price[:1], *by_yield[:4]))

    def _helpers_among(self, culture: str, units: Bag) -> Bag:
        filed = self.rules.index.cultures[culture].of_units.values()
        helpers = {id for pairs in filed for id, _ in pairs}
        return tuple(
            [id for id, n in counted(units).items() if id in helpers for _ in range(n)][:9]
        )

    def _means(self, estate: Estate) -> Means:
        rules, purses, culture = self.rules, self.purses, estate.culture
        board = self.strengths.stage(culture, culture).copy()
        player, foe = board.players[OWN], board.players[FOE]
        player.age, player.buildings, player.units = estate.age, estate.buildings, estate.helpers
        player.upgrades = estate.upgrades
        board.active, board.card, board.invoked = OWN, estate.card, estate.invoked
        board.bank = dict.fromkeys(board.bank, 999)
        rank, cards = rules.index.age_rank[estate.age], rules.index.cultures[culture].cards
        if Figure in rules.index.used:
            cards = {id: figured(rules, board, player, id, card) for id, card in cards.items()}
        listed = self._shortlist(culture, "bought")
        wares = [
            self._ware(player, offer)
            for offer in offers(rules, board, player)
            if offer.room and (offer.piece.kind != "unit" or offer.piece.id in listed)
        ]
        others = [each for each in wares if not each.strength]
        if len(others) > _SHORTLIST:
            others.sort(key=lambda ware: -(1 + _size(ware.gives)) / (1 + ware.cost))
            wares = [each for each in wares if each.strength] + others[:_SHORTLIST]

        held = [Piece("building", id) for id in kinds(estate.buildings)]
        held += [Piece("upgrade", id) for id in kinds(estate.upgrades)]
        held += [Piece("unit", id) for id in kinds(estate.helpers)]
        gifts = [
            self.of_piece(culture, estate.age, piece)
            for piece in held
            for _ in range(owned(player, piece))
        ]
        gifts += [self.of_age(culture, each) for each in range(1, rank + 1)]
        gifts += [self.of_card(culture, estate.age, estate.card)] if estate.card else []
        usual = self.stage(culture, self.ages[0]).edges
        edges = {f: fsum([usual[f] / 2, *[g.edges.get(f, 0) for g in gifts]]) for f in FRONTS}

        limits = {id: storage_limit(rules, board, player, id) for id in rules.resources}
        offer = victory_offer(rules, board, player)
        collected, workers = forecast(rules, board, OWN, ALL), workforce(rules, board, player)
        fees = {
            i: fee_for(rules, board, player, c) for i, c in cards.items() if c.action == "trade"
        }
        filler = self.strengths.typical_army(culture)[:1]
        host, enemy = (evolve(p, units=joined(p.units, filler * _MANY)) for p in (player, foe))
        field = evolve(board, players={OWN: host, FOE: enemy})
        age_prices = {
            id: [
                purses.pack(
                    price_for(rules, board, player, "ages", age, price_of_age(rules, card, age))
                )
                for age in self.ages[rank + 1 :]
            ]
            for id, card in cards.items()
            if card.action == "new_age"
        }
        units = [each for each in wares if each.strength and each.rank <= rank and not each.needs]
        units.sort(key=lambda ware: -ware.strength / (ware.cost + 3))
        prices = [each.price for each in units[:3]] + [0] * 3
        return Means(
            estate,
            board,
            rank,
            wares,
            age_prices,
            min(age_prices.values(), default=[]),
            pieces_needed(rules, player, rules.ages[self.ages[rank + 1]].needs)
            if rank + 1 < len(self.ages)
            else (),
            purses.pack({id: 999 if limit is None else limit for id, limit in limits.items()}),
            cards,
            fees,
            purses.pack(offer.effect.buy_victory) if offer else None,
            purses.pack(collected[OWN][0]),
            FOE in collected,
            tuple(workers),
            army_cap(rules, field, host, enemy, 1) - 1,
            army_cap(rules, field, enemy, host, 1) - 1,
            edges,
            {
                area: spoils_due(rules, board, Battle(area, Side(OWN, filler), Side(FOE)))
                for area in AREAS
            },
            gifts[: len(estate.buildings)],
            fsum([each.goods.get(TURN, {}).get("victory", 0) for each in gifts]),
            tuple(sorted(each.piece.id for each in units[:2])),
            (prices[0] + prices[1], 2 * prices[0] + prices[1] + prices[2]),
        )

    def _land(self, means: Means, tiles: Bag) -> Land:
        rules, board = self.rules, means.board.copy()
        player = board.players[OWN]
        player.tiles = tiles
        shared, harvests = {}, {}
        for label, suited in self._suited(tiles).items():
            placed, empty = [], [*suited]
            for worker in reversed(means.workers):
                if tile := next((id for id in empty if can_stand(rules, worker, id)), None):
                    empty.remove(tile)
                    placed.append((worker, tile))
            plain = worked = self.purses.pack(yield_of(rules, board, player, label, ()))
            if placed:
                worked = self.purses.pack(yield_of(rules, board, player, label, tuple(placed)))
            shared[label], harvests[label] = plain, worked + means.income
        return Land(harvests, shared, free_spaces(rules, player), total(harvests[ALL]))

    def _best_tile(self, land: Land, drawn: int) -> tuple[float, float]:
        """The chance that one of so many new tiles fits, and the yield to expect of the best."""
        counts: dict[int, int] = {}
        for tile in self.rules.tiles.values():
            if land.free.get(tile.terrain):
                counts[tile.amount] = counts.get(tile.amount, 0) + tile.count
        pool, as_good, chance, expected = len(self.rules.index.pool) or 1, 0, 0.0, 0.0
        for amount in sorted(counts, reverse=True):
            as_good += counts[amount]
            better, chance = chance, 1 - (1 - as_good / pool) ** drawn
            expected += amount * (chance - better)
        return chance, expected

    def _great_cards(self, culture: str, age: str) -> list[str]:
        gods = [
            id
            for id, card in self.rules.cultures[culture].random_cards.items()
            if card.power or card.effects
        ]
        return [id for id in gods[:_MOST_MEASURED] if _size(self.of_card(culture, age, id)) > 14]

    def _tiles_suited(self, tiles: Bag) -> dict[str, list[str]]:
        """The tiles that each Gather collects from."""
        suited = {ALL: [*tiles]}
        for id in tiles:
            tile = self.rules.tiles[id]
            for label in (tile.resource, tile.terrain):
                suited.setdefault(label, []).append(id)
        return suited


def _size(gives: Yield) -> float:
    """Roughly how much a piece does, to tell which of a long list deserve a closer look."""
    return 30.0 * len(gives.claims) + fsum(
        [
            amount * (5 if good in ("victory", "attack", "defence") else 1) * (1 + (when != ONCE))
            for when, goods in gives.goods.items()
            for good, amount in goods.items()
        ]
    )


_SURVEYS: dict[Index, Survey] = {}
_MOST_SURVEYS = 8


def survey_of(rules: Rules) -> Survey:
    survey = _SURVEYS.get(rules.index)
    if survey is None:
        for index in [*_SURVEYS][:-_MOST_SURVEYS]:
            _SURVEYS.pop(index, None)
        survey = _SURVEYS[rules.index] = Survey(rules)
    return survey
