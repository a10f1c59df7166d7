"""The text of a save, as `docs/saves.md` describes it, from a game and back."""

import json
import zlib
from collections.abc import Callable, Iterable
from itertools import chain
from typing import Any

from attrs import evolve, frozen

from aom.content.key_order import in_order, order_of, recovered_order
from aom.content.reading.positions import read_position
from aom.content.stored_rules import rules_from_json, rules_to_tree
from aom.core.chance import MOST_SIDES
from aom.core.driver import Origin
from aom.core.errors import AomError
from aom.core.events import Event
from aom.core.game import Game
from aom.core.history import latest_checkpoint, restore
from aom.core.linked_lists import Mirror, Trail
from aom.core.mechanics import Rules
from aom.core.record import Checkpoint, Drawn, Entry, Played, Revealed, Rolled
from aom.core.sharing import kept_for_the_latest
from aom.core.tagged import plain, rebuild
from aom.core.version import __version__
from aom.games import definition_of
from aom.table.arrangement import Arrangement
from aom.table.json_data import dump, read_entries, read_events
from aom.table.players import check_players
from aom.table.resigning import conceded
from aom.table.saves.parsing import LARGEST_SAVE, LONG_LISTS, LongList, parse_save
from aom.table.saves.story_check import check_story

FORMAT, VERSION = "aom-save", 1
_ENTRIES: dict[str, type[Entry]] = {
    "played": Played,
    "drawn": Drawn,
    "rolled": Rolled,
    "revealed": Revealed,
}
_KIND_OF = {entry: kind for kind, entry in _ENTRIES.items()}
_canonical = json.JSONEncoder(separators=(",", ":"), sort_keys=True).encode


@frozen
class Saved:
    """A save, read and checked."""

    game: Game
    arrangement: Arrangement
    record: tuple[Entry, ...]
    events: tuple[Event, ...]
    """These and the record are as stored: after a `setback` they go further than the game."""
    setback: str | None
    """A sentence, if the game had to go back to its checkpoint."""


@frozen
class Heading:
    """Enough of a save to list it."""

    game: str
    over: bool
    table: Arrangement
    log: Any


class _Lines:
    """A trail as the lines of a JSON list, and their checksum, kept up as it grows or is undone."""

    def __init__(self, encode: Callable[[Any], str], checksum: int = 0) -> None:
        self.mirror: Mirror[Any] = Mirror()
        self.data = bytearray()
        self._encode = encode
        self._ends = [(0, checksum)]
        """The length of the data and the checksum, before any line and after each."""

    @property
    def checksum(self) -> int:
        return self._ends[-1][1]

    def follow(self, trail: "Trail[Any]") -> int:
        kept = self.mirror.follow(trail)
        del self._ends[kept + 1 :], self.data[self._ends[-1][0] :]
        for entry in self.mirror.entries[kept:]:
            line = self._encode(entry).encode()
            self.data += b",\n" + line if self.data else line
            self._ends.append((len(self.data), zlib.crc32(b"," + line, self.checksum)))
        return kept


@kept_for_the_latest
def _stored(rules: Rules) -> tuple[str, str, int]:
    """Their text, that of their order, and the checksum of their keys."""
    tree = rules_to_tree(rules)
    return dump(tree), dump(order_of(rules)), _checksum(_keys_in(tree))


class SaveWriter:
    """Writes one game again and again as it goes on, encoding only what is new each time."""

    def __init__(self, game: Game) -> None:
        self._rules, self._order, checksum = _stored(game.rules)
        self._log = _Lines(lambda entry: dump({"kind": _KIND_OF[type(entry)], **plain(entry)}))
        self._events = _Lines(lambda event: _canonical(event.to_dict()), checksum)
        self._checkpoint: Checkpoint | None = None
        definition = definition_of(game.rules.game)
        self._shape = definition.shape(game.rules, game.origin.factions, "checkpoint")

    def parts(self, game: Game, arrangement: Arrangement) -> list[bytes | bytearray]:
        """The file, good until the next call. Raises an AomError if it could not be opened."""
        kept = self._log.follow(game.state.record)
        self._events.follow(game.state.log)
        known = self._checkpoint if self._checkpoint and self._checkpoint.entries <= kept else None
        self._checkpoint, checkpoint = (
            known,
            latest_checkpoint(game, known, self._log.mirror.entries),
        )
        if checkpoint != known and checkpoint.position is not None:
            try:
                read_position(self._shape, checkpoint.position)
            except AomError as error:
                raise AomError(f"its position could not be read again ({error})") from None
        self._checkpoint = checkpoint
        assert game.origin.start is not None
        table = {**plain(evolve(arrangement, follow_ons=())), "follow_ons": arrangement.follow_ons}
        heading = {
            "format": dump(FORMAT),
            "version": dump(VERSION),
            "written_by": dump(f"aom {__version__}"),
            "game": dump(game.rules.game),
            "over": dump(game.over),
            "table": dump(table),
            "start": _checkpoint_text(game.origin.start),
            "checkpoint": _checkpoint_text(checkpoint),
            "rules": self._rules,
            "order": self._order,
        }
        opening = "".join(f'"{key}": {text},\n' for key, text in heading.items())
        parts: list[bytes | bytearray] = [
            f'{{\n{opening}"log": [\n'.encode(),
            self._log.data,
            b'\n],\n"events": [\n',
            self._events.data,
            f'\n],\n"checksum": {self._events.checksum}\n}}\n'.encode(),
        ]
        if sum(map(len, parts)) > LARGEST_SAVE:
            raise AomError(
                f"the game has outgrown the {LARGEST_SAVE >> 20} MiB that a save can hold"
            )
        return parts


