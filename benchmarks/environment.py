"""Steps of `aom.env` with random legal actions, against PettingZoo's Connect Four in one run."""

import random
from collections.abc import Callable

import numpy as np
from pettingzoo import AECEnv
from pettingzoo.classic import connect_four_v3

import aom
from benchmarks.engine import interleaved

TABLES = (
    ("mythology", ["greek", "norse"]),
    ("mythology", ["greek", "norse", "egyptian", "norse"]),
    ("dragonheart", ["red", "green"]),
)


def run() -> None:
    print("The environment, against connect_four_v3 (observing and stepping; medians of laps):")
    for game, seats in TABLES:
        ours = _player(aom.env(seats, game=game))
        rate, _, ratio = interleaved(ours, _player(connect_four_v3.env()))
        print(f"  {game}, {len(seats)} seats: {ratio:.1f} x as fast ({1e6 / rate:.0f} us a step)")


def _player(env: AECEnv) -> Callable[[int], int]:
    def play(seed: int) -> int:
        env.reset(seed=seed)
        choose, steps = random.Random(seed).choice, 0
        for _ in env.agent_iter():
            seen, _, over, _, _ = env.last()
            env.step(None if over else choose(np.flatnonzero(seen["action_mask"]).tolist()))
            steps += 1
        return steps

    return play
