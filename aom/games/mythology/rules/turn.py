"""The course of a turn: victory cubes, drawing, the rounds of cards, and tidying up."""

from aom.core.bags import added, bag_of, removed, without
from aom.core.moves import Move
from aom.core.seats import Seat
from aom.core.sharing import memoized, shared
from aom.core.tagged import tagged
from aom.games.mythology.model.index import PLAY_DUE, PLAY_MADE, SKIP_DUE, selects_id
from aom.games.mythology.model.modifiers import Multiply, NoCubesOn, Overtime, Storage
from aom.games.mythology.model.moments import Trigger
from aom.games.mythology.model.notation import CUBE, object_of
from aom.games.mythology.model.rules import Rules
from aom.games.mythology.rules.bank import pay, place_cube
from aom.games.mythology.rules.board import Board, Player
from aom.games.mythology.rules.cards import EndAction, PlayCard, rounds_for
from aom.games.mythology.rules.effects.in_force import multiplied, standing
from aom.games.mythology.rules.effects.triggers import SetOff, triggered_for_all
from aom.games.mythology.rules.ending import LAST_CUBE, end_game
from aom.games.mythology.rules.events import Event, RoundBegan, Spoiled, TurnBegan
from aom.games.mythology.rules.hands import DiscardCards, OpenHand, return_permanent_cards
from aom.games.mythology.rules.holdings import lift_spare_workers
from aom.games.mythology.rules.state import Choice, State, Step, Task, one_each, stacked
from aom.games.mythology.rules.upkeep import Review, expire, review


@tagged("begin_turn")
class BeginTurn(Task):
    def run(self, state: State) -> None:
        board = state.board
        board.phase, board.round = "victory", 1
        if state.logged:
            state.tell(shared(TurnBegan, board.turn, board.start))
        order = board.playing(board.start)
        placing = order[: state.rules.rules.placers(len(order))]
        state.steps += shared(one_each, PlaceCube, placing, BeginDraw)
        board.work = 0
        _set_off(state, "turn_start")


@tagged("table_moment")
class TableMoment(Task):
    trigger: Trigger

    def run(self, state: State) -> None:
        _set_off(state, self.trigger)


def _set_off(state: State, trigger: Trigger) -> None:
    index = state.rules.index
    if index.tidies:
        state.then(Review())
    if trigger in index.used:
        state.then(*triggered_for_all(state, trigger))


@tagged("place_cube")
class PlaceCube(Choice):
    seat: Seat

    secret = False

    def moves(self, state: State) -> tuple[Move, ...]:
        board = state.board
        if not board.victory_bank or self.seat in board.out:
            return ()
        # With every goal reached, the cubes still have to leave the bank for the game to end.
        cards = tuple(board.victory_cards)
        cards = (board.reached and without(cards, board.reached)) or cards
        if NoCubesOn in state.rules.index.used:
            cards = self._allowed(state, cards) or cards
        return CUBE.menu(cards)

    def _allowed(self, state: State, cards: tuple[str, ...]) -> tuple[str, ...]:
        bans = standing(state.rules, state.board, state.board.players[self.seat], NoCubesOn)
        barred = {id for each in bans for id in each.effect.no_cubes_on}
        return tuple(id for id in cards if id not in barred)

    def why_not(self, state: State, move: Move) -> str | None:
        card = object_of(move, CUBE)
        if card in state.board.reached:
            return f"{card} has been won already"
        return (
            f"you may not put a cube on {card} now" if card in state.board.victory_cards else None
        )

    def apply(self, state: State, move: Move) -> None:
        place_cube(state, self.seat, move.args[0])
        if "place_cube" in state.rules.index.used:
            state.then(SetOff(self.seat, "place_cube", move.args))


@tagged("begin_draw")
class BeginDraw(Task):
    def run(self, state: State) -> None:
        board = state.board
        board.phase = "draw"
        state.steps.append(shared(BeginRound, 1))
        if "hands_filled" in state.rules.index.used:
            state.then(TableMoment("hands_filled"))
        state.steps += shared(one_each, OpenHand, board.clockwise(board.start))


@tagged("begin_round")
class BeginRound(Task):
    round: int

    def run(self, state: State) -> None:
        board = state.board
        board.phase, board.round = "actions", self.round
        if state.logged:
            state.tell(shared(RoundBegan, self.round, self.round > state.rules.rules.action_rounds))
        order = board.clockwise(board.start)
        if state.rules.rules.card_order != "clockwise":
            order = card_order(state.rules, board)
        if "round_start" in state.rules.index.used:
            state.then(TableMoment("round_start"), ResumeRound(order[0]))
        else:
            _offer_card(state, order)


def card_order(rules: Rules, board: Board) -> tuple[Seat, ...]:
    order = board.clockwise(board.start)
    return order[::-1] if rules.rules.card_order == "snake" and board.round % 2 == 0 else order


def _waiting_from(state: State, seat: Seat) -> tuple[Seat, ...]:
    order = card_order(state.rules, state.board)
    return order[order.index(seat) :]


@tagged("resume_round")
class ResumeRound(Task):
    """Takes a round up at one seat's card."""

    seat: Seat

    def run(self, state: State) -> None:
        _offer_card(state, _waiting_from(state, self.seat))


@tagged("resume_card")
class ResumeCard(Task):
    """Takes a checkpoint up. All that comes before the seat's card has happened by then."""

    seat: Seat

    def run(self, state: State) -> None:
        state.board.active = self.seat
        state.steps += _card_steps(_waiting_from(state, self.seat))


