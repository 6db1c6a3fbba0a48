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
    hip = surface.add([(0.1, 0.11, 0.96), (-0.12, 0.17, 0.93), (-0.06, -0.03, 0.93)], {"Hips": 0.6, "LeftUpLeg": 0.4})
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
    x, y = np.where([True, False, False, True], front, back), width * np.array([1, 1, -1, -1])
    rows = surface.add(vectors(0.85 * x, 0.9 * y, [[0.93], [1.41]]), {"Hips": [[1], [0]], "Spine1": [[0], [1]]})
    surface.loft([rows[0, 0], *rows, surface.add((-0.01, 0, 1.5), "Spine1")], [[TROUSERS], [TOP], [TOP]])


def _add_head(surface: Surface, build: Build) -> None:
    x, y = np.array([0.09, -0.085, -0.085, 0.09]), np.array([0.072, 0.08, -0.08, -0.072])
    jaw, brow = vectors(0.75 * x, 0.75 * y, 1.54), vectors(x, y, 1.7)
    rows = [surface.add(points, "Head") for points in ((-0.01, 0, 1.38), jaw, brow, (0, 0, 1.78))]
    side, crown = HAIR if build.hair.hangs else SKIN, TOP if build.hair.extra == "cap" else HAIR
    surface.loft(rows, [[SKIN] * 4, [side, HAIR, side, SKIN], [crown] * 4])
