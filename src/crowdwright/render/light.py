"""The colours of spots, sixteen at a time: a warm sun, a cool sky, shadows, haze, and a gentle roll into white."""

from typing import Any

import numpy as np

from crowdwright.kernels.compiling import helper, subroutine
from crowdwright.kernels.lanes import WIDTH, Lanes, clamped, greater, lesser, load, root, size, store
from crowdwright.render.occlusion import hidden
from crowdwright.render.paving import paving
from crowdwright.render.records import Lighting
from crowdwright.render.simd import CHANNEL_BITS, any_less, pack
from crowdwright.render.triples import Triple, inner, mixed, plus, scaled, tinted, triple, weighed

# Linear, as they light a white surface that faces them.
SUN = (1.26, 1.09, 0.80)
SKY = (0.27, 0.35, 0.48)
BOUNCE = (0.46, 0.41, 0.34)  # from the sunlit ground
# Linear, as they are seen.
HORIZON = (0.74, 0.81, 0.86)
ZENITH = (0.12, 0.34, 0.70)
HAZE_HEIGHT = 0.22  # The sine of the angle above the horizon at which the sky is about half way between them.

KNEE = 0.6  # Darker colours are shown as they are.
CONTACT = 1.25  # Strengthens the shade of what stands round a spot, to make up for what is too far off to count.
DEEPEST = 0.72  # of the sky's light, that it can take
SUNLIT_CONTACT = 0.45  # The share of that shade which shows in the sun too, and sets people on the ground.
BRIGHTEST = 2**CHANNEL_BITS - 1

# Spots wait in a table of (FIELDS, QUEUE). Places and normals are on the camera's axes, and normals have any length.
PLACE, FACING, COLOUR, FIGURE, PAVED, FIELDS = 0, 3, 6, 9, 10, 11
QUEUE = 15 * WIDTH


@subroutine
def light_spots(
    setting: Any, lighting: Lighting, spots: np.ndarray, count: int, colours: np.ndarray, first: int
) -> None:
    """Puts their packed colours from `first` on, and some spare ones after them."""
    right, up, ahead = triple(setting.axes[0]), triple(setting.axes[1]), triple(setting.axes[2])
    for spare in range(count, -(-count // WIDTH) * WIDTH):
        for field in range(FIELDS):
            spots[field, spare] = spots[field, count - 1]
    for at in range(0, count, WIDTH):
        seen, facing, colour = _three(spots, PLACE, at), _three(spots, FACING, at), _three(spots, COLOUR, at)
        facing = scaled(facing, 1.0 / root(inner(facing, facing) + 1e-30))
        place, normal = weighed(right, up, ahead, seen), weighed(right, up, ahead, facing)
        paved = load(spots, PAVED * QUEUE + at)
        if any_less(0.0, paved):
            colour = scaled(colour, 1.0 + paved * _paving(setting, seen, facing, place))
        shadow, covered = hidden(setting, lighting, seen[2], place, normal, load(spots, FIGURE * QUEUE + at))
        covered = lesser(CONTACT * covered, 1.0) * DEEPEST
        sunlit = clamped(inner(normal, triple(setting.sun[2]))) * clamped(1.0 - shadow)
        ambient = scaled(mixed(BOUNCE, SKY, 0.5 + 0.5 * normal[2]), 1.0 - covered)
        colour = _toned(tinted(colour, plus(ambient, scaled(SUN, sunlit * (1.0 - SUNLIT_CONTACT * covered)))))
        beyond = greater(root(inner(seen, seen)) - setting.clear, 0.0) * (1 / setting.hazy)
        store(colours, first + at, _packed(mixed(HORIZON, colour, 1.0 / (1.0 + beyond * beyond))))


@helper
def sky_colours(setting: Any, x: Lanes, y: float) -> Lanes:
    """Packed, at pixels to the right of the picture's middle and above it. Below the horizon there is only haze."""
    ray = (x, y, setting.focal)
    up = clamped(inner(ray, triple(setting.axes[:, 2])) / root(inner(ray, ray)))
    # It leaves the horizon with no slope, or the eye would see a line there.
    return _packed(mixed(HORIZON, ZENITH, up * up / (up * up + HAZE_HEIGHT * (1.0 - up) * (up + 0.02))))


@helper
def _three(spots: np.ndarray, field: int, at: int) -> Triple:
    start = field * QUEUE + at
    return load(spots, start), load(spots, start + QUEUE), load(spots, start + 2 * QUEUE)


@helper
def _paving(setting: Any, seen: Triple, facing: Triple, place: Triple) -> Lanes:
    right, up = triple(setting.axes[0]), triple(setting.axes[1])
    # How far the spot moves over its plane when the ray moves a pixel to the right, and a pixel up.
    slant, pixel = 1.0 / lesser(inner(facing, seen), -1e-6), seen[2] * (1 / setting.focal)
    sideways, upwards = facing[0] * slant, facing[1] * slant
    spread_x = pixel * (size(right[0] - place[0] * sideways) + size(up[0] - place[0] * upwards)) + 1e-6
    spread_y = pixel * (size(right[1] - place[1] * sideways) + size(up[1] - place[1] * upwards)) + 1e-6
    return paving(place[0] + setting.eye[0], place[1] + setting.eye[1], spread_x, spread_y)


@helper
def _toned(colour: Triple) -> Triple:
    """Below 1. All three channels are dimmed alike, so a group keeps its hue in the sun."""
    peak = greater(greater(colour[0], colour[1]), greater(colour[2], KNEE))
    over = peak - KNEE
    return scaled(colour, (over + KNEE * (1 - KNEE)) / ((over + (1 - KNEE)) * peak))


@helper
def _packed(colour: Triple) -> Lanes:
    """As square roots, which leave dark colours enough steps."""
    red, green, blue = root(clamped(colour[0])), root(clamped(colour[1])), root(clamped(colour[2]))
    return pack(red * BRIGHTEST + 0.5, green * BRIGHTEST + 0.5, blue * BRIGHTEST + 0.5)
