import pytest

from aom.content.offered_mods import offered_mods
from aom.games import GAMES, definition_of
from tests.running import run_aom


def check(*arguments):
    return run_aom("check", *arguments)


@pytest.mark.parametrize("game", GAMES)
def test_the_base_game_and_every_built_in_mod_are_clean(game):
    for mods in [[], *([name] for name in offered_mods(definition_of(game)))]:
        result = check("--game", game, *mods)
        assert (result.exit_code, result.stdout) == (0, "Found no problems.\n"), mods


def test_errors_fail_the_check(tmp_path):
    mod = tmp_path / "mod.yaml"
    mod.write_text("rules:\n  hit_on: 7\n  storge: 3\n")
    result = check(mod)
    first, second, summary = result.stdout.splitlines()
    assert result.exit_code == 1
    assert first.startswith(f"{mod}:2:11: error: rules.hit_on: ")
    assert second == f"{mod}:3:3: error: rules: unknown key 'storge'; did you mean 'storage'?"
    assert summary == "Found 2 errors."


def test_warnings_do_not_and_mods_given_as_options_come_first(tmp_path):
    mod = tmp_path / "mod.yaml"
    mod.write_text("rules: {victory_cubes: 20}")
    result = check(mod, "--mod", "short")
    assert result.exit_code == 0
    assert result.stdout.startswith(f"{mod}:1:9: warning: rules.victory_cubes: this is also set")


def test_nothing_in_a_mod_or_its_name_acts_on_the_terminal(tmp_path):
    mod = tmp_path / "\x9b2J.yaml"
    mod.write_text('"\\e]0;x\\a": 1')
    result = check(mod)
    assert result.exit_code == 1
    assert result.stdout.replace("\n", "").isprintable()
