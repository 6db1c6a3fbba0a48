"""Drawing the picture a tile at a time.

A triangle's edges are planes through the lens. So one that reaches behind the camera needs no cutting up, and the
shares of its corners are right in perspective as they come.
"""

import math
from typing import Any

import numpy as np

from crowdwright.kernels.compiling import helper, kernel
from crowdwright.kernels.lanes import WIDTH, Lanes, if_less, least_lane, lesser, load, store
from crowdwright.render.heights import STEPS
from crowdwright.render.light import QUEUE
from crowdwright.render.records import Lighting, Stock
from crowdwright.render.samples import LIT, SAMPLE_X, SAMPLE_Y, TILE, WAITING, Tile, clear, flush, resolve
from crowdwright.render.simd import any_less
from crowdwright.render.skinning import SCREEN_X, SCREEN_Y, X, Y, Z, skin
from crowdwright.render.spots import describe
from crowdwright.render.triples import Triple, inner, outer, plus, scaled, triple

SMALL = 4.0  # pixels: a triangle within this each way has one colour
WIDE = 8  # pixels: over more than this it pays to find where each row enters and leaves a triangle


@kernel
def draw_tiles(
    start: int,
    stop: int,
    picture: np.ndarray,
    corners: np.ndarray,
    setting: Any,
    view: np.ndarray,
    lighting: Lighting,
    draws: np.ndarray,
    things: np.ndarray,
    poses: np.ndarray,
    stock: Stock,
    bones: np.ndarray,
    skinned: np.ndarray,
    tile: Tile,
) -> None:
    """`corners` has the top left pixel of each tile. Within one, pixels are counted from there."""
    height, width, _ = picture.shape
    for index in range(start, stop):
        left, top = corners[index, 0], corners[index, 1]
        middle = (width / 2 - 0.5 - left, height / 2 - 0.5 - top)
        clear(tile, setting, -middle[0], middle[1])
        for order in range(len(draws)):
            draw = draws[order]
            if (draw.right <= left) | (draw.left >= left + TILE) | (draw.bottom <= top) | (draw.top >= top + TILE):
                continue
            thing, mesh = things[draw.thing], stock.meshes[draw.mesh]
            skin(thing, mesh, view, stock.vertices, stock.binds, poses, bones, skinned, order >= 0)
            for vertex in range(mesh.vertices):
                row = skinned[vertex]
                scale = setting.focal / max(row[Z], setting.near)
                row[SCREEN_X], row[SCREEN_Y] = middle[0] + row[X] * scale, middle[1] - row[Y] * scale
            steps = load(STEPS, 0)
            limit = if_less(steps, draw.first_sample, 0.0, if_less(steps, draw.stop_sample, 1 / setting.near, 0.0))
            for triangle in range(mesh.triangle, mesh.triangle + mesh.triangles):
                _fill(tile, setting, lighting, stock, thing, mesh, triangle, skinned, middle, limit)
        flush(tile, setting, lighting)
        resolve(tile, picture[top : top + TILE, left : left + TILE])


