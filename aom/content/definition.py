"""All that the game-blind packages need to know about one game."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Literal

from attrs import frozen

from aom.content.schema.shapes import Keys, Use
from aom.core.bots import Bot
from aom.core.events import Event
from aom.core.game import Game
from aom.core.mechanics import Mechanics, Position, Rules
from aom.core.seats import Seat
from aom.core.summary import Component, PieceId, Summary
from aom.core.vocabulary import Vocabulary

KeyPath = tuple[str | int, ...]


@frozen
class Finding:
    """Something wrong with merged rules, at the key that `path` leads to."""

    path: KeyPath
    message: str
    severity: Literal["error", "warning"] = "error"
    suspects: tuple[KeyPath, ...] = ()
    """Other keys that could be the cause. It is told at the first key that a mod wrote."""
    inherited: Literal["same", "warning", "nothing"] = "same"
    """What it amounts to if no mod wrote any of those keys, but only changed others."""
    rests_on: tuple[KeyPath, ...] = ()
    """Other keys that it was judged by. It is not told while one of them has a fault."""


@frozen(kw_only=True, eq=False)
class GameDefinition:
    title: str
    model: type[Rules]
    """The attrs class that the merged data is read into; see `fields`."""
    base: tuple[str, ...]
    """The files and folders under `data/` that make the base game, in order."""
    mods: str
    """The folder under `data/` that holds its built-in mods."""
    names: Callable[[Any, str, KeyPath], Iterable[str]]
    """Given the merged tree (plain, and perhaps faulty), a kind from a `Names` annotation and the
    path of a reference: the ids of that kind that it may name."""
    scope: Callable[[str, KeyPath], KeyPath] = lambda kind, path: path
    """Given a kind and the first two keys of a reference's path, which are all that `names` may go
    by: those that it does go by. It is asked once for each scope, which keeps loading linear."""
    marks: Mapping[str, str] = {}
    """For some keys, the word with which an edit under `every` selects the pieces that have it."""
    check: Callable[[Any], Iterable[Finding]]
    """What is wrong with well-formed rules as a whole."""
    ordered: tuple[str, ...] = ()
    """The sections of the rules in which the order of the entries is itself a rule."""
    mechanics: Mechanics
    factions: Callable[[Any], Mapping[str, str]]
    """The id and display name of each culture or colour that a seat can take."""
    players: range
    free_seating: tuple[Mapping[str, Any], ...] = ()
    """Mods that let a faction sit beside itself, for the lab."""
    shape: Callable[[Any, Sequence[str], Use], Keys]
    """Given the rules and each seat's faction, the keys of a position. For `expect`, the reader
    adds `to_move`, `options` and `winners`."""
    unchecked: Callable[[Position], Iterable[str]] = lambda position: ()
    """The keys of this true position that an `expect` does not compare just now."""
    bots: Mapping[str, Callable[[int], Bot]]
    """Makers, from a seed, of the levels beyond `random`."""
    vocabulary: Callable[[Any, Sequence[Seat]], Vocabulary]
    summarise: Callable[[Game], Summary]
    turns: Callable[[Iterable[Event], Position | None], Iterable[int]]
    """Given a game's events and the position that it began from, the turn of each event."""
    components: Callable[[Any], Iterable[Component]] = lambda rules: ()
    """The pieces of some rules that a player can go for, or leave alone."""
    restricted: Callable[[int, PieceId | None, frozenset[PieceId]], Bot] | None = None
    """From a seed, the usual bot, made to go for one piece and to leave some others alone."""
