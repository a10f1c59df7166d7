"""The words of the effects that mark, transform, summon and borrow single units."""

from aom.games.mythology.model import battle_effects
from aom.games.mythology.model.marked_units import kind_of
from aom.games.mythology.rules.effects import single_units
from aom.games.mythology.text.decisions.asking import Asking, asks
from aom.games.mythology.text.decisions.battle import army_facts
from aom.games.mythology.text.effects.armies import struck, unit_options
from aom.games.mythology.text.rules_text.clauses import reads
from aom.games.mythology.text.rules_text.voice import Voice
from aom.games.mythology.text.speaker import Speaker
from aom.games.mythology.text.story.telling import tells
from aom.text.decision import Decision, Option


def _changed(voice: Voice, effect: battle_effects.UnitChange) -> str:
    text = struck(voice, effect.units, effect.amount, effect.target)
    return text.replace("of your army", "of yours")


@reads(battle_effects.Mark)
def mark(voice: Voice, effect: battle_effects.Mark) -> str:
    span = "for good" if effect.keeps else "until its owner's battle ends"
    return f"mark {_changed(voice, effect)} as {voice.rules.abilities[effect.mark].name} {span}"


@reads(battle_effects.Unmark)
def unmark(voice: Voice, effect: battle_effects.Unmark) -> str:
    return f"take {voice.rules.abilities[effect.unmark].name} off {_changed(voice, effect)}"


@reads(battle_effects.Transform)
def transform(voice: Voice, effect: battle_effects.Transform) -> str:
    return f"turn {_changed(voice, effect)} into {voice.units([effect.transform], 1)}"


@asks(single_units.ChangeUnits)
def change_units(ask: Asking, step: single_units.ChangeUnits) -> Decision:
    owner = step.owner(ask.board) or ask.seat
    if step.mark:
        change = f"{'loses' if step.sheds else 'gains'} {ask.rules.abilities[step.mark].name}"
    else:
        change = f"turns into the {ask.say.unit(owner, str(step.becomes))}"
    whose = "of your units" if owner == ask.seat else "enemy unit"
    return Decision(f"Which {whose} {change}?", (), unit_options(ask, "Alter", owner))


@tells(single_units.UnitChanged)
def unit_changed(say: Speaker, event: single_units.UnitChanged) -> str:
    after, cause = say.unit(event.seat, event.becomes), say.source(None, event.source)
    return f"{say.fighter(event.seat, event.unit)} became the {after}, by {cause}."


@reads(battle_effects.Summon)
def summon(voice: Voice, effect: battle_effects.Summon) -> str:
    units = voice.units(effect.summon, effect.amount)
    if effect.copy_of:
        units = f"a copy of {struck(voice, effect.summon, effect.amount, effect.copy_of)}"
    return f"add {units} to your army, to vanish after the battle"


@asks(single_units.SummonUnits)
def summon_units(ask: Asking, step: single_units.SummonUnits) -> Decision:
    prompt = "Which unit joins you for this battle?"
    return Decision(prompt, army_facts(ask), unit_options(ask, "Summon", ask.seat))


@tells(single_units.UnitSummoned)
def unit_summoned(say: Speaker, event: single_units.UnitSummoned) -> str:
    cause = say.source(event.seat, event.source)
    return f"{say.fighter(event.seat, event.unit)} joined the battle, by {cause}."


@reads(battle_effects.Borrow)
def borrow(voice: Voice, effect: battle_effects.Borrow) -> str:
    lend = f"each player not in the battle may lend your army {voice.units(effect.borrow, 1)}"
    return f"{lend}, which goes back if it survives"


@asks(single_units.LendUnit)
def lend_unit(ask: Asking, step: single_units.LendUnit) -> Decision:
    say = ask.say
    options = ask.options(
        lambda move: Option(
            move, "Lend", say.unit(ask.seat, move.args[0]), "it comes back if it survives"
        ),
        decline=("Decline", "you keep out of it"),
    )
    return Decision(f"Do you lend {say.cast.whom(step.borrower)} a unit?", army_facts(ask), options)


@tells(single_units.UnitLent)
def unit_lent(say: Speaker, event: single_units.UnitLent) -> str:
    unit = say.unit(event.seat, kind_of(event.unit))
    return f"{say.cast.who(event.lender)} lent {say.cast.whom(event.seat)} the {unit}."


@tells(single_units.UnitDeparted)
def unit_departed(say: Speaker, event: single_units.UnitDeparted) -> str:
    fate = f"went back to {say.cast.whom(event.lender)}" if event.lender else "vanished"
    return f"{say.fighter(event.seat, event.unit)} {fate}."
