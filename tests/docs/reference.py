"""Fills the tables of docs/reference.md from the models: `python -m tests.docs.reference`."""

import ast
import inspect
import re
from collections.abc import Mapping
from functools import cache
from itertools import pairwise
from typing import Literal, get_args, get_origin, get_type_hints

import attrs
import yaml

import aom
from aom.content.diagnostics import limits
from aom.content.schema.forms import (
    IdForm,
    ListForm,
    MapForm,
    NumberForm,
    RecordForm,
    SwitchForm,
    TextForm,
    VerbsForm,
    WordForm,
    homes,
    record_form,
)
from aom.core.steps import Choice
from aom.games import GAMES, definition_of
from aom.games.mythology.checks.cards import FIGURES
from aom.games.mythology.checks.placement import god_actions
from aom.games.mythology.checks.sites import sites_of
from aom.games.mythology.model.battle_effects import BattleModifier, DuelModifier
from aom.games.mythology.model.counts import Condition, Counting, Measure, Threshold
from aom.games.mythology.model.effects import EffectBase
from aom.games.mythology.model.modifiers import Modifier
from aom.games.mythology.model.one_offs import OneOff
from aom.games.mythology.model.pieces import Building
from aom.games.mythology.text.rules_text.pieces import effect_text
from aom.games.mythology.text.rules_text.voice import Voice
from tests.docs.pages import ROOT

PAGE = ROOT / "docs/reference.md"
EFFECTS = record_form(Building).fields["effects"].form.item.records
FAMILIES = {
    OneOff: "One-off effects",
    Modifier: "Standing effects outside battles",
    BattleModifier: "Battle effects",
    DuelModifier: "Duel effects",
}
COUNTS = {
    Measure: "[count](#counts)",
    Condition: "[condition](#conditions)",
    Threshold: "threshold",
}
KINDS = {
    "thing": "word for a thing of any kind",
    "piece": "building, upgrade, unit, class, tag, trait",
    "any": "`any`",
    "gathering": "`all`, `choice`",
    "enemy_unit": "any culture's unit",
    "pile": "space or `hold`",
}


def filled(text):
    parts = {
        "keys": records("mythology"),
        "figures": table(["`action`", "Figure"], [map(code, each) for each in FIGURES.items()]),
        "effects": effects(),
        "general": keys(record_form(EffectBase).fields),
        "counts": keys(record_form(Measure).fields),
        "conditions": keys(own_fields(Condition, Counting)),
        "limits": table(["Limit", "On"], limit_rows()),
        "dragonheart": records("dragonheart"),
        "sights": for_each_game(sight_tables),
        "decisions": for_each_game(decision_table),
        "events": for_each_game(event_table),
    }
    return re.sub(
        r"<!-- (\w+) -->\n.*?<!-- end -->",
        lambda found: f"<!-- {found[1]} -->\n{parts[found[1]]}\n<!-- end -->",
        text,
        flags=re.DOTALL,
    )


def for_each_game(tables):
    games = map(definition_of, GAMES)
    return "\n\n".join(f"### In {each.title}\n\n{tables(each.mechanics)}" for each in games)


def sight_tables(mechanics):
    kinds = [mechanics.sight_type]
    for kind in kinds:
        inner = dict.fromkeys(records_in(*get_type_hints(kind).values()))
        kinds += [each for each in inner if each not in kinds]
    return "\n\n".join(table([code(x.__name__), "Type", "Note"], field_rows(x)) for x in kinds)


def decision_table(mechanics):
    steps = mechanics.step_kinds.values()
    choices = [
        each for each in steps if issubclass(each, Choice) and not bases_another(each, steps)
    ]
    return ", ".join(sorted(code(each.kind) for each in choices)) + "."


def bases_another(step, steps):
    """Such a step is only what others share: it has a method that they must fill in."""
    return any(step in each.__bases__ for each in steps) and "NotImplementedError" in (
        inspect.getsource(step)
    )


def event_table(mechanics):
    rows = []
    for kind, event in sorted(mechanics.event_kinds.items()):
        fields = field_rows(event)
        notes = [one_line(event.__doc__ or ""), *(f"{x}: {note}" for x, _, note in fields if note)]
        listed = ", ".join(f"{name} ({type})" for name, type, _ in fields)
        rows.append((code(kind), listed, " ".join(notes).strip()))
    return table(["`kind`", "Fields", "Note"], rows)


def field_rows(kind):
    hints, notes = get_type_hints(kind), field_notes(inspect.getmodule(kind))
    return [
        (code(each.name), type_of(hints[each.name]), notes.get((kind.__name__, each.name), ""))
        for each in attrs.fields(kind)
    ]


@cache
def field_notes(module):
    """The string under each field, which Python itself does not keep."""
    return {
        (owner.name, field.target.id): one_line(note.value.value)
        for owner in ast.parse(inspect.getsource(module)).body
        if isinstance(owner, ast.ClassDef)
        for field, note in pairwise(owner.body)
        if isinstance(field, ast.AnnAssign) and isinstance(note, ast.Expr)
    }


def records_in(*hints):
    for hint in hints:
        yield from [hint] if attrs.has(hint) else records_in(*get_args(hint))


