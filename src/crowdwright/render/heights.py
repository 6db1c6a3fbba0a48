"""Drawing sheets: the height of the nearest thing to a light at each texel."""

import math

import numpy as np

from crowdwright.kernels.compiling import kernel
from crowdwright.kernels.lanes import WIDTH, greater, greatest, if_less, lesser, load, spread, store, total
from crowdwright.render.records import Stock
from crowdwright.render.simd import load_square
from crowdwright.render.skinning import X, Y, Z, skin

BAND = 64  # rows that one thread draws at a time
POOL = 4  # texels each way that make one cell of a sky sheet
HIGHEST = 1.6  # metres: anything that stands this far above a spot hides all the sky on its side

STEPS = np.arange(WIDTH, dtype=np.float32)


@kernel
def draw_heights(
    start: int,
    stop: int,
    heights: np.ndarray,
    view: np.ndarray,
    empty: float,
    draws: np.ndarray,
    things: np.ndarray,
    poses: np.ndarray,
    stock: Stock,
    bones: np.ndarray,
    skinned: np.ndarray,
) -> None:
    """Bands of (rows, columns) heights. The last WIDTH columns are only there to be written past the edge."""
    rows, stride = heights.shape
    steps = load(STEPS, 0)
    for band in range(start, stop):
        top, bottom = band * BAND, min((band + 1) * BAND, rows)
        for at in range(top * stride, bottom * stride, WIDTH):
            store(heights, at, spread(empty))
        for index in range(len(draws)):
            draw = draws[index]
            if draw.bottom <= top or draw.top >= bottom:
                continue
            thing, mesh = things[draw.thing], stock.meshes[draw.mesh]
            skin(thing, mesh, view, stock.vertices, stock.binds, poses, bones, skinned, index < 0)
            for triangle in range(mesh.triangle, mesh.triangle + mesh.triangles):
                corners = stock.triangles[triangle]
                a, b, c = skinned[corners[0]], skinned[corners[1]], skinned[corners[2]]
                area = (b[X] - a[X]) * (c[Y] - a[Y]) - (b[Y] - a[Y]) * (c[X] - a[X])
                y0 = math.ceil(max(min(a[Y], min(b[Y], c[Y])), np.float64(top)))
                y1 = math.floor(min(max(a[Y], max(b[Y], c[Y])), bottom - 1.0))
                x0 = math.ceil(max(min(a[X], min(b[X], c[X])), 0.0))
                x1 = math.floor(min(max(a[X], max(b[X], c[X])), np.float64(stride - WIDTH)))
                if (y0 > y1) | (x0 > x1) | (area == 0):
                    continue
                if (
                    area < 0
                    and not stock.paints[thing.paint + stock.vertices[mesh.vertex + corners[0]].material].two_sided
                ):
                    continue
                # The shares of b and of c, and how they change along a row and from row to row.
                bx, by, cx, cy = (c[Y] - a[Y]) / area, (a[X] - c[X]) / area, (a[Y] - b[Y]) / area, (b[X] - a[X]) / area
                for y in range(y0, y1 + 1):
                    for x in range(x0, x1 + 1, WIDTH):
                        of_b = steps * bx + ((x - a[X]) * bx + (y - a[Y]) * by)
                        of_c = steps * cx + ((x - a[X]) * cx + (y - a[Y]) * cy)
                        inside = lesser(lesser(of_b, of_c), 1.0 - of_b - of_c)
                        height = of_b * (b[Z] - a[Z]) + of_c * (c[Z] - a[Z]) + a[Z]
                        before = load(heights, y * stride + x)
                        store(heights, y * stride + x, if_less(inside, -1e-6, before, greater(before, height)))


@kernel
def pool_heights(start: int, stop: int, cells: np.ndarray, heights: np.ndarray) -> None:
    """Means of squares of texels. A tower's edge counts for its share of a cell, and not for its height."""
    stride = heights.shape[1]
    for row in range(start, stop):
        for column in range(cells.shape[1]):
            square = load_square(heights, POOL * (row * stride + column), stride)
            cells[row, column] = total(lesser(square, HIGHEST - greatest(0.0 - square))) / WIDTH
