"""Poses as they lie on the floor. A spot is x + iy."""

import numpy as np

from crowdwright.characters.anatomy import Body
from crowdwright.rig import turns


def spot(points: np.ndarray) -> np.ndarray:
    return points[..., 0] + 1j * points[..., 1]


def headings(body: Body, placed: np.ndarray) -> np.ndarray:
    """Radians, with no jump from one pose to the next."""
    return np.unwrap(np.angle(-1j * spot(body.left(placed))))


def footing(body: Body, placed: np.ndarray) -> np.ndarray:
    """The spot that it stands on."""
    return spot(body.middle(placed) if body.biped is None else body.biped.ankles(placed[..., 4:]))


def seen_from(placed: np.ndarray, origin: complex | np.ndarray, heading: float | np.ndarray = 0.0) -> np.ndarray:
    """The poses as one sees them who stands at a spot with a heading; either may change from pose to pose."""
    origin, heading = np.broadcast_to(origin, len(placed)), np.broadcast_to(heading, len(placed))
    viewer = np.c_[turns.about(turns.Z, heading), origin.real, origin.imag, np.zeros(len(placed))]
    return turns.carried(turns.undone(viewer)[:, None], placed)


def raised(placed: np.ndarray, height: float) -> np.ndarray:
    return placed + height * np.eye(7)[6]


def shapes(body: Body, placed: np.ndarray) -> np.ndarray:
    """A row for each pose. The distance between two is how far the body's parts differ, as a share of its size."""
    marks = body.landmarks(placed)
    return marks.reshape(len(placed), -1) / (body.size * np.sqrt(marks.shape[1]))
