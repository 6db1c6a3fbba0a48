"""What a candidate velocity costs. The candidates are the lanes, so one pass over the neighbours prices them all."""

import numpy as np

from crowdwright.avoidance.neighbours import neighbours_of
from crowdwright.kernels.arrows import Arrows, minus
from crowdwright.kernels.compiling import helper
from crowdwright.kernels.lanes import WIDTH, Lanes, greater, lesser, root, spread, store
from crowdwright.kernels.masks import bits, lowest, where
from crowdwright.kernels.vectors import dot, length
from crowdwright.model.tuning import WALKING_SPEED, Tuning

HURRY = 1.1  # Times the wanted speed: the most that anyone uses to dodge.
DODGE_SPEED = 0.45  # m/s allowed for a dodge however slowly the agent wants to go.
WALL_TIME = 0.5  # s in which a dodge may use up the gap to a wall.
WALL_COST = 4.0

# What one decision's cost depends on, beside the walls.
OUTLOOK = np.dtype(
    [(name, "f4", WIDTH) for name in ("x", "y", "velocity_x", "velocity_y", "space", "weight")]
    + [
        ("threats", "i8"),  # A bit for each neighbour that a velocity near the free choice could close on.
        ("free", "c8"),  # The best velocity if nobody is near.
        ("top_speed", "f4"),
        ("horizon", "f4"),  # s beyond which nothing is a threat.
    ],
    align=True,
)


@helper
def look_out(outlook: np.record, agent: np.record, percept: np.record, bodies: np.ndarray, tuning: Tuning) -> None:
    wanted, last, others = complex(agent.wanted), complex(agent.chosen), neighbours_of(agent, percept, bodies)
    outlook.free = free = (wanted + last * tuning.steadiness) * (1.0 / (1.0 + tuning.steadiness))
    outlook.top_speed = max(HURRY * length(wanted), length(free), DODGE_SPEED)
    # Nobody walks past their place, so what lies beyond it is no threat.
    outlook.horizon = max(1.0, agent.remaining / max(length(wanted), 0.5))
    outlook.threats = bits(others.seen & (dot(minus(free, others.velocity), others.toward) > -DODGE_SPEED))
    running = max(0.0, length(agent.velocity) - WALKING_SPEED)
    space = others.contact + (tuning.personal_space + tuning.running_space * running)
    caution = where(others.go_first, 1.0, tuning.precedence) * (tuning.caution * (1.0 - agent.impatience))
    store(outlook.x, 0, others.offset.real)
    store(outlook.y, 0, others.offset.imag)
    store(outlook.velocity_x, 0, others.velocity.real)
    store(outlook.velocity_y, 0, others.velocity.imag)
    # Only what a move takes from the present distance counts, so the cost has no step at "just closing".
    store(outlook.space, 0, lesser(space, others.distance))
    store(outlook.weight, 0, caution / (space * space))


@helper
def cost_of(x: Lanes, y: Lanes, outlook: np.record, percept: np.record, tuning: Tuning) -> Lanes:
    astray = minus(Arrows(x, y), outlook.free)
    cost = dot(astray, astray) * (1.0 + tuning.steadiness)
    return cost + _crowd_cost(x, y, outlook, tuning) + _wall_cost(x, y, outlook.free, percept)


@helper
def _crowd_cost(x: Lanes, y: Lanes, outlook: np.record, tuning: Tuning) -> Lanes:
    """How near and how soon each velocity would pass the neighbours that it closes on."""
    cost, threats = spread(0.0), outlook.threats
    # Each threat's root is taken a turn late. The processor cannot look far enough ahead to overlap them by itself.
    space, squared_miss, weight = np.float32(0.0), spread(0.0), spread(0.0)
    while threats:
        k, threats = lowest(threats), threats & (threats - 1)
        offset = Arrows(spread(outlook.x[k]), spread(outlook.y[k]))
        closing = Arrows(x - outlook.velocity_x[k], y - outlook.velocity_y[k])
        rate = dot(closing, closing) + 1e-6
        approach = lesser(greater(dot(closing, offset), 0.0), rate * outlook.horizon)
        cost = cost + _intrusion(space, squared_miss) * weight
        # The time to the closest approach, and 1 / (that + urgency_time), share one division.
        padded = approach + rate * tuning.urgency_time
        inverse = 1.0 / (rate * padded)
        time, urgency = approach * padded * inverse, rate * rate * inverse
        miss = Arrows(offset.real - closing.real * time, offset.imag - closing.imag * time)
        space, squared_miss, weight = outlook.space[k], dot(miss, miss), outlook.weight[k] * urgency
    return cost + _intrusion(space, squared_miss) * weight


@helper
def _intrusion(space: np.float32, squared_miss: Lanes) -> Lanes:
    lost = greater(space - root(squared_miss), 0.0)
    return lost * lost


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
