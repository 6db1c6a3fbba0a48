"""From controls to joints: blend the clips, then bend the legs to the feet. The player's shaders do the same."""

import math

import numpy as np

from crowdwright.kernels.compiling import helper, kernel, subroutine
from crowdwright.kernels.launcher import Launcher
from crowdwright.kernels.memory import scratch
from crowdwright.kernels.spatial import (
    Vector,
    about,
    after,
    back,
    between,
    direction,
    f8,
    inner,
    plus,
    set_turn,
    spot_of,
    turn_of,
    turned,
)
from crowdwright.motion.controls import CONTROLS
from crowdwright.motion.mixing import BETWEEN, LOWER, MIX, ROW, SAMPLE, UPPER, mix, mixed
from crowdwright.motion.playbook import Playbook, Tables
from crowdwright.motion.reels import ANKLE

STRAIGHTEST = 0.9995  # Of a leg's length. A foot that is wanted further away falls short.
KNEE_AHEAD = 0.02  # Of a thigh's length: it settles which way a straight leg bends.
KNEE_FOLLOWS = 0.6  # The share of a foot's turn that its knee takes.


def pose(playbook: Playbook, controls: np.ndarray, placed: bool, launch: Launcher) -> np.ndarray:
    """(n, joints, 7) float32, in each parent's frame, or `placed` in the character's."""
    controls, tables = np.ascontiguousarray(controls, CONTROLS), playbook.tables
    if len(controls) and not 0 <= controls["action"].min() <= controls["action"].max() < len(tables.spans):
        raise ValueError("the controls name an action that this character lacks")
    poses = np.empty((len(controls), len(tables.parents), 7), np.float32)
    launch(_pose, len(controls), tables, controls, placed, poses, least=128)
    return poses


@kernel
def _pose(start: int, stop: int, tables: Tables, controls: np.ndarray, placed: bool, poses: np.ndarray) -> None:
    samples = scratch(MIX, np.float64)
    for k in range(start, stop):
        control, joints = controls[k], poses[k]
        n = mix(tables, control, samples)
        _blend(tables, samples, n, joints)
        for axis in range(3):
            joints[0, 4 + axis] += control.shift[axis]
        for side in range(len(tables.legs)):
            foot, footing = control.feet[side], tables.footing
            target = (
                mixed(footing, samples, n, side, ANKLE) + foot[0],
                mixed(footing, samples, n, side, ANKLE + 1) + foot[1],
                mixed(footing, samples, n, side, ANKLE + 2) + foot[2],
            )
            _reach(tables, side, target, f8(foot[3]), f8(foot[4]), joints)
        if placed:
            _place(tables.parents, joints)


@helper
def _blend(tables: Tables, samples: np.ndarray, n: int, joints: np.ndarray) -> None:
    for joint in range(len(joints)):
        for column in range(7):
            joints[joint, column] = 0.0
        for k in range(0, n, SAMPLE):
            row, weight = int(samples[k + ROW]), samples[k + (UPPER if tables.is_upper[joint] else LOWER)]
            later = np.float32(weight * samples[k + BETWEEN])
            earlier = np.float32(weight) - later
            for column in range(7):
                joints[joint, column] += (
                    earlier * tables.poses[row, joint, column] + later * tables.poses[row + 1, joint, column]
                )
        x, y, z, w = turn_of(joints, joint)
        share = 1.0 / math.sqrt(x * x + y * y + z * z + w * w + 1e-24)
        set_turn(joints, joint, (x * share, y * share, z * share, w * share))


@subroutine
def _reach(tables: Tables, side: int, target: Vector, yaw: float, pitch: float, joints: np.ndarray) -> None:
    """Turn a leg's joints so that its ankle is at the target, and its foot as before but for `yaw` and `pitch`."""
    upper, lower, ankle = tables.legs[side, 0], tables.legs[side, 1], tables.legs[side, 2]
    pelvis, hip, above = (0.0, 0.0, 0.0, 1.0), spot_of(joints, upper), tables.parents[upper]
    while above >= 0:
        hip = plus(spot_of(joints, above), turned(turn_of(joints, above), hip), 1.0)
        pelvis, above = after(turn_of(joints, above), pelvis), tables.parents[above]
    thigh = after(pelvis, turn_of(joints, upper))
    shin = after(thigh, turn_of(joints, lower))
    foot = after(shin, turn_of(joints, ankle))
    femur, tibia = turned(thigh, spot_of(joints, lower)), turned(shin, spot_of(joints, ankle))
    a, b = math.sqrt(inner(femur, femur)), math.sqrt(inner(tibia, tibia))

    # The whole leg swings to the target, and turns with the foot. Then it bends in its own plane.
    leg, wanted = plus(femur, tibia, 1.0), plus(target, hip, -1.0)
    way = direction(wanted)
    swing = after(about(way, -KNEE_FOLLOWS * yaw), between(leg, way))
    knee = turned(swing, plus(femur, turned(thigh, (1.0, 0.0, 0.0)), KNEE_AHEAD * a))
    out = direction(plus(knee, way, -inner(knee, way)))
    span = min(max(inner(wanted, way), abs(a - b) + 0.05 * a), STRAIGHTEST * (a + b))
    along = (a * a - b * b + span * span) / (2.0 * span)
    knee = plus(plus((0.0, 0.0, 0.0), way, along), out, math.sqrt(max(a * a - along * along, 0.0)))

    thigh = after(between(turned(swing, femur), knee), after(swing, thigh))
    shin = after(between(turned(swing, tibia), plus(plus((0.0, 0.0, 0.0), way, span), knee, -1.0)), after(swing, shin))
    foot = after(after(about((0.0, 0.0, 1.0), yaw), about((0.0, -1.0, 0.0), pitch)), foot)
    set_turn(joints, upper, after(back(pelvis), thigh))
    set_turn(joints, lower, after(back(thigh), shin))
    set_turn(joints, ankle, after(back(shin), foot))


@helper
def _place(parents: np.ndarray, joints: np.ndarray) -> None:
    for joint in range(1, len(joints)):
        above = turn_of(joints, parents[joint])
        spot = plus(spot_of(joints, parents[joint]), turned(above, spot_of(joints, joint)), 1.0)
        set_turn(joints, joint, after(above, turn_of(joints, joint)))
        joints[joint, 4], joints[joint, 5], joints[joint, 6] = spot
