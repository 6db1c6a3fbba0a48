"""Carries each foot from one footprint to the next, and lowers the hips as far as the legs need."""

import math

import numpy as np
from scipy.ndimage import maximum_filter1d

from crowdwright.kernels.compiling import helper, kernel
from crowdwright.kernels.memory import scratch
from crowdwright.motion.footprints import Bodies, Footprints
from crowdwright.motion.mixing import MIX, eased, mix, mixed
from crowdwright.motion.playbook import FIRST_GAIT, Playbook, Tables
from crowdwright.motion.reels import ANKLE, HIP, LEAD, MARK
from crowdwright.motion.stretch import Stretch

CROUCH_SMOOTHING = 0.15  # seconds each way
REACH = 2 * CROUCH_SMOOTHING
# Of a leg's length:
EASY_REACH, FULL_REACH = 0.985, 0.998  # It is stretched past the first only where its clip is.
DEEPEST_CROUCH = 0.25
TWIST = 1.1  # radians by which a foot is turned from its place, at most. Then it pivots.
CLEARING = 0.42  # Of the height between two steps: the extra lift that takes a foot over their edges.


def plant(
    stretch: Stretch, playbook: Playbook, body: Bodies, footprints: Footprints, controls: np.ndarray, columns: slice
) -> None:
    """Set `feet` in `columns`, and lower `shift`, which is right from `REACH` inside them."""
    skeleton, legs = playbook.character.skeleton, playbook.tables.legs
    length = np.linalg.norm(np.diff(skeleton.positions[legs], axis=1), axis=-1).sum(axis=1)
    crouch = np.zeros(controls.shape, np.float32)
    places = np.stack([stretch.path.real, stretch.path.imag, stretch.height, stretch.heading, body.strides], axis=-1)
    prints, zeros, scale = footprints.prints, footprints.zeros, body.scale[:, 0].astype(float)
    _plant(playbook.tables, length, columns.start, columns.stop, places, scale, prints, zeros, controls, crouch)
    widened = maximum_filter1d(crouch, 2 * stretch.frames(CROUCH_SMOOTHING) + 1, axis=1)
    controls["shift"][..., 2] -= stretch.smoothed(widened, CROUCH_SMOOTHING)


@kernel
def _plant(
    tables: Tables,
    lengths: np.ndarray,
    first: int,
    stop: int,
    places: np.ndarray,
    scales: np.ndarray,
    prints: np.ndarray,
    zeros: np.ndarray,
    controls: np.ndarray,
    crouch: np.ndarray,
) -> None:
    samples, footing = scratch(MIX, np.float64), tables.footing
    for agent in range(len(controls)):
        for frame in range(first, stop):
            control, scale = controls[agent, frame], scales[agent]
            at, level = complex(places[agent, frame, 0], places[agent, frame, 1]), places[agent, frame, 2]
            heading, strides = places[agent, frame, 3], places[agent, frame, 4]
            unturn, grounded = complex(math.cos(heading), -math.sin(heading)) / scale, 1.0 - control.aloft
            n = mix(tables, control, samples)
            for side in range(2):
                stance = math.floor(strides - 0.5 * side)
                way = min(max(strides - 0.5 * side - stance + _lead(tables, control, side), 0.0), 1.0)
                left, coming = prints[zeros[agent] + 2 * stance + side], prints[zeros[agent] + 2 * stance + side + 2]

                ankle = complex(mixed(footing, samples, n, side, ANKLE), mixed(footing, samples, n, side, ANKLE + 1))
                mark = complex(mixed(footing, samples, n, side, MARK), mixed(footing, samples, n, side, MARK + 1))
                lift, aim = mixed(footing, samples, n, side, ANKLE + 2), mixed(footing, samples, n, side, MARK + 2)
                yaw = _softly_limited(left.yaw + way * (coming.yaw - left.yaw) - heading - aim, TWIST)
                pitch = left.pitch + way * (coming.pitch - left.pitch)
                tilted = complex((ankle - mark).real, lift) * complex(math.cos(pitch), math.sin(pitch))
                spot = (left.spot + way * (coming.spot - left.spot) - at) * unturn
                target = spot + complex(tilted.real, (ankle - mark).imag) * complex(math.cos(yaw), math.sin(yaw))
                height = (_floor_between(left, coming, way) - level) / scale + tilted.imag

                foot = control.feet
                foot[side, 0], foot[side, 1] = grounded * (target - ankle).real, grounded * (target - ankle).imag
                foot[side, 2], foot[side, 3], foot[side, 4] = (
                    grounded * (height - lift),
                    grounded * yaw,
                    grounded * pitch,
                )

                hip = complex(mixed(footing, samples, n, side, HIP), mixed(footing, samples, n, side, HIP + 1))
                top, length = mixed(footing, samples, n, side, HIP + 2), lengths[side]
                own = math.hypot(abs(hip - ankle), top - lift)
                reach = min(max(own, EASY_REACH * length), FULL_REACH * length)
                across = abs(hip + complex(control.shift[0], control.shift[1]) - target)
                short = top + control.shift[2] - height - math.sqrt(max(reach * reach - across * across, 0.0))
                short = min(short, DEEPEST_CROUCH * length) * grounded * (1.0 - eased(3.0 * control.sitting))
                crouch[agent, frame] = max(crouch[agent, frame], short)


@helper
def _lead(tables: Tables, control: np.record, side: int) -> float:
    """By the gaits alone: a foot gets to its next print however little of them shows."""
    slower, lead = min(int(control.gait), tables.gaits - 2), 0.0
    for k in range(2):
        first, steps = tables.spans[FIRST_GAIT + slower + k, 0], tables.spans[FIRST_GAIT + slower + k, 1]
        place = np.float64(control.phase) * steps
        step = min(int(place), steps - 1)
        before, after = tables.footing[first + step, side, LEAD], tables.footing[first + step + 1, side, LEAD]
        lead += (1.0 - abs(control.gait - slower - k)) * (before + (place - step) * (after - before))
    return lead


@helper
def _floor_between(left: np.record, coming: np.record, way: float) -> float:
    """On stairs a foot rises early and comes down late. A slope, which the prints' pitch shows, needs neither."""
    rise = coming.height - left.height
    stairs = max(abs(rise) - abs(coming.spot - left.spot) * max(abs(left.pitch), abs(coming.pitch)) * 1.2, 0.0)
    return left.height + way * rise + CLEARING * stairs * 4.0 * way * (1.0 - way)


@helper
def _softly_limited(value: float, limit: float) -> float:
    """As it is up to three quarters of the limit."""
    over = max(abs(value) - 0.75 * limit, 0.0)
    return math.copysign(abs(value) - over + over / (1.0 + over / (0.25 * limit)), value)
