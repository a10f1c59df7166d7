"""How Dragonheart looks. This package is a `Look`."""

from collections.abc import Mapping, Sequence

from aom.games.dragonheart.model import Rules
from aom.games.dragonheart.text.catalogue import terms
from aom.text.decision import Option

from ..drawing.lines import Line
from .layout import draw_seat, draw_table
from .spaces import Scene, hue_of

__all__ = ["draw_seat", "draw_table"]


def inks(rules: Rules) -> Mapping[str, str]:
    return {space.name: hue_of(rules, id) for id, space in rules.spaces.items()}


def detail(scene: Scene, option: Option) -> Sequence[Line]:
    return ()


def emblem(scene: Scene, option: Option) -> Line:
    return ()


def outcome(scene: Scene) -> Line:
    return ()


def rules_summary(rules: Rules) -> Sequence[tuple[str, str]]:
    return (
        ("The board", "An arrow leads from each space to a pile that it takes. ♞ is the figure."),
        *terms(rules).items(),
        ("No counting", "Piles show only their top card, and scores stay hidden until the end."),
    )
