import re
from itertools import product
from typing import get_args

import attrs
import pytest
from attrs import evolve

import aom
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
from aom.games.mythology.model.counts import (
    COMPARISONS,
    Condition,
    Countable,
    Measure,
    Threshold,
    Whose,
)
from aom.games.mythology.model.effects import GENERAL_KEYS, EffectBase, Subject
from aom.games.mythology.model.index import Source
from aom.games.mythology.model.modifiers import Modifier, Storage
from aom.games.mythology.model.one_offs import Gain, OneOff
from aom.games.mythology.model.references import PIECES, STANDINGS
from aom.games.mythology.rules.refusals import one
from aom.games.mythology.text import naming
from aom.games.mythology.text.rules_text import pieces
from aom.games.mythology.text.rules_text.voice import Voice
from tests.mythology.mod_maker import EFFECT

RULES = aom.load_rules(
    [
        {
            "markers": {id: {"name": id} for id in ("omen", "pot")},
            "upgrades": {id: {"name": id, "cost": {}} for id in ("axe", "plow")},
        }
    ]
)
RIVAL_KEYS = {
    "gain": ("same",),
    "capture": ("held_as",),
    "draw_cards": ("among",),
    "price": ("what", "alternative"),
    "protect": ("uses",),
    "setting": ("to",),
    "shut_out": ("only_in",),
}
"""Each takes the place of another key."""
BROKEN = re.compile(r"\b(thes|yous|yourss|thats|may (the|you|your|that)|they (is|has))\b")
"""What comes of treating a statement as an order."""
TWO_IDS = {
    "ability": ("berserk", "throw"),
    "building": ("wall", "house"),
    "card": ("build", "zeus"),
    "culture": ("greek", "norse"),
    "enemy_unit": ("hero", "jarl"),
    "terrain": ("hills", "swamp"),
    "marker": ("omen", "pot"),
    "permanent_card": ("build", "recruit"),
    "thing": ("troll", "jarl"),
    "upgrade": ("axe", "plow"),
    "resource": ("food", "gold"),
    "tile": ("hills", "hills_2_gold"),
    "unit": ("troll", "jarl"),
    "victory_card": ("wonder", "last_battle"),
    "worker": ("villager", "dwarf"),
}


def some_values(form):
    match form:
        case SwitchForm():
            return [False, True]
        case NumberForm(_, words):
            return [7, 8, *words]
        case WordForm(words):
            return list(words)
        case IdForm(kinds):
            return list(next(TWO_IDS[kind] for kind in kinds if kind in TWO_IDS))
        case ListForm(item):
            return [(each,) for each in some_values(item)] + [tuple(some_values(item))]
        case TextForm():
            return ["One thing", "Another"]
        case RecordForm() if form.cls is Condition:
            return [Condition(is_=("behind",)), Condition(is_=("last_attacker",))]
        case RecordForm() if form.cls is Threshold:
            return [None, Threshold(plus=3), Threshold(count="cost", plus=2)]
        case VerbsForm():
            return [Gain(gain=("food",)), Gain(gain=("gold",))]
        case MapForm():
            return [{"food": 1}, {"food": 2}, {"gold": 1}]


@pytest.mark.parametrize("verb", EFFECT.records)
def test_every_key_of_an_effect_shows_in_its_text(verb):
    form, voice = EFFECT.records[verb], Voice(RULES, "ability")
    own = (each for each in form.fields.values() if each.attribute not in GENERAL_KEYS)
    values = {field.attribute: some_values(field.form) for field in own}
    if (
        "side" in values
        and attrs.fields(form.cls).side.metadata == attrs.fields(Modifier).side.metadata
    ):
        del values["side"]  # It is only for a `when`.
    one_off = issubclass(form.cls, OneOff)
    if one_off and (kind := form.cls(**{k: x[0] for k, x in values.items()}).picks_among):
        values["except_"] = [None, *((id,) for id in TWO_IDS[kind.removesuffix("s")])]
        values["which"] = [None, *values["which"]] if kind in PIECES else [None]
        if kind == "resources":  # Chance needs several to pick among.
            values[verb].reverse()
    elif one_off:  # The checks refuse these where nothing is picked.
        del values["same"], values["max_cost"], values["except_"], values["which"]
        values["at_random"] = values["at_random"] if verb in ("discard", "choose") else [False]
    if key := {"figure": "what", "draw_cards": "only", "recover_card": verb}.get(verb):
        values[key] = [("build",), ("zeus",)]
    if verb == "multiply":
        values["what"] = [("any",)]  # Its kind of thing depends on what is multiplied.
    usual = {key: each[0] for key, each in values.items() if key not in RIVAL_KEYS.get(verb, ())}
    # On a kill, all the conditions of a one-off effect count.
    effect = form.cls(**usual, when="kill" if one_off else None)
    for key, choices in values.items():
        texts = {pieces.effect_text(voice, evolve(effect, **{key: each})) for each in choices}
        assert len(texts) == len(choices), (key, texts)
    for whom, may in product(get_args(Subject), (False, True)):
        assert not BROKEN.search(pieces.effect_text(voice, evolve(effect, for_=whom, may=may)))


