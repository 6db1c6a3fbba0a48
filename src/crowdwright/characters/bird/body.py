"""A bird's feathers, beak and legs."""

import numpy as np

from crowdwright.characters.bird.skeleton import ANKLE_HEIGHT, AT, SKELETON
from crowdwright.characters.keying import vectors
from crowdwright.characters.surface import Surface, circle, linear, tube
from crowdwright.rig import Material, Mesh

FEATHERS, DARK, HORN = range(3)
MATERIALS = (
    Material("feathers", linear("#d8dde3"), of_group=True),
    Material("markings", linear("#25262b")),
    Material("horn", linear("#e8a33a")),
)

# fmt: off
# Sections in metres: x, z of the middle, half the width and the height. Then the weights of the tail and the head.
TRUNK = np.array([
    (-0.180, 0.004, 0.000, 0.000, 1,   0),
    (-0.163, 0.004, 0.044, 0.002, 1,   0),  # the fan
    (-0.095, 0.004, 0.018, 0.011, 0.7, 0),
    (-0.050, 0.000, 0.030, 0.027, 0,   0),
    (-0.005, -0.002, 0.038, 0.037, 0,  0),
    (0.035, 0.000, 0.035, 0.034, 0,    0),
    (0.066, 0.008, 0.023, 0.024, 0,    0.5),  # the neck
    (0.090, 0.015, 0.021, 0.023, 0,    1),
    (0.108, 0.015, 0.016, 0.018, 0,    1),
    (0.120, 0.011, 0.007, 0.008, 0,    1),  # the beak
    (0.156, 0.004, 0.000, 0.000, 0,    1),
])
# y, x of the leading and the trailing edge, the thickness, and the weight of the outer wing.
WING = np.array([
    (0.008,  0.040, -0.046, 0.012, 0),
    (0.075,  0.050, -0.042, 0.011, 0),
    (0.135,  0.062, -0.030, 0.009, 0.6),  # the wrist
    (0.190,  0.044, -0.036, 0.006, 1),
    (0.250,  0.004, -0.050, 0.004, 1),
    (0.300, -0.064, -0.064, 0.000, 1),
])
# fmt: on
# For each level of detail: the trunk's sections and sides, and the wing's sections.
LEVELS = ((range(11), 10, range(6)), ((0, 1, 2, 4, 7, 9, 10), 5, (0, 1, 2, 4, 5)), ((1, 4, 8, 10), 3, (0, 2, 4, 5)))


def body(level: int) -> Mesh:
    surface = Surface(SKELETON)
    sections, sides, ribs = LEVELS[level]
    _add_wing(surface, WING[list(ribs)])
    if level < 2:
        _add_leg(surface, fine=level == 0)
    if level == 0:
        _add_eye(surface)
    surface.mirror()
    _add_trunk(surface, TRUNK[list(sections)], sides)
    return surface.mesh()


def _add_trunk(surface: Surface, sections: np.ndarray, sides: int) -> None:
    x, z, wide, high, tail, head = sections.T[..., None]
    cosine, sine = (column[:, 0] for column in circle(sides))
    weights = {"Tail": tail, "Head": head, "Body": 1 - tail - head}
    rows = surface.add(vectors(x, wide * sine / sine.max(), z - high * cosine), weights)
    fan = [] if wide[0] else [rows[0, 0]]
    rings = [*fan, *rows[len(fan) : -1], rows[-1, 0]]
    surface.loft(rings, np.where(x[:-1] >= TRUNK[-2, 0], HORN, FEATHERS))
    if not fan:
        surface.cap(rows[0, ::-1], FEATHERS)


def _add_wing(surface: Surface, ribs: np.ndarray) -> None:
    """Arched above and flat below. The two sides are shaded apart, or its edges would look thick."""
    y, lead, trail, thick, outer = ribs.T[..., None]
    x = trail + (lead - trail) * [0, 0.68, 1]
    paint = np.where(y[:-1] >= WING[-2, 0], DARK, FEATHERS)
    root = (y == y[0]) * np.array([0.8, 0.8, 0.7])  # It stays within the body, however the wing turns.
    weights = {"Body": root, "LeftWing": 1 - outer - root, "LeftWingTip": outer}
    top, under = (
        surface.add(vectors(x, y, AT["LeftWing"][2] + thick * np.array([-0.3, arch, -0.3])), weights)
        for arch in (0.7, -0.3)
    )
    top[-1], under[-1] = top[-1, 0], under[-1, 0]
    surface.loft(top, paint, closed=False)
    # Transposed, it faces down with its quads cut as those above are, so the two do not cross when the wing twists.
    surface.loft(under.T, paint.T, closed=False)


def _add_leg(surface: Surface, fine: bool) -> None:
    hip, hock, ankle = AT["LeftUpLeg"], AT["LeftLeg"], AT["LeftFoot"]
    if fine:
        weights = {
            "LeftUpLeg": [[1.0], [0.5], [0.0]],
            "LeftLeg": [[0.0], [0.5], [0.0]],
            "LeftFoot": [[0.0], [0.0], [1.0]],
        }
        surface.loft(surface.add(tube([hip, hock, ankle], [0.011, 0.004, 0.003], 4), weights), HORN)
    else:
        shank = surface.add(tube([hip, ankle], 0.009, 3)[0], "LeftUpLeg")
        surface.loft([shank, surface.add(ankle, "LeftFoot")], HORN)
    sole = surface.add(ankle + vectors([0.028, 0.028, -0.008], [-0.012, 0.015, 0], -ANKLE_HEIGHT), "LeftFoot")
    surface.loft([sole, surface.add(ankle + vectors(0, 0, 0.002), "LeftFoot")], HORN)
    surface.cap(sole[::-1], HORN)


def _add_eye(surface: Surface) -> None:
    cosine, sine = circle(5)
    middle = np.array([0.102, 0.0162, 0.022])
    rim = middle + 0.0042 * (cosine * [-0.96, 0.27, 0] + sine * [0, -0.25, 0.97])
    surface.loft([surface.add(rim, "Head"), surface.add(middle + vectors(0.0005, 0.003, 0.0007), "Head")], DARK)
