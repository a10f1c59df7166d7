"""The words of the effects that change the armies in a battle."""

from aom.content.english import amount
from aom.core.seats import Seat
from aom.games.mythology.model import battle_effects
from aom.games.mythology.model.references import ANY
from aom.games.mythology.rules.battle.duel import SendInTheOpen
from aom.games.mythology.rules.effects import armies
from aom.games.mythology.text.decisions.asking import Asking, asks
from aom.games.mythology.text.decisions.battle import army_facts, best_first, contender, sides
from aom.games.mythology.text.rules_text.clauses import flips_sides, reads
from aom.games.mythology.text.rules_text.voice import Voice
from aom.games.mythology.text.speaker import Speaker
from aom.games.mythology.text.story.telling import tells
from aom.text.decision import Decision, Option


def struck(voice: Voice, units: tuple[str, ...], count: int, target: battle_effects.Target) -> str:
    if target in ("enemy", "own"):
        return f"{voice.units(units, count)} of {'your' if target == 'own' else 'the enemy'} army"
    fighter = "it" if voice.of_a_unit else "your fighter"
    kind = "" if ANY in units else f" (if it is {voice.units(units, 1)})"
    return f"{'the opponent' if target == 'opponent' else fighter}{kind}"


def _late(effect: battle_effects.Banish | battle_effects.Rout) -> str:
    return ", unless that was your last unit" if effect.when == "killed" else ""


def unit_options(ask: Asking, verb: str, owner: Seat) -> list[Option]:
    say = ask.say
    return ask.options(
        lambda move: Option(
            move, verb, say.unit(owner, move.args[0]), say.unit_text(owner, move.args[0])
        )
    )


@reads(battle_effects.Banish)
def banish(voice: Voice, effect: battle_effects.Banish) -> str:
    return f"send {struck(voice, effect.banish, effect.amount, effect.target)} home{_late(effect)}"


@asks(armies.BanishUnits)
def banish_units(ask: Asking, step: armies.BanishUnits) -> Decision:
    theirs = step.target == "enemy"
    prompt = f"Which {'enemy unit' if theirs else 'of your units'} do you send home?"
    return Decision(prompt, army_facts(ask), unit_options(ask, "Banish", sides(ask)[theirs].seat))


@reads(battle_effects.Slay)
def slay(voice: Voice, effect: battle_effects.Slay) -> str:
    picker = ", as the enemy picks" if effect.picked_by == "enemy" else ""
    return f"kill {struck(voice, effect.slay, effect.amount, effect.target)} outright{picker}"


@asks(armies.SlayUnits)
def slay_units(ask: Asking, step: armies.SlayUnits) -> Decision:
    theirs = step.target == "enemy"
    prompt = f"Which {'enemy unit' if theirs else 'of your units'} is killed?"
    return Decision(prompt, army_facts(ask), unit_options(ask, "Slay", sides(ask)[theirs].seat))


@tells(armies.SlainBy)
def slain_by(say: Speaker, event: armies.SlainBy) -> str:
    return f"{say.fighter(event.seat, event.unit)} was struck by {say.source(None, event.source)}."


@reads(battle_effects.Stun)
def stun(voice: Voice, effect: battle_effects.Stun) -> str:
    units = struck(voice, effect.stun, effect.amount, effect.target)
    return f"keep {units} out of the next duel, unless no other unit can fight it"


@asks(armies.StunUnits)
def stun_units(ask: Asking, step: armies.StunUnits) -> Decision:
    options = unit_options(ask, "Stun", sides(ask)[step.target in ("enemy", "opponent")].seat)
    return Decision("Which unit sits out the next duel?", army_facts(ask), options)


@tells(armies.Stunned)
def stunned(say: Speaker, event: armies.Stunned) -> str:
    return f"{say.fighter(event.seat, event.unit)} was stunned by {say.source(None, event.source)}."


@asks(SendInTheOpen)
def send_in_the_open(ask: Asking, step: SendInTheOpen) -> Decision:
    enemy = sides(ask)[1]
    theirs = (step.unit,) if step.unit else enemy.army
    options = ask.options(
        lambda move: contender(ask, "Send", move, theirs),
        retreat=("Retreat", "give up the battle and keep your units"),
    )
    prompt = "Which unit do you send? The enemy will see it before picking."
    if step.unit:
        prompt = f"Which unit do you send against {ask.say.unit(enemy.seat, step.unit)}?"
    return Decision(prompt, army_facts(ask), best_first(ask, options, theirs))


@reads(battle_effects.Heal)
def heal(voice: Voice, effect: battle_effects.Heal) -> str:
    return (
        f"bring {voice.units(effect.heal, effect.amount)} of yours killed in this battle home alive"
    )


@asks(armies.HealUnits)
def heal_units(ask: Asking, step: armies.HealUnits) -> Decision:
    return Decision(
        "Which of your fallen comes home alive?", (), unit_options(ask, "Heal", ask.seat)
    )


@tells(armies.Healed)
def healed(say: Speaker, event: armies.Healed) -> str:
    healer = say.source(event.seat, event.source)
    return f"{say.fighter(event.seat, event.unit)} was healed by {healer}, and went home."


@reads(battle_effects.RegainLives)
def regain_lives(voice: Voice, effect: battle_effects.RegainLives) -> str:
    return f"that unit regains {amount(effect.regain_lives, 'lost life', 'lost lives')}"


@tells(armies.LivesRegained)
def lives_regained(say: Speaker, event: armies.LivesRegained) -> str:
    return f"{say.fighter(event.seat, event.unit)} regained {amount(event.lives, 'life', 'lives')}."


@reads(battle_effects.Reinforce)
def reinforce(voice: Voice, effect: battle_effects.Reinforce) -> str:
    late = ", unless none of it is left" if effect.when == "killed" else ""
    late = ", even if none of it is left" if effect.last_stand else late
    return f"you may bring {voice.units(effect.reinforce, 1)} from home into your army{late}"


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
    if effect.when == "attacked":
        return "the attack is called off"
    own = (effect.rout == "own") != flips_sides(effect)
    return f"{'retreat at once' if own else 'the enemy retreats'}{_late(effect)}"


@reads(battle_effects.Grow)
def grow(voice: Voice, effect: battle_effects.Grow) -> str:
    dice = amount(effect.grow, "more die", "more dice")
    return f"your units of that kind roll {dice} in this battle, until one loses a duel"


@tells(armies.Grew)
def grew(say: Speaker, event: armies.Grew) -> str:
    dice = amount(event.dice, "extra die", "extra dice")
    return f"{say.fighter(event.seat, event.unit)} grew, to {dice}."
