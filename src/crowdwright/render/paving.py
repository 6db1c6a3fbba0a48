"""Slabs on the ground, averaged over what a pixel covers so that they fade with distance and never shimmer."""

import math

from crowdwright.kernels.compiling import helper

SLAB = 1.0  # metres
BAY = 5  # slabs between stronger joints, which still give scale from far away
JOINT, BAY_JOINT = 0.02, 0.05  # metres wide
JOINT_DARKNESS, BAY_DARKNESS = 0.26, 0.16
VARIETY = 0.07  # between the lightest slab and the darkest


@helper
def paving(x: float, y: float, spread_x: float, spread_y: float) -> float:
    """The ground's brightness, about 1, in a pixel that covers `spread` metres of each axis."""
    x, y, spread_x, spread_y = x / SLAB, y / SLAB, spread_x / SLAB, spread_y / SLAB
    joints_x, off_x = _lines(x, spread_x, JOINT / SLAB)
    joints_y, off_y = _lines(y, spread_y, JOINT / SLAB)
    bays_x, _ = _lines(x * (1 / BAY), spread_x * (1 / BAY), BAY_JOINT / SLAB / BAY)
    bays_y, _ = _lines(y * (1 / BAY), spread_y * (1 / BAY), BAY_JOINT / SLAB / BAY)
    # A slab's own tone gives way to the mean within a pixel of its edge, where the next one's begins.
    own = min(off_x, 1.0) * min(off_y, 1.0) * max(1 - 2 * max(spread_x, spread_y), 0.0)
    mark = (math.floor(x) * 73856093 ^ math.floor(y) * 19349663) * 2654435761
    tone = ((mark >> 24) & 255) * (1 / 255) - 0.5
    return 1 + VARIETY * tone * own - JOINT_DARKNESS * max(joints_x, joints_y) - BAY_DARKNESS * max(bays_x, bays_y)


@helper
def _lines(place: float, spread: float, width: float) -> tuple[float, float]:
    """The share of a pixel that lines at whole numbers cover, and how many pixels away the nearest is."""
    fineness = 1 / spread
    off = abs(place - math.floor(place + 0.5)) * fineness
    drawn = max(width * fineness, 1.0)  # A line thinner than a pixel is drawn a pixel wide, and fainter.
    cover = min(max((drawn + 1) / 2 - off, 0.0), 1.0) * min(width * fineness, 1.0)
    return cover + (width - cover) * min(max(4 * spread - 1, 0.0), 1.0), off