def type_of(hint):
    origin, args = get_origin(hint), get_args(hint)
    if origin is Literal:
        return " or ".join(map(code, args))
    if origin is tuple:
        inner = [type_of(each) for each in args if each is not ...]
        return f"[{', '.join(inner)}{', ...' * (... in args)}]"
    if origin in (dict, Mapping):
        return f"{{{type_of(args[0])}: {type_of(args[1])}}}"
    if args:
        return " or ".join(map(type_of, args))
    plain = {str: "id", int: "number", bool: "switch", type(None): "none"}
    return plain.get(hint) or code(hint.__name__)


def records(game):
    places = {}
    for path, form in homes(record_form(definition_of(game).model)):
        if isinstance(form, RecordForm) and not issubclass(form.cls, Counting):
            places.setdefault(form, []).append(".".join(part or "ID" for part in path))
    return "\n\n".join(
        f"### {', '.join(map(code, paths)) if paths[0] else 'The top level'}\n\n"
        + (f"{one_line(form.about)}\n\n" if form.about and paths[0] else "")
        + keys(form.fields)
        for form, paths in places.items()
    )


def effects():
    # The examples come from the built-in data, or else from a sample mod.
    examples = {
        site.effect.verb(): (rules, site)
        for mod in (
            *(ROOT / "tests/samples/mods" / name for name in ("language", "battles")),
            "atlantean",
        )
        for rules in [aom.load_rules([mod])]
        for site in reversed(list(sites_of(rules)))
    }
    sections = []
    for family, title in FAMILIES.items():
        shared = record_form(family).fields
        more = own_fields(family, EffectBase)
        sections += [f"## {title}", *(["All take these keys too:", keys(more)] if more else [])]
        for verb, form in EFFECTS.items():
            if next(each for each in form.cls.__mro__ if each in FAMILIES) is family:
                own = {key: field for key, field in form.fields.items() if key not in shared}
                about = f"{one_line(form.about)}{in_gods(family, examples[verb][1].effect)}"
                sections += [f"### `{verb}`", about, keys(own), example(*examples[verb])]
    return "\n\n".join(sections)


def own_fields(cls, base):
    inherited = record_form(base).fields
    return {key: each for key, each in record_form(cls).fields.items() if key not in inherited}


def in_gods(family, effect):
    if family is OneOff and effect.only_when:
        return f" Its `when` is one of {', '.join(map(code, effect.only_when))}."
    if family is not Modifier:
        return ""
    actions = " or ".join(code(f"action: {each}") for each in god_actions(effect))
    return f" In a god it needs {actions}." if actions else " In a god it needs an `until`."


def example(rules, site):
    voice = Voice(rules, site.bearer, site.culture, site.action)
    words = effect_text(voice, site.effect, moment=site.outer)
    return (
        f"The {site.bearer.replace('_', ' ')} `{site.id}` has {code(flow(site.effect))}: *{words}*"
    )


def keys(fields):
    rows = [
        (code(key), kind_of(field.form), default_of(field), field.about)
        for key, field in fields.items()
    ]
    return table(["Key", "Value", "Default", "Meaning"], rows)


def default_of(field):
    if field.required:
        return "*needed*"
    return "none" if field.default in (None, (), {}) else code(flow(field.default))


def kind_of(form):
    match form:
        case TextForm():
            return "text"
        case SwitchForm():
            return "switch"
        case NumberForm(between, words):
            return " or ".join([f"{between.low} to {between.high}", *map(code, words)])
        case WordForm(words):
            return ", ".join(map(code, words))
        case IdForm(kinds):
            return ", ".join(KINDS.get(each, each.replace("_", " ")) for each in kinds) or "id"
        case ListForm(item, _) if "any" in getattr(item, "kinds", ()):
            return f"selector: {kind_of(item)}"
        case ListForm(item, size):
            return f"list{size_of(size)}: {kind_of(item)}"
        case MapForm(_, RecordForm(), size):
            return f"entries by id{size_of(size)}"
        case MapForm(key, value, size):
            return f"{{{kind_of(key)}: {kind_of(value)}}}"
        case VerbsForm():
            return "effect"
        case RecordForm() if issubclass(form.cls, Counting):
            return COUNTS[form.cls]
        case RecordForm():
            return "see below"


def size_of(size):
    return "" if size.high == limits.MAX_ENTRIES else f" ({size.low} to {size.high})"


def limit_rows():
    notes = re.findall(r'^(MAX_\w+) = .*?\n"""(.*?)"""', inspect.getsource(limits), re.M | re.S)
    return [(f"{getattr(limits, name):,}", one_line(about)) for name, about in notes]


def flow(value):
    def plain(each):
        if attrs.has(type(each)):
            fields = record_form(type(each)).fields.items()
            values = ((key, field, getattr(each, field.attribute)) for key, field in fields)
            return {key: plain(value) for key, field, value in values if value != field.default}
        if isinstance(each, tuple):
            return plain(each[0]) if len(each) == 1 else list(map(plain, each))
        return {k: plain(v) for k, v in each.items()} if hasattr(each, "items") else each

    text = yaml.safe_dump([plain(value)], default_flow_style=True, sort_keys=False, width=999)
    return text.strip()[1:-1].replace("true", "yes").replace("false", "no")


def table(headings, rows):
    lines = [headings, ["---"] * len(headings), *rows]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)


def code(text):
    return f"`{text}`"


def one_line(text):
    return " ".join(text.split())


if __name__ == "__main__":
    PAGE.write_text(filled(PAGE.read_text(encoding="utf-8")), encoding="utf-8")
