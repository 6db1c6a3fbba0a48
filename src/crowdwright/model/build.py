"""Compiles a scene into a `Model`, refusing what cannot be staged."""

from dataclasses import dataclass

import numpy as np
import shapely
from scipy.special import ndtr, ndtri

from crowdwright.kernels.chance import keys, uniform
from crowdwright.kernels.launcher import Launcher
from crowdwright.model.destinations import Destinations
from crowdwright.model.matching import match, match_walks
from crowdwright.model.places import Pool, make_pools
from crowdwright.model.reach import goal_area, goal_points
from crowdwright.model.records import AGENT, NEVER, NOWHERE, PLACE, POINT_REACH, Routes
from crowdwright.model.spawning import spawn
from crowdwright.model.stage import Stage
from crowdwright.model.tuning import TICKS_PER_DECISION, Tuning
from crowdwright.scene import Group, Scene
from crowdwright.space.aiming import UNSURE
from crowdwright.space.discs import Bodies

SPEED_SPREAD = 2.0  # Standard deviations at which paces are cut.
# Agents times places times corners up to which the first match measures walks round the walls, not through them.
ROUTED_MATCH_EFFORT = 1e8
FIRST_SIGHT = 2.0  # m


@dataclass(frozen=True)
class Model:
    """All that is constant in a shot. From `agents` to `phase`, arrays are by id and give the state at time 0."""

    origin: np.ndarray
    walls: np.ndarray
    routes: Routes
    places: np.ndarray
    agents: np.ndarray
    left_at: np.ndarray
    group: np.ndarray
    phase: np.ndarray
    tuning: Tuning


def build_model(scene: Scene, launch: Launcher | None = None) -> Model:
    stage = Stage(scene)
    starts = spawn(stage)
    pools = make_pools(stage, starts)
    sizes = [group.size for group in scene.groups]
    ends = np.cumsum(sizes)
    agents, left_at = np.zeros(ends[-1], AGENT), np.full(ends[-1], NEVER, np.int32)
    destinations = Destinations(launch or Launcher())
    for k, (group, members) in enumerate(zip(scene.groups, np.split(agents, ends[:-1]), strict=True)):
        _cast(members, group, starts[k], scene.seed)
        if group.goals and group.goals[0].then == "leave" and group.goals[0].assign != "in-order":
            left_at[ends[k] - group.size : ends[k]][_send_to_exit(members, stage, k, destinations)] = 0
    places = _take_places(agents, stage, pools, destinations)
    return Model(
        origin=np.append(stage.origin, 0.0),
        walls=stage.walls,
        routes=destinations.routes(),
        places=places,
        agents=agents,
        left_at=left_at,
        group=np.repeat(np.arange(len(sizes), dtype=np.int32), sizes),
        phase=np.concatenate([np.arange(size) % TICKS_PER_DECISION for size in sizes]).astype(np.uint8),
        tuning=Tuning(),
    )


def _cast(members: np.ndarray, group: Group, starts: np.ndarray, seed: int) -> None:
    low, high = ndtr(-SPEED_SPREAD), ndtr(SPEED_SPREAD)
    deviation = ndtri(low + (high - low) * uniform(group.size, seed, "speed", group.name))
    members["speed"] = group.pace.mean + group.pace.sd * deviation
    members["key"] = keys(group.size, seed, "choices", group.name)
    members["position"], members["radius"], members["sight"] = starts, group.radius, FIRST_SIGHT
    members["facing"] = _direction(group.spawn.heading)
    members["place"], members["aim"] = NOWHERE, UNSURE
    members["rested_at"] = NEVER


def _send_to_exit(members: np.ndarray, stage: Stage, group: int, destinations: Destinations) -> np.ndarray:
    """Returns which members start in the exit."""
    roadmap, at = stage.roadmap(group), members["position"].astype(complex)
    if (points := goal_points(stage, group)) is not None:
        members["destination"] = destinations.exit_points(roadmap, points)
        already_there = ~Bodies(points, np.zeros(len(points))).clear_of(at, POINT_REACH)
    else:
        shape = stage.local(stage.scene.groups[group].goals[0].geometry())
        members["destination"] = destinations.exit_area(roadmap, shape, goal_area(stage, group))
        already_there = shapely.intersects_xy(shape, at.real, at.imag)
    members["stream"] = members["destination"]
    return already_there


def _take_places(agents: np.ndarray, stage: Stage, pools: list[Pool], destinations: Destinations) -> np.ndarray:
    places, start = np.zeros(sum(len(pool.ids) for pool in pools), PLACE), 0
    for pool in pools:
        goals, roadmap = stage.scene.groups[pool.groups[0]].goals, stage.roadmap(pool.groups[0])
        own = places[start : start + len(pool.ids)]
        starts, eyes = roadmap.snapped(agents["position"][pool.ids]), roadmap.snapped(pool.points)
        hubs = destinations.hubs(roadmap, eyes, leave=bool(goals) and goals[0].then == "leave")
        if pool.in_order:
            taken = np.arange(len(own))
        elif len(roadmap.corners) and len(starts) * len(eyes) * max(len(roadmap.corners), 400) <= ROUTED_MATCH_EFFORT:
            taken = match_walks(destinations.walks(roadmap, starts, eyes, hubs))
        else:
            taken = match(starts, eyes)
        own["at"], own["eye"], own["destination"] = pool.points[taken], eyes[taken], hubs[taken]
        own["face"] = _direction(goals[0].face if goals else stage.scene.groups[pool.groups[0]].spawn.heading)
        own["middle"] = own["at"] if pool.in_order else own["at"].mean()
        if not pool.in_order:
            own["pool_start"], own["pool_stop"] = start, start + len(own)
        agents["place"][pool.ids] = start + np.arange(len(own))
        agents["destination"][pool.ids] = own["destination"]
        agents["stream"][pool.ids] = -1 - (agents["place"][pool.ids] if pool.in_order else start)
        start += len(own)
    return places


def _direction(degrees: float | None) -> complex:
    return 0j if degrees is None else complex(np.exp(1j * np.radians(degrees)))
