"""The places where agents come to rest, in pools of agents who may take any of a pool's places."""

from dataclasses import dataclass, replace

import numpy as np
import shapely

from crowdwright.model.reach import goal_area, goal_field, goal_points, unreachable
from crowdwright.model.spawning import apart
from crowdwright.model.stage import Field, Stage, polygons_of
from crowdwright.space.discs import Bodies
from crowdwright.space.scatter import Claim, NoRoomError, scatter

PLACE_GAP = 0.2  # m between bodies in a full goal: 3.2 default bodies a square metre.
PLACE_INSET = 0.06  # m from the goal's edge, so that someone resting a little off a place is still inside.


@dataclass(frozen=True)
class Pool:
    """Agents of one size on one island, and at least as many `points`. If `in_order`, agent i takes point i."""

    groups: list[int]
    ids: np.ndarray
    points: np.ndarray
    in_order: bool = False


def make_pools(stage: Stage, starts: list[np.ndarray]) -> list[Pool]:
    """A pool for everyone but those who leave by whichever part of an exit is nearest."""
    groups = stage.scene.groups
    ids = np.split(np.arange(sum(map(len, starts))), np.cumsum([len(at) for at in starts])[:-1])
    islands = [stage.roadmap(k).islands(stage.roadmap(k).snapped(at)) for k, at in enumerate(starts)]
    pools = []
    standing: list[tuple[int, Field, np.ndarray]] = []
    sharing: dict[object, list[int]] = {}
    for k, group in enumerate(groups):
        if not group.goals:
            pools.append(Pool([k], ids[k], starts[k], in_order=True))
            standing.insert(0, (k, ("groups", k, "spawn"), starts[k]))
        elif group.goals[0].assign == "in-order":
            pools.append(_in_order(stage, k, ids[k], starts[k], islands[k]))
            if group.goals[0].then != "leave":
                standing.append((k, goal_field(k), pools[-1].points))
        elif group.goals[0].then != "leave":
            goal = group.goals[0]
            sharing.setdefault((goal.geometry().normalize().wkb, goal.face, group.radius), []).append(k)

    unplaced = []
    for members in sharing.values():
        member_ids, island = (np.concatenate([each[k] for k in members]) for each in (ids, islands))
        if (points := goal_points(stage, members[0])) is not None:
            standing.append((members[0], goal_field(members[0]), points))
        for part in np.unique(island):
            pool = Pool(members, member_ids[island == part], np.zeros(0, complex))
            if points is None:
                unplaced.append((pool, part))
            else:
                pools.append(_on_points(stage, pool, points, part))
    return pools + _in_areas(stage, unplaced, apart(stage, standing))


def _in_order(stage: Stage, group: int, ids: np.ndarray, starts: np.ndarray, islands: np.ndarray) -> Pool:
    points, roadmap = goal_points(stage, group), stage.roadmap(group)
    assert points is not None
    for k in np.flatnonzero(roadmap.islands(roadmap.snapped(points)) != islands)[:1]:
        raise unreachable(stage, group, starts[k], points[k])
    return Pool([group], ids, points, in_order=True)


def _on_points(stage: Stage, pool: Pool, points: np.ndarray, island: int) -> Pool:
    roadmap = stage.roadmap(pool.groups[0])
    reachable = points[roadmap.islands(roadmap.snapped(points)) == island]
    if len(reachable) < len(pool.ids):
        raise _too_many(
            stage, pool, len(reachable), " (its other points are unreachable)" * (len(reachable) < len(points))
        )
    return replace(pool, points=reachable)


def _in_areas(stage: Stage, unplaced: list[tuple[Pool, int]], standing: Bodies) -> list[Pool]:
    claims = []
    for pool, island in unplaced:
        first = pool.groups[0]
        group, roadmap = stage.scene.groups[first], stage.roadmap(first)
        area = polygons_of(goal_area(stage, first).intersection(shapely.get_geometry(roadmap.floor, island)))
        inner = polygons_of(area.intersection(stage.local(group.goals[0].geometry()).buffer(-PLACE_INSET)))
        key = (stage.scene.seed, "places", group.name)
        claims.append(Claim(area if inner.is_empty else inner, len(pool.ids), group.radius, key))
    try:
        places = scatter(claims, standing, PLACE_GAP, even=True)
    except NoRoomError as error:
        beside = " beside the other groups in it" if error.shared else ""
        raise _too_many(stage, unplaced[error.claim][0], error.capacity, beside) from None
    return [replace(pool, points=points) for (pool, _), points in zip(unplaced, places, strict=True)]


def _too_many(stage: Stage, pool: Pool, capacity: int, where: str) -> Exception:
    groups = stage.scene.groups
    last = pool.groups[-1]
    # If walls split the groups, a lower count splits differently, and no one figure is sure to work.
    whole = len(pool.ids) == sum(groups[k].size for k in pool.groups)
    fits = groups[last].size - (len(pool.ids) - capacity) if whole else 0
    where = where if whole else " in one of its walled-off parts"
    senders = " from groups " + ", ".join(repr(groups[k].name) for k in pool.groups) if len(pool.groups) > 1 else ""
    return stage.scene.fault(
        goal_field(last),
        f"the goal has room for {capacity}{where}, and {len(pool.ids)} agents are sent to it{senders}",
        "Enlarge the goal" + (f", or lower count to {fits}" if fits > 0 else " or send fewer"),
    )
