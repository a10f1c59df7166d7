"""What things cost a player, and what but the price keeps the player from buying them."""

from collections.abc import Sequence

from aom.core.moves import Move
from aom.games.mythology.model.index import selects, selects_id
from aom.games.mythology.model.marked_units import count_of_kind
from aom.games.mythology.model.modifiers import AgesEarly, Cheaper, Dearer, Multiply, PayWith, Price
from aom.games.mythology.model.notation import RESEARCH
from aom.games.mythology.model.pieces import Building, Unit, Upgrade
from aom.games.mythology.model.references import ANY
from aom.games.mythology.model.rules import Rules
from aom.games.mythology.rules import holdings
from aom.games.mythology.rules.bank import can_pay, pay
from aom.games.mythology.rules.board import Board, Cubes, Player
from aom.games.mythology.rules.effects.in_force import forbids, multiplied, setting_for, standing
from aom.games.mythology.rules.holdings import Owned
from aom.games.mythology.rules.refusals import forbidden, one, too_dear, too_early
from aom.games.mythology.rules.state import State, Step

MAY_HAVE = {
    "units": holdings.may_have_unit,
    "buildings": holdings.may_have_building,
    "upgrades": holdings.may_have_upgrade,
}


def as_printed(rules: Rules, board: Board, player: Player) -> bool:
    """Whether all prices are, for this player just now."""
    asks = board.invoked or Price in rules.index.mundane
    return rules.index.plain_market and not (asks and standing(rules, board, player, Price))


def price_for(
    rules: Rules, board: Board, player: Player, kind: str, id: str, printed: Cubes
) -> Cubes:
    """`kind` is `units`, `buildings`, `upgrades`, `ages` or `gods`. No `discount` is taken off."""
    if as_printed(rules, board, player) if kind == "units" else rules.index.plain_market:
        return printed
    return _bent_price(rules, board, player, kind, id, printed)


def _bent_price(
    rules: Rules, board: Board, player: Player, kind: str, id: str, printed: Cubes
) -> Cubes:
    labels, prices = rules.index.labels(kind, id, player.culture), [printed]
    for clause in standing(rules, board, player, Price):
        effect = clause.effect
        if selects(effect.what or effect.units, labels) and (effect.what or kind == "units"):
            if effect.alternative:
                prices.append(effect.price)
            else:
                prices[0] = effect.price
    changes: list[tuple[Cheaper | Dearer, int]] = [
        *((c.effect, c.effect.dearer) for c in standing(rules, board, player, Dearer)),
        *((c.effect, -c.effect.cheaper) for c in standing(rules, board, player, Cheaper)),
    ]
    # Named resources go first, so that `any` falls on what they leave.
    for change, cubes in sorted(changes, key=lambda each: (each[1] < 0, ANY in each[0].resource)):
        if selects(change.what, labels):
            prices = [_changed(player, each, change, cubes) for each in prices]
    if Multiply in rules.index.used:
        prices = [
            {
                resource: due
                for resource, cubes in each.items()
                if (due := multiplied(rules, board, player, cubes, "cost", kind, id))
            }
            for each in prices
        ]
    for offer in standing(rules, board, player, PayWith):
        if selects(offer.effect.what, labels):
            prices = [_made_up(player, each, offer.effect) for each in prices]
    return min(prices, key=lambda each: (not can_pay(player, each), sum(each.values())))


def _changed(player: Player, price: Cubes, change: Cheaper | Dearer, cubes: int) -> Cubes:
    held, resources = player.resources, change.resource
    floor = change.down_to if isinstance(change, Cheaper) else 0
    new = {id: price.get(id, 0) for id in held}
    if ANY not in resources:
        new |= {id: max(min(floor, new[id]), new[id] + cubes) for id in resources}
    for _ in range(abs(cubes) if ANY in resources else 0):
        left = {id: held[id] - new[id] for id in held if new[id]}
        if cubes > 0:
            left = left or held
            new[max(left, key=left.__getitem__)] += 1
        elif sum(new.values()) > floor:
            new[min(left, key=left.__getitem__)] -= 1
    return {id: amount for id, amount in new.items() if amount}


def _made_up(player: Player, price: Cubes, offer: PayWith) -> Cubes:
    held = player.resources
    new = {id: price.get(id, 0) for id in held}
    for id in (id for id in held if selects_id(offer.instead_of, id)):
        while new[id] > held[id]:
            spare = {
                each: held[each] - new[each] for each in held if selects_id(offer.pay_with, each)
            }
            best = max(spare, key=spare.__getitem__)
            if spare[best] < offer.rate:
                break
            new[id] -= 1
            new[best] += offer.rate
    return {id: amount for id, amount in new.items() if amount}


