"""Turns made from directions, and their averages."""

import numpy as np

from crowdwright.rig import turns

SURE_BEND = 0.25  # The sine of a bend that shows its own plane as surely as the joint's usual hinge does.


def frame_of(axis: np.ndarray, towards: np.ndarray) -> np.ndarray:
    """The turn that takes +Z to `axis`, and +Y as near `towards` as it can."""
    tilt = turns.between(turns.Z, axis)
    seen = turns.turned(turns.inverse(tilt), towards)
    return turns.times(tilt, turns.about(turns.Z, np.arctan2(-seen[..., 0], seen[..., 1])))


def mean_turn(several: np.ndarray) -> np.ndarray:
    """Of (n, 4), whatever their signs."""
    return np.linalg.eigh(several.T @ several)[1][:, -1]


def part_way(first: np.ndarray, second: np.ndarray, share: float | np.ndarray) -> np.ndarray:
    sign = np.where((first * second).sum(-1, keepdims=True) < 0, -1, 1)
    return turns.unit(first + (sign * second - first) * share)


def yaw_of(left: np.ndarray) -> np.ndarray:
    """The heading in radians of something whose left is this way."""
    return np.arctan2(-left[..., 0], left[..., 1])


def limb_frames(points: np.ndarray, hinge: np.ndarray) -> np.ndarray:
    """(..., 2, 4) for three joints (..., 3, 3): each bone's +Z runs along it, and its +Y is the axis of the bend.

    `hinge` is where that axis is expected, which is all there is to go by while the limb is straight.
    """
    bones = turns.unit(np.diff(points, axis=-2))
    bend = np.cross(bones[..., 0, :], bones[..., 1, :])
    trust = np.clip((bend * hinge).sum(-1, keepdims=True) / SURE_BEND, 0, 1) ** 2
    return frame_of(bones, (hinge * (1 - trust) + turns.unit(bend) * trust)[..., None, :])


def bind_hinge(points: np.ndarray, *, is_leg: bool) -> np.ndarray:
    """For a figure that stands facing +X: a knee takes the foot back, and an elbow brings the hand ahead."""
    upper, lower = turns.unit(np.diff(points, axis=0))
    expected = turns.Y if is_leg else turns.unit(np.cross(upper, turns.X) - 0.01 * turns.Y)
    return expected if is_leg else turns.unit(expected + np.cross(upper, lower) * (upper @ lower < 0.9))
