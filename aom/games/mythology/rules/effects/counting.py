"""Reading counts and conditions off the open board, and finding whom an effect is for."""

import operator
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from attrs import evolve, frozen

from aom.core.seats import Seat
from aom.games.mythology.model.counts import OF_THE_TABLE, Condition, Counting, Measure, Threshold
from aom.games.mythology.model.effects import EffectBase
from aom.games.mythology.model.index import DEAD, selects
from aom.games.mythology.model.pieces import VictoryCard
from aom.games.mythology.model.references import ANY, OWNED
from aom.games.mythology.model.rules import Rules
from aom.games.mythology.rules.board import Battle, Board, Cubes, Player, Side

_COMPARE: dict[str, Callable[[int, int], bool]] = {
    "at_least": operator.ge,
    "at_most": operator.le,
    "more_than": operator.gt,
    "fewer_than": operator.lt,
    "exactly": operator.eq,
    "multiple_of": lambda number, factor: factor > 0 and number % factor == 0,
}
_MOST_OF = {
    "most_units": Measure(count="units"),
    "most_buildings": Measure(count="buildings"),
    "most_tiles": Measure(count="tiles"),
}


@frozen
class Cause:
    """What an effect knows of how it came about."""

    owner: Seat
    them: Seat | None = None
    """The other player whose deed set it off, or who has been picked."""
    things: tuple[str, ...] = ()
    """The piece that did, or the resources, once for each cube."""
    copies: int = 1
    """How many of its source the owner has. Each has its own limit."""
    die: int = 0
    own_doing: bool = False
    """Whether it is a loss by the player's own hand, at which not even the enemy is `them`."""


