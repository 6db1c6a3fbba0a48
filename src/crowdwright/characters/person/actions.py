"""Loops to be cued. Each says all that it has to above the waist, so it also suits one who walks or sits."""

import numpy as np

from crowdwright.characters.keying import clip_of, shares_of, turn, vectors, wave
from crowdwright.characters.person.resting import UPRIGHT, standing
from crowdwright.rig import Clip


def cheer(duration: float = 1.0) -> Clip:
    share = np.linspace(0, 1, 49)
    pump, sway = wave(2 * share), wave(share, 0.25)
    hips = UPRIGHT + vectors(0, 0.005 * sway, 0.008 * (pump - 1))
    posture = standing(hips, turn(), turn(-4 - 1.5 * pump, 2 * sway), turn(-10 - 2 * wave(2 * share, 0.1), sway))
    for side, sign in enumerate((1, -1)):
        posture.shrug(side, 22 + 4 * pump)
        wrist = vectors(0.09 - 0.02 * pump, 0.29 - 0.03 * sign * sway, 1.87 + 0.045 * pump)
        posture.reach(side, wrist, (0.4, 1, 0))
        posture.hand(side, 50, 8 * wave(2 * share, 0.2))
    return clip_of(posture.poses, duration)


def action_clips() -> dict[str, Clip]:
    return {"cheer": cheer(), "wave": cheer(), "clap": cheer()}
