"""Which effects a player has just now, from every kind of source."""

from collections import Counter
from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import Any, TypeVar, overload

from attrs import evolve

from aom.core.bags import kinds
from aom.core.seats import Seat
from aom.games.mythology.model.battle_effects import BattleModifier, DuelModifier, Grant, Save
from aom.games.mythology.model.effects import MOST
from aom.games.mythology.model.index import BATTLE, Clause, Source, Topic, selects
from aom.games.mythology.model.modifiers import (
    Forbid,
    Modifier,
    Multiply,
    OwnSetting,
    Protect,
    Setting,
)
from aom.games.mythology.model.one_offs import OneOff
from aom.games.mythology.model.references import ANY
from aom.games.mythology.model.rules import Rules
from aom.games.mythology.rules.board import Battle, Board, Player, Side
from aom.games.mythology.rules.effects.counting import Cause, Scope

M = TypeVar("M", bound=Modifier)
_MOST_MULTIPLIED = 999
_HIGHEST = {"action_rounds": 20, "city_spaces": 999, "most_units": 999}


@overload
def standing(
    rules: Rules, board: Board, player: Player, topic: type[M], battle: Battle | None = None
) -> list[Clause[M]]: ...
@overload
def standing(
    rules: Rules, board: Board, player: Player, topic: str, battle: Battle | None = None
) -> list[Clause[Any]]: ...
def standing(
    rules: Rules, board: Board, player: Player, topic: Topic, battle: Battle | None = None
) -> list[Clause[Any]]:
    """The clauses on a topic, once for each copy of their source. A god's come last.

    A modifier comes with its `for`, `if` and `per` worked out, in `battle` if one is imagined.
    """
    index = rules.index
    if topic in index.general:
        return _worked_out(rules, board, player, topic, battle or board.battle)
    found: list[Clause[Any]] = []
    if player.buildings and topic in index.of_buildings:
        for building, clause in index.of_buildings[topic]:
            if building in player.buildings:
                found += [clause] * player.buildings.count(building)
    if topic in index.of_units:
        for unit, clause in index.cultures[player.culture].of_units.get(topic, ()):
            found += [clause] * player.units.count(unit)
    if board.invoked and board.active == player.seat and board.card is not None:
        for clause in index.cultures[player.culture].powers[board.card]:
            if clause.topic == topic:
                found.append(clause)
    return found


def _worked_out(
    rules: Rules, board: Board, player: Player, topic: Topic, battle: Battle | None
) -> list[Clause[Any]]:
    found = []
    order = board.playing(player.seat)
    for holder in order[::-1] if topic in rules.index.shared else (player.seat,):
        scope, own = Scope(rules, board, holder, Cause(holder), battle), holder == player.seat
        for clause in _held(rules, board, board.players[holder], topic):
            if clause.plain or isinstance(clause.effect, OneOff):
                found += [clause] * own
            elif player.seat in scope.players(clause.effect.for_, clause.effect.rank) and (
                own or not clause.once_for_all
            ):
                found += _multiplied(clause, scope.of(player.seat).times(clause.effect))
    return found


def _held(rules: Rules, board: Board, player: Player, topic: Topic) -> list[Clause[Any]]:
    """As they are written, from the widest source to the narrowest."""
    index = rules.index
    culture = index.cultures[player.culture]
    owned: dict[str, Collection[str]] = {
        "house_rule": rules.house_rules,
        "victory_card": rules.victory_cards,
        "culture": (player.culture,),
        "seat": (player.seat,),
        "age": (player.age,),
        "tile": player.tiles,
        "upgrade": player.upgrades,
        "marker": player.markers,
        "table_marker": board.markers,
    }
    found = [
        clause
        for id, clause in index.of_others.get(topic, ())
        for each in owned[clause.source.kind]
        if each == id
    ]
    for filed, pieces in ((index.of_buildings, player.buildings), (culture.of_units, player.units)):
        for id, clause in filed.get(topic, ()):
            found += [clause] * pieces.count(id)
    if index.scales_effects and topic is not Multiply:
        found = [
            clause
            for clause, copies in Counter(found).items()
            for _ in range(_counting(rules, board, player, clause.source, copies))
        ]
    passing = [index.lasting[name] for name in player.lasting]
    if board.active == player.seat and board.card is not None:
        passing += culture.card_clauses[board.card]
        passing += culture.powers[board.card] if board.invoked else ()
    return found + [clause for clause in passing if clause.topic == topic]


def _counting(rules: Rules, board: Board, player: Player, source: Source, copies: int) -> int:
    if source.kind not in ("building", "upgrade", "tile"):
        return copies
    return min(
        multiplied(rules, board, player, copies, "effects", f"{source.kind}s", source.id), MOST
    )


@lru_cache(maxsize=4096)
def _multiplied(clause: Clause[Any], times: int) -> tuple[Clause[Any], ...]:
    """Cached, since clauses are told apart by identity."""
    if times < 1:
        return ()
    effect = clause.effect.multiplied(times) if times > 1 else clause.effect
    once = evolve(clause, effect=effect or clause.effect, plain=True)
    return (once,) if effect else (once,) * min(times, MOST)


