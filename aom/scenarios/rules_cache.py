"""The rules for each scenario of a run. Scenarios with the same mods share one loading."""

from collections.abc import Hashable, Sequence
from functools import cache
from pathlib import Path

from aom.content.definition import GameDefinition
from aom.content.diagnostics.problems import ContentError, fault
from aom.content.diagnostics.spelling import did_you_mean, normalise_id, quoted
from aom.content.loading import load_game_rules
from aom.content.reading.mod_files import Mod
from aom.content.reading.mod_names import (
    builtin_paths,
    find_installed,
    is_there,
    mods_folder,
    mods_in,
    outranks_paths,
)
from aom.content.reading.nodes import Listing, Node, Scalar, Table
from aom.content.reading.values import as_text
from aom.content.reading.zips import through_zip
from aom.core.mechanics import Rules
from aom.games import definition_of

MOST_KEPT = 200
INLINE = "house rules"
"""What a mod is called that is written out in a scenario."""


class RulesCache:
    def __init__(self, mods: Sequence[str] = ()) -> None:
        """These `mods` apply to every scenario, before its own."""
        self._mods = tuple(mods)
        self._loaded: dict[Hashable, Rules | ContentError] = {}

    def rules(self, game: str, written: Sequence[Node]) -> tuple[Rules, tuple[str, ...]]:
        """The rules with a scenario's `mods`, and the names of all the mods in them."""
        mods = [_mod(game, node) for node in written]
        key = (game, *(_contents(mod) if isinstance(mod, Table) else mod for mod in mods))
        loaded = self._loaded.get(key) or self._load(key, definition_of(game), mods)
        if isinstance(loaded, ContentError):
            raise ContentError(loaded.problems)
        names = (INLINE if isinstance(mod, Table) else str(mod) for mod in mods)
        return loaded, (*self._mods, *names)

    def _load(
        self, key: Hashable, definition: GameDefinition, mods: Sequence[Mod]
    ) -> Rules | ContentError:
        if len(self._loaded) == MOST_KEPT:
            del self._loaded[next(iter(self._loaded))]
        try:
            self._loaded[key] = load_game_rules(definition, [*self._mods, *mods])
        except ContentError as error:
            # The same slip in another scenario's own text is at another place.
            if any(isinstance(mod, Table) for mod in mods):
                raise
            self._loaded[key] = error
        return self._loaded[key]


def _mod(game: str, node: Node) -> str | Path | Table:
    if isinstance(node, Table):
        return node
    text = as_text(node)
    if _builtins(game).get(name := normalise_id(text)):
        return name
    try:
        path = Path(through_zip(node.place.file).parent / text.replace("\\", "/"))
    except ValueError as error:
        raise fault(node.place, f"{error}; name a built-in or installed mod instead") from None
    if is_there(path):
        return path
    # A name may also be a path from the working folder, which is not where a scenario looks.
    if found := builtin_paths(definition_of(game)).get(name) or find_installed(text):
        return found if is_there(text) else text
    raise fault(
        node.place,
        f"{quoted(text)} is neither a path from this file's folder nor a built-in mod"
        + did_you_mean(text, [*_builtins(game), *mods_in(mods_folder())]),
    )


@cache
def _builtins(game: str) -> dict[str, bool]:
    """With whether each goes before a path of the same name."""
    definition = definition_of(game)
    return {name: outranks_paths(definition, name) for name in builtin_paths(definition)}


def _contents(node: Node) -> Hashable:
    """The same for the same data, wherever it is written."""
    if isinstance(node, Scalar):
        return node.text, node.bare
    if isinstance(node, Listing):
        return "[", *map(_contents, node.items)
    return "{", *((_contents(key), _contents(value)) for key, value in node.pairs)
