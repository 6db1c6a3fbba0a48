"""Where walkers who enter together start."""

from functools import lru_cache

import numpy as np
import shapely

from crowdwright.areas import polygons_of
from crowdwright.coordinates import as_vectors, as_xy
from crowdwright.model.casting import only_stands, opens_the_shot, walking_groups
from crowdwright.model.movers import footprints
from crowdwright.model.reach import cut_off, goal_points, islands_with_goals, stops
from crowdwright.model.room import SPAWN_GAP, apart, off_footprints
from crowdwright.model.roster import start_tick
from crowdwright.model.stage import TOUCHING, Stage
from crowdwright.model.tuning import TICK_RATE
from crowdwright.scene import Spawn
from crowdwright.space.discs import NO_BODIES, Bodies
from crowdwright.space.scatter import Claim, NoRoomError, scatter


def spawn_of(stage: Stage, group: int) -> Spawn:
    spec = stage.scene.groups[group].spawn
    assert spec is not None
    return spec


def start_time(stage: Stage, group: int) -> float:
    return start_tick(stage.scene, stage.scene.groups[group]) / TICK_RATE


def spawn_shape(stage: Stage, group: int) -> shapely.Geometry:
    return stage.local(stage.scene.placed(spawn_of(stage, group), start_time(stage, group)))


def may_wait(stage: Stage, group: int) -> bool:
    """Whether any of a group may enter after the first tick."""
    scene = stage.scene
    return not opens_the_shot(scene, group) or (scene.preroll > 0 and not only_stands(scene, group))


def has_choice(stage: Stage, group: int) -> bool:
    """Whether someone whose start is taken may enter elsewhere in the spawn."""
    return may_wait(stage, group) and spawn_of(stage, group).points is None and not only_stands(stage.scene, group)


def spread(stage: Stage, groups: list[int]) -> dict[int, np.ndarray]:
    """The starting positions of groups that enter together, in the order of their ids."""
    scene = stage.scene
    starts = {k: listed_starts(stage, k) for k in groups if spawn_of(stage, k).points is not None}
    fixed = apart(stage, [(k, ("groups", k, "spawn"), points) for k, points in starts.items()])
    scattered = [k for k in groups if k not in starts]
    arriving = _goal_bodies(stage)
    claims = []
    for k in scattered:
        spec, area = scene.groups[k], spawn_area(stage, k)
        if opens_the_shot(scene, k):
            area = off_footprints(area, footprints(stage, start_time(stage, k)), spec.radius)
        elif only_stands(scene, k):  # Each has but one spot, and the queue would wait for good for one that is covered.
            area = off_footprints(area, footprints(stage, None), spec.radius)
        if has_choice(stage, k):
            area = area.intersection(one_island(stage, k, area))
        # Those who only stand must not start where others will stand.
        area = _off(arriving, area, spec.radius) if only_stands(scene, k) else area
        claims.append(
            Claim(area, max(1, spec.size - spec.starts_seated), spec.radius, (scene.seed, "spawn", spec.name))
        )
    try:
        starts.update(zip(scattered, scatter(claims, fixed, SPAWN_GAP, even=False), strict=True))
    except NoRoomError as error:
        beside = " beside the other groups in it" if error.shared else ""
        raise scene.fault(
            ("groups", scattered[error.claim], "spawn"),
            f"the spawn has room for {error.capacity}{beside}, and count is {claims[error.claim].count}",
            "Enlarge the spawn" + (f", or lower count to {error.capacity}" if error.capacity else ""),
        ) from None
    # Those who start seated come first, and have no use for theirs.
    return {k: np.resize(at[::-1], scene.groups[k].size)[::-1].copy() for k, at in starts.items()}


def one_island(stage: Stage, group: int, shape: shapely.Geometry) -> shapely.Geometry:
    """The floor on which to enter mid-shot. Places are shared out by island, so with any to take it must be one."""
    parts = shapely.get_parts(stage.roadmap(group).floor)[islands_with_goals(stage, group)]
    if not len(parts):
        raise cut_off(stage, group, as_vectors(shape.point_on_surface().coords)[0])
    if len(parts) == 1:
        return parts[0]
    if all(stop.is_passed(stage.scene) for stop in stops(stage.scene, group)):
        return shapely.MultiPolygon(list(parts))
    return parts[shapely.area(shapely.intersection(parts, shape)).argmax()]


def listed_starts(stage: Stage, group: int) -> np.ndarray:
    scene, roadmap, field = stage.scene, stage.roadmap(group), ("groups", group, "spawn")
    listed = shapely.get_coordinates(scene.placed(spawn_of(stage, group), start_time(stage, group)))
    points = stage.listed_points(group, field, listed)[: scene.groups[group].size]
    if only_stands(scene, group) and len(points) < scene.groups[group].size:
        raise scene.fault(
            field,
            f"the group has no goal, so each of the {scene.groups[group].size} agents would stay on a point of its own",
            f"Give it a goal, or lower count to {len(points)}",
        )
    sealed = ~np.isin(roadmap.islands(roadmap.snapped(points)), islands_with_goals(stage, group))
    if sealed.any():
        raise cut_off(stage, group, points[sealed.argmax()])
    if opens_the_shot(scene, group) and len(taken := footprints(stage, start_time(stage, group))):
        covered = shapely.dwithin(shapely.union_all(taken), shapely.points(as_xy(points)), roadmap.radius - TOUCHING)
        for k in np.flatnonzero(covered)[:1]:
            raise scene.fault(
                (*field, "points", int(k)),
                f"a keyed agent or a moving obstacle starts on the point {stage.spell(points[k])}",
                "Move one of them, or give the spawn a later start",
            )
    return points


def spawn_area(stage: Stage, group: int) -> shapely.Geometry:
    """The spawn's shape, less the walls and any sealed pocket from which the goals cannot be reached."""
    roadmap, shape = stage.roadmap(group), spawn_shape(stage, group)
    anywhere = _common(shape, roadmap.floor)
    if anywhere.is_empty:
        raise stage.scene.fault(
            ("groups", group, "spawn"),
            "the spawn has room for nobody: all of it is off the ground, in an obstacle or too near a wall",
            "Move it onto open ground",
        )
    useful = shapely.get_parts(roadmap.floor)[islands_with_goals(stage, group)]
    area = _common(shape, shapely.MultiPolygon(list(useful)))
    if area.is_empty:
        raise cut_off(stage, group, as_vectors(anywhere.point_on_surface().coords)[0])
    return area


@lru_cache(maxsize=2)  # Many groups may start all over one city.
def _common(shape: shapely.Geometry, floor: shapely.Geometry) -> shapely.Geometry:
    return polygons_of(shape.intersection(floor))


def _goal_bodies(stage: Stage) -> Bodies:
    """The bodies that will stand for good on listed goal points."""
    scene, bodies = stage.scene, NO_BODIES
    for stop in (stop for k in walking_groups(scene) for stop in stops(scene, k)):
        if stop.is_final(scene) and not stop.goal(scene).follow and (points := goal_points(stage, stop)) is not None:
            bodies += Bodies(points, np.full(len(points), scene.groups[stop.group].radius))
    return bodies


def _off(bodies: Bodies, area: shapely.Geometry, radius: float) -> shapely.Geometry:
    near = bodies.near(area, radius + SPAWN_GAP)
    discs = shapely.buffer(shapely.points(as_xy(near.at)), near.radius + radius + SPAWN_GAP)
    return area.difference(shapely.union_all(discs)) if len(discs) else area
