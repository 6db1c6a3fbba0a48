"""Loops to be cued. Each says all that it has to above the waist, so it also suits one who walks or sits."""

from crowdwright.characters.keying import CYCLE, clip_of, turn, vectors, wave
from crowdwright.characters.person.resting import UPRIGHT, hang, standing
from crowdwright.rig import Clip


def cheer(duration: float = 1.1) -> Clip:
    """Both arms are thrown up into a V twice, one a little after the other, while the body sways once."""
    sway = wave(CYCLE, 0.25)
    hips = UPRIGHT + vectors(0, 0.012 * sway, 0.009 * (wave(2 * CYCLE, -0.08) - 1) - 0.001)
    chest = turn(-0.5 - 2.5 * wave(2 * CYCLE), 3.5 * sway, 3 * wave(CYCLE))
    posture = standing(hips, turn(), chest, turn(-10 - 4 * wave(2 * CYCLE, 0.1), sway))
    for side, sign in enumerate((1, -1)):
        pump = wave(2 * CYCLE, 0.04 * sign)
        posture.shrug(side, 20 + 6 * pump)
        raised = vectors(0.14 - 0.03 * pump, 0.15 + 0.035 * pump - 0.02 * sign * sway, 0.403 + 0.055 * pump)
        # With the elbows to the front, a blend into this lifts the arms forwards, and not through the neighbours.
        posture.reach(side, posture.placed(side, "Arm")[:, 4:] + raised, (1, 0.4, -0.3))
        posture.hand(side, 45, 7 * wave(2 * CYCLE, 0.2) - 8)
    return clip_of(posture.poses, duration)


def greeting(duration: float = 1.3) -> Clip:
    """The right hand, palm forwards above the head, goes to and fro twice."""
    out = wave(2 * CYCLE)
    hips = UPRIGHT + vectors(0, 0.002 * out, -0.0005)
    posture = standing(hips, turn(), turn(1, -3 - 0.6 * out, -3), turn(-4, -3 + wave(CYCLE)))
    hang(posture, 0, 7 + 0.8 * out, out=4.5)
    posture.shrug(1, 17)
    posture.reach(1, vectors(0.17, 0.29 + 0.075 * out, 1.775 - 0.012 * out), (-0.1, 1, -0.6))
    posture.hand(1, 35, -14, -15 * wave(2 * CYCLE, 0.14))
    return clip_of(posture.poses, duration)


def clap(duration: float = 0.75) -> Clip:
    """Twice, before the chest."""
    apart = (1 - wave(2 * CYCLE)) / 2
    posture = standing(UPRIGHT + vectors(0, 0, -0.001 * apart), turn(), turn(3 - 0.6 * apart), turn(-2 + wave(CYCLE)))
    for side in (0, 1):
        posture.shrug(side, 0, 7 - 2 * apart)
        posture.reach(side, vectors(0.265, 0.026 + 0.08 * apart, 1.225 + 0.008 * apart), (-0.3, 0.45, -1))
        posture.hand(side, -12, 4 * apart - 33, 8)
    return clip_of(posture.poses, duration)


def action_clips() -> dict[str, Clip]:
    return {"cheer": cheer(), "wave": greeting(), "clap": clap()}
