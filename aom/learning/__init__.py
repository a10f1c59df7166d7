"""Either game as a PettingZoo environment. `docs/study.md` describes it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from aom.api import Mod, load_rules
from aom.core.errors import MissingExtra
from aom.games import DEFAULT_GAME

if TYPE_CHECKING:
    from aom.learning.environment import Environment


def env(
    seats: Sequence[str],
    mods: Sequence[Mod] = (),
    game: str = DEFAULT_GAME,
    *,
    render_mode: str | None = None,
) -> "Environment":
    """A PettingZoo `AECEnv`. Each seat is an agent, unless it names a bot, as `norse:easy` does."""
    try:
        from aom.learning.environment import Environment
    except ModuleNotFoundError as missing:
        raise MissingExtra("aom.env", missing.name, "learn") from None
    return Environment(load_rules(mods, game), seats, render_mode)
