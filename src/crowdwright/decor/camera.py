"""Where the camera is in each frame: on its keys, and where it has none, framing the action."""

from collections.abc import Iterable
from functools import cache
from typing import Literal, NamedTuple

import numpy as np
from scipy.interpolate import CubicSpline

from crowdwright.decor import framing, optics
from crowdwright.decor.action import Action, action_of
from crowdwright.decor.vantage import NORTH, vantage
from crowdwright.scene import Scene
from crowdwright.scene.camera import NEAREST_TARGET, Camera
from crowdwright.take import Take

View = Literal["auto", "top"]

LENS = 40.0  # mm, where nothing says otherwise
TOP_LENS = 70.0  # mm: from straight above, a wider one makes those at the edges lean out
LEAN = 1e-4  # radians by which the camera is kept off the vertical, so that "up" always has a meaning


class CameraPath(NamedTuple):
    """A row for each frame, in world metres. Z is up, the camera never rolls, and it never looks straight down."""

    position: np.ndarray  # (n, 3)
    target: np.ndarray  # (n, 3)
    lens: np.ndarray  # (n,) mm, on a sensor `optics.SENSOR` wide

    @property
    def axes(self) -> np.ndarray:
        """(n, 3, 3): unit rows for right, up and ahead."""
        return optics.axes_along(self.target - self.position)


def camera_path(
    take: Take, scene: Scene, numbers: Iterable[float], aspect: float, camera: Camera | View | None = None
) -> CameraPath:
    """For a picture `aspect` times as wide as high. No frame's camera depends on which others are asked for."""
    camera = camera or scene.camera
    keys = camera if isinstance(camera, Camera) else None
    times = (np.fromiter(numbers, float) - take.start_frame) / float(take.fps)
    position, target, lens = _keyed(keys, times)
    action = cache(lambda: action_of(take, scene))
    if position is None:
        # Framed for its widest lens, a keyed zoom is still a zoom.
        lenses = [key.lens for key in keys.keys if key.lens] if keys else []
        widest = min(lenses, default=TOP_LENS if camera == "top" else LENS)
        slope = optics.slopes(widest, aspect)
        axes = optics.axes_towards(NORTH, 90) if camera == "top" else vantage(scene, action(), slope)
        targets, distances = framing.follow(action(), axes, slope, _keyed(keys, action().times)[1])
        target = _between(action(), targets, times) if target is None else target
        position = target - np.outer(_between(action(), distances, times), axes[2])
        lens = np.full(len(times), widest) if lens is None else lens
    elif target is None:
        targets = framing.middles(action())
        target = _between(action(), targets, times)
        if lens is None and (positions := _keyed(keys, action().times)[0]) is not None:
            lens = _between(action(), framing.zoom(action(), positions, targets, aspect), times)
    return CameraPath(position, _aimable(position, target), np.full(len(times), LENS) if lens is None else lens)


def _keyed(keys: Camera | None, times: np.ndarray) -> tuple[np.ndarray | None, ...]:
    if keys is None:
        return None, None, None
    return keys.sample("position", times), keys.sample("target", times), keys.sample("lens", times)


def _between(action: Action, values: np.ndarray, times: np.ndarray) -> np.ndarray:
    if len(values) == 1:
        return values.repeat(len(times), axis=0)
    return CubicSpline(action.times, values, bc_type="natural")(np.clip(times, 0, action.times[-1]))


def _aimable(position: np.ndarray, target: np.ndarray) -> np.ndarray:
    """The targets, each moved north a little if it is straight above, below or on the camera."""
    way = target - position
    least = np.maximum(LEAN * np.abs(way[:, 2]), NEAREST_TARGET * (np.abs(way[:, 2]) < NEAREST_TARGET) / 2)
    is_blind = np.hypot(way[:, 0], way[:, 1]) < least
    return np.where(is_blind[:, None], position + np.c_[np.zeros(len(way)), least, way[:, 2]], target)
