"""The paths and the density that the picture shows, from a bounded sample of a take."""

from dataclasses import dataclass

import numpy as np
import shapely

from crowdwright.take import Take

MOST_FRAMES = 600
MOST_PATHS = 500
MOST_CELLS = 400  # along the longer side
FINEST_CELL = 0.1  # m
BLUR = 0.7  # m: wider than the spacing in a dense crowd, so single bodies do not show as peaks


@dataclass(frozen=True)
class Survey:
    ids: np.ndarray  # of the agents whose paths are kept
    paths: np.ndarray  # (agents, frames, 2), NaN while absent
    peak_density: np.ndarray  # (rows of y, columns of x), agents per m² of walkable ground
    extent: tuple[float, float, float, float]  # of that grid: x0, x1, y0, y1


def survey(take: Take, walkable: shapely.Geometry) -> Survey:
    from scipy.ndimage import gaussian_filter

    x0, y0, x1, y1 = walkable.bounds
    cell = max(FINEST_CELL, max(x1 - x0, y1 - y0) / MOST_CELLS)
    columns, rows = int(np.ceil((x1 - x0) / cell)), int(np.ceil((y1 - y0) / cell))

    def blurred(grid: np.ndarray) -> np.ndarray:
        return gaussian_filter(grid.astype(np.float32), max(BLUR / cell, 0.5), mode="constant")

    shapely.prepare(walkable)
    centres = np.meshgrid(x0 + (np.arange(columns) + 0.5) * cell, y0 + (np.arange(rows) + 0.5) * cell)
    # Dividing by the open ground nearby keeps a packed corridor from looking half empty.
    open_area = np.maximum(blurred(shapely.contains_xy(walkable, *centres)), 0.25) * cell**2

    firsts = np.unique(take.agents["group"], return_index=True)[1]
    ids = np.union1d(_spread(len(take.agents), MOST_PATHS), firsts)
    numbers = take.start_frame + _spread(len(take), MOST_FRAMES)
    paths = np.full((len(ids), len(numbers), 2), np.nan)
    peak = np.zeros((rows, columns), np.float32)
    for sample, frame in enumerate(map(take.frame, numbers)):
        xy = frame.positions[:, :2]
        _, kept, found = np.intersect1d(ids, frame.ids, assume_unique=True, return_indices=True)
        paths[kept, sample] = xy[found]
        column, row = ((xy - (x0, y0)) / cell).astype(np.intp).T
        cells = np.ravel_multi_index((row, column), peak.shape, mode="clip")
        np.maximum(peak, blurred(np.bincount(cells, minlength=peak.size).reshape(peak.shape)), out=peak)
    return Survey(ids, paths, peak / open_area, (x0, x0 + columns * cell, y0, y0 + rows * cell))


def _spread(count: int, most: int) -> np.ndarray:
    """Up to `most` of range(count), evenly, with both ends."""
    return np.linspace(0, count - 1, min(count, most)).round().astype(np.int64)
