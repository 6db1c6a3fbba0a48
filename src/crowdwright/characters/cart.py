"""A small utility vehicle."""

import numpy as np

from crowdwright.characters.character import Character
from crowdwright.characters.surface import Surface, skeleton_of
from crowdwright.rig import Clip, Material


def cart() -> Character:
    skeleton = skeleton_of([("Cart", None, (0, 0, 0))])
    surface = Surface(skeleton)
    rows = surface.add(
        [[(0.17, 0.09, z), (-0.17, 0.09, z), (-0.17, -0.09, z), (0.17, -0.09, z)] for z in (0, 0.26)], "Cart"
    )
    surface.loft([rows[0, 0], *rows, rows[1, 0]], 0)
    clips = {"idle": Clip(np.stack([skeleton.bind_pose] * 3), 1.0)}
    return Character(
        "cart", "cart", skeleton, (Material("paint", (1, 1, 1), of_group=True),), ((surface.mesh(),) * 3,), clips
    )
