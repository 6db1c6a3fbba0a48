"""Which parts of the floor lead to a group's goal, and why a goal cannot be reached."""

import numpy as np
import shapely

from crowdwright.errors import InputError
from crowdwright.kernels.vectors import as_xy
from crowdwright.model.stage import Stage, polygons_of
from crowdwright.scene.limits import RADIUS
from crowdwright.space.roadmap import MARGIN, floor_for


def goal_field(group: int) -> tuple[str | int, ...]:
    return ("groups", group, "goals", 0)


def goal_points(stage: Stage, group: int) -> np.ndarray | None:
    """The listed points of a group's goal that it may use; None if it lists none."""
    spec = stage.scene.groups[group]
    if not spec.goals or spec.goals[0].points is None:
        return None
    goal = spec.goals[0]
    points = stage.listed_points(group, goal_field(group), goal.points)
    return points[: spec.size] if goal.assign == "in-order" else points


def goal_area(stage: Stage, group: int) -> shapely.Geometry:
    """The part of a goal's shape that a body's centre can be in."""
    roadmap = stage.roadmap(group)
    area = polygons_of(stage.local(stage.scene.groups[group].goals[0].geometry()).intersection(roadmap.floor))
    if area.is_empty:
        raise stage.scene.fault(
            goal_field(group),
            "the goal is unreachable: all of it is off the ground, in an obstacle or too near a wall",
            f"Let it reach at least {roadmap.radius + 2 * MARGIN:g} m from the walls onto open ground",
        )
    return area


def islands_with_goal(stage: Stage, group: int) -> np.ndarray:
    """The indices of the floor's connected parts from which the group can reach its goal."""
    roadmap = stage.roadmap(group)
    parts = shapely.get_parts(roadmap.floor)
    if not stage.scene.groups[group].goals:
        return np.arange(len(parts))
    if (points := goal_points(stage, group)) is not None:
        return np.unique(roadmap.islands(roadmap.snapped(points)))
    inner = shapely.point_on_surface(shapely.get_parts(goal_area(stage, group)))
    return np.flatnonzero(shapely.intersects(parts, shapely.multipoints(inner)))


def unreachable(stage: Stage, group: int, start: complex, goal: complex | None = None) -> InputError:
    """The error for a goal, or one point of it, that is cut off from `start`, with the radius that gets through."""
    spec = stage.scene.groups[group]
    source = shapely.points(as_xy(np.array(start)))
    target = stage.local(spec.goals[0].geometry()) if goal is None else shapely.points(as_xy(np.array(goal)))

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
    what = "the goal" if goal is None else f"the goal's point {stage.spell(goal)}"
    cause = f"{what} is unreachable from {stage.spell(start)} for a body {2 * spec.radius:g} m wide"
    return stage.scene.fault(goal_field(group), cause, remedy)
