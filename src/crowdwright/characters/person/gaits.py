"""From a stroll to a sprint. Cadences, strides and angles are those of ordinary adults."""

from dataclasses import dataclass

import numpy as np

from crowdwright.characters.keying import CYCLE, clip_of, turn, vectors, wave
from crowdwright.characters.person.footwork import Footwork
from crowdwright.characters.person.posture import Posture, leg_length
from crowdwright.characters.person.skeleton import AT
from crowdwright.rig import Clip, turns

STRAIGHTEST = 10.0  # degrees of knee: a straighter leg would pop when its foot is planted anew


@dataclass(frozen=True)
class Gait:
    """Swings are either way from the middle, in metres or degrees."""

    speed: float  # m/s
    feet: Footwork
    bob: float  # Up at mid-stance in a walk, and down in a run.
    bob_peak: float  # The phase of that.
    sway: float
    hip_yaw: float
    hip_roll: float
    chest_yaw: float
    lean: float
    arm: tuple[float, float]  # The middle and the swing, forwards.
    elbow: tuple[float, float]

    def pelvis(self, phase: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Its place about the mean height, and its turn: each hip goes forward with its foot, and drops unloaded."""
        place = vectors(0, self.sway * wave(phase, 0.03), self.bob * wave(2 * phase, 2 * self.bob_peak))
        return place, turn(0.6 * self.lean, self.hip_roll * wave(phase, -0.06), self.hip_yaw * wave(phase, 0.27))

    def hip(self, phase: np.ndarray) -> np.ndarray:
        place, rotation = self.pelvis(phase)
        return place + turns.turned(rotation, AT["LeftUpLeg"] - AT["Hips"])

    def height(self) -> np.ndarray:
        """As high as the standing leg allows."""
        stance = np.linspace(self.feet.lands, self.feet.leaves, 100)
        x, y, z = (self.feet.stance(stance).ankle - self.hip(stance)).T
        return turns.Z * (z + np.sqrt(leg_length(STRAIGHTEST) ** 2 - x**2 - y**2)).min()

    def clip(self) -> Clip:
        height, (hips, pelvis) = self.height(), self.pelvis(CYCLE)
        nod = wave(2 * CYCLE, 2 * self.bob_peak + 0.6)
        chest = turn(self.lean + 0.6 * nod, -0.3 * self.hip_roll * wave(CYCLE), -self.chest_yaw * wave(CYCLE, 0.27))
        posture = Posture(hips + height, pelvis, chest, turn(0.3 * self.lean + 0.3 * nod))
        for side, phase in enumerate((CYCLE, CYCLE + 0.5)):
            posture.stand(side, self.feet.foot(phase, lambda at: self.hip(at) + height))
            # Each joint trails the one that it hangs from.
            forward, folded, trailing = (wave(phase, peak) for peak in (0.27, 0.32, 0.45))
            elbow = self.elbow[0] + self.elbow[1] * folded
            posture.shrug(side, -2, 0.12 * self.arm[1] * forward)
            posture.swing(side, self.arm[0] + self.arm[1] * forward, 9 + self.elbow[0] / 20, elbow, 12 + 6 * forward)
            posture.hand(side, 10, 4, 5 * trailing)
        return clip_of(posture.poses, self.feet.stride / self.speed, self.feet.stride)


# fmt: off
GAITS = {
    "stroll": Gait(
        0.6,
        Footwork(0.9, (-0.045, 0.08), 6, -0.28, -0.16, 0.1, 0.36, 13, 42, ((0.3, 12, 52, 32), (0.65, 22, 36, 2))),
        bob=0.007, bob_peak=0.02, sway=0.024, hip_yaw=3.5, hip_roll=2.5, chest_yaw=2.5, lean=1, arm=(-2, 9), elbow=(16, 5),
    ),
    "walk": Gait(
        1.35,
        Footwork(1.45, (-0.06, 0.068), 5, -0.255, -0.14, 0.04, 0.35, 21, 62, ((0.3, 10, 62, 48), (0.65, 26, 38, 0))),
        bob=0.018, bob_peak=0.01, sway=0.017, hip_yaw=6, hip_roll=3, chest_yaw=4, lean=3, arm=(-4, 19), elbow=(23, 12),
    ),
    "hurry": Gait(
        2.0,
        Footwork(1.7, (-0.07, 0.062), 4, -0.24, -0.13, 0.02, 0.33, 24, 68, ((0.3, 10, 66, 52), (0.65, 29, 42, 0))),
        bob=0.022, bob_peak=0.01, sway=0.013, hip_yaw=8, hip_roll=3.5, chest_yaw=6, lean=6, arm=(-6, 26), elbow=(45, 18),
    ),
    "run": Gait(
        3.0,
        Footwork(2.2, (-0.03, 0.055), 4, -0.125, -0.05, 0.02, 0.22, 12, 58, ((0.3, -5, 80, 85), (0.55, 30, 88, 50), (0.8, 40, 42, -2))),
        bob=-0.035, bob_peak=0.02, sway=0.008, hip_yaw=6, hip_roll=3.5, chest_yaw=10, lean=9, arm=(-14, 30), elbow=(88, 12),
    ),
    "sprint": Gait(
        6.0,
        Footwork(3.6, (-0.03, 0.05), 3, -0.08, -0.03, 0.01, 0.14, 6, 60, ((0.28, -8, 105, 115), (0.55, 48, 120, 65), (0.8, 58, 55, -2))),
        bob=-0.028, bob_peak=0.01, sway=0.005, hip_yaw=8, hip_roll=4, chest_yaw=13, lean=14, arm=(-8, 52), elbow=(85, 22),
    ),
}
# fmt: on
