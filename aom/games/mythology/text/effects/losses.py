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
from aom.games.mythology.text.rules_text.clauses import clause_text, reads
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
    cubes, fewer = voice.resources(effect.give, effect.amount), " (or fewer)" * effect.may_stop
    return f"give {cubes}{fewer} to {OWNERS[effect.whose]}"


@asks(losses.GiveResources)
def give_resources(ask: Asking, step: losses.GiveResources) -> Decision:
    def describe(move: Move) -> Option:
        seat, id = move.args
        gift = f"{ask.say.anything(id)} to {ask.say.cast.whom(seat)}"
        return Option(move, "Give 1", gift, f"leaves you {ask.me.resources[id] - 1}")

    progress = f"{step.left} to go." if step.left > 1 else ""
    options = ask.options(describe, done=("Done", "give no more"))
    return Decision("What do you give?", (ask.purse(),), options, progress=progress)


@tells(losses.ResourceGiven, merges=True)
def resource_given(say: Speaker, run: Sequence[losses.ResourceGiven]) -> str:
    cubes = say.cubes_of(each.resource for each in run)
    return f"{say.cast.who(run[0].seat)} gave {cubes} to {say.cast.whom(run[0].victim)}."


@reads(one_offs.Offer)
def offer(voice: Voice, effect: one_offs.Offer) -> str:
    given = voice.resources(effect.offer, effect.amount)
    if effect.asking == 0:
        return f"offer {'up to ' * effect.may_stop}{given} to {OWNERS[effect.whose]}"
    asked = voice.resources(effect.in_return, effect.asking or effect.amount)
    fewer = " (or fewer, on either side)" * effect.may_stop
    return f"offer {given} to {OWNERS[effect.whose]}, who may give {asked} in return{fewer}"


@asks(losses.MakeOffer)
def make_offer(ask: Asking, step: losses.MakeOffer) -> Decision:
    say, giving = ask.say, len(step.given) < step.giving

    def describe(move: Move) -> Option:
        if giving:
            gift = f"{say.anything(move.args[1])} to {say.cast.whom(move.args[0])}"
            return Option(move, "Offer 1", gift, f"you have {ask.me.resources[move.args[1]]}")
        held = ask.board.players[step.victims[0]].resources[move.args[0]]
        return Option(move, "Ask for 1", say.anything(move.args[0]), f"they have {held}")

    named = [say.cubes_of(cubes) for cubes in (step.given, step.received) if cubes]
    facts = (ask.purse(), *([f"So far you offer {' for '.join(named)}."] if named else []))
    prompt = "What do you offer?" if giving else "What do you ask in return?"
    return Decision(prompt, facts, ask.options(describe, done=("Done", "name no more")))


@asks(losses.AnswerOffer)
def answer_offer(ask: Asking, step: losses.AnswerOffer) -> Decision:
    say = ask.say
    price = f" for your {say.cubes_of(step.received)}" * bool(step.received)
    inner = ask.rules.index.clauses[step.clause].inner if step.clause else {}
    voice = Voice(ask.rules, "upgrade", say.cultures[step.owner], nested=True)
    then, otherwise = (
        "; ".join(f'they get "{clause_text(voice, each)}"' for each in inner.get(key, ()))
        for key in ("then", "else")
    )
    terms = details(f"get {say.cubes_of(step.given)}{price}", then)
    options = ask.options(
        lambda move: Option(move, "Accept", "", terms),
        decline=("Decline", otherwise or "nothing happens"),
    )
    return Decision(f"Do you take {say.cast.whose(step.owner)} offer?", (ask.purse(),), options)


@tells(losses.Bartered)
def bartered(say: Speaker, event: losses.Bartered) -> str:
    terms = " for ".join(say.cubes_of(each) for each in (event.given, event.received) if each)
    answer = "accepted" if event.accepted else "refused"
    return f"{say.cast.who(event.victim)} {answer} {say.cast.whose(event.seat)} offer of {terms}."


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
