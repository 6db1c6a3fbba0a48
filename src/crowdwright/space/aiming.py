"""Keeps a walker's aim on the first corner of its shortest way, mostly without a search."""

import numpy as np

from crowdwright.kernels.compiling import helper, subroutine
from crowdwright.kernels.vectors import FAR, cross, dot, length, whole
from crowdwright.space.roadmap import grazes
from crowdwright.space.segments import sees
from crowdwright.space.signposts import STRAIGHT, best_corner, nearest_in_sight

UNSURE = -2  # In place of a corner: look for the way afresh.
NO_GAIN = 1e-3  # m by which two ways are equally long.


@helper
def update_aim(
    aim: int,
    eye: complex,
    fence: np.ndarray,
    corners: np.ndarray,
    signposts: np.ndarray,
    edges: np.ndarray,
    review: bool,
) -> tuple[int, complex]:
    """The corner to walk to, or STRAIGHT, and that point; UNSURE if there is no way.

    With `review`, also look for a better way than the last.
    """
    if aim >= 0:
        aim = _furthest_in_sight(aim, eye, fence, corners, signposts) if sees(fence, eye, corners[aim].at) else UNSURE
    point, direct = eye, FAR
    if review or aim < 0 or signposts[aim].next == STRAIGHT:
        point, direct = nearest_in_sight(fence, edges, eye)
    least = length(corners[aim].at - eye) + signposts[aim].distance if aim >= 0 else FAR
    search = review or aim == UNSURE
    if direct <= least + NO_GAIN:
        aim, least = STRAIGHT, direct
    elif not _wraps(corners[aim], eye, signposts[aim].onward):
        search = True  # The walker has come past its corner on some other side.
    if search or least == FAR:
        aim, least = best_corner(fence, corners, signposts, eye, aim, least - NO_GAIN)
        if least == FAR:
            return UNSURE, eye
        if aim >= 0:
            aim = _furthest_in_sight(aim, eye, fence, corners, signposts)
    return aim, corners[aim].at if aim >= 0 else point


@helper
def open_side(corner: np.record, way: complex) -> float:
    """Positive if someone who passes a corner along `way` has the open ground on the left."""
    return -cross(way, corner.before + corner.after)


@helper
def _wraps(corner: np.record, eye: complex, onward: complex) -> bool:
    way = corner.at - eye
    return dot(way, onward) > 0.0 and grazes(corner, way) and cross(way, onward) * open_side(corner, way) <= 0.0


@subroutine
def _furthest_in_sight(aim: int, eye: complex, fence: np.ndarray, corners: np.ndarray, signposts: np.ndarray) -> int:
    while signposts[aim].next != STRAIGHT and sees(fence, eye, corners[signposts[aim].next].at):
        aim = whole(signposts[aim].next)
    return aim
