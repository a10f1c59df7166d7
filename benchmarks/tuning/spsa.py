"""Tunes `normal`'s weights by SPSA.

All the weights are nudged at once, one way for one bot and the other way for its opponent. The
two play the same deal from both sides, and the weights move towards whichever did better.
"""

import json
import random
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from attrs import asdict

import aom
from aom.games.mythology.bots.weights import Weights, weights_for
from benchmarks.sparring import AllArmy, AllBuildings
from benchmarks.tuning.trials import Trials

FIRST_SEED = 1_000_000
"""Strength is measured on seeds below this."""

SHARES = "taper surplus bench foresight complacency repeat later_age sated windfall".split()  # noqa: SIM905
"""These lie between 0 and 1."""
LEANINGS = {
    ("cube_on", "cube_initiative", "unit_demand", "building_demand"): 0.2,
    ("choose_", "keep_"): 2.5,
    ("haste", "spend_"): 1.5,
}
"""These can be negative, so each has a nudge of its own. The others are nudged by 40%."""
RIVALS = (None, AllArmy, None, None, AllArmy, None, AllBuildings)
"""In turn, for two players. Self-play alone goes round in circles, each style beating the last."""
ANCHOR = 1 / 2000
"""The pull back to the starting weights, which holds those that make no difference."""


def tune(folder: Path, players: Sequence[int], pairs: int, rate: float, seed: int) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    start = asdict(weights_for(players[0]))
    now, mean, chance = dict(start), dict(start), random.Random(seed)
    with (folder / "games.jsonl").open("a") as record, suppress(KeyboardInterrupt):
        trials = Trials(aom.load_rules(), record)
        for pair in range(pairs):
            seats = players[pair % len(players)]
            nudges = {
                name: chance.choice((-1, 1)) * _nudge(name, max(value, start[name] / 2))
                for name, value in now.items()
            }
            first, second = (Weights(**_moved(now, nudges, way)) for way in (1, -1))
            rival = RIVALS[pair % len(RIVALS)] if seats == 2 else None
            lead = trials.lead(first, second, seats, chance.randrange(seed, 2 * seed), rival)
            now = _moved(now, nudges, rate * lead)
            for name in now:
                now[name] += ANCHOR * (start[name] - now[name])
                # An average that favours the later pairs is steadier than the last weights are.
                mean[name] += (now[name] - mean[name]) * 3 / (pair + 3)
            if pair % 20 == 0 or pair == pairs - 1:
                rounded = {name: round(value, 3) for name, value in mean.items()}
                (folder / "weights.json").write_text(
                    json.dumps({"pairs": pair + 1, "weights": rounded})
                )


def _leaning(name: str) -> float | None:
    return next((nudge for names, nudge in LEANINGS.items() if name.startswith(names)), None)


def _nudge(name: str, value: float) -> float:
    return _leaning(name) or (
        0.2 if name in SHARES else 0.06 if name == "patience" else 0.4 * value
    )


def _moved(weights: dict[str, float], nudges: dict[str, float], by: float) -> dict[str, float]:
    moved = dict(weights)
    for name, nudge in nudges.items():
        moved[name] += by * nudge
        if not _leaning(name):
            moved[name] = max(0.01, moved[name])
        if name in (*SHARES, "patience", "sameness"):
            moved[name] = min(0.99, moved[name])
    return moved
