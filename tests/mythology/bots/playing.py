"""Sets bots' tests up."""

from functools import cache

import aom

rules = cache(aom.load_rules)
NOTHING = {"food": 0, "wood": 0, "gold": 0, "favor": 0}


def given(position, *moves, seats=("greek", "norse"), mods=None):
    game = aom.new_game(aom.load_rules(mods) if mods else rules(), seats, 1, position)
    for move in moves:
        game.play(move)
    return game


def choice(game, bot="normal", seed=1):
    return aom.make_bot(bot, seed).choose(game.view(game.to_move))


def whole_card(game, bot="normal"):
    """The moves of a bot, in every seat, up to the end of the card."""
    moves = []
    while not game.over and (not moves or game.state.board.card):
        moves.append(choice(game, bot))
        game.play(moves[-1])
    return moves


def views(game, bot):
    """Plays the game out, and gives each view before the bot moves."""
    while not game.over:
        view = game.view(game.to_move)
        yield view
        game.play(bot.choose(view))
