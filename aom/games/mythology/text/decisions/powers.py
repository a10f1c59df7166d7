"""Why a god's power cannot be used just now."""

from aom.games.mythology.model import one_offs
from aom.games.mythology.model.index import selects
from aom.games.mythology.text.decisions.asking import Asking

_LACKS: dict[type, str] = {
    one_offs.Gain: "the bank has none of it",
    one_offs.Build: "you may have no more of what it builds",
    one_offs.Sacrifice: "you have no such unit to give up",
    one_offs.Score: "the bank has no victory cubes left",
    one_offs.Steal: "nobody within its reach has any to steal",
    one_offs.DestroyUnit: "nobody within its reach has such a unit",
    one_offs.DestroyBuilding: "nobody within its reach has such a building",
    one_offs.DestroyTile: "nobody within its reach has such a tile",
    one_offs.StealTile: "nobody within its reach has such a tile",
    one_offs.ExchangeTile: "no tile of yours can be exchanged for one within its reach",
}


def why_no_power(ask: Asking, id: str, reason: str) -> str:
    """`reason` is that of the `GodUnavailable` which playing the card would cause."""
    card, held = ask.rules.index.cultures[ask.me.culture].cards[id], ask.me.resources
    if reason == "cost":
        short = {
            each: price - held[each] for each, price in card.cost.items() if price > held[each]
        }
        return f"you are {ask.say.cubes(short)} short"
    effect = card.power[0]
    if isinstance(effect, one_offs.Recruit):
        return _no_unit(ask, effect)
    return _LACKS.get(type(effect), "it has nothing to act on")


def _no_unit(ask: Asking, effect: one_offs.Recruit) -> str:
    culture, age = ask.rules.index.cultures[ask.me.culture], ask.me.age
    kind = " or ".join(ask.say.anything(each, ask.seat) for each in effect.recruit)
    fitting = [
        id
        for id, unit in culture.units.items()
        if selects(effect.recruit, culture.unit_labels[id])
        and (unit.age == age or not effect.of_current_age)
    ]
    if not fitting:
        return f"there is no {kind} of the {ask.rules.ages[age].name} age to give"
    return f"you can have no more of {ask.say.units(ask.seat, fitting)}, or not in this age"
