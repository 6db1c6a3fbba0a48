"""Right of way, which is what keeps a crowd from locking up."""

import numpy as np

from crowdwright.avoidance.sense import NEIGHBOURS
from crowdwright.kernels.compiling import helper
from crowdwright.kernels.memory import scratch
from crowdwright.kernels.vectors import FAR, LEFT, dot, length, limited, nearest_on, unit
from crowdwright.model.tuning import Tuning

RANK_STEP = 0.02  # Added each time that right of way is passed on, so it never returns to its source.
LONGEST_CLAIM = 0.5  # m
YIELD_RANGE = 0.7  # m between bodies.
WALL_NEAR = 0.1  # m within which a wall turns a step aside.
WALL_TIME = 0.3  # s in which someone who steps aside may use up the gap to a wall.


@helper
def give_way(agent: np.record, wanted: complex, percept: np.record, bodies: np.ndarray, tuning: Tuning) -> complex:
    """Stay out of the strip that each neighbour with right of way claims ahead of itself.

    Someone who has to step out of a claim takes on the claimant's rank for that step, so a way opens through any
    number of bodies, and the agent of the best rank can always go on.
    """
    outward, least = scratch(NEIGHBOURS, np.complex128), scratch(NEIGHBOURS, np.float64)
    claims, claimant = 0, FAR
    for k in range(percept.neighbours):
        other = bodies[percept.slots[k]]
        offset = complex(agent.position - other.position)
        near = dot(offset, offset) < (agent.radius + other.radius + YIELD_RANGE) ** 2
        if not (near & (other.rank < agent.rank) & (dot(other.intent, offset) > 0.0)):
            continue
        strip = limited(other.intent * tuning.claim_time, LONGEST_CLAIM)
        apart = offset - nearest_on(0j, strip, offset)
        margin = min(tuning.claim_margin, length(strip))
        intrusion = agent.radius + other.radius + margin - length(apart)
        # Out is sideways if there is room, with a part along the strip for when there is none; right in a tie.
        outward[claims] = unit(unit(apart + LEFT * strip * 0.01) + unit(offset))
        if intrusion > 0.0:
            outward[claims] = _along_walls(outward[claims], unit(strip), percept)
        least[claims] = min(intrusion / tuning.yield_time, tuning.yield_speed)
        if intrusion > 0.0:
            claimant = min(claimant, other.rank)
        claims += 1
    if claims == 0:
        return wanted
    if claimant < FAR:
        agent.rank = min(agent.rank, claimant + RANK_STEP)
        agent.intent = _outside_claims(0j, outward, least, claims, percept, tuning.yield_speed) * 1.5
    return _outside_claims(wanted, outward, least, claims, percept, max(length(wanted), tuning.yield_speed))


@helper
def _along_walls(outward: complex, onward: complex, percept: np.record) -> complex:
    """A way out that a wall blocks is turned along that wall."""
    for k in range(percept.walls):
        normal = complex(percept.wall_normals[k])
        blocked = max(0.0, dot(outward, normal)) * max(0.0, 1.0 - percept.wall_gaps[k] / WALL_NEAR)
        if blocked > 0.0:
            outward += onward * (0.3 * blocked)
            outward = unit(outward - normal * (dot(outward, normal) * max(0.0, 1.0 - percept.wall_gaps[k] / WALL_NEAR)))
    return outward


@helper
def _outside_claims(
    velocity: complex, outward: np.ndarray, least: np.ndarray, claims: int, percept: np.record, most: float
) -> complex:
    for _ in range(3):
        for k in range(claims - 1, -1, -1):
            velocity += outward[k] * max(0.0, least[k] - dot(velocity, outward[k]))
        for k in range(percept.walls):
            normal = complex(percept.wall_normals[k])
            velocity -= normal * max(0.0, dot(velocity, normal) - max(0.0, percept.wall_gaps[k]) / WALL_TIME)
    return limited(velocity, most)
