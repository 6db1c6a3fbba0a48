"""A scene's geometry in the simulator's frame, and what each size of body can reach in it."""

from functools import cached_property

import numpy as np
import shapely
from scipy.special import ndtr, ndtri

from crowdwright.areas import polygons_of
from crowdwright.coordinates import as_vectors, as_xy
from crowdwright.kernels.chance import uniform
from crowdwright.model.chair_lanes import chair_lanes
from crowdwright.scene import Scene
from crowdwright.scene.limits import RADIUS
from crowdwright.space.narrows import find_narrows
from crowdwright.space.roadmap import FENCE_TOLERANCE, MARGIN, Roadmap, build_roadmap
from crowdwright.space.segments import outline, segment_tree

Field = tuple[str | int, ...]

# The origin moves in large steps, so that an edit to the ground seldom changes how positions are rounded.
ORIGIN_STEP = 512.0  # m
WALL_TOLERANCE = 0.0005  # m of detail dropped from walls, which bounds how many segments touch one body.
MOST_CORNERS = 60_000
PORCH = 0.3  # m up an aisle that routes lead.
SPEED_SPREAD = 2.0  # Standard deviations at which paces are cut.
TOUCHING = 1e-4  # m by which a listed point may be too near a wall or a body: rounding, not a mistake.


class Stage:
    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        left, bottom, right, top = scene.ground.geometry().bounds
        self.origin = np.round(np.array([left + right, bottom + top]) / 2 / ORIGIN_STEP) * ORIGIN_STEP + 0.0
        self.porch = PORCH + max((group.radius for group in scene.groups if group.visits_stands), default=0.0)
        self.walkable = self.local(scene.walkable())
        at, following = outline(self.walkable.simplify(WALL_TOLERANCE))
        self.chair_lanes = chair_lanes(scene, self.origin, self.walkable)
        if scene.stands:
            # Routes end at the feet of the aisles. Within a stand the way is plain, and its corners would be legion.
            solids = [stand.solid(self.porch) for stand in scene.grandstands.values()]
            solids = [self.local(shapely.union_all(solids)), *(lanes.solid for lanes in self.chair_lanes.values())]
            self.walkable = polygons_of(self.walkable.difference(shapely.union_all(solids)))
        shapely.prepare(self.walkable)
        self.wall_segments = at, at[following]
        self.walls = segment_tree(*self.wall_segments)
        self._following = following
        self._roadmaps: dict[float, Roadmap] = {}
        self._first_ids = np.cumsum([0, *(group.size for group in scene.groups)]).tolist()

    @cached_property
    def narrows(self) -> np.ndarray:
        return find_narrows(*self.wall_segments, self._following, self.walls)

    def ids(self, group: int) -> range:
        return range(self._first_ids[group], self._first_ids[group + 1])

    def paces(self, group: int) -> np.ndarray:
        """Each member's own speed."""
        spec, low, high = self.scene.groups[group], ndtr(-SPEED_SPREAD), ndtr(SPEED_SPREAD)
        deviation = ndtri(low + (high - low) * uniform(spec.size, self.scene.seed, "speed", spec.name))
        return spec.pace.mean + spec.pace.sd * deviation

    def local(self, geometry: shapely.Geometry) -> shapely.Geometry:
        return shapely.transform(geometry, lambda xy: xy - self.origin)

    def spell(self, point: complex) -> str:
        """A point as the scene's author knows it."""
        x, y = np.round(self.origin + as_xy(np.array(point)), 3)
        return f"({x:.12g}, {y:.12g})"

    def roadmap(self, group: int) -> Roadmap:
        radius = self.scene.groups[group].radius
        if radius not in self._roadmaps:
            roadmap = self._roadmaps[radius] = build_roadmap(self.walkable, radius)
            if roadmap.floor.is_empty:
                widest = shapely.maximum_inscribed_circle(self.walkable, 0.001).length - MARGIN - FENCE_TOLERANCE
                widest = np.floor(widest * 100) / 100
                raise self.scene.fault(
                    ("groups", group, "radius"),
                    f"a body of radius {radius:g} m has no room to walk anywhere on the ground",
                    "Widen the ground" + f", or use a radius of at most {widest:g}" * bool(widest >= RADIUS[0]),
                )
            if len(roadmap.corners) > MOST_CORNERS:
                raise self.scene.fault(
                    ("obstacles",),
                    f"the set has {len(roadmap.corners):,} corners to route round, and the limit is {MOST_CORNERS:,}",
                    "Use fewer or simpler obstacles; a right angle counts as three corners",
                )
        return self._roadmaps[radius]

    def listed_points(self, group: int, field: Field, points: object) -> np.ndarray:
        """A group's listed points in the local frame. Each must have room for the body."""
        at = as_vectors(np.asarray(points, float) - self.origin)
        roadmap = self.roadmap(group)
        (doubtful,) = np.nonzero(~shapely.contains_xy(roadmap.floor, at.real, at.imag))
        spots = shapely.points(as_xy(at[doubtful]))
        inside = shapely.intersects(self.walkable, spots)
        clearance = shapely.distance(self.walkable.boundary, spots)
        nearest = roadmap.snapped(at[doubtful])
        cramped = np.abs(nearest - at[doubtful]) > roadmap.radius + MARGIN
        last_steps = shapely.linestrings(as_xy(np.stack([nearest, at[doubtful]], axis=1)))
        cramped |= shapely.distance(self.walkable.boundary, last_steps) < roadmap.radius - TOUCHING
        for k in np.flatnonzero(~inside | (clearance < roadmap.radius - TOUCHING) | cramped)[:1]:
            if not inside[k]:
                cause = "is in an obstacle or off the ground"
            elif clearance[k] < roadmap.radius - TOUCHING:
                cause = f"is {clearance[k]:.3g} m from a wall, and the body needs {roadmap.radius:g} m"
            else:
                cause = f"is in a gap narrower than the {2 * (roadmap.radius + MARGIN):g} m that the body needs to walk"
            raise self.scene.fault(
                (*field, "points", int(doubtful[k])),
                f"the point {self.spell(at[doubtful[k]])} {cause}",
                f"Move it; the nearest free spot is {self.spell(nearest[k])}",
            )
        return at


def direction(degrees: float | None) -> complex:
    """A heading as a unit vector; zero for none."""
    return 0j if degrees is None else complex(np.exp(1j * np.radians(degrees)))
