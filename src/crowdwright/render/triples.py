"""Points, directions and colours in kernels, as tuples of three floats or of three `Lanes`."""

from typing import Any

import numpy as np

from crowdwright.kernels.compiling import helper

Triple = tuple[Any, Any, Any]


@helper
def triple(row: Any) -> Triple:
    return np.float64(row[0]), np.float64(row[1]), np.float64(row[2])


@helper
def plus(a: Triple, b: Triple) -> Triple:
    return a[0] + b[0], a[1] + b[1], a[2] + b[2]


@helper
def scaled(a: Triple, factor: Any) -> Triple:
    return a[0] * factor, a[1] * factor, a[2] * factor


@helper
def tinted(a: Triple, b: Triple) -> Triple:
    return a[0] * b[0], a[1] * b[1], a[2] * b[2]


@helper
def mixed(a: Triple, b: Triple, share: Any) -> Triple:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share, a[2] + (b[2] - a[2]) * share


@helper
def weighed(a: Triple, b: Triple, c: Triple, by: Triple) -> Triple:
    return (
        a[0] * by[0] + b[0] * by[1] + c[0] * by[2],
        a[1] * by[0] + b[1] * by[1] + c[1] * by[2],
        a[2] * by[0] + b[2] * by[1] + c[2] * by[2],
    )


@helper
def inner(a: Triple, b: Triple) -> Any:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


@helper
def outer(a: Triple, b: Triple) -> Triple:
    return a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]
