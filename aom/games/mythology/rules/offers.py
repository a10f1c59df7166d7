"""The pieces that a player could come to own, and what stands in the way of each.

Bots and the lab plan by these, so that they need to know no rule of buying.
"""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple

from aom.core.bags import Bag
from aom.core.moves import Move, MoveTable
from aom.games.mythology.model.notation import BUILD, RECRUIT, RESEARCH
from aom.games.mythology.model.pieces import Building, Unit, Upgrade
from aom.games.mythology.model.references import Action
from aom.games.mythology.model.rules import Rules
from aom.games.mythology.rules import market
from aom.games.mythology.rules.actions.build import building_prices, discounts_for
from aom.games.mythology.rules.actions.recruit import prices_for
from aom.games.mythology.rules.board import Board, Cubes, Player
from aom.games.mythology.rules.effects.in_force import forbids
from aom.games.mythology.rules.holdings import Owned, gain_piece
from aom.games.mythology.rules.state import State


class Piece(NamedTuple):
    kind: Literal["unit", "building", "upgrade", "card"]
    id: str


class Offer(NamedTuple):
    piece: Piece
    action: Action
    """That of the cards with which it is bought."""
    move: Move
    price: Cubes
    discount: int
    """How many cubes of the price may be struck off."""
    age: str | None
    needs: tuple[Piece, ...]
    """What the player must own first, and does not."""
    room: bool
    """Whether the player may have another."""


_OWNED: dict[str, Owned] = {"unit": "units", "building": "buildings", "upgrade": "upgrades"}


def offers(rules: Rules, board: Board, player: Player) -> list[Offer]:
    """All that this player can ever buy, at today's prices."""
    discounts = discounts_for(rules, board, player)
    stalls: tuple[tuple[Any, Action, MoveTable, dict[str, Cubes]], ...] = (
        ("unit", "recruit", RECRUIT, prices_for(rules, board, player)),
        ("building", "build", BUILD, building_prices(rules, board, player)),
        ("upgrade", "recruit", RESEARCH, market.upgrade_prices(rules, board, player, "recruit")),
        ("upgrade", "build", RESEARCH, market.upgrade_prices(rules, board, player, "build")),
    )
    return [
        Offer(
            Piece(kind, id),
            action,
            verb[id],
            price,
            min(discounts.get(id, 0), sum(price.values())) if kind == "building" else 0,
            piece.age,
            pieces_needed(rules, player, piece.needs),
            market.MAY_HAVE[_OWNED[kind]](rules, board, player, id)
            and not forbids(rules, board, player, _OWNED[kind], id),
        )
        for kind, action, verb, prices in stalls
        for id, price in prices.items()
        for piece in [market.piece_of(rules, player, _OWNED[kind], id)]
    ]


def pieces_needed(rules: Rules, player: Player, needs: Sequence[str]) -> tuple[Piece, ...]:
    """For each of a piece's or an age's `needs` that the player lacks, the cheapest that fits."""
    if not needs:
        return ()
    kinds: dict[Any, Mapping[str, Unit | Building | Upgrade]] = {
        "unit": rules.cultures[player.culture].units,
        "building": rules.buildings,
        "upgrade": rules.upgrades,
    }
    found = []
    for word in market.lacking(rules, player, needs):
        fitting = {
            Piece(kind, id): (
                not market.is_for_sale(each, player.culture),
                sum((each.cost or {}).values()),
            )
            for kind, pieces in kinds.items()
            for id, each in pieces.items()
            if word in rules.index.labels(_OWNED[kind], id, player.culture)
        }
        found += sorted(fitting, key=fitting.__getitem__)[:1]
    return tuple(found)


def owned(player: Player, piece: Piece) -> int:
    """A card is never owned: it is drawn and played, not bought."""
    bag: Bag = getattr(player, _OWNED[piece.kind]) if piece.kind in _OWNED else ()
    return bag.count(piece.id)


def give(state: State, player: Player, piece: Piece) -> None:
    """For free, in an imagined game. Whatever gaining it sets off is left as the next steps."""
    state.then(*gain_piece(state, player, _OWNED[piece.kind], piece.id, {}, None))
