"""Bodies that overlap each other or a wall."""

import numpy as np
import shapely

from crowdwright.report.ledger import Ledger
from crowdwright.report.nearby import close_pairs, length
from crowdwright.take import Frame

TOLERANCE = 0.005  # m: less than this cannot be seen, and float32 positions are not exact


class BodyContacts:
    """The ledger's key for agents a < b is a * population + b."""

    def __init__(self, radius: np.ndarray) -> None:
        self._radius = radius
        self.ledger = Ledger()

    def see(self, frame: Frame) -> None:
        xy, ids = frame.positions[:, :2], frame.ids.astype(np.int64)
        a, b, between = close_pairs(xy, self._radius[ids], -TOLERANCE)
        keys = ids[a] * len(self._radius) + ids[b]
        self.ledger.note(keys, frame.number, frame.number, -between, (xy[a] + xy[b]) / 2)


class WallContacts:
    """The edge of the ground counts as a wall."""

    def __init__(self, radius: np.ndarray, walkable: shapely.Geometry) -> None:
        self._radius = radius
        self._walkable = walkable
        shapely.prepare(walkable)
        corners, ring = shapely.get_coordinates(shapely.get_rings(shapely.get_parts(walkable)), return_index=True)
        edges = np.stack([corners[:-1], corners[1:]], axis=1)[ring[:-1] == ring[1:]]
        self._walls = shapely.STRtree(shapely.linestrings(edges))
        # An agent cannot touch a wall until it has used up the room it had, so most need no new measurement.
        self._measured_at = np.zeros((len(radius), 2))
        self._room = np.full(len(radius), -np.inf)
        self.ledger = Ledger()

    def see(self, frame: Frame) -> None:
        xy = frame.positions[:, :2]
        due = length(xy - self._measured_at[frame.ids]) > self._room[frame.ids]
        if not due.any():
            return
        ids, xy = frame.ids[due], xy[due]
        _, distance = self._walls.query_nearest(shapely.points(xy), return_distance=True, all_matches=False)
        depth = self._radius[ids] - np.where(shapely.contains_xy(self._walkable, xy), distance, -distance)
        self._measured_at[ids], self._room[ids] = xy, TOLERANCE - depth
        deep = depth > TOLERANCE
        self.ledger.note(ids[deep], frame.number, frame.number, depth[deep], xy[deep])
