"""One-off effects on the cards in a hand."""

from aom.core.bags import added, joined, kinds, removed, without
from aom.core.moves import Move
from aom.core.seats import Seat
from aom.core.tagged import tagged
from aom.games.mythology.model import one_offs
from aom.games.mythology.model.effects import at_least
from aom.games.mythology.model.index import SKIP_DUE, Source
from aom.games.mythology.model.notation import DISCARD, GAIN, STEAL, TARGET, move_table
from aom.games.mythology.rules.board import Board
from aom.games.mythology.rules.effects.in_force import protects
from aom.games.mythology.rules.effects.raids import reached
from aom.games.mythology.rules.effects.resolving import performs, tally
from aom.games.mythology.rules.events import CardDiscarded, CardsDrawn, DeckReshuffled, Event
from aom.games.mythology.rules.hands import DrawCards, give_up, origin_of
from aom.games.mythology.rules.state import Choice, Repeated, State, Step, Task

PICK = move_table("pick", "cards")


@tagged("forfeit_cards")
class ForfeitCards(Repeated):
    seat: Seat
    left: int
    source: Source

    secret = True
    always_asked = True

    def moves(self, state: State) -> tuple[Move, ...]:
        return DISCARD.each(kinds(state.hands[self.seat]))

    def apply(self, state: State, move: Move) -> Choice | None:
        give_up(state, self.seat, move.args[0])
        state.tell(CardDiscarded(self.seat, move.args[0]))
        return self.rest(state)


@tagged("forfeit_cards_at_random")
class ForfeitAtRandom(Task):
    seat: Seat
    amount: int

    def possible(self, state: State) -> bool:
        return bool(state.hands[self.seat])

    def in_full(self, state: State) -> bool:
        return len(state.hands[self.seat]) >= at_least(self.amount)

    def run(self, state: State) -> None:
        for card in state.draw(state.hands[self.seat], self.amount)[0]:
            give_up(state, self.seat, card)
            state.tell(CardDiscarded(self.seat, card))


@performs(one_offs.Discard)
def _discard(board: Board, seat: Seat, effect: one_offs.Discard, source: Source) -> Step:
    if effect.at_random:
        return ForfeitAtRandom(seat, effect.discard)
    return ForfeitCards(seat, effect.discard, source)


@tagged("forfeit_plays")
class ForfeitPlays(Task):
    seat: Seat
    amount: int

    def run(self, state: State) -> None:
        for _ in range(self.amount):
            tally(state.board.players[self.seat], SKIP_DUE)


@performs(one_offs.SkipCard)
def _skip_card(board: Board, seat: Seat, effect: one_offs.SkipCard, source: Source) -> Step:
    return ForfeitPlays(seat, effect.skip_card)


@tagged("card_stolen")
class CardStolen(Event):
    seat: Seat
    victim: Seat
    card: str | None
    """As the victim held it. None for the other seats."""

    def seen_by(self, seat: Seat | None) -> Event:
        return (
            self if seat in (self.seat, self.victim) else CardStolen(self.seat, self.victim, None)
        )


@tagged("steal_cards")
class StealCards(Repeated):
    seat: Seat
    victims: tuple[Seat, ...]
    left: int

    secret = False

    def moves(self, state: State) -> list[Move]:
        rules, board = state.rules, state.board
        return [
            STEAL[each.seat]
            for each in map(board.players.__getitem__, self.victims)
            if each.random_cards
            and not protects(rules, board, each, self.seat, "cards", "", each.random_cards)
        ]

    def in_full(self, state: State) -> bool:
        victims = (state.board.players[move.args[0]] for move in self.moves(state))
        return sum(each.random_cards for each in victims) >= self.left

    def apply(self, state: State, move: Move) -> Choice | None:
        victim = move.args[0]
        pool = tuple(id for id in state.hands[victim] if id not in state.rules.permanent_cards)
        if not pool:  # A battle that is only imagined has no hands.
            return None
        _take(state, self.seat, victim, state.draw(pool, 1)[0][0])
        return self.rest(state)


def _take(state: State, seat: Seat, loser: Seat, card: str) -> None:
    hands, thief, victim = state.hands, state.board.players[seat], state.board.players[loser]
    culture, id = origin_of(victim, card)
    hands[loser] = removed(hands[loser], card)
    victim.random_cards -= 1
    thief.random_cards += 1
    if culture != victim.culture:
        victim.stolen = removed(victim.stolen, culture)
    if culture != thief.culture:
        thief.stolen, id = added(thief.stolen, culture), f"{culture}.{id}"
    hands[seat] = added(hands[seat], id)
    state.tell(CardStolen(seat, loser, card))


@performs(one_offs.StealCard)
def _steal_card(board: Board, seat: Seat, effect: one_offs.StealCard, source: Source) -> Step:
    return StealCards(seat, reached(board, seat, effect.whose), effect.steal_card)


@tagged("hand_seen")
class HandSeen(Event):
    seat: Seat
    victim: Seat
    cards: tuple[str, ...] | None
    """None for the other seats."""

    def seen_by(self, seat: Seat | None) -> Event:
        return self if seat in (self.seat, self.victim) else HandSeen(self.seat, self.victim, None)


