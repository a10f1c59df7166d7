"""The promises of docs/architecture.md."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

import aom
from aom.games import GAMES

ROOT = Path(__file__).parents[1]
LAYERS = [("core",), ("content",), GAMES, ("games", "api"), ("table",), ("scenarios", "simulation")]
LEVEL = {package: level for level, packages in enumerate(LAYERS) for package in packages}
GAME_BLIND = ("core", "content", "table", "scenarios", "simulation")


def nodes(folder, kind):
    for path in sorted((ROOT / folder).rglob("*.py")):
        tree = ast.parse(path.read_text(encoding="utf-8"))
        yield from ((path.name, node) for node in ast.walk(tree) if isinstance(node, kind))


@pytest.mark.parametrize("package", [*GAME_BLIND, *GAMES])
def test_imports_point_one_way(package):
    modules = [node.module for _, node in nodes(f"aom/{package}", ast.ImportFrom)]
    imported = {module.split(".")[1] for module in modules if module.startswith("aom.")} - {package}
    assert not {each for each in imported if LEVEL.get(each, len(LAYERS)) >= LEVEL[package]}
    assert not imported & set(GAMES)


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
