"""Reads the mods of one load, and puts before each the mods that it requires."""

import os
from collections.abc import Hashable, Sequence
from pathlib import Path

from aom.content.definition import GameDefinition
from aom.content.diagnostics.limits import MAX_REQUIRED
from aom.content.diagnostics.problems import Place, Report, fault, past_limit
from aom.content.diagnostics.spelling import closest, known_as, normalise_id, offering, quoted
from aom.content.reading.about import REQUIRES
from aom.content.reading.mod_files import Mod, ReadMod, inner_folder, mod_of, read_mod
from aom.content.reading.mod_names import (
    builtin_paths,
    find_installed,
    find_mod,
    mods_folder,
    mods_in,
    name_of,
)
from aom.content.reading.nodes import node_from_python
from aom.content.reading.zips import ZipPath


def in_load_order(definition: GameDefinition, mods: Sequence[Mod], report: Report) -> list[ReadMod]:
    """A mod that is listed twice is there twice, as one object; a required one, only once."""
    order = _Order(definition, report)
    for number, mod in enumerate(mods, 1):
        if isinstance(mod, str | os.PathLike):
            with report.catching():
                order.listed.append(order.read(find_mod(definition, mod, report)))
        else:
            order.listed.append(mod_of([node_from_python(mod, f"<mod {number}>")], report))
    for index, each in enumerate(order.listed):
        if each not in order.loaded or each in order.listed[:index]:
            order.add(each)
    return order.loaded


class _Order:
    def __init__(self, definition: GameDefinition, report: Report) -> None:
        self._definition, self._report = definition, report
        self._read: dict[Hashable, ReadMod] = {}
        self.listed: list[ReadMod] = []
        self.loaded: list[ReadMod] = []

    def read(self, path: Path) -> ReadMod:
        if (real := os.path.realpath(path)) not in self._read:
            mod = read_mod(path, self._report)
            # A zip and the folder in it are one mod.
            own = inner_folder(mod.path).resolve() if mod.path and mod.path.is_dir() else mod
            self._read[real] = self._read.setdefault(own, mod)
        return self._read[real]

    def add(self, mod: ReadMod, waiting: tuple[ReadMod, ...] = ()) -> None:
        chain = (*waiting, mod)
        for name, place in mod.about.requires.items():
            if len(self.loaded) + len(chain) > MAX_REQUIRED + len(self.listed):
                raise past_limit(place, f"too many mods are required: the limit is {MAX_REQUIRED}")
            needed = self._find(name, place, mod)
            if needed in chain:
                circle = " requires ".join(map(_title, (*chain[chain.index(needed) :], needed)))
                self._report.add(place, f"mods go round in a circle: {circle}", (REQUIRES,))
            elif needed and needed not in self.loaded:
                self.add(needed, chain)
        self.loaded.append(mod)

    def _find(self, written: str, place: Place, asker: ReadMod) -> ReadMod | None:
        """One that is listed or already loaded, built in, beside the asker, or installed."""
        name = name_of(written)
        at_hand = {n: each for each in (*self.loaded, *self.listed) for n in _names(each)}
        if (found := known_as(name, at_hand)) and at_hand[found] is not asker:
            return at_hand[found]
        paths = {**_beside(asker), **builtin_paths(self._definition)}
        if path := paths.get(known_as(name, paths) or "") or find_installed(name):
            return self.read(path)
        if found:
            return asker
        near = closest(name, [*at_hand, *paths, *mods_in(mods_folder())])
        fix = offering(near) or "; install it with `aom install`, or give it with --mod"
        self._report.absorb(fault(place, f"the mod {quoted(written)} is missing{fix}"), (REQUIRES,))
        self._report.unread.note_unknown()
        return None


def _on_disk(mod: ReadMod) -> Path | None:
    return mod.path.archive if isinstance(mod.path, ZipPath) else mod.path


def _names(mod: ReadMod) -> list[str]:
    paths = filter(None, (_on_disk(mod), mod.path))
    return [name for name in (*map(name_of, paths), normalise_id(mod.about.name)) if name]


def _title(mod: ReadMod) -> str:
    return next(iter(_names(mod)), "this mod")


def _beside(mod: ReadMod) -> dict[str, Path]:
    path = _on_disk(mod)
    return mods_in(Path(os.path.normpath(path / os.pardir))) if path else {}
