"""Slabs on the ground, averaged over what a pixel covers so that they fade with distance and never shimmer."""

from crowdwright.kernels.compiling import helper
from crowdwright.kernels.lanes import Lanes, clamped, greater, lesser, size
from crowdwright.render.simd import floor

BAY = 5  # Slabs are a metre square, with a stronger joint after this many, which still gives scale from far away.
JOINT, BAY_JOINT = 0.02, 0.05  # metres wide
JOINT_DARKNESS, BAY_DARKNESS = 0.26, 0.16
VARIETY = 0.07  # between the lightest slab and the darkest


@helper
def paving(x: Lanes, y: Lanes, spread_x: Lanes, spread_y: Lanes) -> Lanes:
    """What is added to the ground's brightness of 1, in pixels that cover `spread` metres of each axis."""
    joints_x, off_x = _lines(x, spread_x, JOINT)
    joints_y, off_y = _lines(y, spread_y, JOINT)
    bays_x, _ = _lines(x * (1 / BAY), spread_x * (1 / BAY), BAY_JOINT / BAY)
    bays_y, _ = _lines(y * (1 / BAY), spread_y * (1 / BAY), BAY_JOINT / BAY)
    # A slab's own tone gives way to the mean within a pixel of its edge, where the next one's begins.
    own = clamped(off_x) * clamped(off_y) * clamped(1.0 - 2.0 * greater(spread_x, spread_y))
    first, second = _fraction(floor(x) * 0.754878), _fraction(floor(y) * 0.569840)
    tone = _fraction((first + 0.3) * (second + 0.7) * 97.0) - 0.5  # The large factor scrambles them.
    joints = JOINT_DARKNESS * greater(joints_x, joints_y) + BAY_DARKNESS * greater(bays_x, bays_y)
    return VARIETY * tone * own - joints


@helper
def _lines(place: Lanes, spread: Lanes, width: float) -> tuple[Lanes, Lanes]:
    """The share of a pixel that lines at whole numbers cover, and how many pixels away the nearest is."""
    fineness = 1.0 / spread
    off = size(place - floor(place + 0.5)) * fineness
    drawn = greater(width * fineness, 1.0)  # A line thinner than a pixel is drawn a pixel wide, and fainter.
    cover = clamped((drawn + 1.0) * 0.5 - off) * lesser(width * fineness, 1.0)
    return cover + (width - cover) * clamped(4.0 * spread - 1.0), off


@helper
def _fraction(value: Lanes) -> Lanes:
    return value - floor(value)
