"""Writes docs/browser.png from the real page, on a desktop and on a phone.

Run it from the repository's root, as `python -m docs.make_browser_picture`.
"""

import io
from pathlib import Path

from PIL import Image

import aom
from aom.cli.web.local import LocalPages
from aom.core.game import Game
from aom.table.local import Table
from aom.table.network.messages import HOST_STOPPED
from aom.table.players import seat_players
from docs.make_screenshot import SEATS, richness
from tests.browser.chromium import DESKTOP, PHONE, Visitor, chromium

GAMES, GAP = 6, 24


def drama(game: Game) -> int:
    """How many kinds of unit are on the field, if the first seat has just seen a duel."""
    battle = game.view(None).sight.board.battle
    if game.to_move != "p1" or not (battle and battle.duels == 1 and not battle.attacker.fighter):
        return 0
    return min(len(set(side.army)) for side in battle.sides("p1")) % 4


def moments() -> list[Game]:
    rules, found = aom.load_rules(), []
    for seed in range(GAMES):
        game = aom.new_game(rules, [seat.partition(":")[0] for seat in SEATS], seed)
        bot = aom.make_bot("easy", seed)
        while not game.over:
            found += [game.copy()] if game.to_move == "p1" else []
            game.play(bot.choose(game.view(game.to_move)))
    return found


def picture(browser, game: Game, device: dict, scheme: str) -> Image.Image:
    pages, players = LocalPages(), seat_players(game.rules, SEATS, ["Athena"])
    pages.first = pages.table_page(Table.start(game, players, autosave=False))
    server, link = pages.serve()
    visitor = Visitor(browser, link, device, color_scheme=scheme, reduced_motion="reduce")
    visitor.until_asked()
    visitor.press("ArrowRight")
    visitor.page.evaluate("document.activeElement.blur()")
    shot = Image.open(io.BytesIO(visitor.page.screenshot()))
    visitor.close()
    server.stop(HOST_STOPPED, "")
    return shot


if __name__ == "__main__":
    games = moments()
    with chromium() as browser:
        desktop = picture(browser, max(games, key=richness), DESKTOP, "light")
        tall = {**PHONE, "viewport": {"width": 360, "height": desktop.height}}
        phone = picture(browser, max(games, key=drama), tall, "dark")
    both = Image.new("RGB", (desktop.width + GAP + phone.width, desktop.height), "white")
    both.paste(desktop)
    both.paste(phone, (desktop.width + GAP, 0))
    path = Path(__file__).with_name("browser.png")
    both.quantize(256, Image.Quantize.FASTOCTREE).save(path, optimize=True)
    print(path)
