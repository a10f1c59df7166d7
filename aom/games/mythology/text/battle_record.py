"""The latest battle as its events tell it, which they still do once it has left the board."""

from collections.abc import Sequence

from attrs import Factory, define

from aom.core.events import Event
from aom.core.seats import Seat
from aom.games.mythology.rules import events as e
from aom.games.mythology.rules.battle.events import (
    DuelCutShort,
    DuelDrawn,
    UnitCaptured,
    UnitWithdrew,
)
from aom.games.mythology.rules.effects.armies import Healed, Reinforced
from aom.games.mythology.rules.effects.single_units import UnitChanged, UnitLent, UnitSummoned
from aom.games.mythology.rules.sight import View

_BEYOND = (e.RoundBegan, e.TurnBegan, e.Spoiled, e.CardPlayed, e.CardBurned, e.GameEnded)


@define
class Duel:
    fighters: dict[Seat, str]
    counts: dict[Seat, e.DiceCounted] = Factory(dict)
    rolls: dict[Seat, e.DiceRolled] = Factory(dict)
    """The last of each side. A duel can be won before one side rolls, or either."""
    ties: int = 0
    winner: Seat | None = None


@define
class BattleRecord:
    attack: e.Attacked
    armies: dict[Seat, list[str]] | None = None
    """Those still in the battle. None until they are shown."""
    gone: list[tuple[Seat, str, str]] = Factory(list)
    """The owner, the unit, and what became of it."""
    duels: list[Duel] = Factory(list)
    winner: Seat | None = None
    latest: list[Event] = Factory(list)
    """What has happened since the dice last fell."""

    def note(self, event: Event) -> None:
        self.latest.append(event)
        match event:
            case e.ArmiesShown(attacker, attacking, defender, defending):
                self.armies = {attacker: list(attacking), defender: list(defending)}
                self.latest = [] if attacking and defending else [event]
            case e.DuelBegan(_, attacker, attacking, defender, defending):
                self.duels.append(Duel({attacker: attacking, defender: defending}))
                self.latest = []
            case e.Substituted(seat, unit, _):
                self.duels[-1].fighters[seat] = unit
            case e.DiceCounted():
                self.duels[-1].counts[event.seat] = event
            case e.DiceRolled():
                self.duels[-1].rolls[event.seat] = event
            case DuelCutShort():
                fighters = self.duels[-1].fighters.items()
                self.duels[-1].counts = {s: e.DiceCounted(s, unit, 0, ()) for s, unit in fighters}
            case DuelDrawn():
                self.latest = [event]
            case UnitWithdrew(seat, unit):
                self._leave(seat, unit, "went home")
            case UnitCaptured(seat, unit, captor, joins_as):
                self._leave(seat, unit, "captured")
                if self.armies and joins_as:
                    self.armies[captor].append(joins_as)
            case UnitChanged(seat, unit, becomes, in_army=True) if self.armies:
                self.armies[seat][self.armies[seat].index(unit)] = becomes
                if event.fighting:
                    self.duels[-1].fighters[seat] = becomes
            case Healed(seat, unit):
                self.gone[self.gone.index((seat, unit, "killed"))] = seat, unit, "healed"
            case e.DuelTied():
                self.duels[-1].ties += 1
            case e.DuelWon():
                self.duels[-1].winner, self.latest = event.seat, [event]
            case e.UnitKilled(seat, unit):
                self._leave(seat, unit, "killed")
            case e.UnitSaved(seat, unit, False) | e.UnitSentHome(seat, unit):
                self._leave(seat, unit, "went home")
            case Reinforced(seat, unit) | UnitSummoned(seat, unit) | UnitLent(seat, unit) if (
                self.armies
            ):
                self.armies[seat].append(unit)
            case e.BattleWon():
                self.winner = event.seat

    def _leave(self, seat: Seat, unit: str, fate: str) -> None:
        assert self.armies is not None
        self.armies[seat].remove(unit)
        self.gone.append((seat, unit, fate))


def latest_battle(events: Sequence[Event]) -> BattleRecord | None:
    """None if there has been none in this turn or the last."""
    turns = 0
    for start in reversed(range(len(events))):
        if (turns := turns + isinstance(events[start], e.TurnBegan)) == 2:
            break
        if isinstance(attack := events[start], e.Attacked):
            record = BattleRecord(attack)
            for event in events[start + 1 :]:
                # Cards can be lost within a battle, but after it they are the turn's discards.
                if isinstance(event, _BEYOND) or (record.winner and type(event) is e.CardDiscarded):
                    break
                record.note(event)
            return record
    return None


def interlude(view: View, news: Sequence[Event]) -> Sequence[Seat]:
    """A battle stays on show when it ends, except for whoever has just picked its spoils."""
    record = None if view.sight.board.battle else latest_battle(view.events())
    if record is None or not record.latest or not any(each is record.latest[-1] for each in news):
        return ()
    sides = record.attack.seat, record.attack.defender
    return sides if any(isinstance(each, e.BattleWon) for each in news) else sides[1:]
