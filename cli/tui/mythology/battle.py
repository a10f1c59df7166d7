"""The battle screen: both armies with the odds, the duel with its dice, and the casualties."""

from collections.abc import Sequence

from textual.geometry import clamp

from aom.content.english import amount
from aom.core.bags import counted
from aom.core.seats import Seat
from aom.games.mythology.model.marked_units import kind_of
from aom.games.mythology.model.notation import BANISH, COMMIT, SEND, SUBSTITUTE
from aom.games.mythology.text.battle_record import BattleRecord, latest_battle
from aom.games.mythology.text.board import threatened
from aom.games.mythology.text.dice import short_might
from aom.games.mythology.text.forecast import reward_for_winning
from aom.games.mythology.text.naming import AREA_NAMES, unit_name
from aom.games.mythology.text.rules_text.pieces import bonus_texts, traits_text
from aom.games.mythology.text.table_facts import contender, matchup, opponents
from aom.text.phrases import percent

from ..drawing.lines import Line, cells, fitting, height_of, width_of
from ..drawing.pane import Pane
from ..drawing.parts import chance_ink, gauge, points_line
from ..scene import Room
from .duels import draw_duel, draw_earlier_duels
from .pieces import Scene, emblem_of, speaker

SIDEBAR_BESIDE, LEAST_BATTLE = 120, 17


def shows_battle(scene: Scene) -> bool:
    return scene.interlude or scene.view.sight.board.battle is not None


