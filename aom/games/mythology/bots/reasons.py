"""Why `normal` makes a move, in a line that a newcomer can follow."""

from math import fsum
from typing import Any

from aom.content.english import amount
from aom.core.moves import DONE, Move
from aom.core.steps import Step
from aom.games.mythology.bots.choices.battle import Front
from aom.games.mythology.bots.choices.turn import claim_on
from aom.games.mythology.bots.duels import duel_chance, open_odds
from aom.games.mythology.bots.forecasts import harvests
from aom.games.mythology.bots.outlook import Outlook
from aom.games.mythology.bots.races import Race
from aom.games.mythology.bots.warfare import Assault, best_assault, prize_cubes
from aom.games.mythology.model.notation import BURN, DECLINE, KEEP, RETREAT
from aom.games.mythology.model.references import Action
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
from aom.games.mythology.rules.battle.strength import Fighter
from aom.games.mythology.rules.cards import InvokeGod, PlayCard
from aom.games.mythology.rules.effects import armies, gifts, raids
from aom.games.mythology.rules.hands import ChooseCards, DiscardCards
from aom.games.mythology.rules.production import ALL
from aom.games.mythology.rules.turn import PlaceCube
from aom.games.mythology.text.naming import AREA_NAMES, price_phrase

_USES: dict[Action, str] = {
    "explore": "add a tile, which pays in every Gather that suits it",
    "gather": "collect resources",
    "trade": "swap cubes that you cannot use for ones that you can",
    "build": "put up a building",
    "recruit": "turn resources into units",
    "new_age": "advance, for a larger hand and a hero",
    "attack": "raid a neighbour",
}

_STOPPING: dict[type, str] = {
    ChooseCards: "Random cards are stronger than the permanent ones that are left.",
    DiscardCards: "What you hold is worth keeping for the next turn.",
    trade.PayFee: "No swap would be worth the fee.",
    trade.SwapCubes: "You now have the best mix of cubes that you can get.",
    build.BuyBuildings: "No building that you can afford is worth its price now.",
    recruit.BuyUnits: "No unit that you can afford is worth its price now.",
    new_age.AdvanceAge: "The cubes are worth more than the next age would be.",
    attack.PickTarget: "Any attack would probably cost you more than it wins.",
    attack.CommitUnits: "You would probably lose units for little: keep them at home.",
    gifts.SacrificeUnits: "Your other units are worth more as they are.",
}

_PLAIN: dict[type, str] = {
    DiscardCards: "A fresh card will probably do more for you.",
    gather.PlaceWorkers: "There it earns most in this Gather, or is ready for the next.",
    trade.PayFee: "It is the cube that you can spare best.",
    build.WaiveCubes: "It is the cube that you can spare least.",
    new_age.AdvanceAge: "A larger hand will repay the price in the turns that are left.",
    attack.CommitUnits: "It is among your best units against the army that you should expect.",
    armies.BanishUnits: "It is the enemy unit that your army does worst against.",
    armies.ReinforceArmy: "Of your units at home, it does best against their army.",
    gifts.GainResources: "It is the resource that you have most use for.",
    gifts.GainUnits: "It does best against your neighbours' units.",
    gifts.GainBuildings: "It is the building that does most for you.",
    gifts.SacrificeUnits: "It is the unit that you will miss least.",
    raids.StealResources: "It does most to help your recruiting and to hinder theirs.",
    raids.StealTiles: "It is the tile that does most for you, counting what they lose.",
    raids.DestroyUnits: "It is the loss that sets your rivals back most.",
    raids.DestroyBuildings: "It is the loss that sets your rivals back most.",
    raids.DestroyTiles: "It is the loss that sets your rivals back most.",
    raids.ExchangeTiles: "It is the exchange that gains you most and them least.",
}


def reason_for(outlook: Outlook, step: Step[Any], move: Move) -> str:
    if move == DONE and type(step) in _STOPPING:
        return _STOPPING[type(step)]
    if type(step) in _PLAIN:
        return _PLAIN[type(step)]
    id = move.args[0] if move.args else ""
    match step:
        case PlaceCube():
            return _cube(outlook, id)
        case ChooseCards():
            return f"It makes sure that you can {_USES[outlook.roster.cards[id].action]}."
        case PlayCard() if move.verb == BURN.verb:
            return "No card would help you just now, and you will miss this one least."
        case PlayCard():
            return _play(outlook, id)
        case InvokeGod() | casualties.SaveUnit():
            return f"It is {'not ' if move == DECLINE else ''}worth its price here."
        case explore.PickTile():
            tile = outlook.rules.tiles[id]
            cubes = _cubes(outlook, {tile.resource: tile.amount})
            return f"Its {cubes} fits best with your other tiles."
        case gather.NameHarvest():
            return _gathering(outlook, "choice", id)
        case gather.KeepOrArrange() if move == KEEP:
            return "Your workers already stand where they earn most."
        case gather.KeepOrArrange():
            return "Your workers could stand where they earn more."
        case trade.SwapCubes() if move.verb == "swap":
            given, got = (outlook.rules.resources[each].name for each in move.args)
            return f"You have more {given} than you can use, and too little {got}."
        case trade.SwapCubes():
            return "A victory cube is worth more than these resources."
        case build.BuyBuildings():
            return _building(outlook, id)
        case recruit.BuyUnits():
            return _recruit(outlook, id)
        case attack.PickTarget() if assault := best_assault(outlook, step.limit, outlook.god):
            return _assault(outlook, assault)
        case duel.SendUnit() | duel.StepIn() | duel.UseTactic():
            return _duel(Front(outlook), step, move)
    return "It looks as good as any other move."


