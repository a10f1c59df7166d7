"""Runs the `aom` command in this process. A crash in it is raised, not swallowed."""

from click.testing import CliRunner

from aom.cli.main import aom


def run_aom(*arguments, typed=(), env=None, charset="utf-8"):
    script = typed if isinstance(typed, bytes) else "".join(f"{line}\n" for line in typed)
    return CliRunner(charset=charset).invoke(
        aom,
        list(map(str, arguments)),
        input=script,
        env={"COLUMNS": None, **(env or {})},
        catch_exceptions=False,
    )
