"""The pieces that a player could come to own, and what stands in the way of each.

Bots and the lab plan by these, so that they need to know no rule of buying.
"""

from typing import Literal

from attrs import frozen

from aom.core.moves import Move
from aom.games.mythology.model.notation import BUILD, RECRUIT
from aom.games.mythology.model.references import Action
from aom.games.mythology.model.rules import Rules
from aom.games.mythology.rules.actions.build import discounts_for
from aom.games.mythology.rules.actions.recruit import prices_for
from aom.games.mythology.rules.board import Board, Cubes, Player
from aom.games.mythology.rules.effects.gifts import gain_building, gain_unit
from aom.games.mythology.rules.holdings import may_have_building, may_have_unit
from aom.games.mythology.rules.state import State


@frozen
class Piece:
    kind: Literal["unit", "building", "card"]
    id: str


@frozen
class Offer:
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


def offers(rules: Rules, board: Board, player: Player) -> list[Offer]:
    """All that this player can ever buy, at today's prices."""
    units, discounts = rules.cultures[player.culture].units, discounts_for(rules, board, player)
    return [
        *(
            Offer(
                Piece("unit", id),
                "recruit",
                RECRUIT[id],
                price,
                0,
                units[id].age,
                (),
                may_have_unit(rules, player, id),
            )
            for id, price in prices_for(rules, board, player).items()
        ),
        *(
            Offer(
                Piece("building", id),
                "build",
                BUILD[id],
                each.cost,
                discounts.get(id, 0),
                each.age,
                (),
                may_have_building(rules, player, id),
            )
            for id, each in rules.buildings.items()
        ),
    ]


def owned(player: Player, piece: Piece) -> int:
    """A card is never owned: it is drawn and played, not bought."""
    return {"unit": player.units, "building": player.buildings}.get(piece.kind, ()).count(piece.id)


def give(state: State, player: Player, piece: Piece) -> None:
    """For free, in an imagined game. Whatever gaining it sets off is left as the next steps."""
    if piece.kind == "unit":
        gain_unit(state, player, piece.id, {}, None)
    else:
        gain_building(state, player, piece.id, {}, None, None)
