"""The height at which things stand."""

from functools import cached_property

import numpy as np
import shapely

from crowdwright.coordinates import as_vectors, as_xy
from crowdwright.decor.solids import tiles
from crowdwright.scene import Scene

INSET = 0.002  # metres: what only stands against a platform is not on it
FINEST = 0.25  # metres between the points at which a top follows uneven ground,
MOST_POINTS = 40_000  # unless there would be more.


class Footing:
    """The ground's height, carried on level beyond its edge so that walls and kerbs there do not drop away."""

    def __init__(self, scene: Scene) -> None:
        self._relief, self._ground = scene.relief, scene.ground.geometry()
        self.is_level = not scene.relief.surfaces
        shapely.prepare(self._ground)

    def height(self, points: np.ndarray) -> np.ndarray:
        if self.is_level:
            return np.zeros(len(points))
        outside, points = ~shapely.contains_xy(self._ground, points.real, points.imag), points.copy()
        if outside.any():
            from scipy.spatial import KDTree  # Slow to load.

            points[outside] = self._rim[KDTree(as_xy(self._rim)).query(as_xy(points[outside]))[1]]
        return self._relief.height(points.real, points.imag)

    def spacing(self, areas: np.ndarray) -> float:
        """How finely some areas must be cut to follow the ground."""
        if self.is_level:
            return np.inf
        return max(FINEST, shapely.length(areas).sum() / MOST_POINTS, np.sqrt(shapely.area(areas).sum() / MOST_POINTS))

    def highest(self, areas: np.ndarray) -> np.ndarray:
        """The top of the ground under each area. `Relief.highest` would take minutes for a city's worth."""
        if self.is_level:
            return np.zeros(len(areas))
        corners, owners = tiles(areas, self.spacing(areas))
        inwards = corners.mean(axis=1, keepdims=True) - corners
        probes = corners + inwards * (INSET / np.maximum(np.abs(inwards), INSET))
        tops = np.full(len(areas), -np.inf)
        np.maximum.at(tops, np.repeat(owners, 3), self.height(probes.ravel()))
        return tops

    @cached_property
    def _rim(self) -> np.ndarray:
        inner = self._ground.buffer(-INSET, join_style="mitre")
        inner = self._ground if inner.is_empty else inner
        return as_vectors(shapely.get_coordinates(inner.segmentize(max(FINEST / 4, inner.length / MOST_POINTS))))
