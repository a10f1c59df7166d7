"""Trade: the fee, swaps with the bank, and buying victory cubes."""

from functools import partial

from aom.core.bags import added, joined
from aom.core.moves import DONE, Move
from aom.core.seats import Seat
from aom.core.sharing import memoized_by_all, shared
from aom.core.tagged import tagged
from aom.games.mythology.model.index import Clause, Source, selects_id
from aom.games.mythology.model.modifiers import BuyVictory, TradeFee, TradeRate
from aom.games.mythology.model.notation import BUY_VICTORY, PAY, SWAP, object_of
from aom.games.mythology.model.pieces import Card
from aom.games.mythology.model.rules import Rules
from aom.games.mythology.rules.bank import can_pay, pay, withdraw, withdraw_victory
from aom.games.mythology.rules.board import Board, Player
from aom.games.mythology.rules.effects.gifts import ReceiveResource
from aom.games.mythology.rules.effects.in_force import may_gain, standing
from aom.games.mythology.rules.effects.losses import ForfeitResource
from aom.games.mythology.rules.effects.triggers import triggered
from aom.games.mythology.rules.events import ActionFailed, FeePaid, Swapped
from aom.games.mythology.rules.refusals import too_dear
from aom.games.mythology.rules.state import Choice, State

Kinds = tuple[str, ...]


def fee_for(rules: Rules, board: Board, player: Player, card: Card) -> int:
    if not rules.rules.trade_fees:
        return 0
    fee = card.fee or 0
    for clause in standing(rules, board, player, TradeFee):
        fee = min(fee, clause.effect.trade_fee)
    return fee


def victory_offer(rules: Rules, board: Board, player: Player) -> Clause[BuyVictory] | None:
    """The player's way to buy a victory cube: the cheapest that they can pay, else the cheapest."""
    offers = standing(rules, board, player, BuyVictory)
    return min(offers, key=partial(_dearness, player)) if offers else None


def _dearness(player: Player, offer: Clause[BuyVictory]) -> tuple[bool, int]:
    price = offer.effect.buy_victory
    return not can_pay(player, price), sum(price.values())


def rate_for(
    rules: Rules, board: Board, player: Player, give: str, get: str
) -> tuple[int, int, Source | None]:
    """The cubes given and got in one swap, and what makes it so if that is not one for one."""
    rates = [
        (each.effect.trade_rate, each.effect.gets, each.source)
        for each in standing(rules, board, player, TradeRate)
        if selects_id(each.effect.selling, give) and selects_id(each.effect.buying, get)
    ]
    return min(rates, key=lambda rate: rate[0] / rate[1]) if rates else (1, 1, None)


def begin(state: State, player: Player, card: Card) -> None:
    fee = fee_for(state.rules, state.board, player, card)
    if sum(player.resources.values()) < fee:
        state.tell(ActionFailed(player.seat, "fee"))
    else:
        state.steps.append(
            shared(PayFee, player.seat, fee) if fee else shared(SwapCubes, player.seat)
        )


@tagged("pay_fee")
class PayFee(Choice):
    seat: Seat
    left: int
    begun: bool = False
    paid: tuple[str, ...] = ()
    """The cubes so far, if an effect waits for them."""

    secret = False
    several = True

    def moves(self, state: State) -> tuple[Move, ...]:
        held = _in_stock(state.board.players[self.seat].resources)
        return PAY.menu(held) if self.begun else PAY.menu(held, DONE)

    def apply(self, state: State, move: Move) -> Choice | None:
        if move == DONE:
            return None
        pay(state.board, state.board.players[self.seat], {move.args[0]: 1})
        if state.logged:
            state.tell(shared(FeePaid, self.seat, move.args[0]))
        paid = added(self.paid, move.args[0]) if "pay_fee" in state.rules.index.used else ()
        if self.left > 1:
            return shared(PayFee, self.seat, self.left - 1, True, paid)
        state.steps.append(shared(SwapCubes, self.seat))
        if paid:
            state.then(*triggered(state, self.seat, "pay_fee", paid))
        return None

    def why_not(self, state: State, move: Move) -> str | None:
        resource = object_of(move, PAY)
        if resource in state.rules.resources:
            return f"you have no {state.rules.resources[resource].name}"
        return f"the fee comes first: {self.left} more to pay"


