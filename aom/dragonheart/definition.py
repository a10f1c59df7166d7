"""Dragonheart, as the game-blind packages see it."""

from aom.content.definition import GameDefinition
from aom.core.mechanics import Mechanics
from aom.dragonheart.bots.levels import Easy, Hard, Normal
from aom.dragonheart.checks import check, names
from aom.dragonheart.events import Event
from aom.dragonheart.moves import spell, words
from aom.dragonheart.position import at_checkpoint, checkpoint_of, position_of, shape
from aom.dragonheart.redeal import redeal
from aom.dragonheart.rules import Rules
from aom.dragonheart.setup import set_up
from aom.dragonheart.sight import Sight, sight_of
from aom.dragonheart.state import SEATS, STEP_KINDS
from aom.dragonheart.summary import summarise

MECHANICS = Mechanics(
    set_up=set_up,
    position=position_of,
    at_checkpoint=at_checkpoint,
    checkpoint=checkpoint_of,
    sight=sight_of,
    redeal=redeal,
    words=words,
    spell=spell,
    sight_type=Sight,
    step_kinds=STEP_KINDS,
    event_kinds=Event.kinds,
)

DEFINITION = GameDefinition(
    title="Dragonheart",
    model=Rules,
    base=("dragonheart/rules.yaml", "dragonheart/spaces.yaml", "dragonheart/deck.yaml"),
    mods="dragonheart/mods",
    names=names,
    check=check,
    mechanics=MECHANICS,
    factions=lambda rules: {colour: each.name for colour, each in rules.colours.items()},
    players=range(len(SEATS), len(SEATS) + 1),
    shape=shape,
    bots={"easy": Easy, "normal": Normal, "hard": Hard},
    summarise=summarise,
)
