"""At a hot seat, each front end hides every secret choice, and no other.

What is secret is found by experiment, so a choice that is added later is covered unasked.
"""

import io
import re
from functools import cache
from pathlib import Path

import pytest

import aom
from aom.cli.launch import FrontEnd
from aom.cli.web.local import LocalPages
from aom.core.moves import DONE
from aom.core.steps import Choice
from aom.games import GAMES, definition_of
from aom.table.local import Table
from aom.table.players import seat_players
from tests.cli.tui.piloting import piloted, seated
from tests.properties.harness import searching, subject

pytestmark = pytest.mark.usefixtures("without_odds")
SAMPLES_OF_EACH = 6
EVERY_EFFECT = Path(__file__).parents[1] / "samples" / "mods" / "v1"
MODS = {
    "mythology": [["atlantean"], [EVERY_EFFECT], *subject("mythology").MODS],
    "dragonheart": [[]],
}
LEADS = {
    "mythology": [
        (0, 0),
        (1, 86),
        *((2, seed) for seed in (40, 118)),
        *((3, seed) for seed in (122, 56, 95, 101, 103, 109, 129)),
    ]
}
"""Games that between them ask every kind of choice, as an index into MODS and a seed.

If a change of the rules spoils one, the search still finds what is missing, but takes longer.
"""


def is_secret(game):
    """Whether the moves on offer, or the one that is made, tell what an onlooker cannot know."""
    onlooker = game.view(None)
    if any(onlooker.redeal(seed).legal_moves() != game.legal_moves() for seed in range(4)):
        return True
    outcomes = []
    for move in game.legal_moves():
        after = game.copy()
        after.play(move)
        # An onlooker is told only of the whole of a choice that is made in pieces.
        if after.continuing and DONE in after.legal_moves():
            after.play(DONE)
        outcomes.append((after.view(None).to_dict(), after.events(None)[len(onlooker.events()) :]))
    return any(each in outcomes[:at] for at, each in enumerate(outcomes))


@cache
def samples(name):
    """For each kind of choice: a game that waits for it, and whether it is ever secret."""
    kinds = definition_of(name).mechanics.step_kinds
    choices = {kind for kind, cls in kinds.items() if issubclass(cls, Choice)}
    wanted, found = {kind for kind in choices if not kinds[kind].__subclasses__()}, {}
    variants = [aom.load_rules(mods, name) for mods in MODS[name]]
    for game in searching(name, variants, found, LEADS.get(name, ())):
        if game.over and wanted <= found.keys():
            break
        if not game.over:
            games = found.setdefault(game.state.steps[-1].kind, [])
            if len(games) < SAMPLES_OF_EACH:
                games.append(game.copy())
    assert not wanted - found.keys(), "let one of MODS use these"
    return {kind: (games[0], any(map(is_secret, games))) for kind, games in found.items()}


def hot_seat(game):
    return Table.start(game, seat_players(game.rules, game.origin.factions), autosave=False)


def secret_kinds(name):
    return {kind for kind, (_, secret) in samples(name).items() if secret}


def test_the_experiment_finds_the_secrets_of_the_printed_games():
    picks = {"choose_cards", "discard_cards", "play_card", "commit_units", "send_unit"}
    assert picks <= secret_kinds("mythology") < set(samples("mythology"))
    assert secret_kinds("dragonheart") == {"play_cards"}


@pytest.mark.parametrize("name", GAMES)
def test_line_mode_pauses_for_every_secret_choice(name, monkeypatch, capsys):
    paused = set()
    for kind, (game, _) in samples(name).items():
        monkeypatch.setattr("sys.stdin", io.StringIO())
        monkeypatch.setattr("aom.cli.plain.keyboard.is_terminal", lambda _: True)
        monkeypatch.setenv("TERM", "dumb")
        FrontEnd(plain=True).run(hot_seat(game))
        shown = capsys.readouterr().out
        if "may look now" in shown and not re.search(r"^ *1\. ", shown, re.MULTILINE):
            paused.add(kind)
    assert paused >= secret_kinds(name)


@pytest.mark.parametrize("name", GAMES)
@piloted
async def test_the_table_draws_the_curtain_for_every_secret_choice_and_no_other(name):
    curtained = set()
    async with seated(hot_seat(aom.new_game(aom.load_rules(), ["greek", "norse"]))) as hands:
        for kind, (game, _) in samples(name).items():
            await hands.sit_at(table := hot_seat(game))
            asked = table.game.decisions == game.decisions
            if asked and "Pass the keyboard to" in hands.text and "to decide" not in hands.text:
                curtained.add(kind)
    assert curtained == secret_kinds(name)


@pytest.mark.parametrize("name", GAMES)
def test_the_page_draws_the_curtain_for_every_secret_choice_and_no_other(name):
    curtained = set()
    for kind, (game, _) in samples(name).items():
        html = LocalPages().table_page(hot_seat(game)).draw().html
        if "Pass the screen to" in html and 'data-do="press"' not in html:
            curtained.add(kind)
    assert curtained == secret_kinds(name)
