"""What a triangle is like at one spot, for the light to work on."""

from typing import Any

import numpy as np

from crowdwright.kernels.compiling import helper
from crowdwright.render.light import COLOUR, FACING, FIGURE, PAVED, PLACE
from crowdwright.render.skinning import NORMAL
from crowdwright.render.textures import texture_colour
from crowdwright.render.triples import Triple, inner, scaled, tinted, triple, weighed


@helper
def describe(
    spots: np.ndarray,
    at: np.uint32,
    paint: Any,
    texels: np.ndarray,
    vertices: tuple[Any, Any, Any],
    skinned: tuple[np.ndarray, np.ndarray, np.ndarray],
    shares: Triple,
    plane: Triple,
    pixel_share: float,
) -> None:
    """`plane` is the triangle's normal on the side that is seen, and a pixel covers `pixel_share` of its area."""
    (a, b, c), (first, second, third) = vertices, skinned
    facing, colour = plane, triple(paint.colour)
    if not paint.flat:
        facing = weighed(triple(first[NORMAL:]), triple(second[NORMAL:]), triple(third[NORMAL:]), shares)
        if paint.two_sided and inner(facing, plane) < 0:
            facing = scaled(facing, -1.0)
        if paint.side:
            u = a.uv[0] * shares[0] + b.uv[0] * shares[1] + c.uv[0] * shares[2]
            v = a.uv[1] * shares[0] + b.uv[1] * shares[1] + c.uv[1] * shares[2]
            area = abs((b.uv[0] - a.uv[0]) * (c.uv[1] - a.uv[1]) - (b.uv[1] - a.uv[1]) * (c.uv[0] - a.uv[0])) / 2
            colour = tinted(colour, texture_colour(paint, texels, u, v, area * pixel_share))
        else:
            colour = tinted(colour, weighed(triple(a.shade), triple(b.shade), triple(c.shade), shares))
    place = weighed(triple(first), triple(second), triple(third), shares)
    spots[PLACE, at], spots[PLACE + 1, at], spots[PLACE + 2, at] = place
    spots[FACING, at], spots[FACING + 1, at], spots[FACING + 2, at] = facing
    spots[COLOUR, at], spots[COLOUR + 1, at], spots[COLOUR + 2, at] = colour
    spots[FIGURE, at], spots[PAVED, at] = paint.figure, paint.paved
