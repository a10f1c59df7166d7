"""The promises of docs/architecture.md."""

import ast
import re
import subprocess
import sys
from functools import cache
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

import aom
from aom.games import GAMES, definition_of

ROOT = Path(__file__).parents[1]
PAGE = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")
ROWS = [
    re.findall(r"`([\w/.]+)`", cell)
    for cell in re.findall(r"^\| (`(?:aom|cli)/.*?) \|", PAGE, re.MULTILINE)
]
"""The folders and files of each row of the page's table, from the top."""
KINDS = ast.Import, ast.ImportFrom, ast.Attribute, ast.Name, ast.Constant
MAY_KNOW_A_GAME = re.compile(r"cli/(tui|web)/(?P<game>\w+)[/.].*|cli/(commands|lab)/odds.py")


@cache
def trees():
    """Each file's nodes, of the kinds that are looked at."""
    found = {}
    for path in sorted(path for folder in ("aom", "cli") for path in (ROOT / folder).rglob("*.py")):
        by_kind = {kind: [] for kind in KINDS}
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if type(node) in by_kind:
                by_kind[type(node)].append(node)
        found[path.relative_to(ROOT).as_posix()] = by_kind
    return found


def nodes(folder, kind):
    for file, by_kind in trees().items():
        if file.startswith(folder):
            yield from ((file, node) for node in by_kind[kind])


def file_of(parts):
    path = "/".join(parts).replace("aom/cli", "cli", 1)
    return next((each for each in (f"{path}.py", f"{path}/__init__.py") if each in trees()), None)


@cache
def imports():
    """The files that each file imports: at its top, in a function, or only for its types."""
    found = {file: set() for file in trees()}
    for file, node in nodes("", ast.ImportFrom):
        module = file.split("/")[: -node.level] if node.level else []
        module += node.module.split(".") if node.module else []
        found[file] |= {file_of([*module, each.name]) or file_of(module) for each in node.names}
    for file, node in nodes("", ast.Import):
        found[file] |= {file_of(each.name.split(".")) for each in node.names}
    return {file: each - {None} for file, each in found.items()}


def row_of(file):
    (row,) = (at for at, places in enumerate(ROWS) if file.startswith(tuple(places)))
    return row


def game_of(file):
    return next((game for game in GAMES if file.startswith(f"aom/games/{game}/")), None)


def test_imports_point_down_the_table():
    def place(file):
        return next(each for each in ROWS[row_of(file)] if file.startswith(each))

    assert not [
        (file, imported)
        for file, all_imported in imports().items()
        for imported in all_imported
        if place(imported) != place(file) and row_of(imported) <= row_of(file)
    ]


def test_no_imports_go_round_in_a_circle():
    assert len(list(TopologicalSorter(imports()).static_order())) == len(trees())


def test_only_its_drawings_and_odds_import_a_games_insides():
    for file, imported in imports().items():
        for game in set(map(game_of, imported)) - {None, game_of(file)}:
            allowed = MAY_KNOW_A_GAME.fullmatch(file)
            assert allowed and allowed["game"] in (None, game), file


def test_a_front_end_moves_only_through_the_presenter():
    owned = {"submit", "undo", "why_not_undo", "advise", "seen_by", "secret", "redeal"}
    used = [
        (file, node.attr)
        for front_end in ("cli/plain/", "cli/tui/", "cli/web/")
        for file, node in nodes(front_end, ast.Attribute)
        if node.attr in owned and "intents" not in ast.unparse(node)
    ]
    assert not used


def test_no_front_end_knows_a_step_by_its_class():
    steps = {
        step.__name__
        for game in GAMES
        for step in definition_of(game).mechanics.step_kinds.values()
    }
    imported = [
        (file, each.name)
        for file, node in nodes("cli", ast.ImportFrom)
        for each in node.names
        if each.name in steps and (node.module or "").startswith("aom.games")
    ]
    assert not imported


def test_the_library_never_prints_or_prompts():
    assert not [file for file, name in nodes("aom", ast.Name) if name.id in ("print", "input")]


@pytest.mark.parametrize("folder", ["aom", "cli"])
def test_no_code_names_a_piece(folder):
    rules = aom.load_rules(["atlantean"])
    pieces = {*rules.cultures, *rules.tiles, *rules.buildings, *rules.workers}
    for culture in rules.cultures.values():
        pieces |= {*culture.units, *culture.random_cards}
    pieces |= set(aom.load_rules(game="dragonheart").spaces)
    assert not [(file, c.value) for file, c in nodes(folder, ast.Constant) if c.value in pieces]


@pytest.mark.parametrize(
    ("args", "unwanted"),
    [
        (["--help"], {"attrs", "cattrs", "yaml"}),
        (["play", "greek", "norse:random", "--plain"], {"rich", "textual", "websockets", "dask"}),
    ],
)
def test_a_command_imports_only_what_it_needs(args, unwanted):
    command = [sys.executable, "-X", "importtime", "-m", "aom", *args]
    run = subprocess.run(command, input="", capture_output=True, text=True, check=True)
    imported = {line.rpartition("|")[2].strip() for line in run.stderr.splitlines()}
    assert "click" in imported
    assert not imported & unwanted


def test_the_page_knows_no_game_outside_its_drawings():
    """The script names no verb of a move either, so it cannot make one."""
    web = ROOT / "cli" / "web"
    general = [path for folder in ("static", "templates") for path in (web / folder).iterdir()]
    for path in general:
        if path.suffix in (".html", ".js"):
            assert not re.search(r"\.sight\b|\.rules\b|legal_moves", path.read_text("utf-8")), path
    script = (web / "static" / "page.js").read_text("utf-8")
    assert not set(re.findall(r'"(\w+)"', script)) & aom.load_rules().index.words
    assert len(script) < 16_000
