"""What a move costs at the end of a game ten times the usual length, over one at its start."""

import tempfile
from pathlib import Path
from statistics import median
from time import process_time

import aom
from aom.presenter.intents import Answer
from aom.presenter.presenter import Presenter
from aom.table.local import Table
from aom.table.players import seat_players

SEATS = ["greek", "norse", "egyptian", "norse"]
MOVES = 150
LONG = {"rules": {"victory_cubes": 176, "cube_placers": 2}}


def moments(rules):
    """The game near its start and near its end."""
    game, bot, copies = aom.new_game(rules, SEATS, seed=1), aom.make_bot("random", 1), []
    while not game.over:
        copies.append(game.copy())
        game.play(bot.choose(game.view(game.to_move)))
    return copies[50], copies[-MOVES - 50], len(copies)


def run() -> None:
    usual = moments(aom.load_rules())[2]
    *games, length = moments(aom.load_rules([LONG]))
    bot, times = aom.make_bot("random", 1), ([], [])
    with tempfile.TemporaryDirectory() as folder:
        tables = [
            Table.start(game, seat_players(game.rules, SEATS), save=Path(folder) / f"{at}.json")
            for at, game in enumerate(games)
        ]
        presenters = [Presenter(table, open_hands=True, by_hand=True) for table in tables]
        for _ in range(MOVES):
            for presenter, taken in zip(presenters, times, strict=True):
                answer = Answer([bot.choose(presenter.frame.draft.view)])
                began = process_time()
                presenter.act(answer)
                taken.append(process_time() - began)
    early, late = (median(each) * 1000 for each in times)
    print(f"long_game: {length / usual:.1f} times the usual moves; a move, saved and presented,")
    print(f"  takes {early:.1f} ms of CPU early and {late:.1f} late: {late / early:.1f} times")
