"""Tables and players for the tests of both the local and the network side."""

from functools import cache

import aom
from aom.table.local import Table
from aom.table.players import seat_players

FACTIONS = {"mythology": ["greek", "norse"], "dragonheart": ["red", "green"]}


@cache
def rules_of(game, *mods):
    return aom.load_rules(list(mods), game=game)


def table_for(*seats, game="mythology", mods=(), seed=1, position=None, names=(), **options):
    rules = rules_of(game, *mods)
    players = seat_players(rules, seats, names, remote=True)
    started = aom.new_game(rules, [each.faction for each in players], seed, position)
    return Table.start(started, players, mods=mods, **options)


def pick(view):
    """A person's move: arbitrary, and the same whenever the view is."""
    return aom.make_bot("random", 7).choose(view)


def until_asked(sitting):
    """Let the others play. Gives the view of the local person to move, or None at the end."""
    while not (view := sitting.view(None)).over:
        if view.to_move in sitting.local_seats:
            return sitting.view(view.to_move)
        assert sitting.step(timeout=20), "nothing has happened for too long"
    return None


def play_on(sitting, choices=10_000):
    for _ in range(choices):
        if (view := until_asked(sitting)) is None:
            break
        sitting.submit(view, [pick(view)])
    return until_asked(sitting)


def random_game(game, moves, seed=1):
    played = aom.new_game(rules_of(game), FACTIONS[game], seed)
    while not played.over and sum(played.decisions.values()) < moves:
        played.play(pick(played.view(played.to_move)))
    return played


def truth(game):
    """All that makes two games the same game."""
    views = [game.view(seat) for seat in game.seats]
    seen = [(view.to_dict(), view.events()) for view in views]
    return game.position(), game.record(), game.state.chance.generator, seen
