"""The questions of gods' gifts and raids, and of a battle's spoils."""

from aom.content.english import amount
from aom.core.moves import Move
from aom.mythology import events as e
from aom.mythology.describing.pieces import building_text
from aom.mythology.effects import gifts, raids

from ..interface import Question
from ..phrases import details
from .asking import Asking


def gain_resources(ask: Asking, step: gifts.GainResources) -> Question:
    def describe(move: Move) -> tuple[str, str]:
        id = move.args[0]
        return f"Gain 1 {ask.say.anything(id)}", f"the bank has {ask.board.bank[id]}"

    entries = sorted(ask.entries(describe), key=lambda each: ask.me.resources[each.move.args[0]])
    prompt = f"{_gift(ask, step, 'resource')} Which?"
    return Question(prompt, (ask.purse(),), tuple(entries), several=step.left > 1)


def gain_units(ask: Asking, step: gifts.GainUnits) -> Question:
    say, seat = ask.say, ask.seat
    entries = ask.entries(
        lambda move: (f"Gain {say.unit(seat, move.args[0])}", say.unit_text(seat, move.args[0]))
    )
    facts = (f"Your units: {say.units(seat, ask.me.units)}.",)
    prompt = f"{_gift(ask, step, 'unit')} Which?"
    return Question(prompt, facts, tuple(entries), several=step.left > 1)


def gain_buildings(ask: Asking, step: gifts.GainBuildings) -> Question:
    say = ask.say
    entries = ask.entries(
        lambda move: (f"Gain {say.buildings(move.args)}", building_text(ask.rules, move.args[0]))
    )
    facts = (f"Your city: {say.buildings(ask.me.buildings)}.",)
    prompt = f"{_gift(ask, step, 'building')} Which?"
    return Question(prompt, facts, tuple(entries), several=step.left > 1)


def _gift(
    ask: Asking, step: gifts.GainResources | gifts.GainUnits | gifts.GainBuildings, noun: str
) -> str:
    return f"{ask.say.source(ask.seat, step.source)} has {amount(step.left, noun)} to give you."


def sacrifice_units(ask: Asking, step: gifts.SacrificeUnits) -> Question:
    say, seat = ask.say, ask.seat
    reward = f"becomes {say.unit(seat, step.becomes)}" if step.becomes else ""

    def describe(move: Move) -> tuple[str, str]:
        id = move.args[0]
        return f"Sacrifice {say.unit(seat, id)}", details(say.unit_text(seat, id), reward)

    entries = ask.entries(describe, done=("Done", "sacrifice no more"))
    count = f"{'up to ' * step.may_stop}{amount(step.left, 'unit')}"
    prompt = f"{say.source(seat, step.source)} takes {count} of yours. Which?"
    facts = (f"Your units: {say.units(seat, ask.me.units)}.",)
    return Question(prompt, facts, tuple(entries), several=step.left > 1)


def raid(ask: Asking, step: raids.Raid) -> Question:
    say, verb = ask.say, step.verb().verb

    def describe(move: Move) -> tuple[str, str]:
        victim = move.args[0]
        name, detail = _prize(ask, step, move)
        whose = "your own" if victim == ask.seat else say.cast.whose(victim)
        return f"{verb.capitalize()} {whose} {name}", detail

    entries = sorted(ask.entries(describe), key=lambda each: each.move.args[0] == ask.seat)
    prompt = f"What do you {verb}?" + (f" {step.left} to go." if step.left > 1 else "")
    facts = (ask.purse(),) if isinstance(step, raids.StealResources) else ()
    return Question(prompt, facts, tuple(entries), several=step.left > 1)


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


def exchange_tiles(ask: Asking, step: raids.ExchangeTiles) -> Question:
    say, tiles = ask.say, ask.rules.tiles

    def describe(move: Move) -> tuple[str, str]:
        own, victim, theirs = move.args
        return f"Take {say.cast.whose(victim)} {say.tile(theirs)}", f"give {say.tile(own)}"

    def loss(move: Move) -> int:
        return tiles[move.args[0]].amount - tiles[move.args[2]].amount

    entries = sorted(ask.entries(describe), key=lambda each: loss(each.move))
    return Question("Which tiles do you exchange?", (), tuple(entries))
