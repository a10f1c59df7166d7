"""A function for each kind of decision, which `policy` calls with an outlook and the moves."""

from collections.abc import Sequence

from aom.core.moves import Move

Moves = Sequence[Move]
