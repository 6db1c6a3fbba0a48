"""The floor that routes are planned on, which changes as obstacles move."""

import numpy as np
import shapely

from crowdwright.coordinates import as_vectors
from crowdwright.kernels.launcher import Launcher
from crowdwright.model.stage import Stage
from crowdwright.model.tracks import Tracks, placed, placed_shape, posture
from crowdwright.model.tuning import TICK_RATE
from crowdwright.space.blocking import blocked
from crowdwright.space.signposts import Surveyor

SURVEY_TICKS = 12  # Between plans, while something moves.
NOTICE_TICKS = 36  # Routes also avoid where an obstacle will be this soon.
PASSING_SPEED = 1.0  # m/s above which people wait for an obstacle to pass, rather than plan a way round it.


class Floors:
    """For each size of body, a surveyor of the `fixed` floor, and one of the floor as it is `now`."""

    def __init__(self, stage: Stage, tracks: Tracks, launch: Launcher) -> None:
        self._stage, self._tracks, self._launch = stage, tracks, launch
        self._obstacles = [(each.follow, each.geometry()) for each in stage.scene.obstacles if each.follow]
        self._hulls = [as_vectors(shapely.get_coordinates(shape.convex_hull)) for _, shape in self._obstacles]
        self._fixed: dict[float, Surveyor] = {}
        self._now: dict[float, Surveyor] = {}
        self._blocks: dict[tuple, np.record] | None = None

    @property
    def can_change(self) -> bool:
        return bool(self._obstacles)

    def fixed(self, group: int) -> Surveyor:
        roadmap = self._stage.roadmap(group)
        if roadmap.radius not in self._fixed:
            self._fixed[roadmap.radius] = Surveyor(roadmap, self._launch)
        return self._fixed[roadmap.radius]

    def now(self, group: int) -> Surveyor:
        fixed = self.fixed(group)
        if not self._blocks:
            return fixed
        if (radius := fixed.roadmap.radius) not in self._now:
            shapes = [placed_shape(self._obstacles[key[0]][1], pose) for key, pose in self._blocks.items()]
            self._now[radius] = blocked(fixed, self._stage.walkable, shapely.union_all(shapes), self._launch)
        return self._now[radius]

    def shutting(self, group: int, doors: shapely.Geometry) -> Surveyor:
        """The floor as it is now, with some doors shut."""
        return blocked(self.now(group), self._stage.walkable, doors, self._launch)

    def advance(self, tick: int, afresh: bool) -> bool:
        """Returns whether the floor has changed. It depends on the tick alone."""
        if tick % SURVEY_TICKS and not afresh:
            return False
        blocks, tracks, since = {}, self._tracks, -(tick % SURVEY_TICKS)
        for k, (name, _) in enumerate(self._obstacles):
            for ticks in (since, since + NOTICE_TICKS):
                pose, following = tracks.pose(name, ticks), tracks.pose(name, ticks + 1)
                stride = np.abs(placed(self._hulls[k], following) - placed(self._hulls[k], pose)).max()
                if stride * TICK_RATE < PASSING_SPEED or tracks.holds(name, ticks):
                    blocks[(k, *posture(pose))] = pose
        if self._blocks is not None and list(blocks) == list(self._blocks):
            return False
        self._blocks, self._now = blocks, {}
        return True
