"""The questions of gods' gifts and raids, and of a battle's spoils."""

from aom.content.english import amount
from aom.core.moves import Move
from aom.games.mythology.rules import events as e
from aom.games.mythology.rules.effects import gifts, raids
from aom.games.mythology.text.decisions.asking import Asking, asks
from aom.games.mythology.text.rules_text.pieces import building_text
from aom.text.decision import Decision, Option
from aom.text.phrases import details


@asks(gifts.GainResources)
def gain_resources(ask: Asking, step: gifts.GainResources) -> Decision:
    def describe(move: Move) -> Option:
        id = move.args[0]
        return Option(move, "Gain 1", ask.say.anything(id), f"the bank has {ask.board.bank[id]}")

    options = sorted(ask.options(describe), key=lambda each: ask.me.resources[each.move.args[0]])
    prompt = f"{_gift(ask, step, 'resource')} Which?"
    return Decision(prompt, (ask.purse(),), options)


@asks(gifts.GainUnits)
def gain_units(ask: Asking, step: gifts.GainUnits) -> Decision:
    say, seat = ask.say, ask.seat
    options = ask.options(
        lambda move: Option(
            move, "Gain", say.unit(seat, move.args[0]), say.unit_text(seat, move.args[0])
        )
    )
    facts = (f"Your units: {say.units(seat, ask.me.units)}.",)
    prompt = f"{_gift(ask, step, 'unit')} Which?"
    return Decision(prompt, facts, options)


@asks(gifts.GainBuildings)
def gain_buildings(ask: Asking, step: gifts.GainBuildings) -> Decision:
    say = ask.say
    options = ask.options(
        lambda move: Option(
            move, "Gain", say.buildings(move.args), building_text(ask.rules, move.args[0])
        )
    )
    facts = (f"Your city: {say.buildings(ask.me.buildings)}.",)
    prompt = f"{_gift(ask, step, 'building')} Which?"
    return Decision(prompt, facts, options)


def _gift(
    ask: Asking, step: gifts.GainResources | gifts.GainUnits | gifts.GainBuildings, noun: str
) -> str:
    return f"{ask.say.source(ask.seat, step.source)} has {amount(step.left, noun)} to give you."


@asks(gifts.SacrificeUnits)
def sacrifice_units(ask: Asking, step: gifts.SacrificeUnits) -> Decision:
    say, seat = ask.say, ask.seat
    reward = f"becomes {say.unit(seat, step.becomes)}" if step.becomes else ""

    def describe(move: Move) -> Option:
        id = move.args[0]
        return Option(
            move, "Sacrifice", say.unit(seat, id), details(say.unit_text(seat, id), reward)
        )

    options = ask.options(describe, done=("Done", "sacrifice no more"))
    count = f"{'up to ' * step.may_stop}{amount(step.left, 'unit')}"
    prompt = f"{say.source(seat, step.source)} takes {count} of yours. Which?"
    facts = (f"Your units: {say.units(seat, ask.me.units)}.",)
    return Decision(prompt, facts, options)


@asks(
    raids.StealResources,
    raids.StealTiles,
    raids.DestroyUnits,
    raids.DestroyBuildings,
    raids.DestroyTiles,
)
def raid(ask: Asking, step: raids.Raid) -> Decision:
    say, verb = ask.say, step.verb().verb

    def describe(move: Move) -> Option:
        victim = move.args[0]
        name, detail = _prize(ask, step, move)
        whose = "your own" if victim == ask.seat else say.cast.whose(victim)
        return Option(move, verb.capitalize(), f"{whose} {name}", detail)

    options = sorted(ask.options(describe), key=lambda each: each.move.args[0] == ask.seat)
    progress = f"{step.left} to go." if step.left > 1 else ""
    facts = (ask.purse(),) if isinstance(step, raids.StealResources) else ()
    return Decision(f"What do you {verb}?", facts, options, progress=progress)


def _prize(ask: Asking, step: raids.Raid, move: Move) -> tuple[str, str]:
    """The name of the piece that a raid's move strikes, and what to know about it."""
    say, (victim, id) = ask.say, move.args
    match step:
        case raids.StealResources():
            return say.anything(id), f"1 of their {ask.board.players[victim].resources[id]}"
        case raids.DestroyUnits():
            return say.unit(victim, id), say.unit_text(victim, id)
        case raids.DestroyBuildings():
            return say.buildings([id]), building_text(ask.rules, id)
        case raids.StealTiles():
            events = ask.view.preview([move]).events
            if next(each.fits for each in events if isinstance(each, e.TileStolen)):
                return say.tile(id), "it comes to your board"
            return say.tile(id), "you have no space for it, so it goes to the pool"
    return say.tile(id), "it goes back to the pool"


@asks(raids.ExchangeTiles)
def exchange_tiles(ask: Asking, step: raids.ExchangeTiles) -> Decision:
    say, tiles = ask.say, ask.rules.tiles

    def describe(move: Move) -> Option:
        own, victim, theirs = move.args
        return Option(
            move, "Take", f"{say.cast.whose(victim)} {say.tile(theirs)}", f"give {say.tile(own)}"
        )

    def loss(move: Move) -> int:
        return tiles[move.args[0]].amount - tiles[move.args[2]].amount

    options = sorted(ask.options(describe), key=lambda each: loss(each.move))
    return Decision("Which tiles do you exchange?", (), options)
