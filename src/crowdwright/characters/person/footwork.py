"""The path of a foot through one cycle of a gait that plays in place."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from crowdwright.characters.keying import spline, turn, vectors
from crowdwright.characters.person.posture import Foot, leg_length
from crowdwright.characters.person.skeleton import AT, HEEL, TIP
from crowdwright.rig import turns

INSTANT = 1e-5  # of a cycle, over which a rate is measured


@dataclass(frozen=True)
class Footwork:
    """Of the left foot. Phases are shares of the cycle, and at 0 it is flat."""

    stride: float  # metres
    under: tuple[float, float]  # The ankle's x and y at phase 0.
    toe_out: float  # degrees
    lands: float  # The phase, below 0, at which the heel strikes,
    flat: float  # the sole is down,
    rises: float  # the heel lifts,
    leaves: float  # and the tip leaves the floor.
    strike: float  # degrees of toes up as it lands
    push: float  # degrees of heel up as it leaves
    snap: float  # The power of time by which the heel rises: 2 or more.
    swing: tuple[tuple[float, float, float, float], ...]  # A share of the swing; degrees of thigh, knee and heel up.

    def stance(self, phase: np.ndarray) -> Foot:
        """The foot rocks on its heel, ball and tip in turn, and whichever bears it keeps still on the floor."""
        heel = -self.strike * np.maximum((self.flat - phase) / (self.flat - self.lands), 0) ** 2
        late = np.maximum((phase - self.rises) / (self.leaves - self.rises), 0)
        pitch = self.push * late**self.snap
        tip = 0.3 * self.push * np.maximum(4 * late - 3, 0) ** 2
        ankle = AT["LeftFoot"]
        for pivot, degrees in ((AT["LeftToeBase"], pitch - tip), (TIP, tip), (HEEL, heel)):
            ankle = pivot + turns.turned(turn(degrees), ankle - pivot)
        rocked = turns.turned(turn(yaw=self.toe_out), ankle - AT["LeftFoot"])
        flat = vectors(self.under[0] - self.stride * phase, self.under[1], AT["LeftFoot"][2])
        return Foot(flat + rocked, pitch + heel, tip + heel, self.toe_out)

    def foot(self, phase: np.ndarray, hip_at: Callable[[np.ndarray], np.ndarray]) -> Foot:
        """The swing is keyed in the leg's angles, so the knee cannot lock, and meets the stance at its speed."""
        phase = (phase - self.lands) % 1 + self.lands
        ends = np.array([self.leaves, self.lands, self.leaves + INSTANT, self.lands + INSTANT])
        start, end, *later = _angles(self.stance(ends), hip_at(ends))
        rates = (np.array(later) - [start, end]) / INSTANT
        span = 1 + self.lands - self.leaves
        shares, thigh, knee, pitch = np.transpose(self.swing)
        keys = vectors(thigh - knee / 2, knee, self.under[1], pitch, pitch)
        times = self.leaves + span * np.r_[0, shares, 1]
        hip, planted = hip_at(phase), phase <= self.leaves
        angles = spline(phase, times, np.vstack([start, keys, end]), rates)
        angles[planted] = _angles(self.stance(phase[planted]), hip[planted])
        slant, knee, y, pitch, toe_pitch = angles.T
        length = np.sqrt(leg_length(knee) ** 2 - (y - hip[:, 1]) ** 2)
        x, z = hip[:, 0] + length * np.sin(np.radians(slant)), hip[:, 2] - length * np.cos(np.radians(slant))
        return Foot(vectors(x, y, z), pitch, toe_pitch, self.toe_out)


def _angles(foot: Foot, hip: np.ndarray) -> np.ndarray:
    """(n, 5): the slant of the line from hip to ankle, the knee's bend, the ankle's y, and the two pitches."""
    reach = foot.ankle - hip
    knee = 2 * np.degrees(np.arccos(np.linalg.norm(reach, axis=-1) / leg_length(0)))
    return vectors(
        np.degrees(np.arctan2(reach[:, 0], -reach[:, 2])), knee, foot.ankle[:, 1], foot.pitch, foot.toe_pitch
    )
