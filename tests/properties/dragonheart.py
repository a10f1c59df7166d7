"""Dragonheart's part in the properties; `harness.py` says what each name is for."""

from collections import Counter

from hypothesis import strategies as st

from aom.core.linked_lists import unwound
from aom.games.dragonheart.rules.events import CardsDrawn, CardsPlayed

IDLE = SECRET = frozenset()
MODS = [()]
SETTINGS = st.fixed_dictionaries(
    {},
    optional={
        "hand_size": st.integers(1, 8),
        "figure_cards": st.integers(0, 2),
        "figure_points": st.integers(0, 9),
        "sailings": st.integers(1, 5),
        "figure_from_empty_stack": st.booleans(),
        "turn_after_last_card": st.booleans(),
    },
)


def seating(rules, rng):
    return rng.sample(list(rules.colours), 2)


def rich_position(rules, colours, rng):
    """Piles on the table, the figure in play, and decks that may soon run out."""
    figure = rng.choice(["p1", "p2", "nobody"])
    position = {
        "start": rng.choice(["p1", "p2"]),
        "figure": figure,
        "sailings": rng.randrange(rules.rules.sailings),
        "spaces": {space: [] for space in rules.spaces},
        "hold": [],
    }
    for seat in ("p1", "p2"):
        cards = rng.sample(rules.full_deck, len(rules.full_deck))
        full = _hand_limit(rules, seat == figure)
        hand = [cards.pop() for _ in range(rng.choice([0, 1, full, full, full]))]
        deck = [cards.pop() for _ in range(rng.choice([1, 4, 25]))]
        position[seat] = {"hand": hand, "deck": deck, "scored": cards[:5]}
        for card in cards[5:15]:
            id = rules.cards[card].space
            space, pile = rules.spaces[id], position["spaces"][id]
            if len(pile) + 1 < (space.limit or 99):
                pile.append(card)
            elif space.then == "hold":
                position["hold"].append(card)
    return position


def check_laws(game, first):
    rules, state = game.rules, game.state
    assert _cards(state) == _cards(first.state), "cards are conserved"
    waiting_to_take = any(move.verb == "take" for move in game.legal_moves())
    for id, space in rules.spaces.items():
        assert {rules.cards[card].space for card in state.spaces[id]} <= {id}
        assert not space.limit or len(state.spaces[id]) < space.limit + waiting_to_take
    for seat, player in state.players.items():
        assert len(player.hand) <= _hand_limit(rules, seat == state.figure)
    if game.over:
        scores = {
            seat: sum(rules.cards[card].value for card in player.scored)
            + rules.rules.figure_points * (seat == state.figure)
            for seat, player in state.players.items()
        }
        standing = {seat: (score, seat == state.figure) for seat, score in scores.items()}
        best = max(standing.values())
        assert game.result.scores == scores
        assert game.result.winners == tuple(seat for seat in standing if standing[seat] == best)


def known_to(game, seat):
    state, limits = game.state, {id: space.limit for id, space in game.rules.spaces.items()}
    return (
        game.position() if game.over else None,
        [event for event in unwound(state.log) if isinstance(event, CardsPlayed)],
        [each for each in unwound(state.log) if isinstance(each, CardsDrawn) and each.seat == seat],
        {id: cards if limits[id] else cards[-1:] for id, cards in state.spaces.items()},
        [
            (player.hand, player.put_back)
            if owner == seat
            else (len(player.hand), len(player.put_back))
            for owner, player in state.players.items()
        ],
        [not player.deck for player in state.players.values()],
        (not state.hold, state.sailings, state.figure, state.turn, game.to_move),
    )


def vary_secrets(state, seat, rng):
    """The other hand, and since nobody may count piles, whatever lies under a pile's top."""
    if state.result:
        return

    def other_than(pile, cards):
        return tuple(sorted(rng.choices(cards, k=rng.randint(1, 4)))) if pile else ()

    every = state.rules.full_deck
    for owner, player in state.players.items():
        player.scored = other_than(True, every)
        player.deck = other_than(player.deck, every)
        if owner != seat:
            player.put_back = tuple(rng.choice(every) for _ in player.put_back)
            if player.hand:
                player.hand = tuple(sorted((*player.hand[1:], rng.choice(every))))
    state.hold = other_than(state.hold, every)
    for id, cards in state.spaces.items():
        if not state.rules.spaces[id].limit:
            state.spaces[id] = other_than(cards, cards or every) + cards[-1:]


def _hand_limit(rules, has_figure):
    return rules.rules.hand_size + rules.rules.figure_cards * has_figure


def _cards(state):
    piles = [state.hold, *state.spaces.values(), ("ship",) * 3 * state.sailings]
    for player in state.players.values():
        piles += [player.hand, player.deck, player.put_back, player.scored]
    return Counter(card for pile in piles for card in pile)