@frozen
class Scope:
    """The board as one player's effect reads it."""

    rules: Rules
    board: Board
    seat: Seat
    cause: Cause
    battle: Battle | None
    """The one under way, or one that is only imagined."""

    def times(self, effect: EffectBase) -> int:
        """How many times over an effect holds, by its `if` and `per`."""
        if effect.if_ and not all(map(self.holds, effect.if_)):
            return 0
        return self.measure(effect.per) if effect.per else 1

    def measure(self, measure: Measure) -> int:
        number = self._count(measure) + (self.measure(measure.plus) if measure.plus else 0)
        number -= self.measure(measure.minus) if measure.minus else 0
        number = max(0, number - measure.beyond) // measure.every
        return min(number, measure.up_to or number)

    def holds(self, condition: Condition) -> bool:
        whom = self.players(condition.whose)
        return (
            (not condition.is_ or any(self._is(s, w) for s in whom for w in condition.is_))
            and (not condition.has or any(self._has(seat, condition.has) for seat in whom))
            and (not condition.count or self._compares(condition))
            and (not condition.any or any(map(self.holds, condition.any)))
            and not any(map(self.holds, condition.not_ or ()))
        )

    def players(self, word: str, rank: Sequence[Measure] | None = None) -> tuple[Seat, ...]:
        """Those whom a word for `for` or `whose` means, or among whom it picks."""
        order = self.board.playing(self.seat)
        match word:
            case "you" | "own":
                return (self.seat,)
            case "owner":
                return (self.cause.owner,)
            case "everyone":
                return order
            case "each_neighbour" | "neighbours":
                return self.board.neighbours(self.seat)
            case "partner":
                return tuple(x for x in order if (self.seat, x) in self.board.partners)
            case "left" | "right":
                others = tuple(x for x in order if x != self.seat)
                return others[:1] if word == "left" else others[-1:]
            case "them" if self.cause.them or self.cause.own_doing:
                return (self.cause.them,) if self.cause.them else ()
            case "enemy" | "them":
                sides = self.battle.sides(self.seat) if self.battle else ()
                return (sides[1].seat,) if sides and sides[0].seat == self.seat else ()
            case "allies":
                return self._side(self.seat).allies
            case "leader" | "last":
                found = order
                for measure in rank or [Measure(count="score")]:
                    counts = {seat: self.of(seat).measure(measure) for seat in found}
                    found = _best(counts, max if word == "leader" else min)
                return found if len(found) == 1 else ()
        return self.board.opponents(self.seat)

    def _compares(self, condition: Condition) -> bool:
        number = self._count(condition)
        if not condition.comparisons:
            return number > 0
        return all(
            _COMPARE[name](number, self.threshold(condition, each))
            for name, each in condition.comparisons
        )

    def threshold(self, condition: Counting, threshold: Threshold) -> int:
        if threshold.is_a_number:
            return threshold.plus
        return self._count(threshold.beside(condition)) + threshold.plus

    def _count(self, counting: Counting) -> int:
        if counting.count == "players":
            seats = self.players("everyone" if counting.whose == "own" else counting.whose)
            return sum(all(map(self.of(seat).holds, counting.who or ())) for seat in seats)
        if counting.count in ("bank", "placed", "cost"):
            pile = self.board.bank if counting.count == "bank" else self.board.victory_cards
            piles = map(self._cost, self.cause.things) if counting.count == "cost" else [pile]
            every = not counting.of or not {ANY, "resources"}.isdisjoint(counting.of)
            return sum(x[id] for x in piles for id in x if every or id in (counting.of or ()))
        if counting.count in OF_THE_TABLE:
            board = self.board
            return {
                "turn": board.turn,
                "round": board.round,
                "victory_bank": board.victory_bank,
                "die": self.cause.die,
                "duel": self.battle.duel_in_hand if self.battle else 0,
                "margin": self.battle.margin if self.battle else 0,
                "cubes": len(self.cause.things),
            }[counting.count]
        counts = [self._own(self.board.players[s], counting) for s in self.players(counting.whose)]
        whole: Any = {"best_opponent": max, "worst_opponent": min}.get(counting.whose, sum)
        number: int = whole(counts)
        if counting.count == "markers":
            number += self._number(self.board.players[self.seat], "table", counting)
        return number

    def _cost(self, id: str) -> Cubes:
        """A unit may be another player's, such as the one that was beaten."""
        rules, players = self.rules, self.board.players
        seats = self.board.clockwise(self.cause.them or self.seat)
        cultures = [rules.index.cultures[players[seat].culture] for seat in seats]
        places: list[Any] = [rules.buildings, rules.upgrades]
        places += [place for each in cultures for place in (each.ownable, each.cards)]
        return next((each[id].cost or {} for each in places if id in each), {})

    def _own(self, player: Player, counting: Counting) -> int:
        match counting.count:
            case "victory":
                return player.victory
            case "score":
                return scores_of(self.rules, self.board)[player.seat]
            case "cards":
                return player.permanent_cards + player.random_cards
            case "terrains":
                return len({self.rules.tiles[tile].terrain for tile in player.tiles})
            case "free_spaces":
                printed = sum(self.rules.index.cultures[player.culture].spaces.values())
                return printed + sum("." not in x for x in player.spaces) - len(player.tiles)
            case "age":
                return self.rules.index.age_rank[player.age]
            case "times":
                return player.tallies.count(counting.mark)
            case "dead":
                return self._number(player, DEAD[counting.within], counting)
            case "kills":
                return self._side(player.seat).kills
            case "wins":
                return self._side(player.seat).wins.count(self._side(player.seat).fighter or "")
            case "faces":
                faces = self._side(player.seat).faces
                return sum(face in (counting.showing or faces) for face in faces)
            case "wounds":
                return self._side(player.seat).lives_lost
            case "army_dice":
                army = self._side(player.seat).army
                return sum(self.rules.unit(player.culture, unit).dice for unit in army)
            case "dice":
                fighter = self._side(player.seat).fighter
                return self.rules.unit(player.culture, fighter).dice if fighter else 0
        return self._number(player, str(counting.count), counting)

    def _number(self, player: Player, place: str, counting: Counting) -> int:
        kind, things = self._things(player, place)
        if counting.of:
            things = self._fitting(player, kind, things, counting.of)
        return len(set(things) if counting.different else things)

    def _things(self, player: Player, count: str) -> tuple[str, Sequence[str]]:
        if count == "resources":
            return count, [id for id, held in player.resources.items() for _ in range(held)]
        if count in ("markers", "table"):
            bag = self.board.markers if count == "table" else player.markers
            return "markers", [name.partition(".")[0] for name in bag]
        if count in DEAD.values():
            return "units", [x.removeprefix(count) for x in player.tallies if x.startswith(count)]
        if count == "workers":
            return count, [worker for worker, _ in player.workers]
        if count in ("army", "fallen", "sent_home"):
            return "units", getattr(self._side(player.seat), count)
        if count == "fighter":
            fighter = self._side(player.seat).fighter
            return "units", (fighter,) if fighter else ()
        return count, getattr(player, count)

    def _side(self, seat: Seat) -> Side:
        """An empty one for a player who is in no battle."""
        side = self.battle.sides(seat)[0] if self.battle else None
        return side if side and side.seat == seat else Side(seat)

    def _fitting(
        self, player: Player, kind: str, things: Iterable[str], selector: Sequence[str]
    ) -> list[str]:
        labels = self.rules.index.labels
        fit = {id for id in set(things) if selects(selector, labels(kind, id, player.culture))}
        return [id for id in things if id in fit]

    def _has(self, seat: Seat, selector: Sequence[str]) -> bool:
        player = self.board.players[seat]
        places = (self._things(player, place) for place in (*OWNED, "table"))
        return any(self._fitting(player, kind, things, selector) for kind, things in places)

    def _is(self, seat: Seat, word: str) -> bool:
        board, battle = self.board, self.battle
        match word:
            case "ahead" | "last":
                return seat in self.players("leader" if word == "ahead" else "last")
            case "behind":
                scores = scores_of(self.rules, board)
                return any(scores[x] > scores[seat] for x in board.playing(seat))
            case "out":
                return seat in board.out
            case "them" | "enemy" | "owner":
                return seat in self.players(word)
            case "first_player":
                return seat == board.start
            case "last_attacker":
                return seat == board.players[self.cause.owner].attacked_by
            case "active":
                return seat == board.active
            case "attacking":
                return battle is not None and battle.attacker.seat == seat
            case "defending":
                return battle is not None and battle.defender.seat == seat
            case "outnumbered":
                enemies = self.of(seat).players("enemy")
                return any(len(self._side(x).army) > len(self._side(seat).army) for x in enemies)
            case "city" | "production" | "holding":
                return battle is not None and battle.area == word
        return word in (seat, board.players[seat].age, board.players[seat].culture)

    def of(self, seat: Seat) -> "Scope":
        return self if seat == self.seat else evolve(self, seat=seat)


