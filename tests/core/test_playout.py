import pytest

import aom
from aom.core.playout import at_random, play_out

SEATINGS = [("mythology", ["greek", "norse", "egyptian"]), ("dragonheart", ["red", "green"])]


@pytest.mark.parametrize(("name", "seats"), SEATINGS)
def test_it_plays_the_game_that_the_driver_plays_and_can_stop_and_go_on(name, seats):
    game = aom.new_game(aom.load_rules(game=name), seats, seed=3)
    state, policy = game.state.copy(), at_random(1)
    turns = iter(range(10))
    made = play_out(state, lambda *decision: policy(*decision) if next(turns) < 9 else None)
    assert (made, state.result) == (9, None)
    made += play_out(state, policy)

    policy = at_random(1)
    while not game.over:
        game.play(policy(None, None, game.legal_moves()))
    assert made == sum(game.decisions.values())
    position = game.origin.mechanics.position
    assert (position(state), state.result) == (position(game.state), game.result)