@tagged("look_at_hand")
class LookAtHand(Choice):
    seat: Seat
    victims: tuple[Seat, ...]
    pick: str | None = None

    secret = False

    def moves(self, state: State) -> list[Move]:
        return [TARGET[seat] for seat in self.victims if state.hands[seat]]

    def apply(self, state: State, move: Move) -> None:
        state.reveal()
        state.tell(HandSeen(self.seat, move.args[0], state.hands[move.args[0]]))
        victim = state.board.players[move.args[0]]
        safe = protects(
            state.rules, state.board, victim, self.seat, "cards", "", victim.random_cards
        )
        if self.pick and not safe:
            state.then(PickFromHand(self.seat, victim.seat, self.pick == "steal"))


@tagged("pick_from_hand")
class PickFromHand(Choice):
    """While it waits, that hand is part of the seat's sight."""

    seat: Seat
    victim: Seat
    steals: bool

    secret = True
    always_asked = True

    def moves(self, state: State) -> list[Move]:
        held = kinds(state.hands[self.victim])
        return [PICK[id] for id in held if id not in state.rules.permanent_cards]

    def apply(self, state: State, move: Move) -> None:
        if self.steals:
            _take(state, self.seat, self.victim, move.args[0])
        else:
            give_up(state, self.victim, move.args[0])
            state.tell(CardDiscarded(self.victim, move.args[0]))


@performs(one_offs.LookAt)
def _look_at(board: Board, seat: Seat, effect: one_offs.LookAt, source: Source) -> Step:
    return LookAtHand(seat, reached(board, seat, effect.whose), effect.pick)


@tagged("search_deck")
class SearchDeck(Task):
    seat: Seat
    cards: tuple[str, ...]
    count: int

    def run(self, state: State) -> None:
        player = state.board.players[self.seat]
        culture, picks = player.culture, state.rules.index.picks
        state.reveal()  # What the deck lacks may be in a hand.
        pool = tuple(id for id in state.decks[culture] if picks(self.cards, "cards", id, culture))
        cards, _ = state.draw(pool, self.count)
        state.decks[culture] = without(state.decks[culture], cards)
        state.hands[self.seat] = joined(state.hands[self.seat], cards)
        player.random_cards += len(cards)
        state.tell(CardsDrawn(self.seat, len(cards), cards))


@tagged("look_at_deck")
class LookAtDeck(Task):
    seat: Seat
    count: int
    among: int

    def run(self, state: State) -> None:
        culture, discards = state.board.players[self.seat].culture, state.board.discards
        if len(state.decks[culture]) < self.among and discards[culture]:
            state.tell(DeckReshuffled(culture))
            state.decks[culture] = joined(state.decks[culture], discards[culture])
            discards[culture] = ()
        state.reveal()
        if top := joined((), state.draw(state.decks[culture], self.among)[0]):
            state.picks = {self.seat: top}
            state.then(PickFromDeck(self.seat, min(self.count, len(top)), len(top)))


@tagged("pick_from_deck")
class PickFromDeck(Choice):
    """The cards are still part of the deck. Which they are is kept in the seat's secret picks."""

    seat: Seat
    left: int
    seen: int

    secret = True
    always_asked = True

    def moves(self, state: State) -> tuple[Move, ...]:
        return PICK.each(kinds(state.picks[self.seat]))

    def apply(self, state: State, move: Move) -> Choice | None:
        player, card = state.board.players[self.seat], move.args[0]
        state.decks[player.culture] = removed(state.decks[player.culture], card)
        state.hands[self.seat] = added(state.hands[self.seat], card)
        player.random_cards += 1
        state.tell(CardsDrawn(self.seat, 1, (card,)))
        state.picks = {self.seat: removed(state.picks[self.seat], card)} if self.left > 1 else {}
        return PickFromDeck(self.seat, self.left - 1, self.seen - 1) if self.left > 1 else None


@performs(one_offs.DrawCards)
def _draw_cards(board: Board, seat: Seat, effect: one_offs.DrawCards, source: Source) -> Step:
    if effect.among:
        return LookAtDeck(seat, effect.draw_cards, effect.among)
    if effect.only:
        return SearchDeck(seat, effect.only, effect.draw_cards)
    return DrawCards(seat, effect.draw_cards)


@tagged("card_recovered")
class CardRecovered(Event):
    seat: Seat
    card: str


@tagged("recover_cards")
class RecoverCards(Repeated):
    seat: Seat
    cards: tuple[str, ...]
    left: int
    victims: tuple[Seat, ...]
    card: str | None
    """One that may not be taken."""

    secret = False

    def moves(self, state: State) -> list[Move]:
        players = state.board.players
        return [
            GAIN[id if culture == players[self.seat].culture else f"{culture}.{id}"]
            for culture in dict.fromkeys(players[seat].culture for seat in self.victims)
            for id in kinds(state.board.discards[culture])
            if state.rules.index.picks(self.cards, "cards", id, culture) and id != self.card
        ]

    def apply(self, state: State, move: Move) -> Choice | None:
        player, discards = state.board.players[self.seat], state.board.discards
        culture, id = origin_of(player, move.args[0])
        discards[culture] = removed(discards[culture], id)
        if culture != player.culture:
            player.stolen = added(player.stolen, culture)
        state.hands[self.seat] = added(state.hands[self.seat], move.args[0])
        player.random_cards += 1
        state.tell(CardRecovered(self.seat, move.args[0]))
        return self.rest(state)


@performs(one_offs.RecoverCard)
def _recover(board: Board, seat: Seat, effect: one_offs.RecoverCard, source: Source) -> Step:
    cards = tuple(id.rpartition(".")[2] for id in effect.recover_card)
    barred = source.kind in ("god", "card") and (source.id not in cards or effect.except_)
    victims = reached(board, seat, effect.whose)
    return RecoverCards(seat, cards, effect.amount, victims, source.id if barred else None)
