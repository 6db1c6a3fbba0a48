"""The head and its hair: one sheet, whose rows follow the hairline."""

import numpy as np
from numpy.typing import ArrayLike

from crowdwright.characters.keying import vectors
from crowdwright.characters.person.face import MIDDLE, add_eyes, add_features, skull
from crowdwright.characters.person.wardrobe import HAIR, SKIN, TOP, Build, Hair
from crowdwright.characters.surface import Surface, tube

BEARINGS = np.array([0, 21, 42, 60, 76, 98, 122, 150, 180])  # degrees from the nose
BEARD_LINE = (-23, -24, -29, -22, -9, -30, -45, -52, -54)  # degrees of latitude
SWELL = (1.02, 1.07, 1.0)  # Few facets cut the corners of a head, which would seem to shrink.
CAP_LINE = (24, 24, 22, 18, 15, 12, 6, 1, 0)  # degrees of latitude


def add_head(surface: Surface, build: Build, fine: bool) -> None:
    hair = build.hair
    half = np.arange(9) if fine else np.array([0, 2, 4, 6, 8])
    columns = np.r_[half, half[-2:0:-1]]
    bearing = BEARINGS[columns] * np.where(np.arange(len(columns)) < len(half), 1, -1)
    line = np.array(hair.line)[columns] + hair.parting * np.interp(bearing, (-70, -30, 25, 70), (0, -0.7, 1, 0))

    face = -68 + (line + 68) * np.array([0, 0.24, 0.5, 0.76, 1] if fine else [0.12, 0.55, 1])[:, None]
    paint = np.full((len(face), len(columns)), SKIN)
    if hair.extra == "beard":
        top, behind = len(face) // 2, np.abs(bearing) + np.abs(np.roll(bearing, -1)) > 210
        face[top] = np.array(BEARD_LINE)[columns]
        face[top:] = np.linspace(face[top], line, len(face) - top)
        paint[: top + 1, ~behind] = HAIR
    rows = [surface.add(skull(build, 0, -90), "Head"), *surface.add(skull(build, bearing, face), "Head")]
    surface.loft(rows, paint)

    shares = np.array([0.02, 0.2, 0.4, 0.6, 0.8] if fine else [0.06, 0.55])[:, None]
    latitude = line + (90 - line) * shares
    paint = np.full((len(shares) + 1, 1), HAIR)
    if hair.extra == "cap":
        rim = np.array(CAP_LINE)[columns]
        latitude = rim + (90 - rim) * (shares - shares[0] + 0.01)
        paint[1:] = TOP
    edge = surface.add(skull(build, bearing, line), "Head")
    shell = surface.add(_coiffure(build, bearing, latitude), "Head")
    surface.loft([edge, *shell, surface.add(_coiffure(build, 0, 90), "Head")], paint)
    if not fine:
        surface.points[rows[0] :] = MIDDLE + (surface.points[rows[0] :] - MIDDLE) * SWELL
    _add_extra(surface, hair, fine)
    add_eyes(surface, build, fine)
    if fine:
        add_features(surface, build)


def _coiffure(build: Build, bearing: ArrayLike, latitude: ArrayLike) -> np.ndarray:
    """The outside of the hair. Short hair thins towards the nape, and long hair falls from the widest part."""
    hair, below = build.hair, np.clip(np.asarray(latitude) / -42, 0, 1)
    if not hair.hangs:
        return skull(build, bearing, latitude, hair.thickness * np.interp(np.asarray(latitude), (-40, 35), (0.3, 1)))
    widest = skull(build, bearing, np.maximum(latitude, 0), hair.thickness)
    return MIDDLE + (widest - MIDDLE) * (1 - 0.08 * below[..., None] ** 2) - vectors(0, 0, hair.hangs * below)


def _add_extra(surface: Surface, hair: Hair, fine: bool) -> None:
    if hair.extra == "ponytail":
        path = np.array(
            [(-0.06, 1.66, 0), (-0.1, 1.685, 0.022), (-0.14, 1.665, 0.031), (-0.146, 1.59, 0.033), (-0.12, 1.49, 0)]
        )
    elif hair.extra == "bun":
        path = np.array(
            [(-0.06, 1.67, 0), (-0.085, 1.687, 0.038), (-0.11, 1.704, 0.048), (-0.134, 1.72, 0.033), (-0.143, 1.726, 0)]
        )
    else:
        if hair.extra == "cap":
            _add_peak(surface, fine)
        return
    x, z, radii = path[np.s_[:] if fine else [0, 1, 3, 4]].T
    surface.closed(tube(vectors(x, 0, z), radii * (1 if fine else 1.2), 6 if fine else 4), "Head", HAIR)


def _add_peak(surface: Surface, fine: bool) -> None:
    angle = np.radians(np.linspace(-85, 85, 7 if fine else 4))
    rim = vectors(0.035 + 0.135 * np.cos(angle) ** 0.7, 0.084 * np.sin(angle), 1.684 - 0.018 * np.sin(angle) ** 2)
    surface.loft([surface.add(rim, "Head"), surface.add((0.04, 0, 1.706), "Head")], TOP, closed=False)
    surface.loft([surface.add((0.04, 0, 1.68), "Head"), surface.add(rim, "Head")], TOP, closed=False)
