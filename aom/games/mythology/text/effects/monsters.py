"""The words for a fight with monsters that are nobody's."""

from aom.core.moves import Move
from aom.games.mythology.model import one_offs
from aom.games.mythology.model.references import ANY
from aom.games.mythology.rules.battle.odds import chance_between
from aom.games.mythology.rules.battle.strength import monster_culture, monster_strengths
from aom.games.mythology.rules.effects import monsters
from aom.games.mythology.text.decisions.asking import Asking, asks
from aom.games.mythology.text.dice import might
from aom.games.mythology.text.naming import unit_name
from aom.games.mythology.text.rules_text.clauses import reads
from aom.games.mythology.text.rules_text.pieces import unit_text
from aom.games.mythology.text.rules_text.voice import Voice
from aom.games.mythology.text.speaker import Speaker
from aom.games.mythology.text.story.telling import tells
from aom.text.decision import Decision, Option
from aom.text.phrases import percent


@reads(one_offs.Fight)
def fight(voice: Voice, effect: one_offs.Fight) -> str:
    foes = voice.units([effect.fight], effect.amount)
    units = "units" if ANY in effect.units else voice.units(effect.units)
    end = "you win, give up or have none left" if effect.may_stop else "you win or have none left"
    return f"duel {foes} (neutral) with your {units} at home, until {end}"


@asks(monsters.FightMonster)
def fight_monster(ask: Asking, step: monsters.FightMonster) -> Decision:
    rules, name = ask.rules, unit_name(ask.rules, step.monster)

    def describe(move: Move) -> Option:
        pair = monster_strengths(rules, ask.board, ask.seat, move.args[0], step.monster)
        odds = f"it wins {percent(chance_between(rules, *pair))}, and dies if not"
        return Option(move, "Send", ask.say.unit(ask.seat, move.args[0]), odds)

    facts = (f"{name}: {unit_text(rules, monster_culture(rules, step.monster), step.monster)}",)
    options = ask.options(describe, retreat=("Retreat", "give up the fight and keep your units"))
    progress = f"{step.left} to beat." if step.left > 1 else ""
    return Decision(f"Which unit duels the neutral {name}?", facts, options, progress=progress)


@tells(monsters.MonsterFought, main=True)
def monster_fought(say: Speaker, event: monsters.MonsterFought) -> str:
    deed, foe = "beat" if event.won else "was killed by", unit_name(say.rules, event.monster)
    own, its = (
        f"{score} with {might(say.rules, dice)}"
        for score, dice in zip(event.scores, event.dice, strict=True)
    )
    return f"{say.fighter(event.seat, event.unit)} {deed} a neutral {foe}: {own} against {its}."
