"""Games of one simultaneous pick each, in which what one side wins the other loses."""

from collections.abc import Sequence
from math import fsum

Matrix = Sequence[Sequence[float]]
Mix = Sequence[float]

_TINY = 1e-12


def solve_matrix(payoffs: Matrix) -> tuple[float, Mix, Mix]:
    """The value to the side that picks a row, and the best mix of rows and of columns.

    Payoffs are chances, from 0 to 1.
    """
    floors = list(map(min, payoffs))
    ceilings = list(map(max, zip(*payoffs, strict=True)))
    floor, ceiling = max(floors), min(ceilings)
    if ceiling - floor < _TINY:
        rows, columns = [0.0] * len(floors), [0.0] * len(ceilings)
        rows[floors.index(floor)] = columns[ceilings.index(ceiling)] = 1.0
        return floor, rows, columns
    if len(floors) == len(ceilings) == 2:
        (a, b), (c, d) = payoffs
        spread = a - b - c + d
        row, column = (d - c) / spread, (d - b) / spread
        return c + row * (a - c), (row, 1 - row), (column, 1 - column)
    return _simplex(payoffs, floor, ceiling)


def _simplex(payoffs: Matrix, floor: float, ceiling: float) -> tuple[float, Mix, Mix]:
    """The usual linear programme. Bland's rule picks the pivots, so that it cannot cycle."""
    height, width = len(payoffs), len(payoffs[0])
    # Late in a one-sided battle the payoffs differ only in their last digits, so stretch them.
    least = min(map(min, payoffs))
    scale = max(map(max, payoffs)) - least
    table = [[*((each - least) / scale + 1 for each in row), 1.0] for row in payoffs]
    table.append([*[-1.0] * width, 0.0])
    across, down = list(range(width)), list(range(width, width + height))
    while entering := [(across[at], at) for at in range(width) if table[-1][at] < -_TINY]:
        column = min(entering)[1]
        _, _, row = min(
            (table[at][-1] / table[at][column], down[at], at)
            for at in range(height)
            if table[at][column] > _TINY
        )
        pivot = table[row][column]
        table[row][column] = 1.0
        table[row] = leading = [each / pivot for each in table[row]]
        for at, other in enumerate(table):
            if at != row:
                factor, other[column] = other[column], 0.0
                table[at] = [x - factor * y for x, y in zip(other, leading, strict=True)]
        across[column], down[row] = down[row], across[column]
    weights = [0.0] * (width + height)
    for label, weight in zip(down, (each[-1] for each in table), strict=False):
        weights[label] = weight if label < width else 0.0
    for label, weight in zip(across, table[-1], strict=False):
        weights[label] = weight if label >= width else 0.0
    value = (1 / table[-1][-1] - 1) * scale + least
    return min(ceiling, max(floor, value)), _shares(weights[width:]), _shares(weights[:width])


def _shares(weights: Mix) -> Mix:
    total = fsum(max(0.0, each) for each in weights)
    return [max(0.0, each) / total for each in weights]
