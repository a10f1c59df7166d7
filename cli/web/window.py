"""A window: the page behind one link, shown alike in every browser that has the link open."""

import asyncio
import gc
import traceback
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import ClassVar, Protocol

from attrs import frozen

from aom.core.errors import AomError
from aom.core.tagged import rebuild
from aom.table.json_data import dump
from aom.table.network import limits
from aom.table.network.messages import ProtocolError, parse_frame
from aom.table.network.server import Connection
from aom.table.sitting import Sitting
from aom.text.wording import Lesson

from ..threads import in_thread
from .drawing import render

YIELD_SECONDS = 0.05
"""A drawing that no tap has asked for waits so long: it lets whoever tapped be answered first, and
takes in several of the bots' moves at once."""
_MOST_YIELDS = 8
_MOST_DIGITS = 6
_SHORT_COLLECTIONS = 5000, 1, 100
"""Thresholds for the garbage collector. Those that suit start-up stop a tap for 100 ms."""


@frozen
class Tap:
    """All that a browser ever sends: which control was used, and in which frame."""

    do: str
    at: str = ""
    text: str = ""
    frame: str = ""

    @property
    def number(self) -> int | None:
        return int(self.at) if self.at.isdecimal() and len(self.at) <= _MOST_DIGITS else None


@frozen
class Drawn:
    html: str
    title: str
    frame: str = ""
    """It names what is being asked. A tap that names another is too late, or a repeat."""
    calling: bool = False
    """Whether the game waits for someone at this page."""


class Page:
    """One screenful, such as a table or the start page. All but `run` is called on a thread."""

    def draw(self) -> Drawn:
        raise NotImplementedError

    def act(self, tap: Tap) -> "Page":
        """Gives the page to show next: mostly, itself."""
        raise NotImplementedError

    def sheet(self, name: str) -> str:
        """Something to lay over the page in one browser alone, such as a card's text."""
        return ""

    async def run(self, changed: Callable[[], None]) -> "Page":
        """Keep up with whatever goes on by itself, until it is time for another page."""
        return await asyncio.Future[Page]()

    def catch_up(self) -> None:
        """The last drawing is about to be made."""

    def close(self) -> None:
        pass


class Home(Protocol):
    """Where the pages of a game at this machine lead."""

    def start_page(self) -> Page: ...

    def table_page(self, sitting: Sitting, lesson: Lesson | None = None) -> Page: ...

    def resume(self, save: Path) -> Page: ...

    def rematch(self, sitting: Sitting) -> Page: ...

    def replay_page(self, save: Path, at: int, back: Page) -> Page: ...

    def last_page(self) -> Page: ...


class Window:
    """It lives on the server's thread."""

    _answering: ClassVar[set["Window"]] = set()
    """All windows share one interpreter, so the others hold back while these answer a tap."""

    def __init__(self, page: Page) -> None:
        gc.set_threshold(*_SHORT_COLLECTIONS)
        self.page = page
        self.browsers: list[Connection] = []
        self._taps = limits.Allowance(*limits.TAPS)
        self._acting, self._painting = asyncio.Lock(), asyncio.Lock()
        self._due = asyncio.Event()
        self._shown: Drawn | None = None
        self._up_to_date: set[Connection] = set()
        self._stopped: Drawn | None = None
        """What is shown in place of a page that has failed to run."""
        self._reported = ""
        self._runner = asyncio.create_task(self._run(page))
        self._painter = asyncio.create_task(self._keep_painting())

    async def attend(self, browser: Connection) -> None:
        # A browser that gave up waiting for an answer must not be shown that its tap was lost.
        async with self._acting:
            self.browsers.append(browser)
        try:
            self._due.set()
            async for message in browser:
                tap = _read_tap(message)
                while not self._taps.spend():
                    await asyncio.sleep(1 / limits.TAPS[1])
                browser.deliver([dump({"answered": True, **await self._answer(tap)})])
        finally:
            self.browsers.remove(browser)

    async def turn_to(self, page: Page) -> None:
        if page is not self.page:
            before, self.page, self._stopped = self.page, page, None
            if self._runner is not asyncio.current_task():
                self._runner.cancel()
            self._runner = asyncio.create_task(self._run(page))
            self._due.set()
            await in_thread(before.close)

    async def close(self) -> None:
        """Whoever is still here is left with the game as it ended."""
        self._runner.cancel()
        await in_thread(self.page.catch_up)
        self._due.set()
        await self._paint()
        self._painter.cancel()
        await in_thread(self.page.close)

    async def _answer(self, tap: Tap) -> dict[str, str]:
        async with self._acting:
            page = self.page
            if tap.do == "look":
                return {"sheet": await in_thread(partial(page.sheet, tap.at))}
            self._answering.add(self)
            try:
                following = await in_thread(partial(page.act, tap))
                if following is not page:
                    await self.turn_to(following)
                self._due.set()
                await self._paint()
            finally:
                self._answering.discard(self)
        return {}

    async def _run(self, page: Page) -> None:
        try:
            following = await page.run(self._due.set)
        except Exception as error:
            self._stopped = self._fault(error)
            self._due.set()
        else:
            await self.turn_to(following)

    async def _draw(self) -> Drawn:
        try:
            return self._stopped or await in_thread(self.page.draw)
        except Exception as error:
            return self._fault(error)

    def _fault(self, error: Exception) -> Drawn:
        """The details go only to the terminal, as they could give away another seat's secrets."""
        cause = str(error)
        if not isinstance(error, AomError):
            cause = f"this is a fault in aom itself ({type(error).__name__}); please report it"
            if repr(error) != self._reported:
                self._reported = repr(error)
                traceback.print_exception(error)
        return Drawn(render("fault.html", cause=cause), "Something went wrong")

    async def _keep_painting(self) -> None:
        while await self._due.wait():
            for _ in range(_MOST_YIELDS):
                await asyncio.sleep(YIELD_SECONDS)
                if not self._answering:
                    break
            await self._paint()

    async def _paint(self) -> None:
        async with self._painting:
            wanted = self._due.is_set() and self.browsers
            self._due.clear()
            if not wanted:
                return
            before, drawn = self._shown, await self._draw()
            lines = drawn.html.split("\n")
            head = {"title": drawn.title, "frame": drawn.frame, "calling": drawn.calling}
            newcomers = set(self.browsers) - self._up_to_date
            if before and drawn != before:
                update = [dump({**head, "lines": _changes(before.html.split("\n"), lines)})]
                for browser in set(self.browsers) - newcomers:
                    browser.deliver(update)
            whole = [dump({**head, "lines": lines})] if newcomers else []
            for browser in newcomers:
                browser.deliver(whole)
            self._shown, self._up_to_date = drawn, set(self.browsers)


def _read_tap(message: str | bytes) -> Tap:
    try:
        return rebuild(Tap, parse_frame(message))
    except AomError as error:
        raise ProtocolError(str(error)) from None


def _changes(old: Sequence[str], new: Sequence[str]) -> list[str | list[int]]:
    """The new lines, with each run of old ones as its start and end."""
    places = {line: at for at, line in enumerate(old)}
    parts: list[str | list[int]] = []
    for line in new:
        run = parts[-1] if parts else ""
        if isinstance(run, list) and run[1] < len(old) and old[run[1]] == line:
            run[1] += 1
        else:
            parts.append([places[line], places[line] + 1] if line in places else line)
    return parts
