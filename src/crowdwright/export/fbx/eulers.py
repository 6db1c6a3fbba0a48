"""Quaternions as the Euler curves that FBX holds."""

import numpy as np

XYZ, XZY = 0, 1  # FBX's numbers for the orders in which the turns are made.
LOCKED = 1e-5  # A pair shorter than this has no direction but rounding's.


def eulers(turns: np.ndarray, order: int = XYZ) -> np.ndarray:
    """(k, ..., 3) degrees about X, Y and Z, from (k, ..., 4) quaternions. The curves never flip, even through lock.

    A quaternion is two pairs of numbers. Their directions are half the sum and half the difference of the outer
    angles, and their lengths give the middle one. Lock is a pair passing through zero, so its length may be negative.
    """
    if order == XZY:  # Swapping two axes is a reflection, which turns every angle round.
        return -eulers(turns[..., [0, 2, 1, 3]] * (-1, -1, -1, 1))[..., [0, 2, 1]]
    x, y, z, w = np.moveaxis(turns.astype(float), -1, 0)
    (half_sum, near), (half_difference, far) = _polar(w - y + 1j * (z + x)), _polar(w + y + 1j * (z - x))
    middle = np.unwrap(2 * np.arctan2(far, near) - np.pi / 2, axis=0)
    angles = np.degrees(np.stack([half_sum - half_difference, middle, half_sum + half_difference], axis=-1))
    return angles - 360 * np.round(angles[0] / 360)


def _polar(pairs: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Directions that change by at most a quarter turn a step, and signed lengths."""
    steps = np.arange(len(pairs)).reshape(-1, *(1,) * (pairs.ndim - 1))
    known = np.maximum.accumulate(np.where(np.abs(pairs) > LOCKED, steps, 0), axis=0)
    directions = np.unwrap(np.take_along_axis(np.angle(pairs), known, axis=0), period=np.pi, axis=0)
    return directions, (pairs * np.exp(-1j * directions)).real
