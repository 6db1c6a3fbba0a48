"""Put a character into postures."""

import numpy as np

from crowdwright.characters.anatomy import Body
from crowdwright.characters.anatomy.limbs import path_to
from crowdwright.characters.retarget.frames import bind_hinge, limb_frames, part_way
from crowdwright.characters.retarget.legs import with_legs
from crowdwright.characters.retarget.postures import Postures
from crowdwright.rig import Clip, turns

MOST_TOE_BEND = np.radians(55)
USUAL_SPREAD, MOST_SPREAD = np.radians((7, 35))  # of a hanging arm from the trunk
ARM_RADIUS = 0.09  # Of its length.
FOREARM_TWIST = 0.5  # The share of a hand's twist that the forearm takes, or the wrist would be wrung thin.


def worn(postures: Postures, body: Body) -> Clip:
    biped = body.biped
    assert biped is not None
    turned = _trunk(postures, body) | _arms(postures, body)
    for side, (ankle, toe) in enumerate(zip(biped.legs[:, 2], biped.toes, strict=True)):
        turned[ankle] = postures.feet[:, side]
        if toe is not None:
            bend = turns.about(turns.Y, -np.clip(postures.toes[:, side], 0, MOST_TOE_BEND))
            turned[toe] = turns.times(postures.feet[:, side], bend)
    return body.clip(with_legs(postures, body, _placed(body, turned)), postures.duration)


def _trunk(postures: Postures, body: Body) -> dict[int, np.ndarray]:
    assert body.biped is not None
    biped, heights = body.biped, body.skeleton.positions[:, 2]
    turned = dict.fromkeys(path_to(body.skeleton.parents, biped.pelvis), postures.pelvis)
    for joints, lower, upper, base in (
        (biped.spine, postures.pelvis, postures.chest, biped.hips(body.skeleton.positions)[2]),
        (biped.neck, postures.chest, postures.head, heights[biped.chest]),
    ):
        for at, joint in enumerate(joints):
            risen = (heights[joint] - base) / max(heights[joints[-1]] - base, 1e-9)
            turned[joint] = part_way(lower, upper, np.clip(max(risen, (at + 1) / len(joints)), 0, 1))
    return turned


def _arms(postures: Postures, body: Body) -> dict[int, np.ndarray]:
    assert body.biped is not None
    turned = {}
    for side, (joints, collar) in enumerate(zip(body.biped.arms, body.biped.collars, strict=True)):
        points = body.skeleton.positions[joints]
        upper, lower = turns.inverse(limb_frames(points, bind_hinge(points, is_leg=False)))
        bones, wrist = postures.arms[:, side], postures.wrists[:, side]
        hanging = np.clip(-(turns.turned(bones[:, 0], turns.Z) * turns.turned(postures.chest, turns.Z)).sum(-1), 0, 1)
        outwards = turns.about(turns.turned(postures.chest, turns.X), (1 - 2 * side) * _spread(body, joints) * hanging)
        upper_arm, forearm = turns.times(outwards, bones.swapaxes(0, 1))
        twist = part_way(turns.IDENTITY, turns.unit(wrist * (0, 0, 1, 1)), FOREARM_TWIST)
        turned[joints[0]] = turns.times(upper_arm, upper)
        turned[joints[1]] = turns.times(turns.times(forearm, twist), lower)
        turned[joints[2]] = turns.times(turns.times(forearm, wrist), lower)
        if collar is not None:
            turned[collar] = postures.collars[:, side]
    return turned


def _spread(body: Body, arm: np.ndarray) -> float:
    """The radians by which a hanging arm must be held out farther than a person's, to pass this body's hips."""
    assert body.biped is not None
    skeleton, vertices, owners = body.skeleton, body.mesh.vertices, body.mesh.joints[:, 0]
    shoulder, elbow, wrist = skeleton.positions[arm]
    length = np.linalg.norm(elbow - shoulder) + np.linalg.norm(wrist - elbow)
    drops, outs = shoulder[2] - vertices[:, 2], np.sign(shoulder[1]) * (vertices[:, 1] - shoulder[1])
    is_arm = np.any([skeleton.branch(top) for top in body.biped.arms[:, 0]], axis=0)[owners]
    beside = ~is_arm & (drops > 0.6 * length) & (drops < 1.2 * length)
    if not beside.any():
        return 0.0
    needed = np.arctan2(outs[beside] + ARM_RADIUS * length, drops[beside]).max()
    return float(np.clip(needed, USUAL_SPREAD, MOST_SPREAD) - USUAL_SPREAD)


def _placed(body: Body, turned: dict[int, np.ndarray]) -> np.ndarray:
    """Every other joint turns with its parent."""
    skeleton = body.skeleton
    placed, offsets = np.zeros((len(turned[0]), len(skeleton), 7)), skeleton.bind_pose[:, 4:]
    placed[:, 0, :4] = turned[0]
    for joint in range(1, len(skeleton)):
        parent = placed[:, skeleton.parents[joint]]
        placed[:, joint, :4] = turned.get(joint, parent[:, :4])
        placed[:, joint, 4:] = parent[:, 4:] + turns.turned(parent[:, :4], offsets[joint])
    return placed
