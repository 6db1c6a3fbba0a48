"""The file's one animation."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from crowdwright.export.glb.container import Container
from crowdwright.export.keys import presence, varies
from crowdwright.export.shot import Shot

COARSEST = 0.02  # frames between one float32 time and the next. It lets timecode 01:00:00:00 through, up to 60 fps.
PATHS = ("translation", "rotation", "scale")


def frame_at_zero(shot: Shot) -> int:
    """Frame 0, so that numbers are kept, unless glTF's times could not hold them: they are float32 and not negative."""
    fps, start = float(shot.take.fps), shot.take.start_frame
    for zero in (0, start):
        if start >= zero and np.spacing(np.float32((shot.frames[-1] - zero) / fps)) * fps <= COARSEST:
            return zero
    return shot.frames[0]


class Timeline:
    def __init__(self, container: Container, shot: Shot) -> None:
        self._container, self._frames, self._fps = container, shot.frames, float(shot.take.fps)
        self.zero = frame_at_zero(shot)
        self._inputs: dict[bytes, int] = {}

    def keys(self, frames: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Seconds that strictly ascend, and the sample to write at each."""
        seconds = ((frames - self.zero) / self._fps).astype("<f4")
        (which,) = np.nonzero(np.r_[np.diff(seconds) > 0, True])
        return seconds[which], which

    def move(self, node: int, seconds: np.ndarray, transforms: np.ndarray, scales: np.ndarray | None = None) -> dict:
        """Animate what changes of (k, 7) transforms and (k, 3) scales. Returns the node's own values: the first."""
        first = {}
        for path, values in zip(PATHS, (transforms[:, 4:], transforms[:, :4], scales), strict=True):
            if values is not None:
                values = values.clip(-1, 1) if path == "rotation" else values
                first[path] = values[0].astype(float).round(8).tolist()
                if varies(values).any():
                    self.channel({"node": node, "path": path}, seconds, values)
        return first

    def show(self, node: int, spans: Sequence[range], scale: float) -> None:
        """glTF has no visibility that importers read, so whoever is absent has no size."""
        frames, there = presence(spans, self._frames)
        if len(frames) > 1:
            seconds, which = self.keys(frames)
            self.channel({"node": node, "path": "scale"}, seconds, np.outer(there[which], (scale,) * 3), "STEP")

    def channel(self, target: dict[str, Any], seconds: np.ndarray, values: np.ndarray, kind: str | None = None) -> None:
        container, key = self._container, seconds.tobytes()
        if key not in self._inputs:
            self._inputs[key] = container.accessor(seconds, bounded=True)
        sampler = {"input": self._inputs[key], "output": container.accessor(values), "interpolation": kind}
        container.add("channels", {"sampler": container.add("samplers", sampler), "target": target})
