"""The dice rules of a duel. They need only the open board, so odds, menus and bots share them."""

from typing import Any, Literal, TypeVar

from attrs import define, frozen

from aom.core.seats import Seat
from aom.core.sharing import shared
from aom.games.mythology.model.battle_effects import (
    MOST_REROLLS,
    BestOf,
    Block,
    CopyDice,
    Critical,
    Dice,
    Explode,
    Face,
    FirstStrike,
    ForceReroll,
    Grant,
    HitOn,
    Hits,
    Ignore,
    Immune,
    MultiplyDice,
    Negate,
    Reroll,
    RollModifier,
    Ties,
    Weaken,
)
from aom.games.mythology.model.battle_settings import Tie
from aom.games.mythology.model.index import Clause, Source, selects
from aom.games.mythology.model.pieces import Unit
from aom.games.mythology.model.rules import Rules
from aom.games.mythology.model.settings import Settings
from aom.games.mythology.rules.battle.dice import MOST_DICE, Roll
from aom.games.mythology.rules.board import Battle, Board, Side
from aom.games.mythology.rules.effects.in_force import (
    against_monster,
    in_battle,
    in_duel,
    labels_of,
)
from aom.games.mythology.rules.state import State

E = TypeVar("E")
_NEGATED = {"abilities": ("ability", "trait"), "buildings": ("building",), "gods": ("god",)}


@frozen
class Fighter:
    """A unit of a side's army, with the tactic that it uses."""

    unit: str
    tactic: str | None = None


@frozen(cache_hash=True)
class Style:
    """How a fighter fights a duel that is not decided as the printed ones are."""

    roll: Roll
    strikes: tuple[tuple[Roll, int], ...]
    """Its first strikes, each with the hits that it needs."""
    harmless: bool
    """Whether the opponent is immune to it."""
    tie: Tie
    """What follows a tie between equal ranks."""


@define
class Strength:
    dice: int
    parts: tuple[tuple[Source, int], ...]
    """Where the dice come from. A weakening is negative."""
    tie_rank: int
    clauses: list[Clause[Any]]
    """All that holds for this fighter in this duel."""
    style: Style | None = None
    """Both fighters have one, or neither has: then they roll their dice and count hits."""


def strengths(
    rules: Rules, board: Board, battle: Battle, attacker: Fighter, defender: Fighter
) -> tuple[Strength, Strength]:
    """The attacker's and the defender's. The battle may be an imagined one."""
    attacking, defending = battle.attacker, battle.defender
    first = in_duel(rules, board, battle, attacking, attacker.unit, defender.unit, attacker.tactic)
    second = in_duel(rules, board, battle, defending, defender.unit, attacker.unit, defender.tactic)
    settings, players = rules.rules, board.players
    unit = rules.unit(players[attacking.seat].culture, attacker.unit)
    opponent = rules.unit(players[defending.seat].culture, defender.unit)
    unusual = rules.index.unusual_duels or unit.hit_on or opponent.hit_on
    for clause in first + second:
        if type(clause.effect) is Negate:
            first, second = _unless_negated(first, second), _unless_negated(second, first)
        elif isinstance(clause.effect, RollModifier) or _kills_both(clause):
            unusual = True
    one = _strength(settings, attacking, attacker.unit, unit, first, opponent, second)
    other = _strength(settings, defending, defender.unit, opponent, second, unit, first)
    favoured = settings.ties in ("attacker", "defender") and one.tie_rank == other.tie_rank
    if favoured and not any(map(_kills_both, first + second)):
        (one if settings.ties == "attacker" else other).tie_rank += 1
    if unusual:
        one.style = _style(settings, unit, unit.labels(attacker.unit), one, other)
        other.style = _style(settings, opponent, opponent.labels(defender.unit), other, one)
    return one, other


def strengths_now(state: State) -> tuple[Strength, Strength]:
    """Those of the two fighters in the duel under way."""
    battle = state.battle
    assert battle.attacker.fighter and battle.defender.fighter
    first = shared(Fighter, battle.attacker.fighter, battle.attacker.tactic)
    second = shared(Fighter, battle.defender.fighter, battle.defender.tactic)
    return strengths(state.rules, state.board, battle, first, second)


def monster_strengths(
    rules: Rules, board: Board, seat: Seat, id: str, monster: str
) -> tuple[Strength, Strength]:
    """Those of a player's unit and of a monster, which only their rolls can part."""
    culture, settings, side = monster_culture(rules, monster), rules.rules, Side(seat)
    unit, beast = rules.unit(board.players[seat].culture, id), rules.unit(culture, monster)
    first, second = against_monster(rules, board, seat, id, culture, monster)
    first, second = _unless_negated(first, second), _unless_negated(second, first)
    one = _strength(settings, side, id, unit, first, beast, second)
    other = _strength(settings, side, monster, beast, second, unit, first)
    for kind, own, enemy in ((unit, one, other), (beast, other, one)):
        own.style = Style(_style(settings, kind, frozenset(), own, enemy).roll, (), False, "reroll")
    return one, other


def monster_culture(rules: Rules, monster: str) -> str:
    return next(id for id, each in rules.cultures.items() if monster in each.units)


def tactics(
    rules: Rules, board: Board, battle: Battle, side: Side, unit: str, opponent: str
) -> list[str]:
    """The tactics that a unit may use against an opponent, if its owner can pay for them."""
    abilities = rules.unit(board.players[side.seat].culture, unit).abilities
    if board.invoked or Grant in rules.index.mundane:
        own = labels_of(rules, board, side, unit)
        for grant in _effects(in_battle(rules, board, battle, side), Grant):
            if selects(grant.units, own):
                abilities += (grant.grant,)
    usable = []
    for id in abilities:
        if (ability := rules.abilities[id]).tactic and id not in usable:
            theirs = labels_of(rules, board, battle.sides(side.seat)[1], opponent)
            if not selects(ability.not_against or (), theirs):
                usable.append(id)
    return usable


