"""Finds the files of a mod, and reads them as fragments of the data tree."""

import os
from collections.abc import Iterator, Mapping
from importlib.resources import files
from pathlib import Path
from typing import Any

from aom.content.definition import GameDefinition
from aom.content.diagnostics.limits import MAX_FILE_BYTES, MAX_FILES, MAX_FOLDER_ENTRIES
from aom.content.diagnostics.problems import ContentError, Place, Report, fault, past_limit
from aom.content.diagnostics.spelling import closest, normalise_id, offering, quoted
from aom.content.reading.nodes import Node, Table, node_from_python
from aom.content.reading.text_files import read_text
from aom.content.reading.yaml_reader import YamlReader

Mod = str | os.PathLike[str] | Mapping[str, Any] | Node
SUFFIXES = (".yaml", ".yml")
SCENARIOS = "scenarios"
_DESCRIBED_IN = "mod.yaml"
_NEARLY_YAML = ("", ".json", ".yam", ".yalm", ".ymal", ".ylm")
_NOT_DATA = (
    "authors",
    "changelog",
    "copying",
    "licence",
    "license",
    "makefile",
    "notice",
    "readme",
)


def data_folder() -> Path:
    return Path(str(files("aom.data")))


def builtin_paths(definition: GameDefinition) -> dict[str, Path]:
    folder = data_folder() / definition.mods
    found = sorted(folder.iterdir()) if folder.is_dir() else []
    return {
        path.stem: path
        for path in found
        if path.suffix in SUFFIXES or (path / _DESCRIBED_IN).is_file()
    }


def describe(path: Path) -> str:
    """A mod's first comment line."""
    lines = read_text(path / _DESCRIBED_IN if path.is_dir() else path).split("\n")
    comments = (line.lstrip("#").strip() for line in lines if line.startswith("#"))
    return next((each for each in comments if each and "$schema" not in each), "")


def base_fragments(definition: GameDefinition, report: Report) -> list[Node]:
    paths = [data_folder() / each for each in definition.base]
    return _read([file for path in paths for file in _files_of(path, report)], report)


def mod_fragments(definition: GameDefinition, mod: Mod, number: int, report: Report) -> list[Node]:
    """The documents of a mod. A file that cannot be read is told to `report` and left out."""
    if not isinstance(mod, str | os.PathLike):
        return [node_from_python(mod, f"<mod {number}>")]
    try:
        path = _find(definition, mod, report)
        faults = len(report.faulty_paths)
        fragments = _read(list(_files_of(path, report)), report)
    except ContentError as error:
        report.absorb(error)
        return []
    empty = all(isinstance(each, Table) and not each.pairs for each in fragments)
    if empty and len(report.faulty_paths) == faults:
        report.warn(_start(path), "this mod is empty, so it changes nothing")
    return fragments


def _find(definition: GameDefinition, mod: str | os.PathLike[str], report: Report) -> Path:
    written = os.fspath(mod)
    builtins = builtin_paths(definition)
    # Unlike pathlib's, this test does not raise on a name that the system cannot have.
    exists = os.path.exists(written)  # noqa: PTH110
    if isinstance(mod, str) and (builtin := builtins.get(normalise_id(written))):
        if exists and Path(written).resolve() != builtin.resolve():
            message = f"the built-in mod of this name is used; for your own, write ./{written}"
            report.warn(_start(Path(written)), message)
        return builtin
    if exists:
        return Path(written)
    message = f"there is no built-in mod, file or folder {quoted(written)}"
    if near := closest(written, [*builtins, *_beside(Path(written))]):
        message += offering(near)
    elif builtins:
        message += f"; the built-in mods are {', '.join(builtins)}"
    raise fault(Place(written[:200] or "''", 1, 1), message)


def _beside(path: Path) -> list[str]:
    """What a missing path may have been meant for."""
    try:
        names = [each.name for each in path.parent.iterdir()][:MAX_FOLDER_ENTRIES]
    except (OSError, ValueError):
        return []
    return [str(path.parent / name) for name in names if closest(path.name, [name])]


def _files_of(path: Path, report: Report) -> Iterator[Path]:
    if not path.is_dir():
        yield path
        return
    found = []
    for file in _walk(path):
        if file.suffix.lower() in SUFFIXES:
            found.append(file)
        elif name := _name_as_yaml(file):
            report.warn(_start(file), f"this file is not read; if it is data, rename it to {name}")
    if not found:
        raise fault(_start(path), f"this folder has no .yaml or .yml file outside {SCENARIOS}/")
    if len(found) > MAX_FILES:
        raise past_limit(_start(path), f"this mod has too many files: the limit is {MAX_FILES}")
    yield from sorted(found, key=lambda file: file.parts)


def _name_as_yaml(file: Path) -> str | None:
    """For a file that looks meant as part of the mod, the name under which it would be read."""
    stem, suffix = file.stem.lower(), file.suffix.lower()
    if suffix == ".txt" and Path(stem).suffix in SUFFIXES:
        return file.stem
    if suffix in _NEARLY_YAML and stem not in _NOT_DATA and not stem.endswith("schema"):
        return f"{file.stem}.yaml"
    return None


def _walk(root: Path) -> Iterator[Path]:
    """Files at any depth, except hidden ones and the mod's scenarios. Links are followed once."""
    folders, seen, looked_at = [root], {root.resolve()}, 0
    while folders:
        folder = folders.pop()
        try:
            entries = sorted(folder.iterdir())
            subfolders = [each for each in entries if each.is_dir()]
        except OSError as error:
            raise fault(_start(folder), f"cannot read this folder: {error.strerror}") from None
        looked_at += len(entries)
        if looked_at > MAX_FOLDER_ENTRIES:
            message = f"this is too large for a mod: the limit is {MAX_FOLDER_ENTRIES:,} files"
            raise past_limit(_start(root), message)
        for each in subfolders:
            is_scenarios = folder == root and each.name.lower() == SCENARIOS
            if not (is_scenarios or each.name.startswith(".") or each.resolve() in seen):
                seen.add(each.resolve())
                folders.append(each)
        files = set(entries).difference(subfolders)
        yield from (each for each in entries if each in files and not each.name.startswith("."))


def _read(paths: list[Path], report: Report) -> list[Node]:
    reader, characters = YamlReader(), 0
    fragments: list[Node] = []
    for path in paths:
        with report.catching():
            text = read_text(path)
            characters += len(text)
            if characters > MAX_FILE_BYTES:
                message = f"this mod is too large: the limit is {MAX_FILE_BYTES:,} bytes in all"
                raise past_limit(_start(path), message)
            try:
                fragments.extend(reader.documents(text, str(path)))
            except ContentError as error:
                report.absorb(error)
                report.unread.note(text)
    return fragments


def _start(path: Path) -> Place:
    return Place(str(path), 1, 1)
