import sys

import pytest

import aom
from aom.table.bots import LEVELS, BotError, advise, bot_seeds
from aom.table.local import Table, UntrustedBots
from tests.table.playing import FACTIONS, play_on, random_game, table_for

OWN_BOTS = """
class First:
    def choose(self, view):
        return view.legal_moves()[0].upper()

class Seeded:
    def __init__(self, seed):
        self.seed = seed
    def choose(self, view):
        return view.legal_moves()[self.seed]

class Needy(First):
    def __init__(self, depth):
        pass

class Crashing:
    def choose(self, view):
        return 1 / 0

class Cheating:
    def choose(self, view):
        return "win"

class Mute:
    pass
"""


@pytest.fixture(autouse=True)
def own_bots(tmp_path, monkeypatch):
    (tmp_path / "own_bots.py").write_text(OWN_BOTS)
    (tmp_path / "broken_bots.py").write_text("import no_such_dependency")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path])
    yield
    sys.modules.pop("own_bots", None)


def first_view(game="mythology"):
    started = random_game(game, 0)
    return started.view(started.to_move)


@pytest.mark.parametrize("level", LEVELS)
def test_one_bot_plays_either_game(level):
    bot = aom.make_bot(level, seed=1)
    for view in map(first_view, FACTIONS):
        assert bot.choose(view) in view.legal_moves()


@pytest.mark.parametrize("game", FACTIONS)
def test_a_hint_is_a_legal_move_with_a_reason(game):
    advice = advise(first_view(game))
    assert advice.move in first_view(game).legal_moves()
    assert advice.reason


def test_a_users_class_is_found_in_the_current_folder():
    view = first_view()
    assert aom.make_bot("own_bots:First").choose(view) == view.legal_moves()[0]
    assert aom.make_bot("own_bots:Seeded", seed=1).choose(view) == view.legal_moves()[1]


@pytest.mark.parametrize(
    ("path", "message"),
    [
        ("clever", "there is no bot 'clever'"),
        ("nowhere.bots:First", "no module nowhere.bots"),
        ("broken_bots:First", "cannot be imported.*no_such_dependency"),
        ("own_bots:Second", "has no class Second"),
        ("own_bots:Mute", "needs a method choose"),
        ("own_bots:Needy", "cannot be made.*depth"),
        ("own_bots:Crashing", r"crashed: ZeroDivisionError.*own_bots.py, line 18"),
        ("own_bots:Cheating", "chose 'win', which is not a legal move"),
    ],
)
def test_a_faulty_bot_is_named(path, message):
    with pytest.raises(BotError, match=message):
        aom.make_bot(path).choose(first_view())


def test_a_save_imports_nothing_unasked():
    table = table_for("greek", "norse:own_bots:First")
    play_on(table, 3)
    del sys.modules["own_bots"]
    aom.load(table.save_path)
    with pytest.raises(UntrustedBots) as refusal:
        Table.resume(table.save_path, trust=["own_bots:Seeded"])
    assert "own_bots" not in sys.modules
    assert play_on(Table.resume(table.save_path, trust=refusal.value.bots), 3)


def test_bots_seeds_follow_from_the_games_and_are_not_it():
    seeds = bot_seeds(random_game("mythology", 0, seed=5))
    assert seeds == bot_seeds(random_game("mythology", 20, seed=5))
    assert len({5, *seeds.values(), *bot_seeds(random_game("mythology", 0, seed=6)).values()}) == 5
