"""The messages of the protocol, and the codes that end a connection."""

from collections.abc import Mapping
from typing import Any, ClassVar

from attrs import asdict

from aom.core.errors import AomError
from aom.core.seats import Seat
from aom.core.tagged import Tagged, rebuild_tagged, tagged
from aom.table.json_data import dump, parse_object
from aom.table.players import Player

PROTOCOL = 1

GAME_OVER, HOST_STOPPED, BAD_CONDUCT, TOO_LARGE, TOO_BUSY = 1000, 1001, 1008, 1009, 1013
REPLACED, WRONG_VERSION = 4000, 4001

# No count in a game comes near a million, and a front end might draw one mark for each.
_MOST_DIGITS = 6


class ProtocolError(AomError):
    """The other side has sent what the protocol does not allow."""


class VersionMismatch(ProtocolError):
    def __init__(self, *, host: int, client: int) -> None:
        older = "the host" if host < client else "the joining player"
        super().__init__(
            f"the host speaks protocol {host} and the client {client}: {older} must upgrade aom"
        )


class Message(Tagged):
    def text(self) -> str:
        return dump({"kind": self.kind, **asdict(self, recurse=False)})  # type: ignore[arg-type]


class Request(Message):
    """From a client."""

    kinds: ClassVar[dict[str, Any]] = {}


@tagged("hello")
class Hello(Request):
    protocol: int


@tagged("play")
class Play(Request):
    decision: int
    moves: tuple[str, ...]
    whole: bool = False
    automatic: bool = False


@tagged("undo")
class Undo(Request):
    decision: int


@tagged("resign")
class Resign(Request):
    pass


@tagged("rename")
class Rename(Request):
    name: str


@tagged("say")
class Say(Request):
    words: str


Aside = Resign | Rename | Say
"""The requests that are no part of a decision. Each is answered by a `Noted`."""


class Report(Message):
    """From the host."""

    kinds: ClassVar[dict[str, Any]] = {}


@tagged("welcome")
class Welcome(Report):
    protocol: int
    game: str
    seat: Seat | None
    rules: Any
    order: dict[str, tuple[str, ...]] | None = None
    """That of the entries in the rules. Version 1.0 sends none."""
    asides: tuple[str, ...] = ()
    """The kinds of `Aside` that this host takes. One that it does not would end the connection."""


@tagged("seating")
class Seating(Report):
    players: tuple[Player, ...]

    def text(self) -> str:
        return dump(self.to_dict())


@tagged("update")
class Update(Report):
    view: Any
    keep: int
    """How many of the events sent so far still stand."""
    events: tuple[Any, ...]
    no_undo: str | None


@tagged("accepted")
class Accepted(Report):
    decision: int
    saved: bool


@tagged("refused")
class Refused(Report):
    decision: int
    reason: str
    stale: bool


@tagged("noted")
class Noted(Report):
    refusal: str | None


@tagged("said")
class Said(Report):
    seat: Seat
    words: str


def read_request(frame: str | bytes) -> Hello | Play | Undo | Aside:
    data = parse_frame(frame)
    if data.get("kind") == Hello.kind and (theirs := _other_version(data)) is not None:
        raise VersionMismatch(host=PROTOCOL, client=theirs)
    request: Hello | Play | Undo | Aside = _rebuild(Request.kinds, data)
    return request


def read_report(frame: str | bytes) -> Report | None:
    """None for a kind that a later host has added."""
    data = parse_frame(frame)
    kind = data.get("kind")
    if kind == Welcome.kind and (theirs := _other_version(data)) is not None:
        raise VersionMismatch(host=theirs, client=PROTOCOL)
    if isinstance(kind, str) and kind not in Report.kinds:
        return None
    report: Report = _rebuild(Report.kinds, data)
    return report


def _other_version(data: dict[str, Any]) -> int | None:
    """Looked at first, as all else in the message may differ between versions."""
    version = data.get("protocol")
    return version if type(version) is int and version != PROTOCOL else None


def parse_frame(frame: str | bytes) -> dict[str, Any]:
    if not isinstance(frame, str):
        raise ProtocolError("a message must be text")
    try:
        return parse_object(frame, _MOST_DIGITS)
    except AomError as error:
        raise ProtocolError(str(error)) from None


def _rebuild(kinds: Mapping[str, Any], data: dict[str, Any]) -> Any:
    try:
        return rebuild_tagged(kinds, data)
    except AomError as error:
        raise ProtocolError(str(error)) from None
