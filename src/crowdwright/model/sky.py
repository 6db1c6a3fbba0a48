"""A scene's ground and obstacles with their heights, in the simulator's frame."""

from weakref import WeakKeyDictionary

import numpy as np
import shapely

from crowdwright.kernels.vectors import FAR
from crowdwright.model.high_ground import high_ground
from crowdwright.model.stage import Stage
from crowdwright.model.tuning import TICK
from crowdwright.scene import Obstacle
from crowdwright.space.skyline import EDGE, NO_SKYLINE, Skyline, build_skyline, edges_of

TOLERANCE = 0.1  # m of detail dropped from a skyline. It leaves a tower of 6 m radius with 32 sides.
MOVING_EDGES = 20  # At least, round an obstacle that moves.

Frame = tuple[complex, complex, complex]  # A marker's origin, and its x and y axes.


class Sky:
    def __init__(self, stage: Stage) -> None:
        self._scene, self._origin = stage.scene, stage.origin
        self.ground = self._local(stage.scene.ground.geometry())
        shapely.prepare(self.ground)
        still = [obstacle for obstacle in stage.scene.solids if obstacle.follow is None]
        blocks = [(each.geometry(), top_of(each) + stage.scene.relief.highest(each.geometry())) for each in still]
        blocks += high_ground(stage.scene)
        self._blocks = self._local(np.array([area for area, _ in blocks], object))
        self._tops = np.array([top for _, top in blocks])
        edges, block = edges_of(shapely.simplify(self._blocks, TOLERANCE), solid=True)
        edges["top"] = self._tops[block]
        self.fixed = build_skyline(edges, block, edges_of([self.ground.simplify(TOLERANCE)], solid=False)[0])
        self.movers = [obstacle for obstacle in stage.scene.obstacles if obstacle.follow is not None]
        self._outlines = [_outline(obstacle.geometry()) for obstacle in self.movers]
        self._moving: tuple[float, Skyline] | None = None

    def air(self, height: float) -> shapely.Geometry:
        """The ground, less the fixed obstacles that rise above a height."""
        return self.ground.difference(shapely.union_all(self._blocks[self._tops > height]))

    def placed(self, obstacle: Obstacle, time: float) -> shapely.Geometry:
        return self._local(self._scene.placed(obstacle, time))

    def frame(self, marker: str | None, time: float) -> Frame:
        assert marker is not None
        pose = self._scene.markers[marker].sample(time)
        facing = complex(np.exp(1j * np.radians(pose.heading)))
        return complex(*(pose.position[:2] - self._origin)), facing * pose.scale[0], 1j * facing * pose.scale[1]

    def frames(self, time: float) -> list[Frame]:
        """Those of the `movers`."""
        return [self.frame(obstacle.follow, time) for obstacle in self.movers]

    def jumps(self, obstacle: Obstacle, after: float, until: float) -> np.ndarray:
        assert obstacle.follow is not None
        return np.asarray(self._scene.markers[obstacle.follow].jumps(after, until))

    def moving(self, time: float) -> Skyline:
        """The obstacles that follow markers."""
        if not self.movers:
            return NO_SKYLINE
        if self._moving is None or self._moving[0] != time:
            self._moving = time, self.skyline_of([(mover, time) for mover in range(len(self.movers))])
        return self._moving[1]

    def skyline_of(self, sightings: list[tuple[int, float]]) -> Skyline:
        """Some of the `movers`, each as it stands at a time of its own."""
        blocks = [self._edges(mover, time) for mover, time in sightings]
        block = np.repeat(np.arange(len(blocks)), [len(edges) for edges in blocks])
        return build_skyline(np.concatenate(blocks, dtype=EDGE), block)

    def _edges(self, mover: int, time: float) -> np.ndarray:
        obstacle, outline = self.movers[mover], self._outlines[mover]
        now = self.frame(obstacle.follow, time)
        then = now if len(self.jumps(obstacle, time, time + TICK)) else self.frame(obstacle.follow, time + TICK)
        mirrored = (now[1].conjugate() * now[2]).imag < 0
        edges, middles = outline.copy(), (outline["start"] + outline["end"]) / 2
        for end, own in zip(("end", "start") if mirrored else ("start", "end"), ("start", "end"), strict=True):
            edges[end] = out_of(now, outline[own])
        edges["drift"], edges["top"] = (out_of(then, middles) - out_of(now, middles)) / TICK, top_of(obstacle)
        return edges

    def _local(self, geometry: shapely.Geometry) -> shapely.Geometry:
        return shapely.transform(geometry, lambda xy: xy - self._origin)


def _outline(shape: shapely.Geometry) -> np.ndarray:
    """In short edges, because each has one velocity, and the ends of a long one that turns have very different ones."""
    return edges_of([shape.simplify(TOLERANCE / 4).segmentize(shape.length / MOVING_EDGES)], solid=True)[0]


def top_of(obstacle: Obstacle) -> float:
    return FAR if obstacle.height is None else obstacle.height


def out_of(frame: Frame, points: np.ndarray) -> np.ndarray:
    """Points of a marker's frame in the simulator's."""
    return frame[0] + frame[1] * points.real + frame[2] * points.imag


_SKIES: WeakKeyDictionary[Stage, Sky] = WeakKeyDictionary()


def sky_of(stage: Stage) -> Sky:
    """The stage's one sky, which flight and flocking share."""
    if stage not in _SKIES:
        _SKIES[stage] = Sky(stage)
    return _SKIES[stage]
