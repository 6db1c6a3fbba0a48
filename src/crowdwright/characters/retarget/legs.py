"""Put a character's feet where a clip had them, and on the floor."""

import numpy as np
from scipy.ndimage import gaussian_filter1d, maximum_filter1d, minimum_filter1d

from crowdwright.characters.anatomy import Body
from crowdwright.characters.retarget.frames import limb_frames, yaw_of
from crowdwright.characters.retarget.postures import ANKLE_HEIGHT, FOOT_LENGTH, Postures
from crowdwright.rig import turns

STRAIGHTEST = 0.998  # Of a leg's length. Beyond it a knee snaps.
MOST_STOOP = 0.08  # Of a leg: how far the hips sink for a foot that is out of reach.
EASING = 0.06  # seconds over which such a correction comes and goes
OVERHANG = 0.08  # Of the leg: how far the heel is behind the ankle, and the toes' tips ahead of the ball.
STRIDE_TIME = 1.3  # seconds in which a foot that steps is put down at least once
# As shares of the leg: a captured floor is never this far out, and a sole that is this near to it is on it.
UNEVEN, TOUCHING = 0.08, 0.03


def with_legs(postures: Postures, body: Body, placed: np.ndarray) -> np.ndarray:
    """`placed` has every turn but those of the legs, and may be anywhere."""
    assert body.biped is not None
    biped, bind = body.biped, body.skeleton.positions
    leg, rate = biped.leg_length(bind), (len(placed) - 1) / postures.duration
    hips, ankles = postures.hips * leg + biped.ankles(bind)[2] * turns.Z, _ankles(postures, body)
    soles = ankles[..., 2] - _depths(body, placed)
    wanted = np.maximum(soles, _clearances(postures) * leg)  # A longer foot is lifted higher, or it would scuff.
    if postures.is_capture:
        floor = _floor(wanted / leg, rate) * leg
        hips[:, 2] -= floor.mean(axis=1)
        wanted -= floor
        wanted *= 1 - (1 - np.clip(wanted / (TOUCHING * leg), 0, 1)) ** 2
    ankles[..., 2] += np.maximum(wanted, 0) - soles
    placed = placed.copy()
    placed[..., 4:] += (hips - biped.hips(placed[..., 4:]))[:, None]
    placed[..., 6] -= _stoop(placed[:, biped.legs[:, 0], 4:] - ankles, leg, rate)[:, None]
    return reaching(body, placed, ankles, turns.turned(postures.legs[:, :, 0], turns.Y))


def reaching(body: Body, placed: np.ndarray, ankles: np.ndarray, hinges: np.ndarray | None = None) -> np.ndarray:
    """The same poses with the legs bent to bring the ankles to (n, 2, 3). The feet keep their turn."""
    assert body.biped is not None
    skeleton, placed = body.skeleton, placed.copy()
    for side, joints in enumerate(body.biped.legs):
        points = placed[:, joints, 4:]
        usual = turns.turned(placed[:, joints[0], :4], turns.Y)
        now = limb_frames(points, usual)
        hinge = turns.turned(now[:, 0], turns.Y) if hinges is None else hinges[:, side]
        thigh, shin = np.linalg.norm(np.diff(points, axis=1), axis=-1).T[..., None]
        span = ankles[:, side] - points[:, 0]
        along = turns.unit(span)
        far = np.clip(np.linalg.norm(span, axis=-1, keepdims=True), 1.001 * abs(thigh - shin) + 1e-6, thigh + shin)
        down = (thigh**2 - shin**2 + far**2) / (2 * far)
        out = turns.unit(np.cross(along, hinge)) * np.sqrt(np.maximum(thigh**2 - down**2, 0))
        wanted = points[:, :1] + np.stack([0 * along, along * down + out, along * far], axis=1)
        change = turns.times(limb_frames(wanted, hinge), turns.inverse(now))
        changes = (change[:, 0], change[:, 1], np.broadcast_to(turns.IDENTITY, change[:, 0].shape))
        before = placed.copy()
        for at, (joint, turn) in enumerate(zip(joints, changes, strict=True)):
            branch = skeleton.branch(joint)
            within = before[:, branch] - np.c_[np.zeros((len(points), 4)), points[:, at]][:, None]
            placed[:, branch] = turns.carried(np.c_[turn, wanted[:, at]][:, None], within)
    return placed


