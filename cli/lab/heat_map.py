"""A matrix of chances, coloured from the defender's favour to the attacker's."""

from collections.abc import Mapping

import click

from aom.content.characters import printable

from .window import folded, window_width

# Orange to blue in the 256-colour palette, which colour-blind readers can tell apart too.
_SHADES = (202, 208, 216, 254, 153, 111, 33)
_INK = 16
_CELL = 4


def heat_map(chances: Mapping[str, Mapping[str, float]]) -> str:
    """Columns are numbered and named below. Those that the window cannot hold go in a new block."""
    columns = dict(enumerate(next(iter(chances.values()), {}), 1))
    width = min(max(map(len, chances), default=0), window_width() - 1 - 2 * _CELL)
    across = (window_width() - width - 1) // _CELL
    lines = []
    for first in range(0, len(columns), across):
        block = list(columns)[first : first + across]
        lines.append(" " * width + " " + "".join(f"{at:>3} " for at in block))
        for name, row in chances.items():
            shades = "".join(_cell(row[columns[at]]) for at in block)
            lines.append(f"{printable(name):{width}.{width}} {shades}")
        lines.append("")
    return "\n".join([*lines, folded(f"{at:>3} {name}" for at, name in columns.items())])


def _cell(chance: float) -> str:
    shade = _SHADES[min(int(chance * len(_SHADES)), len(_SHADES) - 1)]
    return click.style(f"{chance * 100:3.0f} ", fg=_INK, bg=shade)
