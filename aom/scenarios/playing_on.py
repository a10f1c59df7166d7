"""Starts a real game where a scenario ends."""

from collections.abc import Sequence
from pathlib import Path

from attrs import evolve, frozen

from aom.content.diagnostics.problems import ContentError
from aom.core.chance import Chance, fresh_seed
from aom.core.game import Game
from aom.core.history import retrace
from aom.core.record import Checkpoint
from aom.scenarios.cases import cases_under
from aom.scenarios.rules_cache import RulesCache
from aom.scenarios.running import run_case


@frozen
class Start:
    game: Game
    mods: tuple[str, ...]
    """The names of the mods in its rules."""
    name: str
    """The scenario's."""
    others: int
    """How many more scenarios are under the path, and were not used."""


def play_on(path: str | Path, mods: Sequence[str] = (), seed: int | None = None) -> Start:
    """Run the first scenario under a path, after `mods`. Raises ContentError unless it passes.

    It need not check anything. All chance from its end on comes from `seed`, else from the
    scenario's own, else from the system.
    """
    first, *others = cases_under(Path(path))
    outcome = run_case(first, RulesCache(mods), fresh_seed() if seed is None else seed)
    scenario, scripted = outcome.scenario, outcome.game
    if outcome.problems or scenario is None or scripted is None:
        raise ContentError(outcome.problems)
    if seed is None:
        seed = scenario.seed or 0
    # A save works its generator out from the start, so the seed must be the start's own.
    start = Checkpoint(scenario.given, Chance.seeded(seed).generator)
    *_, game = retrace(evolve(scripted.origin, start=start), start, scripted.record(), ())
    return Start(game, scenario.mods, first.name, len(others))