def _applied(
    rules: Rules, board: Board, battle: Battle, side: Side, clauses: list[Clause[Any]]
) -> list[Clause[Any]]:
    """With `if` and `per` worked out in the modifiers that an army's own units bring."""
    if BATTLE not in rules.index.general:
        return clauses
    scope = Scope(rules, board, side.seat, Cause(side.seat), battle)
    return [
        each
        for clause in clauses
        for each in (
            (clause,)
            if clause.plain or isinstance(clause.effect, OneOff)
            else _multiplied(clause, scope.times(clause.effect))
        )
    ]


def may_have(rules: Rules, player: Player, feature: Topic) -> bool:
    """Whether the player's culture can ever have this modifier or trigger: a cheap first test."""
    return feature in rules.index.cultures[player.culture].features


def in_battle(
    rules: Rules, board: Board, battle: Battle, side: Side, fighter: str | None = None
) -> list[Clause[Any]]:
    """A side's battle clauses; with a `fighter`, those that need it to be fighting as well."""
    player = board.players[side.seat]
    culture = rules.index.cultures[player.culture]
    found = standing(rules, board, player, BATTLE, battle)
    pairs, present = culture.in_battle, (*side.army, *side.fallen, *side.sent_home, fighter or "")
    if culture.in_battle_by_unit.keys().isdisjoint(present):
        pairs = []
    elif rules.index.unit_marks:
        # Marks make hundreds of kinds, too many to go through.
        pairs = []
        for unit in kinds(sorted(present)):
            pairs += culture.in_battle_by_unit.get(unit, ())
    for unit, clause in pairs:
        if clause.needs_to_fight:
            if unit == fighter and clause not in found:
                found.append(clause)
        elif unit in side.army or unit in side.fallen or unit in side.sent_home:
            alive = side.army + side.sent_home * (clause.effect.when == "after_battle")
            _lend(rules, found, clause, alive.count(unit), side.fallen.count(unit))
    held = found and _holding(found, battle, side)
    return held and _in_effect(rules, board, battle, side, fighter, held)


def _in_effect(
    rules: Rules,
    board: Board,
    battle: Battle,
    side: Side,
    fighter: str | None,
    found: list[Clause[Any]],
) -> list[Clause[Any]]:
    """Clauses that hold here, worked out and with what they grant."""
    written, found = found, _applied(rules, board, battle, side, found)
    culture = rules.index.cultures[board.players[side.seat].culture]
    for grant in [clause.effect for clause in found if type(clause.effect) is Grant]:
        if rules.abilities[grant.grant].tactic:
            continue
        gifted, fallen = (
            [unit for unit in units if selects(grant.units, culture.unit_labels[unit])]
            for units in (side.army, side.fallen)
        )
        for clause in rules.index.ability_clauses[grant.grant]:
            if (
                clause.topic != BATTLE
                or clause in written
                or clause in found
                or not _holds(clause.effect, battle, side)
            ):
                continue
            if not clause.needs_to_fight:
                _lend(rules, found, clause, len(gifted), len(fallen))
            elif fighter in gifted:
                found.append(clause)
    return _applied(rules, board, battle, side, found)


def _lend(
    rules: Rules, found: list[Clause[Any]], clause: Clause[Any], alive: int, dead: int
) -> None:
    """Add a clause that an ability gives a whole army, for so many units that have the ability."""
    if clause.source.kind == "trait":
        found += [clause] * (alive + dead * (clause.effect.when == "battle_lost"))
        return
    ability = rules.abilities[clause.source.id]
    bearers = alive + dead if ability.after_death else alive
    if ability.stacks:
        found += [clause] * bearers
    elif bearers and clause not in found:
        found.append(clause)


def in_duel(
    rules: Rules,
    board: Board,
    battle: Battle,
    side: Side,
    fighter: str,
    opponent: str,
    tactic: str | None = None,
) -> list[Clause[Any]]:
    """The clauses that hold for one of a side's units against one of the enemy's."""
    if not rules.index.steady_battles:
        # Conditions ask who is fighting, and this duel may be an imagined one.
        battle = evolve(battle.copy(), duels=battle.duel_in_hand)
        side, enemy = battle.sides(side.seat)
        side.fighter, enemy.fighter = fighter, opponent
    found = in_battle(rules, board, battle, side, fighter)
    if tactic is not None:
        used = rules.index.ability_clauses[tactic]
        held = _holding([each for each in used if each.topic == BATTLE], battle, side)
        found += _applied(rules, board, battle, side, held)
    if not found:
        return found
    own = labels_of(rules, board, side, fighter)
    theirs = labels_of(rules, board, battle.sides(side.seat)[1], opponent)
    return [clause for clause in found if _suits(clause.effect, own, theirs)]


