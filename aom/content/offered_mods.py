"""The mods that menus and `aom show mods` offer for a game."""

from collections.abc import Iterator, Sequence

from aom.content.definition import GameDefinition
from aom.content.diagnostics.problems import Report
from aom.content.diagnostics.spelling import normalise_id
from aom.content.reading.edits import kinds_of
from aom.content.reading.mod_files import ReadMod, described
from aom.content.reading.mod_names import builtin_paths, find_mod, glance_at, mods_folder, mods_in
from aom.content.reading.nodes import Listing, Node, Table
from aom.content.schema.forms import RecordForm, record_form

_UNDESCRIBED = "A mod of your own."


def offered_mods(definition: GameDefinition, given: Sequence[str] = ()) -> dict[str, str]:
    """A line about each, by its name: the built-in ones, the user's own, and any `given`."""
    builtins = builtin_paths(definition)
    offer = {name: described(glance_at(path)).description for name, path in builtins.items()}
    for name, path in mods_in(mods_folder()).items():
        if name not in offer and may_be_for(definition, mod := glance_at(path)):
            offer[name] = str(described(mod)) or _UNDESCRIBED
    for name in (each for each in given if each not in builtins):
        path = find_mod(definition, name, Report())
        offer[name] = str(described(glance_at(path))) or _UNDESCRIBED
    return offer


def recommended_mods(definition: GameDefinition, players: int) -> dict[str, str]:
    """The line of each offered mod that has one for so many players, the most particular first."""
    paths = {**mods_in(mods_folder()), **builtin_paths(definition)}
    abouts = {name: glance_at(paths[name]).about for name in offered_mods(definition)}
    return {
        name: about.recommendation
        for name, about in sorted(abouts.items(), key=lambda each: not each[1].recommended_for)
        if about.recommendation and players in (about.recommended_for or [players])
    }


def may_be_for(definition: GameDefinition, mod: ReadMod) -> bool:
    """A mod does not name its game. It is another's if this one has nothing that it changes."""
    model = record_form(definition.model)
    known = [each for document in mod.data for each in _known(model, document)]
    for every in mod.edits:
        for edit in every.items if isinstance(every, Listing) else [every]:
            known.append(not kinds_of(model).keys().isdisjoint(_entries(edit)))
    return any(known) or not known


def _known(form: RecordForm, node: Node) -> Iterator[bool]:
    for name, value in _entries(node).items():
        if (field := form.fields.get(name)) and isinstance(field.form, RecordForm):
            yield from _known(field.form, value)
        else:
            yield field is not None


def _entries(node: Node) -> dict[str, Node]:
    pairs = node.pairs if isinstance(node, Table) else ()
    return {normalise_id(key.text): value for key, value in pairs}
