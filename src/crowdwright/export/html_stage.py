"""All that the player needs of a take but its crowd: the set, the directing aids, their tracks and the camera."""

import math
import zlib
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from crowdwright.decor.stands import stand_boxes, stand_seats
from crowdwright.export.html_aids import plan_aids
from crowdwright.export.html_blocks import Channel
from crowdwright.export.html_camera import CAMERA_CHANNELS, camera_blocks
from crowdwright.export.html_cast import Packed
from crowdwright.export.html_set import Drafter, frame_action, plan_set, relief_mesh
from crowdwright.export.html_tracks import TRACK_CHANNELS, shown_markers, stored_times, track_blocks
from crowdwright.scene import Scene
from crowdwright.take import STATES, Take

MAX_TRACK_FRAMES = 10_000_000  # Of markers and guides: 100 of them for over an hour. More are thinned.
BLOCK_TRACK_FRAMES = 500_000
TRACK_BLOCK_FRAMES = (8, 4096)  # Markers are few and mostly steady, so a short block would be all overhead.


def pack_stage(take: Take, scene: Scene, frames: int, visited: np.ndarray) -> Packed:
    """For so many frames. `visited` is the box that the camera frames, from the take's origin."""
    markers = shown_markers(scene)
    draft, curves = Drafter(take.origin, markers), [*markers.values(), *scene.guides.values()]
    vertices, triangles = relief_mesh(scene, take.origin)
    boxes, seats = stand_boxes(scene, take.origin), stand_seats(scene, take.origin)
    arrays = {"set-vertices": vertices, "set-triangles": triangles, "set-boxes": boxes, "set-seats": seats}
    parts = {name: zlib.compress(array.tobytes()) for name, array in arrays.items()}

    # Curves have a budget of their own, so a gate keeps every frame even where the crowd is thinned.
    step = max(1, math.ceil(frames * len(curves) / MAX_TRACK_FRAMES))
    size = int(np.clip(BLOCK_TRACK_FRAMES // max(1, len(curves)), *TRACK_BLOCK_FRAMES))
    parts |= _numbered("tracks", track_blocks(curves, stored_times(take.fps, frames, step), take.origin, size))
    camera = scene.camera if frames else None
    if camera is not None:
        parts |= _numbered("camera", camera_blocks(take, scene, camera, frames, TRACK_BLOCK_FRAMES[1]))
    plan = {
        "camera": camera and packing(1, TRACK_BLOCK_FRAMES[1], CAMERA_CHANNELS),
        "tracks": packing(step, size, TRACK_CHANNELS),
        **frame_action(scene, take.origin, visited, seats),
        "set": plan_set(scene, draft),
        "aids": plan_aids(scene, markers, draft),
        "markersLeftOut": len(scene.markers) - len(markers),
    }
    return Packed(plan, parts)


def _numbered(name: str, blocks: Iterable[bytes]) -> dict[str, bytes]:
    return {f"{name}-{index}": block for index, block in enumerate(blocks)}


def packing(step: int, block_frames: int, channels: Sequence[Channel]) -> dict[str, Any]:
    return {"frameStep": step, "framesPerBlock": block_frames, "channels": [item._asdict() for item in channels]}


def describe(take: Take) -> dict[str, Any]:
    sizes = np.bincount(take.agents["group"], minlength=len(take.groups)).tolist()
    return {
        "name": take.name,
        "fps": float(take.fps),
        "startFrame": take.start_frame,
        "frameCount": len(take),
        "plannedFrames": take.planned_frames,
        "states": STATES,
        "origin": take.origin.tolist(),
        "groups": [
            {"name": group.name, "colour": group.colour, "size": size}
            for group, size in zip(take.groups, sizes, strict=True)
        ],
    }
