"""Markers and guides, sampled at the take's frames and packed like its crowd. web/src/data/tracks.ts plays them."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

import numpy as np

from crowdwright.export.html_blocks import JUMPED, POSITION, Channel, pack_values
from crowdwright.scene import Camera, Guide, Keyed, Marker, Scene

TRACK_CHANNELS = (
    *POSITION,
    Channel("heading", 0.001, 2),  # Finer than an agent's, since it swings whole walls.
    Channel("scaleX", 1e-5, 2),
    Channel("scaleY", 1e-5, 2),
    Channel("strength", 0.01, 1),
    JUMPED,
)
MAX_IDLE_MARKERS = 200  # Of those that no shape follows. More would hide the crowd.


def shown_markers(scene: Scene) -> dict[str, Marker]:
    """Every marker that moves a shape, and the first of the others."""
    shapes = [*scene.obstacles, *(shape for group in scene.groups for shape in (group.spawn, *group.goals))]
    followed = {shape.follow for shape in shapes if shape is not None}
    idle = {*[name for name in scene.markers if name not in followed][:MAX_IDLE_MARKERS]}
    return {name: marker for name, marker in scene.markers.items() if name in followed or name in idle}


def stored_times(fps: Fraction, frames: int, step: int) -> np.ndarray:
    """The scene times of every `step`th frame and of the last; of the first, if there are none."""
    last = max(frames - 1, 0)
    return np.r_[0:last:step, last] * float(fps.denominator) / float(fps.numerator)


def jumped(keyed: Marker | Camera, times: np.ndarray) -> np.ndarray:
    """For each of the times, whether it has jumped since the one before."""
    flags = np.zeros(len(times), bool)
    flags[np.searchsorted(times, keyed.jumps(times[0], times[-1])).clip(max=len(times) - 1)] = True
    return flags


def track_blocks(curves: Sequence[Marker], times: np.ndarray, origin: np.ndarray, frames: int) -> Iterator[bytes]:
    """Blocks of so many frames, with a column for each curve."""
    for start in range(0, len(times) if curves else 0, frames):
        before = min(start, 1)  # A jump into the block's first frame is known from the frame before.
        span = times[start - before : start + frames]
        values = np.stack([_sample(curve, span, origin) for curve in curves], axis=-1)[:, before:]
        yield pack_values(values, TRACK_CHANNELS)


def _sample(curve: Marker, times: np.ndarray, origin: np.ndarray) -> np.ndarray:
    pose = curve.sample(times)
    strength = _strength(curve, times) if isinstance(curve, Guide) else np.zeros(len(times))
    return np.vstack([(pose.position - origin).T, pose.heading, pose.scale.T[:2], strength, jumped(curve, times)])


def _strength(guide: Guide, times: np.ndarray) -> np.ndarray:
    start, end = -np.inf if guide.start is None else guide.start, np.inf if guide.end is None else guide.end
    strength = guide.strength.sample(times) if isinstance(guide.strength, Keyed) else guide.strength
    return np.where((start <= times) & (times < end), np.clip(strength, 0, 1), 0)
