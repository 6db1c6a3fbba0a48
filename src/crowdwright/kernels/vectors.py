"""Plane geometry. A vector is a complex number: x + iy. Multiplying by a unit vector rotates.

`dot`, `cross` and `misses` also take `Arrows`.
"""

import math
from typing import Any

import numpy as np

from crowdwright.kernels.compiling import helper

LEFT = 1j  # A quarter turn counter-clockwise.
FAR = 1e30  # Stands for "no limit" and "no way", and stays finite in sums.
TINY = 1e-12


@helper
def whole(number: Any) -> int:
    """An integer as int64. Numba compiles a helper anew for each width of integer, and for each constant."""
    return np.int64(number)  # type: ignore[return-value]


@helper
def dot(a: Any, b: Any) -> Any:
    return a.real * b.real + a.imag * b.imag


@helper
def cross(a: Any, b: Any) -> Any:
    """Positive when b points to the left of a."""
    return a.real * b.imag - a.imag * b.real


@helper
def length(a: complex) -> float:
    return math.sqrt(dot(a, a))


@helper
def unit(a: complex) -> complex:
    """The direction of a vector; zero for zero."""
    return a * (1.0 / (length(a) + TINY))


@helper
def limited(a: complex, most: float) -> complex:
    """The vector, shortened if it is longer than `most`."""
    return a * min(1.0, most / (length(a) + TINY))


@helper
def clamp(value: float, low: float, high: float) -> float:
    return min(max(value, low), high)


@helper
def turned(a: complex, angle: float) -> complex:
    return a * complex(math.cos(angle), math.sin(angle))


@helper
def veered(a: complex, angle: float) -> complex:
    """`turned`, for up to a quarter turn. A call to the C library would make a kernel set all its lanes aside."""
    s = angle * angle
    cosine = 1.0 - s * (1 / 2 - s * (1 / 24 - s * (1 / 720 - s * (1 / 40320))))
    return a * complex(cosine, angle * (1.0 - s * (1 / 6 - s * (1 / 120 - s * (1 / 5040 - s * (1 / 362880))))))


@helper
def degrees_of(a: complex) -> float:
    """A vector's angle, to a millionth of a degree. The C library's branches cost five times as much."""
    x, y = abs(a.real), abs(a.imag)
    # Halving the angle twice leaves under 23 degrees, where the arctangent's series is short.
    x += math.sqrt(x * x + y * y)
    x += math.sqrt(x * x + y * y)
    t = y / (x + TINY)
    s, series = t * t, 0.0
    for n in (17.0, 15.0, 13.0, 11.0, 9.0, 7.0, 5.0, 3.0, 1.0):
        series = 1.0 / n - s * series
    return math.copysign(90.0 - math.copysign(90.0 - t * series * (720.0 / math.pi), a.real), a.imag + 0.0)


@helper
def misses(way: Any, offset: Any, distance: Any) -> Any:
    """Whether a line along `way` passes further than `distance` from a point at `offset`."""
    return cross(way, offset) * cross(way, offset) > distance * distance * dot(way, way)


@helper
def share_along(start: complex, end: complex, point: complex) -> float:
    """Where a segment is nearest to a point: 0 at its start, 1 at its end."""
    span = end - start
    return clamp(dot(point - start, span) / (dot(span, span) + TINY), 0.0, 1.0)


@helper
def nearest_on(start: complex, end: complex, point: complex) -> complex:
    return start + (end - start) * share_along(start, end, point)


@helper
def segments_meet(a: complex, b: complex, c: complex, d: complex) -> bool:
    """Whether a-b crosses or touches c-d. Parallel segments never meet."""
    side_c, side_d = cross(b - a, c - a), cross(b - a, d - a)
    return side_c != side_d and side_c * side_d <= 0.0 and cross(d - c, a - c) * cross(d - c, b - c) <= 0.0
