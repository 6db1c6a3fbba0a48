"""Action choice: each agent runs a particle swarm whose particles are candidate velocities.

The particles are the lanes of a SIMD vector, so one pass over the neighbours prices all of them.
"""

import math
from typing import NamedTuple

import numpy as np

from crowdwright.avoidance.bodies import Crowd
from crowdwright.avoidance.sense import NEIGHBOURS
from crowdwright.kernels.chance import mixed
from crowdwright.kernels.compiling import helper, kernel
from crowdwright.kernels.lanes import (
    WIDTH,
    Lanes,
    greater,
    if_less,
    lane,
    least_lane,
    lesser,
    root,
    spread,
    with_lane,
)
from crowdwright.kernels.memory import scratch
from crowdwright.kernels.vectors import FAR, dot, length, whole
from crowdwright.model.tuning import WALKING_SPEED, Tuning
from crowdwright.swarm.draws import draw
from crowdwright.swarm.rule import next_stride

SEARCH_SHARE = 0.6  # Of the agent's pace: how far from the free choice the particles start.
HURRY = 1.1  # Times the wanted speed: the most that anyone uses to dodge.
DODGE_SPEED = 0.45  # m/s allowed for a dodge however slowly the agent wants to go.
GOOD_ENOUGH = 1e-4  # Cost above the least possible at which the search stops.
STILL = 0.03  # m/s below which someone who wants to stand does.
WALL_TIME = 0.5  # s in which a dodge may use up the gap to a wall.
WALL_COST = 4.0

THREAT = np.dtype([("offset", "c8"), ("velocity", "c8"), ("space", "f4"), ("weight", "f4")], align=True)


class Outlook(NamedTuple):
    """What one decision's cost depends on, beside the threats and the walls."""

    free: complex  # The best velocity if nobody is near.
    top_speed: float
    horizon: float  # s beyond which nothing is a threat.
    threats: int


@kernel
def choose(
    start: int,
    stop: int,
    deciders: np.ndarray,
    agents: np.ndarray,
    percepts: np.ndarray,
    crowd: Crowd,
    draws: np.ndarray,
    tick: int,
    tuning: Tuning,
    spreads: np.ndarray,
) -> None:
    """`spreads`, unless it is empty, gets the spread of each decider's last generation."""
    for k in range(start, stop):
        agent = agents[deciders[k]]
        chosen, x, y = search(agent, percepts[k], crowd.bodies, draws, mixed(whole(agent.key), tick), tuning)
        adopt(agent, chosen)
        if len(spreads):
            spreads[k] = spread_of(x, y)


@helper
def search(
    agent: np.record, percept: np.record, bodies: np.ndarray, draws: np.ndarray, key: int, tuning: Tuning
) -> tuple[complex, Lanes, Lanes]:
    threats = scratch(NEIGHBOURS, THREAT)
    outlook = look_out(threats, agent, percept, bodies, tuning)
    key, x, y = first_generation(agent, outlook, draws, key)
    stride_x = stride_y = spread(0.0)
    best_x, best_y, best_cost = x, y, spread(FAR)
    leader = 0
    for generation in range(tuning.generations):
        x, y = within(x, y, outlook.top_speed)
        cost = cost_of(x, y, outlook, threats, percept, tuning)
        best_x, best_y = if_less(cost, best_cost, x, best_x), if_less(cost, best_cost, y, best_y)
        best_cost = lesser(cost, best_cost)
        leader = least_lane(best_cost)
        if lane(best_cost, leader) < GOOD_ENOUGH or generation == tuning.generations - 1:
            break
        key, own_x, own_y = draw(draws, key)
        key, all_x, all_y = draw(draws, key)
        inertia, pull = tuning.inertia, tuning.pull
        stride_x = next_stride(stride_x, x, best_x, lane(best_x, leader), inertia, pull * own_x, pull * all_x)
        stride_y = next_stride(stride_y, y, best_y, lane(best_y, leader), inertia, pull * own_y, pull * all_y)
        x, y = x + stride_x, y + stride_y
    return complex(lane(best_x, leader), lane(best_y, leader)), x, y


@helper
def adopt(agent: np.record, chosen: complex) -> None:
    agent.chosen = 0j if agent.wanted == 0 and length(chosen) < STILL else chosen


@helper
def look_out(threats: np.ndarray, agent: np.record, percept: np.record, bodies: np.ndarray, tuning: Tuning) -> Outlook:
    """Size up a decision, and fill in `threats`."""
    wanted, last = complex(agent.wanted), complex(agent.chosen)
    free = (wanted + last * tuning.steadiness) * (1.0 / (1.0 + tuning.steadiness))
    top_speed = max(HURRY * length(wanted), length(free), DODGE_SPEED)
    # Nobody walks past their place, so what lies beyond it is no threat.
    horizon = max(1.0, agent.remaining / max(length(wanted), 0.5))
    return Outlook(free, top_speed, horizon, _list_threats(threats, agent, percept, bodies, free, tuning))


