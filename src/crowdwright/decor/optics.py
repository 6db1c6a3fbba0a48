"""A camera that never rolls: which way it faces, and how far back it must stand."""

import numpy as np
from numpy.typing import ArrayLike

from crowdwright.rig import turns

SENSOR = 36.0  # mm across the picture
FILL = 0.92  # The share of the picture's width and height that the crowd may take.


def axes_along(ahead: np.ndarray) -> np.ndarray:
    """(..., 3, 3): unit rows for right, up and ahead. Straight up or down, right is +X."""
    ahead = turns.unit(ahead)
    right = np.cross(ahead, turns.Z)
    right = turns.unit(np.where(np.linalg.norm(right, axis=-1, keepdims=True) < 1e-9, turns.X, right))
    return np.stack([right, np.cross(right, ahead), ahead], axis=-2)


def axes_towards(heading: float, dip: float) -> np.ndarray:
    """Degrees counter-clockwise from +X, and below the horizon."""
    heading, dip = np.radians([heading, dip])
    return axes_along(np.array([np.cos(heading) * np.cos(dip), np.sin(heading) * np.cos(dip), -np.sin(dip)]))


def slopes(lens: float, aspect: float) -> np.ndarray:
    """(2,): how far right and up the crowd may be, for each metre ahead."""
    return FILL * SENSOR / 2 / lens / np.array([1, aspect])


def sides(axes: np.ndarray, slope: np.ndarray) -> np.ndarray:
    """(4, 3): the outward normals of the right, top, left and bottom of what is seen."""
    return np.r_[axes[:2], -axes[:2]] - np.outer(np.tile(slope, 2), axes[2])


def centred(reaches: np.ndarray) -> np.ndarray:
    """(..., 2): the camera's place to the right and up, for a crowd that reaches this far along the four `sides`."""
    return (reaches[..., :2] - reaches[..., 2:]) / 2


def backed(reaches: np.ndarray, across: ArrayLike, slope: np.ndarray) -> np.ndarray:
    """How far behind the origin a camera at that place must be to see them all."""
    return (np.maximum(reaches[..., :2] - across, reaches[..., 2:] + across) / slope).max(axis=-1)
