"""How many keys a two-player game takes at the full-screen table.

A bot decides, and its choices are entered by the shortest keys that can be found. Every key is
sent to the real app, the one that ends the pause after a battle too. A capital counts as two.
"""

import asyncio
from collections import Counter
from collections.abc import Iterator, Sequence
from copy import copy
from functools import partial
from heapq import heappop, heappush
from itertools import count

from textual import events

import aom
from aom.cli.tui.app import TableApp
from aom.cli.tui.table.keys import PRESET_KEYS, SECOND_KEY
from aom.cli.tui.table.screen import TableScreen
from aom.core.moves import Move
from aom.presenter.drafts import Draft, Menu
from aom.presenter.stand_ins import whole_advice
from aom.table.local import Table
from aom.table.players import seat_players

GAMES = (("greek", "norse", 1), ("norse", "egyptian", 2), ("egyptian", "greek", 3))


def cost(keys: Sequence[str]) -> int:
    return sum(1 + key.isupper() for key in keys)


def keys_for(draft: Draft, moves: Sequence[Move]) -> list[str]:
    if not isinstance(draft, Menu):
        return _keys_for_counters(draft, moves)
    wanted = copy(draft)
    wanted.suggest(moves)
    arrows = _arrows(draft, wanted.cursor)
    if wanted.row.move != moves[0]:
        return [*arrows, SECOND_KEY]
    ways = [[wanted.row.key]] * bool(wanted.row.key) + [[*arrows, "enter"]]
    return min(ways, key=cost)


def _arrows(draft: Draft, row: int) -> list[str]:
    rows = len(draft.all_rows)
    ways = ["down"] * ((row - draft.cursor) % rows), ["up"] * ((draft.cursor - row) % rows)
    return min(ways, key=len)


def _keys_for_counters(draft: Draft, moves: Sequence[Move]) -> list[str]:
    """A search, cheapest first, over the keys that touch a counter which is not yet right."""
    wanted = copy(draft)
    wanted.suggest(moves)
    goal, order, seen = _counters(wanted), count(), set()
    queue = [(0, next(order), [], draft)]
    for key, start in _fresh_starts(draft):
        begun = copy(draft)
        begun.suggest(start)
        heappush(queue, (1, next(order), [key], begun))
    while True:
        _, _, keys, now = heappop(queue)
        if keys[-1:] == ["enter"]:
            return keys
        if (state := (_counters(now), now.cursor)) in seen:
            continue
        seen.add(state)
        for more, after in _next_keys(now, goal):
            heappush(queue, (cost(keys + more), next(order), keys + more, after))


def _fresh_starts(draft: Draft) -> Iterator[tuple[str, Sequence[Move]]]:
    """The best hand is left out: it is the bot's own choice, so it would always fit."""
    yield "backspace", ()
    yield from ((PRESET_KEYS[each.id], each.moves) for each in draft.presets if each.moves)


def _next_keys(draft: Draft, goal: tuple) -> Iterator[tuple[list[str], Draft]]:
    wrong = [at for at, each in enumerate(_counters(draft)) if each != goal[at]]
    if not wrong:
        yield ["tab"] * (draft.row is not draft.confirmation) + ["enter"], draft
    for at in wrong:
        if key := draft.rows[at].key:
            pressed = copy(draft)
            pressed.press(at)
            yield [key], pressed
        for key, way in (("left", -1), ("right", 1)):
            turned = copy(draft)
            turned.cursor = at
            turned.turn(way)
            yield [*_arrows(draft, at), key], turned


def _counters(draft: Draft) -> tuple:
    return tuple((row.value, row.picked) for row in draft.rows)


def _would_enter(draft: Draft, key: str, moves: Sequence[Move]) -> bool:
    """Whether the table is now one press of this key away from the bot's choice."""
    if not isinstance(draft, Menu):
        wanted = copy(draft)
        wanted.suggest(moves)
        return draft.row is draft.confirmation and _counters(draft) == _counters(wanted)
    row = next((row for row in draft.rows if row.key == key), draft.row)
    return (row.second if key == SECOND_KEY else row.option).move == moves[0]


async def play(table: Table) -> Counter[str]:
    """Counts the keys, and the bot's choices that they enter."""
    tally = Counter[str]()
    app = TableApp(partial(TableScreen, table))
    app.pace.speed = "instant"
    async with app.run_test(size=(80, 24)) as pilot:
        await pilot.pause()
        screen = app.screen

        async def press(keys: Sequence[str]) -> None:
            tally["keys"] += cost(keys)
            for key in keys:
                screen.on_key(events.Key(key, key if len(key) == 1 else None))
                while screen.busy:
                    await asyncio.sleep(0)

        while not (frame := screen.frame).view.over:
            if frame.question:
                await press("y")
            elif frame.draft:
                moves = whole_advice(frame.draft.view).moves
                *keys, last = keys_for(frame.draft, moves)
                await press(keys)
                assert _would_enter(screen.frame.draft, last, moves), (moves, keys, last)
                await press([last])
                tally["questions"] += 1
            elif frame.interlude and screen.pacer.interlude_waits:
                await press(["enter"])
            else:
                await asyncio.sleep(0.001)
    tally["choices"] = table.game.decisions["p1"]
    return tally


def run() -> None:
    rules, total = aom.load_rules(), Counter[str]()
    for own, rival, seed in GAMES:
        game = aom.new_game(rules, [own, rival], seed)
        players = seat_players(rules, [own, f"{rival}:normal"])
        tally = asyncio.run(play(Table.start(game, players, autosave=False)))
        print(
            f"key_count: {own} against {rival}: {tally['keys']} keys for {tally['questions']} "
            f"questions, in which the engine took {tally['choices']} moves"
        )
        total += tally
    each = total["keys"] / total["questions"]
    print(f"  {each:.2f} keys for each question, or {220 * each:.0f} for a game of 220")


if __name__ == "__main__":
    run()
