"""The merged data, in which every value remembers the mod and the place that last wrote it.

These values never change, so that each load can share all that its mods leave alone.
"""

from collections.abc import Callable, Iterator
from itertools import takewhile
from operator import eq
from typing import Any, NamedTuple

from attrs import define, field

from aom.content.definition import KeyPath
from aom.content.diagnostics.problems import Place
from aom.content.reading.nodes import Listing
from aom.content.schema.forms import MapForm, RecordForm

BASE = 0
"""The number of the mod that is the base game."""


@define(eq=False)
class Leaf:
    at: Place
    """Of its key. In a list, of itself."""
    mod: int
    value: str | int | bool
    place: Place


@define(eq=False)
class Items:
    at: Place
    mod: int
    items: list["Merged"]


@define(eq=False)
class Branch:
    at: Place
    mod: int
    form: RecordForm | MapForm
    entries: dict[str, "Merged | Heir"]
    born: int = BASE
    """The mod that first wrote it, where `mod` is the last."""
    excused: bool = False
    """Part of it could not be read, which may well be why a key is missing."""
    orphan: bool = False
    """It is in an entry whose parent could not be found, and which might have had any key."""
    settled: Any = field(default=None, repr=False)
    """Kept by `settle`, so that it need not look at this part twice."""

    def get(self, key: str) -> "Merged | None":
        found = self.entries.get(key)
        return found.value() if isinstance(found, Heir) else found

    def children(self) -> Iterator[tuple[str, "Merged"]]:
        for key, each in self.entries.items():
            yield key, each.value() if isinstance(each, Heir) else each


@define(eq=False)
class Faulty:
    """Holds the place of a value whose fault has been told, so that nothing else is blamed."""

    at: Place
    mod: int


Merged = Leaf | Items | Branch | Faulty


@define(eq=False)
class Heir:
    """An entry with `extends`, or a change to one. It waits for the rest of its mod to be read."""

    make: "Callable[[], Merged] | None"
    made: Merged | None = None

    @property
    def begun(self) -> bool:
        """Being made just now, so that whatever waits for it is part of a circle."""
        return self.make is None and self.made is None

    def value(self) -> Merged:
        if self.made is None:
            make, self.make = self.make, None
            assert make is not None
            self.made = make()
        return self.made


@define(eq=False)
class Amended(Listing):
    """A list that an edit writes: its own items follow those that it keeps."""

    kept: list[Merged]


class Removal(NamedTuple):
    path: KeyPath
    at: Place


class Removals:
    """The ids that mods have taken away, so that a reference to one can say what became of it."""

    def __init__(self) -> None:
        self._by_id: dict[str, list[Removal]] = {}

    def note(self, name: str, path: KeyPath, at: Place) -> None:
        self._by_id.setdefault(name, []).append(Removal(path, at))

    def find(self, name: str, near: KeyPath) -> Removal | None:
        """The latest of the removals of this id that are closest in the tree to `near`."""

        def shared(removal: Removal) -> int:
            return len(list(takewhile(bool, map(eq, removal.path, near))))

        return max(reversed(self._by_id.get(name.rpartition(".")[2], [])), key=shared, default=None)


def branches_at(
    value: object, pattern: tuple[str | int | None, ...], path: KeyPath = ()
) -> Iterator[tuple[KeyPath, Branch]]:
    """The mappings to which these keys lead, where None stands for any key."""
    if isinstance(value, Heir):
        value = value.made
    if isinstance(value, Branch) and not pattern:
        yield path, value
    elif isinstance(value, Branch):
        for key in value.entries if pattern[0] is None else (str(pattern[0]),):
            yield from branches_at(value.entries.get(key), pattern[1:], (*path, key))


def find(root: Branch, path: KeyPath) -> Branch | None:
    return next((branch for _, branch in branches_at(root, path)), None)


def as_written(root: Branch, path: KeyPath) -> KeyPath:
    """A path in the settled tree, whose lists lack their faulty items, as one in `root`."""
    here: Merged | None = root
    written: list[str | int] = []
    for part in path:
        step = part
        if isinstance(here, Items) and isinstance(part, int):
            sound = [pair for pair in enumerate(here.items) if not isinstance(pair[1], Faulty)]
            step, here = sound[part] if part < len(sound) else (part, None)
        else:
            here = here.get(str(part)) if isinstance(here, Branch) else None
        written.append(step)
    return tuple(written)


def locate(root: Branch, path: KeyPath) -> tuple[Place, bool]:
    """Where to tell of a problem at `path`, and whether a mod wrote that very value.

    That is the deepest key on the way that a mod wrote, since modders cannot mend the base game.
    """
    trail: list[Merged] = [root]
    for part in path:
        here, below = trail[-1], None
        if isinstance(here, Branch):
            below = here.get(str(part))
        elif isinstance(here, Items) and isinstance(part, int) and part < len(here.items):
            below = here.items[part]
        if below is None:
            break
        trail.append(below)
    blamed = next((each for each in reversed(trail[1:]) if each.mod != BASE), trail[-1])
    return blamed.at, trail[-1].mod != BASE
