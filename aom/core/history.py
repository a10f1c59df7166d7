"""Beginning a game, and going through it again from its record."""

from collections.abc import Iterator, Sequence

from attrs import evolve

from aom.core.chance import Chance
from aom.core.driver import Origin
from aom.core.errors import AomError, IllegalMove, ScriptError
from aom.core.events import Event
from aom.core.game import Game
from aom.core.linked_lists import trail_of, unwound
from aom.core.mechanics import Mechanics, Position, Rules
from aom.core.record import Checkpoint, Entry, Played, recorded_chance
from aom.core.seats import seats_for


def begin(
    mechanics: Mechanics,
    rules: Rules,
    factions: Sequence[str],
    chance: Chance,
    position: Position | None = None,
) -> Game:
    """A new game at its first real decision. A position must have been read by its shape."""
    start = Checkpoint(position, chance.generator)
    game = set_up(Origin(mechanics, rules, tuple(factions), start), start, chance)
    game.run()
    return game


def retrace(
    origin: Origin, checkpoint: Checkpoint, record: Sequence[Entry], events: Sequence[Event]
) -> Iterator[Game]:
    """Set a game up at a checkpoint and play the rest of the record, yielding at each decision.

    It is one game throughout, so copy what you keep. At each yield it is fit to play on with its
    own generator. Raises an AomError where the rules no longer allow what was recorded.
    """
    later = record[checkpoint.entries :]
    script = recorded_chance(checkpoint.generator, later)
    game = set_up(origin, checkpoint, script, record, events)
    game.run()
    for played in [each for each in later if isinstance(each, Played)]:
        game.state.chance = Chance(script.generator)
        yield game
        game.state.chance = script
        if played.seat != game.to_move:
            raise IllegalMove(f"it is not {played.seat}'s decision")
        game.play(played.move)
    if script.draws_used < len(script.draws) or script.rolls_used < len(script.rolls):
        raise ScriptError("the record has chance that the game no longer asks for")
    game.state.chance = Chance(script.generator)
    yield game


def restore(
    origin: Origin, checkpoint: Checkpoint, record: Sequence[Entry], events: Sequence[Event]
) -> tuple[Game, AomError | None]:
    """A saved game; or, with the reason, its checkpoint if the rules now forbid what followed."""
    origin = evolve(origin, loaded_at=checkpoint)
    try:
        *_, game = retrace(origin, checkpoint, record, events)
    except AomError as reason:
        game = set_up(origin, checkpoint, Chance(checkpoint.generator), record, events)
        game.run()
        return game, reason
    return game, None


def latest_checkpoint(
    game: Game, known: Checkpoint | None = None, record: Sequence[Entry] | None = None
) -> Checkpoint:
    """The game's last checkpoint, found by replay, so that play itself never pays for it.

    With an earlier one `known`, and the game's `record` at hand, it costs only what came since.
    """
    origin = game.origin
    known = known or origin.loaded_at or origin.start
    if known is None:
        raise AomError("a game dealt anew from a view has no past, so it cannot be saved")
    since = (game.record() if record is None else record)[known.entries :]
    latest = None
    for earlier in retrace(origin, evolve(known, entries=0, events=0), since, ()):
        if origin.mechanics.at_checkpoint(earlier.state):
            latest = earlier.state.copy()
    if latest is None:
        return known
    return Checkpoint(
        origin.mechanics.checkpoint(latest),
        latest.chance.generator,
        known.entries + len(unwound(latest.record)),
        known.events + len(unwound(latest.log)),
    )


def set_up(
    origin: Origin,
    checkpoint: Checkpoint,
    chance: Chance,
    record: Sequence[Entry] = (),
    events: Sequence[Event] = (),
) -> Game:
    """A game at a checkpoint, with as much of this past as came before it. It is yet to `run`."""
    record, events = record[: checkpoint.entries], events[: checkpoint.events]
    state = origin.mechanics.set_up(origin.rules, origin.factions, chance, checkpoint.position)
    state.record, state.log = trail_of(record), trail_of(events)
    movers = [each.seat for each in record if isinstance(each, Played)]
    decisions = {seat: movers.count(seat) for seat in seats_for(len(origin.factions))}
    return Game(origin, state, decisions)
