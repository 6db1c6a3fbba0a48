"""Bodies that overlap each other, a wall or an obstacle."""

from collections.abc import Sequence

import numpy as np
import shapely

from crowdwright.report.cast import Cast
from crowdwright.report.ledger import Ledger
from crowdwright.report.nearby import close_pairs, length
from crowdwright.scene import Obstacle
from crowdwright.take import Frame

TOLERANCE = 0.005  # m: less than this cannot be seen, and float32 positions are not exact


class BodyContacts:
    """The ledger's key for agents a < b is a * population + b. Where anybody flies, bodies are balls."""

    def __init__(self, cast: Cast) -> None:
        self._cast = cast
        self.ledger = Ledger(cast.dimensions)

    def see(self, frame: Frame) -> None:
        at, ids = self._cast.positions(frame), frame.ids.astype(np.int64)
        a, b, between = close_pairs(at, self._cast.radius[ids], -TOLERANCE)
        keys = ids[a] * len(self._cast) + ids[b]
        self.ledger.note(keys, frame.number, frame.number, -between, (at[a] + at[b]) / 2)


class WallContacts:
    """For a walker, the edge of the ground counts as a wall. Keyed agents are not judged."""

    def __init__(self, cast: Cast) -> None:
        self._cast = cast
        self._floor = Edges(cast.scene.walkable(), len(cast))
        self._movers = [obstacle for obstacle in cast.scene.obstacles if obstacle.follow is not None]
        fixed = [obstacle for obstacle in cast.scene.solids if obstacle.follow is None]
        self._skyline = _Blocks(cast, fixed, 0.0) if fixed and cast.fliers.any() else None
        self.ledger = Ledger(cast.dimensions)

    def see(self, frame: Frame) -> None:
        cast, ids, at = self._cast, frame.ids, self._cast.positions(frame)
        depth = np.full(len(ids), -np.inf)
        rows = cast.walkers[ids]
        depth[rows] = self._floor.depth(ids[rows], at[rows, :2], cast.radius[ids[rows]])
        if self._skyline:
            rows = cast.fliers[ids]
            depth[rows] = self._skyline.depth(ids[rows], frame.positions[rows])
        if self._movers:
            rows = ~cast.keyed[ids]
            movers = _Blocks(cast, self._movers, cast.time(frame.number))
            depth[rows] = np.maximum(depth[rows], movers.depth(ids[rows], frame.positions[rows]))
        deep = depth > TOLERANCE
        self.ledger.note(ids[deep], frame.number, frame.number, depth[deep], at[deep])


class Edges:
    """The outline of an area that agents should keep within."""

    def __init__(self, area: shapely.Geometry, population: int) -> None:
        self._area = area
        shapely.prepare(area)
        corners, ring = shapely.get_coordinates(shapely.get_rings(shapely.get_parts(area)), return_index=True)
        edges = np.stack([corners[:-1], corners[1:]], axis=1)[ring[:-1] == ring[1:]]
        self._walls = shapely.STRtree(shapely.linestrings(edges))
        # An agent cannot touch a wall until it has used up the room it had, so most need no new measurement.
        self._measured_at = np.zeros((population, 2))
        self._room = np.full(population, -np.inf)

    def depth(self, ids: np.ndarray, xy: np.ndarray, radius: np.ndarray) -> np.ndarray:
        """How far each disc reaches out of the area; exact only where that is over the tolerance."""
        depth = np.full(len(ids), -np.inf)
        due = length(xy - self._measured_at[ids]) > self._room[ids]
        if due.any():
            ids, xy = ids[due], xy[due]
            _, distance = self._walls.query_nearest(shapely.points(xy), return_distance=True, all_matches=False)
            depth[due] = radius[due] - np.where(shapely.contains_xy(self._area, xy), distance, -distance)
            self._measured_at[ids], self._room[ids] = xy, TOLERANCE - depth[due]
        return depth


class _Blocks:
    """Obstacles with their heights, as they stand at one time."""

    def __init__(self, cast: Cast, obstacles: Sequence[Obstacle], time: float) -> None:
        self._cast = cast
        self._tree = shapely.STRtree([cast.scene.placed(obstacle, time) for obstacle in obstacles])
        self._outlines = shapely.boundary(self._tree.geometries)
        feet = [0.0 if each.follow else cast.scene.relief.highest(each.geometry()) for each in obstacles]
        self._tops = np.array([obstacle.height or np.inf for obstacle in obstacles]) + feet
        self._bounds = shapely.total_bounds(self._tree.geometries).reshape(2, 2)

    def depth(self, ids: np.ndarray, xyz: np.ndarray) -> np.ndarray:
        radius, (low, high) = self._cast.radius[ids], self._bounds
        near = np.flatnonzero((np.maximum(low - xyz[:, :2], xyz[:, :2] - high) < radius[:, None]).all(axis=1))
        points = shapely.points(xyz[near, :2])
        point, block = self._tree.query(points, "dwithin", radius[near])
        rows = near[point]
        beside = shapely.distance(points[point], self._outlines[block])
        beside[shapely.contains_xy(self._tree.geometries[block], xyz[rows, :2])] *= -1
        above = np.where(self._cast.flies[ids[rows]], xyz[rows, 2] - self._tops[block], -np.inf)
        distance = np.where((beside > 0) & (above > 0), np.hypot(beside, above), np.maximum(beside, above))
        depth = np.full(len(ids), -np.inf)
        np.maximum.at(depth, rows, radius[rows] - distance)
        return depth
