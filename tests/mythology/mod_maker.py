"""Random mods, made from the model so that a new key or effect is taken in by itself.

They are made with no regard for sense. `passing_mod` then cuts out whatever the checks refuse.
"""

import re
from contextlib import suppress
from typing import get_args

import aom
from aom.content.loading import check_mods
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
    record_form,
)
from aom.content.stored_rules import rules_to_tree
from aom.games.mythology.checks.cards import FIGURES
from aom.games.mythology.checks.placement import god_actions
from aom.games.mythology.definition import DEFINITION
from aom.games.mythology.model.counts import COMPARISONS, Condition, Counting, Measure
from aom.games.mythology.model.effects import Doer, EffectBase
from aom.games.mythology.model.modifiers import Modifier
from aom.games.mythology.model.pieces import (
    Ability,
    Building,
    Card,
    HouseRule,
    Marker,
    SeatRules,
    Start,
    Tile,
    Unit,
    Upgrade,
    VictoryCard,
    WorkerKind,
)
from aom.games.mythology.model.references import AREAS, KINDS, STANDINGS
from aom.games.mythology.model.settings import Settings

CULTURES = ("one", "two")
EFFECT = record_form(Building).fields["effects"].form.item
_AWKWARD_IDS = ("any", "all", "victory", "done", "p1", "gold", "hills", "hero", "giant", "build")
_PICKING = ("same", "max_cost", "except", "at_random", "which", "picked_by")
_GENERAL = [*(key for key in record_form(EffectBase).fields if key != "when"), *_PICKING]
_GROUPS = ("do", "choose", "roll", "pick_opponent", "auction")
_LISTS_OF_EFFECTS = ("effects", "power", "then", "else", *_GROUPS)
_RARE = (
    *_GENERAL,
    "needs",
    "cultures",
    "supply",
    "for_sale",
    "measure",
    "goal",
    "what",
    "only",
    "joins",
    "from",
    "uses",
    "from_the_dead",
)
_PLAYABLE = {"victory_cubes": 8, "stock_base": 30, "city_spaces": 16, "draft_picks": 3}


def passing_mod(rng):
    while True:
        mod = ModMaker(rng).mod()
        for _ in range(12):
            errors = [each for each in check_mods(DEFINITION, [mod]) if each.severity == "error"]
            if not errors and len(mod["cultures"]) == len(CULTURES):
                return mod
            # From the last, so that the places in a list stay true.
            for path in sorted({_path_in(each.message) for each in errors}, key=_order)[::-1]:
                _cut(mod, path)


def _path_in(message):
    parts = re.findall(r"\[(\d+)\]|([^.\[]+)", message.partition(": ")[0])
    path = tuple(int(index) - 1 if index else key for index, key in parts)
    in_lists = [at for at, part in enumerate(path) if isinstance(part, int)]
    effects = [at for at in in_lists if path[at - 1] in _LISTS_OF_EFFECTS] or in_lists[:1]
    if not effects:
        return path
    # A general key goes by itself, and leaves the rest of its effect.
    end = effects[-1] + 1
    return path[: end + (len(path) > end and path[end] in _GENERAL)]


def _order(path):
    return [str(part).zfill(3) for part in path]


def _cut(mod, path):
    with suppress(LookupError):
        for part in path[:-1]:
            mod = mod[part]
        del mod[path[-1]]