def _cubes(outlook: Outlook, cubes: dict[str, int]) -> str:
    return price_phrase(outlook.rules, cubes)


def _cube(outlook: Outlook, card: str) -> str:
    races = {
        "most_units": (outlook.unit_race, "unit"),
        "most_buildings": (outlook.building_race, "building"),
        "most_tiles": (outlook.tile_race, "tile"),
    }
    won_by = outlook.rules.victory_cards[card].won_by
    if won_by in races:
        return f"It is the card that you are best placed to win: {_lead(*races[won_by])}."
    if won_by == "battle":
        return "Your best hope is to win the next battle, which takes these cubes at once."
    if claim_on(outlook, card) > 0:
        return "You are nearest to the building that takes these cubes."
    return "Anywhere else an opponent would probably win it, so this buries it out of their reach."


def _lead(race: Race, noun: str) -> str:
    if not race.lead:
        return f"you are level on {noun}s"
    return f"you are {amount(abs(race.lead), noun)} {'ahead' if race.lead > 0 else 'behind'}"


def _play(outlook: Outlook, id: str) -> str:
    card = outlook.roster.cards[id]
    if card.power and outlook.almanac.purses.covers(outlook.purse, outlook.roster.god_prices[id]):
        return f"It lets you {_USES[card.action]}, and you can afford its god's power."
    if card.action == "attack" and (assault := best_assault(outlook, card.limit or 1, None)):
        return _assault(outlook, assault)
    if card.action == "gather":
        collects = card.collects or ALL
        return _gathering(outlook, collects, harvests(outlook, collects, None)[0][1])
    return f"It lets you {_USES[card.action]}."


def _gathering(outlook: Outlook, collects: str, name: str) -> str:
    purses = outlook.almanac.purses
    _, _, own, shared = next(
        each for each in harvests(outlook, collects, outlook.god) if each[1] == name
    )
    paid = purses.lesser(own, outlook.ceiling - outlook.purse)
    cubes = _cubes(outlook, dict(zip(purses.one, purses.counts(paid), strict=True)))
    others = (
        "the best haul once the others' share is counted"
        if shared
        else "and the others little or nothing"
    )
    return f"You can collect {cubes}, {others}."


def _assault(outlook: Outlook, assault: Assault) -> str:
    cubes, area = prize_cubes(outlook), AREA_NAMES[assault.area]
    prize = f" and take {amount(cubes, 'victory cube')}" if cubes else ""
    return f"Your chance to raid {assault.target}'s {area}{prize} is about {assault.chance:.0%}."


def _building(outlook: Outlook, id: str) -> str:
    if id in outlook.almanac.endings:
        return "It ends the game while you are ahead."
    return f"It is the best building for its price; {_lead(outlook.building_race, 'building')}."


def _recruit(outlook: Outlook, id: str) -> str:
    chances = [
        duel_chance(
            open_odds(outlook.almanac, outlook.player.culture, each.culture), (id,), each.units
        )
        for each in outlook.neighbours
        if each.units
    ]
    if not chances or not outlook.later_turns:
        return f"It adds most to your army for its price; {_lead(outlook.unit_race, 'unit')}."
    wins = fsum(chances) / len(chances)
    return f"It is the best value: it wins {wins:.0%} of duels with your neighbours' units."


def _duel(front: Front, step: Step[Any], move: Move) -> str:
    if move == RETREAT:
        return "Fighting on would probably cost more units than the battle is worth."
    if type(step) is duel.SendUnit:
        wins = duel_chance(front.odds, move.args, front.enemy.army)
        return (
            f"It wins {wins:.0%} of duels with their army; vary your picks to stay hard to counter."
        )
    fighter = Fighter(front.side.fighter or "")
    now = front.chance_with(fighter)
    if move == DECLINE:
        return f"You do best as you are: your chance in this duel is {now:.0%}."
    changed = (
        Fighter(move.args[0]) if type(step) is duel.StepIn else Fighter(fighter.unit, move.args[0])
    )
    return f"It takes your chance in this duel from {now:.0%} to {front.chance_with(changed):.0%}."
