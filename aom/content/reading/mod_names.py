"""Finds mods by name: those that are built in, and those in the user's mods folder."""

import os
from collections.abc import Iterator
from contextlib import suppress
from importlib.resources import files
from itertools import islice, takewhile
from pathlib import Path

from aom.content.definition import GameDefinition
from aom.content.diagnostics.limits import MAX_FOLDER_ENTRIES
from aom.content.diagnostics.problems import Place, Report, fault
from aom.content.diagnostics.spelling import closest, known_as, normalise_id, offering, quoted
from aom.content.reading.mod_files import MAIN_FILE, SUFFIXES, ReadMod, mod_of, read_mod, start_of
from aom.content.reading.zips import ZIP, ZipPath, is_litter, through_zip

_MENU_ORDER = "order.txt"


def data_folder() -> Path:
    return Path(str(files("aom.data")))


def mods_folder() -> Path:
    if folder := os.environ.get("AOM_MODS"):
        return Path(os.path.expanduser(folder))  # noqa: PTH111 (pathlib's raises on `~nobody`)
    from platformdirs import user_data_path

    return user_data_path("aom", appauthor=False) / "mods"


def builtin_paths(definition: GameDefinition) -> dict[str, Path]:
    """In the order of menus, where a new one must not change the number of an old one."""
    folder = data_folder() / definition.mods
    found = {
        name: path
        for name, path in mods_in(folder).items()
        if path.suffix in SUFFIXES or (path / MAIN_FILE).is_file()
    }
    return {name: found[name] for name in (*_order(definition), *found) if name in found}


def outranks_paths(definition: GameDefinition, builtin: str) -> bool:
    """A mod that was built in later must not hide one that users already had under its name."""
    order = _order(definition)
    return not order or builtin in takewhile(lambda line: not line.startswith("---"), order)


def _order(definition: GameDefinition) -> list[str]:
    file = data_folder() / definition.mods / _MENU_ORDER
    return file.read_text(encoding="utf-8").splitlines() if file.is_file() else []


def mods_in(folder: Path) -> dict[str, Path]:
    """Each folder, YAML file and zip in a folder, by the name that it goes by."""
    found: dict[str, Path] = {}
    # By the name, since paths compare without case on Windows alone.
    for path in sorted(_listing(folder), key=lambda each: each.name):
        with suppress(OSError):
            if path.is_dir() or (path.suffix.lower() in (*SUFFIXES, ZIP) and path.is_file()):
                found.setdefault(name_of(path), path)
    return found


def name_of(path: str | os.PathLike[str]) -> str:
    """What a mod at this path is called: `My Mod.zip` is `my_mod`."""
    whole = Path(os.path.abspath(path))  # noqa: PTH100 (`resolve` would follow a link)
    return normalise_id(whole.stem if whole.suffix.lower() in (*SUFFIXES, ZIP) else whole.name)


def glance_at(path: Path) -> ReadMod:
    """As much of a mod as can be read. What is wrong with it is told when it is loaded."""
    report = Report()
    with report.until_limit():
        return read_mod(path, report)
    return mod_of([], Report(), path)


def find_installed(name: str) -> Path | None:
    """By the name of its file, or else by the `name` that it gives."""
    installed = mods_in(mods_folder())
    if found := known_as(name, installed):
        return installed[found]
    titled = {normalise_id(glance_at(path).about.name): path for path in installed.values()}
    return titled[found] if (found := known_as(name, titled)) else None


def find_mod(definition: GameDefinition, mod: str | os.PathLike[str], report: Report) -> Path:
    """A built-in mod, or else a path, or else an installed mod. Raises ContentError."""
    written, builtins = os.fspath(mod), builtin_paths(definition)
    path = Path(written)
    if isinstance(mod, str) and (builtin := builtins.get(normalise_id(written))):
        if is_there(written) and path.resolve() != builtin.resolve():
            if not outranks_paths(definition, name_of(builtin)):
                return path
            message = f"the built-in mod of this name is used; for your own, write ./{written}"
            report.warn(start_of(path), message)
        return builtin
    if is_there(written):
        return path
    if isinstance(mod, str) and (installed := find_installed(written)):
        return installed
    own = mods_in(mods_folder())
    beside = [str(path.parent / each.name) for each in _listing(path.parent)]
    message = f"there is no built-in or installed mod, file or folder {quoted(written)}"
    if near := _near_path(path, beside) or closest(normalise_id(written), [*builtins, *own]):
        message += offering(near)
    elif builtins:
        message += f"; the built-in mods are {', '.join(builtins)}"
        message += f", and yours are {', '.join(own)}" if own else ""
    raise fault(Place(written[:200] or "''", 1, 1), message)


def is_there(path: str | os.PathLike[str]) -> bool:
    """Raises ContentError only if it leads into a zip that is refused."""
    # Unlike pathlib's, this test does not raise on a name that the system cannot have.
    if os.path.exists(path):  # noqa: PTH110
        return True
    return isinstance(found := through_zip(path), ZipPath) and found.exists()


def _near_path(path: Path, beside: list[str]) -> str | None:
    names = {Path(each).name: each for each in beside}
    stems = {Path(name).stem: each for name, each in names.items()}
    near = closest(path.name, names), closest(path.stem, stems)
    return names.get(near[0] or "") or stems.get(near[1] or "")


def _listing(folder: Path) -> Iterator[Path]:
    with suppress(OSError, ValueError):
        for each in islice(folder.iterdir(), MAX_FOLDER_ENTRIES):
            if not is_litter(each.name):
                yield each
