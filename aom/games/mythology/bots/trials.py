"""Running the engine on imagined games. This is all that the bots know of any effect."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

from attrs import define, field, fields

from aom.core.bags import Bag, added, joined
from aom.core.chance import Chance
from aom.core.moves import DONE, Move
from aom.games.mythology.model.clauses import BATTLE, Clause, Topic, within
from aom.games.mythology.model.counts import Counting, Measure, parts_of
from aom.games.mythology.model.index import Index
from aom.games.mythology.model.notation import BUILD, BUY_VICTORY, INVOKE, RECRUIT, SEND
from aom.games.mythology.model.rules import Rules
from aom.games.mythology.odds.search import imagined, make
from aom.games.mythology.rules.actions.attack import ShowArmies
from aom.games.mythology.rules.actions.trade import SwapCubes
from aom.games.mythology.rules.board import Battle, Board, Side
from aom.games.mythology.rules.cards import InvokeGod, god_price
from aom.games.mythology.rules.effects.counting import measure_of, scope_of
from aom.games.mythology.rules.effects.triggers import steps_for
from aom.games.mythology.rules.hands import ChooseCards
from aom.games.mythology.rules.holdings import free_spaces
from aom.games.mythology.rules.setup import state_at
from aom.games.mythology.rules.state import Choice, State, Task

OWN, FOE = "p1", "p2"
"""The seats on a stage."""
USUAL = {"most_units": "units", "most_buildings": "buildings", "most_tiles": "tiles"}
"""The victory cards that count one of a player's bags, by their `won_by`."""

Chooser = Callable[[Choice, Sequence[Move]], Move]

_TILES, _MOST_REPEATS = 7, 20
_AFTERMATH = "before_spoils", "battle_won", "battle_lost", "after_battle"


@define
class Routine:
    """Makes a trial's choices with no judgement, so that two runs differ only by their pieces."""

    purchases: list[Move] = field(factory=list)
    """What it has bought, and will buy again when it can."""
    favourite: str = ""
    """The unit to send into duels."""
    _asked: Counter[str] = field(factory=Counter)

    def __call__(self, step: Choice, moves: Sequence[Move]) -> Move:
        self._asked[step.kind] += 1
        if type(step) is InvokeGod or self._asked[step.kind] > _MOST_REPEATS:
            return moves[-1]  # It declines, since a free reroll or purchase may never end.
        if type(step) in (ChooseCards, SwapCubes):
            return BUY_VICTORY if BUY_VICTORY in moves else DONE
        if moves[0].verb in (BUILD.verb, RECRUIT.verb):
            move = next((each for each in self.purchases if each in moves), moves[0])
            self.purchases.append(move)
            return move
        if step.in_battle:
            return SEND[self.favourite] if SEND[self.favourite] in moves else moves[0]
        if not step.several:
            return moves[0]
        # Taking each in turn spreads a gift or a theft over the kinds of cube.
        others = [move for move in moves if move.args and step.seat not in move.args] or moves
        return others[self._asked[step.kind] % len(others)]


def run(
    state: State, choose: Chooser | None = None, depth: int = 0, until: Any = (), most: int = 200
) -> None:
    """Until `depth` steps are left, the turn is over, or the next is of a kind in `until`."""
    steps, board, turn, choose = state.steps, state.board, state.board.turn, choose or Routine()
    for _ in range(most):
        if len(steps) <= depth or board.turn != turn or type(steps[-1]) in until:
            return
        step = steps.pop()
        if isinstance(step, Task):
            step.run(state)
            continue
        assert isinstance(step, Choice)
        if moves := step.moves(state):
            make(step, moves[0] if len(moves) == 1 else choose(step, moves), state)


def topics_of(index: Index, culture: str, kind: str, id: str) -> set[Topic]:
    """Those on which having a piece can matter: of its own effects, and of all that count it."""
    if kind == "unit":
        own = index.cultures[culture].unit_clauses[id]
        return {each.topic for each in own} | {BATTLE} if own else set()
    labels = index.labels(f"{kind}s", id, culture)
    return {c.topic for c in index.clauses.values() if not labels.isdisjoint(_concerns(c))}


