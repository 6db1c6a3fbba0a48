"""The shape of the skull, and the features that lie on it."""

import numpy as np
from numpy.typing import ArrayLike

from crowdwright.characters.keying import vectors
from crowdwright.characters.person.wardrobe import EYES, HAIR, SKIN, Build
from crowdwright.characters.surface import ACROSS, Surface, circle

MIDDLE = np.array([0.006, 0.0, 1.628])
RADII = np.array([0.103, 0.088, 0.113])  # metres. A little large for the body, so that it reads from afar.


def skull(build: Build, bearing: ArrayLike, latitude: ArrayLike, above: ArrayLike = 0.0) -> np.ndarray:
    """Points some metres above the skin, by degrees to the left of the nose and up. It is an egg with a chin."""
    bearing, up = np.radians(bearing), np.sin(np.radians(latitude))
    out, jaw = (1 - up**2) ** 0.42, np.minimum(up, 0) ** 2
    taper = (0.22 if build.woman else 0.1) - 0.05 * build.girth
    direction = vectors(out * np.cos(bearing) * (1 - 0.15 * jaw), out * np.sin(bearing) * (1 - taper * jaw), up)
    size = RADII * (0.97 if build.woman else 1) + np.asarray(above)[..., None]
    return MIDDLE + direction * size + vectors(0.036 * jaw, 0, -0.008 * jaw)


def add_eyes(surface: Surface, build: Build, fine: bool) -> None:
    cosine, sine = (column[:, 0] for column in circle(8 if fine else 4))
    rim = skull(build, 24 + 5.4 * sine, 1 - 5.6 * cosine, -0.0005 if fine else -0.004)
    _add_pair(surface, rim, skull(build, 24, 1, 0.002), EYES)


def add_features(surface: Surface, build: Build) -> None:
    """Brows, ears, a nose and a smile."""
    cosine, sine = (column[:, 0] for column in circle(6))
    thick = 1.3 if build.woman else 2.0
    brow = skull(build, [13, 26, 36, 24], [14.5, 15 - thick, 12.5, 15 + thick], 0.0005), skull(build, 25, 15, 0.002)
    _add_pair(surface, *brow, HAIR)
    if not build.hair.hangs:
        ear = skull(build, 88 + 9 * sine, -7 - 12 * cosine, 0.004 + 0.011 * sine), skull(build, 92, -7, 0.011)
        _add_pair(surface, *ear, SKIN)
        _add_pair(surface, ear[0][::-1], skull(build, 92, -7, -0.01), SKIN)

    size = 0.8 if build.woman else 1.0
    base = skull(build, size * np.array([0, -8, -10, 0, 10, 8]), [3, -10, -18, -21.5, -18, -10], -0.003)
    surface.loft([surface.add(base, "Head"), surface.add(skull(build, 0, -15, 0.016 * size), "Head")], SKIN)
    smile = skull(build, [-16, -7, 7, 16, 7, -7], [-28.5, -33.5, -33.5, -28.5, -31.5, -31.5], 0.0005)
    lips = surface.add(smile, "Head")
    surface.loft([lips[:4], lips[[0, 5, 4, 3]]], SKIN if build.hair.extra == "beard" else EYES, closed=False)


def _add_pair(surface: Surface, rim: np.ndarray, middle: np.ndarray, material: int) -> None:
    """A low cone on the left of the face, and its twin."""
    for ring, tip in ((rim, middle), (rim[::-1] * ACROSS, middle * ACROSS)):
        surface.loft([surface.add(ring, "Head"), surface.add(tip, "Head")], material)
