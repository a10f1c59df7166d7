"""Effects as the engine uses them: each with its source, filed under what makes it matter."""

from collections.abc import Iterator, Sequence
from typing import Any, Generic, TypeVar, get_args

from attrs import evolve, field, frozen

from aom.games.mythology.model.battle_effects import (
    ArmySize,
    BattleModifier,
    DuelModifier,
    KeepHome,
    Save,
)
from aom.games.mythology.model.counts import Condition
from aom.games.mythology.model.effects import GENERAL_KEYS, MOST, EffectBase
from aom.games.mythology.model.moments import (
    BATTLE_TRIGGERS,
    TABLE_TRIGGERS,
    UNIT_TRIGGERS,
    Trigger,
    Until,
    usual_end,
)
from aom.games.mythology.model.one_offs import (
    Auction,
    Gain,
    Group,
    NamedPlayers,
    OneOff,
    Recruit,
    Stash,
)
from aom.games.mythology.model.references import PARTIES, SEATS

E = TypeVar("E", covariant=True)

Topic = type | str
"""What an effect is filed under: BATTLE, else a modifier's class or a one-off's trigger."""
BATTLE = "battle"
NAMED_PLAYERS = get_args(NamedPlayers)
"""The words for `whose` that leave no choice of player. The effect happens once for each."""
_FROM_THE_START = ("house_rule", "culture", "seat")
_HELD_BY_ALL = ("house_rule", "victory_card", "table_marker")


@frozen
class Source:
    """Where something comes from."""

    kind: str
    """A `Bearer` but `tactic`; for dice also `unit`, `bonus` or `growth`."""
    id: str


@frozen
class Leave(OneOff):
    """The moment at which an effect with `until` begins. No mod writes this itself."""

    leave: "Clause[Any]" = field(kw_only=True)


@frozen(eq=False)
class Clause(Generic[E]):
    """An effect together with its source."""

    source: Source
    effect: E
    key: str
    """Tells it from the other clauses that one player can have."""
    topic: Topic
    needs_to_fight: bool
    """Whether, in an ability, it holds only in its own unit's duels, not for the whole army."""
    address: str
    """Tells it from all others in the rules. Steps and positions name it by this."""
    plain: bool
    """Whether it has none of the general keys, and so needs no working out."""
    inner: dict[str, "Clauses"]
    """Those of the effects written within it, by key."""
    until: Until | None = None
    """For one that has been left with a player."""

    @property
    def once_for_all(self) -> bool:
        """Whether it is every player's and says for whom it is, and so must count only once."""
        effect: Any = self.effect
        return (
            self.source.kind in _HELD_BY_ALL
            and self.until is None
            and (effect.for_ in ("everyone", "leader", "last") or type(effect) is Auction)
            and effect.when in (None, *TABLE_TRIGGERS)
        )


Clauses = tuple[Clause[Any], ...]


def clauses_of(
    source: Source, effects: Sequence[EffectBase], address: str = "", moment: str | None = None
) -> Clauses:
    """`moment` is that of a reaction, whose standing effects have no source to stand with."""
    address = address or f"{source.kind}.{source.id}"
    until = usual_end(moment) if moment else None
    return tuple(
        _clause(source, each, f"{source.kind}.{source.id}.{at}", f"{address}.{at + 1}", until)
        for at, each in enumerate(effects)
    )


def _clause(
    source: Source, effect: Any, key: str, address: str, usual: Until | None
) -> Clause[Any]:
    """`usual` is None at the top of a bearer. Elsewhere it is how long a standing effect lasts."""
    start: Trigger = "game_start" if usual is None and source.kind in _FROM_THE_START else "now"
    if effect.when == "now":
        effect = evolve(effect, when=start)
    if has_bare_side(effect):
        role = Condition(is_=(effect.side,))
        effect = evolve(effect, side="either", if_=(role, *(effect.if_ or ())))
    if until := _end_of(source, effect, usual):
        effect = _leaving(source, effect, f"{address}.lasting", until, start)
    later = _usual_end(source, effect.when or "now", usual)
    inner = {
        name: tuple(
            _clause(source, each, place, place, later)
            for at, each in enumerate(effects)
            for place in [f"{address}.{name}.{at + 1}"]
        )
        for name, effects in effect.inner.items()
        if effects
    }
    topic, fights = _topic_of(effect), _needs_to_fight(effect)
    return Clause(source, effect, key, topic, fights, address, _is_plain(effect), inner)


