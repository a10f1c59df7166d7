"""A matrix of chances, coloured from the defender's favour to the attacker's."""

from collections.abc import Mapping

import click

from aom.content.characters import printable

# Orange to blue in the 256-colour palette, which colour-blind readers can tell apart too.
_SHADES = (202, 208, 216, 254, 153, 111, 33)
_INK = 16


def heat_map(chances: Mapping[str, Mapping[str, float]]) -> str:
    """Columns are numbered and named below, so that a dozen fit in 80 characters."""
    columns = list(next(iter(chances.values()), {}))
    width = max(map(len, chances), default=0)
    lines = [" " * width + " " + "".join(f"{at:>3} " for at in range(1, len(columns) + 1))]
    for name, row in chances.items():
        lines.append(f"{printable(name):{width}} " + "".join(map(_cell, row.values())))
    lines += ["", *(f"{at:>3} {printable(name)}" for at, name in enumerate(columns, 1))]
    return "\n".join(lines)


def _cell(chance: float) -> str:
    shade = _SHADES[min(int(chance * len(_SHADES)), len(_SHADES) - 1)]
    return click.style(f"{chance * 100:3.0f} ", fg=_INK, bg=shade)
