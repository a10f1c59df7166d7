"""Does `normal` take a piece that all but wins? `python -m benchmarks.lopsided [DEALS]`."""

import sys
from functools import partial
from pathlib import Path

import aom
from aom.core.game import Game
from benchmarks.matches import play, seating

MODS = Path(__file__).parents[1] / "tests" / "samples" / "lopsided"
PIECES = {
    "champion_behind_an_age": "champion",
    "shrine_behind_an_age": "shrine",
    "undying_unit": "ghost",
    "unit_that_scores": "taxman",
    "god_that_scores": "tyche",
    "income_without_tiles": "cornucopia",
    "fortress_in_a_late_age": "fortress",
    "cheap_wonder": "wonder",
    "upgrade_with_a_need": "renown",
}


def is_taken(piece: str, game: Game) -> bool:
    """Whether somebody owns it; or, at the end, has invoked it."""
    if game.over and any(e.kind == "god_invoked" and e.card == piece for e in game.events(None)):
        return True
    players = game.state.board.players.values()
    return any(piece in each.units + each.buildings + each.upgrades for each in players)


def run(deals: int = 18) -> None:
    for mod, piece in PIECES.items():
        rules, taken = aom.load_rules([MODS / f"{mod}.yaml"]), partial(is_taken, piece)
        owners = {id for id, each in rules.cultures.items() if piece in each.units}
        for players in (2, 3):
            seeds = [
                s for s in range(deals) if not owners or owners & {*seating(rules, players, s)}
            ]
            bots = [partial(aom.make_bot, "normal")] * players
            count = sum(taken(play(rules, bots, seed, taken)) for seed in seeds)
            print(f"{mod}, {players} players: taken in {count} of {len(seeds)} games", flush=True)


if __name__ == "__main__":
    run(*map(int, sys.argv[1:]))