def has_bare_side(effect: Any) -> bool:
    """Whether its `side` is no more than a condition, since nothing else would read it."""
    own = isinstance(effect, OneOff | BattleModifier | ArmySize | KeepHome)
    return not own and effect.side != "either" and effect.when not in BATTLE_TRIGGERS


def _end_of(source: Source, effect: EffectBase, usual: Until | None) -> Until | None:
    """Until when the effect is left with a player, if it is."""
    if isinstance(effect, Recruit):  # Its `until` is how long the units stay.
        return None if effect.when in ("now", "game_start") else usual
    if isinstance(effect, OneOff):
        return None if effect.when in ("now", "game_start") else effect.until or usual
    if effect.until or not (effect.when or usual or effect.is_a_deed):
        return effect.until
    return _usual_end(source, effect.when or "now", usual)


def _usual_end(source: Source, when: str, usual: Until | None) -> Until:
    if when != "now":
        return usual_end(when)
    return usual or ("end_of_card" if source.kind in ("god", "card") else "end_of_game")


def _leaving(
    source: Source, effect: EffectBase, address: str, until: Until, start: Trigger
) -> Leave:
    """A modifier's general keys are about its beginning; a one-off's, about each time it comes."""
    general: dict[str, Any] = {}
    if isinstance(effect, OneOff):
        left: EffectBase = effect if isinstance(effect, Recruit) else evolve(effect, until=None)
    else:
        general = {name: getattr(effect, name) for name in GENERAL_KEYS}
        if effect.when in BATTLE_TRIGGERS:
            general["side"] = getattr(effect, "side", "either")
        left, start = evolve(effect, **GENERAL_KEYS), effect.when or start
    clause = evolve(_clause(source, left, address, address, None), until=until)
    return Leave(leave=clause, **{**general, "until": None, "when": start})


def _is_plain(effect: EffectBase) -> bool:
    if any(
        getattr(effect, key) != usual
        for key, usual in GENERAL_KEYS.items()
        if key not in ("when", "text")
    ):
        return False
    return not isinstance(effect, OneOff) or not (
        effect.same
        or effect.max_cost
        or effect.except_
        or effect.picks_by_rule
        or (effect.only_when and effect.when not in BATTLE_TRIGGERS)
        or takes_those(effect)
        or isinstance(effect, Group | Leave)
        or getattr(effect, "whose", None) in NAMED_PLAYERS
    )


def takes_those(effect: EffectBase) -> bool:
    """Whether it acts on the very cubes that set it off."""
    if isinstance(effect, Stash):
        return effect.resource is None
    return isinstance(effect, Gain) and effect.same and effect.amount == MOST


def party_of(effect: EffectBase) -> str | None:
    """The word in a `from` for a player who is known only at the moment that the effect begins."""
    words = (word for each in getattr(effect, "from_", None) or () for word in each.is_ or ())
    return next((word for word in words if word in PARTIES), None)


def for_each_party(clause: Clause[Any]) -> Iterator[Clause[Any]]:
    """A lasting clause with each seat in place of that word, so that its name says who is meant."""
    party = party_of(clause.effect)
    for seat in SEATS if party and clause.until else ():
        named = tuple(
            evolve(each, is_=each.is_ and tuple(seat if x == party else x for x in each.is_))
            for each in clause.effect.from_
        )
        effect = evolve(clause.effect, from_=named)
        yield evolve(clause, effect=effect, address=f"{clause.address}.{seat}")


def within(clauses: Sequence[Clause[Any]]) -> Iterator[Clause[Any]]:
    """These, and all that they hold or leave."""
    for clause in clauses:
        yield clause
        if type(clause.effect) is Leave:
            yield from within([clause.effect.leave])
        for inner in clause.inner.values():
            yield from within(inner)


def topic_of(trigger: str) -> str:
    return BATTLE if trigger in BATTLE_TRIGGERS else trigger


def _topic_of(effect: EffectBase) -> Topic:
    if isinstance(effect, OneOff):
        return topic_of(effect.when)
    return BATTLE if isinstance(effect, BattleModifier) else type(effect)


def _needs_to_fight(effect: EffectBase) -> bool:
    if isinstance(effect, OneOff):
        return effect.when in UNIT_TRIGGERS
    return isinstance(effect, DuelModifier | Save) and effect.reach == "self"
