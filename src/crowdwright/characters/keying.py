"""What the built-in clips are written with: curves of time, turns in degrees, and limbs that reach."""

import numpy as np
from numpy.typing import ArrayLike

from crowdwright.rig import Clip, turns

SAMPLE_RATE = 30  # a second
CYCLE = np.linspace(0, 1, 65)  # The phases at which a gait is sampled.
REFLECTED = np.array([-1, 1, -1, 1])  # Makes a turn of the left side into the same of the right.


def shares_of(duration: float) -> np.ndarray:
    """From 0 to 1, in an even number of steps, so that there is a sample half way."""
    return np.linspace(0, 1, 2 * round(duration * SAMPLE_RATE / 2) + 1)


def wave(phase: ArrayLike, peak: float = 0.0) -> np.ndarray:
    """From -1 to 1 and back in each whole phase."""
    return np.cos(2 * np.pi * (np.asarray(phase) - peak))


def ease(time: ArrayLike, start: float, end: float) -> np.ndarray:
    """From 0 to 1 with the least jerk, as a person moves between two rests."""
    share = np.clip((np.asarray(time) - start) / (end - start), 0, 1)
    return share**3 * (10 - 15 * share + 6 * share**2)


def held(time: ArrayLike, start: float, end: float, ramp: float) -> np.ndarray:
    """Eases from 0 to 1 after the start, and is back at 0 by the end."""
    return ease(time, start, start + ramp) - ease(time, end - ramp, end)


def spline(time: np.ndarray, times: np.ndarray, keys: np.ndarray, rates: np.ndarray) -> np.ndarray:
    """The cubic spline through rows of keys, with given rates at its two ends.

    SciPy's takes longer to import than a figure takes to make.
    """
    starts, powers = np.r_[[times[0]] * 3, times[:-1]], np.r_[0, 1, 2, [3] * (len(times) - 1)]
    since = np.maximum(times[:, None] - starts, 0)
    conditions = np.vstack([since**powers, powers * since[[0, -1]] ** np.maximum(powers - 1, 0)])
    return np.maximum(time[:, None] - starts, 0) ** powers @ np.linalg.solve(conditions, np.vstack([keys, rates]))


def vectors(*parts: ArrayLike) -> np.ndarray:
    stacked = np.empty((*np.broadcast(*parts).shape, len(parts)))
    for axis, part in enumerate(parts):
        stacked[..., axis] = part
    return stacked


def turn(pitch: ArrayLike = 0, roll: ArrayLike = 0, yaw: ArrayLike = 0) -> np.ndarray:
    """In degrees and in this order: its top tips forwards, its left side rises, and it turns to the left."""
    halves = np.radians(vectors(roll, pitch, yaw).T / 2)
    (cx, cy, cz), (sx, sy, sz) = np.cos(halves), np.sin(halves)
    x, y, z, w = sx * cy, cx * sy, sx * sy, cx * cy
    return np.array([cz * x - sz * y, cz * y + sz * x, cz * z + sz * w, cz * w - sz * z]).T


def aimed(bone: np.ndarray, hinge: np.ndarray, new_bone: np.ndarray, new_hinge: np.ndarray) -> np.ndarray:
    """The turn that takes a bone and a unit axis across it to new directions."""
    swing = turns.between(bone, new_bone)
    swung, along = turns.turned(swing, hinge), turns.unit(new_bone)
    twist = np.arctan2((np.cross(swung, new_hinge) * along).sum(-1), (swung * new_hinge).sum(-1))
    return turns.times(turns.about(along, twist), swing)


def reaching(bind: np.ndarray, hinge: np.ndarray, reach: np.ndarray, pole: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The turns of a limb's two bones that put its end at `reach` from its root, with the middle towards the pole.

    `reach` is (n, 3), `bind` the three joints' positions, and `hinge` the axis about which the lower bone folds there.
    """
    bones = np.diff(bind, axis=0)
    upper, lower = np.linalg.norm(bones, axis=1)
    length, along = np.linalg.norm(reach, axis=-1, keepdims=True), turns.unit(reach)
    new_hinge = turns.unit(np.cross(pole, along))
    cosine = np.clip((upper**2 + length**2 - lower**2) / (2 * upper * length), -1, 1)
    middle = upper * (cosine * along + np.sqrt(1 - cosine**2) * np.cross(along, new_hinge))
    first, second = aimed(bones[:, None], hinge, np.stack([middle, reach - middle]), new_hinge)
    return first, second


def clip_of(poses: np.ndarray, duration: float, stride: float | None = None, loops: bool = True) -> Clip:
    """With no jump of a quaternion's sign, and a loop closed to the last bit."""
    if loops:
        poses = np.concatenate([poses[:-1], poses[:1]])
    rotations = turns.unbroken(poses[..., :4]) * np.where(poses[0, :, 3:4] < 0, -1, 1)
    return Clip(np.concatenate([rotations, poses[..., 4:]], axis=-1), duration, stride)
