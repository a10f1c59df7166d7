"""The last steps of every load: from merged data to rules that have passed all their checks."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from typing import Any

from attrs import evolve
from cattrs import BaseConverter
from cattrs.gen import make_dict_structure_fn, override

from aom.content.definition import Finding, GameDefinition
from aom.content.diagnostics.problems import Report
from aom.content.merging.merged_tree import Branch, Removals, as_written, locate
from aom.content.merging.missing_keys import settle
from aom.content.merging.references import find_broken, tell_broken, without_broken
from aom.content.schema.forms import Form, ListForm, MapForm, RecordForm, VerbsForm, record_form
from aom.core.mechanics import Rules


def checked_rules(
    definition: GameDefinition, root: Branch, removals: Removals, report: Report
) -> Rules | None:
    """The rules, unless `report` has an error by the end."""
    tree, references = settle(root, report)
    broken = find_broken(definition, tree, references)
    tell_broken(broken, root, removals, report)
    rules: Rules | None = None
    if report.failed:
        findings = list(_despite_faults(definition, root, without_broken(tree, broken), report))
    else:
        rules = build(record_form(definition.model), tree)
        findings = list(definition.check(rules))
    for each in findings:
        _tell(each, root, report)
    return None if report.failed else rules


def _tell(finding: Finding, root: Branch, report: Report) -> None:
    paths = (finding.path, *finding.suspects)
    for path in paths:
        place, by_a_mod = locate(root, path)
        if by_a_mod:
            report.add(place, finding.message, path, finding.severity)
            return
    if finding.inherited != "nothing":
        severity = finding.severity if finding.inherited == "same" else finding.inherited
        path = next((each for each in paths if locate(root, each[:1])[1]), finding.path)
        report.add(locate(root, path)[0], finding.message, path, severity)


def _despite_faults(
    definition: GameDefinition, root: Branch, tree: dict[str, Any], report: Report
) -> Iterator[Finding]:
    """What the game finds in a patched-up tree, except where a patch could be the cause."""
    faulty = {tuple(path) for path in report.faulty_paths if path}
    around = {path[:length] for path in faulty for length in range(len(path))}
    # A game's check may trip on stand-ins. The load fails anyway, so the rest can wait.
    with suppress(Exception):
        for finding in definition.check(build(record_form(definition.model), tree)):
            written = as_written(root, finding.path)
            paths = (written, *finding.rests_on)
            if not any(
                path in around or path in faulty or report.unread.may_change(path) for path in paths
            ):
                yield evolve(finding, path=written)


_Hook = Callable[[Any, Any], Any]
_CONVERTER = BaseConverter(detailed_validation=False)


def build(form: RecordForm, tree: dict[str, Any]) -> Any:
    return _record_hook(form)(tree, form.cls)


@cache
def _record_hook(form: RecordForm) -> _Hook:
    """Made when first needed, since most games use few of the verbs and each hook is compiled."""
    overrides: dict[str, Any] = {
        field.attribute: override(rename=key, struct_hook=_hook(field.form))
        for key, field in form.fields.items()
    }
    return make_dict_structure_fn(form.cls, _CONVERTER, _cattrs_use_linecache=False, **overrides)


def _hook(form: Form) -> _Hook:
    match form:
        case RecordForm():
            return lambda tree, _: build(form, tree)
        case VerbsForm():
            return lambda tree, _: build(form.records[form.fitting(tree)[0]], tree)
        case ListForm():
            item = _hook(form.item)
            return lambda items, _: tuple([item(each, None) for each in items])
        case MapForm():
            value = _hook(form.value)
            return lambda tree, _: {key: value(each, None) for key, each in tree.items()}
    # Scalars already have their exact types. The hooks of cattrs would coerce them.
    return lambda scalar, _: scalar
