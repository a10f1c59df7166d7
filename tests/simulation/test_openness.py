import pytest

import aom
from aom.core.bots import RandomBot
from aom.games import definition_of
from aom.simulation.openness import early_leader_wins, lead_changes, losers_with_nothing
from aom.simulation.playing import Outcome, Showing


def outcome(*players):
    """Each player is a share of the win, a score and a standing after each turn."""
    showings = (
        Showing(1, share, score, {}, {}, rest, frozenset()) for share, score, *rest in players
    )
    return Outcome(3, "", tuple(showings))


def test_the_measures_of_a_game():
    comeback = outcome((0, 0, 5, 6, 6, 2), (1, 9, 4, 6, 5, 9), (0, 2, 1, 1, 7, 3))
    assert early_leader_wins(comeback) == [0]
    assert lead_changes(comeback) == [2]
    assert losers_with_nothing(comeback) == [True, False]
    assert early_leader_wins(outcome((1, 3, 5, 7), (0, 0, 4, 2))) == [1]
    assert early_leader_wins(outcome((1, 3, 5, 7), (0, 0, 5, 2))) == []


@pytest.mark.parametrize("position", [None, {"turn": 3, "p1": {"buildings": {"house": 2}}}])
@pytest.mark.parametrize("seed", range(3))
def test_the_standings_are_those_of_the_board_after_each_turn(seed, position):
    game = aom.new_game(aom.load_rules(["short"]), ["greek", "norse", "egyptian"], seed, position)
    seen = {}
    while not game.over:
        game.play(RandomBot(seed).choose(game.view(game.to_move)))
        board = game.state.board
        now = {s: len(p.units) + 2 * len(p.buildings) + p.victory for s, p in board.players.items()}
        if game.over or board.phase == "victory":
            seen[board.turn - (not game.over)] = now
    seen.pop(0, None)
    assert definition_of("mythology").summarise(game).standings == list(seen.values())
