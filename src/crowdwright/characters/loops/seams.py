"""Make the ends of clips meet."""

from dataclasses import replace

import numpy as np
from scipy.ndimage import gaussian_filter1d

from crowdwright.rig import Clip, turns
from crowdwright.rig.clip import blend

SAME = 1e-3  # Of the body's size: shapes this near each other are one.
MOST_MISSING = 3  # frames that an exporter may have left off the end of a loop
ROUNDING = 0.04  # seconds over which a corner in the motion is rounded


def held(pose: np.ndarray) -> Clip:
    return Clip(np.stack([pose, pose]), 1.0)


def rate_of(clip: Clip) -> float:
    """Frames a second."""
    return (len(clip.poses) - 1) / clip.duration


def resampled(clip: Clip, rate: float) -> Clip:
    """At about this many frames a second."""
    return replace(clip, poses=clip.at(np.linspace(0, 1, max(round(clip.duration * rate), 1) + 1)))


def eased(shares: np.ndarray) -> np.ndarray:
    shares = np.clip(shares, 0, 1)
    return shares * shares * (3 - 2 * shares)


def longest_run(holds: np.ndarray) -> tuple[int, int]:
    """Its first and last frames. Something must hold in one frame at least."""
    edges = np.flatnonzero(np.diff(np.r_[0, holds, 0])).reshape(-1, 2)
    first, after = edges[np.diff(edges).argmax()].tolist()
    return first, after - 1


def frames_missing(shapes: np.ndarray) -> int | None:
    """Of a clip that was made as a loop, the frames from its last to its first again. Of any other, None."""
    gap = shapes[0] - shapes[-1]
    step = (shapes[1] - shapes[0] + shapes[-1] - shapes[-2]) / 2
    if np.linalg.norm(gap) < max(SAME, 0.3 * float(np.linalg.norm(step))):
        return 0
    count = round(float(gap @ step / max(step @ step, 1e-30)))
    fits = 0 < count <= MOST_MISSING and np.linalg.norm(gap - count * step) < 0.6 * np.linalg.norm(gap)
    return count if fits else None


def nudged(poses: np.ndarray, own: np.ndarray, wanted: np.ndarray, shares: np.ndarray) -> np.ndarray:
    """Each pose with a share of the change that makes the pose `own` into `wanted`."""
    change = np.c_[turns.times(wanted[:, :4], turns.inverse(own[:, :4])), wanted[:, 4:] - own[:, 4:]]
    some = blend(np.r_[turns.IDENTITY, 0, 0, 0], change, shares[:, None, None])
    return np.concatenate([turns.times(some[..., :4], poses[..., :4]), poses[..., 4:] + some[..., 4:]], axis=-1)


def closed(clip: Clip) -> Clip:
    """What parts the last pose from the first is spread over the whole clip, half of it each way."""
    first, last, shares = clip.poses[0], clip.poses[-1], np.linspace(0, 1, len(clip.poses))
    poses = nudged(clip.poses, last, first, shares / 2)
    poses = nudged(poses, first, poses[-1], 1 - shares)
    poses[-1] = poses[0]
    return replace(clip, poses=np.concatenate([turns.unbroken(poses[..., :4]), poses[..., 4:]], axis=-1))


def bridged(clip: Clip, frames: int, *, ease: bool = False) -> Clip:
    """With more frames, that lead from its last pose back to its first."""
    shares = np.arange(1, frames + 1) / max(frames, 1)
    bridge = blend(clip.poses[-1], clip.poses[0], (eased(shares) if ease else shares)[:, None, None])
    return replace(clip, poses=np.concatenate([clip.poses, bridge]), duration=clip.duration + frames / rate_of(clip))


def rounded(loop: Clip, *corners: int) -> Clip:
    """A loop with no sudden change of speed at these frames."""
    count, width = len(loop.poses) - 1, ROUNDING * rate_of(loop)
    width = min(width, count / 24)  # Or a quick beat would lose its reach.
    thrice = np.tile(loop.poses[:-1], (3, 1, 1))
    thrice[..., :4] = turns.unbroken(thrice[..., :4])
    smooth = gaussian_filter1d(thrice, width, axis=0)[count : 2 * count]
    away = np.abs((np.arange(count)[:, None] - corners + count / 2) % count - count / 2).min(axis=1)
    poses = blend(loop.poses[:-1], smooth, (1 - eased(away / (4 * width)))[:, None, None])
    return replace(loop, poses=np.concatenate([poses, poses[:1]]))