@frozen
class _Point:
    position: Any
    generator: str
    entries: int
    events: int


@frozen
class _Body:
    start: _Point
    checkpoint: _Point
    rules: Any
    events: Any
    checksum: int
    order: dict[str, tuple[str, ...]] | None = None


def read_heading(text: str) -> Heading:
    return rebuild(Heading, _parse(text))


def read_text_of_save(text: str) -> Saved:
    """Raises an AomError whose text reads on from the file's name."""
    data = _parse(text)
    try:
        return _read(rebuild(Heading, data), rebuild(_Body, data))
    except AomError as error:
        raise AomError(f"is damaged: {str(error).removeprefix('damaged data: ')}") from None
    except Exception as error:
        # An engine relies on its positions making sense, in more ways than a shape can state.
        raise AomError(f"is damaged: its parts do not fit together ({error!r:.80})") from error


def _parse(text: str) -> dict[str, Any]:
    try:
        data = parse_save(text) if FORMAT in text else {}
    except AomError as error:
        raise AomError(f"is cut short or damaged: {error}") from None
    if data.get("format") != FORMAT:
        raise AomError("is not a saved game")
    version = data.get("version")
    if type(version) is not int or version < 1:
        raise AomError("is damaged: it does not give its version")
    if version > VERSION:
        raise AomError(
            f"was saved by a newer aom (format version {version}; this one reads up to {VERSION}). "
            "Upgrade aom to open it"
        )
    for key in LONG_LISTS:
        if not isinstance(data.get(key), LongList):
            raise AomError(f"is damaged: it has no list under {key!r}")
    return data


def _read(heading: Heading, body: _Body) -> Saved:
    definition = definition_of(heading.game)
    order = body.order or recovered_order(definition, body.rules, heading.table.mods)
    rules = rules_from_json(definition, dump(in_order(body.rules, order)))
    factions = tuple(player.faction for player in heading.table.players)
    _check_arrangement(heading.table, factions)
    if _checksum(chain(_keys_in(body.rules), map(_canonical, body.events))) != body.checksum:
        raise AomError("its events, or the ids in its rules, do not match its checksum")
    record = tuple(read_entries(_ENTRIES, heading.log, "log"))
    _check_record(record, heading.table)
    events = tuple(read_events(definition.mechanics, body.events))
    shape = definition.shape(rules, factions, "checkpoint")

    def checkpoint_at(point: _Point) -> Checkpoint:
        if not (0 <= point.entries <= len(record) and 0 <= point.events <= len(events)):
            raise AomError("its checkpoint lies outside its log")
        if point.position is None and (point.entries or point.events):
            raise AomError("its checkpoint has no position")
        position = None if point.position is None else read_position(shape, point.position)
        generator = int.from_bytes(bytes.fromhex(point.generator)[:8])
        return Checkpoint(position, generator, point.entries, point.events)

    origin = Origin(definition.mechanics, rules, factions, checkpoint_at(body.start))
    game, reason = restore(origin, checkpoint_at(body.checkpoint), record, events)
    check_story(game, record, events)
    setback = reason and (
        f"The rules no longer allow the last moves of this save ({reason}), "
        "so the game goes on from its checkpoint, just before them."
    )
    game = conceded(game, heading.table.players)
    return Saved(game, heading.table, record, events, setback or None)


def _check_arrangement(table: Arrangement, factions: tuple[str, ...]) -> None:
    check_players(table.players, factions)
    if set(table.bot_seeds) != {player.seat for player in table.players}:
        raise AomError("the bots' seeds do not match its seats")


def _check_record(record: tuple[Entry, ...], table: Arrangement) -> None:
    for number, entry in enumerate(record, 1):
        if isinstance(entry, Played) and entry.seat not in table.bot_seeds:
            raise AomError(f"entry {number} of its log names a seat that is not in the game")
        if isinstance(entry, Rolled) and not (
            0 <= entry.hits <= len(entry.faces)
            and all(1 <= face <= MOST_SIDES for face in entry.faces)
        ):
            raise AomError(f"entry {number} of its log is not a possible roll")


def _checkpoint_text(checkpoint: Checkpoint) -> str:
    # In hex, because many JSON tools round numbers of 64 bits.
    return dump({**plain(checkpoint), "generator": f"{checkpoint.generator:016x}"})


def _keys_in(tree: object) -> list[str]:
    if not isinstance(tree, dict):
        return []
    return [each for key in sorted(tree) for each in (dump(key), *_keys_in(tree[key]))]


def _checksum(texts: Iterable[str]) -> int:
    checksum, comma = 0, ""
    for text in texts:
        checksum, comma = zlib.crc32((comma + text).encode(), checksum), ","
    return checksum
