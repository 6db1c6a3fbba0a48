"""Carries each foot from one footprint to the next, and lowers the hips as far as the legs need."""

import math

import numpy as np
from scipy.ndimage import maximum_filter1d

from crowdwright.kernels.compiling import helper, kernel, subroutine
from crowdwright.kernels.memory import scratch
from crowdwright.motion.floor import TOE
from crowdwright.motion.footprints import Bodies, Footprints
from crowdwright.motion.mixing import MIX, eased, mix, mixed
from crowdwright.motion.playbook import FIRST_GAIT, Playbook, Tables
from crowdwright.motion.reels import ANKLE, HIP, LEAD, MARK
from crowdwright.motion.stretch import Stretch

CROUCH_SMOOTHING = 0.15  # seconds each way
REACH = 2 * CROUCH_SMOOTHING
# Of a leg's length:
EASY_REACH, FULL_REACH = 0.985, 0.998  # It is stretched past the first only where its clip is.
DEEPEST_CROUCH = 0.28
TWIST = 1.1  # radians by which a foot is turned from its place, at most. Then it pivots.
# A foot that is out of reach rises on its toes, before the hips sink.
TIPTOE = 1.15  # radians of the line from the toes to the ankle, at most
TIPTOE_SHORTFALL = 0.12  # metres at which it is half way there
STAIR = 0.12  # metres between two prints, from which a foot moves wholly as on stairs
STAIR_LAG = 0.8  # From 0 to 1: how much going up comes before going on, and going on before coming down.
STAIR_CLEARANCE = 0.02  # metres
# Going down, the hips stay up until the lower foot needs them, or the knees would be bent throughout.
STANDING_TALL, DESCENTS, CREEPING = 0.05, (0.1, 0.4), 0.1  # metres, between these grades; m/s


def plant(
    stretch: Stretch, playbook: Playbook, body: Bodies, footprints: Footprints, controls: np.ndarray, columns: slice
) -> None:
    """Set `feet` in `columns`, and lower `shift`, which is right from `REACH` inside them."""
    skeleton, legs = playbook.character.skeleton, playbook.tables.legs
    lengths = np.linalg.norm(np.diff(skeleton.positions[legs].astype(float), axis=1), axis=-1).sum(axis=1)
    crouch = np.zeros(controls.shape, np.float32)
    if (stretch.height != stretch.height[:, :1]).any():
        descent = -stretch.rate(stretch.height) / (np.abs(stretch.rate(stretch.path)) + CREEPING)
        tall = stretch.smoothed(np.interp(descent, DESCENTS, (0, STANDING_TALL)), 2 * REACH)
        controls["shift"][..., 2] += tall * (1 - controls["aloft"])
    places = np.stack([stretch.path.real, stretch.path.imag, stretch.height, stretch.heading, body.strides], axis=-1)
    prints, zeros, scales = footprints.prints, footprints.zeros, body.scale[:, 0].astype(float)
    _plant(playbook.tables, lengths, columns.start, columns.stop, places, scales, prints, zeros, controls, crouch)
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
    samples, leg = scratch(MIX, np.float64), scratch(LEAD, np.float64)
    for agent in range(len(controls)):
        for frame in range(first, stop):
            control, place = controls[agent, frame], places[agent, frame]
            n = mix(tables, control, samples)
            for side in range(2):
                for column in range(LEAD):
                    leg[column] = mixed(tables.footing, samples, n, side, column)
                stance = math.floor(place[4] - 0.5 * side)
                way = min(max(place[4] - 0.5 * side - stance + _lead(tables, control, side), 0.0), 1.0)
                last = zeros[agent] + 2 * stance + side
                spot, floor, yaw, pitch = _on_the_way(prints[last], prints[last + 2], way)
                spot = (spot - complex(place[0], place[1])) * _turn(-place[3]) / scales[agent]
                floor, yaw = (floor - place[2]) / scales[agent], yaw - place[3]
                short = _set_foot(control, side, leg, lengths[side], spot, floor, yaw, pitch)
                crouch[agent, frame] = max(crouch[agent, frame], short)


@subroutine
def _set_foot(
    control: np.record, side: int, leg: np.ndarray, length: float, spot: complex, floor: float, yaw: float, pitch: float
) -> float:
    """Do over a print what the clips do over their mark. Returns how far the hips must sink for that."""
    ankle, lift, hip = complex(leg[ANKLE], leg[ANKLE + 1]), leg[ANKLE + 2], complex(leg[HIP], leg[HIP + 1])
    reach = min(max(math.hypot(abs(hip - ankle), leg[HIP + 2] - lift), EASY_REACH * length), FULL_REACH * length)
    hip, top = hip + complex(control.shift[0], control.shift[1]), leg[HIP + 2] + control.shift[2] - floor
    yaw, off = _softly_limited(yaw - leg[MARK + 2], TWIST), ankle - complex(leg[MARK], leg[MARK + 1])
    grounded, turn, tilt = 1.0 - control.aloft, _turn(yaw), _turn(pitch)
    standing = 1.0 - eased(3.0 * control.sitting)

    # The foot from the side, as ahead + i up.
    profile = complex(off.real, lift)
    tilted = profile * tilt
    short = _shortfall(spot + complex(tilted.real, off.imag) * turn - hip, top - tilted.imag, reach) * standing
    if short > 0.0:
        share = short * short / (short * short + TIPTOE_SHORTFALL * TIPTOE_SHORTFALL)
        raised = share * max(TIPTOE - math.atan2(lift, TOE - off.real), 0.0)
        tilted, pitch = (TOE + (profile - TOE) * _turn(-raised)) * tilt, pitch - raised
    target = spot + complex(tilted.real, off.imag) * turn

    foot = control.feet
    foot[side, 0], foot[side, 1] = grounded * (target - ankle).real, grounded * (target - ankle).imag
    foot[side, 2] = grounded * (floor + tilted.imag - lift)
    foot[side, 3], foot[side, 4] = grounded * yaw, grounded * pitch
    return min(_shortfall(target - hip, top - tilted.imag, reach), DEEPEST_CROUCH * length) * standing * grounded


@helper
def _shortfall(across: complex, down: float, reach: float) -> float:
    return down - math.sqrt(max(reach * reach - across.real**2 - across.imag**2, 0.0))


@helper
def _turn(radians: float) -> complex:
    return complex(math.cos(radians), math.sin(radians))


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
def _on_the_way(last: np.record, coming: np.record, way: float) -> tuple[complex, float, float, float]:
    """A print between two. A rise that their pitch does not account for is stairs, whose edges it goes round."""
    rise, run = coming.height - last.height, coming.spot - last.spot
    stairs = eased((abs(rise) - 0.55 * abs(run) * abs(last.pitch + coming.pitch)) / STAIR)
    bow = stairs * way * (1.0 - way)
    onward = way - math.copysign(STAIR_LAG, rise) * bow
    upward = way + bow * (2.0 - way if rise > 0.0 else -1.0 - way)
    height = last.height + upward * rise + 4.0 * STAIR_CLEARANCE * bow
    yaw, pitch = last.yaw + way * (coming.yaw - last.yaw), last.pitch + way * (coming.pitch - last.pitch)
    return last.spot + onward * run, height, yaw, pitch


@helper
def _softly_limited(value: float, limit: float) -> float:
    """As it is up to three quarters of the limit."""
    over = max(abs(value) - 0.75 * limit, 0.0)
    return math.copysign(abs(value) - over + over / (1.0 + over / (0.25 * limit)), value)