def piece_of(rules: Rules, player: Player, kind: Owned, id: str) -> Unit | Building | Upgrade:
    if kind == "units":
        return rules.unit(player.culture, id)
    return rules.buildings[id] if kind == "buildings" else rules.upgrades[id]


def is_for_sale(piece: Unit | Building | Upgrade, culture: str) -> bool:
    """Whether a player of this culture can ever buy it."""
    open_to_them = isinstance(piece, Unit) or holdings.is_open_to(piece, culture)
    return open_to_them and piece.for_sale and piece.cost is not None


def lacking(rules: Rules, player: Player, needs: Sequence[str]) -> list[str]:
    """Those of the words that select none of the player's pieces."""
    labels = rules.index.labels
    owned = [labels(kind, id, player.culture) for kind in MAY_HAVE for id in getattr(player, kind)]
    return [word for word in needs if not any(word in each for each in owned)]


def barred(rules: Rules, board: Board, player: Player, kind: Owned, id: str) -> str | None:
    """Why the player cannot buy a piece at any price."""
    piece = piece_of(rules, player, kind, id)
    name = piece.name if kind == "upgrades" else one(piece.name)
    if not is_for_sale(piece, player.culture):
        return (
            f"{name} cannot be bought{' by your culture' * (piece.for_sale and bool(piece.cost))}"
        )
    if not MAY_HAVE[kind](rules, board, player, id):
        return _no_room(rules, board, player, kind, id, name)
    early = sum(
        each.effect.ages_early
        for each in standing(rules, board, player, AgesEarly)
        if rules.index.picks(each.effect.what, kind, id, player.culture)
    )
    return too_early(rules, player, name, piece.age, early) or held_back(
        rules, board, player, kind, id, name, piece.needs
    )


def held_back(
    rules: Rules, board: Board, player: Player, kind: str, id: str, name: str, needs: Sequence[str]
) -> str | None:
    if needs and (missing := lacking(rules, player, needs)):
        return f"{name} needs {' and '.join(missing)}, which you do not have"
    if source := forbids(rules, board, player, kind, id):
        return forbidden(rules, name, source)
    return None


def _no_room(rules: Rules, board: Board, player: Player, kind: Owned, id: str, name: str) -> str:
    piece, owned = piece_of(rules, player, kind, id), getattr(player, kind)
    if isinstance(piece, Unit):
        if len(owned) >= (most := setting_for(rules, board, player, "most_units")):
            return f"you may have no more than {most} units"
        if piece.figures is not None and count_of_kind(owned, id) >= piece.figures:
            return f"you may have no more than {piece.figures} {piece.name}"
    elif owned.count(id) >= piece.limit:
        if piece.limit == 1:
            return f"you already have {name}"
        return f"you may have no more than {piece.limit} of those"
    if holdings.in_supply(board, kind, id, piece.supply):
        return "your city is full"
    return f"the game has only {piece.supply} {piece.name}, and none is left"


def upgrade_prices(rules: Rules, board: Board, player: Player, action: str) -> dict[str, Cubes]:
    """Those that the player's culture buys in this action."""
    return {
        id: price_for(rules, board, player, "upgrades", id, each.cost or {})
        for id, each in rules.upgrades.items()
        if each.bought_with == action and is_for_sale(each, player.culture)
    }


def research_moves(rules: Rules, board: Board, player: Player, action: str) -> list[Move]:
    return [
        RESEARCH[id]
        for id, price in upgrade_prices(rules, board, player, action).items()
        if can_pay(player, price) and not barred(rules, board, player, "upgrades", id)
    ]


def research(state: State, player: Player, id: str) -> list[Step]:
    """Buy an upgrade. Gives the steps that it sets off."""
    rules, board = state.rules, state.board
    price = price_for(rules, board, player, "upgrades", id, rules.upgrades[id].cost or {})
    pay(board, player, price)
    return holdings.gain_piece(state, player, "upgrades", id, price, None)


def why_not_research(state: State, player: Player, id: str, action: str) -> str | None:
    rules, board = state.rules, state.board
    if id not in rules.upgrades:
        return f"{id} is not an upgrade"
    upgrade, prices = rules.upgrades[id], upgrade_prices(rules, board, player, action)
    if reason := barred(rules, board, player, "upgrades", id):
        return reason
    if id not in prices:
        return f"{upgrade.name} is bought with a {upgrade.bought_with.title()} card"
    return too_dear(rules, player, upgrade.name, prices[id])
