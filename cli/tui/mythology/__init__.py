"""How Age of Mythology looks. This package is a `Look`."""

from .choices import detail, outcome
from .layout import draw_seat, draw_table
from .pieces import inks
from .summary import rules_summary

__all__ = ["detail", "draw_seat", "draw_table", "inks", "outcome", "rules_summary"]
