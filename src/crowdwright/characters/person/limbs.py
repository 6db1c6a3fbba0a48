"""Arms with their hands, and legs."""

import numpy as np

from crowdwright.characters.keying import vectors
from crowdwright.characters.person.skeleton import ALONG_ARM, SHOULDER, UPPER_ARM
from crowdwright.characters.person.wardrobe import FULL, SKIN, TOP, TROUSERS, Build
from crowdwright.characters.surface import Surface, circle, tube
from crowdwright.rig import turns

BACK_OF_ARM = np.cross(turns.X, ALONG_ARM)  # The way that the back of the hand faces.
CLOTH = 0.006  # metres that a cuff stands off the skin

# fmt: off
# In metres: the way from the shoulder, half the size from front to back and across, and the bend towards the palm.
ARM = np.array([
    (0.045, 0.052, 0.047,  0),
    (0.150, 0.045, 0.041,  0),
    (0.255, 0.038, 0.036,  0),
    (0.305, 0.038, 0.036,  0),
    (0.370, 0.039, 0.034,  0),
    (0.520, 0.026, 0.020,  0),  # wrist
    (0.565, 0.040, 0.020,  0),
    (0.625, 0.044, 0.017,  0.001),  # knuckles
    (0.675, 0.034, 0.012,  0.020),
    (0.692, 0.000, 0.000,  0.034),
])
WRIST = 5
# A height, x of the front and the back, half the width, and y of the middle. Shoes hide the last.
LEG = np.array([
    (0.070, 0.034, -0.036, 0.030, 0.085),
    (0.170, 0.032, -0.040, 0.032, 0.085),
    (0.350, 0.038, -0.074, 0.052, 0.087),
    (0.465, 0.046, -0.061, 0.051, 0.085),
    (0.530, 0.054, -0.060, 0.056, 0.085),
    (0.640, 0.072, -0.072, 0.069, 0.086),
    (0.770, 0.086, -0.088, 0.080, 0.088),
])
# fmt: on


def add_arm(surface: Surface, hole: np.ndarray, build: Build, fine: bool) -> None:
    stations = ARM[:, 0] if fine else ARM[[0, 2, 3, WRIST, 7, 9], 0]
    way, clothed = _cut(stations, build.sleeve, fine)
    deep, wide, curl = (np.interp(way, ARM[:, 0], column)[:, None, None] for column in ARM.T[1:])
    scale = np.interp(way, (0.4, 0.55), (build.limbs, _hand_size(build)))[:, None, None]
    loose = (clothed * CLOTH * np.minimum(way / 0.15, 1) ** 2)[:, None, None]
    cosine, sine = circle(len(hole))
    if not fine:  # This hole starts at its upper front corner.
        cosine, sine = (cosine * np.sqrt(3) - sine) / 2, (sine * np.sqrt(3) + cosine) / 2
    curl = curl + build.woman * np.interp(way, (0.05, 0.28), (0.007, 0))[:, None, None]  # Narrower shoulders.
    along = way[:, None, None] - 0.028 * sine * (way == way[0])[:, None, None]  # The shoulder's cap slants.
    across = cosine * (deep * scale + loose) * turns.X + (sine * (wide * scale + loose) - curl) * BACK_OF_ARM
    elbow = np.interp(way, UPPER_ARM + np.array([-0.09, -0.025, 0.025, 0.08]), (0, 0.15, 0.85, 1))[:, None]
    hand, cap = np.interp(way, (0.49, 0.56), (0, 1))[:, None], 0.15 * (way == way[0])[:, None]
    weights = {"LeftShoulder": cap, "LeftArm": 1 - elbow - cap, "LeftForeArm": elbow - hand, "LeftHand": hand}
    rows = surface.add(SHOULDER + along * ALONG_ARM + across, weights)
    surface.loft([rows[-1, 0], *rows[-2::-1], hole], np.where(clothed, TOP, SKIN)[::-1, None])
    if fine:
        _add_thumb(surface, _hand_size(build))


def _hand_size(build: Build) -> float:
    return 0.88 if build.woman else 1.0


def _add_thumb(surface: Surface, size: float) -> None:
    path = np.array([(0.535, 0.008, 0), (0.562, 0.028, -0.009), (0.607, 0.052, -0.022), (0.624, 0.054, -0.027)])
    centres = SHOULDER + path * (1, size, size) @ np.array([ALONG_ARM, turns.X, BACK_OF_ARM])
    surface.closed(tube(centres, size * np.array([0, 0.018, 0.012, 0]), 4, BACK_OF_ARM), "LeftHand", SKIN)


def add_leg(surface: Surface, hole: np.ndarray, build: Build, fine: bool) -> None:
    stations = LEG[::-1, 0] if fine else LEG[[4, 3, 0], 0]
    if build.hem == FULL:
        stations = np.r_[stations[stations > 0.2], 0.07]
    depth, clothed = _cut(-stations, -build.hem, fine)
    z = -depth[:, None]
    front, back, wide, middle = (np.interp(z, LEG[:, 0], column) for column in LEG.T[1:])
    scale = np.interp(z, (0.1, 0.5, 0.77), (min(build.limbs, 1), build.limbs, 1 + 0.05 * build.girth))
    loose = clothed[:, None] * np.interp(z, (0.1, 0.36, 0.57, 0.7), (0.012 * build.limbs, 0.002, 0.002, 0))
    loose = loose + (clothed[:, None] & (z == build.hem)) * CLOTH * (build.hem > 0.5)
    # The hole starts at the middle of the front, which is on the inner side of the leg.
    angles = np.radians([-45, 0, 45, 90, 135, 180, 225, 270] if fine else [-30, 30, 90, 150, 210, 270])
    x = (front + back) / 2 + ((front - back) / 2 * scale + loose) * np.cos(angles)
    y = middle + (wide * scale + loose) * np.sin(angles)
    knee = np.interp(z, (0.4, 0.465, 0.53, 0.6), (1, 0.86, 0.14, 0))
    hips, foot = np.interp(z, (0.66, 0.77), (0, 0.06)), np.interp(z, (0.07, 0.14), (0.6, 0))
    weights = {"Hips": hips, "LeftUpLeg": 1 - knee - hips, "LeftLeg": knee - foot, "LeftFoot": foot}
    rows = surface.add(vectors(x, y, z), weights)
    surface.loft([*rows[::-1], hole], np.where(clothed, TROUSERS, SKIN)[::-1, None])


def _cut(stations: np.ndarray, cuff: float, fine: bool) -> tuple[np.ndarray, np.ndarray]:
    """Rising stations with a cuff among them, and whether each is clothed. Close up, the cuff has an edge."""
    above, below = stations[stations < cuff - 0.03], stations[stations > cuff + 0.03]
    way = np.r_[above, cuff, [cuff + 0.001] * fine, below]
    return way, way <= cuff
