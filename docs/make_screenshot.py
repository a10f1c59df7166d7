"""Writes docs/screenshot.svg from the real app, in the middle of a game between bots."""

import asyncio
import os
import re
from pathlib import Path

import aom
from aom.cli.tui.app import TableApp
from aom.cli.tui.table.screen import TableScreen
from aom.core.game import Game
from aom.games.mythology.rules.cards import PlayCard
from aom.games.mythology.rules.events import Advanced, GodInvoked
from aom.presenter.news import RECAP
from aom.table.local import Table
from aom.table.players import seat_players

SEATS = ("greek", "norse:normal", "egyptian:normal", "norse:normal")
SIZE, GAMES = (160, 50), 6
FONTS = '"DejaVu Sans Mono", Menlo, Consolas, monospace'


def richness(game: Game) -> int:
    """How much there is to see, if the first seat is about to play with a god in hand."""
    if game.to_move != "p1" or not isinstance(game.view("p1").pending[-1], PlayCard):
        return 0
    sight, cards = game.view("p1").sight, game.rules.index.cultures[SEATS[0]].cards
    own = sight.board.players["p1"]
    if not sight.board.victory_bank or not any(cards[card].power for card in sight.hand):
        return 0
    pieces = len(own.tiles) + 2 * len(own.buildings) + len(own.workers) + len(set(own.units))
    moment = any(isinstance(each, Advanced | GodInvoked) for each in game.events("p1")[-RECAP:])
    return pieces + 2 * len(sight.hand) + min(own.resources.values()) + 5 * moment


def staged_table() -> Table:
    rules = aom.load_rules()
    players = seat_players(rules, SEATS, ["Athena"])
    moments = []
    for seed in range(GAMES):
        game = aom.new_game(rules, [player.faction for player in players], seed)
        bot = aom.make_bot(("builder", "mystic")[seed % 2], seed)
        while not game.over:
            moments += [game.copy()] if richness(game) else []
            game.play(bot.choose(game.view(game.to_move)))
    return Table.start(max(moments, key=richness), players, autosave=False)


async def screenshot() -> str:
    table = staged_table()
    app = TableApp(lambda: TableScreen(table))
    async with app.run_test(size=SIZE) as pilot:
        await pilot.pause()
        return app.export_screenshot(title="aom play", simplify=True)


def self_contained(svg: str) -> str:
    """Rich links to a web font and to its own home page."""
    svg = re.sub(r"\s*(@font-face \{.*?\}|<!--.*?-->)", "", svg, flags=re.DOTALL)
    # These fonts are a little narrower, and a viewer may trim the spaces at a text's ends.
    svg = svg.replace("Fira Code, monospace", FONTS).replace("size: 20px", "size: 20.27px")
    return svg.replace("<text ", '<text xml:space="preserve" ')


if __name__ == "__main__":
    for setting in ("NO_COLOR", "COLORFGBG"):
        os.environ.pop(setting, None)
    os.environ["COLORTERM"] = "truecolor"
    path = Path(__file__).with_name("screenshot.svg")
    path.write_text(self_contained(asyncio.run(screenshot())), encoding="utf-8")
    print(path)
