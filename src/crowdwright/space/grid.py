"""The neighbour grid: a counting sort of points by cell, row by row.

The cells of one row are consecutive, so a search reads one unbroken run of sorted points a row.
"""

import math

import numpy as np

from crowdwright.kernels.compiling import helper, kernel
from crowdwright.kernels.vectors import FAR

# Each row that a search meets costs a mispredicted branch, and each column nothing: so cells are tall and narrow.
NARROWEST_CELL = 0.4  # m
ASPECT = 4.0

LAYOUT = np.dtype([("corner", "c16"), ("per_metre", "f8"), ("columns", "i8"), ("rows", "i8")], align=True)


class Grid:
    """`order` lists the `count` sorted points; those of cell c are `order[starts[c] : starts[c + 1]]`."""

    def __init__(self, capacity: int) -> None:
        self.layout = np.zeros(1, LAYOUT)
        self.starts = np.zeros(4 * capacity + 4096, np.int32)
        self.order = np.zeros(capacity, np.int32)
        self._cells = np.zeros(capacity, np.int32)
        self.count = 0

    def sort(self, points: np.ndarray, present: np.ndarray) -> None:
        self.count = _sort(points, present, self.layout, self.starts, self._cells, self.order)


@helper
def _cell(coordinate: float, per_metre: float, cells: int) -> int:
    return min(max(int(coordinate * per_metre), 0), cells - 1)


@helper
def cells_around(layout: np.record, centre: complex, reach: float) -> tuple[int, int, int]:
    """The cells that cover a disc: the first of them, how many rows, and how many cells a row."""
    at = centre - layout.corner
    left = _cell(at.real - reach, layout.per_metre, layout.columns)
    right = _cell(at.real + reach, layout.per_metre, layout.columns)
    bottom = _cell(at.imag - reach, layout.per_metre / ASPECT, layout.rows)
    top = _cell(at.imag + reach, layout.per_metre / ASPECT, layout.rows)
    return bottom * layout.columns + left, top - bottom + 1, right - left + 1


@kernel
def _sort(
    points: np.ndarray,
    present: np.ndarray,
    layouts: np.ndarray,
    starts: np.ndarray,
    cells: np.ndarray,
    order: np.ndarray,
) -> int:
    left, right, bottom, top, count = FAR, -FAR, FAR, -FAR, 0
    for k in range(len(points)):
        if present[k]:
            left, right = min(left, points[k].real), max(right, points[k].real)
            bottom, top = min(bottom, points[k].imag), max(top, points[k].imag)
            count += 1
    if count == 0:
        return 0
    # Cells grow when a crowd is spread thinly, so that the cost follows its size and not the ground's.
    wide, tall = right - left, (top - bottom) / ASPECT
    size = max(NARROWEST_CELL, math.sqrt(wide * tall / len(starts)))
    while (int(wide / size) + 1) * (int(tall / size) + 1) + 2 > len(starts):
        size *= 1.05
    layout = layouts[0]
    layout.corner, layout.per_metre = complex(left, bottom), 1.0 / size
    layout.columns, layout.rows = int(wide / size) + 1, int(tall / size) + 1
    total = layout.columns * layout.rows
    for cell in range(total + 2):
        starts[cell] = 0
    for k in range(len(points)):
        if present[k]:
            cells[k] = cells_around(layout, points[k], 0.0)[0]
            starts[cells[k] + 2] += 1
    for cell in range(total):
        starts[cell + 2] += starts[cell + 1]
    for k in range(len(points)):
        if present[k]:
            order[starts[cells[k] + 1]] = k
            starts[cells[k] + 1] += 1
    return count
