"""People walk more slowly the denser it is ahead of them. This gives a crowd its curve of speed against density.

That curve was measured between walls. A real gate passes half as many again as a corridor of its width, since people
put up with a squeeze that they can see a way out of. So density counts for less near a door, and on open ground.
"""

import math

import numpy as np

from crowdwright.avoidance.neighbours import Neighbours
from crowdwright.kernels.compiling import helper, subroutine
from crowdwright.kernels.lanes import greater, total
from crowdwright.kernels.masks import Mask, where
from crowdwright.kernels.vectors import LEFT, clamp, cross, dot, length, nearest_on, unit
from crowdwright.model.records import NEVER
from crowdwright.model.tuning import Tuning
from crowdwright.space.segments import DONE, START, free_run, next_segment

# Another counts within half an ellipse ahead, the more the nearer. Bodies of another size have the same gaps.
LONG, WIDE = 1.6, 0.95  # m between the centres of default bodies.
DEFAULT_CONTACT = 0.4  # m
AREA = math.pi * LONG * WIDE / 4  # m², weighted in the same way.
WALL_REACH = 0.8  # m within which a wall alongside hides some of that.
RESPONSE = 0.3  # Share of a change that is taken up in one decision.
FURTHEST_DOOR = 6.0  # m
HEMMED_IN, OPEN = 6.5, 12.0  # m between the walls to either side.


@helper
def update_crowding(
    agent: np.record,
    way: complex,
    others: Neighbours,
    leaders: Mask,
    percept: np.record,
    walls: np.ndarray,
    narrows: np.ndarray,
    tuning: Tuning,
) -> float:
    """`leaders` go the same way and go first. Returns the radians by which the agent fans out to the left."""
    ahead, aside = dot(others.toward, way), cross(others.toward, way)
    distance = others.gap + DEFAULT_CONTACT
    nearness = 1.0 - distance * distance * (ahead * ahead * LONG**-2 + aside * aside * WIDE**-2)
    weight = where(leaders & (ahead > 0.0), greater(nearness, 0.0), 0.0)
    density, fan = total(weight) / (AREA * _open_share(way, percept, tuning)), 0.0
    relief = 1.0
    if density > 0.0 and agent.clearance < FURTHEST_DOOR:
        at = complex(agent.position)
        at_door, side = _door(at, way, narrows, tuning.door_reach, tuning.wide_door)
        fan = tuning.fanning * side * min(1.0, density) * min(1.0, 0.4 * agent.remaining)
        width = free_run(at, way * LEFT, OPEN, walls) + free_run(at, -way * LEFT, OPEN, walls)
        relief = max(at_door, clamp((width - HEMMED_IN) / (OPEN - HEMMED_IN), 0.0, 1.0))
    density *= 1.0 - tuning.relief * relief
    weight = weight * ahead
    further = total(weight * others.crowding) / max(total(weight), 0.3)
    agent.crowding += (density + (further - density) * tuning.foresight - agent.crowding) * RESPONSE
    return fan


@helper
def crowded_pace(agent: np.record, tuning: Tuning) -> float:
    """The share of its pace that the agent keeps: all of it in a moving block, or in closing up to a shut gate."""
    if agent.in_step or agent.barred or agent.rested_at != NEVER:
        return 1.0
    excess = max(0.0, agent.crowding - tuning.uncrowded) / (tuning.crowded - tuning.uncrowded)
    return max(tuning.slowest_share, 1.0 / (1.0 + excess * excess))


@helper
def _open_share(way: complex, percept: np.record, tuning: Tuning) -> float:
    share = 1.0
    for k in range(percept.walls):
        beside = abs(cross(way, complex(percept.wall_normals[k])))
        share -= tuning.wall_crowding * beside * (1.0 - (percept.wall_gaps[k] + 0.5 * DEFAULT_CONTACT) / WALL_REACH)
    return max(share, 0.5)


@subroutine
def _door(at: complex, way: complex, narrows: np.ndarray, reach: float, wide: float) -> tuple[float, float]:
    """How near a door on the way is, from 0 to 1; and once past it, how far left of its middle, from -1 to 1."""
    best = side = 0.0
    node = next_segment(narrows, START, at, at, FURTHEST_DOOR)
    while node != DONE:
        start, end = narrows[node].start, narrows[node].end
        width, away = length(end - start), at - nearest_on(start, end, at)
        nearness = clamp(2.0 - 2.0 * length(away) / min(reach * (1.0 + width), FURTHEST_DOOR), 0.0, 1.0)
        nearness *= min(1.0, 2.0 * abs(cross(way, unit(end - start)))) * min(1.0, width / wide)
        if nearness > best:
            offset = at - (start + end) * 0.5
            best, side = nearness, clamp(2.0 * cross(way, offset) / width, -1.0, 1.0) * clamp(dot(away, way), 0.0, 1.0)
        node = next_segment(narrows, node, at, at, FURTHEST_DOOR)
    return best, best * side
