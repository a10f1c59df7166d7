"""Age of Mythology's events as sentences: merging runs, and owning up to forced moves."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from itertools import groupby
from typing import Any, TypeVar

from attrs import frozen

from aom.core.events import Event, Forced
from aom.core.moves import DONE, Move
from aom.games.mythology.model.index import Source
from aom.games.mythology.model.notation import COMMIT, DECLINE, SEND, WAIVE
from aom.games.mythology.rules import events as e
from aom.games.mythology.rules.battle.events import AttackCalledOff
from aom.games.mythology.rules.effects.counting import measure_of
from aom.games.mythology.text.speaker import Speaker
from aom.games.mythology.text.story import battle, turn
from aom.text.phrases import tallied
from aom.text.wording import Line

_HEADINGS = (e.TurnBegan, e.RoundBegan)
_MAIN: set[type] = {
    e.CubePlaced,
    e.CardsChosen,
    e.CardPlayed,
    e.CardBurned,
    e.Spoiled,
    e.CardDiscarded,
    e.VictoryCardTied,
    e.GameEnded,
    e.Attacked,
    e.DuelBegan,
    e.BattleWon,
}
_BEFORE_ACTION = (e.CardPlayed, e.GodDeclined, e.GodUnavailable)
_AFTER_ACTION = (*_HEADINGS, e.CardPlayed, e.CardBurned, e.Spoiled, e.CardDiscarded)
_MERGING: set[type] = {e.CardDiscarded, e.FeePaid, e.Swapped, e.Built, e.Recruited, e.VictoryGained}
_UNTOLD = (COMMIT.verb, SEND.verb, WAIVE.verb, DECLINE, DONE)
"""The moves that lead to no event of their own."""

Sentence = TypeVar("Sentence", bound=Callable[[Speaker, Any], str])
_SENTENCES: dict[type[Event], Callable[[Speaker, Sequence[Any]], str]] = {}


@frozen
class _Told:
    event: Event
    forced: bool


def tell(say: Speaker, events: Iterable[Event]) -> list[Line]:
    lines: list[Line] = []
    previous: Event | None = None
    alarm: Event | None = None
    """An attack whose armies are still to be shown: effects may come between."""
    for _, group in groupby(_marked(events), key=_run_of):
        told = list(group)
        run: list[Any] = [each.event for each in told]
        first = run[0]
        if isinstance(first, e.DiceCounted) and len(first.parts) == 1:
            continue  # With no bonus, the roll says it all.
        if isinstance(previous, _BEFORE_ACTION) and isinstance(first, _AFTER_ACTION):
            unused = f"{say.cast.who(previous.seat)} chose to do nothing with it."
            lines.append(Line(unused, previous.seat, "detail"))
        if isinstance(first, Forced):
            text = _forced(say, run, alarm or previous)
        else:
            text = _sentence(say, run)
            text = text[:-1] + _admission([each.forced for each in told]) + text[-1]
        if isinstance(first, _HEADINGS):
            lines.append(Line(text, None, "heading"))
        else:
            seat = getattr(first, "seat", None)
            lines.append(Line(text, seat, "main" if _stands_alone(say, first) else "detail"))
        previous = run[-1]
        if isinstance(first, e.Attacked | e.ArmiesShown | AttackCalledOff):
            alarm = first if isinstance(first, e.Attacked) else None
    return lines


def _sentence(say: Speaker, run: list[Any]) -> str:
    if own := _SENTENCES.get(type(run[0])):
        return own(say, run)
    return battle.sentence(say, run[0]) or turn.sentence(say, run)


def _stands_alone(say: Speaker, event: Event) -> bool:
    match event:
        case e.TilesDrawn(draft=draft):
            return draft
        case e.VictoryGained(source=Source("victory_card", id)):
            return measure_of(say.rules.victory_cards[id]) is not None
    return type(event) in _MAIN


def _marked(events: Iterable[Event]) -> Iterator[_Told]:
    """Folds each forced move into the event that it led to, so that it does not split a run."""
    forced = False
    for event in events:
        if isinstance(event, Forced) and Move(event.move).verb not in _UNTOLD:
            forced = True
        else:
            yield _Told(event, forced)
            forced = False


def _run_of(told: _Told) -> Hashable:
    event = told.event
    if isinstance(event, Forced):
        return event.seat, Move(event.move).verb
    if isinstance(event, e.Collected):
        return e.Collected
    if isinstance(event, e.WorkersLifted | e.WorkerPlaced):
        return e.WorkerPlaced, event.seat
    if type(event) not in _MERGING:
        return object()
    return event.kind, *(getattr(event, key, None) for key in ("seat", "victim", "source"))


def _admission(forced: list[bool]) -> str:
    if all(forced):
        return " (the only choice)"
    return f" (no choice for the last {sum(forced)})" if any(forced) else ""


def _forced(say: Speaker, run: list[Forced], previous: Event | None) -> str:
    seat, moves = run[0].seat, [Move(each.move) for each in run]
    who, verb = say.cast.who(seat), moves[0].verb
    if verb == WAIVE.verb:
        cubes = say.cubes_of(move.args[0] for move in moves)
        return f"{who} struck {cubes} off the price (the only choice)."
    if verb == DECLINE:
        return f"{who} could not pay for a tactic."
    if verb != DONE:
        units = tallied(say.unit(seat, move.args[0]) for move in moves)
        return f"{who} {'sent' if verb == SEND.verb else 'committed'} {units} (the only choice)."
    if isinstance(previous, e.Attacked):
        return f"{who} had no units to defend with."
    begun = isinstance(previous, e.Built | e.Recruited | e.Swapped | e.VictoryGained | None)
    return f"{who} could do nothing {'more ' * begun}with it."


def tells(
    event: type[Event], *, merges: bool = False, main: bool = False
) -> Callable[[Sentence], Sentence]:
    """Marks the function that gives this kind of event its sentence.

    With `merges`, it is given a whole run of them with the same seat, victim and source.
    With `main`, it is a line of its own, not a detail of what went before.
    """

    def mark(sentence: Sentence) -> Sentence:
        if main:
            _MAIN.add(event)
        if merges:
            _MERGING.add(event)
        _SENTENCES[event] = sentence if merges else lambda say, run: sentence(say, run[0])
        return sentence

    return mark
