"""Which pieces a one-off can pick among, and which it gets where the player does not say."""

from typing import Any

from attrs import evolve

from aom.core.bags import bag_of, kinds
from aom.core.moves import Move
from aom.games.mythology.model.one_offs import Build, OneOff, Recruit
from aom.games.mythology.model.rules import Rules
from aom.games.mythology.rules.effects.counting import Scope
from aom.games.mythology.rules.state import Repeated, State


def narrowed(scope: Scope, effect: OneOff) -> Any:
    """With `same`, `except` and `max_cost` worked into its selector."""
    if effect.same:
        effect = _selecting(effect, tuple(kinds(scope.cause.things)))
    return _selecting(effect, _ids(scope, effect)) if effect.max_cost or effect.except_ else effect


def _selecting(effect: OneOff, ids: tuple[str, ...]) -> OneOff:
    changes: dict[str, Any] = {effect.selector_key: ids}
    return evolve(effect, **changes)


def _ids(scope: Scope, effect: OneOff) -> tuple[str, ...]:
    rules, kind, words = scope.rules, str(effect.picks_among), getattr(effect, effect.selector_key)
    most = scope.threshold(effect.max_cost, effect.max_cost) if effect.max_cost else None
    gift, found = isinstance(effect, Recruit | Build), set()
    for culture in {player.culture for player in scope.board.players.values()}:
        for id, piece in _pieces(rules, kind, culture).items():
            if (
                rules.index.picks(words, kind, id, culture)
                and not rules.index.picks(effect.except_ or (), kind, id, culture)
                and (not gift or piece.for_sale or id in words)
                and (most is None or _cost(piece) <= most)
            ):
                found.add(id)
    return tuple(sorted(found))


def _pieces(rules: Rules, kind: str, culture: str) -> Any:
    own = rules.index.cultures[culture]
    return (
        own.ownable if kind == "units" else own.cards if kind == "cards" else getattr(rules, kind)
    )


def _cost(piece: Any) -> int:
    return sum((piece.cost or {}).values())


def picked(state: State, choice: Repeated, effect: OneOff) -> Move | None:
    """The move that chance makes, among the cheapest or dearest if the effect says so."""
    moves = [move for move in choice.moves(state) if move.args]
    if moves and effect.which:
        costs = {
            move: _cost(_piece(state, choice, str(effect.picks_among), move)) for move in moves
        }
        best = (min if effect.which == "cheapest" else max)(costs.values())
        moves = [move for move in moves if costs[move] == best]
    # First the piece, and then, if several players have one, whose.
    for place in (-1, 0):
        pool = {move.args[place]: 0 for move in moves}
        for move in moves:
            pool[move.args[place]] += choice.copies(state, move)
        if len(pool) > 1:
            (drawn,), _ = state.draw(bag_of(pool), 1)
            moves = [move for move in moves if move.args[place] == drawn]
    return moves[0] if moves else None


def _piece(state: State, choice: Repeated, kind: str, move: Move) -> Any:
    """Where two cultures share a unit's id, that of the player who is named, or else who picks."""
    board, id = state.board, move.args[-1]
    seats = board.clockwise(move.args[0] if len(move.args) > 1 else choice.seat)
    places = (_pieces(state.rules, kind, board.players[seat].culture) for seat in seats)
    return next(each[id] for each in places if id in each)
