"""Which parts of the floor lead to a group's goals, and why a goal cannot be reached."""

from functools import reduce
from typing import NamedTuple

import numpy as np
import shapely

from crowdwright.areas import polygons_of
from crowdwright.coordinates import as_xy
from crowdwright.errors import InputError
from crowdwright.model.seats import ways_in
from crowdwright.model.stage import Field, Stage
from crowdwright.model.tracks import final_rest
from crowdwright.scene import Goal, Scene
from crowdwright.scene.limits import RADIUS
from crowdwright.space.roadmap import MARGIN, floor_for

GLANCES = 50  # Times through the shot at which a moving goal is looked for.
UNFITTED = ". Without fit: [x0, y0, x1, y1], a picture's pixel is a metre"


class Stop(NamedTuple):
    """One goal of one group."""

    group: int
    order: int

    @property
    def field(self) -> Field:
        return ("groups", self.group, "goals", self.order)

    def goal(self, scene: Scene) -> Goal:
        return scene.groups[self.group].goals[self.order]

    def is_final(self, scene: Scene) -> bool:
        """Whether the group stands here for good."""
        return self.order == len(scene.groups[self.group].goals) - 1 and self.goal(scene).then != "leave"

    def is_passed(self, scene: Scene) -> bool:
        """Whether people only pass or leave here, and never stand."""
        return not (scene.groups[self.group].takes_places(self.order) or self.is_final(scene))


def stops(scene: Scene, group: int) -> list[Stop]:
    return [Stop(group, order) for order in range(len(scene.groups[group].goals))]


def goal_points(stage: Stage, stop: Stop) -> np.ndarray | None:
    """The listed points of a fixed goal that its group may use; None if it lists none."""
    goal = stop.goal(stage.scene)
    if goal.points is None:
        return None
    points = stage.listed_points(stop.group, stop.field, goal.points)
    return points[: stage.scene.groups[stop.group].size] if goal.assign == "in-order" else points


def goal_area(stage: Stage, stop: Stop) -> shapely.Geometry:
    """The part of a fixed goal's shape that a body's centre can be in."""
    roadmap, goal = stage.roadmap(stop.group), stop.goal(stage.scene)
    area = polygons_of(stage.local(goal.geometry()).intersection(roadmap.floor))
    if area.is_empty:
        raise stage.scene.fault(
            stop.field,
            "the goal is unreachable: all of it is off the ground, in an obstacle or too near a wall",
            f"Let it reach at least {roadmap.radius + 2 * MARGIN:g} m from the walls onto open ground"
            + ". To send people into a stand, write seats: STAND" * bool(stage.scene.grandstands)
            + UNFITTED * bool(goal.is_artwork and not goal.fit),
        )
    return area


def islands_with_goals(stage: Stage, group: int) -> np.ndarray:
    """The indices of the floor's connected parts from which the group can reach all its goals."""
    every = np.arange(shapely.get_num_geometries(stage.roadmap(group).floor))
    return reduce(np.intersect1d, (_islands_with(stage, stop) for stop in stops(stage.scene, group)), every)


def cut_off(stage: Stage, group: int, start: complex) -> InputError:
    """The error for the first goal that cannot be reached from `start`."""
    roadmap = stage.roadmap(group)
    (island,) = roadmap.islands(roadmap.snapped(np.array([start])))
    stop = next(stop for stop in stops(stage.scene, group) if island not in _islands_with(stage, stop))
    return unreachable(stage, stop, start)


def unreachable(stage: Stage, stop: Stop, start: complex, goal: complex | None = None) -> InputError:
    """The error for a goal, or one point of it, that is cut off from `start`, with the radius that gets through."""
    spec = stage.scene.groups[stop.group]
    source = shapely.points(as_xy(np.array(start)))
    shape = stage.local(stage.scene.placed(stop.goal(stage.scene), stage.scene.duration))
    target = shape if goal is None else shapely.points(as_xy(np.array(goal)))

    def connected(centimetres: int) -> bool:
        parts = shapely.get_parts(floor_for(stage.walkable, centimetres / 100))
        return bool((shapely.dwithin(parts, source, 2 * MARGIN) & shapely.dwithin(parts, target, MARGIN)).any())

    passes, fails = round(RADIUS[0] * 100), int(np.ceil(spec.radius * 100 - 1e-6))
    remedy = f"Open a way at least {2 * (spec.radius + MARGIN) + 0.01:g} m wide"
    if passes < fails and connected(passes):
        while fails - passes > 1:
            middle = (passes + fails) // 2
            passes, fails = (middle, fails) if connected(middle) else (passes, middle)
        remedy += f", or use a radius of at most {passes / 100:g}"
    if stage.scene.relief.surfaces:
        remedy += ". Steep slopes and ledges bar the way as walls do: add steps or a ramp, or raise max_slope"
    what = "the goal" if goal is None else f"the goal's point {stage.spell(goal)}"
    cause = f"{what} is unreachable from {stage.spell(start)} for a body {2 * spec.radius:g} m wide"
    return stage.scene.fault(stop.field, cause, remedy)


def _islands_with(stage: Stage, stop: Stop) -> np.ndarray:
    roadmap = stage.roadmap(stop.group)
    if stop.goal(stage.scene).follow is not None:
        return _islands_visited(stage, stop)
    if (stand := stop.goal(stage.scene).seats) is not None:
        return np.unique(ways_in(stage, stand, stop.group)[1])
    if (points := goal_points(stage, stop)) is not None:
        return np.unique(roadmap.islands(roadmap.snapped(points)))
    inner = shapely.point_on_surface(shapely.get_parts(goal_area(stage, stop)))
    return np.flatnonzero(shapely.intersects(shapely.get_parts(roadmap.floor), shapely.multipoints(inner)))


def _islands_visited(stage: Stage, stop: Stop) -> np.ndarray:
    """Those that a moving goal touches, or where it ends if people are to stand there. With none, any will do."""
    scene, goal = stage.scene, stop.goal(stage.scene)
    parts = shapely.get_parts(stage.roadmap(stop.group).floor)
    if len(parts) == 1:
        return np.arange(1)
    ends_there = stop.is_final(scene) and final_rest(stage, str(goal.follow)) is not None
    times = [scene.duration] if ends_there else np.linspace(-scene.preroll, scene.duration, GLANCES)
    shapes = [stage.local(scene.placed(goal, time)) for time in times]
    visited = np.unique(shapely.STRtree(parts).query(shapes, "dwithin", MARGIN)[1])
    return visited if len(visited) else np.arange(len(parts))
