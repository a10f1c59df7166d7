"""Reads a mod from its file, folder or zip, or from data."""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Any

from attrs import evolve, frozen

from aom.content.diagnostics.limits import MAX_FILE_BYTES, MAX_FILES, MAX_FOLDER_ENTRIES
from aom.content.diagnostics.problems import ContentError, Place, Report, fault, past_limit
from aom.content.diagnostics.spelling import normalise_id
from aom.content.reading.about import ABOUT, About, read_about
from aom.content.reading.edits import EVERY
from aom.content.reading.nodes import Node, Table, set_apart
from aom.content.reading.text_files import read_text
from aom.content.reading.yaml_reader import YamlReader
from aom.content.reading.zips import ZIP, AnyPath, is_litter, through_zip

Mod = str | os.PathLike[str] | Mapping[str, Any] | Node
SUFFIXES = (".yaml", ".yml")
SCENARIOS = "scenarios"
MAIN_FILE = "mod.yaml"
_NEARLY_YAML = ("", ".json", ".yam", ".yalm", ".ymal", ".ylm")
_DOCUMENTS = (".rtf", ".doc", ".docx", ".odt", ".pages")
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
# A look at the text, so that it also works on a file that cannot be parsed.
# A mod may have `seats` too, but as a mapping.
_SCENARIO_KEY = re.compile(
    r"""(?:^|[{,])[ \t]*+["']?(?:steps["']?[ \t]*:|seats["']?[ \t]*:\s*+[\[-])""", re.I | re.M
)
_COMMENT = re.compile(r"^#+[^\S\n]*([^\s#].*)", re.MULTILINE)


@frozen(eq=False)
class ReadMod:
    path: AnyPath | None
    """None if it was given as data."""
    about: About
    data: Sequence[Node]
    edits: Sequence[Node]
    """Each `every` in it."""


def mod_of(documents: Sequence[Node], report: Report, path: AnyPath | None = None) -> ReadMod:
    data, edits = set_apart([each for each in documents if _is_mod(each, report)], (EVERY,))
    data, about = set_apart(data, ABOUT)
    return ReadMod(path, read_about(about, report), data, [node for _, node in edits])


def read_mod(path: str | os.PathLike[str], report: Report) -> ReadMod:
    """A file that cannot be read is told to `report` and left out."""
    faults = len(report.faulty_paths)
    with report.catching():
        root = through_zip(path)
        files = data_files(root, report)
        documents = read_documents(files, report)
        empty = all(isinstance(each, Table) and not each.pairs for each in documents)
        if empty and len(report.faulty_paths) == faults:
            report.warn(start_of(root), "this mod is empty, so it changes nothing")
        return mod_of(documents, report, root)
    return mod_of([], report, Path(path))


def described(mod: ReadMod) -> About:
    """A mod with no `description` is described by its first comment."""
    if mod.about.description or mod.path is None:
        return mod.about
    main = inner_folder(mod.path) / MAIN_FILE if mod.path.is_dir() else mod.path
    with suppress(ContentError):
        comments = _COMMENT.findall(read_text(main)) if main.is_file() else []
        first = next((each.strip() for each in comments if "$schema" not in each), "")
        return evolve(mod.about, description=first[:200])
    return mod.about


def _is_mod(document: Node, report: Report) -> bool:
    pairs = document.pairs if isinstance(document, Table) else ()
    if all(normalise_id(key.text) != "steps" for key, _ in pairs):
        return True
    fix = f"`aom test` runs those, and a mod keeps them in its {SCENARIOS}/ folder"
    report.add(document.place, f"this is a scenario, not a mod; {fix}")
    return False


def data_files(path: AnyPath, report: Report) -> list[AnyPath]:
    if not path.is_dir():
        return [path]
    found = []
    for file in files_in(path):
        if file.suffix.lower() in SUFFIXES:
            found.append(file)
        elif fix := _fix_for(file):
            report.warn(start_of(file), f"this file is not read; if it is data, {fix}")
    if not found:
        what = "zip" if path.suffix.lower() == ZIP else "folder"
        raise fault(start_of(path), f"this {what} has no .yaml or .yml file outside {SCENARIOS}/")
    if len(found) > MAX_FILES:
        raise past_limit(start_of(path), f"this mod has too many files: the limit is {MAX_FILES}")
    return sorted(found, key=lambda file: file.parts)