def _strength(
    settings: Settings,
    side: Side,
    id: str,
    unit: Unit,
    clauses: list[Clause[Any]],
    opponent: Unit,
    enemy_clauses: list[Clause[Any]],
) -> Strength:
    total, parts = unit.dice, [(shared(Source, "unit", id), unit.dice)]
    for label, dice in unit.bonus.items():
        if dice and (label == opponent.class_ or label in opponent.tags):
            parts.append((shared(Source, "bonus", label), dice))
            total += dice
    if not (clauses or enemy_clauses or side.growth or settings.most_dice):
        return Strength(total, tuple(parts), 0, clauses)
    weakening = []
    for clause in enemy_clauses:
        if type(clause.effect) is Negate and clause.effect.negate == "bonuses":
            del parts[1:]
        elif type(clause.effect) is Weaken and clause.effect.target == "opponent":
            weakening.append(clause)
    if id in side.growth:
        parts.append((shared(Source, "growth", id), side.growth.count(id)))
    tie_rank = 0
    for clause in clauses:
        match clause.effect:
            case Dice(dice=dice, defence=defence):
                if not (defence and any(type(c.effect) is Ignore for c in enemy_clauses)):
                    parts.append((clause.source, dice))
            case CopyDice(copy_dice=whose):
                parts.append((clause.source, (unit if whose == "own" else opponent).dice))
            case Ties(ties="win" | "lose" as ties):
                tie_rank = -1 if ties == "lose" or tie_rank < 0 else 1
            case Weaken(target="fighter"):
                weakening.append(clause)
    total = sum([dice for _, dice in parts])
    for clause in weakening:
        if lost := min(clause.effect.weaken, total - 1):
            parts.append((clause.source, -lost))
            total -= lost
    for held, target in ((clauses, "fighter"), (enemy_clauses, "opponent")):
        for clause in held:
            if type(effect := clause.effect) is MultiplyDice and effect.target == target:
                after = max(1, min(total * effect.multiply_dice // effect.divided_by, MOST_DICE))
                parts.append((clause.source, after - total))
                total = after
    if settings.most_dice and total > settings.most_dice:
        parts.append((Source("limit", "most_dice"), settings.most_dice - total))
        total = settings.most_dice
    return Strength(total, tuple(parts), tie_rank, clauses)


def _unless_negated(clauses: list[Clause[Any]], enemy: list[Clause[Any]]) -> list[Clause[Any]]:
    """Negations themselves stand, so that it does not matter whose comes first."""
    kinds = {kind for each in _effects(enemy, Negate) for kind in _NEGATED.get(each.negate, ())}
    return [
        each for each in clauses if each.source.kind not in kinds or type(each.effect) is Negate
    ]


def _kills_both(clause: Clause[Any]) -> bool:
    return type(clause.effect) is Ties and clause.effect.ties == "both_die"


def _effects(clauses: list[Clause[Any]], kind: type[E]) -> list[E]:
    return [clause.effect for clause in clauses if type(clause.effect) is kind]


def _style(
    settings: Settings, unit: Unit, labels: frozenset[str], own: Strength, enemy: Strength
) -> Style:
    ours, theirs = own.clauses, enemy.clauses
    sides, printed = settings.sides, unit.hit_on or settings.lowest_hit
    hit_on = min((each.hit_on for each in _effects(ours, HitOn)), default=printed)
    dice, plus = (
        (own.dice, 0) if settings.duel_dice == "printed" else (settings.duel_dice, own.dice)
    )
    miss = hit_on - 1 if settings.duel_score == "hits" else sides - 1
    usual = miss if settings.duel_score == "hits" else sides // 2
    rerolls = [(min(each.up_to or usual, miss), each.reroll) for each in _effects(ours, Reroll)]
    up_to = max((face for face, _ in rerolls), default=0)
    roll = Roll(
        min(dice, MOST_DICE),
        hit_on,
        sides,
        settings.duel_score,
        plus + sum(each.hits for each in _effects(ours, Hits)),
        sum(each.block for each in _effects(theirs, Block)),
        (
            *((sides, each.critical) for each in _effects(ours, Critical)),
            *((e.face, e.amount) for e in _effects(ours, Face) if e.target == "fighter"),
            *((e.face, e.amount) for e in _effects(theirs, Face) if e.target == "opponent"),
        ),
        bool(_effects(ours, Explode)),
        _rerolls([count for face, count in rerolls if face == up_to]),
        up_to,
        _rerolls([each.force_reroll for each in _effects(theirs, ForceReroll)]),
        max((each.best_of for each in _effects(ours, BestOf)), default=1),
    )
    strikes = tuple(
        (
            Roll(
                min(MOST_DICE, own.dice if each.first_strike == "all" else each.first_strike),
                each.on_roll or hit_on,
                sides,
            ),
            each.needs,
        )
        for each in _effects(ours, FirstStrike)
        if not _effects(theirs, FirstStrike)
    )
    harmless = any(selects(each.immune, labels) for each in _effects(theirs, Immune))
    tie = "both_die" if any(map(_kills_both, ours + theirs)) else settings.ties
    return Style(roll, strikes, harmless, tie)


def _rerolls(counts: list[int | Literal["all"]]) -> int:
    numbers = [each for each in counts if each != "all"]
    return min(sum(numbers), MOST_REROLLS) if numbers == counts else MOST_DICE
