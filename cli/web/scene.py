"""All that one frame of a table is drawn from, and what a game must supply to draw it."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property, lru_cache
from importlib import import_module
from typing import Any, ClassVar, Generic, TypeVar

from attrs import Factory, define, evolve, frozen
from markupsafe import Markup

from aom.core.game import Preview, View
from aom.core.mechanics import Rules
from aom.core.moves import Move
from aom.core.seats import Seat
from aom.games import definition_of
from aom.presenter.drafts import Draft, Row
from aom.table.players import Player
from aom.text.catalogue import Catalogue, Entry, catalogue_of
from aom.text.decision import Evident, Exchange
from aom.text.stakes import Forecast, Stakes
from aom.text.wording import Wording

from .drawing import Inker, macros, render

R = TypeVar("R", bound=Rules)
V = TypeVar("V")


@frozen
class Printed:
    """Something to cut out."""

    name: str
    face: Markup
    size: str = "card"
    """`card`, `tile` or `sheet`."""


class Look(Generic[R]):
    """How one game looks under one set of rules.

    Its subpackage here has a subclass, `GameLook`, and two templates: `pieces.html`, with a macro
    for each piece, and `table.html`, with the macros `table`, `standing`, `purse` and `status`.
    """

    helpers: ClassVar[Mapping[str, object]] = {}
    """What its templates may call."""
    off_reference: ClassVar[tuple[str, ...]] = ()
    """The kinds of entry that a printed reference sheet does without."""

    def __init__(self, rules: R) -> None:
        self.rules, self.title = rules, definition_of(rules.game).title
        self.inked = lru_cache(maxsize=512)(Inker(self.inks()))
        known = {"look": self, "rules": rules, "inked": self.inked, **self.helpers}
        self._pieces = macros(f"{rules.game}/pieces.html", **known)
        self.table = macros(f"{rules.game}/table.html", **known)
        self._faces: dict[tuple[str | None, ...], Markup] = {}
        self.last_drawn: dict[tuple[Seat, str], tuple[object, Markup]] = {}

    @cached_property
    def catalogue(self) -> Catalogue:
        return catalogue_of(self.rules)

    @cached_property
    def _entries(self) -> dict[str, Entry]:
        return {
            f"{faction}/{self.family(entry)}/{entry.id}": entry
            for entry in reversed(self.catalogue.entries)
            for faction in (*entry.factions, "")
        }

    @cached_property
    def _browser(self) -> str:
        return render("card_browser.html", look=self)

    def about(self, family: str, id: str, faction: str = "") -> str:
        """The name of the sheet that tells of a piece."""
        own = f"{faction}/{family}/{id}"
        return own if own in self._entries else f"/{family}/{id}"

    def entry(self, about: str) -> Entry | None:
        return self._entries.get(about)

    def sheet(self, name: str) -> str:
        if name == "cards":
            return self._browser
        entry = self.entry(name)
        return render("piece.html", look=self, entry=entry) if entry else ""

    def piece(self, macro: str, *ids: str | None) -> Markup:
        """What a piece looks like depends on the rules alone, so it is drawn once."""
        if (macro, *ids) not in self._faces:
            self._faces[macro, *ids] = Markup(getattr(self._pieces, macro)(*ids))
        return self._faces[macro, *ids]

    def inks(self) -> Mapping[str, str]:
        """The names of resources, with their hues."""
        return {}

    def family(self, entry: Entry) -> str:
        """Kinds of entry that the table does not tell apart have one name."""
        return entry.kind

    def face(self, entry: Entry) -> Markup | None:
        """The piece that an entry of the catalogue is about, if it is one."""
        raise NotImplementedError

    def picture(self, scene: "Scene[R, Any]", words: Sequence[str]) -> Markup | None:
        """The pieces that the words of a move name, if they name any."""
        raise NotImplementedError

    def printed(self) -> Iterable[tuple[Printed, int]]:
        """What it takes to play at a real table, and how many of each."""
        raise NotImplementedError


def look_of(rules: Rules) -> Look[Any]:
    look: Look[Any] = import_module(f".{rules.game}", __package__).GameLook(rules)
    return look


@frozen
class Offer:
    """A row of the draft, as it shows on the thing that it is about."""

    at: int
    row: Row
    pointed: bool
    stakes: Stakes | None
    copy: int | None = None
    """Where the row is about several things that lie apart: which of them this is, from 0."""

    @property
    def picked(self) -> bool:
        count = (self.row.value or "").strip()
        return self.copy < int(count) if self.copy is not None and count else self.row.picked


@define(slots=False)
class Scene(Generic[R, V]):
    look: Look[R]
    view: View[R, V]
    """All of it may be shown: behind a curtain it is a spectator's."""
    players: Mapping[Seat, Player]
    wording: Wording
    focus: Seat
    """Whose board lies in front."""
    interlude: bool = False
    draft: Draft | None = None
    forecast: Forecast | None = None
    pointing: int | None = None
    """The row that the user is weighing."""
    hinted: Sequence[Move] = ()
    _drawn: set[int] = Factory(set)
    _copies: Counter[tuple[str, ...]] = Factory(Counter)

    @cached_property
    def _rows(self) -> dict[Move, int]:
        rows = self.draft.rows if self.draft else ()
        return {row.move: at for at, row in enumerate(rows) if row.move}

    @property
    def pointed(self) -> Move | None:
        if self.draft is None or self.pointing is None:
            return None
        return self.draft.rows[self.pointing].move

    @property
    def trading(self) -> bool:
        return self.draft is not None and isinstance(self.draft.decision.form, Exchange)

    @property
    def facts(self) -> list[str]:
        """What matters for the decision, and is not to be seen on the table."""
        facts = self.draft.decision.facts if self.draft else ()
        return [each for each in facts if not isinstance(each, Evident)]

    @cached_property
    def foreseen(self) -> Preview[R, V] | None:
        """What the choice, as it stands, would lead to."""
        draft = self.draft
        return draft.foreseen() if draft and (self.pointed or draft.confirmation) else None

    def offer(self, *moves: Move) -> Offer | None:
        """Lets a tap on a thing make the first of these moves that the draft lists."""
        return next((self._offer(self._rows[move]) for move in moves if move in self._rows), None)

    def offer_naming(self, *words: str) -> Offer | None:
        """As `offer`, for any move that names just these, whatever its verb."""
        return self.offer(*(move for move in self._rows if move.args == words))

    def offer_one(self, *words: str) -> Offer | None:
        """As `offer_naming`, for one of the things of a kind that are each drawn by themselves."""
        offer = self.offer_naming(*words)
        self._copies[words] += 1
        return offer and evolve(offer, copy=self._copies[words] - 1)

    def pictured(self) -> list[tuple[Offer, Markup]]:
        """The rows that are about pieces which are not on the table, such as those for sale."""
        pictures = ((at, self.look.picture(self, self._words(at))) for at in self._undrawn())
        return [(self._offer(at), picture) for at, picture in pictures if picture]

    def others(self) -> list[Offer]:
        """Once the table is drawn: the rows that are left, which become buttons."""
        return [*map(self._offer, self._undrawn())]

    def unless_same(
        self, seat: Seat, part: str, *shows: object, caller: Callable[[], Markup]
    ) -> Markup:
        """Most of a board stands still, so a part is drawn again only when what it `shows` changes.

        The part may hold no offers but those of moves that name the seat.
        """
        if any(seat in move.args for move in self._rows):
            return caller()
        last = self.look.last_drawn.get((seat, part))
        if last is None or last[0] != shows:
            last = self.look.last_drawn[seat, part] = shows, caller()
        return last[1]

    def is_drawn(self, row: int) -> bool:
        return row in self._drawn

    def rivals(self) -> Sequence[Seat]:
        seats, at = self.view.seats, self.view.seats.index(self.focus)
        return (*seats[at + 1 :], *seats[:at])

    def holder(self, seat: Seat) -> str:
        player = self.players[seat]
        if player.bot:
            return f"{player.bot} bot" + " stands in" * player.is_person
        if not player.connected:
            return "not here"
        return "you" if seat == self.view.seat else ""

    def _undrawn(self) -> list[int]:
        rows = self.draft.rows if self.draft else ()
        return [at for at in range(len(rows)) if at not in self._drawn]

    def _words(self, at: int) -> Sequence[str]:
        assert self.draft is not None
        form, move = self.draft.decision.form, self.draft.rows[at].move
        if isinstance(form, Exchange):
            if at < len(form.stocks):
                return [form.stocks[at].id]
            move = form.purchase
        return move.args if move else ()

    def _offer(self, at: int) -> Offer:
        assert self.draft is not None
        self._drawn.add(at)
        row = self.draft.rows[at]
        stakes = self.forecast.after.get(row.move) if self.forecast and row.move else None
        return Offer(at, row, at == self.pointing, stakes)
