"""The scene's keyed camera, packed like a marker. web/src/data/shot-camera.ts plays it."""

from collections.abc import Iterator

import numpy as np

from crowdwright.decor.camera import camera_path
from crowdwright.export.html_blocks import JUMPED, POSITION, Channel, pack_values
from crowdwright.export.html_tracks import jumped, stored_times
from crowdwright.scene import Camera, Scene
from crowdwright.take import Take

# Finer than an agent's, since a tremor of the camera shakes the whole picture.
CAMERA_CHANNELS = (
    *(Channel(axis.name, 1e-4, 2) for axis in POSITION),
    *(Channel(f"target{axis}", 1e-4, 2) for axis in "XYZ"),
    Channel("lens", 0.001, 2),
    JUMPED,
)
ASPECT = 16 / 9  # For what the keys leave to the camera's own framing.


def camera_blocks(take: Take, scene: Scene, camera: Camera, frames: int, size: int) -> Iterator[bytes]:
    """So many frames, in blocks of a size."""
    path = camera_path(take, scene, take.start_frame + np.arange(frames), ASPECT, camera)
    cuts = jumped(camera, stored_times(take.fps, frames, 1))
    values = np.c_[path.position - take.origin, path.target - take.origin, path.lens, cuts]
    for start in range(0, len(values), size):
        yield pack_values(values[start : start + size].T[..., None], CAMERA_CHANNELS)
