"""Fits the judge's network to the stories of games that `fit_judge` has played.

Each position is fitted to the later estimates of its game and to the result, less the luck of the
dice on the way: temporal-difference learning.
"""

import numpy as np

from aom.games.mythology.bots.judge import LARGEST, SCALE

LOOKING_ON, AT_FIRST = 0.6, 0.9
"""How much of a position's target comes from beyond the next one; and while the old judge leads."""
WIDTHS, BATCH, RATE, DECAY = (160, 48), 512, 6e-3, 0.07
_STEPS = 127 // LARGEST
"""Signs are kept as bytes, since there are millions of positions."""


class Lessons:
    """The positions of some games with one number of players, in one table."""

    def __init__(self, stories: list[dict], names: list[str]) -> None:
        self.lengths = np.array([len(story["signs"]) for story in stories])
        self.ends, places = self.lengths.cumsum() - 1, {name: at for at, name in enumerate(names)}
        self.results = np.array([story["result"] for story in stories])
        self.swings = np.concatenate([story["swings"] for story in stories])
        self.signs = np.zeros((*self.swings.shape, len(names)), "i1")
        for story, end in zip(stories, self.ends, strict=True):
            part = self.signs[end + 1 - len(story["signs"]) : end + 1]
            steps = (story["signs"].astype("f4") * _STEPS).round()
            part[..., [places[name] for name in story["names"]]] = steps

    def at(self, places) -> np.ndarray:
        return self.signs[places] * np.float32(1 / _STEPS)

    def targets(self, network: "Network", looking_on: float) -> np.ndarray:
        parts = [slice(at, at + BATCH) for at in range(0, len(self.signs), BATCH)]
        chances = np.concatenate([network.chances(self.at(part)) for part in parts])
        luck = chances * (self.swings - (chances * self.swings).sum(1, keepdims=True))
        found = np.zeros_like(chances)
        found[self.ends] = self.results - luck[self.ends]
        for back in range(1, self.lengths.max()):
            at = self.ends[self.lengths > back] - back
            found[at] = looking_on * found[at + 1] + (1 - looking_on) * chances[at + 1] - luck[at]
        return found


class Network:
    """As `judge.Network`, for many positions at once. Signs are taken less their `mean`."""

    def __init__(self, names: list[str], parts: list[np.ndarray], mean: np.ndarray | int = 0):
        self.names, self.parts, self._mean = names, [each.astype("f4") for each in parts], mean

    @classmethod
    def fresh(cls, names: list[str], mean: np.ndarray, chance: np.random.Generator) -> "Network":
        first, second = WIDTHS
        shapes = (len(names), first), (first,), (first, 3 * second), (3 * second,), (second,)
        parts = [chance.uniform(-0.1, 0.1, shape) for shape in shapes]
        parts[2][:, second:] /= 2
        return cls(names, parts, mean)

    @classmethod
    def loaded(cls, names: list[str], learnt: dict) -> "Network":
        signs, (*digest, always) = learnt["signs"], learnt["digest"].values()
        rows = [signs.get(name, [0] * len(digest)) for name in names]
        parts = rows, signs["always"], digest, always, learnt["score"]
        return cls(names, [np.divide(each, SCALE) for each in parts])

    def learnt(self) -> dict:
        signs, first, *rest = self.parts
        parts = signs, first - self._mean @ signs, *rest
        signs, first, digest, second, score = (
            (x * SCALE).round().astype(int).tolist() for x in parts
        )
        return {
            "signs": {**dict(zip(self.names, signs, strict=True)), "always": first},
            "digest": {**{str(at): row for at, row in enumerate(digest)}, "always": second},
            "score": score,
        }

    def _forward(self, signs: np.ndarray):
        first, first_bias, second, second_bias, score = self.parts
        inputs = (signs - self._mean).reshape(-1, len(self.names))
        digest, digest_slope = _bent(inputs @ first + first_bias)
        own, next_, last = np.split(
            (digest @ second + second_bias).reshape(*signs.shape[:2], -1), 3, 2
        )
        joined, joined_slope = _bent(own + np.roll(next_, -1, 1) + np.roll(last, 1, 1))
        scores = joined @ score
        odds = np.exp(scores - scores.max(1, keepdims=True))
        return odds / odds.sum(1, keepdims=True), inputs, digest, digest_slope, joined, joined_slope

    def chances(self, signs: np.ndarray) -> np.ndarray:
        return self._forward(signs)[0]

    def slopes(self, signs: np.ndarray, targets: np.ndarray) -> list[np.ndarray]:
        """Of the cross-entropy, for each of the `parts`."""
        chances, inputs, digest, digest_slope, joined, joined_slope = self._forward(signs)
        error = ((chances - targets) / len(signs))[..., None]
        back = error * self.parts[4] * joined_slope
        fed = np.concatenate([back, np.roll(back, 1, 1), np.roll(back, -1, 1)], 2)
        fed = fed.reshape(len(inputs), -1)
        sums = fed @ self.parts[2].T * digest_slope
        score = (error * joined).sum((0, 1))
        return [inputs.T @ sums, sums.sum(0), digest.T @ fed, fed.sum(0), score]


def _bent(x: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """With its slope."""
    part = np.tanh(x / 2) / 2 + 0.5
    bent = x * part
    return bent, part + bent * (1 - part)


def fit(stories: list[dict], old: dict, rounds: int, seed: int = 0) -> dict:
    """A new network, by AdamW. For the first quarter of the rounds, the `old` one looks on."""
    names = sorted({name for story in stories for name in story["names"]})
    sizes = sorted({len(story["result"]) for story in stories})
    tables = [Lessons([s for s in stories if len(s["result"]) == n], names) for n in sizes]
    chance, mean = (
        np.random.default_rng([len(stories), seed]),
        tables[-1].at(slice(0, None, 20)).mean((0, 1)),
    )
    network, steps = Network.fresh(names, mean, chance), 0
    drift, size = ([0 * part for part in network.parts] for _ in range(2))
    found = [table.targets(Network.loaded(names, old), AT_FIRST) for table in tables]
    for done in range(rounds):
        if 4 * done >= rounds:
            found = [table.targets(network, LOOKING_ON) for table in tables]
        batches = [
            (table, places, targets[places])
            for table, targets in zip(tables, found, strict=True)
            for places in np.array_split(
                chance.permutation(len(targets)), 1 + len(targets) // BATCH
            )
        ]
        for at in chance.permutation(len(batches)):
            table, places, targets = batches[at]
            steps += 1
            rate = RATE * min(20 * (part := steps / len(batches) / rounds), 1 - part)
            slopes = network.slopes(table.at(places), targets)
            for weights, slope, m, v in zip(network.parts, slopes, drift, size, strict=True):
                m += max(0.1, 1 / steps) * (slope - m)
                v += max(0.001, 1 / steps) * (slope * slope - v)
                weights -= rate * (m / (np.sqrt(v) + 1e-8) + DECAY * weights)
    return network.learnt()
