"""Animated transforms, as translate, rotate and scale. Maya keeps just those as they are, and decomposes any others."""

from typing import Any

import numpy as np

from crowdwright.export.usd.specs import Prim, Types, animate, array, attribute


def move(prim: Prim, up: str, frames: np.ndarray, transforms: np.ndarray) -> None:
    """The prim's `xformOp:scale` is to be written too."""
    angles, axis = _angles(transforms[:, :4].astype(float), up), "xyz".index(up)
    if np.delete(angles, axis, axis=1).any():
        rotate = attribute(prim, "xformOp:rotateXZY" if up == "y" else "xformOp:rotateXYZ", Types.Float3)
    else:
        rotate, angles = attribute(prim, f"xformOp:rotate{up.upper()}", Types.Float), angles[:, axis]
    keyed(rotate, frames, angles)
    keyed(attribute(prim, "xformOp:translate", Types.Double3), frames, transforms[:, 4:])
    order = ["xformOp:translate", rotate.name, "xformOp:scale"]
    attribute(prim, "xformOpOrder", Types.TokenArray, order, uniform=True)


def resize(prim: Prim, frames: np.ndarray, scales: np.ndarray) -> None:
    keyed(attribute(prim, "xformOp:scale", Types.Float3), frames, scales)


def keyed(spec: Any, frames: np.ndarray, rows: np.ndarray) -> None:
    """Of a run of equal values only the ends are written, and of a constant only the value."""
    changes, kind = (rows[1:] != rows[:-1]).any(axis=tuple(range(1, rows.ndim))), spec.typeName.arrayType
    if not changes.any():
        spec.default = array(kind, rows[:1])[0]
        return
    kept = np.concatenate([[True], changes[:-1] | changes[1:], [True]])
    animate(spec, frames[kept].tolist(), array(kind, rows[kept]))


def _angles(turns: np.ndarray, up: str) -> np.ndarray:
    """(n, 3) degrees about X, Y and Z. The up axis turns last, and no angle wraps: two laps end at 720."""
    x, y, z, w = turns.T
    if up == "y":
        y, z = -z, y
    first = np.arctan2(2 * (w * x + y * z), 1 - 2 * (x * x + y * y))
    second = np.arcsin(np.clip(2 * (w * y - x * z), -1, 1))
    last = np.arctan2(2 * (w * z + x * y), 1 - 2 * (y * y + z * z))
    if np.abs(np.cos(second)).min() < 1e-3:  # Nose straight up or down: the other two are one turn.
        locked = np.abs(np.cos(second)) < 1e-3
        first, last = np.where(locked, 0, first), np.where(locked, 2 * np.arctan2(z, w), last)
    angles = np.c_[first, last, -second] if up == "y" else np.c_[first, second, last]
    return np.degrees(np.unwrap(angles, axis=0)) + 0.0
