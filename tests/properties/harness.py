"""Generated games of any kind, for the properties to look at.

A game takes part through a module of its own in this folder, named as in the registry, with:

- `SETTINGS`: a strategy for the mapping under `rules:`;
- `MODS`: lists of mods that bring in what the printed game lacks;
- `seating(rules, rng)` and `rich_position(rules, factions, rng)`;
- `IDLE`: the verbs that pass a chance up, which are played less often;
- `check_laws(game, first)`: asserts what always holds, given the game as it began;
- `known_to(game, seat)`: all that a seat may know now, stated without the engine's views;
- `vary_secrets(state, seat, rng)`: changes in place what a seat may not know;
- `SECRET`: the verbs of the choices that are made in secret.
"""

import json
from collections import Counter
from functools import cache
from importlib import import_module
from itertools import islice
from random import Random

import hypothesis
from attrs import frozen
from hypothesis import strategies as st

import aom

MOST_DECISIONS = 50_000
STRETCH = 30
_STRETCHES = {}


def subject(game):
    return import_module(f"tests.properties.{game}")


@frozen
class Match:
    """All that decides one generated game, so that a failure prints how to repeat it."""

    game: str
    settings: dict
    rich: bool
    seed: int
    mods: tuple = ()

    def begin(self):
        own, rng = subject(self.game), Random(self.seed)
        rules = _rules(self.game, json.dumps(self.settings), self.mods)
        factions = own.seating(rules, rng)
        position = own.rich_position(rules, factions, rng) if self.rich else None
        return aom.new_game(rules, factions, seed=self.seed, position=position)

    def positions(self):
        """One game at its start and after every move, to its end. Copy it to play on it."""
        game, rng = self.begin(), Random(self.seed)
        for _ in range(MOST_DECISIONS):
            yield game
            if game.over:
                return
            game.play(lively_move(game, rng))
        raise AssertionError("the game does not end")

    def stretch(self):
        """As `positions`, but only some in a row, for the properties that take longer."""
        if (key := repr(self)) not in _STRETCHES:
            length = sum(1 for _ in self.positions())
            first = Random(self.seed).randrange(-STRETCH, length)
            first = max(0, min(first, length - STRETCH))
            games = [game.copy() for game in islice(self.positions(), first, first + STRETCH)]
            if len(_STRETCHES) == 50:
                _STRETCHES.clear()
            _STRETCHES[key] = games
        return (game.copy() for game in _STRETCHES[key])


def matches(game):
    settings = st.just({}) | subject(game).SETTINGS
    # Small numbers, which Hypothesis likes, would give every property the same few games.
    seeds = st.randoms(use_true_random=True).map(lambda rng: rng.getrandbits(64))
    rich, mods = st.sampled_from([True, True, False]), st.sampled_from(subject(game).MODS)
    return st.builds(Match, st.just(game), settings, rich, seeds, st.just(()) | mods)


def at_most(examples):
    """For a costly property: only so many examples in a quick run, and all in a long one."""
    quick = hypothesis.settings().derandomize
    return hypothesis.settings(max_examples=examples) if quick else hypothesis.settings()


def searching(name, variants, found, leads=()):
    """The positions of rich games, for a search that adds to `found`. Copy one to keep it.

    First come the `leads`, each the index of a variant and a seed. They only save time.
    After them, the rules that gave a find lately are favoured.
    """
    for at, seed in leads:
        yield from exploring(variants[at], seed)
    played, lately = [0] * len(variants), [0] * len(variants)
    for seed in range(2000):
        at = min(range(len(variants)), key=lambda at: played[at] / (lately[at] + 5))
        before = len(found)
        yield from exploring(variants[at], seed)
        played[at] += 1
        lately[at] = played[at] if len(found) > before else lately[at]


def exploring(rules, seed):
    """The positions of one rich game, which favours the moves that it has tried least."""
    own, rng, tried = subject(rules.game), Random(seed), Counter()
    factions = own.seating(rules, rng)
    game = aom.new_game(rules, factions, seed, own.rich_position(rules, factions, rng))
    while not game.over:
        yield game
        moves = game.legal_moves()
        weights = [(1 if move.verb in own.IDLE else 6) / (1 + tried[move]) for move in moves]
        (move,) = rng.choices(moves, weights)
        tried[move] += 1
        game.play(move)
    yield game


def lively_move(game, rng):
    """Uniformly random play mostly burns and passes, and so hardly ever gets anywhere."""
    idle, moves = subject(game.rules.game).IDLE, game.legal_moves()
    return rng.choices(moves, [1 if move.verb in idle else 6 for move in moves])[0]


def truth(game):
    """Everything about a game that could be told apart now or later, cheap to compare."""
    state = game.state
    return (
        game.position(),
        [game.view(seat).to_dict() for seat in game.seats],
        state.chance.generator,
    )


def told(game, seat):
    return game.view(seat).to_dict(), game.events(seat)


def watchers(game):
    """Every seat, and a spectator."""
    return (*game.seats, None)


@cache
def _rules(game, settings, mods):
    return aom.load_rules([*mods, {"rules": json.loads(settings)}], game=game)
