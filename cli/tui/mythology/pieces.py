"""The small things that every part of the table shows: cubes and prices."""

from collections.abc import Mapping

from aom.core.seats import Seat
from aom.games.mythology.model.rules import Rules
from aom.games.mythology.rules.board import Cubes
from aom.games.mythology.rules.sight import Sight
from aom.games.mythology.text.emblems import emblem
from aom.games.mythology.text.speaker import Speaker
from aom.text.phrases import Cast

from .. import scene
from ..drawing.lines import NO_BREAK, Line, Span, joined

Scene = scene.Scene[Rules, Sight]
CUBE, WORKER = "■", "☺"
_CLASS_INKS = ("grey", "magenta", "yellow", "teal", "green", "brown")


def inks(rules: Rules) -> Mapping[str, str]:
    return {each.name: each.colour for each in rules.resources.values()}


def cubes_line(rules: Rules, cubes: Cubes, between: str = " ", *, zeros: bool = False) -> Line:
    parts = (
        [(f"{cubes[id]}{NO_BREAK}{each.name}", each.colour)]
        for id, each in rules.resources.items()
        if cubes.get(id) or (zeros and id in cubes)
    )
    return joined(parts, between)


def emblem_of(scene: Scene, seat: Seat, unit: str) -> Span:
    """Its class is told by the colour as well as by the figure."""
    rules, culture = scene.rules, scene.players[seat].faction
    rank = rules.classes.index(rules.unit(culture, unit).class_)
    return f"{emblem(rules, culture, unit)} ", _CLASS_INKS[rank % len(_CLASS_INKS)]


def speaker(scene: Scene) -> Speaker:
    cultures = {seat: player.faction for seat, player in scene.players.items()}
    names = {seat: player.name for seat, player in scene.players.items()}
    return Speaker(scene.rules, cultures, Cast(names, scene.view.seat))
