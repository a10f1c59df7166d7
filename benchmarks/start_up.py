"""How long a user waits for the help text and for the first prompt."""

import compileall
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

LAPS = 11
PROMPT = b"\n> "
COMMANDS = {
    "Python doing nothing": ["-c", "pass"],
    "aom --help": ["-m", "aom", "--help"],
    "first prompt in line mode": ["-m", "aom", "play", "greek", "norse:normal", "--plain"],
}


def run() -> None:
    # An installed copy has its bytecode, whatever this environment says about writing it.
    for folder in ("aom", "cli"):
        compileall.compile_dir(Path(__file__).parents[1] / folder, quiet=1)
    with tempfile.TemporaryDirectory() as saves:
        laps = [[_seconds(args, saves) for args in COMMANDS.values()] for _ in range(LAPS)]
    medians = [statistics.median(times) for times in zip(*laps, strict=True)]
    print("Start-up (medians of interleaved laps):")
    for name, seconds in zip(COMMANDS, medians, strict=True):
        print(f"  {name}: {seconds * 1000:.0f} ms, {seconds / medians[0]:.1f} x")


def _seconds(args: list[str], saves: str) -> float:
    """Until it prompts, or else until it ends."""
    environment, start = {**os.environ, "AOM_SAVES": saves}, time.perf_counter()
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([sys.executable, *args], env=environment, **pipes) as process:
        output = b""
        while PROMPT not in output and (more := process.stdout.read1()):
            output += more
        seconds = time.perf_counter() - start
        process.communicate()
    if process.returncode:
        raise SystemExit(f"python {' '.join(args)} failed")
    return seconds
