"""`aom show`: the rules as they stand after any mods, in words or as data."""

import json
import re
import shutil
import sys
import textwrap
from collections.abc import Iterable, Iterator
from typing import Any

import click

from aom.api import load_rules
from aom.content.characters import printable
from aom.content.diagnostics.spelling import normalise_id
from aom.content.offered_mods import offered_mods
from aom.content.reading.mod_names import mods_folder
from aom.content.stored_rules import rules_to_tree
from aom.core.mechanics import Rules
from aom.games import definition_of
from aom.text.catalogue import Catalogue, Entry, catalogue_of, columns

from ..options import game_option, json_option, mod_option
from ..rule_changes import change_lines, changes_between

_MODS = "mods"
_LAST_COLUMN = re.compile(r".*  (?=\S)")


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
    `units` or `mods`. With --json, the data is printed in the shape that mods are written in.
    """
    thing = " ".join(words)
    if diff and (thing or not mods):
        raise click.UsageError("--diff takes no THING and needs a mod: aom show --diff --mod MOD")
    rules = load_rules(mods, game)
    if as_json:
        data = _changed_data(rules) if diff else _data(rules, thing)
        click.echo(json.dumps(data, indent=2))
    else:
        _print(_changed_text(rules) if diff else _text(rules, thing))


def _section(catalogue: Catalogue, thing: str) -> str | None:
    wanted = normalise_id(thing)
    return next((title for title in catalogue.sections if normalise_id(title) == wanted), None)


def _data(rules: Rules, thing: str) -> Any:
    tree = rules_to_tree(rules)
    if not thing:
        return tree
    if normalise_id(thing) == _MODS:
        return offered_mods(definition_of(rules.game))
    catalogue = catalogue_of(rules)
    if title := _section(catalogue, thing):
        return {each.key: _part(tree, each) for each in catalogue.sections[title]}
    return _part(tree, catalogue.find(thing))


def _part(tree: Any, entry: Entry) -> Any:
    if not entry.path:
        return entry.summary
    for key in entry.path:
        tree = tree[key]
    return tree


def _text(rules: Rules, thing: str) -> Iterable[str]:
    catalogue, definition = catalogue_of(rules), definition_of(rules.game)
    if not thing:
        return _overview(catalogue, offered_mods(definition))
    if normalise_id(thing) == _MODS:
        return [
            "Mods",
            *columns(offered_mods(definition).items()),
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
    base = rules_to_tree(load_rules(game=rules.game))
    return [
        {"path": each.path, "change": each.kind, "old": each.old, "new": each.new}
        for each in changes_between(base, rules_to_tree(rules))
    ]


def _changed_text(rules: Rules) -> Iterable[str]:
    base = load_rules(game=rules.game)
    changes = list(changes_between(rules_to_tree(base), rules_to_tree(rules)))
    if not changes:
        return ["Nothing changes."]
    return change_lines(changes, catalogue_of(base), catalogue_of(rules))


def _print(lines: Iterable[str]) -> None:
    """Long lines are folded for a terminal, and left whole for a pipe."""
    width = shutil.get_terminal_size().columns if sys.stdout.isatty() else None
    for line in map(printable, lines):
        click.echo(_folded(line, width) if width else line)


def _folded(line: str, width: int) -> str:
    last_column = _LAST_COLUMN.match(line)
    indent = last_column.end() if last_column else 0
    hanging = " " * (indent if indent < width * 0.6 else 4)
    return textwrap.fill(line, width, subsequent_indent=hanging, break_on_hyphens=False)
