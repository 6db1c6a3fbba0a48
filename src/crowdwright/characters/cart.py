"""What stands in for a wide body: a small utility truck. It is drawn here to fit a circle of radius 1."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from crowdwright.characters.character import MODEL_RADIUS, Character
from crowdwright.characters.keying import vectors
from crowdwright.characters.surface import Surface, circle, linear, skeleton_of
from crowdwright.rig import Clip, Material, Mesh, turns

SKELETON = skeleton_of([("Cart", None, (0, 0, 0))])
PAINT, RUBBER, GLASS, METAL, AMBER, WOOD = range(6)
MATERIALS = (
    Material("paint", linear("#d9a520"), of_group=True),
    Material("rubber", linear("#2a2b2f")),
    Material("glass", linear("#3d5566")),
    Material("metal", linear("#dcdfe2")),
    Material("amber", linear("#f08a24")),
    Material("wood", linear("#b8905f")),
)
WHEEL = 0.2  # Its radius.
WHEEL_SIDES = (16, 8, 6)  # At each level of detail.


@dataclass(frozen=True)
class Slab:
    """A convex outline, seen from the right and counter-clockwise, drawn out across the cart."""

    outline: ArrayLike  # (corners, 2): x and z
    across: tuple[float, float]  # y. Unless it straddles the middle, it has a twin on the right.
    material: int
    last_level: int  # The coarsest level of detail that shows it.
    bevel: float = 0.0


def cart() -> Character:
    levels = tuple(_body(level) for level in range(len(WHEEL_SIDES)))
    still = Clip(np.stack([SKELETON.bind_pose] * 3), 1.0)
    return Character("cart", "cart", SKELETON, MATERIALS, (levels,), {"idle": still})


def _slabs(level: int) -> Iterator[Slab]:
    cab = [(0.0, 0.26), (0.83, 0.26), (0.86, 0.5), (0.83, 0.68), (0.74, 0.77), (0.0, 0.77)]
    yield Slab(cab if level < 2 else _box(0, 0.83, 0.24, 0.77), (-0.44, 0.44), PAINT, 2, 0.04)
    yield Slab([(0.04, 0.76), (0.72, 0.76), (0.56, 1.2), (0.04, 1.2)], (-0.39, 0.39), GLASS, 2)
    yield Slab([(-0.01, 1.18), (0.64, 1.18), (0.57, 1.27), (0.02, 1.27)], (-0.43, 0.43), PAINT, 2, 0.025)
    yield Slab([(0.67, 0.76), (0.735, 0.76), (0.58, 1.19), (0.53, 1.19)], (0.35, 0.405), PAINT, 1)
    yield Slab(_box(0.015, 0.14, 0.76, 1.19), (0.28 if level < 2 else -0.405, 0.405), PAINT, 2)
    yield Slab(_box(-0.84, -0.03, 0.41, 0.5 if level < 2 else 0.68), (-0.44, 0.44), PAINT, 2, 0.015)
    yield Slab(_box(-0.84, -0.03, 0.49, 0.68), (0.395, 0.44), PAINT, 1)
    yield Slab(_box(-0.84, -0.795, 0.49, 0.68), (-0.395, 0.395), PAINT, 1)
    yield Slab(_box(-0.8, 0.05, 0.2, 0.42), (-0.3, 0.3), RUBBER, 2)
    yield Slab(_box(-0.44, -0.08, 0.49, 0.86), (-0.33, 0.08), WOOD, 2, 0.015)
    yield Slab(_box(-0.75, -0.48, 0.49, 0.74), (-0.04, 0.32), WOOD, 1, 0.015)
    yield Slab(_box(0.76, 0.89, 0.21, 0.33), (-0.45, 0.45), RUBBER, 1, 0.025)
    yield Slab(_box(0.8, 0.862, 0.42, 0.52), (-0.17, 0.17), RUBBER, 0)
    yield Slab(_box(0.8, 0.868, 0.47, 0.59), (0.23, 0.38), METAL, 1, 0.015)
    yield Slab(_box(-0.855, -0.8, 0.43, 0.5), (0.27, 0.4), AMBER, 0)
    yield Slab(_box(0.62, 0.655, 0.8, 0.93), (0.41, 0.51), RUBBER, 0)
    yield Slab(_box(0.17, 0.27, 0.66, 0.685), (0.43, 0.452), RUBBER, 0)
    yield Slab(_box(0.2, 0.31, 1.25, 1.33), (-0.09, 0.09), AMBER, 0, 0.02)
    cosine, sine = circle(WHEEL_SIDES[level])
    disc = np.hstack([sine, -cosine])
    for axle in ((-0.5, WHEEL), (0.47, WHEEL)):
        yield Slab(axle + WHEEL * disc, (0.32 if level < 2 else -0.485, 0.485), RUBBER, 2, 0.03)
        yield Slab(axle + 0.1 * disc[:: 1 if level else 2], (0.47, 0.495), METAL, 1)
        yield Slab(axle + 0.245 * disc[len(disc) // 4 : 1 - len(disc) // 4], (0.3, 0.455), RUBBER, 0)


def _box(back: float, front: float, low: float, high: float) -> list[tuple[float, float]]:
    return [(back, low), (front, low), (front, high), (back, high)]


def _body(level: int) -> Mesh:
    surface = Surface(SKELETON)
    for slab in _slabs(level):
        if level <= slab.last_level:
            near, far = slab.across
            for across in [(near, far), (-far, -near)][: 1 if near < 0 else 2]:
                _add(surface, np.asarray(slab.outline), across, slab.material, slab.bevel * (level == 0))
    surface.facet()
    return surface.mesh()


def _add(surface: Surface, outline: np.ndarray, across: tuple[float, float], material: int, bevel: float) -> None:
    right, left = across
    layers = [(outline, left), (outline, right)]
    if bevel:
        inset = outline + bevel * turns.unit(outline.mean(axis=0) - outline)
        layers = [(inset, left), (outline, left - bevel), (outline, right + bevel), (inset, right)]
    rows = surface.add([MODEL_RADIUS * vectors(corners[:, 0], y, corners[:, 1]) for corners, y in layers], "Cart")
    surface.loft(rows, material)
    surface.cap(rows[0, ::-1], material)
    surface.cap(rows[-1], material)
