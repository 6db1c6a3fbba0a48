"""The camera that a shot is rendered through."""

from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, ClassVar, Literal, Self

import numpy as np
from numpy.typing import ArrayLike
from pydantic import model_validator

from crowdwright.curves.transform import Keyframe, Transform
from crowdwright.scene import limits
from crowdwright.scene.faults import SceneError
from crowdwright.scene.keys import TimedKey, Track
from crowdwright.scene.part import list_of
from crowdwright.scene.shapes import IN_METRES
from crowdwright.scene.values import COORDINATE, Range, several

LENSES = (5.0, 2000.0)  # mm
NEAREST_TARGET = 0.01  # metres: any nearer gives no direction

Channel = Literal["position", "target", "lens"]
Spot = Annotated[tuple[float, float, float], several(COORDINATE, (3,), "[x, y, z], with the height last")]


class CameraKey(TimedKey):
    """Where the camera is and what it looks at, at one time."""

    _examples: ClassVar[Mapping[str, str]] = {"t": "0", "position": "[10, -20, 8]"}

    position: Annotated[Spot | None, IN_METRES] = None
    """[x, y, z] of the lens. If no key has one, the camera keeps the crowd in view by itself."""
    target: Annotated[Spot | None, IN_METRES] = None
    """[x, y, z] of what is in the middle of the picture. If no key has one, it is the crowd."""
    lens: Annotated[float, Range(*LENSES, "mm")] | None = None
    """The focal length, on a sensor 36 mm wide."""

    @model_validator(mode="after")
    def _check_channels(self) -> Self:
        if self.position is None and self.target is None and self.lens is None:
            raise SceneError("the key has a time and nothing else", "Add a position, a target or a lens")
        return self


class Camera(Track):
    """A camera that follows keys."""

    _examples: ClassVar[Mapping[str, str]] = {"keys": "[{t: 0, position: [10, -20, 8], target: [10, 10, 1]}]"}

    keys: Annotated[tuple[CameraKey, ...], list_of("keys", limits.KEYS, least=1)]
    """In any order. Position, target and lens each run through the keys that give them."""

    def sample(self, channel: Channel, times: ArrayLike) -> np.ndarray | None:
        """A channel at some times, or None if no key gives it."""
        if channel not in self._channels:
            return None
        values = self._channels[channel].sample(times).position
        return np.clip(values[..., 0], *LENSES) if channel == "lens" else values  # An ease may overshoot.

    def jumps(self, t0: float, t1: float) -> np.ndarray:
        """The times in (t0, t1] at which it cuts."""
        return np.unique(np.concatenate([channel.jumps(t0, t1) for channel in self._channels.values()]))

    @cached_property
    def _channels(self) -> dict[str, Transform]:
        """Each is the position of a transform, so that it holds and loops just as a marker's does."""
        given = {
            "position": [key.position for key in self.keys],
            "target": [key.target for key in self.keys],
            "lens": [None if key.lens is None else (key.lens, 0.0, 0.0) for key in self.keys],
        }
        return {
            name: Transform(
                [Keyframe(key.t, *self._span(key), at, None, None) for key, at in zip(self.keys, values, strict=True)],
                self.loop,
            )
            for name, values in given.items()
            if any(values)
        }

    @model_validator(mode="after")
    def _check_direction(self) -> Self:
        times = [key.t for key in self.keys]
        positions, targets = self.sample("position", times), self.sample("target", times)
        if positions is None or targets is None:
            return self
        for index in np.flatnonzero(np.linalg.norm(positions - targets, axis=1) < NEAREST_TARGET)[:1]:
            raise SceneError(
                "the camera is at its own target, so it has no direction to look in",
                "Move the position or the target",
                ("keys", int(index)),
            )
        return self
