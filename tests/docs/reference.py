"""Fills the tables of docs/reference.md from the models: `python -m tests.docs.reference`."""

import inspect
import re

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
from aom.games import definition_of
from aom.games.mythology.checks.cards import FIGURES
from aom.games.mythology.checks.placement import god_actions
from aom.games.mythology.checks.sites import sites_of
from aom.games.mythology.model.battle_effects import BattleModifier, DuelModifier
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
KINDS = {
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
        "limits": table(["Limit", "On"], limit_rows()),
        "dragonheart": records("dragonheart"),
    }
    return re.sub(
        r"<!-- (\w+) -->\n.*?<!-- end -->",
        lambda found: f"<!-- {found[1]} -->\n{parts[found[1]]}\n<!-- end -->",
        text,
        flags=re.DOTALL,
    )


def records(game):
    places = {}
    for path, form in homes(record_form(definition_of(game).model)):
        if isinstance(form, RecordForm):
            places.setdefault(form, []).append(".".join(part or "ID" for part in path))
    return "\n\n".join(
        f"### {', '.join(map(code, paths)) if paths[0] else 'The top level'}\n\n"
        + (f"{one_line(form.about)}\n\n" if form.about and paths[0] else "")
        + keys(form.fields)
        for form, paths in places.items()
    )


def effects():
    # The examples come from the built-in data, so each effect has to be at work there.
    rules = aom.load_rules(["atlantean"])
    examples = {site.effect.verb(): site for site in reversed(list(sites_of(rules)))}
    sections = []
    for family, title in FAMILIES.items():
        shared = record_form(family).fields
        sections += [f"## {title}", *(["All take these keys:", keys(shared)] if shared else [])]
        for verb, form in EFFECTS.items():
            if next(each for each in form.cls.__mro__ if each in FAMILIES) is family:
                own = {key: field for key, field in form.fields.items() if key not in shared}
                about = f"{one_line(form.about)}{in_gods(family, examples[verb].effect)}"
                sections += [f"### `{verb}`", about, keys(own), example(rules, examples[verb])]
    return "\n\n".join(sections)


def in_gods(family, effect):
    if family is not Modifier:
        return ""
    actions = " or ".join(code(f"action: {each}") for each in god_actions(effect))
    return f" In a god it needs {actions}." if actions else " It cannot be in a god."


def example(rules, site):
    fields = record_form(type(site.effect)).fields
    values = {key: getattr(site.effect, field.attribute) for key, field in fields.items()}
    written = {key: value for key, value in values.items() if value != fields[key].default}
    words = effect_text(Voice(rules, site.bearer, site.culture, site.action), site.effect)
    return f"The {site.bearer} `{site.id}` has {code(flow(written))}: *{words}*"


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
        case RecordForm():
            return "see below"


def size_of(size):
    return "" if size.high == limits.MAX_ENTRIES else f" ({size.low} to {size.high})"


def limit_rows():
    notes = re.findall(r'^(MAX_\w+) = .*?\n"""(.*?)"""', inspect.getsource(limits), re.M | re.S)
    return [(f"{getattr(limits, name):,}", one_line(about)) for name, about in notes]


def flow(value):
    def plain(each):
        if isinstance(each, tuple):
            return each[0] if len(each) == 1 else list(each)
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
