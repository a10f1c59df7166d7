"""The words of the effects that concern only the player and the bank."""

from collections.abc import Sequence

from aom.content.english import amount
from aom.core.moves import Move
from aom.games.mythology.model import one_offs
from aom.games.mythology.rules.effects import gifts
from aom.games.mythology.rules.refusals import one
from aom.games.mythology.text.decisions.asking import Asking, asks
from aom.games.mythology.text.naming import unit_name
from aom.games.mythology.text.rules_text.one_offs import reads
from aom.games.mythology.text.rules_text.pieces import building_text
from aom.games.mythology.text.rules_text.voice import Voice
from aom.games.mythology.text.speaker import Speaker
from aom.games.mythology.text.story.telling import tells
from aom.games.mythology.text.story.turn import total
from aom.text.decision import Decision, Option
from aom.text.phrases import details


@reads(one_offs.Gain)
def gain(voice: Voice, effect: one_offs.Gain) -> str:
    return f"gain {voice.resources(effect.gain, effect.amount)}"


@asks(gifts.GainResources)
def gain_resources(ask: Asking, step: gifts.GainResources) -> Decision:
    def describe(move: Move) -> Option:
        id = move.args[0]
        return Option(move, "Gain 1", ask.say.anything(id), f"the bank has {ask.board.bank[id]}")

    options = sorted(ask.options(describe), key=lambda each: ask.me.resources[each.move.args[0]])
    prompt = f"{_gift(ask, step, 'resource')} Which?"
    return Decision(prompt, (ask.purse(),), options)


@tells(gifts.Gained, merges=True)
def gained(say: Speaker, run: Sequence[gifts.Gained]) -> str:
    seat, cubes = run[0].seat, total(each.resources for each in run)
    return f"{say.cast.who(seat)} got {say.cubes(cubes)} from {say.source(seat, run[0].source)}."


@reads(one_offs.Recruit)
def recruit(voice: Voice, effect: one_offs.Recruit) -> str:
    age = " of your present age" if effect.of_current_age else ""
    return f"gain {voice.units(effect.recruit, effect.amount)}{age} for free"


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


@reads(one_offs.Build)
def build(voice: Voice, effect: one_offs.Build) -> str:
    return f"gain {voice.buildings(effect.build, effect.amount)} for free"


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


@reads(one_offs.Sacrifice)
def sacrifice(voice: Voice, effect: one_offs.Sacrifice) -> str:
    least = "1 to " if effect.may_stop and effect.amount > 1 else ""
    home = " at home" if effect.when in one_offs.BATTLE_TRIGGERS else ""
    text = f"give up {least}{voice.units(effect.sacrifice, effect.amount)}{home}"
    # A god is offered only if its first effect can begin. Nothing else waits on a sacrifice.
    needed = voice.bearer == "god" and effect.when == "now" and not voice.after
    if effect.amount > 1 and not effect.may_stop:
        text += f" (or as many as you have{', but at least 1' * needed})"
    elif not needed:
        text += " if you have one"
    if effect.becomes is None:
        return text
    gained = one(unit_name(voice.rules, effect.becomes, voice.culture))
    return f"{text}, and gain {gained} for {'it' if effect.amount == 1 else 'each'}"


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


@tells(gifts.Sacrificed, merges=True)
def sacrificed(say: Speaker, run: Sequence[gifts.Sacrificed]) -> str:
    seat = run[0].seat
    return f"{say.cast.who(seat)} sacrificed {say.units(seat, [each.unit for each in run])}."


@reads(one_offs.Discover)
def discover(voice: Voice, effect: one_offs.Discover) -> str:
    return f"draw {amount(effect.discover, 'tile')} and take up to {effect.picks}"


@reads(one_offs.DrawCards)
def draw_cards(voice: Voice, effect: one_offs.DrawCards) -> str:
    return f"draw {amount(effect.draw_cards, 'random card')}"


@reads(one_offs.ExtraPlays)
def extra_plays(voice: Voice, effect: one_offs.ExtraPlays) -> str:
    return f"play {amount(effect.extra_plays, 'more card')} this turn"


@tells(gifts.ExtraPlaysGained)
def extra_plays_gained(say: Speaker, event: gifts.ExtraPlaysGained) -> str:
    return f"{say.cast.who(event.seat)} may play {amount(event.amount, 'extra card')} this turn."


@reads(one_offs.Score)
def score(voice: Voice, effect: one_offs.Score) -> str:
    return f"take {amount(effect.score, 'victory cube')} from the bank"


@reads(one_offs.Claim)
def claim(voice: Voice, effect: one_offs.Claim) -> str:
    return f"take the victory cubes on {voice.rules.victory_cards[effect.claim].name}"


@reads(one_offs.End)
def end(voice: Voice, effect: one_offs.End) -> str:
    return "the game ends"
