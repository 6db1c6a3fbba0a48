"""The colour of a spot on a triangle."""

from typing import Any

import numpy as np

from crowdwright.kernels.compiling import helper
from crowdwright.render.light import lit, packed
from crowdwright.render.paving import paving
from crowdwright.render.records import Lighting, Stock
from crowdwright.render.skinning import NORMAL
from crowdwright.render.textures import texture_colour
from crowdwright.render.triples import Triple, direction, inner, scaled, tinted, triple, weighed


@helper
def surface_colour(
    setting: Any,
    lighting: Lighting,
    stock: Stock,
    paint: Any,
    vertices: tuple[Any, Any, Any],
    skinned: tuple[np.ndarray, np.ndarray, np.ndarray],
    shares: Triple,
    plane: Triple,
    pixel_share: float,
) -> int:
    """Packed. `plane` is the triangle's normal on the side that is seen, and a pixel covers `pixel_share` of it."""
    (a, b, c), (first, second, third) = vertices, skinned
    right, up, ahead = triple(setting.axes[0]), triple(setting.axes[1]), triple(setting.axes[2])
    seen = weighed(triple(first), triple(second), triple(third), shares)
    facing = plane
    colour = triple(paint.colour)
    if not paint.flat:
        facing = weighed(triple(first[NORMAL:]), triple(second[NORMAL:]), triple(third[NORMAL:]), shares)
        facing = direction(scaled(facing, -1.0 if paint.two_sided and inner(facing, plane) < 0 else 1.0))
        if paint.side:
            u = a.uv[0] * shares[0] + b.uv[0] * shares[1] + c.uv[0] * shares[2]
            v = a.uv[1] * shares[0] + b.uv[1] * shares[1] + c.uv[1] * shares[2]
            area = abs((b.uv[0] - a.uv[0]) * (c.uv[1] - a.uv[1]) - (b.uv[1] - a.uv[1]) * (c.uv[0] - a.uv[0])) / 2
            colour = tinted(colour, texture_colour(paint, stock.texels, u, v, area * pixel_share))
        else:
            colour = tinted(colour, weighed(triple(a.shade), triple(b.shade), triple(c.shade), shares))
    place, normal = weighed(right, up, ahead, seen), weighed(right, up, ahead, facing)
    if paint.paved:
        # How far the spot moves over its plane when the ray moves a pixel to the right, and a pixel up.
        slant, pixel = 1 / min(inner(plane, seen), -1e-12), seen[2] / setting.focal
        sideways, upwards = plane[0] * slant, plane[1] * slant
        spread_x = pixel * (abs(right[0] - place[0] * sideways) + abs(up[0] - place[0] * upwards))
        spread_y = pixel * (abs(right[1] - place[1] * sideways) + abs(up[1] - place[1] * upwards))
        x, y = place[0] + setting.eye[0], place[1] + setting.eye[1]
        colour = scaled(colour, paving(x, y, spread_x + 1e-9, spread_y + 1e-9))
    return packed(lit(setting, lighting, paint, colour, place, normal))
