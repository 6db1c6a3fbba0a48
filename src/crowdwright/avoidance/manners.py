"""The habits that let a crowd flow: keep right, keep a time gap, and give way."""

import numpy as np

from crowdwright.avoidance.bodies import Crowd
from crowdwright.avoidance.sense import NEIGHBOURS
from crowdwright.kernels.compiling import helper, kernel
from crowdwright.kernels.memory import scratch
from crowdwright.kernels.vectors import FAR, LEFT, TINY, cross, dot, length, limited, nearest_on, turned, unit
from crowdwright.model.tuning import WALKING_SPEED, Tuning

OPPOSING_RANGE = 4.0  # m
RANK_STEP = 0.02  # Added each time that right of way is passed on, so it never returns to its source.
LONGEST_CLAIM = 0.5  # m
YIELD_RANGE = 0.7  # m between bodies.
WALL_NEAR = 0.1  # m
WALL_TIME = 0.3  # s in which someone who steps aside may use up the gap to a wall.


@kernel
def mind_others(
    start: int, stop: int, deciders: np.ndarray, agents: np.ndarray, percepts: np.ndarray, crowd: Crowd, tuning: Tuning
) -> None:
    for k in range(start, stop):
        agent, percept = agents[deciders[k]], percepts[k]
        way = unit(complex(agent.wanted))
        agent.course = limited(agent.wanted * 2.0, 1.0)
        # A runner who is held up minds others as a walker does.
        speed = min(length(agent.wanted), length(agent.velocity) + WALKING_SPEED)
        if speed > WALKING_SPEED:
            speed = _running_speed(agent, speed, percept, crowd.bodies, tuning)
        agent.veer = _keep_right(agent, way, percept, crowd.bodies, tuning)
        veered = turned(way, -agent.veer) if agent.veer else way
        queueing = _queueing_speed(agent, veered, speed, percept, crowd.bodies, tuning)
        agent.intent = way * queueing
        agent.wanted = _give_way(agent, veered * queueing, percept, crowd.bodies, tuning)


@helper
def _running_speed(agent: np.record, speed: float, percept: np.record, bodies: np.ndarray, tuning: Tuning) -> float:
    """Runners whose ways converge are down to a walk by the time that they would touch."""
    for k in range(percept.neighbours):
        other = bodies[percept.slots[k]]
        offset, contact = complex(other.position - agent.position), agent.radius + other.radius
        closing = (agent.course - other.course) * length(agent.velocity)
        converging = dot(closing, offset) > 0.0 and dot(agent.course, other.course) > 0.5
        if converging and abs(cross(unit(closing), offset)) < 2.0 * contact:
            time = max(0.0, length(offset) - contact - tuning.personal_space) / dot(closing, unit(offset))
            speed = min(speed, WALKING_SPEED + tuning.braking * time)
    return speed


@helper
def _queueing_speed(
    agent: np.record, way: complex, speed: float, percept: np.record, bodies: np.ndarray, tuning: Tuning
) -> float:
    """Wait behind those who go first, rather than squeeze round them. This keeps a queue calm and loose."""
    for k in range(percept.neighbours):
        other = bodies[percept.slots[k]]
        offset = complex(other.position - agent.position)
        distance = length(offset)
        ahead = max(0.0, dot(offset, way) / distance - tuning.queue_cone) / (1.0 - tuning.queue_cone)
        free = max(0.0, distance - agent.radius - other.radius - tuning.queue_gap)
        allowed = free / (tuning.queue_time * ahead + TINY) + tuning.queue_follow * max(0.0, dot(other.velocity, way))
        goes_first = (other.rank < agent.rank) & ((other.stream == agent.stream) | (dot(other.course, way) > 0.5))
        speed = min(speed, allowed if goes_first & (ahead > 0.0) else speed)
    return speed


@helper
def _keep_right(agent: np.record, way: complex, percept: np.record, bodies: np.ndarray, tuning: Tuning) -> float:
    """Bearing right of opposing traffic breaks ties head-on, and sorts dense streams into lanes."""
    opposing = led = leaders = 0.0
    for k in range(percept.neighbours):
        other = bodies[percept.slots[k]]
        offset = complex(other.position - agent.position)
        distance = length(offset)
        ahead = max(0.0, dot(offset, way)) / distance
        weight = ahead * ahead * max(0.0, 1.0 - distance / OPPOSING_RANGE) * (distance < agent.remaining)
        along = dot(other.course, way)
        opposing += weight * min(along, 0.0) ** 2 * (other.stream != agent.stream)
        leaders += weight * max(along, 0.0)
        led += weight * max(along, 0.0) * other.veer
    # Followers copy the turn, so a whole crowd moves over before it meets the other.
    own = tuning.keep_right * min(1.0, opposing / tuning.opposing_full)
    veer = max(own, tuning.veer_following * led / max(leaders, 0.5))
    return veer if veer > 1e-3 else 0.0


@helper
def _give_way(
    agent: np.record, wanted: complex, percept: np.record, bodies: np.ndarray, tuning: Tuning
) -> complex:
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
