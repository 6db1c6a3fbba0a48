"""Beating, gliding, standing and waddling."""

import numpy as np
from numpy.typing import ArrayLike

from crowdwright.characters.bird.skeleton import ANKLE_HEIGHT, AT, JOINT, SKELETON
from crowdwright.characters.keying import (
    CYCLE,
    REFLECTED,
    clip_of,
    ease,
    held,
    reaching,
    shares_of,
    turn,
    vectors,
    wave,
)
from crowdwright.characters.surface import ACROSS, opposite
from crowdwright.rig import Clip, turns

BODY_HEIGHT = 0.103  # metres, standing
UPRIGHT = -22.0  # degrees of pitch, standing: the breast is up
STRIDE = 0.17  # metres
STANCE = 0.56  # of a stride


def flap(duration: float = 0.25) -> Clip:
    """From the top. The wing comes down spread, and goes up more quickly with its wrist folded."""
    beat = CYCLE - 0.025 * (1 - wave(CYCLE))
    fold = ((1 + wave(beat, 0.74)) / 2) ** 2
    poses = _flying(CYCLE, vectors(0, 0, 0.007 * wave(beat, 0.5)), turn(2.5 * wave(beat, 0.1)))
    inner = turn(9 * wave(beat, 0.25), 12 + 43 * wave(beat), -7 * wave(beat, 0.4) - 6 * fold)
    outer = turn(7 * wave(beat, 0.27), 22 * wave(beat, 0.2) - 8 - 18 * fold, 38 * fold)
    _both(poses, "Wing", inner, inner)
    _both(poses, "WingTip", outer, outer)
    poses[:, JOINT["Tail"], :4] = turn(7 * wave(beat, 0.55))
    return clip_of(poses, duration)


def glide(duration: float = 2.4) -> Clip:
    """The wings are held in a gull's shallow M, and trimmed against the gusts."""
    share = shares_of(duration)
    gust, tilt = wave(2 * share) + 0.4 * wave(3 * share, 0.3), wave(share, 0.25)
    poses = _flying(share, np.zeros(3), turn(0, 2 * tilt))
    _both(poses, "Wing", *(turn(1.5 * sign * tilt, 13 + 2 * gust) for sign in (1, -1)))
    _both(poses, "WingTip", *(turn(0, 2.5 * wave(2 * share, 0.15) - 21, 5 + 3 * sign * tilt) for sign in (1, -1)))
    poses[:, JOINT["Tail"], :4] = turn(2 * gust, 9 * wave(share, 0.15))
    return clip_of(poses, duration)


def idle(duration: float = 4.0) -> Clip:
    share = shares_of(duration)
    body = vectors(0, 0, BODY_HEIGHT + 0.0008 * wave(3 * share))
    look = 40 * held(share, 0.1, 0.36, 0.06) - 35 * held(share, 0.5, 0.8, 0.06)
    poses = _standing(body, turn(UPRIGHT), turn(4, 0, look), [vectors(0, 0.019, ANKLE_HEIGHT)] * 2)
    poses[:, JOINT["Tail"], :4] = turn(12 + 10 * held(share, 0.84, 0.96, 0.06))
    return clip_of(poses, duration)


def walk(duration: float = 0.4) -> Clip:
    """The body rolls over each foot, and the head is thrust on at each step."""
    ankles = []
    for phase in (CYCLE, (CYCLE + 0.5) % 1):
        swing = np.clip((phase - STANCE / 2) / (1 - STANCE), 0, 1)
        lift = 0.02 * np.sin(np.pi * swing) ** 2
        ankles.append(vectors(STRIDE * (ease(swing, 0, 1) - phase), 0.016, ANKLE_HEIGHT + lift))
    body = vectors(0.004, 0.005 * wave(CYCLE), BODY_HEIGHT - 0.017 + 0.002 * wave(2 * CYCLE))
    poses = _standing(body, turn(UPRIGHT + 6, -6 * wave(CYCLE), 5 * wave(CYCLE, 0.25)), turn(4), ankles)
    poses[:, JOINT["Head"], 4] += 0.005 * wave(2 * CYCLE, 0.6)
    poses[:, JOINT["Tail"], :4] = turn(12, 0, 8 * wave(CYCLE, 0.35))
    return clip_of(poses, duration, STRIDE)


def _flying(share: np.ndarray, place: np.ndarray, body: np.ndarray) -> np.ndarray:
    """The head keeps level, and the legs trail under the tail."""
    poses = np.tile(SKELETON.bind_pose, (len(share), 1, 1))
    poses[:, 0, :4], poses[:, 0, 4:] = body, place
    poses[:, JOINT["Head"], :4] = turns.inverse(body)
    for name, pitch in (("UpLeg", 84), ("Leg", 12), ("Foot", 80)):
        _both(poses, name, turn(pitch), turn(pitch))
    return poses


def _standing(place: np.ndarray, body: np.ndarray, head: np.ndarray, ankles: list[np.ndarray]) -> np.ndarray:
    """Both ankles are given as the left one. Feathers slide over each other, so a folded wing is also drawn in."""
    poses = np.tile(SKELETON.bind_pose, (len(place), 1, 1))
    poses[:, 0, :4], poses[:, 0, 4:] = body, place
    poses[:, JOINT["Head"], :4] = turns.times(turns.inverse(body), head)
    poses[:, JOINT["Head"], 4:] += (-0.002, 0, 0.022)
    folded = turns.times(turn(0, -60, -3), turn(yaw=90))
    _both(poses, "Wing", folded, folded, at=(0.045, 0.04, -0.012))
    tucked = turn(0, -11, -12)
    _both(poses, "WingTip", tucked, tucked, at=(0, 0.065, 0))
    bind = np.array([AT["LeftUpLeg"], AT["LeftLeg"], AT["LeftFoot"]])
    legs = []
    for ankle, root in zip(ankles, (poses[:, 0], poses[:, 0] * np.r_[REFLECTED, ACROSS]), strict=True):
        thigh, shank = reaching(bind, -turns.Y, ankle - root[:, 4:] - turns.turned(root[:, :4], bind[0]), -turns.X)
        chain = np.stack(np.broadcast_arrays(root[:, :4], thigh, shank, turns.IDENTITY))
        legs.append(turns.times(turns.inverse(chain[:-1]), chain[1:]))
    for name, left, right in zip(("UpLeg", "Leg", "Foot"), *legs, strict=True):
        _both(poses, name, left, right)
    return poses


def _both(poses: np.ndarray, name: str, left: np.ndarray, right: np.ndarray, at: ArrayLike | None = None) -> None:
    """Turns a pair of joints, and perhaps moves them. All is given as for the left."""
    pair = [JOINT["Left" + name], JOINT[opposite("Left" + name)]]
    poses[:, pair[0], :4], poses[:, pair[1], :4] = left, right * REFLECTED
    if at is not None:
        poses[:, pair, 4:] = np.array([at, ACROSS * at])
