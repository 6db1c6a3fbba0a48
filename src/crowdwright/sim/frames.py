"""Samples output frames from the ticks.

A frame lies on the cubic B-spline through the ticks. Its acceleration is continuous and never exceeds theirs, at any
frame rate, where an interpolating cubic would ring. It strays from a tick by a dt² / 6: under 1 mm at 3 m/s².
"""

import math
from fractions import Fraction
from functools import lru_cache

import numpy as np

from crowdwright.kernels.compiling import kernel
from crowdwright.kernels.launcher import Launcher
from crowdwright.kernels.memory import AHEAD, prefetch
from crowdwright.kernels.vectors import degrees_of, length
from crowdwright.model.records import NOWHERE
from crowdwright.model.tuning import TICK_RATE
from crowdwright.sim.state import TRAIL, State
from crowdwright.take.rows import STATES

WALK, STAND = STATES.index("walk"), STATES.index("stand")
WALKING_FROM = 0.1  # m/s

POSE = np.dtype([("position", "c8"), ("heading", "f4"), ("speed", "f4")], align=True)


def last_tick_for(moment: Fraction) -> int:
    """The tick that must have been simulated to sample a moment, itself counted in ticks."""
    return math.ceil(moment) + 1


def spline(moment: Fraction) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The slots of the trail that a moment is blended from, and their weights for position and for velocity."""
    tick, rest = divmod(moment.numerator, moment.denominator)
    return _spline(tick % TRAIL, rest / moment.denominator)


@lru_cache(maxsize=256)  # At most frame rates the same few come round again and again.
def _spline(tick: int, t: float) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    weights = np.array([(1 - t) ** 3, 3 * t**3 - 6 * t**2 + 4, -3 * t**3 + 3 * t**2 + 3 * t + 1, t**3]) / 6
    slopes = np.array([-((1 - t) ** 2), 3 * t**2 - 4 * t, -3 * t**2 + 2 * t + 1, t**2]) / 2 * TICK_RATE
    return (tick - 1 + np.arange(TRAIL)) % TRAIL, weights, slopes


def sample(
    state: State, moment: Fraction, is_first: bool, slots: np.ndarray, rows: np.ndarray, launch: Launcher
) -> None:
    """Fill in the walkers' rows. `slots` gives each id's row, or -1. The very first moment shows them as spawned."""
    ticks, weights, slopes = spline(moment)
    if is_first:
        weights, slopes = np.array([0.0, 1.0, 0.0, 0.0]), np.array([-TICK_RATE, TICK_RATE, 0.0, 0.0])
    poses = np.empty(len(state.ids), POSE)
    launch(
        _blend,
        len(poses),
        state.positions,
        state.facings,
        *(tuple(each.tolist()) for each in (ticks, weights, slopes)),
        poses,
    )
    # By id, since threads that wrote all over the frame would fight for its cache lines.
    launch(_deal, len(slots), slots, state.rows, poses, rows)


@kernel
def _blend(
    start: int,
    stop: int,
    positions: np.ndarray,
    facings: np.ndarray,
    ticks: tuple[int, ...],
    weights: tuple[float, ...],
    slopes: tuple[float, ...],
    poses: np.ndarray,
) -> None:
    for k in range(np.uint64(start), np.uint64(stop)):  # Unsigned, so that the loop can be vectorised.
        position = velocity = facing = 0j
        for n in range(TRAIL):
            position += positions[ticks[n], k] * weights[n]
            velocity += (positions[ticks[n], k] - positions[ticks[1], k]) * slopes[n]
            facing += facings[ticks[n], k] * weights[n]
        poses[k].position, poses[k].heading, poses[k].speed = position, degrees_of(facing), length(velocity)


@kernel
def _deal(start: int, stop: int, slots: np.ndarray, walkers: np.ndarray, poses: np.ndarray, rows: np.ndarray) -> None:
    for agent in range(start, stop):
        prefetch(poses, walkers[min(agent + AHEAD, stop - 1)])
        if slots[agent] >= 0 and walkers[agent] != NOWHERE:
            row, pose = rows[slots[agent]], poses[walkers[agent]]
            row.id, row.heading, row.speed = agent, pose.heading, pose.speed
            row.position[0], row.position[1], row.position[2] = pose.position.real, pose.position.imag, 0.0
            row.pitch = row.bank = 0.0
            row.state = WALK if pose.speed >= WALKING_FROM else STAND