@tagged("end_card")
class EndCard(EndAction):
    seat: Seat
    waiting: tuple[Seat, ...]
    """Who is still to play in this round."""

    def run(self, state: State) -> None:
        board = state.board
        if board.invoked:
            board.invoked = False
            lift_spare_workers(state, board.players[self.seat])  # A god may have lent some.
        if state.rules.index.tidies:
            board.card = None
            expire(state, "card")
            if steps := review(state):
                state.then(*steps, self)
                return
            if _plays_again(state, board.players[self.seat]):
                board.active = None
                _offer_card(state, (self.seat, *self.waiting))
                return
        board.active = board.card = None
        _offer_card(state, self.waiting)


def _plays_again(state: State, player: Player) -> bool:
    """Takes up a play that is due `at_once`, if there is one."""
    if PLAY_DUE not in player.tallies or not state.hands[player.seat]:
        return False
    player.tallies = added(removed(player.tallies, PLAY_DUE), PLAY_MADE)
    # In an extra round, playing any card uses up an extra play.
    player.extra_plays += state.board.round > rounds_for(state, player.seat)
    return True


def _offer_card(state: State, waiting: tuple[Seat, ...]) -> None:
    """Call on the first of these seats that has a card to play; with none, the round is over."""
    board, hands, index = state.board, state.hands, state.rules.index
    board.work, usual = 0, index.common_rounds
    while waiting:
        seat = waiting[0]
        if hands[seat] and (board.round <= usual or _plays_in(state, seat, board.round)):
            board.active = seat
            state.steps += _card_steps(waiting)
            if "before_card" in index.used:
                state.then(SetOff(seat, "before_card"), LastCall(seat))
            return
        waiting = waiting[1:]
    for seat in board.players:
        if hands[seat] and (board.round < usual or _plays_in(state, seat, board.round + 1)):
            state.steps.append(shared(BeginRound, board.round + 1))
            return
    state.steps.append(shared(EndActions))
    if "turn_end" in index.used:
        state.then(TableMoment("turn_end"))


@tagged("card_skipped")
class CardSkipped(Event):
    seat: Seat


@tagged("last_call")
class LastCall(Task):
    """Comes between the effects before a card and the card, which a `skip_card` takes away."""

    seat: Seat

    def run(self, state: State) -> None:
        player, state.board.work = state.board.players[self.seat], 0  # A checkpoint has no `work`.
        if SKIP_DUE in player.tallies:
            player.tallies = removed(player.tallies, SKIP_DUE)
            state.steps.remove(PlayCard(self.seat))
            state.tell(CardSkipped(self.seat))


@memoized
def _card_steps(waiting: tuple[Seat, ...]) -> tuple[Step, ...]:
    return stacked(PlayCard(waiting[0]), EndCard(waiting[0], waiting[1:]))


def _plays_in(state: State, seat: Seat, round: int) -> bool:
    last = state.rules.index.common_rounds or rounds_for(state, seat)
    if state.board.players[seat].extra_plays > 0:
        last += state.rules.rules.extra_rounds
    return round <= last


@tagged("end_actions")
class EndActions(Task):
    def run(self, state: State) -> None:
        board = state.board
        if not board.victory_bank:
            if not _goes_on(state.rules, board):
                end_game(state, LAST_CUBE)
                return
            board.overtime += 1
        board.phase = "discard"
        effects: list[Step] = []
        order = board.clockwise(board.start)
        for seat in order:
            player = board.players[seat]
            player.extra_plays = 0
            _spoil(state, player, effects)
            return_permanent_cards(state, player)
        holders = tuple(filter(state.hands.get, order))
        state.steps += shared(one_each, DiscardCards, holders, EndTurn)
        state.steps += effects[::-1]


def _goes_on(rules: Rules, board: Board) -> bool:
    return Overtime in rules.index.used and any(
        clause.effect.overtime > board.overtime
        for player in board.players.values()
        for clause in standing(rules, board, player, Overtime)
    )


def storage_limit(rules: Rules, board: Board, player: Player, resource: str = "") -> int | None:
    """How much of a resource the player can keep, or else of every one; None if nothing spoils."""
    if not rules.rules.spoilage:
        return None
    limit = rules.rules.storage
    for clause in standing(rules, board, player, Storage):
        if selects_id(clause.effect.resources, resource):
            limit += clause.effect.storage
    if resource and Multiply in rules.index.used:
        limit = multiplied(rules, board, player, max(0, limit), "storage", "resources", resource)
    return limit if limit > 0 else 0


def _spoil(state: State, player: Player, effects: list[Step]) -> None:
    """Adds what it sets off to `effects`."""
    rules, board = state.rules, state.board
    limit = storage_limit(rules, board, player)
    if limit is None:
        return
    lost, alike, held = {}, rules.index.stores_alike, player.resources
    for id in held:
        if not alike:
            limit = storage_limit(rules, board, player, id) or 0
        if held[id] > limit:
            lost[id] = held[id] - limit
    if lost:
        pay(board, player, lost)
        if state.logged:
            state.tell(Spoiled(player.seat, lost))
        if "spoil" in rules.index.used:
            effects.append(SetOff(player.seat, "spoil", bag_of(lost)))


@tagged("end_turn")
class EndTurn(Task):
    def run(self, state: State) -> None:
        board = state.board
        board.turn += 1
        board.start, board.next_start = board.next_start or board.clockwise(board.start)[1], None
        if board.out:
            board.start = board.playing(board.start)[0]
        if state.rules.index.tidies:
            expire(state, "turn")
        state.steps.append(shared(BeginTurn))
