"""Where the pieces that follow markers are."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from crowdwright.coordinates import as_vectors, as_xy
from crowdwright.decor.footing import Footing
from crowdwright.decor.piece import Piece
from crowdwright.rig import turns
from crowdwright.scene import Scene


class Placements(NamedTuple):
    """For each time: a piece is scaled, then turned, then moved."""

    position: np.ndarray  # (n, 3), world metres
    turn: np.ndarray  # (n, 4), about +Z, each in the hemisphere of the one before
    scale: np.ndarray  # (n, 3)


def rides_ground(scene: Scene) -> bool:
    """To fliers a moving obstacle's height counts from z = 0, and lifting it would put them inside it."""
    return bool(scene.relief.surfaces) and not any(group.fly for group in scene.groups)


def placements(scene: Scene, piece: Piece, times: ArrayLike) -> Placements:
    """At some scene times. As in the simulation, the marker's own height and tilt have no effect."""
    assert piece.marker is not None
    pose = scene.markers[piece.marker].sample(np.atleast_1d(times))
    at, radians = as_vectors(pose.position[:, :2]), np.radians(pose.heading)
    heights = np.zeros(len(at))
    if rides_ground(scene):
        middle = (piece.vertices.min(axis=0) + piece.vertices.max(axis=0)) / 2
        heights = Footing(scene).height(at + np.exp(1j * radians) * as_vectors(pose.scale[:, :2] * middle[:2]))
    scale = np.c_[pose.scale[:, :2], np.ones(len(at))]
    return Placements(np.c_[as_xy(at), heights], turns.unbroken(turns.about(turns.Z, radians)), scale)