def against_monster(
    rules: Rules, board: Board, seat: Seat, unit: str, culture: str, monster: str
) -> tuple[list[Clause[Any]], list[Clause[Any]]]:
    """The clauses of a player's unit and of a culture's unit that is nobody's, outside a battle."""
    side, index = Side(seat, (unit,), unit), rules.index.cultures[culture]
    own, theirs = labels_of(rules, board, side, unit), index.unit_labels[monster]

    def holding(clauses: Iterable[Clause[Any]], *labels: frozenset[str]) -> list[Clause[Any]]:
        return [
            each
            for each in clauses
            if isinstance(effect := each.effect, DuelModifier)
            and (effect.side, effect.area) == ("either", None)
            and _suits(effect, *labels)
        ]

    ours = in_battle(rules, board, Battle("holding", side, Side(seat)), side, unit)
    its = (each for each in index.unit_clauses[monster] if each.plain)
    return holding(ours, own, theirs), holding(its, theirs, own)


def labels_of(rules: Rules, board: Board, side: Side, unit: str) -> frozenset[str]:
    return rules.index.cultures[board.players[side.seat].culture].unit_labels[unit]


def _holding(clauses: list[Clause[Any]], battle: Battle, side: Side) -> list[Clause[Any]]:
    held = []
    for clause in clauses:
        if _holds(clause.effect, battle, side):
            held.append(clause)
    return held


def _holds(effect: BattleModifier | OneOff, battle: Battle, side: Side) -> bool:
    if effect.side != "either" and (effect.side == "attacking") != (side is battle.attacker):
        return False
    return isinstance(effect, OneOff) or effect.area in (None, battle.area)


def _suits(effect: object, own: frozenset[str], theirs: frozenset[str]) -> bool:
    if isinstance(effect, DuelModifier | Save):
        if effect.not_against and selects(effect.not_against, theirs):
            return False
        units = effect.save if isinstance(effect, Save) else effect.units
        return selects(units, own) and selects(effect.against, theirs)
    return not isinstance(effect, OneOff) or selects(effect.against, theirs)


def setting_for(rules: Rules, board: Board, player: Player, name: OwnSetting) -> int:
    """A setting as it is for one player."""
    value: int = getattr(rules.rules, name)
    if Setting not in rules.index.used:
        return value
    effects = [
        c.effect for c in standing(rules, board, player, Setting) if c.effect.setting == name
    ]
    value = [value, *(each.to for each in effects if each.to is not None)][-1]
    return max(0, min(value + sum(each.amount for each in effects), _HIGHEST[name]))


def multiplied(
    rules: Rules, board: Board, player: Player, number: int, name: str, kind: str, id: str
) -> int:
    """A `yield`, a `cost` or the like of one thing, after the player's `multiply` effects."""
    share = 1
    for clause in standing(rules, board, player, Multiply):
        effect = clause.effect
        if effect.multiply == name and rules.index.picks(effect.what, kind, id, player.culture):
            number, share = number * effect.times, share * effect.divided_by
    return min(number // share, _MOST_MULTIPLIED)


def forbids(rules: Rules, board: Board, player: Player, kind: str, id: str) -> Source | None:
    """What keeps a player from buying, playing, invoking or taking a thing, if anything does."""
    for clause in standing(rules, board, player, Forbid):
        # Here a resource's id is about its cubes, and not its tiles.
        words = [word for word in clause.effect.forbid if word not in rules.resources]
        if selects(words, rules.index.labels(kind, id, player.culture)):
            return clause.source
    return None


def may_gain(rules: Rules, board: Board, player: Player, resource: str) -> bool:
    return not rules.index.bans_resources or all(
        {resource, "resources"}.isdisjoint(each.effect.forbid)
        for each in standing(rules, board, player, Forbid)
    )


def protects(
    rules: Rules, board: Board, player: Player, foe: Seat, kind: str, id: str, held: int = 1
) -> bool:
    """Whether a thing, of which the player has `held`, is safe from this other player."""
    safe = [x.amount for x in _protections(rules, board, player, foe, kind, id) if not x.uses]
    return bool(safe) and (None in safe or held <= sum(filter(None, safe)))


def ward(rules: Rules, board: Board, player: Player, foe: Seat, kind: str, id: str) -> str | None:
    """The marker that the player would lose in place of a thing."""
    markers = (each.uses for each in _protections(rules, board, player, foe, kind, id))
    return next((each for each in markers if each in player.markers), None)


def _protections(
    rules: Rules, board: Board, player: Player, foe: Seat, kind: str, id: str
) -> list[Protect]:
    if not (clauses := standing(rules, board, player, Protect)):
        return []
    scope = Scope(rules, board, foe, Cause(player.seat), board.battle)
    # An area is safe only if it is named, and a hand is not looked into.
    words = {"areas": {id}, "cards": {ANY, kind}}.get(kind)
    labels = frozenset(words or rules.index.labels(kind, id, player.culture))
    effects = [each.effect for each in clauses if selects(each.effect.protect, labels)]
    return [each for each in effects if all(map(scope.holds, each.from_ or ()))]