@helper
def scattered(outlook: Outlook, draws: np.ndarray, key: int) -> tuple[int, Lanes, Lanes]:
    """The next key, and random velocities round the free choice."""
    span = 2.0 * SEARCH_SHARE * outlook.top_speed
    key, x, y = draw(draws, key)
    return key, outlook.free.real + (x - 0.5) * span, outlook.free.imag + (y - 0.5) * span


@helper
def first_generation(agent: np.record, outlook: Outlook, draws: np.ndarray, key: int) -> tuple[int, Lanes, Lanes]:
    key, x, y = scattered(outlook, draws, key)
    for seed, velocity in enumerate((outlook.free, complex(agent.chosen), complex(agent.wanted), 0j)):
        x, y = with_lane(x, seed, velocity.real), with_lane(y, seed, velocity.imag)
    return key, x, y


@helper
def within(x: Lanes, y: Lanes, most: float) -> tuple[Lanes, Lanes]:
    """The vectors, each shortened if it is longer than `most`."""
    scale = lesser(1.0, most / root(x * x + y * y + 1e-12))
    return x * scale, y * scale


@helper
def cost_of(x: Lanes, y: Lanes, outlook: Outlook, threats: np.ndarray, percept: np.record, tuning: Tuning) -> Lanes:
    free = outlook.free
    cost = _squared(x - free.real, y - free.imag) * (1.0 + tuning.steadiness)
    return cost + _crowd_cost(x, y, threats, outlook.threats, outlook.horizon, tuning) + _wall_cost(x, y, free, percept)


@helper
def mean_of(lanes: Lanes) -> float:
    total = 0.0
    for k in range(WIDTH):
        total += lane(lanes, k)
    return total / WIDTH


@helper
def spread_of(x: Lanes, y: Lanes) -> float:
    """The root mean square distance of the particles from their centre."""
    return math.sqrt(mean_of(_squared(x - mean_of(x), y - mean_of(y))))


@helper
def _squared(x: Lanes, y: Lanes) -> Lanes:
    return x * x + y * y


@helper
def _list_threats(
    threats: np.ndarray, agent: np.record, percept: np.record, bodies: np.ndarray, free: complex, tuning: Tuning
) -> int:
    """Note the neighbours that a velocity near the free choice could close on, and count them."""
    count, caution = 0, tuning.caution * (1.0 - agent.impatience)
    personal_space = tuning.personal_space + tuning.running_space * max(0.0, length(agent.velocity) - WALKING_SPEED)
    for k in range(percept.neighbours):
        other, threat = bodies[percept.slots[k]], threats[count]
        offset = other.position - agent.position
        distance, space = length(offset), agent.radius + other.radius + personal_space
        threat.offset, threat.velocity = offset, other.velocity
        # Only what a move takes from the present distance counts, so the cost has no step at "just closing".
        threat.space = min(space, distance)
        threat.weight = caution * (tuning.precedence if other.rank > agent.rank else 1.0) / (space * space)
        count += dot(free - other.velocity, offset) > -DODGE_SPEED * distance
    return count


@helper
def _crowd_cost(x: Lanes, y: Lanes, threats: np.ndarray, count: int, horizon: float, tuning: Tuning) -> Lanes:
    """How near and how soon each velocity would pass the neighbours that it closes on."""
    cost = spread(0.0)
    for k in range(count):
        offset, velocity = threats[k].offset, threats[k].velocity
        closing_x, closing_y = x - velocity.real, y - velocity.imag
        approach = closing_x * offset.real + closing_y * offset.imag
        time = lesser(greater(approach, 0.0) / (_squared(closing_x, closing_y) + 1e-6), horizon)
        miss = root(_squared(offset.real - closing_x * time, offset.imag - closing_y * time))
        lost = greater(threats[k].space - miss, 0.0)
        cost = cost + lost * lost * (threats[k].weight / (time + tuning.urgency_time))
    return cost


@helper
def _wall_cost(x: Lanes, y: Lanes, free: complex, percept: np.record) -> Lanes:
    """How much harder than its route does each velocity heads into a wall."""
    cost = spread(0.0)
    for k in range(percept.walls):
        normal = percept.wall_normals[k]
        allowed = max(dot(free, normal), percept.wall_gaps[k] / WALL_TIME, 0.0)
        excess = greater(x * normal.real + y * normal.imag - allowed, 0.0)
        cost = cost + excess * excess
    return cost * WALL_COST
