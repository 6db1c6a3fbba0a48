"""Where everybody starts."""

import numpy as np
import shapely

from crowdwright.kernels.vectors import as_vectors, as_xy
from crowdwright.model.reach import goal_points, islands_with_goal, unreachable
from crowdwright.model.stage import TOUCHING, Field, Stage, polygons_of
from crowdwright.space.discs import NO_BODIES, Bodies
from crowdwright.space.scatter import Claim, NoRoomError, scatter

SPAWN_GAP = 0.08  # m between bodies in a full spawn: 5 default bodies a square metre.
SHARING = ". Groups share points only if they list the same ones, with one radius and one face, and not in order"


def spawn(stage: Stage) -> list[np.ndarray]:
    """Each group's starting positions, in the order of its ids."""
    scene = stage.scene
    starts = {k: _listed(stage, k) for k, group in enumerate(scene.groups) if group.spawn.points is not None}
    fixed = apart(stage, [(k, ("groups", k, "spawn"), points) for k, points in starts.items()])
    scattered = [k for k in range(len(scene.groups)) if k not in starts]
    arriving = _goal_bodies(stage)
    claims = [
        Claim(
            _area(stage, k, arriving),
            scene.groups[k].size,
            scene.groups[k].radius,
            (scene.seed, "spawn", scene.groups[k].name),
        )
        for k in scattered
    ]
    try:
        starts.update(zip(scattered, scatter(claims, fixed, SPAWN_GAP, even=False), strict=True))
    except NoRoomError as error:
        beside = " beside the other groups in it" if error.shared else ""
        raise scene.fault(
            ("groups", scattered[error.claim], "spawn"),
            f"the spawn has room for {error.capacity}{beside}, and count is {claims[error.claim].count}",
            "Enlarge the spawn" + (f", or lower count to {error.capacity}" if error.capacity else ""),
        ) from None
    return [starts[k] for k in range(len(scene.groups))]


def apart(stage: Stage, lists: list[tuple[int, Field, np.ndarray]]) -> Bodies:
    """The bodies on lists of (group, field, points). They must not overlap."""
    groups = stage.scene.groups
    bodies = sum((Bodies(at, np.full(len(at), groups[k].radius)) for k, _, at in lists), NO_BODIES)
    firsts = np.cumsum([0, *(len(at) for _, _, at in lists)])
    if (pair := bodies.first_overlap(-TOUCHING)) is not None:
        earlier, later = pair
        other, own = np.searchsorted(firsts, pair, side="right") - 1
        needed = bodies.radius[earlier] + bodies.radius[later]
        raise stage.scene.fault(
            (*lists[own][1], "points", int(later - firsts[own])),
            f"the point {stage.spell(bodies.at[later])} is {abs(bodies.at[later] - bodies.at[earlier]):.3g} m from "
            f"the point {stage.spell(bodies.at[earlier])} of group {groups[lists[other][0]].name!r}, "
            "so the bodies would overlap",
            f"Keep them at least {needed:g} m apart" + (SHARING if own != other and "goals" in lists[own][1] else ""),
        )
    return bodies


def _listed(stage: Stage, group: int) -> np.ndarray:
    spec, roadmap = stage.scene.groups[group], stage.roadmap(group)
    points = stage.listed_points(group, ("groups", group, "spawn"), spec.spawn.points)[: spec.size]
    cut_off = ~np.isin(roadmap.islands(roadmap.snapped(points)), islands_with_goal(stage, group))
    if cut_off.any():
        raise unreachable(stage, group, points[cut_off.argmax()])
    return points


def _area(stage: Stage, group: int, arriving: Bodies) -> shapely.Geometry:
    """The spawn's shape, less the walls and any sealed pocket from which the goal cannot be reached."""
    spec, roadmap = stage.scene.groups[group], stage.roadmap(group)
    shape = stage.local(spec.spawn.geometry())
    anywhere = polygons_of(shape.intersection(roadmap.floor))
    if anywhere.is_empty:
        raise stage.scene.fault(
            ("groups", group, "spawn"),
            "the spawn has room for nobody: all of it is off the ground, in an obstacle or too near a wall",
            "Move it onto open ground",
        )
    useful = shapely.get_parts(roadmap.floor)[islands_with_goal(stage, group)]
    area = polygons_of(shape.intersection(shapely.MultiPolygon(list(useful))))
    if area.is_empty:
        raise unreachable(stage, group, as_vectors(anywhere.point_on_surface().coords)[0])
    # Those with no goal stay where they start, so they must not start where others will stand.
    return area if spec.goals else _off(arriving, area, spec.radius)


def _goal_bodies(stage: Stage) -> Bodies:
    """The bodies that will stand on listed goal points."""
    bodies = NO_BODIES
    for k, group in enumerate(stage.scene.groups):
        if (points := goal_points(stage, k)) is not None and group.goals[0].then != "leave":
            bodies += Bodies(points, np.full(len(points), group.radius))
    return bodies


def _off(bodies: Bodies, area: shapely.Geometry, radius: float) -> shapely.Geometry:
    near = bodies.near(area, radius + SPAWN_GAP)
    discs = shapely.buffer(shapely.points(as_xy(near.at)), near.radius + radius + SPAWN_GAP)
    return area.difference(shapely.union_all(discs)) if len(discs) else area
