"""Random play and copying, against Catanatron in the same run and through public interfaces."""

import random
import statistics
import time
from collections.abc import Callable
from itertools import count

import catanatron

import aom
from aom.core.playout import at_random, play_out

SEATS = ("greek", "norse", "egyptian", "norse")
LAPS = 15
LAP_SECONDS = 0.3
COPIES = 200


def run() -> None:
    rules = aom.load_rules()
    print("The engine, against Catanatron (four seats; medians of interleaved laps):")

    ours, theirs, ratio = interleaved(lambda seed: _our_game(rules, seed), _their_game)
    print(f"  random play: {ours:,.0f} decisions a second ({1e6 / ours:.1f} us each)")
    print(f"               {ratio:.1f} x its {theirs:,.0f} plies a second")
    ours, _, ratio = interleaved(lambda seed: _our_playout(rules, seed), _their_game)
    print(f"  a search's random playout: {ratio:.1f} x ({1e6 / ours:.1f} us a decision)")

    our_middle, their_middle = aom.new_game(rules, SEATS, seed=1), _new_catan(1)
    choose = random.Random(1).choice
    for _ in range(_our_game(rules, 1) // 2):
        our_middle.play(choose(our_middle.legal_moves()))
    plies = _their_game(1)
    random.seed(1)
    for _ in range(plies // 2):
        their_middle.play_tick()
    ours, theirs, ratio = interleaved(_copier(our_middle.copy), _copier(their_middle.copy))
    print(f"  mid-game copy: {1e6 / ours:.1f} us, {1 / ratio:.2f} x its {1e6 / theirs:.1f} us")


def _our_game(rules: aom.Rules, seed: int) -> int:
    game, choose = aom.new_game(rules, SEATS, seed=seed), random.Random(seed).choice
    decisions = 0
    while not game.over:
        game.play(choose(game.legal_moves()))
        decisions += 1
    return decisions


def _our_playout(rules: aom.Rules, seed: int) -> int:
    return play_out(aom.new_game(rules, SEATS, seed=seed).state, at_random(seed))


def _new_catan(seed: int) -> catanatron.Game:
    return catanatron.Game([catanatron.RandomPlayer(c) for c in catanatron.Color], seed=seed)


def _their_game(seed: int) -> int:
    game = _new_catan(seed)
    game.play()
    return len(game.state.actions)


def _copier(copy: Callable[[], object]) -> Callable[[int], int]:
    def copy_many(seed: int) -> int:
        for _ in range(COPIES):
            copy()
        return COPIES

    return copy_many


def interleaved(
    ours: Callable[[int], int], theirs: Callable[[int], int]
) -> tuple[float, float, float]:
    """Each one's rate and their ratio. The work is given a seed and says how much it did."""
    laps = [(_rate(ours, lap), _rate(theirs, lap)) for lap in range(LAPS)]
    our_rates, their_rates = zip(*laps, strict=True)
    ratio = statistics.median(mine / other for mine, other in laps)
    return statistics.median(our_rates), statistics.median(their_rates), ratio


def _rate(work: Callable[[int], int], lap: int) -> float:
    seeds, done, start = count(1 + 1000 * lap), 0, time.process_time()
    while (spent := time.process_time() - start) < LAP_SECONDS:
        done += work(next(seeds))
    return done / spent
