"""The whole set, in as few pieces as its colours and markers allow."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import numpy as np

from crowdwright.decor import stands
from crowdwright.decor.footing import Footing
from crowdwright.decor.moving import Placements, placements, rides_ground
from crowdwright.decor.obstacles import fixed_solids, moving_solid, wall_height
from crowdwright.decor.piece import Piece, Role
from crowdwright.decor.seat import seat
from crowdwright.decor.solids import Mesh, boxes, sheet
from crowdwright.rig.mesh import Colour
from crowdwright.scene import Obstacle, Scene

__all__ = ["Piece", "Placements", "pieces_of", "placements"]

# Linear. Pale and nearly grey, so that the only strong colours are the crowd's.
COLOURS: dict[str, Colour] = {
    "ground": (0.56, 0.55, 0.51),
    "risers": (0.40, 0.39, 0.36),
    "kerb": (0.38, 0.38, 0.37),
    "walls": (0.66, 0.60, 0.51),
    "blocks": (0.60, 0.62, 0.65),
    "moving": (0.66, 0.45, 0.18),
    "stand_tread": (0.46, 0.47, 0.48),
    "stand_step": (0.60, 0.60, 0.59),
    "stand_nosing": (0.78, 0.60, 0.14),
    "stand_wall": (0.64, 0.64, 0.63),
    "stand_rail": (0.16, 0.18, 0.21),
    "seats": (0.20, 0.27, 0.30),
}
UPRIGHT = 1e-3  # A face whose normal rises less than this is the side of a step.
SLIMMER = 0.004  # metres taken off stripes and handrails, whose sides would lie in those of steps and posts
WIDTH_STEP = 0.02  # metres: seats that differ by less share a piece


def pieces_of(scene: Scene) -> list[Piece]:
    """None is empty."""
    footing, ground = Footing(scene), list(_ground(scene))
    heights = np.concatenate([piece.vertices[:, 2] for piece in ground])
    kerb, walls, blocks = fixed_solids(scene, footing, heights.min())
    pieces = [
        *ground,
        _piece("kerb", kerb, "kerb"),
        _piece("walls", walls, "obstacle"),
        _piece("blocks", blocks, "obstacle"),
        *_moving(scene, heights.min(), heights.max()),
        *_stands(scene),
    ]
    return [piece for piece in pieces if len(piece.triangles)]


def _piece(paint: str, mesh: Mesh, role: Role, suffix: str = "", **more: Any) -> Piece:
    return Piece(paint + suffix, mesh[0], mesh[1].astype(np.int32), COLOURS[paint], role, **more)


def _ground(scene: Scene) -> Iterator[Piece]:
    if not scene.relief.surfaces:
        yield _piece("ground", sheet(scene.ground.geometry()), "ground")
        return
    vertices, triangles = scene.relief.mesh()
    a, b, c = np.moveaxis(vertices[triangles], 1, 0)
    normals = np.cross(b - a, c - a)
    sizes = np.linalg.norm(normals, axis=1)
    upright = np.abs(normals[:, 2]) < UPRIGHT * sizes
    for paint, own in (("ground", ~upright & (sizes > 0)), ("risers", upright)):
        used, renumbered = np.unique(triangles[own], return_inverse=True)
        yield _piece(paint, (vertices[used], renumbered.reshape(-1, 3)), "ground", smooth=paint == "ground")


def _moving(scene: Scene, lowest: float, highest: float) -> Iterator[Piece]:
    followers: dict[str, list[Obstacle]] = defaultdict(list)
    for obstacle in scene.solids:
        if obstacle.follow is not None:
            followers[obstacle.follow].append(obstacle)
    rides = rides_ground(scene)
    wall = wall_height(scene) + (0 if rides else highest)
    for order, (marker, own) in enumerate(followers.items()):
        # One that rides reaches far enough down to meet a slope that falls away from its middle.
        bottom = -min(highest - lowest, max(each.geometry().length for each in own) / 4) if rides else lowest
        yield _piece("moving", moving_solid(own, order, wall, bottom), "obstacle", f"_{marker}", marker=marker)


def _stands(scene: Scene) -> Iterator[Piece]:
    if not scene.stands:
        return
    origin = np.r_[np.round(scene.ground.geometry().bounds[:2]), 0.0]  # The rows are float32.
    rows = stands.stand_boxes(scene, origin).astype(float)
    rows[:, :2] += origin[:2]
    paints = np.array(stands.PAINTS)[rows[:, 8].astype(int)]
    is_handrail = (paints == "rail") & (rows[:, 6] - rows[:, 5] < 2 * stands.RAIL)
    rows[is_handrail | (paints == "nosing"), 3] -= SLIMMER
    rows[is_handrail, 6] -= SLIMMER
    for paint in stands.PAINTS:
        yield _piece(f"stand_{paint}", boxes(rows[paints == paint, :8]), "stand")
    seats = stands.stand_seats(scene, origin).astype(float)
    seats[:, :3] += origin
    widths = np.rint(seats[:, 4] / WIDTH_STEP)
    for order, width in enumerate(np.unique(widths)):
        suffix = f"_{order + 1}" if order else ""
        yield _piece("seats", seat(width * WIDTH_STEP), "seat", suffix, copies=seats[widths == width, :4])
