"""How Age of Mythology looks. This package is a `Look`."""

from .battle import can_fight_out, interlude
from .choices import dialogue, outcome, trimmings
from .layout import draw_seat, draw_table
from .lesson import lesson
from .pieces import inks
from .race import race
from .summary import rules_summary

__all__ = [
    "can_fight_out",
    "dialogue",
    "draw_seat",
    "draw_table",
    "inks",
    "interlude",
    "lesson",
    "outcome",
    "race",
    "rules_summary",
    "trimmings",
]

HAS_FIGHTS = True
