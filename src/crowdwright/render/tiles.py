"""Drawing the picture a tile at a time, with sixteen samples a pixel.

A triangle's edges are planes through the lens (Olano and Greer, 1997). So one that reaches behind the camera needs no
cutting up, and shares of its corners are right in perspective as they come.
"""

import math
from typing import Any

import numpy as np

from crowdwright.kernels.compiling import helper, kernel
from crowdwright.kernels.lanes import WIDTH, Lanes, if_less, lane, least_lane, lesser, load, spread
from crowdwright.render.heights import STEPS
from crowdwright.render.light import BRIGHTEST, packed, sky
from crowdwright.render.records import Lighting, Stock
from crowdwright.render.simd import any_less, channel, spread_bits, store, total
from crowdwright.render.skinning import SCREEN_X, SCREEN_Y, X, Y, Z, skin
from crowdwright.render.surfaces import surface_colour
from crowdwright.render.triples import Triple, direction, inner, outer, plus, scaled, triple

TILE_WIDTH, TILE_HEIGHT = 80, 80  # pixels: the samples then stay in a core's own cache
SMALL = 3.0  # pixels: a triangle within this each way has one colour
WIDE = 8  # pixels: over more than this it pays to find where each row enters and leaves a triangle

# Sixteen places in a pixel, no two in one row or column, the nearest to its middle first.
_PLACES = (np.c_[np.arange(WIDTH), (np.arange(WIDTH) * 7 + 1) % WIDTH] + 0.5) / WIDTH - 0.5
SAMPLE_X, SAMPLE_Y = _PLACES[np.argsort(np.hypot(*_PLACES.T), kind="stable")].T.astype(np.float32, order="C")

_LINEAR = (np.arange(BRIGHTEST + 1) / BRIGHTEST) ** 2
_ENCODED = np.where(_LINEAR <= 0.0031308, 12.92 * _LINEAR, 1.055 * _LINEAR ** (1 / 2.4) - 0.055)
SRGB = np.rint(255 * _ENCODED).astype(np.uint8)  # For each packed square root.


def tile_room() -> tuple[np.ndarray, ...]:
    """The `nearness` and `colours` that one thread needs, each pixel in a cache line of its own."""
    size = TILE_WIDTH * TILE_HEIGHT * WIDTH
    room = np.empty(2 * size + WIDTH, np.float32)
    first = -room.ctypes.data % (WIDTH * room.itemsize) // room.itemsize
    return room[first : first + size], room[first + size : first + 2 * size]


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
    nearness: np.ndarray,
    colours: np.ndarray,
) -> None:
    """`corners` has the top left pixel of each tile. A sample's nearness is one over its depth, and 0 for the sky."""
    height, width, _ = picture.shape
    middle = (width / 2 - 0.5, height / 2 - 0.5)
    for index in range(start, stop):
        left, top = corners[index, 0], corners[index, 1]
        right, bottom = min(left + TILE_WIDTH, width), min(top + TILE_HEIGHT, height)
        for at in range(0, len(nearness), WIDTH):
            store(nearness, at, spread(0.0))
        for order in range(len(draws)):
            draw = draws[order]
            if (draw.right <= left) | (draw.left >= right) | (draw.bottom <= top) | (draw.top >= bottom):
                continue
            thing, mesh = things[draw.thing], stock.meshes[draw.mesh]
            skin(thing, mesh, view, stock.vertices, stock.binds, poses, bones, skinned, order >= 0)
            for vertex in range(mesh.vertices):
                row = skinned[vertex]
                scale = setting.focal / max(row[Z], setting.near)
                row[SCREEN_X], row[SCREEN_Y] = middle[0] + row[X] * scale, middle[1] - row[Y] * scale
            steps = load(STEPS, 0)
            limit = if_less(steps, draw.first_sample, 0.0, if_less(steps, draw.stop_sample, 1 / setting.near, 0.0))
            tile = (left, top, right, bottom)
            for triangle in range(mesh.triangle, mesh.triangle + mesh.triangles):
                _fill(setting, lighting, stock, thing, mesh, triangle, skinned, tile, middle, limit, nearness, colours)
        for y in range(top, bottom):
            for x in range(left, right):
                at = ((y - top) * TILE_WIDTH + x - left) * WIDTH
                samples = load(colours, at)
                if any_less(load(nearness, at), 1e-30):
                    ray = direction((x - middle[0], middle[1] - y, setting.focal))
                    behind = spread_bits(packed(sky(inner(ray, triple(setting.axes[:, 2])))))
                    samples = if_less(0.0, load(nearness, at), samples, behind)
                for each in range(3):
                    roots = channel(samples, each)
                    picture[y, x, each] = SRGB[int(math.sqrt(total(roots * roots) * (1 / WIDTH)) + 0.5)]