@lru_cache(1 << 12)
def _concerns(clause: Clause[Any]) -> list[str | None]:
    effects = [each.effect for each in within([clause])]
    counts = [part for each in effects for part in parts_of(each.per, *(each.if_ or ()))]
    words = [word for c in counts for word in getattr(c, "has", None) or c.of or [c.count]]
    return [clause.source.id, *words]


def other_measures(rules: Rules) -> dict[str, Measure]:
    """What each unusual victory card counts. Of a goal, it is the first count."""
    found = {}
    for id, card in rules.victory_cards.items():
        counted = next((each for each in card.goal or () if each.count), None)
        if counted:
            found[id] = Measure(**{f.name: getattr(counted, f.name) for f in fields(Counting)})
        elif card.won_by not in USUAL and (measure := measure_of(card)):
            found[id] = measure
    return found


def counts_on(rules: Rules, board: Board, seat: str) -> dict[str, int]:
    """For each of those cards, and signed so that more is always better."""
    scope, cards = scope_of(rules, board, seat), rules.victory_cards
    counts = {id: scope.measure(measure) for id, measure in other_measures(rules).items()}
    return {id: -n if cards[id].won_by == "fewest" else n for id, n in counts.items()}


def played(rules: Rules, board: Board, seat: str, card: str, *, god: bool) -> State:
    """After a card's own effects and its god's, and before its action. The god's price is lent."""
    state = imagined(rules, board)
    state.decks = {culture: rules.index.cultures[culture].deck for culture in state.decks}
    player = state.board.players[seat]
    if board.card != card or board.active != seat:
        state.board.active, state.board.card = seat, card
        own = rules.index.cultures[player.culture].card_clauses[card]
        state.then(*steps_for(state, seat, own, "now"))
        run(state)
    if god and not state.result:
        for resource, amount in god_price(rules, state.board, player, card).items():
            player.resources[resource] += amount
        InvokeGod(seat, card).apply(state, INVOKE)
        run(state)
    return state


def rewards_conquest(rules: Rules) -> bool:
    return any(each in rules.index.used for each in _AFTERMATH)


def conquest(state: State, battle: Battle) -> dict[str, int]:
    """The victory cubes that effects would give each seat, or take, if this attack succeeded."""
    board, attacker, victim = state.board, battle.attacker.seat, battle.defender.seat
    before = {seat: player.victory for seat, player in board.players.items()}
    board.active, board.battle = attacker, Battle(battle.area, Side(attacker), Side(victim))
    board.victory_cards = dict.fromkeys(board.victory_cards, 0)
    state.picks = {attacker: battle.attacker.army, victim: ()}
    state.then(ShowArmies())
    run(state)
    return {seat: board.players[seat].victory - held for seat, held in before.items()}


def bare_stage(rules: Rules, culture: str, foe: str) -> Board:
    """Two players at the start of a turn, with nothing but their starting units and cubes."""
    return state_at(rules, (culture, foe), Chance(0), {"phase": "actions", "active": OWN}).board


def furnished(rules: Rules, bare: Board, age: str, army: Bag) -> Board:
    """With a little of everything, so that effects have something to count and to strike."""
    board, tiles = bare.copy(), rules.tiles
    common = [id for id, b in rules.buildings.items() if b.limit > 3 and b.for_sale and not b.age]
    for player in board.players.values():
        player.age, player.units, player.buildings = age, joined((), army), tuple(common[:1] * 2)
        player.resources = dict.fromkeys(player.resources, 2)
        for id in [*tiles][:: max(1, len(tiles) // _TILES)]:
            if free_spaces(rules, player).get(tiles[id].terrain) and not tiles[id].effects:
                player.tiles = added(player.tiles, id)
    free = free_spaces(rules, board.players[OWN])
    roomiest = max(free, key=free.__getitem__)
    board.pool = tuple([id for id in board.pool if tiles[id].terrain == roomiest])
    board.bank, board.victory_bank = dict.fromkeys(board.bank, 99), 200
    return board
