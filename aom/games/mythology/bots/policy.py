"""The `normal` way to play: from any decision to the function that makes it."""

from collections.abc import Callable
from typing import Any

from aom.core.chance import Chance
from aom.core.moves import Move
from aom.core.steps import Step
from aom.games.mythology.bots.choices import Moves, battle, economy, effects, turn
from aom.games.mythology.bots.outlook import Outlook
from aom.games.mythology.rules.actions import (
    attack,
    build,
    explore,
    gather,
    new_age,
    recruit,
    trade,
)
from aom.games.mythology.rules.battle import casualties, duel
from aom.games.mythology.rules.cards import InvokeGod, PlayCard
from aom.games.mythology.rules.effects import armies, gifts, raids
from aom.games.mythology.rules.hands import ChooseCards, DiscardCards
from aom.games.mythology.rules.turn import PlaceCube

DECIDERS: dict[type, Callable[[Outlook, Any, Moves], Move]] = {
    PlaceCube: turn.place_cube,
    ChooseCards: turn.choose_card,
    PlayCard: turn.play_card,
    InvokeGod: turn.invoke_god,
    DiscardCards: turn.discard_card,
    explore.PickTile: economy.pick_tile,
    gather.NameHarvest: economy.name_harvest,
    gather.KeepOrArrange: economy.keep_or_arrange,
    gather.PlaceWorkers: economy.place_worker,
    trade.PayFee: economy.pay_fee,
    trade.SwapCubes: economy.swap_cubes,
    build.BuyBuildings: economy.buy_building,
    build.WaiveCubes: economy.waive_cube,
    recruit.BuyUnits: economy.buy_unit,
    new_age.AdvanceAge: economy.advance_age,
    attack.PickTarget: battle.pick_target,
    attack.CommitUnits: battle.commit_unit,
    duel.StepIn: battle.step_in,
    duel.UseTactic: battle.use_tactic,
    casualties.SaveUnit: battle.save_unit,
    armies.BanishUnits: battle.banish_unit,
    armies.ReinforceArmy: battle.reinforce_army,
    gifts.GainResources: effects.gain_resource,
    gifts.GainUnits: effects.gain_unit,
    gifts.GainBuildings: effects.gain_building,
    gifts.SacrificeUnits: effects.sacrifice_unit,
    raids.StealResources: effects.steal_resource,
    raids.DestroyUnits: effects.destroy_unit,
    raids.DestroyBuildings: effects.destroy_building,
    raids.DestroyTiles: effects.destroy_tile,
    raids.StealTiles: effects.steal_tile,
    raids.ExchangeTiles: effects.exchange_tile,
}


def decide(outlook: Outlook, step: Step[Any], moves: Moves, luck: Callable[[], Chance]) -> Move:
    decider = DECIDERS.get(type(step))
    if decider is not None:
        return decider(outlook, step, moves)
    if type(step) is duel.SendUnit:
        return luck().pick(battle.send_units(outlook, step, moves))
    # Steps list the moves that do something before the one that declines.
    return moves[0]