@helper
def _fill(
    tile: Tile,
    setting: Any,
    lighting: Lighting,
    stock: Stock,
    thing: Any,
    mesh: Any,
    triangle: int,
    skinned: np.ndarray,
    middle: tuple[float, float],
    limit: Lanes,
) -> None:
    """`limit` is how near each sample may be: the near plane, or 0 if the sample is not this mesh's to fill."""
    corners = stock.triangles[np.uint64(triangle)]
    i, j, k = np.uint32(corners[0]), np.uint32(corners[1]), np.uint32(corners[2])
    a, b, c = skinned[i], skinned[j], skinned[k]
    first = np.uint64(mesh.vertex)
    vertices = (stock.vertices[first + i], stock.vertices[first + j], stock.vertices[first + k])
    paint = stock.paints[np.uint64(thing.paint + vertices[0].material)]
    across_a = outer(triple(b), triple(c))
    volume = inner(triple(a), across_a)  # Positive from the front, as right, up and ahead are left-handed.
    low_x, high_x, low_y, high_y, swell = 0.0, TILE - 1.0, 0.0, TILE - 1.0, thing.swell
    is_small = False
    if min(a[Z], min(b[Z], c[Z])) >= setting.near:
        low_x, high_x = _range(a[SCREEN_X], b[SCREEN_X], c[SCREEN_X], swell)
        low_y, high_y = _range(a[SCREEN_Y], b[SCREEN_Y], c[SCREEN_Y], swell)
        is_small = (swell > 0) | (max(high_x - low_x, high_y - low_y) <= SMALL)
    elif max(a[Z], max(b[Z], c[Z])) < setting.near:
        return
    is_shown = (volume > 0) | (volume < 0) & paint.two_sided
    if not (is_shown & (max(low_x, low_y) < TILE - 0.5) & (min(high_x, high_y) >= -0.5)):
        return
    x0, x1 = int(max(low_x + 0.5, 0.0)), int(min(high_x + 1.5, TILE))
    y0, y1 = int(max(low_y + 0.5, 0.0)), int(min(high_y + 1.5, TILE))
    across_b, across_c = outer(triple(c), triple(a)), outer(triple(a), triple(b))
    # At each sample, each of these is a corner's share divided by the depth.
    per_volume = 1 / volume
    per_pixel = per_volume / setting.focal
    of_a, of_b = (
        _on_screen(across_a, per_volume, per_pixel, middle),
        _on_screen(across_b, per_volume, per_pixel, middle),
    )
    of_c = _on_screen(across_c, per_volume, per_pixel, middle)
    of_all = plus(plus(of_a, of_b), of_c)
    if swell > 0:  # Beyond its edges, a triangle that is seen edge on has no sensible depth of its own.
        of_a, of_b, of_c = _swollen(of_a, swell), _swollen(of_b, swell), _swollen(of_c, swell)
        of_all = (0.0, 0.0, 3 / (a[Z] + b[Z] + c[Z]))
    origin = (np.float64(x0), np.float64(y0), 1.0)
    at_a, at_b, at_c, at_all = inner(of_a, origin), inner(of_b, origin), inner(of_c, origin), inner(of_all, origin)
    number = -1
    for y in range(y0, y1):
        begin, end = x0, x1
        if x1 - x0 > WIDE:
            begin, end = _span(of_a, y, _span(of_b, y, _span(of_c, y, (begin, end))))
        down, along = load(SAMPLE_Y, 0) + (y - y0), load(SAMPLE_X, 0) + (begin - x0 - 1)
        row_a, row_b, row_c = down * of_a[1] + at_a, down * of_b[1] + at_b, down * of_c[1] + at_c
        row_all = down * of_all[1] + at_all
        for x in range(begin, end):
            along, at = along + 1.0, (y * TILE + x) * WIDTH
            inside = lesser(lesser(along * of_a[0] + row_a, along * of_b[0] + row_b), along * of_c[0] + row_c)
            near, before = along * of_all[0] + row_all, load(tile.nearness, at)
            near = if_less(inside, 0.0, 0.0, if_less(near, limit, near, 0.0))
            if not any_less(before, near):
                continue
            if number < 0 or not is_small:
                if tile.counts[WAITING] == QUEUE:
                    flush(tile, setting, lighting)
                shares, depth = (1 / 3, 1 / 3, 1 / 3), a[Z]
                if not is_small:  # At a sample that it covers: the pixel's middle may be far outside a thin triangle.
                    which = np.uint64(least_lane(if_less(before, near, 0.0, 1.0)))
                    sample = (x + np.float64(SAMPLE_X[which]), y + np.float64(SAMPLE_Y[which]), 1.0)
                    depth = 1 / inner(of_all, sample)
                    shares = scaled((inner(of_a, sample), inner(of_b, sample), inner(of_c, sample)), depth)
                plane = scaled(plus(plus(across_a, across_b), across_c), -per_volume * depth)
                covered = 2 * depth * depth * depth * abs(per_pixel) / setting.focal
                waiting = np.uint32(tile.counts[WAITING])
                describe(tile.spots, waiting, paint, stock.texels, vertices, (a, b, c), shares, plane, covered)
                number, tile.counts[WAITING] = tile.counts[LIT] + waiting, waiting + 1
            store(tile.numbers, at, if_less(before, near, number, load(tile.numbers, at)))
            store(tile.nearness, at, if_less(before, near, near, before))


@helper
def _range(a: float, b: float, c: float, swell: float) -> tuple[float, float]:
    return min(a, min(b, c)) - swell, max(a, max(b, c)) + swell


@helper
def _on_screen(plane: Triple, factor: float, per_pixel: float, middle: tuple[float, float]) -> Triple:
    """A plane through the lens as a function of a pixel's x, y and 1."""
    per_x, per_y = plane[0] * per_pixel, -plane[1] * per_pixel
    return per_x, per_y, plane[2] * factor - per_x * middle[0] - per_y * middle[1]


@helper
def _swollen(edge: Triple, pixels: float) -> Triple:
    return edge[0], edge[1], edge[2] + pixels * math.sqrt(edge[0] * edge[0] + edge[1] * edge[1])


@helper
def _span(edge: Triple, y: int, span: tuple[int, int]) -> tuple[int, int]:
    """Those of a row's pixels that reach inside an edge."""
    first, stop = span
    best = edge[1] * y + edge[2] + (abs(edge[0]) + abs(edge[1])) / 2
    if edge[0] == 0:
        return first, stop if best >= 0 else first
    crossing = math.floor(min(max(-best / edge[0], -2.0), TILE))
    return (max(first, crossing), stop) if edge[0] > 0 else (first, min(stop, crossing + 1))