class ModMaker:
    def __init__(self, rng):
        self.rng, base = rng, rules_to_tree(aom.load_rules())
        self.new = {
            kind: [self._id(f"{kind}_{at}") for at in range(count)]
            for kind, count in {
                "unit": 4,
                "ability": 6,
                "building": 5,
                "card": 8,
                "upgrade": 4,
                "marker": 2,
            }.items()
        }
        self.new |= {
            kind: [self._id(f"new_{kind}")] * rng.randrange(2)
            for kind in ("tile", "worker", "victory_card", "resource", "terrain")
        }
        self.ids = {
            kind: [*base.get(f"{kind}s", ()), *ids]
            for kind, ids in (self.new | {"age": []}).items()
        }
        self.ids |= {
            "ability": [*self.new["ability"] * 3, "berserk", "throw", "reinforce", "grow", "mine"],
            "building": [*self.new["building"], "house", "wall"],
            "enemy_unit": [*self.new["unit"], "jarl"],
            "class": base["classes"],
            "tag": ["giant", "archer"],
            "trait": [*self.new["ability"], "non_hero", "non_giant", "summoned"],
            "gathering": ["all", "choice"],
            "any": ["any"],
            "culture": CULTURES,
            "permanent_card": [*base["permanent_cards"]],
            "standing": STANDINGS,
            "upgrade_tag": ["any"],
            "piece": [*self.new["unit"], "house", "mortal"],
            "thing": [*KINDS, *AREAS, *self.new["unit"], "house", "attack", "gold", "any", "any"],
        }
        self.depth = 0

    def _id(self, usual):
        return self.rng.choice(_AWKWARD_IDS) if self.rng.random() < 0.01 else usual

    def mod(self):
        rng = self.rng
        settings = self.record(record_form(Settings), 0.15, partial=True)
        return {
            "rules": _PLAYABLE
            | settings
            | {"victory_cubes": rng.randint(6, 14), "most_effects": rng.choice([20, 200])},
            "victory_cards": {
                **{id: self._victory_card() for id in self.new["victory_card"]},
                "last_battle": {"effects": [self.value(EFFECT) for _ in range(2)]},
            },
            "upgrades": {id: self._bearer(Upgrade) for id in self.new["upgrade"]},
            "markers": {
                id: self._bearer(Marker) | {"lies_on": on}
                for id, on in zip(self.new["marker"], ("player", "table"), strict=True)
            },
            "house_rules": {"rule": self._bearer(HouseRule)},
            "seats": {
                "p2": self.record(record_form(SeatRules)) | {"team": "one"},
                rng.choice(["p1", "p3", "p4"]): {"team": "one"},
            },
            "ages": {"classical": {"effects": [self.value(EFFECT)]}},
            "resources": {id: {"name": id} for id in self.new["resource"]},
            "terrains": {id: {"name": id} for id in self.new["terrain"]},
            "tiles": {
                **{id: self.record(record_form(Tile)) for id in self.new["tile"]},
                "fertile_2_food": {"effects": [self.value(EFFECT) for _ in range(2)]},
            },
            "workers": {id: self.record(record_form(WorkerKind)) for id in self.new["worker"]},
            "buildings": {id: self._bearer(Building) for id in self.new["building"]},
            "abilities": {id: self._bearer(Ability) for id in self.new["ability"]},
            "permanent_cards": {"extra": self._card() | {"count": 1, "cultures": ["one", "norse"]}},
            "cultures": {id: self._culture(id) for id in CULTURES},
        }

    def _bearer(self, cls):
        effects = [self.value(EFFECT) for _ in range(self.rng.randint(2, 7))]
        return self.record(record_form(cls)) | {"effects": effects}

    def _victory_card(self):
        form = record_form(VictoryCard)
        won_by = self.rng.choice([self.value(form.fields["won_by"].form), "first", "most"])
        key = {"most": "measure", "fewest": "measure", "first": "goal"}.get(won_by, "tie")
        own = {key: self.value(form.fields[key].form), "effects": [self.value(EFFECT)]}
        return {"name": "Prize", "won_by": won_by, **own}

    def _count(self, form):
        """Keys that were picked one by one would hardly ever fit together."""
        rng = self.rng
        count = self.value(record_form(Measure).fields["count"].form)
        keys = ["whose", "every", "beyond", "up_to", "minus", "plus"]
        keys += ["who"] * (count == "players")
        keys += ["when", "within"] if count == "times" else ["different"] * count.endswith("s")
        written = {"count": count, **({"when": "build"} if count == "times" else {})}
        if form.cls is Condition:
            if rng.random() < 0.4:
                key = rng.choice(["is", "has", "any", "not"])
                return {key: self.value(form.fields[key].form)}
            keys += COMPARISONS
        keys = [key for key in keys if key in form.fields and rng.random() < 0.2]
        return written | {key: self.value(form.fields[key].form) for key in keys}

    def _card(self):
        rng, form = self.rng, record_form(Card)
        power = [self.value(EFFECT) for _ in range(rng.randint(1, 5))]
        if rng.random() < 0.25:
            moment = rng.choice(["attacked", self.value(form.fields["reacts_to"].form)])
            kinds = [
                {
                    "action": "reaction",
                    "reacts_to": moment,
                    "reacts_by": rng.choice(get_args(Doer)),
                },
                {"action": "none"},
            ]
            return rng.choice(kinds) | {"effects": power, "count": rng.randint(1, 4)}
        written = {key: each for key, each in power[0].items() if key not in (*_GENERAL, "from")}
        standing = EFFECT.records[next(iter(power[0]))].cls(**written)
        action = rng.choice(god_actions(standing) or [*FIGURES, "attack", "attack"])
        figure = self.value(form.fields[FIGURES[action]].form)
        if action == "new_age":
            figure = {age: rng.randrange(3) for age in self.ids["age"]}
        card = {"action": action, FIGURES[action]: figure, "power": power}
        return card | {"cost": self.value(form.fields["cost"].form), "count": rng.randint(1, 4)}

    def _culture(self, id):
        rng, units = self.rng, self.new["unit"]
        return {
            **self.record(record_form(Start)),
            "name": id,
            "production_area": [rng.choices(self.ids["terrain"], k=rng.randint(1, 8))],
            "starting_units": {unit: rng.randrange(4) for unit in units},
            "units": {
                unit: self.record(record_form(Unit))
                | {"abilities": rng.sample(self.ids["ability"], 3)}
                for unit in units
            },
            "random_cards": {card: self._card() for card in self.new["card"]},
        }

    def record(self, form, chance=0.35, partial=False):
        chances = dict.fromkeys(_RARE, 0.07) | {"when": 0.1 if self.depth > 1 else 0.7}
        chances |= {"when": 0.1, "side": 0.1} if issubclass(form.cls, Modifier) else {}
        return {
            key: self.value(field.form)
            for key, field in form.fields.items()
            if (field.required and not partial) or self.rng.random() < chances.get(key, chance)
        }

    def value(self, form):
        rng = self.rng
        match form:
            case TextForm():
                return rng.choice(["Thing", "Ægir", "[/b]"])
            case SwitchForm():
                return rng.random() < 0.5
            case NumberForm(limits, words):
                if words and rng.random() < 0.3:
                    return rng.choice(words)
                high = min(limits.high, 99) if rng.random() < 0.02 else limits.low + 3
                return rng.randint(limits.low, min(high, limits.high))
            case WordForm(words):
                # Most one-off effects are allowed on a kill.
                likely = [each for each in ("kill", "turn_start") if each in words]
                return rng.choice(likely if likely and rng.random() < 0.3 else words)
            case IdForm(kinds):
                kind = "any" if "any" in kinds and rng.random() < 0.5 else rng.choice(kinds or "-")
                return rng.choice(self.ids.get(kind, self.ids["tag"]))
            case ListForm(item, size):
                return [self.value(item) for _ in range(rng.randint(size.low, 2))]
            case MapForm(key, value):
                return {self.value(key): self.value(value) for _ in range(rng.randrange(3))}
            case VerbsForm(records):
                weights = [0.3 if verb in ("end", "win", "eliminate") else 1 for verb in records]
                self.depth += 1
                form = rng.choices(list(records.values()), weights)[0]
                effect, moments = self.record(form, 0.25), getattr(form.cls, "only_when", ())
                self.depth -= 1
                return effect | {"when": rng.choice(moments)} if moments else effect
            case RecordForm() if issubclass(form.cls, Counting):
                return self._count(form)
            case RecordForm():
                return self.record(form)
