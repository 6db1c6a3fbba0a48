"""Sheets: the height of the nearest thing to a light at each texel. Drawing them, and reading them smoothly."""

import math
from typing import Any

import numpy as np

from crowdwright.kernels.compiling import helper, kernel
from crowdwright.kernels.lanes import WIDTH, Lanes, greater, if_less, lesser, load, spread
from crowdwright.render.records import Stock
from crowdwright.render.simd import greatest, load_square, store, total
from crowdwright.render.skinning import X, Y, Z, skin

BAND = 64  # rows that one thread draws at a time
POOL = 4  # texels each way that make one cell of a sky sheet
HIGHEST = 1.6  # metres: anything that stands this far above a spot hides all the sky on its side

STEPS = np.arange(WIDTH, dtype=np.float32)
ACROSS, DOWN = STEPS % 4, STEPS // 4  # The places of the texels that `load_square` gives.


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


@helper
def rises(sheet: Any, heights: np.ndarray, u: float, v: float, height: float, tilt_u: float, tilt_v: float) -> Any:
    """How far the sixteen texels round a place stand above a plane through it, and the weight of each."""
    u, v = u * sheet.scale + sheet.u, v * sheet.scale + sheet.v
    if not (1 <= u < sheet.width - 2 and 1 <= v < sheet.height - 2):
        return spread(0.0), spread(0.0)
    column, row = int(u) - 1, int(v) - 1
    across, down = load(ACROSS, 0) - (u - column), load(DOWN, 0) - (v - row)
    plane = across * (tilt_u / sheet.scale) + down * (tilt_v / sheet.scale) + height
    square = load_square(heights, sheet.start + row * sheet.width + column, sheet.width)
    return square - plane, _bell(across) * _bell(down)


@helper
def _bell(offset: Lanes) -> Lanes:
    """The cubic B-spline, whose values at any four whole steps add up to 1."""
    distance = greater(offset, 0.0 - offset)
    skirt, core = 2.0 - distance, greater(1.0 - distance, 0.0)
    return skirt * skirt * skirt * (1 / 6) - core * core * core * (4 / 6)
