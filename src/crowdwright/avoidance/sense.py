"""Finds the neighbours and walls that an agent takes into account in a decision."""

import numpy as np

from crowdwright.avoidance.bodies import RADIUS, ROW, Crowd, X, Y
from crowdwright.kernels.arrows import Arrows, lengths, minus
from crowdwright.kernels.compiling import helper, kernel
from crowdwright.kernels.lanes import WIDTH, counting, load, spread, store
from crowdwright.kernels.masks import bits, lowest, store_chosen, tally
from crowdwright.kernels.memory import in_turn, scratch
from crowdwright.kernels.vectors import clamp, dot, length, nearest_on, unit, whole
from crowdwright.space.grid import cells_around
from crowdwright.space.segments import DONE, START, next_segment, sees

NEIGHBOURS = 10
BATCH = 2 * WIDTH  # Candidates gathered before they are ranked.
ROOM = BATCH + WIDTH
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
        agent = in_turn(agents, deciders, k)
        _find_neighbours(deciders[k], agent, percepts[k], crowd)
        _forget_hidden(agent, percepts[k], crowd.bodies, walls)
        _find_walls(agent, percepts[k], walls)


@helper
def _find_neighbours(own_row: int, agent: np.record, percept: np.record, crowd: Crowd) -> None:
    columns, layout, sight = crowd.columns, crowd.layout[0], np.float64(agent.sight)
    centre, reach = agent.position + agent.facing * (FORWARD_BIAS * sight), agent.radius + sight
    gaps, slots, count = scratch(ROOM, np.float32), scratch(ROOM, np.float32), whole(0)
    first, rows, width = cells_around(layout, centre, reach + crowd.widest)
    for n in range(rows):
        row = first + n * layout.columns
        stop = crowd.starts[row + width]
        for slot in range(crowd.starts[row], stop, WIDTH):
            at = Arrows(load(columns[X], slot), load(columns[Y], slot))
            gap, each = lengths(minus(at, centre)) - load(columns[RADIUS], slot), counting() + slot
            in_sight = (gap < reach) & (each < stop) & (load(columns[ROW], slot) != own_row)
            if count + tally(bits(in_sight)) > BATCH:
                count = _keep_nearest(crowd.bodies, gaps, slots, count)
            store_chosen(gaps, count, gap, in_sight)
            store_chosen(slots, count, each, in_sight)
            count += tally(bits(in_sight))
    percept.neighbours = _keep_nearest(crowd.bodies, gaps, slots, count)
    for k in range(NEIGHBOURS):
        percept.slots[k] = slots[k]
    # Looking just far enough to find the next ten keeps the search short in a dense crowd.
    sight = (gaps[NEIGHBOURS - 1] - agent.radius) * 1.1 if count >= NEIGHBOURS else sight * 1.25
    agent.sight = clamp(sight, LEAST_SIGHT, clamp(SIGHT_TIME * agent.speed, 4.0, MOST_SIGHT))


@helper
def _keep_nearest(bodies: np.ndarray, gaps: np.ndarray, slots: np.ndarray, count: int) -> int:
    """Sort the nearest candidates to the front. Each one's place is the number of nearer ones, with no branch."""
    low, high, every = load(gaps, 0), load(gaps, WIDTH), (1 << count) - 1
    sorted_gaps, sorted_slots = scratch(BATCH, np.float32), scratch(BATCH, np.float32)
    store(sorted_gaps, 0, spread(0.0))
    store(sorted_slots, 0, spread(0.0))
    for k in range(count):
        place = tally((bits(low < gaps[k]) | bits(high < gaps[k]) << WIDTH) & every)
        tied = (bits(low == gaps[k]) | bits(high == gaps[k]) << WIDTH) & every & ~(1 << k)
        while tied:  # By id, so that the grid has no say.
            place += bodies[int(slots[lowest(tied)])].id < bodies[int(slots[k])].id
            tied &= tied - 1
        sorted_gaps[place], sorted_slots[place] = gaps[k], slots[k]
    for k in range(NEIGHBOURS):
        gaps[k], slots[k] = sorted_gaps[k], sorted_slots[k]
    return min(count, NEIGHBOURS)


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
