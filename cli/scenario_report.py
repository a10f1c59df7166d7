"""What is said of one scenario: its verdict, what went wrong, and the story up to there."""

from aom.content.characters import printable
from aom.core.events import Event
from aom.core.game import Game
from aom.scenarios.running import Outcome
from aom.text.wording import wording_for

LAST_EVENTS = 8


def report(outcome: Outcome, verbose: bool = False) -> list[str]:
    """What there is to say of one scenario: nothing if it passed, unless it is to be told."""
    if not (verbose or outcome.problems):
        return []
    case, game = outcome.case, outcome.game
    where = f"{case.place.file}:{case.place.line}" if case.place.line else case.place.file
    lines = [f"{outcome.verdict.upper()} {case.name} ({where})"]
    last_events: list[str] = []
    for step, events in outcome.story():
        told = _told(game, events) if game else []
        last_events += told
        if verbose:
            lines += [f"  - {step}", *told] if step else told
    if outcome.failed_step:
        lines.append(f"  at step {len(outcome.steps)}, {outcome.steps[-1][0]}")
    for problem in outcome.problems:
        # An error reads just as it does in `aom check`.
        is_error = outcome.verdict == "error"
        lines.append(f"  {problem}" if is_error else f"  {problem.place}: {problem.message}")
    if game and outcome.problems:
        if game.to_move:
            when = "" if outcome.at_decision else " at the last decision"
            lines.append(f"  legal moves for {game.to_move}{when}: {', '.join(game.legal_moves())}")
        elif game.over:
            lines.append("  no legal moves: the game is over")
        if last_events and not verbose:
            lines += ["  last events:", *last_events[-LAST_EVENTS:]]
    return [printable(line) for line in lines]


def _told(game: Game, events: list[Event]) -> list[str]:
    try:
        lines = wording_for(game.rules, game.origin.factions).tell(events)
    except Exception:
        # This is how faults get reported, so it must work even when the engine has gone wrong.
        return [f"      {event}" for event in events]
    return [" " * (8 if line.level == "detail" else 6) + line.text for line in lines]
