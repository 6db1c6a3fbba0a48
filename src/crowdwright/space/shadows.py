"""Tests many lines of sight from one eye. What hid one point is tried first on the next in that direction."""

import numpy as np

from crowdwright.kernels.compiling import helper
from crowdwright.kernels.vectors import TINY, segments_meet
from crowdwright.space.segments import DONE, blocker

DIRECTIONS = 256  # The size of `shadows`, an int32 array with a node of the tree for each.


@helper
def forget(shadows: np.ndarray) -> None:
    for k in range(DIRECTIONS):
        shadows[k] = DONE


@helper
def sees_among(shadows: np.ndarray, tree: np.ndarray, eye: complex, point: complex) -> bool:
    """The same answer as `sees`."""
    way = point - eye
    slant = way.real / (abs(way.real) + abs(way.imag) + TINY)
    k = int((slant + 1.0) * (DIRECTIONS / 4 - 1e-6)) + (way.imag < 0.0) * (DIRECTIONS // 2)
    if shadows[k] != DONE and segments_meet(eye, point, tree[shadows[k]].start, tree[shadows[k]].end):
        return False
    node = blocker(tree, eye, point)
    shadows[k] = shadows[k] if node == DONE else node
    return node == DONE
