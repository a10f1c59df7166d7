"""`aom show`: the rules as they stand after any mods, in words or as data."""

import json
import re
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import Any

import click

from aom.api import load_rules
from aom.content.diagnostics.spelling import normalise_id
from aom.content.offered_mods import offered_mods
from aom.content.reading.mod_names import mods_folder
from aom.content.stored_rules import with_every_setting
from aom.core.mechanics import Rules
from aom.games import definition_of
from aom.text.catalogue import Catalogue, Entry, NotFound, catalogue_of, columns

from ..lab.window import cells, uncelled, window_width
from ..options import game_option, json_option, loading, mod_option, warn_about
from ..rule_changes import change_lines, changes_between

_MODS = "mods"
_GAP = re.compile(r"(?<=\S)  +")
_GRID_ROW = re.compile(r"(?:  +\S+){3,}")
_NARROWEST_COLUMN = 30


@click.command()
@click.argument("words", metavar="[THING]", nargs=-1)
@click.option("--diff", is_flag=True, help="Print only what the mods change.")
@mod_option
@game_option
@json_option
def show(
    words: tuple[str, ...], diff: bool, mods: tuple[str, ...], game: str, as_json: bool
) -> None:
    """List what there is, or look up one THING.

    A THING is an id, a name or an abbreviation of a culture, unit, building, card, god, ability
    or setting; CULTURE.ID where several cultures have it; or a heading of the list, such as
    `units` or `mods`; or a mod's name, for what it changes. With --json, the data is printed in
    the shape that mods are written in.
    """
    thing = " ".join(words)
    if diff and (thing or not mods):
        raise click.UsageError("--diff takes no THING and needs a mod: aom show --diff --mod MOD")
    with loading():
        rules = load_rules(mods, game)
        if mod := _mod_called(rules, thing):
            diff, mods, rules = True, (mod,), load_rules([mod], game)
    warn_about(mods, game)
    if as_json:
        data = _changed_data(rules) if diff else _data(rules, thing, mods)
        click.echo(json.dumps(data, indent=2))
    elif mod:
        about = offered_mods(definition_of(rules.game))[mod]
        _print([f"{mod} (mod)", about, f"To use it, add --mod {mod}", "", *_changed_text(rules)])
    else:
        _print(_changed_text(rules) if diff else _text(rules, thing, mods))


def _mod_called(rules: Rules, thing: str) -> str | None:
    """Whatever the rules have by that very name comes first."""
    offered = offered_mods(definition_of(rules.game)) if thing else {}
    mod = next((name for name in offered if normalise_id(name) == normalise_id(thing)), None)
    if mod is None or normalise_id(thing) == _MODS or _section(catalogue_of(rules), thing):
        return None
    try:
        Catalogue(catalogue_of(rules).entries, abbreviations=False).find(thing)
    except NotFound:
        return mod
    return None


def _section(catalogue: Catalogue, thing: str) -> str | None:
    wanted = normalise_id(thing)
    return next((title for title in catalogue.sections if normalise_id(title) == wanted), None)


def _data(rules: Rules, thing: str, mods: Sequence[str]) -> Any:
    tree = with_every_setting(rules)
    if not thing:
        return tree
    if normalise_id(thing) == _MODS:
        return offered_mods(definition_of(rules.game), mods)
    catalogue = catalogue_of(rules)
    if title := _section(catalogue, thing):
        return {each.key: _part(tree, each) for each in catalogue.sections[title]}
    return _part(tree, catalogue.find(thing))


def _part(tree: Any, entry: Entry) -> Any:
    if not entry.path:
        return entry.summary
    for key in entry.path:
        # A setting may have no value.
        tree = tree.get(key) if isinstance(tree, dict) else tree[key]
    return tree


def _text(rules: Rules, thing: str, mods: Sequence[str]) -> Iterable[str]:
    catalogue, definition = catalogue_of(rules), definition_of(rules.game)
    if not thing:
        return _overview(catalogue, offered_mods(definition))
    if normalise_id(thing) == _MODS:
        return [
            "Mods",
            *columns(offered_mods(definition, mods).items()),
            "",
            f"Your own are in {mods_folder()}",
        ]
    if title := _section(catalogue, thing):
        listed = catalogue.sections[title]
        rows = [(each.key if each.faction else each.id, each.summary) for each in listed]
        return [title, *columns(rows)]
    entry = catalogue.find(thing)
    return [entry.title, *entry.lines]


def _overview(catalogue: Catalogue, mods: Iterable[str]) -> Iterator[str]:
    for title, entries in catalogue.sections.items():
        yield title
        by_owner: dict[str, list[str]] = {}
        for entry in entries:
            by_owner.setdefault(entry.owner, []).append(entry.id)
        for owner, ids in by_owner.items():
            yield f"  {owner and owner + ': '}{', '.join(dict.fromkeys(ids))}"
    yield from ("Mods", f"  {', '.join(mods)}", "")
    yield "For more, give one of these ids or headings: aom show THING"


def _changed_data(rules: Rules) -> list[dict[str, Any]]:
    base = with_every_setting(load_rules(game=rules.game))
    return [
        {"path": each.path, "change": each.kind, "old": each.old, "new": each.new}
        for each in changes_between(base, with_every_setting(rules))
    ]


def _changed_text(rules: Rules) -> Iterable[str]:
    base = load_rules(game=rules.game)
    changes = list(changes_between(with_every_setting(base), with_every_setting(rules)))
    if not changes:
        return ["Nothing changes."]
    return change_lines(changes, catalogue_of(base), catalogue_of(rules))


def _print(lines: Iterable[str]) -> None:
    width, whole = window_width(), [cells(line) for line in lines]
    # A board's rows stay in columns only if all of them fit.
    if any(len(line) > width for line in whole if _GRID_ROW.fullmatch(line)):
        whole = [_GAP.sub(", ", line) if _GRID_ROW.fullmatch(line) else line for line in whole]
    for line in whole:
        click.echo(uncelled("\n".join(_folded(line, width))))


def _folded(line: str, width: int) -> list[str]:
    """Text goes on under its own column, or, where that is too narrow, below its label."""
    fold = partial(textwrap.wrap, width=width, break_on_hyphens=False)
    starts = [] if _GRID_ROW.fullmatch(line) else [gap.end() for gap in _GAP.finditer(line)]
    roomy = [start for start in starts if width - start >= _NARROWEST_COLUMN]
    if starts and not roomy:
        text = fold(
            _GAP.sub("  ", line[starts[0] :]), initial_indent="    ", subsequent_indent="    "
        )
        return [*fold(line[: starts[0]]), *text]
    return fold(line, subsequent_indent=" " * max(roomy, default=len(line) - len(line.lstrip())))
