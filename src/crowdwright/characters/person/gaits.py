"""From a stroll to a sprint. Cadences, strides and angles are those of ordinary adults."""

from dataclasses import dataclass

import numpy as np

from crowdwright.characters.keying import CYCLE, clip_of, turn, vectors, wave
from crowdwright.characters.person.footwork import Footwork
from crowdwright.characters.person.posture import Posture, leg_length
from crowdwright.characters.person.skeleton import AT
from crowdwright.rig import Clip, turns

# The least degrees that a standing leg is bent. A straighter one would pop when its foot is planted anew.
WALKING_KNEE, RUNNING_KNEE = 10.0, 19.0


@dataclass(frozen=True)
class Gait:
    """Swings are either way from the middle, in metres or degrees."""

    feet: Footwork
    speed: float  # m/s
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
        return (
            turns.Z * (z + np.sqrt(leg_length(WALKING_KNEE if self.bob > 0 else RUNNING_KNEE) ** 2 - x**2 - y**2)).min()
        )

    def clip(self) -> Clip:
        height, (hips, pelvis) = self.height(), self.pelvis(CYCLE)
        nod = wave(2 * CYCLE, 2 * self.bob_peak + 0.6)
        chest = turn(self.lean + 0.6 * nod, -0.3 * self.hip_roll * wave(CYCLE), -self.chest_yaw * wave(CYCLE, 0.27))
        posture = Posture(hips + height, pelvis, chest, turn(0.3 * self.lean + 0.3 * nod))
        for side, phase in enumerate((CYCLE, CYCLE + 0.5)):
            posture.stand(side, self.feet.foot(phase, lambda at: self.hip(at) + height))
            # Each joint trails the one that it hangs from.
            forward, folded, trailing = (wave(phase, peak) for peak in (0.25, 0.29, 0.42))
            elbow = self.elbow[0] + self.elbow[1] * folded
            posture.shrug(side, -2, 0.12 * self.arm[1] * forward)
            # A bent arm comes in before the chest, and opens to clear the hip on its way back.
            inward = 9 - 2 * forward + self.elbow[0] / 10 * (forward - 0.8)
            posture.swing(side, self.arm[0] + self.arm[1] * forward, 8.5 + self.elbow[0] / 16, elbow, inward)
            posture.hand(side, 10, 0, 5 * trailing)
        return clip_of(posture.poses, self.feet.stride / self.speed, self.feet.stride)


# fmt: off
GAITS = {
    "stroll": Gait(
        Footwork(
            stride=0.76, under=(-0.012, 0.08), toe_out=6, strike=10, push=26, snap=2.18,
            lands=-0.281, flat=-0.161, rises=0.156, leaves=0.359,
            swing=((0.25, 8.9, 48.7, 24), (0.5, 20.0, 40.8, 8), (0.75, 23.9, 22.0, -3)),
        ),
        speed=0.6, bob=0.0051, bob_peak=0.017, sway=0.024, hip_yaw=3.5, hip_roll=2.5,
        chest_yaw=2.5, lean=1, arm=(-2, 9), elbow=(16, 5),
    ),
    "walk": Gait(
        Footwork(
            stride=1.45, under=(-0.033, 0.068), toe_out=5, strike=20, push=61, snap=2.47,
            lands=-0.254, flat=-0.144, rises=0.084, leaves=0.336,
            swing=((0.25, 7.0, 61.2, 56), (0.5, 27.8, 54.4, 18), (0.75, 33.7, 23.9, -10)),
        ),
        speed=1.35, bob=0.0171, bob_peak=0.001, sway=0.017, hip_yaw=6, hip_roll=3,
        chest_yaw=4, lean=3, arm=(-5, 18), elbow=(22, 10),
    ),
    "hurry": Gait(
        Footwork(
            stride=1.7, under=(-0.042, 0.062), toe_out=4, strike=23, push=65, snap=2.47,
            lands=-0.242, flat=-0.132, rises=0.059, leaves=0.313,
            swing=((0.25, 6.0, 64.2, 60), (0.5, 31.0, 59.3, 22), (0.75, 37.9, 27.6, -12)),
        ),
        speed=2.0, bob=0.0207, bob_peak=0.007, sway=0.013, hip_yaw=8, hip_roll=3.5,
        chest_yaw=6, lean=6, arm=(-9, 24), elbow=(42, 14),
    ),
    "run": Gait(
        Footwork(
            stride=2.2, under=(-0.042, 0.055), toe_out=4, strike=12, push=55, snap=2.00,
            lands=-0.113, flat=-0.038, rises=0.005, leaves=0.212,
            swing=((0.15, -15.1, 42.8, 76), (0.45, 15.6, 91.5, 82), (0.72, 41.2, 61.7, 14), (0.9, 27.7, 19.9, -14)),
        ),
        speed=3.0, bob=-0.0343, bob_peak=0.027, sway=0.008, hip_yaw=6, hip_roll=3.5,
        chest_yaw=10, lean=9, arm=(-17, 29), elbow=(99, 13),
    ),
    "sprint": Gait(
        Footwork(
            stride=3.6, under=(-0.058, 0.05), toe_out=3, strike=6, push=55, snap=2.00,
            lands=-0.070, flat=-0.020, rises=0.005, leaves=0.139,
            swing=((0.15, -19.5, 58.6, 100), (0.45, 22.7, 123.4, 106), (0.72, 61.8, 84.2, 22), (0.9, 38.3, 27.5, -10)),
        ),
        speed=6.0, bob=-0.0280, bob_peak=0.022, sway=0.005, hip_yaw=8, hip_roll=4,
        chest_yaw=13, lean=14, arm=(-10, 50), elbow=(94, 20),
    ),
}
# fmt: on
