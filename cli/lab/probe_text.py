"""A probe's report as text."""

from collections.abc import Iterator
from typing import Any

from aom.content.characters import printable
from aom.content.definition import GameDefinition
from aom.content.diagnostics.spelling import some_of
from aom.simulation.probe import CARD, CULTURE

from .text import bars, comparison, rate
from .window import folded

VERDICTS = {
    "too_strong": "too strong",
    "weak": "weak",
    "never_reached": "never reached",
    "fair": "fair",
}
_SUSPICIOUS = 1.5
_UNDRAWN = (
    "too few to judge it. A card must be drawn, a god paid for, and a reaction must meet its "
    "moment. Try it with a higher count, a lower price, or two SEATs"
)
CONTROLS = {"left_alone": "who leaves it alone", "unchanged": "with the piece as it was"}


def findings_text(report: dict[str, Any], compare: str) -> str:
    """`compare` is the command that measures the mod as a whole. A command is never folded."""
    pieces = [*report["cultures"], *report["pieces"]]
    pieces.sort(key=lambda each: list(VERDICTS).index(each["verdict"]))
    games, seed = report["games"], report["seed"]
    parts = [folded([f"{games} games for each piece, seed {seed}. Ranges are 95% intervals."])]
    for piece in pieces:
        parts.append(folded(["", *_finding(piece)]))
        if piece["replay"]:
            parts.append(printable(f"    {piece['replay']}"))
    rows = [
        (each["name"], each["win_rate"], f"{rate(each)} {VERDICTS[each['verdict']]}")
        for each in pieces
        if each["games"]
    ]
    title = f"Wins by the player who goes for it; a fair share is {pieces[0]['fair_share']:.0%}"
    strong = [each["name"] for each in pieces if each["verdict"] == "too_strong"]
    summary = f"Too strong: {some_of(strong)}." if strong else "No piece is shown to be too strong."
    ending = [*(bars(title, rows) if rows else ()), "", summary, "To measure the mod as a whole:"]
    return "\n".join([*parts, folded(ending), printable(f"  {compare}")])


def _finding(piece: dict[str, Any]) -> Iterator[str]:
    what = f"{'new' if piece['new'] else 'changed'} {piece['kind']}"
    whole, verdict = piece["kind"] == CULTURE, piece["verdict"]
    whose = "" if whole else f"; {some_of(piece['factions'])}"
    yield f"{piece['name']} ({what}{whose}): {VERDICTS[verdict]}"
    if not piece["games"]:
        yield "  It was not played: no seat can have it, or every game crashed."
        return
    yield f"  {'Playing' if whole else 'Going for'} it wins {rate(piece).strip()}."
    had, drawn = f"  It was had in {piece['reached']:.0%} of the games", piece["kind"] == CARD
    those = {key: piece[f"{key}_when_reached"] for key in ("win_rate", "interval")}
    if verdict == "never_reached":
        yield f"{had}: {_UNDRAWN if drawn else 'see its price, and what it needs'}."
    elif piece["reached"] < 1:
        yield f"{had}, and won {rate(those).strip()} of those."
        if drawn and verdict == "too_strong":
            yield "  A card is judged by those games too, since it must first be drawn."
    for name, wins in piece["controls"].items():
        yield f"  The same player {CONTROLS[name]} wins {wins:.0%}."
    if piece["controls"] and verdict == "fair":
        yield "  That is too close to blame the piece: try more --games, or look at its side."
    if piece["may_be_its_faction"]:
        yield "  Its culture starts with it, so the cause may be this piece or any other strength."
        yield "  To tell, take it out of what the culture starts with, and probe again."
    high = max(piece["win_rate"], drawn * those["win_rate"]) > _SUSPICIOUS * piece["fair_share"]
    if piece["copy_of"]:
        yield f"  It plays exactly like {piece['copy_of']}."
    elif verdict == "fair" and high and not piece["controls"]:
        yield "  That is high, but could be chance: try more --games."
    yield "  To replay a telling game:"


def no_pieces_text(report: dict[str, Any], mod: str, game: GameDefinition, compare: str) -> str:
    lines = [f"{mod} adds or changes no piece that one player could go for and others leave alone."]
    if game.restricted is None:
        lines = [f"In {game.title} nobody chooses their pieces, so there is none to go for."]
    if (study := report.get("comparison")) and study["games"]:
        games, seed = study["games"], study["seed"]
        lines.append(f"Instead, {games} games of seed {seed} were played without and with the mod.")
        lines += [*comparison(study["against"]), "For the whole report:"]
        return "\n".join([folded(lines), printable(f"  {compare} --seed {seed} --games {games}")])
    return folded(lines)
