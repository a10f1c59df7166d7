"""The words of the effects that change the armies in a battle."""

from aom.content.english import amount
from aom.games.mythology.model import battle_effects
from aom.games.mythology.rules.effects import armies
from aom.games.mythology.text.decisions.asking import Asking, asks
from aom.games.mythology.text.decisions.battle import army_facts, best_first, contender, sides
from aom.games.mythology.text.rules_text.one_offs import reads
from aom.games.mythology.text.rules_text.voice import Voice
from aom.games.mythology.text.speaker import Speaker
from aom.games.mythology.text.story.telling import tells
from aom.text.decision import Decision, Option


@reads(battle_effects.Banish)
def banish(voice: Voice, effect: battle_effects.Banish) -> str:
    return f"send {voice.units(effect.banish, effect.amount)} of the enemy army home"


@asks(armies.BanishUnits)
def banish_units(ask: Asking, step: armies.BanishUnits) -> Decision:
    say, enemy = ask.say, sides(ask)[1].seat
    options = ask.options(
        lambda move: Option(
            move, "Banish", say.unit(enemy, move.args[0]), say.unit_text(enemy, move.args[0])
        )
    )
    prompt = "Which enemy unit do you send home?"
    return Decision(prompt, army_facts(ask), options)


@reads(battle_effects.Reinforce)
def reinforce(voice: Voice, effect: battle_effects.Reinforce) -> str:
    return f"you may bring {voice.units(effect.reinforce, 1)} from home into your army"


@asks(armies.ReinforceArmy)
def reinforce_army(ask: Asking, step: armies.ReinforceArmy) -> Decision:
    theirs = sides(ask)[1].army
    options = ask.options(
        lambda move: contender(ask, "Reinforce with", move, theirs),
        decline=("Decline", "nobody joins"),
    )
    prompt = "Does a unit from home join the battle?"
    return Decision(prompt, army_facts(ask), best_first(ask, options, theirs))


@tells(armies.Reinforced)
def reinforced(say: Speaker, event: armies.Reinforced) -> str:
    return f"{say.fighter(event.seat, event.unit)} joined the battle from home."


@reads(battle_effects.Rout)
def rout(voice: Voice, effect: battle_effects.Rout) -> str:
    return "the enemy retreats"


@reads(battle_effects.Grow)
def grow(voice: Voice, effect: battle_effects.Grow) -> str:
    dice = amount(effect.grow, "more die", "more dice")
    return f"your units of that kind roll {dice} in this battle, until one loses a duel"


@tells(armies.Grew)
def grew(say: Speaker, event: armies.Grew) -> str:
    dice = amount(event.dice, "extra die", "extra dice")
    return f"{say.fighter(event.seat, event.unit)} grew, to {dice}."
