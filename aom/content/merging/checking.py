"""The last steps of every load: from merged data to rules that have passed all their checks."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

from attrs import evolve

from aom.content.definition import Finding, GameDefinition, KeyPath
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
    findings: Iterable[Finding]
    if report.failed:
        findings = _despite_faults(definition, root, without_broken(tree, broken), report)
    else:
        rules = _build(record_form(definition.model), tree)
        findings = definition.check(rules)
    # One at a time, so that the report ends the search when it is full.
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

    def in_doubt(path: KeyPath) -> bool:
        within = any(path[:length] in report.doubted for length in range(len(path) + 1))
        return within or path in around or path in faulty or report.unread.may_change(path)

    # A game's check may trip on stand-ins. The load fails anyway, so the rest can wait.
    with suppress(Exception):
        for finding in definition.check(_build(record_form(definition.model), tree)):
            written = as_written(root, finding.path)
            if not any(map(in_doubt, (written, *finding.rests_on, *finding.suspects))):
                yield evolve(finding, path=written)


def _build(form: Form, tree: Any) -> Any:
    """The model's own objects for a plain tree, whose scalars already have their exact types."""
    match form:
        case RecordForm():
            given = [(form.fields[key], each) for key, each in tree.items()]
            return form.cls(**{field.attribute: _build(field.form, each) for field, each in given})
        case VerbsForm():
            return _build(form.records[form.fitting(tree)[0]], tree)
        case ListForm():
            return tuple([_build(form.item, each) for each in tree])
        case MapForm():
            return {key: _build(form.value, each) for key, each in tree.items()}
    return tree
