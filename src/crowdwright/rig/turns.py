"""Quaternions, as arrays whose last axis is x, y, z, w. Every function broadcasts."""

import numpy as np
from numpy.typing import ArrayLike

IDENTITY = np.array([0.0, 0.0, 0.0, 1.0])
X, Y, Z = np.eye(3)


def about(axis: ArrayLike, radians: ArrayLike) -> np.ndarray:
    """A turn about a unit axis, by the right-hand rule."""
    half = np.asarray(radians, float)[..., None] / 2
    vector = np.asarray(axis, float) * np.sin(half)
    return np.concatenate([vector, np.broadcast_to(np.cos(half), (*vector.shape[:-1], 1))], axis=-1)


def times(second: np.ndarray, first: np.ndarray) -> np.ndarray:
    """The turn that is `first` and then `second`."""
    ax, ay, az, aw = np.moveaxis(second, -1, 0)
    bx, by, bz, bw = np.moveaxis(first, -1, 0)
    return np.stack(
        [
            aw * bx + ax * bw + ay * bz - az * by,
            aw * by - ax * bz + ay * bw + az * bx,
            aw * bz + ax * by - ay * bx + az * bw,
            aw * bw - ax * bx - ay * by - az * bz,
        ],
        axis=-1,
    )


def inverse(turn: np.ndarray) -> np.ndarray:
    return turn * np.array([-1, -1, -1, 1], turn.dtype)


def turned(turn: np.ndarray, vector: np.ndarray) -> np.ndarray:
    twice = 2 * np.cross(turn[..., :3], vector)
    return vector + turn[..., 3:] * twice + np.cross(turn[..., :3], twice)


def unit(vector: np.ndarray) -> np.ndarray:
    """Of vectors and quaternions alike. Zero stays zero."""
    return vector / np.maximum(np.linalg.norm(vector, axis=-1, keepdims=True), 1e-30)


def between(start: np.ndarray, end: np.ndarray) -> np.ndarray:
    """The least turn from one direction to another. Between opposite ones it is about any axis across them."""
    start, end = np.broadcast_arrays(unit(start), unit(end))
    cosine = (start * end).sum(-1, keepdims=True)
    across = np.cross(start, np.where(np.abs(start[..., :1]) < 0.9, X, Y))
    return unit(np.concatenate([np.where(cosine < 1e-9 - 1, across, np.cross(start, end)), 1 + cosine], axis=-1))


def unbroken(turns: np.ndarray) -> np.ndarray:
    """The same turns, each in the hemisphere of the one before it along the first axis, so they can be blended."""
    flips = np.where((turns[1:] * turns[:-1]).sum(-1, keepdims=True) < 0, -1, 1).astype(turns.dtype)
    return np.concatenate([turns[:1], turns[1:] * np.cumprod(flips, axis=0)])


def carried(outer: np.ndarray, inner: np.ndarray) -> np.ndarray:
    """The transform that is `inner` within the frame of `outer`."""
    moved = outer[..., 4:] + turned(outer[..., :4], inner[..., 4:])
    return np.concatenate([times(outer[..., :4], inner[..., :4]), moved], axis=-1)


def undone(transform: np.ndarray) -> np.ndarray:
    back = inverse(transform[..., :4])
    return np.concatenate([back, -turned(back, transform[..., 4:])], axis=-1)
