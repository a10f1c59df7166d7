"""A study as text with bars."""

import sys
from collections.abc import Iterator, Sequence
from typing import Any

from aom.content.diagnostics.spelling import some_of
from aom.simulation.comparison import FEWEST_GAMES
from aom.simulation.openness import MEASURES

from .window import cells, folded, section, window_width

BAR = 20
HEADINGS = {
    "players": "Wins by player",
    "factions": "Wins by side, for each seat that played it",
    "bots": "Wins by bot, for each seat that it held",
    "places": "Wins by starting place",
    "length": "Length",
    "openness": "How open games stay",
    "endings": "How games end",
    "points": "Where the points come from, per game",
}
Rates = list[tuple[str, dict[str, Any]]]


def win_rates(report: dict[str, Any]) -> dict[str, Rates]:
    """The tables of win rates, each row with its label."""
    players = enumerate(report["players"], 1)
    return {
        "players": [(f"{at} {each['faction']}:{each['bot']}", each) for at, each in players],
        "factions": list(report["factions"].items()),
        **({"bots": list(report["bots"].items())} if len(report["bots"]) > 1 else {}),
        "places": [(str(at), each) for at, each in enumerate(report["places"], 1)],
    }


def report_text(study: dict[str, Any], against: str | None, probe: str) -> str:
    """`probe` is the command that would probe the mod of a comparison."""
    lines = [f"{study['games']} games, seed {study['seed']}. Ranges are 95% intervals."]
    if study["games"]:
        lines += _report(study)
        if against is None:
            lines += _uses(study)
        else:
            variant = study["against"]
            lines += ["", f"All that is without {against}. On the same seeds with it:"]
            lines += [*comparison(variant), *_unused(variant, probe)]
    return folded(lines)


def _report(report: dict[str, Any]) -> Iterator[str]:
    for heading, rates in win_rates(report).items():
        yield from bars(HEADINGS[heading], [(x, each["win_rate"], rate(each)) for x, each in rates])
    length = report["length"]
    yield ""
    yield f"Length: {length['mean']:.1f} turns, from {length['shortest']} to {length['longest']}"
    endings = [(id, share, f"{share:6.1%}") for id, share in report["endings"].items()]
    yield from bars(HEADINGS["endings"], endings)
    total = sum(report["points"].values()) or 1
    points = [(id, each / total, f"{each:6.1f}") for id, each in report["points"].items()]
    yield from bars(HEADINGS["points"], points)
    yield from _openness(report, HEADINGS["openness"])


def _openness(report: dict[str, Any], title: str) -> list[str]:
    rows = []
    for measure in MEASURES:
        seen = report["openness"][measure.id]
        mean, (low, high) = seen["mean"], seen["interval"]
        text = f"{mean:6.2f} ({low:.2f} to {high:.2f})"
        if measure.is_share:
            text = f"{mean:6.1%} ({low:.0%} to {high:.0%}) of {seen['count']}"
        rows.append((measure.label, text if seen["count"] else "never arose"))
    return section(title, rows)


def _uses(report: dict[str, Any]) -> Iterator[str]:
    for heading, uses in report["used"].items():
        rows = [
            (id, f"{use['share']:5.0%} {use['times']:6.2f}  {rate(use) if use['users'] else ''}")
            for id, use in sorted(uses.items(), key=lambda item: -item[1]["share"])
        ]
        title = f"{heading.capitalize()}: by what share of players, times each, and their wins"
        yield from section(title, rows)


def comparison(variant: dict[str, Any]) -> Iterator[str]:
    yield from _openness(variant, f"{HEADINGS['openness']} with it")
    real = [row for row in variant["differences"] if row["beyond_chance"]]
    shown = [row for row in variant["differences"] if row["heading"] == "players" or row in real]
    # Win rates come last, where the eye lands when the report has scrolled by.
    headings = dict.fromkeys(row["heading"] for row in shown)
    for heading in sorted(headings, key=lambda each: (each in HEADINGS, each == "players")):
        rows = [(row["name"], _change(row)) for row in shown if row["heading"] == heading]
        yield from section(HEADINGS.get(heading, f"{heading.capitalize()}, per game"), rows)
    yield ""
    if variant["games"] < FEWEST_GAMES:
        yield f"It takes at least {FEWEST_GAMES} games to tell a difference from chance."
    else:
        yield f"No {'other ' if real else ''}difference is beyond chance."


def _unused(variant: dict[str, Any], probe: str) -> Iterator[str]:
    if unused := [each for each in variant["pieces"] if each["hardly_used"]]:
        names = some_of(f"{each['name']} ({each['share']:.0%} of games)" for each in unused)
        yield from ("", f"Hardly used, so these games say little about: {names}.")
        yield "To have a bot go for each piece that the mod adds or changes:"
        yield f"  {probe}"


def _change(row: dict[str, Any]) -> str:
    form = ".1%" if row["heading"] in ("players", "places", "endings") else ".2f"
    low, high = row["interval"]
    verdict = "beyond chance" if row["beyond_chance"] else "could be chance"
    change = f"{row['without']:{form}} -> {row['with']:{form}}"
    return f"{change} ({low:+{form}} to {high:+{form}}) {verdict}"


def rate(wins: dict[str, Any]) -> str:
    low, high = wins["interval"]
    return f"{wins['win_rate']:6.1%} ({low:.0%} to {high:.0%})"


def bars(title: str, rows: Sequence[tuple[str, float, str]]) -> list[str]:
    """Each row is a label, a share and its figures. The bars give way first in a narrow window."""
    block = "█" if (sys.stdout.encoding or "").lower().startswith("utf") else "#"
    labels = max((len(cells(label)) for label, _, _ in rows), default=0)
    figures = max((len(text) for _, _, text in rows), default=0)
    size = min(BAR, window_width() - labels - figures - 5)
    if size < BAR // 4:
        return section(title, [(label, text) for label, _, text in rows])
    return section(title, [(x, f"{block * round(part * size):{size}} {y}") for x, part, y in rows])
