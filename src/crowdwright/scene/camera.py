"""The camera that a shot is rendered through."""

from collections.abc import Mapping
from typing import Annotated, ClassVar

from crowdwright.scene import limits
from crowdwright.scene.keys import TimedKey, Track
from crowdwright.scene.markers import Position
from crowdwright.scene.part import list_of
from crowdwright.scene.shapes import IN_METRES
from crowdwright.scene.values import Range


class CameraKey(TimedKey):
    """Where the camera is and what it looks at, at one time."""

    _examples: ClassVar[Mapping[str, str]] = {"t": "0", "position": "[10, -20, 8]"}

    position: Annotated[Position | None, IN_METRES] = None
    """[x, y, z] of the lens."""
    target: Annotated[Position | None, IN_METRES] = None
    """[x, y, z] of what is in the middle of the picture."""
    lens: Annotated[float, Range(5, 2000, "mm")] | None = None
    """The focal length, on a sensor 36 mm wide."""


class Camera(Track):
    """A camera that follows keys."""

    _examples: ClassVar[Mapping[str, str]] = {"keys": "[{t: 0, position: [10, -20, 8], target: [10, 10, 1]}]"}

    keys: Annotated[tuple[CameraKey, ...], list_of("keys", limits.KEYS, least=1)]
    """In any order. Position, target and lens each run through the keys that give them."""