def scope_of(rules: Rules, board: Board, seat: Seat, cause: Cause | None = None) -> Scope:
    return Scope(rules, board, seat, cause or Cause(seat), board.battle)


def measure_of(card: VictoryCard) -> Measure | None:
    """What a victory card that is awarded at the end counts."""
    return _MOST_OF.get(card.won_by) or (
        card.measure if card.won_by in ("most", "fewest") else None
    )


def counts_for(rules: Rules, board: Board, card: VictoryCard) -> dict[Seat, int]:
    """Each player's count for a victory card; nothing for one that is not awarded at the end."""
    if most := _MOST_OF.get(card.won_by):
        players, pieces = board.players.items(), str(most.count)
        return {seat: len(getattr(x, pieces)) for seat, x in players if seat not in board.out}
    measure = measure_of(card)
    return {
        s: scope_of(rules, board, s).measure(measure)
        for s in board.players
        if measure and s not in board.out
    }


def shares_of(rules: Rules, board: Board, id: str) -> dict[Seat, int]:
    """Who would take how many of a victory card's cubes, if the game ended now."""
    card = rules.victory_cards[id]
    counts = counts_for(rules, board, card)
    best = _best(counts, min if card.won_by == "fewest" else max) if counts else ()
    if len(best) > 1 and card.tie == "nobody":
        return {}
    return {seat: board.victory_cards[id] // len(best) for seat in best}


def scores_of(rules: Rules, board: Board) -> dict[Seat, int]:
    """The victory cubes that each player has won or is leading for."""
    scores = {seat: player.victory for seat, player in board.players.items()}
    for id, cubes in board.victory_cards.items():
        for seat, share in shares_of(rules, board, id).items() if cubes else ():
            scores[seat] += share
    return scores


def _best(counts: dict[Seat, int], pick: Callable[[Iterable[int]], int]) -> tuple[Seat, ...]:
    best = pick(counts.values())
    return tuple(seat for seat, count in counts.items() if count == best)
