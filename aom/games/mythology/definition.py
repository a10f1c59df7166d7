"""Age of Mythology, as the game-blind packages see it."""

from aom.content.definition import GameDefinition
from aom.core.mechanics import Mechanics
from aom.games.mythology import bots
from aom.games.mythology.checks import check
from aom.games.mythology.model.notation import PLAYERS
from aom.games.mythology.model.references import names, scope
from aom.games.mythology.model.rules import Rules
from aom.games.mythology.rules import position
from aom.games.mythology.rules.components import components
from aom.games.mythology.rules.events import Event
from aom.games.mythology.rules.setup import set_up
from aom.games.mythology.rules.sight import Sight, redeal, sight_of
from aom.games.mythology.rules.state import STEP_KINDS
from aom.games.mythology.rules.summary import summarise, turns
from aom.games.mythology.rules.vocabulary import vocabulary, words

DEFINITION = GameDefinition(
    title="Age of Mythology",
    model=Rules,
    base=("rules.yaml", "tiles.yaml", "buildings.yaml", "abilities.yaml", "cultures", "cards"),
    mods="mods",
    names=names,
    scope=scope,
    marks={"power": "god"},
    check=check,
    ordered=("ages", "tiles", "workers"),
    mechanics=Mechanics(
        set_up=set_up,
        position=position.position_of,
        at_checkpoint=position.at_checkpoint,
        checkpoint=position.checkpoint_of,
        sight=sight_of,
        redeal=redeal,
        words=words,
        sight_type=Sight,
        step_kinds=STEP_KINDS,
        event_kinds=Event.kinds,
    ),
    factions=lambda rules: {id: culture.name for id, culture in rules.cultures.items()},
    players=PLAYERS,
    free_seating=({"rules": {"neighbours_differ": False}},),
    shape=position.shape,
    unchecked=position.unchecked,
    bots=bots.MAKERS,
    vocabulary=vocabulary,
    summarise=summarise,
    turns=turns,
    components=components,
    restricted=bots.restricted,
)
