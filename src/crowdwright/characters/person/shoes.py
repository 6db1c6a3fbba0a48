"""A shoe, whose sole is flat from the heel to the tip and bends only at the ball."""

import numpy as np

from crowdwright.characters.keying import vectors
from crowdwright.characters.person.skeleton import AT, HEEL, TIP
from crowdwright.characters.person.wardrobe import SHOES, Build
from crowdwright.characters.surface import Surface

BALL = AT["LeftToeBase"][0]
# fmt: off
# Sections in metres: x of the sole and of the upper, half the width, the height, and the weight of the toes.
SECTIONS = np.array([
    (HEEL[0], -0.058, 0.024, 0.078, 0),
    (-0.030,  -0.030, 0.040, 0.098, 0),
    (0.045,    0.040, 0.044, 0.096, 0),
    (BALL,     BALL,  0.050, 0.058, 1),
    (0.170,    0.170, 0.041, 0.047, 1),
    (TIP[0],   0.194, 0.022, 0.030, 1),
])
# fmt: on


def add_shoe(surface: Surface, build: Build, fine: bool) -> None:
    sole_x, upper_x, wide, high, toes = SECTIONS[np.s_[:] if fine else [0, 2, 3, 5]].T[..., None]
    across = np.array([0.95, 1, 0.55, -0.55, -1, -0.95] if fine else [1.1, 0.7, -0.7, -1.1])
    up = np.array([0, 0.5, 1, 1, 0.5, 0] if fine else [0, 1, 1, 0])
    y = HEEL[1] + across * wide * (0.9 if build.woman else 1)
    points = vectors(np.where(up > 0, upper_x, sole_x), y, up * high)
    weights = {"LeftFoot": 1 - toes, "LeftToeBase": toes}
    upper, sole = surface.add(points, weights), surface.add(points[:, [-1, 0]], weights)
    surface.loft(upper, SHOES, closed=False)
    surface.loft(sole, SHOES, closed=False)
    surface.cap(upper[0, ::-1], SHOES)
    surface.cap(upper[-1], SHOES)
