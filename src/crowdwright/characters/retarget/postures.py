"""What a clip says of a body, in terms that any biped can follow."""

from dataclasses import dataclass, replace

import numpy as np

from crowdwright.characters.anatomy import Biped
from crowdwright.characters.retarget.frames import bind_hinge, frame_of, limb_frames, mean_turn, yaw_of
from crowdwright.rig import Clip, Skeleton, turns

NEUTRAL_SHARE = 0.25  # Of a capture's frames: those in which a part is nearest to rest show how it rests.
FLAT_SHARE = 0.12  # A runner's foot is flat for no more than this.
SLOUCH = np.radians(7)  # A trunk that leans this little shows only where the rig puts its shoulders.
STANCE = 0.04  # Of the leg: an ankle this near its lowest is on the floor.
ANKLE_HEIGHT, FOOT_LENGTH = 0.09, 0.15  # Of the leg, where no toe tells.


@dataclass(frozen=True, eq=False)
class Postures:
    """A row for each frame. Turns are from standing at ease, facing +X; lengths are in legs. The left comes first."""

    duration: float
    pelvis: np.ndarray  # (n, 4)
    chest: np.ndarray
    head: np.ndarray
    collars: np.ndarray  # (n, 2, 4)
    arms: np.ndarray  # (n, 2, 2, 4): as `limb_frames` gives them
    wrists: np.ndarray  # (n, 2, 4): each hand's turn within its forearm's frame
    legs: np.ndarray  # (n, 2, 2, 4)
    feet: np.ndarray  # (n, 2, 4)
    toes: np.ndarray  # (n, 2): radians by which they are bent up
    hips: np.ndarray  # (n, 3). Heights are from that of an ankle whose foot is flat on the floor.
    ankles: np.ndarray  # (n, 2, 3)
    ball: np.ndarray  # (3,): from the ankle of a flat foot to what it rolls over
    hip_width: float
    is_capture: bool = False  # Its floor is only roughly at 0.


def postures_of(skeleton: Skeleton, biped: Biped, clip: Clip) -> Postures:
    """For a character, whose bind pose stands on the floor facing +X."""
    placed, bind = skeleton.placed(clip.poses.astype(float)), skeleton.positions
    hinges = [bind_hinge(bind[limb], is_leg=at < 2) for at, limb in enumerate((*biped.legs, *biped.arms))]
    forearms = np.array([limb_frames(bind[arm], hinge)[1] for arm, hinge in zip(biped.arms, hinges[2:], strict=True)])
    turn = placed[..., :4].copy()
    limbs = _limbs(biped, placed, hinges)
    turn[:, biped.arms[:, 2]] = turns.times(turn[:, biped.arms[:, 2]], forearms)
    return _gathered(biped, clip, placed[..., 4:], turn, limbs, bind[biped.legs[:, 2], 2])


def captured_postures(skeleton: Skeleton, biped: Biped, clip: Clip) -> Postures:
    """For a capture with Z up. Its zero pose may be no posture, so how each part rests is read from the motion."""
    placed = skeleton.placed(clip.poses.astype(float))
    points, turn = placed[..., 4:], placed[..., :4].copy()

    def settle(joint: int | None, rest: np.ndarray, when: np.ndarray) -> None:
        if joint is not None:
            own = placed[:, joint, :4]
            turn[:, joint] = turns.times(own, mean_turn(turns.times(turns.inverse(own), rest)[when]))

    trunk, left = turns.unit(biped.trunk(points)), biped.left(points)
    upright = _least(-trunk[:, 2], 2 * NEUTRAL_SHARE)
    lean = np.arccos(np.clip(trunk[:, 2:], -1, 1))
    axis = turns.unit(turns.Z + (trunk - turns.Z) * np.clip(1 - SLOUCH / max(lean[upright].mean(), 1e-9), 0, 1))
    shoulders = points[:, biped.arms[0, 0]] - points[:, biped.arms[1, 0]]
    settle(biped.chest, frame_of(axis, shoulders), upright)
    settle(biped.pelvis, frame_of(turns.unit(axis + turns.Z), left), upright)
    level = turns.about(turns.Z, yaw_of(left + turns.unit(shoulders)))
    settle(biped.neck[-1] if biped.neck else None, level, upright)

    ahead = turns.turned(turn[:, biped.chest], turns.X)
    expected = [left, left, *(np.cross(turns.unit(np.diff(points[:, a[:2]], axis=1)[:, 0]), ahead) for a in biped.arms)]
    hinges = [_hinge(placed, *each) for each in zip((*biped.legs, *biped.arms), expected, strict=True)]
    limbs, floors = _limbs(biped, placed, hinges), np.zeros(2)
    for side, (ankle, wrist) in enumerate(zip(biped.legs[:, 2], biped.arms[:, 2], strict=True)):
        hanging = _least(points[:, wrist, 2] - points[:, biped.arms[side, 0], 2], NEUTRAL_SHARE)
        settle(wrist, limbs[:, 2 + side, 1], hanging)
        settle(biped.collars[side], turn[:, biped.chest], hanging)
        toe = biped.toes[side]
        flat = _flat(points[:, ankle], points[:, ankle if toe is None else toe], clip)
        foot_left = left if toe is None else np.cross(turns.Z, points[:, toe] - points[:, ankle])
        for joint in (ankle, toe):
            settle(joint, turns.about(turns.Z, yaw_of(foot_left)), flat)
        floors[side] = np.median(points[flat, ankle, 2])
    if np.ptp(floors) > STANCE * biped.leg_length(points):  # One foot is never put down.
        floors[:] = floors.min()
    return replace(_gathered(biped, clip, points, turn, limbs, floors), is_capture=True)


