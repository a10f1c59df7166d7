"""A study's win rates as a picture."""

import warnings
from pathlib import Path
from typing import Any

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from aom.content.characters import printable

from .text import HEADINGS, win_rates

_COLOURS = ("#3b6ea5", "#e08e45")


def save_plot(study: dict[str, Any], against: str | None, path: Path) -> None:
    series = {"": win_rates(study)}
    if against is not None:
        series = {"without": series[""], f"with {against}": win_rates(study["against"])}
    headings = win_rates(study)
    height = len(headings) * (2 + 1.3 * len(study["players"])) / 3
    figure = Figure(figsize=(8, height), layout="constrained")
    figure.suptitle(f"{study['games']} games, with 95% intervals")
    for axes, heading in zip(figure.subplots(len(headings), sharex=True), headings, strict=True):
        for at, (name, tables) in enumerate(series.items()):
            _bars(axes, tables[heading], name, at, len(series))
        axes.set_title(HEADINGS[heading], loc="left", fontsize="medium")
        axes.axvline(1 / len(study["players"]), color="grey", linestyle=":")
        axes.set_xlim(0, 1)
        axes.xaxis.set_major_formatter(PercentFormatter(1))
        axes.spines[["top", "right"]].set_visible(False)
        axes.invert_yaxis()
    if against is not None:
        figure.axes[0].legend(loc="lower right", frameon=False)
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        figure.savefig(path, dpi=120)


def _bars(axes: Axes, rates: list[tuple[str, Any]], name: str, at: int, of: int) -> None:
    height = 0.8 / of
    means = [rate["win_rate"] for _, rate in rates]
    errors = [
        [abs(rate["interval"][end] - rate["win_rate"]) for _, rate in rates] for end in (0, 1)
    ]
    rows = [row - 0.4 + height * (at + 0.5) for row in range(len(rates))]
    axes.barh(rows, means, height, xerr=errors, color=_COLOURS[at], label=_literal(name), capsize=2)
    axes.set_yticks(range(len(rates)), [_literal(label) for label, _ in rates])


def _literal(text: str) -> str:
    """Matplotlib reads what stands between dollar signs as a formula."""
    return printable(text).replace("$", r"\$")
