"""Where the sheets of a light lie, for what a camera sees.

Each level serves twice the depth of the one before, with texels twice as large. Their sizes are fixed and their grids
are tied to the set, so a shadow does not crawl when the camera moves or zooms.
"""

from itertools import combinations, product
from typing import NamedTuple

import numpy as np

from crowdwright.kernels.lanes import WIDTH
from crowdwright.render.occlusion import HANDOVER

FINEST_TEXEL = 1 / 96  # metres: the sun is not a point, so no shadow is sharper
MOST_LEVELS = 18
MOST_TEXELS = 2**24  # in one sheet; a long lens that grazes a large set gets coarser ones
MARGIN = 24  # texels round what is seen, for those that a reading takes in

_SIGNS = np.array(list(product((-1, 1), (-1, 1), (0, 1))))
_EDGES = np.array([pair for pair in combinations(range(8), 2) if (pair[0] ^ pair[1]).bit_count() == 1])


class Sheet(NamedTuple):
    view: np.ndarray  # (3, 4): from the camera's place to a column, a row and metres towards the light
    size: tuple[int, int]  # columns and rows, which may be none
    texel: float  # metres


def slices(axes: np.ndarray, slope: np.ndarray, first: float, last: float, slab: np.ndarray) -> list[np.ndarray]:
    """For each level, the (n, 3) corners of what it serves between two heights. The first ends at depth `first`."""
    found = []
    for level in range(min(int(np.log2(max(last / first, 0.5))) + 2, MOST_LEVELS)):
        depths = np.where(_SIGNS[:, 2], 1, HANDOVER / 2 * (level > 0)) * first * 2**level
        corners = np.c_[_SIGNS[:, :2] * slope, np.ones(8)] * depths[:, None] @ axes
        start, end = corners[_EDGES.T]
        with np.errstate(divide="ignore", invalid="ignore"):
            shares = (slab[:, None] - start[:, 2]) / (end - start)[:, 2]
        side, edge = np.nonzero((shares >= 0) & (shares <= 1))
        crossings = start[edge] + shares[side, edge, None] * (end - start)[edge]
        found.append(np.r_[corners[(corners[:, 2] >= slab[0]) & (corners[:, 2] <= slab[1])], crossings])
    return found


def fitted(seen: np.ndarray, casters: np.ndarray, axes: np.ndarray, eye: np.ndarray, texel: float) -> Sheet:
    """Round the part of what is seen that can be shaded. `casters` is their (2, 2) box on the light's axes."""
    across = seen @ axes[:2].T
    low = np.maximum(across.min(axis=0, initial=np.inf), casters[0] - MARGIN * texel)
    high = np.minimum(across.max(axis=0, initial=-np.inf), casters[1] + MARGIN * texel)
    if (low > high).any():
        return Sheet(np.eye(3, 4), (0, 0), texel)
    while np.prod((high - low) / texel + 2 * MARGIN) > MOST_TEXELS:
        texel *= 2
    shift = axes[:2] @ eye / texel
    first = np.floor((low / texel + shift - MARGIN) / WIDTH) * WIDTH
    columns, rows = (np.ceil((high / texel + shift + MARGIN - first) / WIDTH) * WIDTH).astype(int).tolist()
    return Sheet(np.c_[axes / np.array([[texel], [texel], [1]]), [*(shift - first), 0]], (columns, rows), texel)
