"""Each seat's chance of winning the game, by small networks that have learnt from play.

`python -m benchmarks.fit_judge` writes their weights.
"""

import json
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from math import exp, fsum
from operator import mul
from pathlib import Path
from struct import Struct
from typing import Any

from aom.core.seats import Seat
from aom.games.mythology.bots.mind import Mind, weights_for
from aom.games.mythology.bots.outlook import Observer, Outlook
from aom.games.mythology.bots.signs import Signs, open_signs
from aom.games.mythology.bots.strengths import sigmoid
from aom.games.mythology.bots.survey import survey_of
from aom.games.mythology.rules.sight import View

LEARNT = Path(__file__).with_name("judge.json")
SCALE, LARGEST = 1000, 4
"""Weights and inputs are whole thousandths, and a sign counts up to the size that play shows."""


class Layer:
    """An input's weights are packed in one integer, so that one product applies them all."""

    def __init__(self, rows: dict[str, list[int]]) -> None:
        self._fields = fields = Struct(f"<{len(rows['always'])}i")
        self._tops = tops = sum([1 << 32 * at + 31 for at in range(len(rows["always"]))])
        """The top bit of each field catches a borrow."""
        packed = {id: int.from_bytes(fields.pack(*row), "little") for id, row in rows.items()}
        self._rows = {id: (row ^ tops) - tops for id, row in packed.items()}

    def __call__(self, inputs: Iterable[tuple[str, float]]) -> list[float]:
        products = [self._rows.get(id, 0) * round(SCALE * x) for id, x in inputs if x]
        packed = sum(products, self._tops + SCALE * self._rows["always"]) ^ self._tops
        sums = self._fields.unpack(packed.to_bytes(self._fields.size, "little"))
        return [each / SCALE**2 for each in sums]


class Network:
    """One layer digests each seat's signs. The next joins a seat's with its two neighbours'."""

    def __init__(self, learnt: dict[str, Any]) -> None:
        self._first, self._second = Layer(learnt["signs"]), Layer(learnt["digest"])
        self._digest, self._score = [*learnt["digest"]], [w / SCALE for w in learnt["score"]]
        self._fed = lru_cache(64)(self._feed)  # Many of a decision's moves leave a seat the same.

    def _feed(self, *signs: tuple[str, float]) -> list[float]:
        sums = self._first([(id, max(-LARGEST, min(x, LARGEST))) for id, x in signs])
        return self._second(zip(self._digest, map(_bent, sums), strict=False))

    def chances(self, seats: Sequence[Signs]) -> list[float]:
        fed, width, scores = [self._fed(*signs.items()) for signs in seats], len(self._score), []
        for at, own in enumerate(fed):
            parts = zip(own, fed[at + 1 - len(fed)][width:], fed[at - 1][2 * width :], strict=False)
            scores.append(fsum(map(mul, self._score, map(_bent, map(fsum, parts)))))
        odds = [exp(score - max(scores)) for score in scores]
        return [each / fsum(odds) for each in odds]


@cache
def _networks(path: Path) -> list[Network]:
    return [*map(Network, json.loads(path.read_bytes()))]


def judged(seats: Sequence[Signs], judge: Path = LEARNT) -> list[float]:
    """For the seats in clockwise order: the networks' mean, since each errs in its own way."""
    opinions = [network.chances(seats) for network in _networks(judge)]
    return [fsum(each) / len(each) for each in zip(*opinions, strict=True)]


def _bent(x: float) -> float:
    return x * sigmoid(x)


def onlooker(view: View) -> Outlook:
    mind = Mind(survey_of(view.rules), weights_for(len(view.seats)))
    return Observer(mind, view.seats[0]).outlook(view.sight.board, ())


def winning_chances(view: View) -> dict[Seat, float]:
    """From the open board alone, so that any view gives the same answer."""
    if view.result:
        winners = view.result.winners
        return {seat: (seat in winners) / len(winners) for seat in view.seats}
    signs = open_signs(onlooker(view))
    return dict(zip(signs, judged([*signs.values()]), strict=True))
