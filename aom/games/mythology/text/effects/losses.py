"""The words of the effects by which a player loses, hands over or sacrifices something."""

from collections.abc import Sequence

from aom.content.english import amount
from aom.core.moves import Move
from aom.games.mythology.model import one_offs
from aom.games.mythology.model.effects import MOST
from aom.games.mythology.model.moments import BATTLE_TRIGGERS
from aom.games.mythology.rules.effects import losses
from aom.games.mythology.rules.refusals import one
from aom.games.mythology.text.decisions.asking import Asking, asks
from aom.games.mythology.text.effects.raids import OWNERS
from aom.games.mythology.text.naming import unit_name
from aom.games.mythology.text.rules_text.clauses import reads
from aom.games.mythology.text.rules_text.voice import Voice
from aom.games.mythology.text.speaker import Speaker
from aom.games.mythology.text.story.telling import tells
from aom.games.mythology.text.story.turn import total
from aom.text.decision import Decision, Option
from aom.text.phrases import details


@reads(one_offs.Lose)
def lose(voice: Voice, effect: one_offs.Lose) -> str:
    return f"lose {voice.resources(effect.lose, effect.amount)}"


@asks(losses.LoseResources)
def lose_resources(ask: Asking, step: losses.LoseResources) -> Decision:
    def describe(move: Move) -> Option:
        id = move.args[0]
        return Option(move, "Pay 1", ask.say.anything(id), f"leaves you {ask.me.resources[id] - 1}")

    options = sorted(ask.options(describe), key=lambda each: -ask.me.resources[each.move.args[0]])
    source = ask.say.source(ask.seat, step.source)
    prompt = f"You lose {amount(step.left, 'resource')} to {source}. Which?"
    return Decision(prompt, (ask.purse(),), options)


@tells(losses.ResourcesLost, merges=True)
def resources_lost(say: Speaker, run: Sequence[losses.ResourcesLost]) -> str:
    seat, cubes = run[0].seat, total(each.resources for each in run)
    return f"{say.cast.who(seat)} lost {say.cubes(cubes)} to {say.source(seat, run[0].source)}."


@reads(one_offs.Give)
def give(voice: Voice, effect: one_offs.Give) -> str:
    return f"give {voice.resources(effect.give, effect.amount)} to {OWNERS[effect.whose]}"


@asks(losses.GiveResources)
def give_resources(ask: Asking, step: losses.GiveResources) -> Decision:
    def describe(move: Move) -> Option:
        seat, id = move.args
        gift = f"{ask.say.anything(id)} to {ask.say.cast.whom(seat)}"
        return Option(move, "Give 1", gift, f"leaves you {ask.me.resources[id] - 1}")

    progress = f"{step.left} to go." if step.left > 1 else ""
    return Decision("What do you give?", (ask.purse(),), ask.options(describe), progress=progress)


@tells(losses.ResourceGiven, merges=True)
def resource_given(say: Speaker, run: Sequence[losses.ResourceGiven]) -> str:
    cubes = say.cubes_of(each.resource for each in run)
    return f"{say.cast.who(run[0].seat)} gave {cubes} to {say.cast.whom(run[0].victim)}."


@reads(one_offs.Sacrifice)
def sacrifice(voice: Voice, effect: one_offs.Sacrifice) -> str:
    least = "1 to " if effect.may_stop and effect.amount > 1 else ""
    home = " at home" if voice.moment in BATTLE_TRIGGERS else ""
    text = f"give up {least}{voice.units(effect.sacrifice, effect.amount)}{home}"
    # A god is offered only if its first effect can begin. Nothing else waits on a sacrifice.
    needed = voice.bearer == "god" and voice.moment == "now" and not (voice.after or voice.nested)
    if effect.whole or effect.may:
        needed = True
    if 1 < effect.amount < MOST and not (effect.may_stop or effect.whole):
        text += f" (or as many as you have{', but at least 1' * needed})"
    elif not needed and effect.amount < MOST:
        text += " if you have one"
    if effect.becomes is None:
        return text
    gained = one(unit_name(voice.rules, effect.becomes, voice.culture))
    return f"{text}, and gain {gained} for {'it' if effect.amount == 1 else 'each'}"


@asks(losses.SacrificeUnits)
def sacrifice_units(ask: Asking, step: losses.SacrificeUnits) -> Decision:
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


@tells(losses.Sacrificed, merges=True)
def sacrificed(say: Speaker, run: Sequence[losses.Sacrificed]) -> str:
    seat = run[0].seat
    return f"{say.cast.who(seat)} sacrificed {say.units(seat, [each.unit for each in run])}."
