"""Brakes a chosen velocity in time for the bodies and walls that it would still run into."""

import math

import numpy as np

from crowdwright.avoidance.bodies import Crowd
from crowdwright.avoidance.neighbours import Neighbours, neighbours_of
from crowdwright.kernels.arrows import minus
from crowdwright.kernels.compiling import helper, kernel, subroutine
from crowdwright.kernels.lanes import greater, lane, least, lesser, root, size
from crowdwright.kernels.masks import bits, highest, where
from crowdwright.kernels.memory import in_turn
from crowdwright.kernels.vectors import FAR, cross, dot, length, misses, nearest_on, segments_meet, unit
from crowdwright.model.tuning import WALKING_SPEED, Tuning
from crowdwright.space.segments import DONE, START, next_segment

REACTION_TIME = 0.25  # s from a threat appearing to full braking: half a decision, and the body's response.


@kernel
def brake(
    start: int,
    stop: int,
    deciders: np.ndarray,
    agents: np.ndarray,
    percepts: np.ndarray,
    crowd: Crowd,
    walls: np.ndarray,
    tuning: Tuning,
) -> None:
    for k in range(start, stop):
        agent = in_turn(agents, deciders, k)
        others = neighbours_of(agent, percepts[k], crowd.bodies)
        chosen = _for_bodies(agent, _for_time_gap(agent, complex(agent.chosen), others, tuning), others, tuning)
        chosen, actual = _for_walls(agent, chosen, walls, tuning), complex(agent.velocity)
        if length(actual) > WALKING_SPEED:
            # A runner turns too slowly for a clear choice to be enough: its present course must be clear too.
            chosen += (_for_walls(agent, actual, walls, tuning) - actual) * 2.0
        agent.chosen = chosen


@helper
def stopping_speed(distance: float, braking: float, reaction: float) -> float:
    """The speed from which one can react and then stop within a distance."""
    lag = braking * reaction
    return math.sqrt(lag * lag + 2.0 * braking * max(distance, 0.0)) - lag


@helper
def _for_time_gap(agent: np.record, chosen: complex, others: Neighbours, tuning: Tuning) -> complex:
    """Slow down behind whoever is in the way and is not coming this way."""
    way, speed, contact = unit(chosen), length(chosen), others.contact
    ahead, aside = dot(others.offset, way), cross(others.offset, way)
    in_the_way = others.seen & (size(aside) < contact) & (ahead > 0.0) & (dot(others.intent, way) > 0.0)
    in_the_way = in_the_way & (ahead < lesser(agent.remaining, speed * tuning.running_gap + 2.0 * contact))
    free = least(where(in_the_way, ahead - root(greater(contact * contact - aside * aside, 0.0)), FAR))
    running = WALKING_SPEED + (free - WALKING_SPEED * tuning.time_gap) / tuning.running_gap
    return way * min(speed, max(tuning.creep, min(free / tuning.time_gap, max(running, WALKING_SPEED))))


@helper
def _for_bodies(agent: np.record, velocity: complex, others: Neighbours, tuning: Tuning) -> complex:
    """The furthest first, so that the nearest has the last word."""
    braking, normal = tuning.acceleration * agent.agility, others.toward
    lag = braking * REACTION_TIME
    stopping = root(lag * lag + 2.0 * braking * greater(others.gap, 0.0)) - lag
    allowed, unheeded = greater(stopping + dot(others.velocity, normal), 0.0), bits(others.seen)
    while True:
        closing, excess = minus(velocity, others.velocity), dot(velocity, normal) - allowed
        hits = (dot(closing, normal) > 0.0) & ~misses(closing, others.offset, others.contact)
        found = unheeded & bits(hits & (excess > 0.0))
        if not found:
            return velocity
        k = highest(found)
        velocity -= complex(lane(normal.real, k), lane(normal.imag, k)) * lane(excess, k)
        unheeded &= (1 << k) - 1


@helper
def _for_walls(agent: np.record, velocity: complex, walls: np.ndarray, tuning: Tuning) -> complex:
    speed, braking = length(velocity), tuning.acceleration * agent.agility
    seconds = REACTION_TIME + speed / (2.0 * braking)
    return velocity if speed * seconds <= agent.clearance else _for_near_walls(agent, velocity, seconds, braking, walls)


@subroutine
def _for_near_walls(agent: np.record, velocity: complex, seconds: float, braking: float, walls: np.ndarray) -> complex:
    at = complex(agent.position)
    end = at + velocity * seconds
    node = next_segment(walls, START, at, end, agent.radius)
    while node != DONE:
        wall = walls[node]
        if swept_distance(at, end, wall.start, wall.end) < agent.radius:
            offset = nearest_on(wall.start, wall.end, at) - at
            normal = unit(offset)
            allowed = stopping_speed(length(offset) - agent.radius, braking, REACTION_TIME)
            velocity -= normal * max(0.0, dot(velocity, normal) - allowed)
        node = next_segment(walls, node, at, end, agent.radius)
    return velocity


@helper
def swept_distance(a: complex, b: complex, c: complex, d: complex) -> float:
    """The least distance between a-b and c-d, leaving out a itself."""
    if segments_meet(a, b, c, d):
        return 0.0
    return min(length(nearest_on(c, d, b) - b), length(nearest_on(a, b, c) - c), length(nearest_on(a, b, d) - d))
