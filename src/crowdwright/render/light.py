"""The colour of a spot: a warm sun, a cool sky, shadows of both, haze, and a gentle roll into white."""

import math
from typing import Any

from crowdwright.kernels.compiling import helper
from crowdwright.kernels.lanes import greater, if_less, lesser
from crowdwright.render.heights import HIGHEST, rises
from crowdwright.render.records import Lighting
from crowdwright.render.simd import CHANNEL_BITS, total
from crowdwright.render.triples import Triple, inner, mixed, plus, scaled, tinted, triple

# Linear, as they light a white surface that faces them.
SUN = (1.16, 1.00, 0.76)
SKY = (0.36, 0.44, 0.58)
BOUNCE = (0.40, 0.36, 0.31)  # from the sunlit ground
# Linear, as they are seen.
HORIZON = (0.76, 0.80, 0.84)
ZENITH = (0.17, 0.36, 0.72)
HAZE_HEIGHT = 0.22  # The sine of the angle above the horizon at which the sky is half way between them.

KNEE = 0.6  # Darker colours are shown as they are.
CONTACT = 1.25  # Strengthens the shade of what stands round a spot, to make up for what is too far off to count.
DEEPEST = 0.72  # of the sky's light, that they can take
SUNLIT_CONTACT = 0.45  # The share of that shade which shows in the sun too, and sets people on the ground.
HANDOVER = 0.75  # of the depth at which a level of sheets ends: there the next begins to take over
GRAZING = 0.2  # The least cosine by which a surface's tilt to a light is judged.
BRIGHTEST = 2**CHANNEL_BITS - 1


@helper
def lit(setting: Any, lighting: Lighting, paint: Any, colour: Triple, place: Triple, normal: Triple) -> Triple:
    depth, level, end = inner(place, triple(setting.axes[2])), 0, setting.first_level
    while depth > end and level < len(lighting.sun_sheets):
        level, end = level + 1, 2 * end
    handed = max((depth / end - HANDOVER) * (1 / (1 - HANDOVER)), 0.0)
    facing = inner(normal, triple(setting.sun[2]))
    shadow = covered = 0.0
    for each in range(level, min(level + 1 + (handed > 0), len(lighting.sun_sheets))):
        share = 1 - handed if each == level else handed
        if facing > 0:
            shadow += share * _shadow(setting, lighting.sun_sheets[each], lighting.sun_heights, paint, place, normal)
        covered += share * _cover(lighting.sky_sheets[each], lighting.sky_heights, paint, place, normal)
    covered = min(CONTACT * covered, 1.0) * DEEPEST
    ambient = scaled(mixed(BOUNCE, SKY, 0.5 + 0.5 * normal[2]), 1 - covered)
    sunlight = scaled(SUN, max(facing, 0.0) * max(1 - shadow, 0.0) * (1 - SUNLIT_CONTACT * covered))
    beyond = max(math.sqrt(inner(place, place)) - setting.clear, 0.0) / setting.hazy
    return mixed(HORIZON, _toned(tinted(colour, plus(ambient, sunlight))), 1 / (1 + beyond * beyond))


@helper
def sky(sine: float) -> Triple:
    """At an angle above the horizon. Below it there is only haze."""
    up = max(sine, 0.0)
    return mixed(HORIZON, ZENITH, up / (up + HAZE_HEIGHT * (1 - up) * (1 + 0.02 / (up + 1e-6))))


@helper
def packed(colour: Triple) -> int:
    """As square roots, which leave dark colours enough steps."""
    red = int(math.sqrt(colour[0]) * BRIGHTEST + 0.5)
    green = int(math.sqrt(colour[1]) * BRIGHTEST + 0.5)
    blue = int(math.sqrt(colour[2]) * BRIGHTEST + 0.5)
    return red | green << CHANNEL_BITS | blue << 2 * CHANNEL_BITS


@helper
def _toned(colour: Triple) -> Triple:
    """Below 1. All three channels are dimmed alike, so a group keeps its hue in the sun."""
    peak = max(max(colour[0], colour[1]), max(colour[2], KNEE))
    over = peak - KNEE
    return scaled(colour, (KNEE * (over + 1 - KNEE) + over * (1 - KNEE)) / ((over + 1 - KNEE) * peak))


@helper
def _shadow(setting: Any, sheet: Any, heights: Any, paint: Any, place: Triple, normal: Triple) -> float:
    """Each texel is compared with the surface's own plane, so a flat one needs almost no allowance."""
    across, along, towards = triple(setting.sun[0]), triple(setting.sun[1]), triple(setting.sun[2])
    texel = 1 / sheet.scale
    # A figure may be coarser in the sheet than in the picture.
    place = plus(place, scaled(normal, texel * (1.2 if paint.figure else 0.3)))
    tilt = -1 / max(inner(normal, towards), GRAZING)
    above, weights = rises(
        sheet,
        heights,
        inner(place, across),
        inner(place, along),
        inner(place, towards),
        inner(normal, across) * tilt,
        inner(normal, along) * tilt,
    )
    return total(if_less(0.5 * texel, above, weights, 0.0))


@helper
def _cover(sheet: Any, heights: Any, paint: Any, place: Triple, normal: Triple) -> float:
    """How much stands above a spot nearby. A side looks outwards, or it would find its own top."""
    is_floor = normal[2] > 0.7 and not paint.figure
    out = 0.0 if is_floor else (1.0 if paint.figure else 2.5) / sheet.scale
    tilt = -1 / normal[2] if is_floor else 0.0
    x, y = place[0] + out * normal[0], place[1] + out * normal[1]
    above, weights = rises(sheet, heights, x, y, place[2], normal[0] * tilt, normal[1] * tilt)
    return total(lesser(greater(above, 0.0), HIGHEST) * weights) * (1 / HIGHEST)
