"""A game that is only data, so that these tests do not depend on the real games' figures."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Literal

from attrs import frozen

from aom.content.definition import Finding, GameDefinition
from aom.content.diagnostics.limits import MAX_FILE_VALUES
from aom.content.loading import check_mods, load_game_rules
from aom.content.reading.text_files import read_text
from aom.content.reading.yaml_reader import YamlReader
from aom.content.schema.fields import Between, Count, Id, Names, Size, Verb, key
from aom.core.mechanics import Rules

Good = Annotated[str, Names(("good",))]


@frozen
class Gain(Verb):
    gain: Good = key("What.")
    amount: Count = key("How many.", 1)


@frozen
class Dice(Verb):
    dice: Count = key("How many more.")


@frozen
class Raid(Verb):
    raid: Good = key("What.")
    dice: Count = key("How many are rolled for it.", 1)


@frozen
class Hut:
    name: str = key("Its name.")
    cost: Mapping[Good, Count] = key("Its price.")
    effects: Annotated[tuple[Gain | Dice | Raid, ...], Size(0, 5)] = key("What it does.", ())
    motto: Gain | Dice | Raid | None = key("One more effect.", None)
    note: str | None = key("Any text.", None)


@frozen
class Unit:
    name: str = key("Its name.")
    class_: Literal["foot", "horse"] = key("Its class.")
    dice: Annotated[int, Between(1, 99, "every roll needs a die")] = key("Its dice.")
    tags: tuple[Id, ...] = key("Its tags.", ())
    cost: Mapping[Good, Count] = key("Its price.", dict)


@frozen
class Clan:
    name: str = key("Its name.")
    army: Mapping[Annotated[str, Names(("unit",))], Count] = key("What it starts with.", dict)
    units: Mapping[Id, Unit] = key("Its units.")


@frozen
class Settings:
    rounds: Count = key("How many.")
    placers: Count | Literal["all"] = key("How many.")
    hit_on: Annotated[int, Between(2, 6)] = key("The lowest hit.")
    fog: bool = key("Whether there is fog.")


@frozen
class Toy(Rules):
    rules: Settings = key("Settings.")
    goods: Annotated[tuple[Id, ...], Size(1, 9)] = key("Goods.")
    huts: Mapping[Id, Hut] = key("Huts.")
    clans: Mapping[Id, Clan] = key("Clans.")


def _names(tree, kind, path):
    return tree["goods"] if kind == "good" else tree["clans"][path[1]]["units"]


def _check(rules):
    if rules.rules.rounds == 0:
        yield Finding(("rules", "rounds"), "nobody would play")
    for name, clan in rules.clans.items():
        if not sum(clan.units[unit].dice * count for unit, count in clan.army.items()):
            yield Finding(("clans", name, "army"), "this clan is unarmed", "warning")


TOY = GameDefinition(
    title="Toy",
    model=Toy,
    base=(str(Path(__file__).with_name("toy_data") / "base.yaml"),),
    mods=str(Path(__file__).with_name("toy_data") / "mods"),
    names=_names,
    check=_check,
    mechanics=None,
    factions=None,
    players=range(2, 3),
    shape=None,
    bots={},
    vocabulary=None,
    summarise=None,
    turns=None,
)


def written(*mods):
    """Each text or bytes as a file in the current folder: a.yaml, b.yaml and so on."""
    paths = [Path(f"{letter}.yaml") for letter in "abcdef"[: len(mods)]]
    for path, mod in zip(paths, mods, strict=True):
        path.write_bytes(mod if isinstance(mod, bytes) else mod.encode())
    return paths


def load(*mods):
    return load_game_rules(TOY, written(*mods))


def problems(*mods):
    return [str(each) for each in check_mods(TOY, written(*mods))]


def read_documents(path):
    """As a file of scenarios is read."""
    return YamlReader(MAX_FILE_VALUES).documents(read_text(path), str(path))
