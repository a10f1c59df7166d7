"""A study as text with bars."""

from collections.abc import Iterator, Sequence
from typing import Any

from aom.content.characters import printable
from aom.simulation.comparison import FEWEST_GAMES

BAR = 20
HEADINGS = {
    "players": "Wins by player",
    "factions": "Wins by side, for each seat that played it",
    "places": "Wins by starting place",
    "length": "Length",
    "endings": "How games end",
    "points": "Where the points come from, per game",
}
Rates = list[tuple[str, dict[str, Any]]]


def win_rates(report: dict[str, Any]) -> dict[str, Rates]:
    """The three tables of win rates, each row with its label."""
    players = enumerate(report["players"], 1)
    return {
        "players": [(f"{at} {each['faction']}:{each['bot']}", each) for at, each in players],
        "factions": list(report["factions"].items()),
        "places": [(str(at), each) for at, each in enumerate(report["places"], 1)],
    }


def report_text(study: dict[str, Any], against: str | None, block: str) -> str:
    """`block` is the character that bars are made of."""
    lines = [f"{study['games']} games, seed {study['seed']}. Ranges are 95% intervals."]
    if study["games"]:
        lines += _report(study, block)
        lines += _uses(study) if against is None else _comparison(study["against"], against)
    return "\n".join(map(printable, lines))


def _report(report: dict[str, Any], block: str) -> Iterator[str]:
    def bar(share: float) -> str:
        return (block * round(share * BAR)).ljust(BAR)

    for heading, rates in win_rates(report).items():
        rows = [(label, f"{bar(each['win_rate'])} {_rate(each)}") for label, each in rates]
        yield from _section(HEADINGS[heading], rows)
    length = report["length"]
    yield ""
    yield f"Length: {length['mean']:.1f} turns, from {length['shortest']} to {length['longest']}"
    endings = [(id, f"{bar(share)} {share:6.1%}") for id, share in report["endings"].items()]
    yield from _section(HEADINGS["endings"], endings)
    total = sum(report["points"].values()) or 1
    points = [(id, f"{bar(each / total)} {each:6.1f}") for id, each in report["points"].items()]
    yield from _section(HEADINGS["points"], points)


def _uses(report: dict[str, Any]) -> Iterator[str]:
    for heading, uses in report["used"].items():
        rows = [
            (id, f"{use['share']:5.0%} {use['times']:6.2f}  {_rate(use) if use['users'] else ''}")
            for id, use in sorted(uses.items(), key=lambda item: -item[1]["share"])
        ]
        title = f"{heading.capitalize()}: by what share of players, times each, and their wins"
        yield from _section(title, rows)


def _comparison(variant: dict[str, Any], mod: str) -> Iterator[str]:
    yield from ("", f"All that is without {mod}. On the same seeds with it:")
    real = [row for row in variant["differences"] if row["beyond_chance"]]
    shown = [row for row in variant["differences"] if row["heading"] == "players" or row in real]
    # Win rates come last, where the eye lands when the report has scrolled by.
    headings = dict.fromkeys(row["heading"] for row in shown)
    for heading in sorted(headings, key=lambda each: (each in HEADINGS, each == "players")):
        rows = [(row["name"], _change(row)) for row in shown if row["heading"] == heading]
        yield from _section(HEADINGS.get(heading, f"{heading.capitalize()}, per game"), rows)
    yield ""
    if variant["games"] < FEWEST_GAMES:
        yield f"It takes at least {FEWEST_GAMES} games to tell a difference from chance."
    else:
        yield f"No {'other ' if real else ''}difference is beyond chance."


def _change(row: dict[str, Any]) -> str:
    form = ".1%" if row["heading"] in ("players", "places", "endings") else ".2f"
    low, high = row["interval"]
    verdict = "beyond chance" if row["beyond_chance"] else "could be chance"
    change = f"{row['without']:{form}} -> {row['with']:{form}}"
    return f"{change} ({low:+{form}} to {high:+{form}}) {verdict}"


def _rate(rate: dict[str, Any]) -> str:
    low, high = rate["interval"]
    return f"{rate['win_rate']:6.1%} ({low:.0%} to {high:.0%})"


def _section(title: str, rows: Sequence[tuple[str, str]]) -> Iterator[str]:
    width = max((len(label) for label, _ in rows), default=0)
    yield from ("", title)
    yield from (f"  {label:{width}}  {text}".rstrip() for label, text in rows)