def _ankles(postures: Postures, body: Body) -> np.ndarray:
    """Scaled by the leg, set apart by the hips' own width, and rolling over the ball of this foot."""
    assert body.biped is not None
    biped, bind = body.biped, body.skeleton.positions
    leg, standing = biped.leg_length(bind), bind[biped.legs[:, 2]]
    ball = np.c_[np.full(2, FOOT_LENGTH * leg), np.zeros(2), -standing[:, 2]]
    if None not in biped.toes:
        ball = bind[np.array(biped.toes)] - standing
    level = turns.about(turns.Z, yaw_of(turns.turned(postures.feet, turns.Y)))
    surplus = (postures.ball * leg - ball) * (1, 0, 1)
    is_heel_up = turns.turned(postures.feet, turns.X)[..., 2:] < 0
    rolled = (turns.turned(postures.feet, surplus) - turns.turned(level, surplus)) * is_heel_up
    wider = np.linalg.norm(np.diff(bind[biped.legs[:, 0]], axis=0)) - postures.hip_width * leg
    apart = turns.turned(level, np.outer((0.5, -0.5), turns.Y) * wider)
    return postures.ankles * leg + standing * turns.Z + rolled + apart


def _depths(body: Body, placed: np.ndarray) -> np.ndarray:
    """(n, 2): how far each sole is below its ankle."""
    assert body.biped is not None
    ankles = body.biped.legs[:, 2]
    depths = np.array([placed[:, ankle, 6] - body.lowest(placed, body.skeleton.branch(ankle)) for ankle in ankles]).T
    return np.where(np.isfinite(depths), depths, body.skeleton.positions[ankles, 2])


def _clearances(postures: Postures) -> np.ndarray:
    """(n, 2), in legs: how far the clip's own heels, or balls, or tips of the toes are off the floor."""
    ball = postures.ball[0] * turns.X - ANKLE_HEIGHT * turns.Z
    points = (ball - (postures.ball[0] + OVERHANG) * turns.X, ball)
    heel, ball = (turns.turned(postures.feet, point)[..., 2] for point in points)
    toes = turns.times(postures.feet, turns.about(turns.Y, -postures.toes))
    tip = ball + turns.turned(toes, OVERHANG * turns.X)[..., 2]
    return postures.ankles[..., 2] + ANKLE_HEIGHT + np.min([heel, ball, tip], axis=0)


def _floor(soles: np.ndarray, rate: float) -> np.ndarray:
    """(n, 2): the height that each foot keeps coming down to. A capture's floor slopes, and its markers slip."""
    frames = min(round(STRIDE_TIME * rate), len(soles)) + 1
    lowest = gaussian_filter1d(minimum_filter1d(soles, frames, axis=0), frames / 4, axis=0)
    return np.interp(lowest, (-1, UNEVEN, 2 * UNEVEN), (-1, UNEVEN, 0))


def _stoop(spans: np.ndarray, leg: float, rate: float) -> np.ndarray:
    """How far the hips must sink for both feet to be reached."""
    tallest = np.sqrt(np.maximum((STRAIGHTEST * leg) ** 2 - (spans[..., :2] ** 2).sum(-1), 0))
    needed = np.clip((spans[..., 2] - tallest).max(axis=1), 0, MOST_STOOP * leg)
    frames = min(EASING * rate, len(spans))
    return gaussian_filter1d(maximum_filter1d(needed, 2 * round(frames) + 1), frames, mode="nearest")