@tagged("swap_cubes")
class SwapCubes(Choice):
    seat: Seat
    given: tuple[str, ...] = ()
    """The kinds swapped away so far, which cannot come back; and the reverse for `received`."""
    received: tuple[str, ...] = ()
    """Once for each cube, if an effect waits for trades."""

    secret = False
    several = True

    def moves(self, state: State) -> list[Move]:
        board = state.board
        player = board.players[self.seat]
        held, stock = _in_stock(player.resources), _in_stock(board.bank)
        moves = [*_swaps(held, stock, self.given, self.received)]
        if TradeRate in state.rules.index.used or state.rules.index.bans_resources:
            moves = _possible(state, player, moves)
        offer = victory_offer(state.rules, board, player)
        if offer and board.victory_bank and can_pay(player, offer.effect.buy_victory):
            moves.append(BUY_VICTORY)
        moves.append(DONE)
        return moves

    def apply(self, state: State, move: Move) -> Choice | None:
        board = state.board
        player = board.players[self.seat]
        if move == DONE:
            if self.received:
                state.then(*triggered(state, self.seat, "trade", self.received))
            return None
        if move == BUY_VICTORY:
            offer = victory_offer(state.rules, board, player)
            assert offer is not None
            pay(board, player, offer.effect.buy_victory)
            withdraw_victory(state, player, 1, offer.source, offer.effect.buy_victory)
            return self
        give, get = move.args
        rated = TradeRate in state.rules.index.used
        rate = rate_for(state.rules, board, player, give, get) if rated else None
        pay(board, player, {give: 1})
        withdraw(board, player, get, 1)
        if state.logged:
            state.tell(shared(Swapped, self.seat, give, get))
        if rate and (source := rate[2]):
            ForfeitResource(self.seat, give, rate[0] - 1, source).run(state)
            ReceiveResource(self.seat, get, rate[1] - 1, source).run(state)
        if "trade" in state.rules.index.used:
            got = (get,) * (rate[1] if rate else 1)
            return SwapCubes(self.seat, _with(self.given, give), joined(self.received, got))
        if give in self.given and get in self.received:
            return self
        return shared(SwapCubes, self.seat, _with(self.given, give), _with(self.received, get))

    def why_not(self, state: State, move: Move) -> str | None:
        rules, board = state.rules, state.board
        player = board.players[self.seat]
        if move == BUY_VICTORY:
            offer = victory_offer(rules, board, player)
            if offer is None:
                return "nothing that you own lets you buy victory cubes"
            dear = too_dear(rules, player, "a victory cube", offer.effect.buy_victory)
            return dear or "the bank has no victory cubes left"
        if move.verb != SWAP.verb:
            return None
        if len(move.args) != 2 or len(rules.resources.keys() & move.args) != 2:
            return "a swap names two different resources: the one you give, then the one you get"
        give, get = move.args
        given, got = rules.resources[give].name, rules.resources[get].name
        if give in self.received:
            return f"you received {given} in this trade, so you cannot swap it away"
        if get in self.given:
            return f"you swapped {got} away in this trade, so you cannot get it back"
        if player.resources[give] and board.bank[get]:
            return _short(state, player, give, get)
        return f"the bank has no {got}" if player.resources[give] else f"you have no {given}"


def _possible(state: State, player: Player, swaps: list[Move]) -> list[Move]:
    return [move for move in swaps if not _short(state, player, *move.args)]


def _short(state: State, player: Player, give: str, get: str) -> str | None:
    if not may_gain(state.rules, state.board, player, get):
        return f"you cannot gain {state.rules.resources[get].name}"
    given, got, _ = rate_for(state.rules, state.board, player, give, get)
    if player.resources[give] < given or state.board.bank[get] < got:
        return f"this swap takes {given} of yours and {got} of the bank's, and there are too few"
    return None


def _in_stock(cubes: dict[str, int]) -> Kinds:
    kinds = []
    for id in cubes:
        if cubes[id]:
            kinds.append(id)
    return tuple(kinds)


@memoized_by_all
def _swaps(held: Kinds, stock: Kinds, given: Kinds, received: Kinds) -> tuple[Move, ...]:
    pairs = ((give, get) for give in held if give not in received for get in stock)
    return tuple(SWAP[give, get] for give, get in pairs if get != give and get not in given)


def _with(kinds: tuple[str, ...], kind: str) -> tuple[str, ...]:
    return kinds if kind in kinds else added(kinds, kind)
