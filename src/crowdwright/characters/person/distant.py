"""A person for when it is a few pixels tall: the outline and the patches of colour, in under 100 triangles."""

import numpy as np

from crowdwright.characters.keying import vectors
from crowdwright.characters.person import trunk
from crowdwright.characters.person.skeleton import ALONG_ARM, HEEL, SHOULDER, SKELETON, TIP, UPPER_ARM
from crowdwright.characters.person.wardrobe import HAIR, SHOES, SKIN, TOP, TROUSERS, Build
from crowdwright.characters.surface import Surface, tube
from crowdwright.rig import Mesh, turns


def body(build: Build) -> Mesh:
    surface = Surface(SKELETON)
    _add_leg(surface, build)
    _add_arm(surface, build)
    surface.mirror()
    _add_trunk(surface, build)
    _add_head(surface, build)
    return surface.mesh()


def _add_leg(surface: Surface, build: Build) -> None:
    hip = surface.add(
        [(0.065, 0.13, 0.945), (-0.085, 0.145, 0.945), (-0.03, -0.05, 0.93)], {"Hips": 0.85, "LeftUpLeg": 0.15}
    )
    section = np.array([(1.05, 0, 0), (-0.75, 0.95, 0), (-0.75, -0.95, 0)]) * build.limbs
    knee = surface.add((0, 0.085, 0.5) + 0.074 * section, {"LeftUpLeg": 0.5, "LeftLeg": 0.5})
    ankle = surface.add((0, 0.085, 0.07) + 0.048 * section, {"LeftLeg": 0.4, "LeftFoot": 0.6})
    surface.loft([ankle, knee, hip], [[SKIN if build.hem > 0.4 else TROUSERS], [TROUSERS]])
    heel = surface.add(HEEL + np.outer([0.055, -0.055], turns.Y), "LeftFoot")
    sole, instep = np.r_[surface.add(TIP, "LeftToeBase"), heel], surface.add((0, 0.085, 0.14), "LeftFoot")
    surface.loft([sole[0], sole, instep], SHOES)


def _add_arm(surface: Surface, build: Build) -> None:
    way = np.array([-0.06, 0.02, UPPER_ARM, 0.76])
    rings = tube(SHOULDER + np.outer(way, ALONG_ARM), build.limbs * np.array([0, 0.068, 0.056, 0]), 3, turns.X)
    elbow = np.array([0, 0, 0.5, 1])[:, None]
    paint = [[TOP], [TOP], [TOP if build.sleeve > 0.4 else SKIN]]
    surface.closed(rings, {"LeftArm": 1 - elbow, "LeftForeArm": elbow}, paint)


def _add_trunk(surface: Surface, build: Build) -> None:
    _, _, _, front, back, width = trunk.sections(build)[[trunk.HEM, trunk.CHEST]].T[..., None]
    is_front = np.array([True, False, False, True])
    x, y = front * is_front + back * ~is_front, width * np.array([1, 1, -1, -1])
    rows = surface.add(vectors(0.72 * x, 0.9 * y, [[0.94], [1.41]]), {"Hips": [[1], [0]], "Spine1": [[0], [1]]})
    crotch, neck = surface.add((0, 0, 0.82), "Hips"), surface.add((-0.01, 0, 1.5), "Spine1")
    surface.loft([crotch, *rows, neck], [[TROUSERS], [TOP], [TOP]])


def _add_head(surface: Surface, build: Build) -> None:
    """Its middle ring is the hairline, which falls from the brow to the nape."""
    x = np.array([(0.08, -0.05), (0.095, -0.085), (0.06, -0.075)])[:, [0, 1, 1, 0]]
    z = np.array([(1.51, 1.46), (1.68, 1.51 if build.hair.hangs else 1.57), (1.75, 1.73)])[:, [0, 1, 1, 0]]
    rows = surface.add(vectors(x, np.outer([0.05, 0.088, 0.062], [1, 1, -1, -1]), z), "Head")
    crown = TOP if build.hair.extra == "cap" else HAIR
    surface.loft([rows[0, 0], *rows, rows[-1, 0]], [[SKIN], [SKIN], [crown], [crown]])