def _least(values: np.ndarray, share: float) -> np.ndarray:
    return values <= np.quantile(values, share)


def _flat(ankle: np.ndarray, toe: np.ndarray, clip: Clip) -> np.ndarray:
    """The frames in which a foot is low and still at both ends."""
    ends, rate = np.stack([ankle, toe], axis=1), (len(ankle) - 1) / clip.duration
    speeds = np.linalg.norm(np.gradient(ends, axis=0), axis=-1) * rate
    return _least(
        (ends[..., 2] + 0.1 * speeds).sum(axis=1), FLAT_SHARE
    )  # With how far it moves in a tenth of a second.


def _hinge(placed: np.ndarray, limb: np.ndarray, expected: np.ndarray) -> np.ndarray:
    """The axis that a limb bends about, in its upper bone's own frame. One that never bends gets what is `expected`."""
    bones = turns.unit(np.diff(placed[:, limb, 4:], axis=1))
    bend = np.cross(bones[:, 0], bones[:, 1])
    evidence = bend * np.linalg.norm(bend, axis=-1, keepdims=True) + 0.02 * expected
    return turns.unit(turns.turned(turns.inverse(placed[:, limb[0], :4]), evidence).mean(axis=0))


def _limbs(biped: Biped, placed: np.ndarray, hinges: list[np.ndarray]) -> np.ndarray:
    """(n, 4, 2, 4): the legs and then the arms."""
    limbs = np.concatenate([biped.legs, biped.arms])
    return limb_frames(placed[:, limbs, 4:], turns.turned(placed[:, limbs[:, 0], :4], np.array(hinges)))


def _gathered(
    biped: Biped, clip: Clip, points: np.ndarray, turn: np.ndarray, limbs: np.ndarray, floors: np.ndarray
) -> Postures:
    leg, feet = biped.leg_length(points), turn[:, biped.legs[:, 2]]
    toes, ball = np.zeros((len(points), 2)), np.array([FOOT_LENGTH, 0, -ANKLE_HEIGHT])
    if None not in biped.toes:
        toe_joints = np.array(biped.toes)
        pointing = turns.turned(turns.times(turns.inverse(feet), turn[:, toe_joints]), turns.X)
        toes = np.arctan2(pointing[..., 2], pointing[..., 0])
        spans = points[:, toe_joints] - points[:, biped.legs[:, 2]]
        ball = turns.turned(turns.inverse(feet), spans).mean(axis=(0, 1)) / leg
    return Postures(
        duration=clip.duration,
        pelvis=turn[:, biped.pelvis],
        chest=turn[:, biped.chest],
        head=turn[:, biped.neck[-1] if biped.neck else biped.chest],
        collars=turn[:, [biped.chest if collar is None else collar for collar in biped.collars]],
        arms=limbs[:, 2:],
        wrists=turns.times(turns.inverse(limbs[:, 2:, 1]), turn[:, biped.arms[:, 2]]),
        legs=limbs[:, :2],
        feet=feet,
        toes=toes,
        hips=(biped.hips(points) - floors.mean() * turns.Z) / leg,
        ankles=(points[:, biped.legs[:, 2]] - floors[:, None] * turns.Z) / leg,
        ball=ball,
        hip_width=float(np.linalg.norm(points[0, biped.legs[0, 0]] - points[0, biped.legs[1, 0]]) / leg),
    )
