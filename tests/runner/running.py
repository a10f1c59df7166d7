"""Runs `aom test` as a user would."""

import yaml

from tests.running import run_aom

DUEL = {
    "name": "duel",
    "seats": ["greek", "norse"],
    "given": {"p1": {"hand": ["attack"], "units": ["hoplite"]}, "p2": {"units": ["jarl"]}},
    "rolls": ["1/7", "0/3"],
    "steps": [
        {"p1": "play attack"},
        {"p1": "target p2 city"},
        {"p2": "commit jarl"},
        {"expect": {"p2": {"units": []}}},
    ],
}


def aom_test(*arguments):
    return run_aom("test", *arguments)


def duel(**changes):
    """The text of a scenario that passes, with some keys changed, or left out if None."""
    scenario = {key: value for key, value in (DUEL | changes).items() if value is not None}
    return yaml.safe_dump(scenario, sort_keys=False)


def write(path, *documents):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("---\n".join(documents), encoding="utf-8")
    return path


def summary(result):
    return result.exit_code, result.stdout.splitlines()[-1]
