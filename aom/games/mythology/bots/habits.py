"""How `hard` picks a unit: it reads the enemy's habits from their earlier duels."""

from collections.abc import Iterator
from math import fsum, prod

from aom.core.bags import Bag, added, kinds, removed
from aom.core.seats import Seat
from aom.games.mythology.bots.choices.battle import Front
from aom.games.mythology.bots.duels import Odds, duel_chance, fight_worth, open_odds
from aom.games.mythology.bots.outlook import Outlook
from aom.games.mythology.bots.picks import mixed_reply, obvious_picks, wary_picks
from aom.games.mythology.rules import events
from aom.games.mythology.rules.effects.armies import Reinforced
from aom.games.mythology.rules.sight import View

_REMEMBERED = 20
_SURPRISE = 0.15
"""How often a player of any habit picks at random."""
_TRUST = 0.9
_LEAVING = (events.UnitKilled, events.UnitSentHome, events.UnitSaved)


def shrewd_picks(front: Front, view: View) -> list[str]:
    """Units to send, each as often as it should be."""
    army, enemy = front.side.army, front.enemy.army
    fits = _fits(front.outlook, view, front.enemy.seat)
    mixes = _habits(front.odds.reverse, enemy, army)
    expected = [
        fsum(fit * share for fit, share in zip(fits, shares, strict=True))
        for shares in zip(*mixes, strict=True)
    ]
    own = list(kinds(army))
    return [own[at] for at in mixed_reply(_payoffs(front), expected, _TRUST)]


def _payoffs(front: Front) -> list[list[float]]:
    """The worth of each pairing, counting the armies that it leaves for the rest of the battle."""
    odds, army, enemy, stake = front.odds, front.side.army, front.enemy.army, front.stake()

    def rest(army: Bag, enemy: Bag) -> float:
        if not army or not enemy:
            return stake * bool(army)
        loss, kill = front.loss(army), front.kill(enemy)
        chance = duel_chance(odds, army, enemy)
        return max(0.0, fight_worth(chance, len(army), len(enemy), loss, kill, stake))

    won = {id: front.kill((id,)) + rest(army, removed(enemy, id)) for id in kinds(enemy)}
    lost = {id: rest(removed(army, id), enemy) - front.loss((id,)) for id in kinds(army)}
    return [
        [lost[own] + odds.chances[own][other] * (won[other] - lost[own]) for other in won]
        for own in lost
    ]


def _habits(odds: Odds, army: Bag, enemy: Bag) -> list[list[float]]:
    """How often each kind in an army is sent by a wary, an obvious and a careless player."""
    own = tuple(kinds(army))
    wary = wary_picks(odds, own, tuple(kinds(enemy)))
    return [
        [wary.count(unit) / len(wary) for unit in own],
        obvious_picks(odds, own, enemy),
        [1 / len(own)] * len(own),
    ]


def _fits(outlook: Outlook, view: View, seat: Seat) -> list[float]:
    """How likely it is that a seat has each of the habits."""
    players, chances = outlook.board.players, []
    for sent, army, other, enemy in list(_picks_of(view, seat))[-_REMEMBERED:]:
        odds = open_odds(outlook.almanac, players[seat].culture, players[other].culture)
        at = list(kinds(army)).index(sent)
        chances.append(
            [(1 - _SURPRISE) * mix[at] + _SURPRISE / len(mix) for mix in _habits(odds, army, enemy)]
        )
    fits = [prod(each[habit] for each in chances) for habit in range(3)]
    return [fit / fsum(fits) for fit in fits]


def _picks_of(view: View, seat: Seat) -> Iterator[tuple[str, Bag, Seat, Bag]]:
    """Each unit that a seat has sent, the army that it chose from, and the enemy and its army."""
    armies: dict[Seat, Bag] = {}
    for event in view.events():
        if type(event) is events.ArmiesShown:
            armies = {event.attacker: event.attacking, event.defender: event.defending}
        elif type(event) is events.DuelBegan and len(set(armies.get(seat, ()))) > 1:
            attacking = event.attacker == seat
            other = event.defender if attacking else event.attacker
            yield (
                event.attacking if attacking else event.defending,
                armies[seat],
                other,
                armies[other],
            )
        elif type(event) is Reinforced:
            armies[event.seat] = added(armies[event.seat], event.unit)
        elif isinstance(event, _LEAVING) and not getattr(event, "stays", False):
            armies[event.seat] = removed(armies[event.seat], event.unit)