@helper
def _fill(
    setting: Any,
    lighting: Lighting,
    stock: Stock,
    thing: Any,
    mesh: Any,
    triangle: int,
    skinned: np.ndarray,
    tile: tuple[int, int, int, int],
    middle: tuple[float, float],
    limit: Lanes,
    nearness: np.ndarray,
    colours: np.ndarray,
) -> None:
    i, j, k = stock.triangles[triangle, 0], stock.triangles[triangle, 1], stock.triangles[triangle, 2]
    a, b, c = skinned[i], skinned[j], skinned[k]
    x0, y0, x1, y1 = tile
    is_small = False
    if min(a[Z], min(b[Z], c[Z])) >= setting.near:
        low_x, high_x = _range(a[SCREEN_X], b[SCREEN_X], c[SCREEN_X])
        low_y, high_y = _range(a[SCREEN_Y], b[SCREEN_Y], c[SCREEN_Y])
        x0, x1 = max(x0, math.floor(low_x + 0.5)), min(x1, math.floor(high_x + 1.5))
        y0, y1 = max(y0, math.floor(low_y + 0.5)), min(y1, math.floor(high_y + 1.5))
        is_small = max(high_x - low_x, high_y - low_y) <= SMALL
    if (x0 >= x1) | (y0 >= y1) | (max(a[Z], max(b[Z], c[Z])) < setting.near):
        return
    across_a = outer(triple(b), triple(c))
    volume = inner(triple(a), across_a)  # Positive from the front, as right, up and ahead are left-handed.
    vertices = (stock.vertices[mesh.vertex + i], stock.vertices[mesh.vertex + j], stock.vertices[mesh.vertex + k])
    paint = stock.paints[thing.paint + vertices[0].material]
    if volume == 0 or (volume < 0 and not paint.two_sided):
        return
    across_b, across_c = outer(triple(c), triple(a)), outer(triple(a), triple(b))
    # At each sample, each of these is a corner's share divided by the depth.
    of_a = _on_screen(across_a, 1 / volume, setting.focal, middle)
    of_b = _on_screen(across_b, 1 / volume, setting.focal, middle)
    of_c = _on_screen(across_c, 1 / volume, setting.focal, middle)
    of_all = plus(plus(of_a, of_b), of_c)
    within_a, within_b, within_c, within_all = _within(of_a), _within(of_b), _within(of_c), _within(of_all)
    plane, colour = (0.0, 0.0, 0.0), -1
    for y in range(y0, y1):
        first, stop = x0, x1
        if x1 - x0 > WIDE:
            first, stop = _span(of_a, y, _span(of_b, y, _span(of_c, y, (first, stop))))
        for x in range(first, stop):
            pixel, at = (np.float64(x), np.float64(y), 1.0), ((y - tile[1]) * TILE_WIDTH + x - tile[0]) * WIDTH
            at_a, at_b = within_a + inner(of_a, pixel), within_b + inner(of_b, pixel)
            at_c, near = within_c + inner(of_c, pixel), within_all + inner(of_all, pixel)
            near = if_less(lesser(lesser(at_a, at_b), at_c), 0.0, 0.0, if_less(near, limit, near, 0.0))
            before = load(nearness, at)
            if not any_less(before, near):
                continue
            if colour < 0:
                plane = direction(scaled(plus(plus(across_a, across_b), across_c), -1 / volume))
            if colour < 0 or not is_small:
                # At a sample that it covers, since the pixel's middle may be far outside a thin triangle.
                which = least_lane(if_less(before, near, 0.0, 1.0))
                shares = (np.float64(lane(at_a, which)), np.float64(lane(at_b, which)), np.float64(lane(at_c, which)))
                depth = 1 / (shares[0] + shares[1] + shares[2] + 1e-300)
                shares = (1 / 3, 1 / 3, 1 / 3) if is_small else scaled(shares, depth)
                covered = 2 * depth * depth * depth / abs(volume * setting.focal * setting.focal)
                colour = surface_colour(setting, lighting, stock, paint, vertices, (a, b, c), shares, plane, covered)
            store(colours, at, if_less(before, near, spread_bits(colour), load(colours, at)))
            store(nearness, at, if_less(before, near, near, before))


@helper
def _range(a: float, b: float, c: float) -> tuple[float, float]:
    return min(a, min(b, c)), max(a, max(b, c))


@helper
def _on_screen(plane: Triple, factor: float, focal: float, middle: tuple[float, float]) -> Triple:
    """A plane through the lens as a function of a pixel's x, y and 1."""
    per_x, per_y = plane[0] * (factor / focal), -plane[1] * (factor / focal)
    return per_x, per_y, plane[2] * factor - per_x * middle[0] - per_y * middle[1]


@helper
def _within(edge: Triple) -> Lanes:
    return load(SAMPLE_X, 0) * edge[0] + load(SAMPLE_Y, 0) * edge[1]


@helper
def _span(edge: Triple, y: int, span: tuple[int, int]) -> tuple[int, int]:
    """Those of a row's pixels that reach inside an edge."""
    first, stop = span
    best = edge[1] * y + edge[2] + (abs(edge[0]) + abs(edge[1])) / 2
    if edge[0] == 0:
        return first, stop if best >= 0 else first
    crossing = math.floor(min(max(-best / edge[0], -2.0), 1e6))
    return (max(first, crossing), stop) if edge[0] > 0 else (first, min(stop, crossing + 1))
