"""A character's textures, each as a pyramid of square pictures that halve in size."""

import io
import math
from typing import Any

import numpy as np

from crowdwright.kernels.compiling import helper
from crowdwright.render.triples import Triple, mixed, triple

LARGEST = 1024  # texels a side


def pyramid(texture: bytes) -> tuple[int, np.ndarray]:
    """The side of the largest picture, and the (n, 3) linear texels of all."""
    from PIL import Image

    with Image.open(io.BytesIO(texture)) as picture:
        side = min(1 << (max(picture.size) - 1).bit_length(), LARGEST)
        encoded = np.asarray(picture.convert("RGB").resize((side, side), Image.Resampling.BILINEAR), np.float32) / 255
    levels = [np.where(encoded <= 0.04045, encoded / 12.92, ((encoded + 0.055) / 1.055) ** 2.4)]
    while (half := len(levels[-1]) // 2) > 0:
        levels.append(levels[-1].reshape(half, 2, half, 2, 3).mean(axis=(1, 3)))
    return side, np.concatenate([level.reshape(-1, 3) for level in levels])


@helper
def texture_colour(paint: Any, texels: np.ndarray, u: float, v: float, area: float) -> Triple:
    """At a place, for a pixel that covers `area` of the texture. It repeats, as in glTF."""
    start, side = paint.texture, paint.side
    while side > 1 and area * side * side > 2:
        start, side = start + side * side, side >> 1
    u, v = u * side - 0.5, v * side - 0.5
    column, row, last = math.floor(u), math.floor(v), side - 1
    left, right = column & last, (column + 1) & last
    upper, lower = start + (row & last) * side, start + ((row + 1) & last) * side
    above = mixed(triple(texels[upper + left]), triple(texels[upper + right]), u - column)
    below = mixed(triple(texels[lower + left]), triple(texels[lower + right]), u - column)
    return mixed(above, below, v - row)
