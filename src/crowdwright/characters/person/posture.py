"""Poses a person as an animator does: the trunk first, then each limb by its angles or by where it ends."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from crowdwright.characters.keying import REFLECTED, reaching, turn
from crowdwright.characters.person.skeleton import ALONG_ARM, ARM_SPREAD, AT, JOINT, LEGS, SKELETON, THIGH
from crowdwright.characters.surface import ACROSS
from crowdwright.rig import turns

ELBOW_HINGE = np.cross(ALONG_ARM, turns.X)  # Of the left arm, which folds forwards.
STANDING = np.array([-0.025, 0.098, AT["LeftFoot"][2]])  # The left ankle at rest, with the mid-foot under the hips.
TOE_OUT = 6.0  # degrees, at rest


@dataclass(frozen=True)
class Foot:
    """Given as the left one, whichever it is."""

    ankle: np.ndarray  # (..., 3)
    pitch: ArrayLike = 0.0  # degrees that the heel is raised
    toe_pitch: ArrayLike = 0.0  # The same for the toes, against the floor.
    toe_out: float = TOE_OUT


def leg_length(knee: ArrayLike) -> np.ndarray:
    """From hip to ankle, with the knee bent by some degrees."""
    return 2 * THIGH * np.cos(np.radians(knee) / 2)


class Posture:
    """A run of poses. Limbs are given as the left one, and `side` is 0 for it or 1 for its reflection."""

    def __init__(self, hips: np.ndarray, pelvis: np.ndarray, chest: np.ndarray, head: np.ndarray) -> None:
        """The hips' positions (n, 3) and three turns, all in the character's frame. The spine and neck share them."""
        self.poses = np.tile(SKELETON.bind_pose, (len(hips), 1, 1))
        self.poses[:, 0, :4], self.poses[:, 0, 4:] = pelvis, hips
        for below, above, joints in ((pelvis, chest, ("Spine", "Spine1")), (chest, head, ("Neck", "Head"))):
            half = turns.unit(turns.times(turns.inverse(below), above) + turns.IDENTITY)
            self.poses[:, [JOINT[name] for name in joints], :4] = half[..., None, :]

    def placed(self, side: int, name: str) -> np.ndarray:
        """(n, 7): a joint in the character's frame, which for the right side is reflected on to the left."""
        joint = _joint(side, name)
        placed = self.poses[:, joint]
        while (joint := SKELETON.parents[joint]) >= 0:
            placed = turns.carried(self.poses[:, joint], placed)
        return placed * (np.r_[REFLECTED, ACROSS] if side else 1)

    def bend(self, side: int, name: str, rotation: np.ndarray) -> None:
        self.poses[:, _joint(side, name), :4] = rotation * (REFLECTED if side else 1)

    def stand(self, side: int, foot: Foot) -> None:
        pelvis, hip = self.placed(side, "Hips")[:, :4], self.placed(side, "UpLeg")[:, 4:]
        reach = foot.ankle - hip
        pole = np.cross(reach, turns.turned(turn(yaw=foot.toe_out), turns.Y))
        thigh, shin = reaching(SKELETON.positions[LEGS[0]], turns.Y, reach, pole)
        sole, toes = turn(foot.pitch, 0, foot.toe_out), turn(foot.toe_pitch, 0, foot.toe_out)
        self._chain(side, pelvis, UpLeg=thigh, Leg=shin, Foot=sole, ToeBase=toes)

    def shrug(self, side: int, up: ArrayLike, forward: ArrayLike = 0.0) -> None:
        self.bend(side, "Shoulder", turn(0, up, -np.asarray(forward)))

    def swing(self, side: int, forward: ArrayLike, out: ArrayLike, elbow: ArrayLike, inward: ArrayLike = 0.0) -> None:
        """An arm that hangs, in degrees. `inward` turns the bent forearm across the body."""
        hanging = turns.times(turn(yaw=-np.asarray(inward)), turn(roll=-ARM_SPREAD))
        self.bend(side, "Arm", turns.times(turn(-np.asarray(forward), out), hanging))
        self.bend(side, "ForeArm", turns.about(ELBOW_HINGE, np.radians(elbow)))

    def reach(self, side: int, wrist: np.ndarray, elbow_towards: ArrayLike) -> None:
        """Puts the wrist at a place in the character's frame."""
        bind = np.array([AT["LeftArm"], AT["LeftForeArm"], AT["LeftHand"]])
        reach = wrist - self.placed(side, "Arm")[:, 4:]
        upper, lower = reaching(bind, ELBOW_HINGE, reach, np.asarray(elbow_towards, float))
        self._chain(side, self.placed(side, "Shoulder")[:, :4], Arm=upper, ForeArm=lower)

    def hand(self, side: int, palm_down: ArrayLike, flex: ArrayLike = 0.0, to_thumb: ArrayLike = 0.0) -> None:
        """After the arm. The elbow and the wrist share the twist, or the skin at either would wring."""
        twist, forearm = turns.about(ALONG_ARM, np.radians(palm_down) / 2), self.poses[:, _joint(side, "ForeArm"), :4]
        self.bend(side, "ForeArm", turns.times(forearm * (REFLECTED if side else 1), twist))
        bent = turns.times(turn(roll=-np.asarray(flex)), turns.about(ELBOW_HINGE, np.radians(to_thumb)))
        self.bend(side, "Hand", turns.times(twist, bent))

    def _chain(self, side: int, parent: np.ndarray, **rotations: np.ndarray) -> None:
        """Joints that hang one from another, by their turns in the character's frame."""
        for name, rotation in rotations.items():
            self.bend(side, name, turns.times(turns.inverse(parent), rotation))
            parent = rotation


def _joint(side: int, name: str) -> int:
    return JOINT[name if name in JOINT else ("Left", "Right")[side] + name]
