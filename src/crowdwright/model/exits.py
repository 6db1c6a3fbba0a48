"""Exits: goals that people merely enter, be it to leave or to go on to the next."""

import logging
from dataclasses import dataclass, replace

import numpy as np
import shapely

from crowdwright.areas import polygons_of
from crowdwright.coordinates import as_vectors
from crowdwright.model.destinations import NO_EDGES, Destination, to_area, to_points
from crowdwright.model.doors import Door, doors_to
from crowdwright.model.reach import Stop, goal_area, goal_points
from crowdwright.model.records import ENTER_AREA, ENTER_MOVING_AREA, PASS_POINT, POINT_REACH, ROAM
from crowdwright.model.stage import Stage
from crowdwright.model.tracks import placed_shape, unplaced
from crowdwright.scene.limits import EXITS, SPEED
from crowdwright.space.discs import Bodies
from crowdwright.space.signposts import Surveyor, edges_between

log = logging.getLogger(__package__)

PASSING_REACH = 0.4  # m from a listed waypoint, or a point that moves, at which it has been passed.


@dataclass(frozen=True)
class Exit:
    """A `shape`, `points`, the `sill` of an aisle, or none for a group that roams. `group` stands for its size.

    With a `part` of the shape, people head for that, though they enter wherever they meet the shape. With a
    `door`, they go through that.
    """

    group: int
    shape: shapely.Geometry | None = None
    points: np.ndarray | None = None
    follow: str | None = None
    sill: np.ndarray | None = None
    part: shapely.Geometry | None = None
    door: Door | None = None

    def destination(self, surveyor: Surveyor, pose: np.record | None) -> Destination:
        if self.sill is not None:
            ends = surveyor.roadmap.snapped(self.sill)
            return Destination(surveyor, edges_between(ends[:1], ends[1:]), ENTER_MOVING_AREA)
        if self.points is not None:
            return to_points(surveyor, self.points, PASS_POINT)
        if self.shape is None:
            return Destination(surveyor, NO_EDGES, ROAM)
        shape = self.shape if pose is None else placed_shape(self.shape, pose)
        part = shape if self.part is None else self.part if pose is None else placed_shape(self.part, pose)
        area = polygons_of(part.intersection(surveyor.roadmap.floor))
        if pose is None:
            return to_area(surveyor, shape, area, ENTER_AREA)
        if area.is_empty:
            middle = as_vectors(part.point_on_surface().coords)
            return replace(to_points(surveyor, middle, ENTER_MOVING_AREA), entry_speed=0.0)
        destination = to_area(surveyor, shape, area, ENTER_MOVING_AREA)
        destination.entry_speed = SPEED  # Whoever slowed down for it might never catch it.
        return destination

    def holds(self, at: np.ndarray, pose: np.record | None) -> np.ndarray:
        """Which positions are in it."""
        if self.points is not None:
            return ~Bodies(self.points, np.zeros(len(self.points))).clear_of(at, POINT_REACH)
        if self.shape is None:
            return np.zeros(len(at), bool)
        at = at if pose is None else unplaced(at, pose)
        return shapely.intersects_xy(self.shape, at.real, at.imag)


def make_exit(stage: Stage, stop: Stop) -> Exit:
    goal = stop.goal(stage.scene)
    if goal.follow is not None:
        shape = goal.geometry()
    elif (points := goal_points(stage, stop)) is not None and goal.then == "leave":
        return Exit(stop.group, points=points)
    else:
        shape = stage.local(goal.geometry())
        if points is None:
            goal_area(stage, stop)
    shape = shape if goal.points is None else shape.buffer(PASSING_REACH, quad_segs=4)
    shapely.prepare(shape)
    return Exit(stop.group, shape, follow=goal.follow)


def alternatives(stage: Stage, stop: Stop, whole: Exit) -> list[Exit]:
    """One for each separate part of a goal's shape, and for each of several doors that lead to the same parts."""
    parts = _parts_in_reach(stage, stop, whole.shape) if whole.follow is None else shapely.get_parts(whole.shape)
    if len(parts) > EXITS:
        cause = f"{len(parts)} separate exits are over the limit"
        raise stage.scene.fault((*stop.field, "any"), cause, f"Use at most {EXITS}")
    doors = doors_to(stage, stop.group, parts) if whole.follow is None else []
    return [replace(whole, part=part) for part in parts] + [replace(whole, part=d.exits, door=d) for d in doors]


def _parts_in_reach(stage: Stage, stop: Stop, shape: shapely.Geometry) -> np.ndarray:
    """Walls part a shape too, so one strip across a row of gates offers each."""
    floor = stage.roadmap(stop.group).floor
    for k, each in enumerate(stop.goal(stage.scene).any or ()):
        if not floor.intersects(stage.local(each.geometry())):
            cause = "nobody can take this exit: all of it is off the ground, in an obstacle or too near a wall"
            log.warning("%s", stage.scene.fault((*stop.field, "any", k), cause, "Move it onto open ground"))
    parts = shapely.get_parts(polygons_of(shape.intersection(stage.walkable)))
    return parts[shapely.intersects(floor, parts)]
