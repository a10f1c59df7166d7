"""The duel under way or just fought, and those before it."""

from collections.abc import Iterable, Sequence
from itertools import takewhile

from aom.content.english import amount
from aom.core.events import Event
from aom.core.seats import Seat
from aom.games.mythology.rules.events import BattleWon, DiceCounted
from aom.games.mythology.text.battle_record import BattleRecord, Duel
from aom.games.mythology.text.dice import short_might, thrown, unthrown
from aom.games.mythology.text.naming import unit_name
from aom.games.mythology.text.table_facts import contender, dice_so_far, dice_sum, opponents

from ..drawing.canvas import Face
from ..drawing.dice import draw_dice
from ..drawing.lines import Line, height_of, joined, shortened, width_of
from ..drawing.pane import Pane
from .matchups import draw_odds_table
from .pieces import Scene

TALLEST = 18


def draw_duel(pane: Pane, scene: Scene, record: BattleRecord) -> None:
    latest: Iterable[Event] = record.latest
    if scene.interlude and record.duels:  # The story beside it tells how the battle ended.
        latest = takewhile(lambda each: not isinstance(each, BattleWon), latest)
    told = scene.wording.tell(latest, scene.view.seat)
    sentences = [line.text for line in told]
    if not record.duels:
        _draw_calm(pane, scene, record, sentences)
        return
    news = scene.inked(" ".join(sentences))
    duel = record.duels[-1]
    ties = [(f"after {amount(duel.ties, 'tie')}, rolled again", "muted")] if duel.ties else []
    inside = pane.frame([(f"Duel {len(record.duels)}", "accent bold")], note=ties).inset(1)
    roomy = inside.height > 8
    rows = max(1, min(height_of([news], inside.width), inside.height - 3))
    ring, words = inside.cut_rows(-max(rows, 3 * roomy))
    words.flow([news], align="centre")
    counts = duel.counts or dice_so_far(scene.view, scene.pointed)
    most = max(len(unthrown(scene.rules, count.dice).faces) for count in counts.values())
    for seat, half in zip(
        duel.fighters, ring.centred(ring.width, TALLEST).columns(2, 3), strict=True
    ):
        _draw_fighter(half, scene, duel, counts[seat], most)


def draw_earlier_duels(pane: Pane, scene: Scene, record: BattleRecord) -> None:
    page = pane.frame([("Earlier duels", "muted")]).inset(1)
    earlier = list(enumerate(record.duels[:-1], 1))[::-1]
    page = page.scrolling("duels", len(earlier))
    for y, (number, duel) in enumerate(earlier):
        sides = [_result(scene, duel, seat) for seat in duel.fighters]
        page.write(y, [(f"{number}. ", "muted"), *joined(sides, "  against  ")])


def _name(scene: Scene, seat: Seat, unit: str) -> tuple[str, str]:
    player = scene.players[seat]
    return unit_name(scene.rules, unit, player.faction), f"{player.colour} bold"


def _result(scene: Scene, duel: Duel, seat: Seat) -> Line:
    roll = duel.rolls.get(seat)
    score = f" {thrown(scene.rules, roll).score}" if roll else ""
    if roll and scene.rules.rules.counts_hits:
        score += f" of {len(roll.faces)}"
    won = ("★ " * (duel.winner == seat), "accent")
    return [won, _name(scene, seat, duel.fighters[seat]), (score, "text")]


def _draw_fighter(pane: Pane, scene: Scene, duel: Duel, count: DiceCounted, most: int) -> None:
    seat, roll = count.seat, duel.rolls.get(count.seat)
    won = ("★ " * (duel.winner == seat), "accent")
    throw = thrown(scene.rules, roll) if roll else unthrown(scene.rules, count.dice)
    hits = f" · {throw.score}" if roll else ""
    dice = (f" · {short_might(scene.rules, count.dice)}", "muted")
    figures = [dice, (hits, "accent bold")]
    name = shortened([won, _name(scene, seat, count.unit)], pane.width - width_of(figures))
    pane.write(0, [*name, *figures], "centre")
    parts = dice_sum(scene.rules, scene.players[seat].faction, count.parts)
    sources = [[(parts if count.parts[1:] else "no bonus", "muted")]]
    words, tray = pane.cut_rows(1)[1].cut_rows(1 if pane.height < 5 else 2)
    words.flow(sources, align="centre")
    words.spot(about=lambda: Face(_name(scene, seat, count.unit)[0], "its dice", sources))
    draw_dice(tray, f"dice {seat}", throw.faces, throw.lit, max(most, len(throw.faces)))


def _draw_calm(pane: Pane, scene: Scene, record: BattleRecord, news: Sequence[str]) -> None:
    """Before any duel. If the news does not fit, it is the earliest that gives way."""
    picking = any(contender(scene.view, move) for move in scene.view.legal_moves())
    if picking and opponents(scene.view) and pane.height > 6:
        draw_odds_table(pane.frame([("Your chance in each duel", "muted")]), scene)
        return
    secret = f"Both sides pick their {'first fighters' if record.armies else 'armies'} in secret."
    inside, lines = pane.frame().inset(1), [[(secret, "muted")]]
    for start in range(len(news)):
        lines = [list(scene.inked(" ".join(news[start:])))]
        if height_of(lines, inside.width) <= inside.height:
            break
    inside.centred(inside.width, height_of(lines, inside.width)).flow(lines, align="centre")