@pytest.mark.parametrize(
    "effect", [Gain(gain=("gold",), when="build"), Storage(storage=1, when="build")]
)
def test_every_general_key_shows_in_the_text(effect):
    house = {"count": "buildings", "of": ("house",)}
    special = {
        "of": [("wall",), ("house",)],
        "if_": [
            None,
            *((Condition(is_=(word,)),) for word in (*STANDINGS, "heroic", "greek")),
            *((Condition(**house, **{name: Threshold(plus=2)}),) for name in COMPARISONS),
            *((Condition(**house, exactly=Threshold(whose=whose)),) for whose in get_args(Whose)),
            (Condition(has=("wall",)),),
            (Condition(not_=(Condition(has=("wall",)),)),),
        ],
        "per": [
            *(Measure(count=count, when="trade") for count in get_args(Countable)),
            *(Measure(**house, whose=whose) for whose in get_args(Whose)),
            *(Measure(**house, **{key: 2}) for key in ("every", "beyond", "up_to", "different")),
            Measure(**house, minus=Measure(count="age")),
            Measure(count="times", when="trade", within="turn"),
        ],
    }
    for field in record_form(EffectBase).fields.values():
        if field.attribute == "rank":
            effect, special["rank"] = evolve(effect, for_="last"), [None, (Measure(count="age"),)]
        choices = special.get(field.attribute) or some_values(field.form)
        effects = [evolve(effect, **{field.attribute: each}) for each in choices]
        texts = {pieces.effect_text(Voice(RULES, "building"), each) for each in effects}
        assert len(texts) == len(choices), (field.attribute, texts)


@pytest.mark.parametrize(
    ("culture", "card", "name", "text"),
    [
        ("norse", "build", "Build", "Buy 1 building."),
        ("norse", "build_3", "Build 3", "Buy up to 3 buildings."),
        (
            None,
            "new_age_3",
            "New Age (cost 3)",
            "Advance for 3 of each resource (4 to Heroic, 5 to Mythic).",
        ),
        ("greek", "explore_0", "Explore (no extra)", "Draw a tile per player."),
        ("greek", "trade_1", "Trade (fee 1)", "Swap resources, for a fee of 1."),
        ("norse", "trade", "Trade", "Swap resources, for a fee of 2."),
        (
            "egyptian",
            "anubis",
            "Anubis",
            "Recruit: buy up to 4 units. For 1 favor: Give up 1 to 3 mortal units, "
            "and gain a Mummy for each.",
        ),
    ],
)
def test_cards(culture, card, name, text):
    assert naming.card_name(RULES, culture, card) == name
    assert pieces.card_text(RULES, culture, card) == text


def test_card_text_follows_the_settings():
    rules = aom.load_rules(["basic"])
    assert pieces.card_text(rules, None, "trade") == "Swap resources, with no fee."
    assert naming.card_name(rules, "greek", "trade_1") == "Trade 1"
    assert pieces.card_text(rules, None, "new_age_3") == "Advance for 4 of each resource."


def test_the_same_effect_speaks_of_its_bearer():
    dice = EFFECT.records["dice"].cls(dice=1)
    assert pieces.effect_text(Voice(RULES, "ability"), dice) == "It rolls 1 more die."
    assert pieces.effect_text(Voice(RULES, "building"), dice) == "Your units roll 1 more die."


@pytest.mark.parametrize(
    ("power", "text"),
    [
        ([{"price": {"food": 0}, "units": "myth"}], "You recruit myth units for free."),
        (
            [{"price": {"gold": 1}}, {"price": {}, "units": "myth"}],
            "You recruit units for 1 gold each. You recruit myth units for free instead.",
        ),
        ([{"sacrifice": "hero"}], "Give up a hero unit."),
        ([{"score": 1}, {"sacrifice": "hero"}], "Give up a hero unit if you have one."),
        ([{"sacrifice": "any", "amount": 3}], "3 units (or as many as you have, but at least 1)."),
        ([{"score": 1}, {"sacrifice": "any", "amount": 3}], "3 units (or as many as you have)."),
    ],
)
def test_a_power_promises_no_more_than_happens(power, text):
    card = {"action": "recruit", "limit": 1, "power": power}
    rules = aom.load_rules([{"permanent_cards": {"idun": card}}])
    assert pieces.power_text(rules, None, "idun").endswith(text)


def test_two_tags_do_not_read_as_one():
    assert pieces.unit_text(RULES, "greek", "centaur").startswith("Myth archer, cavalry.")


def test_pieces():
    assert pieces.unit_text(RULES, "egyptian", "priest") == (
        "Hero. 4 dice, +5 vs myth. Revive. From the Classical age. At most 1."
    )
    assert pieces.building_text(RULES, "house").endswith("villager worker. Up to 10 each.")
    assert pieces.ability_text(RULES, "throw").startswith("May be used in a duel, except against")
    assert pieces.victory_card_text(RULES, "wonder") == "Won by whoever builds the Wonder."
    assert pieces.worker_text(RULES, "dwarf") == "Stands on a gold tile, which then yields 2 more."


def test_names():
    assert naming.cost_text(RULES, {"gold": 1, "food": 2, "wood": 0}) == "2 food, 1 gold"
    assert (naming.cost_text(RULES, {}), naming.cubes_text(RULES, {})) == ("free", "nothing")
    sources = [("god", "thor"), ("building", "wall"), ("unit", "jarl"), ("bonus", "giant_killer")]
    names = [naming.source_name(RULES, Source(*each), "norse") for each in sources]
    assert names == ["Thor", "Wall", "Jarl", "vs giant killer"]


def test_a_unit_has_the_name_that_its_own_culture_gives_it():
    celt = {"extends": "norse", "name": "Celt", "units": {"jarl": {"name": "Charioteer"}}}
    rules = aom.load_rules([{"cultures": {"celt": celt}}])
    assert [naming.unit_name(rules, "jarl", each) for each in ("celt", None)] == [
        "Charioteer",
        "Jarl",
    ]


@pytest.mark.parametrize(
    "phrase", ["a unit", "an upgrade", "a Unicorn", "an Undead", "an Honour Guard", "a hero"]
)
def test_the_article_goes_by_sound(phrase):
    assert one(phrase.partition(" ")[2]) == phrase
