"""What a seat can see. Players may not count piles, so most of them show only their top."""

from attrs import frozen

from aom.core.seats import Seat
from aom.games.dragonheart.rules.state import Ending, State


@frozen
class PlayerSight:
    hand_size: int
    hand: tuple[str, ...] | None
    """None for all but its owner."""
    deck_empty: bool
    ran_out: bool
    """Whether the deck has ever been empty. A card put back on it does not undo that."""
    put_back_count: int
    """How many cards lie on top of the deck since the figure was stolen."""
    put_back: tuple[str, ...] | None
    """Those cards, the next one first. None for all but their owner."""
    scored: tuple[str, ...] | None
    """None until the game is over."""


@frozen
class Sight:
    players: dict[Seat, PlayerSight]
    spaces: dict[str, tuple[str, ...]]
    """All the cards of a limited space. Of any other, until the game is over, just the top one."""
    hold_empty: bool
    hold: tuple[str, ...] | None
    """None until the game is over."""
    sailings: int
    figure: Seat | None
    turn: int
    ending: Ending | None
    """What has triggered the end."""
    last_turn: Seat | None


def sight_of(state: State, seat: Seat | None) -> Sight:
    return Sight(
        {owner: _player(state, owner, owner == seat) for owner in state.players},
        {x: _face_up(state, x) if len(cards) > 1 else cards for x, cards in state.spaces.items()},
        not state.hold,
        state.hold if state.result else None,
        state.sailings,
        state.figure,
        state.turn,
        state.ending,
        state.last_turn,
    )


def _player(state: State, owner: Seat, mine: bool) -> PlayerSight:
    player = state.players[owner]
    return PlayerSight(
        len(player.hand),
        player.hand if mine else None,
        not (player.deck or player.put_back),
        not player.deck,
        len(player.put_back),
        player.put_back if mine else None,
        player.scored if state.result else None,
    )


def _face_up(state: State, space: str) -> tuple[str, ...]:
    rules, cards = state.rules, state.spaces[space]
    if rules.spaces[space].limit:
        return rules.rising(cards)
    return rules.rising(cards[:-1]) + cards[-1:] if state.result else cards[-1:]
