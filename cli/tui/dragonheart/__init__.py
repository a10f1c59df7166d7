"""How Dragonheart looks. This package is a `Look`."""

from collections.abc import Mapping, Sequence

from aom.core.events import Event
from aom.core.moves import Move
from aom.core.seats import Seat
from aom.dragonheart.rules import Rules

from ...catalogue.dragonheart import terms
from ...wording import AnyView, Wording
from ..deciding.dialogue import Dialogue, Menu
from ..drawing.lines import Line
from ..look import Trimmings
from .layout import draw_seat, draw_table
from .race import race
from .spaces import Scene, hue_of

__all__ = ["draw_seat", "draw_table", "race"]

HAS_FIGHTS = False


def inks(rules: Rules) -> Mapping[str, str]:
    return {space.name: hue_of(rules, id) for id, space in rules.spaces.items()}


def dialogue(wording: Wording, view: AnyView) -> Dialogue:
    return Menu(view, wording.question(view))


def trimmings(scene: Scene, move: Move) -> Trimmings:
    return Trimmings()


def outcome(scene: Scene) -> Line:
    return ()


def interlude(view: AnyView, news: Sequence[Event]) -> Sequence[Seat]:
    return ()


def can_fight_out(view: AnyView) -> bool:
    return False


def lesson() -> None:
    return None


def rules_summary(rules: Rules) -> Sequence[tuple[str, str]]:
    return (
        ("The board", "An arrow leads from each space to a pile that it takes. ♞ is the figure."),
        *terms(rules).items(),
        ("No counting", "Piles show only their top card, and scores stay hidden until the end."),
    )