def draw_battle(pane: Pane, scene: Scene, side_width: int) -> Room:
    record = latest_battle(scene.view.events())
    assert record is not None
    seats = record.attack.seat, record.attack.defender
    rows = [_army_rows(scene, record, seat) for seat in seats]
    longest = max(1, *map(len, rows))
    band = None
    if pane.width >= SIDEBAR_BESIDE:
        field, sidebar = pane.cut_columns(-side_width, 1)
    else:
        # Once the armies are shown, the duel's box tells what has just happened.
        if not record.armies and (news := scene.news_rows(pane.width, pane)) > 1:
            band, pane = pane.cut_rows(min(news, pane.height - LEAST_BATTLE))
        spare = pane.height - longest - (11 if record.duels else 7)
        field, sidebar = pane.cut_rows(-clamp(spare, 7 if record.duels else 9, 12))
    field = _draw_banner(field, scene, record)
    spaced = field.height >= 2 * longest + 24
    room = field.height - (7 if record.duels else 3 if record.latest else 0)
    height = max(longest * (1 + spaced) + 2, min(10, field.height // 4))
    armies, arena = field.cut_rows(room if room - height < 3 else height)
    for seat, army, box in zip(seats, rows, armies.columns(2), strict=True):
        _draw_army(box, scene, record, seat, army, spaced)
    if arena.height > 22 and len(record.duels) > 1:
        arena, earlier = arena.cut_rows(-6)
        draw_earlier_duels(earlier, scene, record)
    if arena.height > 2:
        draw_duel(arena, scene, record)
    return Room(sidebar, band)


def _draw_banner(pane: Pane, scene: Scene, record: BattleRecord) -> Pane:
    """Who attacks what, what lies there, and the cubes at stake. Gives the room below."""
    attack, board = record.attack, scene.view.sight.board
    cards = scene.rules.victory_cards.items()
    stake = sum(board.victory_cards[id] for id, card in cards if card.won_by == "battle")
    if board.battle and not record.winner:
        stake += reward_for_winning(scene.rules, board, board.battle)
    title = [
        scene.name(attack.seat),
        (" attacks ", "text bold"),
        scene.name(attack.defender),
        (f"'s {AREA_NAMES[attack.area]}", "text bold"),
    ]
    prize: Line = [("at stake ", "text"), *points_line(stake)] if stake else ()
    if record.winner:
        prize = [("★ ", "accent"), scene.name(record.winner), (" wins", "text bold")]
    held = threatened(speaker(scene), board.players[attack.defender], attack.area)
    there = () if scene.interlude else scene.inked(held or "nothing")
    roomy = pane.height > 30
    beside = width_of([*title, *there, *prize]) + 6 <= pane.width
    below = 0 if beside else min(height_of([there], pane.width - 2), 1 + roomy)
    banner, rest = pane.cut_rows(1 + below + 2 * roomy)
    words = banner.fill("red.pale").inset(1, roomy)
    words.ends(0, [*title, (": " * bool(there), "text"), *(there if beside else ())], prize)
    words.flow([there], 1)
    return rest


def _army_rows(scene: Scene, record: BattleRecord, seat: Seat) -> list[tuple[str, int, str]]:
    """Each kind of unit, how many, and any fate. Before the armies are shown: all at home."""
    units = record.armies[seat] if record.armies else scene.view.sight.board.players[seat].units
    rows = [(unit, count, "") for unit, count in counted(units).items()]
    for fate in dict.fromkeys(fate for _, _, fate in record.gone):
        lost = counted(unit for owner, unit, end in record.gone if (owner, end) == (seat, fate))
        rows += [(unit, count, fate) for unit, count in lost.items()]
    return rows


def _draw_army(
    pane: Pane,
    scene: Scene,
    record: BattleRecord,
    seat: Seat,
    rows: Sequence[tuple[str, int, str]],
    spaced: bool,
) -> None:
    player = scene.players[seat]
    role = " attacks" if seat == record.attack.seat else " defends"
    left = sum(count for _, count, fate in rows if not fate)
    note = amount(left, "unit") if record.armies else f"{left} at home"
    title = [*scene.badge(seat), (role, "muted")]
    inside = pane.frame(title, player.colour, "panel", note=[(note, "text")]).inset(1)
    if not rows:
        inside.write(0, [("no units", "faint")])
    page = inside.scrolling(f"fighters {seat}", len(rows) * (1 + spaced))
    names = (unit_name(scene.rules, id, player.faction) for id, _, fate in rows if not fate)
    longest = max(map(cells, names), default=0)
    for at, (id, count, fate) in enumerate(rows):
        place = page.part(0, at * (1 + spaced), page.width, 1 + spaced)
        own = seat == scene.view.to_move
        moves = () if fate else (COMMIT[id], SEND[id], SUBSTITUTE[id]) if own else (BANISH[id],)
        if scene.offer(place, scene.about("unit", kind_of(id), seat), *moves):
            place.row(0).fill("chosen")
        name = unit_name(scene.rules, id, player.faction) + f" ×{count}" * (count > 1)
        if fate:
            mark = "† " if fate == "killed" else "⌂ "
            place.ends(0, [(mark, "red"), (name, "faint strike")], [(fate, "muted")])
            continue
        unit = scene.rules.unit(player.faction, id)
        label = [emblem_of(scene, seat, id), (name, "text bold")]
        odds = () if own else _odds(scene, id, place.width - longest - 7)
        place.ends(0, label, odds or [(short_might(scene.rules, unit.dice), "muted")])
        if spaced:
            traits = traits_text(unit)
            bonuses = ", ".join(bonus_texts(unit))
            place.write(1, [(f"   {traits} · {bonuses}".rstrip(" ·"), "muted")])


def _odds(scene: Scene, enemy: str, width: int) -> Line:
    """The highlighted unit's against this one."""
    fighter = contender(scene.view, scene.pointed)
    if fighter is None or enemy not in opponents(scene.view):
        return ()
    duel = matchup(scene.view, fighter, enemy)
    chance = (f"duel {percent(duel.chance):>3}", f"{chance_ink(duel.chance)} bold")
    dice = (
        f"your {short_might(scene.rules, duel.own.dice):>7} to its {duel.theirs.dice:<2} ",
        "muted",
    )
    gauged = [*gauge(duel.chance, 8), (" ", "text"), chance]
    return fitting(width, [dice, *gauged], gauged, [chance])
