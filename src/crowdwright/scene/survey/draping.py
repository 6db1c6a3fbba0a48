"""An uneven sheet of triangles as a grid of heights."""

import numpy as np
from scipy import ndimage

from crowdwright.coordinates import as_vectors
from crowdwright.scene.layers import MOST_CELLS
from crowdwright.scene.patches import Grid, Lattice

ON_EDGE = 1e-6  # Cells by which a node may miss a triangle.
BATCH = 4_000  # Triangles at a time, which bounds the memory.


def draped(triangles: np.ndarray) -> Grid:
    """Where the sheet passes over itself, its lowest part. Beyond it, the nearest height."""
    low, high = triangles.min(axis=(0, 1)), triangles.max(axis=(0, 1))
    lattice = Lattice.over((low[0], low[1], high[0], high[1]), MOST_CELLS)
    offsets = as_vectors(triangles[..., :2]) - lattice.corner
    in_cells = np.stack([offsets.real / lattice.cell.real, offsets.imag / lattice.cell.imag, triangles[..., 2]], -1)
    heights = np.full(lattice.shape, np.inf)
    for first in range(0, len(triangles), BATCH):
        _paint(heights, in_cells[first : first + BATCH])
    if (missed := np.isinf(heights)).all():
        heights[:] = triangles[..., 2].mean()
    elif missed.any():
        nearest = ndimage.distance_transform_edt(missed, return_distances=False, return_indices=True)
        heights = heights[tuple(nearest)]
    return Grid.through(lattice, heights)


def _paint(heights: np.ndarray, triangles: np.ndarray) -> None:
    """Row by row: each row of nodes crosses a triangle's long side, and one of the two others."""
    triangles = np.take_along_axis(triangles, np.argsort(triangles[..., 1], axis=1)[..., None], axis=1)
    which, row = _whole_numbers(triangles[:, 0, 1], triangles[:, 2, 1])
    a, b, c = np.moveaxis(triangles[which], 1, 0)
    is_lower = (row < b[:, 1]) | (c[:, 1] - b[:, 1] < ON_EDGE)
    ends = _along(a, c, row, 1), np.where(is_lower[:, None], _along(a, b, row, 1), _along(b, c, row, 1))
    left, right = np.where(ends[0][:, :1] < ends[1][:, :1], ends, ends[::-1])
    span, column = _whole_numbers(left[:, 0], right[:, 0])
    np.minimum.at(heights, (row[span], column), _along(left[span], right[span], column, 0)[:, 2])


def _along(start: np.ndarray, end: np.ndarray, place: np.ndarray, axis: int) -> np.ndarray:
    share = (place - start[:, axis]) / np.maximum(end[:, axis] - start[:, axis], 1e-12)
    return start + (end - start) * share.clip(0, 1)[:, None]


def _whole_numbers(low: np.ndarray, high: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """All those in each of some ranges, after the index of each one's range."""
    firsts = np.ceil(low - ON_EDGE).astype(int)
    counts = (np.floor(high + ON_EDGE).astype(int) + 1 - firsts).clip(0)
    which = np.repeat(np.arange(len(low)), counts)
    return which, np.arange(len(which)) + (firsts - np.cumsum(counts) + counts)[which]
