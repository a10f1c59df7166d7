"""Dragonheart, as the game-blind packages see it."""

from aom.content.definition import GameDefinition
from aom.core.mechanics import Mechanics
from aom.games.dragonheart.bots.levels import Easy, Hard, Normal
from aom.games.dragonheart.checks import check, names
from aom.games.dragonheart.model import Rules
from aom.games.dragonheart.rules.events import Event
from aom.games.dragonheart.rules.moves import spell, vocabulary, words
from aom.games.dragonheart.rules.position import at_checkpoint, checkpoint_of, position_of, shape
from aom.games.dragonheart.rules.redeal import redeal
from aom.games.dragonheart.rules.setup import set_up
from aom.games.dragonheart.rules.sight import Sight, sight_of
from aom.games.dragonheart.rules.state import SEATS, STEP_KINDS
from aom.games.dragonheart.rules.summary import summarise, turns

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
    vocabulary=vocabulary,
    summarise=summarise,
    turns=turns,
)
