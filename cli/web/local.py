"""A game at this machine, played in its browser."""

import webbrowser
from collections.abc import AsyncIterator, Callable
from contextlib import ExitStack, asynccontextmanager, suppress
from pathlib import Path
from threading import Event, Thread

import click
from websockets.http11 import Request, Response

from aom.core.errors import AomError
from aom.games import DEFAULT_GAME
from aom.presenter.new_game import Plan, rematch
from aom.table.local import Table
from aom.table.network import messages
from aom.table.network.addresses import LOOPBACK, USUAL_PORT, PortInUse, listen_on
from aom.table.network.host import new_token
from aom.table.network.server import Connection, Server
from aom.table.saves.replay import Replay
from aom.table.sitting import Sitting
from aom.text.wording import Lesson

from ..leaving import leaving
from ..typed_paths import own_command
from .drawing import render
from .files import files
from .replay import ReplayPage
from .start import StartPage
from .table import TablePage
from .window import Drawn, Page, Tap, Window

PORT = USUAL_PORT + 1
"""Tried first, since a browser remembers its theme and sound for one port only."""


class LocalPages:
    """The server's `Pages`, and the `Home` of each: one window, behind one secret link."""

    _window: Window

    def __init__(
        self,
        plan: Plan | None = None,
        open_hands: bool = False,
    ) -> None:
        self._plan, self._open_hands = plan, open_hands
        self.first: Page | None = None
        self.sittings: list[Sitting] = []
        self.failure: AomError | None = None
        self.done = Event()

    @asynccontextmanager
    async def serving(self) -> AsyncIterator[None]:
        self._window = Window(self.first or self.start_page())
        yield
        await self._window.close()

    def fetch(self, name: str, request: Request, invited: bool) -> Response:
        return files().fetch(name, request, invited)

    async def attend(self, browser: Connection) -> None:
        await self._window.attend(browser)

    def start_page(self) -> Page:
        return StartPage(self._plan or Plan(DEFAULT_GAME), self)

    def table_page(self, sitting: Sitting, lesson: Lesson | None = None) -> Page:
        if not lesson and sitting not in self.sittings:
            self.sittings.append(sitting)
        return TablePage(
            sitting,
            failed=self.last_page,
            home=self,
            lesson=lesson,
            open_hands=self._open_hands,
        )

    def resume(self, save: Path) -> Page:
        """A game that was left for the start page is still open, and holds its save."""
        left = {each.save_path.resolve(): each for each in self.sittings if each.save_path}
        return self.table_page(left.get(save.resolve()) or Table.resume(save))

    def rematch(self, sitting: Sitting) -> Page:
        assert isinstance(sitting, Table)
        return self.table_page(rematch(sitting))

    def replay_page(self, save: Path, at: int, back: Page) -> Page:
        replay = Replay(save)
        replay.go_to(at)
        return ReplayPage(replay, back)

    def last_page(self, failure: AomError | None = None) -> Page:
        self.failure = failure
        return _Farewell(failure, self.done)

    def serve(self) -> tuple[Server, str]:
        """Gives the server, and its link."""
        try:
            listener = listen_on(LOOPBACK, PORT)
        except PortInUse:
            listener = listen_on(LOOPBACK, 0)
        token = new_token()
        link = f"http://{LOOPBACK}:{listener.getsockname()[1]}/{token}"
        return Server({token: None}, listener, None, None, self), link


class _Farewell(Page):
    def __init__(self, failure: AomError | None, done: Event) -> None:
        self._failure, self._done = failure, done

    def draw(self) -> Drawn:
        return Drawn(
            render("farewell.html", failure=self._failure, command=own_command()), "Closed"
        )

    def act(self, tap: Tap) -> Page:
        return self

    async def run(self, changed: Callable[[], None]) -> Page:
        self._done.set()
        return self


def run_in_browser(
    sitting: Sitting | None = None,
    *,
    plan: Plan | None = None,
    open_hands: bool = False,
) -> None:
    """Until the page or Ctrl-C says to stop. With no sitting it opens on the start page.

    The caller closes its own sitting.
    """
    pages = LocalPages(plan, open_hands)
    pages.first = pages.table_page(sitting) if sitting else None
    server, link = pages.serve()
    with ExitStack() as stack:
        try:
            click.echo(f"Play in your browser: {link}")
            click.echo("Every move is saved. Ctrl-C here, or Quit in the page, stops.", err=True)
            # A browser that runs in the terminal, or is slow to start, would hold up the game.
            Thread(target=_open, args=[link], daemon=True).start()
            while not pages.done.wait(0.5):  # On Windows, an endless wait is deaf to Ctrl-C.
                pass
        finally:
            server.stop(messages.GAME_OVER if pages.done.is_set() else messages.HOST_STOPPED, "")
            for each in reversed(pages.sittings):
                if each is not sitting:
                    stack.enter_context(leaving(each))
        if pages.failure:
            raise pages.failure


def _open(link: str) -> None:
    with suppress(webbrowser.Error, OSError):
        webbrowser.open(link)
