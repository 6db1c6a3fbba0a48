"""`Arrows`: a vector in each lane. They have a complex number's parts, so `dot` and `cross` take them too."""

from typing import Any, NamedTuple

from crowdwright.kernels.compiling import helper
from crowdwright.kernels.lanes import Lanes, root


class Arrows(NamedTuple):
    real: Lanes
    imag: Lanes


@helper
def plus(a: Any, b: Any) -> Arrows:
    """Either may be a complex number."""
    return Arrows(a.real + b.real, a.imag + b.imag)


@helper
def minus(a: Any, b: Any) -> Arrows:
    return Arrows(a.real - b.real, a.imag - b.imag)


@helper
def times(a: Any, factor: Lanes) -> Arrows:
    return Arrows(a.real * factor, a.imag * factor)


@helper
def lengths(a: Any) -> Lanes:
    """Never quite zero, so that they can be divided by."""
    return root(a.real * a.real + a.imag * a.imag + 1e-20)


@helper
def directions(a: Any) -> Arrows:
    return times(a, 1.0 / lengths(a))
