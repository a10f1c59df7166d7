"""Trains a masked PPO agent against a bot, and measures it on deals that it has not seen.

pip install ".[learn]" sb3-contrib
python examples/masked_ppo.py --game dragonheart red green:random
"""

import argparse

import gymnasium
import numpy as np
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env

import aom

UNSEEN_SEEDS = range(10**9, 10**9 + 400)


class OneAgent(gymnasium.Env):
    """With bots in all seats but one, the environment is a single agent's."""

    def __init__(self, seats, game):
        self.table = aom.env(seats, game=game)
        (self.agent,) = self.table.possible_agents
        self.action_space = self.table.action_space(self.agent)
        self.observation_space = self.table.observation_space(self.agent)["observation"]

    def reset(self, seed=None, options=None):
        self.table.reset(seed=seed)
        return self.look()[0], {}

    def step(self, action):
        self.table.step(action)
        return self.look()

    def look(self):
        seen, *outcome = self.table.last()
        self.mask = seen["action_mask"]
        return np.log1p(seen["observation"]), *outcome  # Counts run to dozens; networks like 1.

    def action_masks(self):
        return self.mask


def win_rate(env, choose):
    wins = 0
    for seed in UNSEEN_SEEDS:
        (seen, _), over = env.reset(seed), False
        while not over:
            seen, reward, over, _, _ = env.step(choose(seen, env.mask))
        wins += (reward + 1) / 2
    return wins / len(UNSEEN_SEEDS)


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("seats", nargs="+", help="all but one with a bot, as in norse:random")
    parser.add_argument("--game", default="mythology")
    parser.add_argument("--steps", type=int, default=200_000)
    args = parser.parse_args()

    tables = make_vec_env(lambda: OneAgent(args.seats, args.game), n_envs=16, seed=1)
    model = MaskablePPO("MlpPolicy", tables, n_steps=256, batch_size=512, n_epochs=4, seed=1,
                        learning_rate=1e-3, gamma=1, gae_lambda=0.98)  # fmt: skip
    model.learn(args.steps)

    env = OneAgent(args.seats, args.game)
    env.action_space.seed(1)
    before = win_rate(env, lambda seen, mask: env.action_space.sample(mask))
    after = win_rate(env, lambda seen, mask: model.predict(seen, None, None, True, mask)[0])
    print(f"Of {len(UNSEEN_SEEDS)} games, random moves win {before:.1%} and the agent {after:.1%}.")


if __name__ == "__main__":
    main()
