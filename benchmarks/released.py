"""The `normal` of release 1.0 as an opponent. It runs in its own process, on its own engine.

That process keeps a twin of the game, from the same seed and moves.
"""

import json
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Sequence
from functools import cache
from io import BytesIO
from pathlib import Path

from aom.core.game import Game

RELEASE = "edd497d"

_SERVER = """
import json, sys, aom
assert aom.__file__.startswith(sys.path[0]), aom.__file__
rules = aom.load_rules()
for line in sys.stdin:
    message = json.loads(line)
    if isinstance(message, dict):
        game = aom.new_game(rules, message["cultures"], message["seed"])
        bots = {seat: aom.make_bot("normal", seed) for seat, seed in message["bots"].items()}
        continue
    for move in message:
        game.play(move)
    moves = []
    while game.to_move in bots:
        moves.append(bots[game.to_move].choose(game.view(game.to_move)))
        game.play(moves[-1])
    print(json.dumps(moves), flush=True)
"""


@cache
def unpacked() -> Path:
    """A folder from which the release can be imported. Its `data` is installed inside `aom`."""
    folder = Path(tempfile.gettempdir(), f"aom-{RELEASE}")
    if not folder.exists():
        command = ["git", "archive", RELEASE, "aom", "data"]
        archive = subprocess.check_output(command, cwd=Path(__file__).parents[1])
        fresh = Path(tempfile.mkdtemp())
        with tarfile.open(fileobj=BytesIO(archive)) as files:
            files.extractall(fresh, filter="data")
        (fresh / "data").rename(fresh / "aom" / "data")
        fresh.rename(folder)
    return folder


@cache
def _server() -> subprocess.Popen:
    start = f"import sys; sys.path.insert(0, {str(unpacked())!r})\n{_SERVER}"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    return subprocess.Popen([sys.executable, "-c", start], text=True, cwd=unpacked(), **pipes)


class Released:
    """Holds some seats of one game under the printed rules. `bots` gives each its seed."""

    def __init__(self, game: Game, seed: int, bots: dict[str, int]) -> None:
        self._send({"cultures": game.origin.factions, "seed": seed, "bots": bots})

    def reply(self, moves: Sequence[str]) -> list[str]:
        """Its seats' next moves, given the others' since it was last asked."""
        self._send(moves)
        return json.loads(_server().stdout.readline())

    def _send(self, message: object) -> None:
        print(json.dumps(message), file=_server().stdin, flush=True)
