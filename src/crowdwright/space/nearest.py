"""The nearest of some evenly spread points to each of many spots."""

import math

import numpy as np
from scipy.spatial import KDTree

from crowdwright.coordinates import as_xy
from crowdwright.kernels.compiling import kernel

UNSURE = -1
FULLEST_CELL = 12  # points. With more, they are not evenly spread over their box.
TIE = 1e-9  # of a cell's area, between two squared distances


def nearest(points: np.ndarray, spots: np.ndarray) -> np.ndarray:
    """As a k-d tree finds them, several times sooner. The tree settles what a grid leaves in doubt, ties included."""
    corner = complex(points.real.min(), points.imag.min())
    local, found = points - corner, np.full(len(spots), UNSURE)
    width, depth = local.real.max(), local.imag.max()
    if cell := max(math.sqrt(width * depth / len(points)), max(width, depth) / len(points)):
        columns, rows = int(width / cell) + 1, int(depth / cell) + 1
        cells = (local.imag / cell).astype(int) * columns + (local.real / cell).astype(int)
        counts, order = np.bincount(cells, minlength=rows * columns), np.argsort(cells)
        if counts.max() <= FULLEST_CELL:
            starts = np.r_[0, np.cumsum(counts)]
            _search(local[order] / cell, order, starts, columns, rows, (spots - corner) / cell, found)
    if len(unsure := np.flatnonzero(found == UNSURE)):
        found[unsure] = KDTree(as_xy(points)).query(as_xy(spots[unsure]))[1]
    return found


@kernel
def _search(
    points: np.ndarray,
    order: np.ndarray,
    starts: np.ndarray,
    columns: int,
    rows: int,
    spots: np.ndarray,
    found: np.ndarray,
) -> None:
    """Lengths are in cells. Whatever is within one of a spot is in the nine cells about it."""
    for k in range(len(spots)):
        column, row = math.floor(spots[k].real), math.floor(spots[k].imag)
        left, right = min(max(column - 1, 0), columns), min(max(column + 2, 0), columns)
        best, least, second = 0, 1.0, 1.0
        for line in range(max(row - 1, 0), min(row + 2, rows)):
            for each in range(starts[line * columns + left], starts[line * columns + right]):
                offset = points[each] - spots[k]
                squared = offset.real * offset.real + offset.imag * offset.imag
                second = min(second, max(squared, least))
                best, least = each if squared < least else best, min(squared, least)
        if second - least > TIE:
            found[k] = order[best]
