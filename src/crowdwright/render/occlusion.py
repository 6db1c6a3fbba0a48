"""Reading sheets: how much of the sun and of the sky is hidden from sixteen spots."""

from typing import Any

import numpy as np

from crowdwright.kernels.compiling import helper
from crowdwright.kernels.lanes import WIDTH, Lanes, clamped, greater, if_less, lesser, load, size, spread, store, total
from crowdwright.kernels.memory import scratch
from crowdwright.render.heights import HIGHEST, STEPS
from crowdwright.render.records import Lighting
from crowdwright.render.simd import any_less, floor, load_square
from crowdwright.render.triples import Triple, inner, plus, scaled, triple

HANDOVER = 0.8  # of the depth at which a level of sheets ends: there the next begins to take over
GRAZING = 0.2  # The least cosine by which a surface's tilt to the sun is judged.
LIFT, FIGURE_LIFT = 0.3, 1.3  # texels off its surface that a spot is tested. A figure may be coarser in the sheet.
ALLOWANCE = 0.5  # texels by which something must be nearer the sun to shade a spot
FLOOR_SLOPE = 0.7  # The upward part of a normal, above which it is a floor's and not a side's.
OUTWARDS, FIGURE_OUTWARDS = 2.5, 1.0  # cells from a side that it looks for cover, or it would find its own top

ACROSS, DOWN = STEPS % 4, STEPS // 4  # The places of the texels that `load_square` gives.
_ROOM = 7 * WIDTH


@helper
def hidden(setting: Any, lighting: Lighting, depth: Lanes, place: Triple, normal: Triple, figure: Lanes) -> Any:
    """The shares of the sun and of the sky. `figure` is 1 for a spot on an agent, and 0 on the set."""
    across, along, towards = triple(setting.sun[0]), triple(setting.sun[1]), triple(setting.sun[2])
    facing = inner(normal, towards)
    lean = -1.0 / greater(facing, GRAZING)
    tilt = (inner(normal, across) * lean, inner(normal, along) * lean)
    is_floor = if_less(FLOOR_SLOPE, normal[2], 1.0 - figure, 0.0)
    lean = (0.0 - is_floor) / greater(normal[2], FLOOR_SLOPE)
    slope = (normal[0] * lean, normal[1] * lean)
    outwards = (1.0 - is_floor) * (OUTWARDS + (FIGURE_OUTWARDS - OUTWARDS) * figure)

    shadow = covered = served = spread(0.0)
    end = setting.first_level
    for level in range(len(lighting.sun_sheets)):
        if any_less(depth, end):
            share = clamped((1.0 - depth * (1 / end)) * (1 / (1 - HANDOVER))) - served
            served = served + share
            sheet = lighting.sun_sheets[level]
            texel = 1 / sheet.scale
            spot = plus(place, scaled(normal, (LIFT + (FIGURE_LIFT - LIFT) * figure) * texel))
            spot = (inner(spot, across), inner(spot, along), inner(spot, towards) + ALLOWANCE * texel)
            sunny = if_less(0.0, facing, share, 0.0)
            shadow = shadow + _above(sheet, lighting.sun_heights, spot, tilt, sunny, texel * 1e-3)
            sheet = lighting.sky_sheets[level]
            out = outwards * (1 / sheet.scale)
            spot = (place[0] + out * normal[0], place[1] + out * normal[1], place[2])
            covered = covered + _above(sheet, lighting.sky_heights, spot, slope, share, HIGHEST)
            if not any_less(HANDOVER * end, depth):
                break
        end *= 2
    return shadow, covered


@helper
def _above(sheet: Any, heights: np.ndarray, spot: Triple, tilt: Any, share: Lanes, whole: float) -> Lanes:
    """`share` of how much stands over each spot, where what stands `whole` metres over it counts in full.

    Each of sixteen texels is compared with the surface's own plane, so a flat one needs almost no allowance.
    """
    u, v = spot[0] * sheet.scale + (sheet.u - 1), spot[1] * sheet.scale + (sheet.v - 1)
    column, row = floor(u), floor(v)
    margin = lesser(lesser(column, row), lesser((sheet.width - 4) - column, (sheet.height - 4) - row))
    share = if_less(margin, 0.0, 0.0, share)
    if not any_less(0.0, share):
        return spread(0.0)
    u, v = u - column + 1.0, v - row + 1.0
    tilt_u, tilt_v = tilt[0] * (1 / sheet.scale), tilt[1] * (1 / sheet.scale)
    own = scratch(_ROOM, np.float32)  # Taking one lane at a time is quicker from memory.
    found = scratch(WIDTH, np.float32)
    for index, values in enumerate((column, row, u, v, tilt_u, tilt_v, spot[2] - u * tilt_u - v * tilt_v)):
        store(own, index * WIDTH, values)
    store(found, 0, share)
    across, down = load(ACROSS, 0), load(DOWN, 0)
    for each in range(WIDTH):
        if found[each] > 0:
            square = load_square(
                heights, sheet.start + int(own[WIDTH + each]) * sheet.width + int(own[each]), sheet.width
            )
            plane = across * own[4 * WIDTH + each] + down * own[5 * WIDTH + each] + own[6 * WIDTH + each]
            found[each] = 0
            if any_less(plane + 1e-3 * whole, square):
                weights = _bell(across - own[2 * WIDTH + each]) * _bell(down - own[3 * WIDTH + each])
                found[each] = total(lesser(greater(square - plane, 0.0), whole) * weights)
    return load(found, 0) * share * (1 / whole)


@helper
def _bell(offset: Lanes) -> Lanes:
    """The cubic B-spline, whose values at any four whole steps add up to 1."""
    skirt, core = 2.0 - size(offset), greater(1.0 - size(offset), 0.0)
    return skirt * skirt * skirt * (1 / 6) - core * core * core * (4 / 6)
