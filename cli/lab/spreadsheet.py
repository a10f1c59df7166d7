"""A row for each game, as CSV that a spreadsheet opens safely."""

import csv
from typing import TextIO

from aom.content.characters import printable
from aom.games import definition_of
from aom.simulation.plan import Plan
from aom.simulation.playing import Finished

_PER_PLAYER = ("faction", "bot", "place", "score", "win")


class Spreadsheet:
    def __init__(self, file: TextIO, plan: Plan, against: str | None) -> None:
        if _needs_a_mark(plan, against):
            file.write("\ufeff")
        self._writer, self._plan = csv.writer(file), plan
        self._variants = [""] if against is None else ["", against]
        players = range(1, len(plan.entrants) + 1)
        columns = [f"player{at}_{column}" for at in players for column in _PER_PLAYER]
        self._writer.writerow(["game", "seed", "against", "turns", "ending", *columns])

    def add(self, trial: Finished) -> None:
        seed = self._plan.seed_of(trial.number)
        for variant, outcome in zip(self._variants, trial.outcomes, strict=True):
            row: list[object] = [trial.number, seed, variant, outcome.length, outcome.ending]
            for entrant, showing in zip(self._plan.entrants, outcome.showings, strict=True):
                row += entrant.faction, entrant.bot, showing.place, showing.score
                row.append(round(showing.share, 4))
            self._writer.writerow(_inert(cell) if isinstance(cell, str) else cell for cell in row)


def _needs_a_mark(plan: Plan, against: str | None) -> bool:
    """Excel takes a file for UTF-8 only if it begins with a mark, which may surprise a script."""
    words = definition_of(plan.game_name).mechanics.words
    names = [word for at in range(len(plan.trees)) for word in words(plan.rules(at))]
    return not "".join([*names, *map(str, plan.entrants), against or ""]).isascii()


def _inert(text: str) -> str:
    """A spreadsheet would run a cell that begins like a formula."""
    text = printable(text)
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text
