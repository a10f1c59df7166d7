"""How much better an action tends to turn out than a plan can see, by a few signs.

`python -m benchmarks.fit_leanings` fits a figure to each sign.
"""

from collections.abc import Mapping
from math import fsum

from aom.games.mythology.bots.outlook import Outlook
from aom.games.mythology.bots.packed_cubes import total
from aom.games.mythology.bots.plays import Play
from aom.games.mythology.bots.raids import Prospect
from aom.games.mythology.bots.weights import Figures


def signs_of(outlook: Outlook) -> Figures:
    appraisal, own = outlook.appraisal, outlook.appraisal.own
    return {
        "usual": 1,
        "might": 2 * own.upper_hand - 1,
        "cubes": min(total(outlook.purse), 12) / 6 - 1,
        "opening": outlook.board.turn == 1 and outlook.board.phase != "discard",
        "ending": 1 / (1 + appraisal.later),
        "recruits": min(1, own.means.recruits(outlook.purse) / own.might),
        "prize": min(appraisal.prize, 3) / 2,
        "plays_left": min(outlook.plays_left, 2) - 1,
        "lead": max(-2, min(2, (own.prospect - max([c.prospect for c in appraisal.rivals])) / 8)),
    }


def raid_signs(outlook: Outlook, prospect: Prospect) -> Figures:
    _, chance, raid = prospect
    victim = raid.victim
    purse = outlook.purses.pack(outlook.board.players[victim.player.seat].resources)
    stocks = {"city": victim.player.buildings, "production": victim.player.tiles}
    return {
        "chance": chance,
        "risked": min(2, raid.loss * (1 - chance) / 50),
        "their_army": min(2, raid.kill / 50),
        "their_might": victim.upper_hand,
        "their_recruits": min(1, victim.means.recruits(purse) / victim.might),
        "leader": victim.share,
        "to_take": min(6, len(stocks[raid.area]) if raid.area in stocks else total(purse)) / 5,
    }


def leaning(table: Mapping[str, Figures], action: str, signs: Figures) -> float:
    return fsum([figure * signs[name] for name, figure in table.get(action, {}).items()])


def to_play(outlook: Outlook, card: str, play: Play, signs: Figures) -> float:
    signs = {**signs, **raid_signs(outlook, play.raid)} if play.raid else signs
    return leaning(outlook.weights.playing, outlook.cards[card].action, signs) if play.moves else 0


def by_merit(outlook: Outlook, prospects: list[Prospect]) -> list[Prospect]:
    """The best first."""
    signs = signs_of(outlook) if len(prospects) > 1 else {}

    def merit(each: Prospect) -> float:
        shown = {**signs, **raid_signs(outlook, each)}
        return each.worth + leaning(outlook.weights.raiding, each.raid.area, shown)

    return sorted(prospects, key=merit, reverse=True) if signs else prospects
