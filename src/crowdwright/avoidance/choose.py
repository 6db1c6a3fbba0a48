"""Action choice: each agent runs a particle swarm whose particles are candidate velocities, one in each SIMD lane."""

import math

import numpy as np

from crowdwright.avoidance.bodies import Crowd
from crowdwright.avoidance.outlook import OUTLOOK, cost_of, look_out
from crowdwright.kernels.chance import mixed
from crowdwright.kernels.compiling import helper, kernel
from crowdwright.kernels.lanes import (
    WIDTH,
    Lanes,
    if_less,
    least_lane,
    lesser,
    load,
    root,
    spread,
    store,
    total,
    with_lane,
)
from crowdwright.kernels.memory import in_turn, scratch
from crowdwright.kernels.vectors import FAR, length, whole
from crowdwright.model.tuning import Tuning
from crowdwright.swarm.draws import draw
from crowdwright.swarm.rule import next_stride

SEARCH_SHARE = 0.6  # Of the agent's pace: how far from the free choice the particles start.
GOOD_ENOUGH = 1e-4  # Cost above the least possible at which the search stops.
STILL = 0.03  # m/s below which someone who wants to stand does.
# A generation mostly waits for its own roots and divisions. With several swarms in turn, the processor overlaps them.
TOGETHER = 8

# The particles Y, their strides U and their personal bests Qi. Qg is the best of those, and `leader` holds it.
PARTICLES = [(name, "f4", WIDTH) for name in ("x", "y", "stride_x", "stride_y", "best_x", "best_y", "best_cost")]
SEARCH = np.dtype([*PARTICLES, ("key", "i8"), ("leader", "i8"), ("to_fill_a_cache_line", "i8", 6)])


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
    swarms, outlooks = scratch(TOGETHER, SEARCH), scratch(TOGETHER, OUTLOOK)
    for first in range(start, stop, TOGETHER):
        count = min(TOGETHER, stop - first)
        for k in range(count):
            agent = in_turn(agents, deciders, first + k)
            begin(swarms[k], outlooks[k], agent, percepts[first + k], crowd, draws, tick, tuning)
        for generation in range(tuning.generations):
            for k in range(count):
                advance(swarms[k], generation, outlooks[k], percepts[first + k], draws, tuning)
        for k in range(count):
            swarm = swarms[k]
            adopt(agents[deciders[first + k]], complex(swarm.best_x[swarm.leader], swarm.best_y[swarm.leader]))
            if len(spreads):
                spreads[first + k] = spread_of(load(swarm.x, 0), load(swarm.y, 0))


@helper
def begin(
    swarm: np.record,
    outlook: np.record,
    agent: np.record,
    percept: np.record,
    crowd: Crowd,
    draws: np.ndarray,
    tick: int,
    tuning: Tuning,
) -> None:
    look_out(outlook, agent, percept, crowd.bodies, tuning)
    swarm.key, x, y = first_generation(agent, outlook, draws, mixed(whole(agent.key), tick))
    _place(swarm, x, y, spread(0.0), spread(0.0), outlook.top_speed)
    remember(swarm, x, y, spread(FAR))
    swarm.leader = 0


@helper
def advance(
    swarm: np.record, generation: int, outlook: np.record, percept: np.record, draws: np.ndarray, tuning: Tuning
) -> None:
    """Move the particles, unless this is their first generation, and price them."""
    if swarm.best_cost[swarm.leader] < GOOD_ENOUGH:
        return
    x, y, best_x, best_y = load(swarm.x, 0), load(swarm.y, 0), load(swarm.best_x, 0), load(swarm.best_y, 0)
    if generation:
        key, own_x, own_y = draw(draws, swarm.key)
        swarm.key, all_x, all_y = draw(draws, key)
        inertia, pull, leader = tuning.inertia, tuning.pull, swarm.leader
        dx = next_stride(load(swarm.stride_x, 0), x, best_x, swarm.best_x[leader], inertia, pull * own_x, pull * all_x)
        dy = next_stride(load(swarm.stride_y, 0), y, best_y, swarm.best_y[leader], inertia, pull * own_y, pull * all_y)
        x, y = _place(swarm, x + dx, y + dy, dx, dy, outlook.top_speed)
    cost, best = cost_of(x, y, outlook, percept, tuning), load(swarm.best_cost, 0)
    remember(swarm, if_less(cost, best, x, best_x), if_less(cost, best, y, best_y), lesser(cost, best))
    swarm.leader = least_lane(lesser(cost, best))


@helper
def _place(swarm: np.record, x: Lanes, y: Lanes, stride_x: Lanes, stride_y: Lanes, most: float) -> tuple[Lanes, Lanes]:
    x, y = within(x, y, most)
    store(swarm.x, 0, x)
    store(swarm.y, 0, y)
    store(swarm.stride_x, 0, stride_x)
    store(swarm.stride_y, 0, stride_y)
    return x, y


@helper
def remember(swarm: np.record, x: Lanes, y: Lanes, costs: Lanes) -> None:
    store(swarm.best_x, 0, x)
    store(swarm.best_y, 0, y)
    store(swarm.best_cost, 0, costs)


@helper
def adopt(agent: np.record, chosen: complex) -> None:
    agent.chosen = 0j if agent.wanted == 0 and length(chosen) < STILL else chosen


@helper
def scattered(outlook: np.record, draws: np.ndarray, key: int) -> tuple[int, Lanes, Lanes]:
    """The next key, and random velocities round the free choice."""
    span = 2.0 * SEARCH_SHARE * outlook.top_speed
    key, x, y = draw(draws, key)
    return key, outlook.free.real + (x - 0.5) * span, outlook.free.imag + (y - 0.5) * span


@helper
def first_generation(agent: np.record, outlook: np.record, draws: np.ndarray, key: int) -> tuple[int, Lanes, Lanes]:
    key, x, y = scattered(outlook, draws, key)
    x, y = with_lane(x, 0, outlook.free.real), with_lane(y, 0, outlook.free.imag)
    x, y = with_lane(x, 1, agent.chosen.real), with_lane(y, 1, agent.chosen.imag)
    x, y = with_lane(x, 2, agent.wanted.real), with_lane(y, 2, agent.wanted.imag)
    return key, with_lane(x, 3, 0.0), with_lane(y, 3, 0.0)


@helper
def within(x: Lanes, y: Lanes, most: float) -> tuple[Lanes, Lanes]:
    """The vectors, each shortened if it is longer than `most`."""
    scale = lesser(1.0, most / root(x * x + y * y + 1e-12))
    return x * scale, y * scale


@helper
def mean_of(lanes: Lanes) -> float:
    return total(lanes) / WIDTH


@helper
def spread_of(x: Lanes, y: Lanes) -> float:
    """The root mean square distance of the particles from their centre."""
    x, y = x - mean_of(x), y - mean_of(y)
    return math.sqrt(mean_of(x * x + y * y))
