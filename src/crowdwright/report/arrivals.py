"""Who has reached their goal, and since when."""

from collections.abc import Iterator

import numpy as np
import shapely

from crowdwright.report.nearby import length
from crowdwright.scene import Goal, Scene
from crowdwright.take import Frame, Take

SETTLED_SPEED = 0.1  # m/s
POINT_SLACK = 0.15  # m
EDGE_SLACK = 0.001  # m: a place on an area's very edge may be stored just outside it
EXIT_SLACK = 0.3  # m, on top of one frame's travel: a leaver's last row comes before it enters
NEVER = np.iinfo(np.int64).min  # frame numbers may be negative


class Target:
    """One group's last goal."""

    def __init__(self, goal: Goal, members: np.ndarray) -> None:
        from scipy.spatial import KDTree

        self.leaves = goal.then == "leave"
        self._members = members
        self._in_order = goal.assign == "in-order"
        self._points = None if goal.points is None else KDTree(np.array(goal.points))
        if self._points is None:
            self._area = goal.geometry()
            shapely.prepare(self._area)

    def reached(self, ids: np.ndarray, xy: np.ndarray, slack: np.ndarray | float = 0.0) -> np.ndarray:
        if self._points is None:
            return shapely.dwithin(self._area, shapely.points(xy), EDGE_SLACK + slack)
        if self._in_order:
            return length(xy - self._points.data[np.searchsorted(self._members, ids)]) <= POINT_SLACK + slack
        return self._points.query(xy)[0] <= POINT_SLACK + slack


class Arrivals:
    """Each array has a row for every agent, and describes the take up to the last frame seen."""

    def __init__(self, take: Take, scene: Scene) -> None:
        count = len(take.agents)
        self._agents = take.agents
        self._frame_time = 1 / float(take.fps)
        self._targets = {
            index: Target(group.goals[-1], np.flatnonzero(take.agents["group"] == index))
            for index, group in enumerate(scene.groups)
            if group.goals
        }
        self._stays = np.isin(take.agents["group"], [i for i, target in self._targets.items() if not target.leaves])
        self._speed = np.zeros(count, np.float32)
        self.directed = np.isin(take.agents["group"], list(self._targets))
        self.present = np.zeros(count, bool)
        self.xy = np.full((count, 2), np.nan)  # where last seen
        self.last_seen = np.full(count, NEVER)
        self.arrived_at = np.full(count, NEVER)

    @property
    def arrived(self) -> np.ndarray:
        return self.arrived_at != NEVER

    @property
    def under_way(self) -> np.ndarray:
        return self.directed & self.present & ~self.arrived

    def see(self, frame: Frame) -> None:
        ids = frame.ids
        before, self.present = self.present, np.zeros_like(self.present)
        self.present[ids] = True
        self._note_leavers(np.flatnonzero(before & ~self.present))

        settled = np.zeros_like(self.present)
        unmoved = (self.xy[ids] == frame.positions[:, :2]).all(axis=1) & self.arrived[ids]
        self.xy[ids], self._speed[ids], self.last_seen[ids] = frame.positions[:, :2], frame.speeds, frame.number
        slow = self._stays[ids] & (frame.speeds < SETTLED_SPEED)
        settled[ids[slow & unmoved]] = True
        for target, members in self._by_target(ids[slow & ~unmoved]):
            settled[members] = target.reached(members, self.xy[members])
        self.arrived_at[self.present & ~settled] = NEVER
        self.arrived_at[settled & ~self.arrived] = frame.number

    def _note_leavers(self, gone: np.ndarray) -> None:
        self.arrived_at[gone] = NEVER
        for target, members in self._by_target(gone[~self._stays[gone]]):
            stride = np.maximum(self._speed[members], self._agents["speed"][members]) * self._frame_time
            out = members[target.reached(members, self.xy[members], EXIT_SLACK + stride)]
            self.arrived_at[out] = self.last_seen[out]

    def _by_target(self, ids: np.ndarray) -> Iterator[tuple[Target, np.ndarray]]:
        groups = self._agents["group"][ids]
        for index in np.unique(groups).tolist():
            if index in self._targets:
                yield self._targets[index], ids[groups == index]
