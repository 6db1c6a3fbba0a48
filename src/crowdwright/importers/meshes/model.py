"""A set as its file gives it."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from crowdwright.importers.faults import UnreadableError

MOST_TRIANGLES = 500_000  # With every instance counted.
MOST_OBJECTS = 50_000
LIGHTEN = "Export only what the crowd walks on or round, decimate it, or join its objects"


@dataclass(frozen=True, eq=False)
class Model:
    """In the file's own units and axes."""

    triangles: np.ndarray  # (n, 3 corners, 3)
    objects: np.ndarray  # By triangle: which object it is of.
    names: Mapping[str, list[int]]  # The objects that answer to each name. A group's or a parent's takes in several.
    unit: float | None = None  # In metres, if the file says.
    is_y_up: bool = False  # Whether the format says so.

    def __post_init__(self) -> None:
        if not len(self.triangles):
            raise UnreadableError("has no faces", "Export meshes, and not only curves, points or empty objects")


def within(limit: int, count: int, things: str) -> None:
    if count > limit:
        raise UnreadableError(f"has {count:,} {things} or more, and the limit is {limit:,}", LIGHTEN)
