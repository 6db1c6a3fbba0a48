"""The method of Yang, Zhang and Yao (2020): each agent keeps one swarm, which follows its changing cost.

The cost is the default chooser's. The swarm is drawn to Qm, and answers a change by re-seeding some of its particles.
"""

import numpy as np

from crowdwright.avoidance.bodies import Crowd
from crowdwright.avoidance.choose import (
    GOOD_ENOUGH,
    PARTICLES,
    adopt,
    first_generation,
    mean_of,
    remember,
    scattered,
    spread_of,
    within,
)
from crowdwright.avoidance.outlook import OUTLOOK, cost_of, look_out
from crowdwright.kernels.chance import mixed
from crowdwright.kernels.compiling import helper, kernel
from crowdwright.kernels.lanes import WIDTH, if_less, lane, least_lane, lesser, load, spread, store, with_lane
from crowdwright.kernels.memory import scratch
from crowdwright.kernels.vectors import FAR, whole
from crowdwright.model.tuning import Tuning
from crowdwright.swarm.draws import draw
from crowdwright.swarm.rule import cost_contrast, mean_attractor, next_stride, reseed_count

RESEEDED = reseed_count(WIDTH)

SWARM = np.dtype([*PARTICLES, ("started", "i4")])


@kernel
def search_on(
    start: int,
    stop: int,
    deciders: np.ndarray,
    agents: np.ndarray,
    percepts: np.ndarray,
    crowd: Crowd,
    slots: np.ndarray,
    swarms: np.ndarray,
    draws: np.ndarray,
    tick: int,
    tuning: Tuning,
    spreads: np.ndarray,
) -> None:
    """`slots` gives each decider's index in `swarms`."""
    outlook = scratch(1, OUTLOOK)[0]
    for k in range(start, stop):
        agent, percept, swarm = agents[deciders[k]], percepts[k], swarms[slots[k]]
        look_out(outlook, agent, percept, crowd.bodies, tuning)
        key = mixed(whole(agent.key), tick)
        if not swarm.started:
            key = _start(swarm, agent, outlook, draws, key)
        # The cost stands still within a decision, so one look at Qg serves all its generations.
        best_x, best_y = within(load(swarm.best_x, 0), load(swarm.best_y, 0), outlook.top_speed)
        costs, leader = cost_of(best_x, best_y, outlook, percept, tuning), _leader(swarm)
        if lane(costs, leader) != swarm.best_cost[leader]:
            remember(swarm, best_x, best_y, costs)
            if swarm.started:
                key = _reseed(swarm, outlook, percept, draws, key, tuning)
        swarm.started = True
        _fly(swarm, outlook, percept, draws, key, tuning)
        leader = _leader(swarm)
        adopt(agent, complex(swarm.best_x[leader], swarm.best_y[leader]))
        if len(spreads):
            spreads[k] = spread_of(load(swarm.x, 0), load(swarm.y, 0))


@helper
def _start(swarm: np.record, agent: np.record, outlook: np.record, draws: np.ndarray, key: int) -> int:
    key, x, y = first_generation(agent, outlook, draws, key)
    store(swarm.x, 0, x)
    store(swarm.y, 0, y)
    remember(swarm, x, y, spread(FAR))
    return key


@helper
def _reseed(
    swarm: np.record,
    outlook: np.record,
    percept: np.record,
    draws: np.ndarray,
    key: int,
    tuning: Tuning,
) -> int:
    """The particles nearest Qg forget everything and start at random. The one that holds Qg is spared."""
    leader = _leader(swarm)
    apart_x, apart_y = load(swarm.x, 0) - swarm.best_x[leader], load(swarm.y, 0) - swarm.best_y[leader]
    apart = with_lane(apart_x * apart_x + apart_y * apart_y, leader, FAR)
    key, x, y = scattered(outlook, draws, key)
    x, y = within(x, y, outlook.top_speed)
    costs = cost_of(x, y, outlook, percept, tuning)
    for _ in range(RESEEDED):
        k = least_lane(apart)
        swarm.x[k] = swarm.best_x[k] = lane(x, k)
        swarm.y[k] = swarm.best_y[k] = lane(y, k)
        swarm.stride_x[k], swarm.stride_y[k], swarm.best_cost[k] = 0.0, 0.0, lane(costs, k)
        apart = with_lane(apart, k, FAR)
    return key


@helper
def _fly(
    swarm: np.record,
    outlook: np.record,
    percept: np.record,
    draws: np.ndarray,
    key: int,
    tuning: Tuning,
) -> None:
    x, y, stride_x, stride_y = load(swarm.x, 0), load(swarm.y, 0), load(swarm.stride_x, 0), load(swarm.stride_y, 0)
    best_x, best_y, best_cost = load(swarm.best_x, 0), load(swarm.best_y, 0), load(swarm.best_cost, 0)
    inertia, pull = tuning.kept_inertia, tuning.kept_pull
    for _ in range(tuning.generations):
        leader, last = least_lane(best_cost), least_lane(0.0 - best_cost)
        if lane(best_cost, leader) < GOOD_ENOUGH:
            break
        contrast = cost_contrast(lane(best_cost, leader), lane(best_cost, last))
        towards_x = mean_attractor(lane(best_x, leader), mean_of(best_x), contrast)
        towards_y = mean_attractor(lane(best_y, leader), mean_of(best_y), contrast)
        key, own_x, own_y = draw(draws, key)
        key, all_x, all_y = draw(draws, key)
        stride_x, stride_y = within(
            next_stride(stride_x, x, best_x, towards_x, inertia, pull * own_x, pull * all_x),
            next_stride(stride_y, y, best_y, towards_y, inertia, pull * own_y, pull * all_y),
            outlook.top_speed,
        )
        x, y = within(x + stride_x, y + stride_y, outlook.top_speed)
        cost = cost_of(x, y, outlook, percept, tuning)
        best_x, best_y = if_less(cost, best_cost, x, best_x), if_less(cost, best_cost, y, best_y)
        best_cost = lesser(cost, best_cost)
    store(swarm.x, 0, x)
    store(swarm.y, 0, y)
    store(swarm.stride_x, 0, stride_x)
    store(swarm.stride_y, 0, stride_y)
    remember(swarm, best_x, best_y, best_cost)


@helper
def _leader(swarm: np.record) -> int:
    """The particle that holds Qg."""
    return least_lane(load(swarm.best_cost, 0))
