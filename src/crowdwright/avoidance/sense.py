"""Finds the neighbours and walls that an agent takes into account in a decision."""

import numpy as np

from crowdwright.avoidance.bodies import Crowd
from crowdwright.kernels.compiling import helper, kernel, subroutine
from crowdwright.kernels.memory import scratch
from crowdwright.kernels.vectors import clamp, dot, length, nearest_on, unit
from crowdwright.space.grid import cells_around
from crowdwright.space.segments import DONE, START, next_segment, sees

NEIGHBOURS = 10
BATCH = 64  # Candidates gathered, without a branch each, before they are ranked.
WALLS = 4
WALL_RANGE = 0.6  # m between body and wall.
SAME_WALL = 0.9  # Cosine between two walls' normals above which only the nearer counts.
FORWARD_BIAS = 0.25  # The disc of attention lies ahead by this share of its radius.
LEAST_SIGHT, MOST_SIGHT = 0.7, 30.0  # m
SIGHT_TIME = 3.0  # s of its own pace that an agent looks ahead, where there are few to see.

# `slots` index the snapshot's bodies, nearest first. `wall_normals` point from the agent to the wall.
PERCEPT = np.dtype(
    [
        ("neighbours", "i4"),
        ("walls", "i4"),
        ("slots", "i4", NEIGHBOURS),
        ("wall_normals", "c8", WALLS),
        ("wall_gaps", "f4", WALLS),
    ],
    align=True,
)


@kernel
def sense(
    start: int,
    stop: int,
    deciders: np.ndarray,
    agents: np.ndarray,
    percepts: np.ndarray,
    crowd: Crowd,
    walls: np.ndarray,
) -> None:
    for k in range(start, stop):
        _find_neighbours(deciders[k], agents[deciders[k]], percepts[k], crowd)
        _forget_hidden(agents[deciders[k]], percepts[k], crowd.bodies, walls)
        _find_walls(agents[deciders[k]], percepts[k], walls)


@helper
def _find_neighbours(own_row: int, agent: np.record, percept: np.record, crowd: Crowd) -> None:
    bodies, layout = crowd.bodies, crowd.layout[0]
    sight = np.float64(agent.sight)
    centre = agent.position + agent.facing * (FORWARD_BIAS * sight)
    # Distance and id in one integer, so that a tie does not depend on the grid.
    nearest = scratch(NEIGHBOURS, np.int64)
    slots, in_sight = scratch(NEIGHBOURS, np.int32), scratch(BATCH, np.int32)
    found = count = 0
    first, last, width = cells_around(layout, centre, agent.radius + sight + crowd.widest)
    for row in range(first, last + 1, layout.columns):
        for slot in range(crowd.starts[row], crowd.starts[row + width]):
            offset, reach = bodies[slot].position - centre, agent.radius + sight + bodies[slot].radius
            in_sight[count] = slot
            count += (dot(offset, offset) < reach * reach) & (bodies[slot].row != own_row)
            if count == BATCH:
                found, count = _keep_nearest(bodies, centre, in_sight, count, nearest, slots, found), 0
    found = _keep_nearest(bodies, centre, in_sight, count, nearest, slots, found)
    for k in range(min(found, NEIGHBOURS)):
        percept.slots[k] = slots[k]
    percept.neighbours = min(found, NEIGHBOURS)
    # Looking just far enough to find the next ten keeps the search short in a dense crowd.
    sight = ((nearest[NEIGHBOURS - 1] >> 32) * 1e-4 - agent.radius) * 1.1 if found >= NEIGHBOURS else sight * 1.25
    agent.sight = clamp(sight, LEAST_SIGHT, clamp(SIGHT_TIME * agent.speed, 4.0, MOST_SIGHT))


@subroutine
def _keep_nearest(
    bodies: np.ndarray,
    centre: complex,
    batch: np.ndarray,
    count: int,
    nearest: np.ndarray,
    slots: np.ndarray,
    found: int,
) -> int:
    for n in range(count):
        body = bodies[batch[n]]
        entry = (int((length(body.position - centre) - body.radius) * 1e4) << 32) + body.id
        if found < NEIGHBOURS or entry < nearest[NEIGHBOURS - 1]:
            k = min(found, NEIGHBOURS - 1)
            while k > 0 and entry < nearest[k - 1]:
                nearest[k], slots[k] = nearest[k - 1], slots[k - 1]
                k -= 1
            nearest[k], slots[k] = entry, batch[n]
            found += 1
    return found


@helper
def _forget_hidden(agent: np.record, percept: np.record, bodies: np.ndarray, walls: np.ndarray) -> None:
    """Nobody reacts to someone behind a wall."""
    if agent.clearance > 2.0 * (agent.sight + 1.0):
        return
    kept = 0
    for k in range(percept.neighbours):
        at, there = complex(agent.position), complex(bodies[percept.slots[k]].position)
        if dot(there - at, there - at) < (agent.clearance + agent.radius) ** 2 or sees(walls, at, there):
            percept.slots[kept] = percept.slots[k]
            kept += 1
    percept.neighbours = kept


@helper
def _find_walls(agent: np.record, percept: np.record, walls: np.ndarray) -> None:
    percept.walls = 0
    if agent.clearance >= WALL_RANGE:
        return
    at, reach = complex(agent.position), agent.radius + WALL_RANGE
    node = next_segment(walls, START, at, at, reach)
    while node != DONE:
        offset = nearest_on(walls[node].start, walls[node].end, at) - at
        if length(offset) < reach:
            _note_wall(percept, unit(offset), length(offset) - agent.radius)
        node = next_segment(walls, node, at, at, reach)


@helper
def _note_wall(percept: np.record, normal: complex, gap: float) -> None:
    rival = 0
    for k in range(percept.walls):
        if dot(normal, percept.wall_normals[k]) > SAME_WALL:
            rival = k
            break
        if percept.wall_gaps[k] > percept.wall_gaps[rival]:
            rival = k
    else:
        if percept.walls < WALLS:
            rival = percept.walls
            percept.walls += 1
            percept.wall_gaps[rival] = WALL_RANGE
    if gap < percept.wall_gaps[rival]:
        percept.wall_normals[rival], percept.wall_gaps[rival] = normal, gap
