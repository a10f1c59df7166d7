"""Teaches the judge by play: `python -m benchmarks.fit_judge FOLDER GAMES`; see docs/bots.md.

A `hard` bot with whims meets release 1.0 or `normal`, and the stories of its games are added to
the folder. Each network is then fitted anew to all that are there. It needs numpy.
"""

import argparse
import gc
import json
import pickle
import random
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from math import exp, log
from pathlib import Path

import numpy as np

import aom
from aom.core.linked_lists import unwound
from aom.games.mythology.bots.judge import LARGEST, LEARNT, judged
from aom.games.mythology.bots.levels import Normal
from aom.games.mythology.bots.mind import Taste
from aom.games.mythology.bots.search import Search
from benchmarks.judge_network import fit
from benchmarks.matches import play, win_share
from benchmarks.tuning import FIRST_SEED, swings_in

WHIM, DECIDED = 0.04, 0.97
"""A strong whim, in log-odds of the game; and the chance at which a game may stop."""

rules = cache(aom.load_rules)


class Story:
    """One seat's positions in a game, and what the dice did after each."""

    def __init__(self, game, seat: str, notes: dict[str, float]) -> None:
        """`notes` are signs that only the fitting sees, so that whims do not skew the rest."""
        self._game, self._seats, self._notes = game, game.state.board.clockwise(seat), notes
        self._positions, self._swings, self._last = [], [], None

    def add(self, position: list[dict], appraisal) -> None:
        if position not in self._positions[-1:]:
            self._close()
            self._positions.append(position)
            self._last = appraisal, self._game.state.log

    def _close(self) -> None:
        if self._last:
            swings = swings_in(self._last[0], unwound(self._game.state.log, self._last[1]))
            self._swings.append([swings[seat] for seat in self._seats])

    def ended(self, result: list[float]) -> dict:
        self._close()
        rows = [[own | self._notes, *rest] for own, *rest in self._positions]
        names = sorted({name for position in rows for signs in position for name in signs})
        places, table = {name: at for at, name in enumerate(names)}, []
        for signs in (signs for position in rows for signs in position):
            table.append(row := [0.0] * len(names))
            for name, x in signs.items():
                row[places[name]] = x
        table = np.array(table, "f2").clip(-LARGEST, LARGEST).reshape(len(rows), len(result), -1)
        return {"names": names, "signs": table, "swings": np.array(self._swings), "result": result}


class Whimsical(Search):
    """Takes a move the less often, the worse it looks. Now and then its whim is far stronger."""

    def __init__(self, question, judge: Path, whim: float, luck: random.Random) -> None:
        super().__init__(question, judge)
        self._whim, self._luck, self.chosen, self.chance = whim, luck, None, 0.5

    def best(self, chances: dict) -> tuple:
        whim = self._whim * (10 if self._luck.random() < 0.04 else 1)
        noisy = {}
        for course, chance in chances.items():
            odds = (chance + 1e-4) * exp(-whim * log(-log(self._luck.random())))
            noisy[course] = odds / (odds + 1 + 1e-4 - chance)
        course = super().best(noisy)
        self.chosen, self.chance = self.shown.get(course), chances[course]
        return course


def story_of(judge: Path, whims: float, players: int, seed: int) -> dict:
    """A fifth of the games are against `normal`. Most stop once they are all but decided."""
    at, luck, now = seed // 6 % players, random.Random(seed), {"chance": 0.5}
    bot, whim = Normal(seed, Taste(risk=0.12)), luck.uniform(0, whims)

    class Learner:
        def choose(self, view):
            question = bot.question(view)
            move = (search := Whimsical(question, judge, whim, luck)).move()
            if search.chosen:
                now["story"].add(search.chosen, question.outlook.appraisal)
                now.update(chance=search.chance, chances=judged(search.chosen, judge))
            return move

    def watch(game) -> bool:
        if "story" not in now:
            now["story"] = Story(game, game.seats[at], {"whims": whim / WHIM})
        settled = not 1 - DECIDED < now["chance"] < DECIDED
        return settled and game.state.board.phase == "draw" and seed % 7 > 0

    makers = [None if seed % 5 else Normal] * players
    makers[at] = lambda _: Learner()
    game = play(rules(), makers, seed, watch)
    seats = game.state.board.clockwise(game.seats[at])
    result = [win_share(game, seat) for seat in seats] if game.over else now["chances"]
    return now["story"].ended(result) | {"seed": seed}


def save(file: Path, learnt: list[dict]) -> None:
    text = json.dumps(learnt, separators=(",", ":")).replace('],"', '],\n"')
    file.write_text(f"{text}\n", encoding="utf-8")


def teach(folder: Path, games: int, start: Path, file: Path, rounds: int) -> None:
    """Half of the games have two players, and half three."""
    stories = [
        each for path in sorted(folder.glob("*.games")) for each in pickle.loads(path.read_bytes())
    ]
    first = max([FIRST_SEED, *[story["seed"] + 1 for story in stories]])
    for players in (2, 3) * (games > 1):
        with ProcessPoolExecutor() as pool:
            seeds = range(first, first + games // 2)
            found = [*pool.map(partial(story_of, start, WHIM / 2, players), seeds, chunksize=5)]
        (folder / f"{players}_{first}.games").write_bytes(pickle.dumps(found))
        share = np.mean([story["result"][0] for story in found])
        print(f"{players} players, with whims: {share:.1%} of {len(found)} games", flush=True)
        stories += found
    with ProcessPoolExecutor() as pool:
        old = json.loads(start.read_bytes())
        save(file, [*pool.map(partial(fit, stories), old, [rounds] * len(old), range(len(old)))])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m benchmarks.fit_judge")
    parser.add_argument("folder", type=Path, help="of your own games: they are pickles")
    parser.add_argument("games", type=int, help="how many to add")
    parser.add_argument("--start", type=Path, default=LEARNT, help="the judge that plays them")
    parser.add_argument("--file", type=Path, default=LEARNT)
    parser.add_argument("--rounds", type=int, default=8, help="through all the positions")
    options = parser.parse_args()
    gc.set_threshold(50_000)
    options.folder.mkdir(exist_ok=True)
    teach(**vars(options))
