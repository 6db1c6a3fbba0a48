"""Standing, stepping on the spot, sitting, and the ways between."""

from functools import cache

import numpy as np
from numpy.typing import ArrayLike

from crowdwright.characters.character import SEAT_HEIGHT
from crowdwright.characters.keying import CYCLE, clip_of, ease, held, shares_of, turn, vectors, wave
from crowdwright.characters.person.posture import STANDING, Foot, Posture
from crowdwright.rig import Clip, turns

UPRIGHT = np.array([0.0, 0.0, 0.9463])  # The hips, as high as leaves the knees unlocked while the weight shifts.
SEATED = np.array([STANDING[0] - 0.36, 0.0, SEAT_HEIGHT + 0.122])
RECLINE = -8.0  # degrees that the pelvis rolls back on a seat
SLOUCH = 7.0  # degrees that the chest then leans forwards
ON_THIGH = np.array([0.098, 0.035, -0.2])  # The left wrist, from the hip and in the frame of the thigh.


def standing(hips: np.ndarray, pelvis: np.ndarray, chest: np.ndarray, head: np.ndarray) -> Posture:
    """With both feet in their resting places. The arms are still to be posed."""
    posture = Posture(hips, pelvis, chest, head)
    for side in (0, 1):
        posture.stand(side, Foot(STANDING))
    return posture


def hang(posture: Posture, side: int, forward: ArrayLike = 0.0, shrug: ArrayLike = 0.0, out: float = 0.0) -> None:
    posture.shrug(side, np.asarray(shrug) - 2)
    posture.swing(side, np.asarray(forward) - 3, 8.5 + out - np.asarray(shrug), 15 + np.asarray(forward), 14)
    posture.hand(side, 10, 4)


def idle(duration: float = 8.0) -> Clip:
    share = shares_of(duration)
    breath = (1 - wave(2 * share)) / 2
    weight = held(share, 0.04, 0.5, 0.17) - held(share, 0.46, 0.98, 0.17)
    glance = 24 * held(share, 0.14, 0.4, 0.08) - 19 * held(share, 0.6, 0.84, 0.08)
    hips = UPRIGHT + vectors(0.004 * breath, 0.02 * weight, -0.0025 * weight**2)
    chest = turn(-1.2 * breath, -1.2 * weight, 0.12 * glance)
    posture = standing(hips, turn(0, 1.4 * weight, 2 * weight), chest, turn(1.5 * weight, 0, glance))
    for side, sign in enumerate((1, -1)):
        hang(posture, side, 1.5 * sign * weight, 1.2 * breath)
    return clip_of(posture.poses, duration)


def stepping(duration: float = 1.1) -> Clip:
    over = wave(CYCLE)
    hips = UPRIGHT + vectors(0, 0.022 * over, -0.004 + 0.002 * wave(2 * CYCLE))
    posture = Posture(hips, turn(0, 1.2 * over), turn(1, -0.8 * over), turn())
    for side, phase in enumerate((CYCLE, (CYCLE + 0.5) % 1)):
        lift = np.sin(np.pi * np.clip((phase - 0.28) / 0.44, 0, 1)) ** 2
        posture.stand(side, Foot(STANDING + vectors(0, 0, 0.06 * lift), 9 * lift**2, 3 * lift**2))
        hang(posture, side, 1 + 3 * wave(phase, 0.05), out=2)
    return clip_of(posture.poses, duration, 0.0)


def sit(duration: float = 8.0) -> Clip:
    share = shares_of(duration)
    breath = (1 - wave(2 * share)) / 2
    glance = 17 * held(share, 0.55, 0.86, 0.09) - 20 * held(share, 0.1, 0.38, 0.09)
    interest = held(share, 0.3, 0.95, 0.25)
    chest = turn(SLOUCH - 1.2 * breath + 4 * interest, 0, 0.12 * glance)
    posture = standing(np.tile(SEATED, (len(share), 1)), turn(RECLINE), chest, turn(-2 * interest, 0, glance))
    _lay_hands(posture, np.ones_like(share), shrug=breath)
    return clip_of(posture.poses, duration)


def sitting_down(lean: float, duration: float = 1.2) -> Clip:
    """The hips go back and down, while the trunk leans by some degrees to keep the weight over the feet."""
    share = shares_of(duration)
    bow, settled = lean * (ease(share, 0, 0.55) - ease(share, 0.5, 1)), ease(share, 0.4, 1)
    hips = UPRIGHT + (SEATED - UPRIGHT) * vectors(ease(share, 0, 0.85), 0, ease(share, 0, 0.8))
    posture = standing(hips, turn(RECLINE * settled + 0.7 * bow), turn(SLOUCH * settled + bow), turn(0.35 * bow))
    _lay_hands(posture, ease(share, 0, 0.7), bow=bow)
    return clip_of(posture.poses, duration, loops=False)


def _lay_hands(posture: Posture, laid: np.ndarray, shrug: ArrayLike = 0.0, bow: ArrayLike = 0.0) -> None:
    """From hanging, at 0, to lying on the thighs. They go round the thighs, in whose frames their way is given."""
    (hanging, upper_arm), share = _hanging_arm(), laid[:, None]
    slide = vectors(bow) * (-0.0003, 0, -0.0016)  # Towards the knees, as the trunk leans.
    way = hanging + (ON_THIGH - hanging) * share + share * (1 - share) * (0.09, 0.05, 0) + slide * share
    elbow_towards = (1 - share) * upper_arm + share * (-0.3, 0.08, -0.1)
    for side in (0, 1):
        thigh = posture.placed(side, "UpLeg")
        posture.shrug(side, np.asarray(shrug) - 2, 4 * laid)
        wrist = thigh[:, 4:] + turns.turned(thigh[:, :4], way)
        posture.reach(side, wrist, elbow_towards)
        posture.hand(side, 10 + 65 * laid, 4 - laid * (12 + 0.45 * np.asarray(bow)))


@cache
def _hanging_arm() -> tuple[np.ndarray, np.ndarray]:
    """The wrist in the frame of the thigh, and the way from the shoulder to the elbow."""
    upright = standing(UPRIGHT[None], turn(), turn(), turn())
    hang(upright, 0)
    thigh, shoulder, elbow, wrist = (upright.placed(0, name) for name in ("UpLeg", "Arm", "ForeArm", "Hand"))
    return turns.carried(turns.undone(thigh), wrist)[:, 4:], (elbow - shoulder)[:, 4:]


def resting_clips() -> dict[str, Clip]:
    rising = sitting_down(lean=42)
    return {
        "idle": idle(),
        "turn": stepping(),
        "sit_down": sitting_down(lean=36),
        "sit": sit(),
        "stand_up": Clip(rising.poses[::-1].copy(), rising.duration),
    }