def _fix_for(file: AnyPath) -> str | None:
    """For a file that looks meant as part of the mod, how to have it read."""
    stem, suffix = file.stem.lower(), file.suffix.lower()
    was_yaml = Path(stem).suffix in SUFFIXES
    if suffix == ".txt" and was_yaml:
        return f"rename it to {file.stem}"
    if suffix in _DOCUMENTS and (was_yaml or (stem == Path(MAIN_FILE).stem)):
        return f"save it as plain text, named {Path(file.stem).stem}.yaml"
    if suffix in _NEARLY_YAML and stem not in _NOT_DATA and not stem.endswith("schema"):
        return f"rename it to {file.stem}.yaml"
    return None


def entries_of(folder: AnyPath) -> list[AnyPath]:
    """By name, less hidden files and litter. Raises ContentError."""
    try:
        entries = (each for each in folder.iterdir() if not is_litter(each.name))
        return sorted(entries, key=lambda each: each.name)
    except OSError as error:
        raise fault(start_of(folder), f"cannot read this folder: {error.strerror}") from None


def inner_folder(folder: AnyPath) -> AnyPath:
    """The mod's own folder, within any that zipping and unzipping have put around it."""
    seen = {folder.resolve()}
    with suppress(ContentError, OSError):
        while True:
            held = [e for e in entries_of(folder) if e.is_dir() or e.suffix.lower() in SUFFIXES]
            if len(held) != 1 or not held[0].is_dir() or held[0].name.lower() == SCENARIOS:
                break
            if held[0].resolve() in seen:
                break
            seen.add((folder := held[0]).resolve())
    return folder


def files_in(root: AnyPath, *, scenarios: bool = False) -> Iterator[AnyPath]:
    """A mod's files at any depth, with or without its scenarios. Links are followed once."""
    folders, seen, looked_at = [root], {root.resolve()}, 0
    while folders:
        folder = folders.pop()
        entries = entries_of(folder)
        looked_at += len(entries)
        if looked_at > MAX_FOLDER_ENTRIES:
            message = f"this is too large for a mod: the limit is {MAX_FOLDER_ENTRIES:,} files"
            raise past_limit(start_of(root), message)
        for each in entries:
            try:
                is_folder = each.is_dir()
            except OSError as error:
                raise fault(start_of(each), f"cannot read this: {error.strerror}") from None
            if not is_folder:
                yield each
            elif not scenarios and _is_for_scenarios(each, on_top=folder is root):
                continue
            elif each.resolve() not in seen:
                seen.add(each.resolve())
                folders.append(each)


def _is_for_scenarios(folder: AnyPath, *, on_top: bool) -> bool:
    """Further down, as when the mod was unpacked a folder deeper, the name alone is not enough."""
    if folder.name.lower() != SCENARIOS:
        return False
    files = (each for each in files_in(folder, scenarios=True) if each.suffix.lower() in SUFFIXES)
    return on_top or any(map(looks_like_scenarios, islice(files, MAX_FILES)))


def looks_like_scenarios(file: AnyPath) -> bool:
    try:
        return file.is_file() and _SCENARIO_KEY.search(read_text(file)) is not None
    except ContentError:
        return False


def read_documents(files: Sequence[AnyPath], report: Report) -> list[Node]:
    reader, characters = YamlReader(), 0
    documents: list[Node] = []
    for file in files:
        report.files.append(str(file))
        with report.catching():
            text = read_text(file, report=report)
            characters += len(text)
            if characters > MAX_FILE_BYTES:
                message = f"this mod is too large: the limit is {MAX_FILE_BYTES:,} bytes in all"
                raise past_limit(start_of(file), message)
            try:
                documents.extend(reader.documents(text, str(file)))
            except ContentError as error:
                report.absorb(error)
                report.unread.note(text)
    return documents


def start_of(path: AnyPath) -> Place:
    return Place(str(path), 1, 1)
