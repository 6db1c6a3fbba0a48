"""Vectors and quaternions in three dimensions, as tuples that kernels keep in registers."""

import math

import numpy as np

from crowdwright.kernels.compiling import helper, subroutine

f8 = np.float64  # In a kernel, `float` would leave a float32 as it is.

Vector = tuple[float, float, float]
Turn = tuple[float, float, float, float]  # x, y, z, w


@helper
def turn_of(transforms: np.ndarray, k: int) -> Turn:
    return f8(transforms[k, 0]), f8(transforms[k, 1]), f8(transforms[k, 2]), f8(transforms[k, 3])


@helper
def spot_of(transforms: np.ndarray, k: int) -> Vector:
    return f8(transforms[k, 4]), f8(transforms[k, 5]), f8(transforms[k, 6])


@helper
def set_turn(transforms: np.ndarray, k: int, turn: Turn) -> None:
    transforms[k, 0], transforms[k, 1], transforms[k, 2], transforms[k, 3] = turn


@helper
def plus(a: Vector, b: Vector, times: float) -> Vector:
    """a + b * times"""
    return a[0] + b[0] * times, a[1] + b[1] * times, a[2] + b[2] * times


@helper
def inner(a: Vector, b: Vector) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


@helper
def outer(a: Vector, b: Vector) -> Vector:
    return a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]


@subroutine
def direction(a: Vector) -> Vector:
    share = 1.0 / math.sqrt(inner(a, a) + 1e-24)
    return a[0] * share, a[1] * share, a[2] * share


@subroutine
def about(axis: Vector, radians: float) -> Turn:
    sine = math.sin(0.5 * radians)
    return axis[0] * sine, axis[1] * sine, axis[2] * sine, math.cos(0.5 * radians)


@subroutine
def after(a: Turn, b: Turn) -> Turn:
    """The turn that is `b` and then `a`."""
    return (
        a[3] * b[0] + a[0] * b[3] + a[1] * b[2] - a[2] * b[1],
        a[3] * b[1] - a[0] * b[2] + a[1] * b[3] + a[2] * b[0],
        a[3] * b[2] + a[0] * b[1] - a[1] * b[0] + a[2] * b[3],
        a[3] * b[3] - a[0] * b[0] - a[1] * b[1] - a[2] * b[2],
    )


@helper
def back(turn: Turn) -> Turn:
    return -turn[0], -turn[1], -turn[2], turn[3]


@subroutine
def turned(turn: Turn, vector: Vector) -> Vector:
    axis = (turn[0], turn[1], turn[2])
    across = outer(axis, vector)
    return plus(plus(vector, across, 2.0 * turn[3]), outer(axis, across), 2.0)


@subroutine
def between(start: Vector, end: Vector) -> Turn:
    """The least turn from one direction to another."""
    x, y, z = outer(start, end)
    w = math.sqrt(inner(start, start) * inner(end, end)) + inner(start, end) + 1e-12
    share = 1.0 / math.sqrt(x * x + y * y + z * z + w * w)
    return x * share, y * share, z * share, w * share
