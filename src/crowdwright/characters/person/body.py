"""A person's skin and clothes."""

import numpy as np

from crowdwright.characters.person.skeleton import AT, SKELETON
from crowdwright.characters.person.wardrobe import HAIR, SHOES, SKIN, TOP, TROUSERS
from crowdwright.characters.surface import Surface
from crowdwright.rig import Mesh, turns


def limb(
    surface: Surface, joint: str, start: np.ndarray, end: np.ndarray, radius: float, paint: int, sides: int
) -> None:
    angle = np.arange(sides)[:, None] * 2 * np.pi / sides
    ring = radius * turns.turned(turns.between(turns.Z, end - start), np.cos(angle) * turns.X + np.sin(angle) * turns.Y)
    rows = [start, start * 0.85 + end * 0.15 + ring, start * 0.15 + end * 0.85 + ring, end]
    surface.loft([surface.add(row, joint) for row in (rows if sides > 3 else rows[1:3])], paint)


def body(build: float, level: int) -> Mesh:
    surface, sides = Surface(SKELETON), (24, 7, 3)[level]
    for joint, child, radius, paint in (
        ("LeftUpLeg", "LeftLeg", 0.075, TROUSERS),
        ("LeftLeg", "LeftFoot", 0.055, TROUSERS),
        ("LeftArm", "LeftForeArm", 0.045, TOP),
        ("LeftForeArm", "LeftHand", 0.035, SKIN),
    ):
        limb(surface, joint, AT[joint], AT[child], radius * build, paint, sides)
    sole = surface.add([(0.125, 0.04, 0), (0.125, 0.13, 0), (-0.06, 0.12, 0), (-0.06, 0.05, 0)], "LeftFoot")
    surface.loft([sole[0], sole, surface.add(AT["LeftFoot"], "LeftFoot")], SHOES)
    surface.mirror()
    limb(surface, "Spine", AT["Hips"] - turns.Z / 7, AT["Head"], 0.14 * build, TOP, sides)
    limb(surface, "Head", AT["Neck"], turns.Z * 1.76, 0.09, HAIR, sides)
    return surface.mesh()
