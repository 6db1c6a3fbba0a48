"""One tick: route, steer, choose, keep clear, move."""

import numpy as np

from crowdwright.avoidance.bodies import snapshot
from crowdwright.avoidance.brake import brake
from crowdwright.avoidance.choose import DRAWS, choose
from crowdwright.avoidance.keep_clear import keep_clear
from crowdwright.avoidance.manners import mind_others
from crowdwright.avoidance.sense import sense
from crowdwright.kernels.launcher import Launcher
from crowdwright.model import Model
from crowdwright.model.tuning import TICKS_PER_DECISION
from crowdwright.sim.elbow_room import leave_elbow_room
from crowdwright.sim.exchange import exchange_places
from crowdwright.sim.fan_out import fan_out
from crowdwright.sim.move import move
from crowdwright.sim.route import route
from crowdwright.sim.state import TRAIL, State, Workspace

REGROUP_TICKS = 96


def step(model: Model, state: State, work: Workspace, launch: Launcher) -> None:
    if state.tick % REGROUP_TICKS == 0:
        state.regroup()
    ids, agents, tick, crowd, percepts = state.ids, state.agents, state.tick, work.crowd, work.percepts
    walls, routes, places, tuning = model.walls, model.routes, model.places, model.tuning

    work.grid.sort(state.positions[tick % TRAIL], state.present)
    order = work.grid.order[: work.grid.count]
    launch(snapshot, len(order), agents, ids, order, crowd.bodies)

    # A third of the crowd decides in each tick.
    deciders = np.flatnonzero(state.present & (state.phase == tick % TICKS_PER_DECISION))
    count = len(deciders)
    launch(sense, count, deciders, agents, percepts, crowd, walls)
    if work.has_pools:
        turns = np.argsort(ids[deciders])
        exchange_places(turns, deciders, agents, percepts, crowd, routes, places, state.holders, tick)
    launch(route, count, deciders, agents, routes, places, tick, tuning)
    launch(fan_out, count, deciders, agents, percepts, crowd, routes.destinations, tuning)
    launch(leave_elbow_room, count, deciders, agents, walls, tuning)
    launch(mind_others, count, deciders, agents, percepts, crowd, walls, tuning)
    launch(choose, count, deciders, agents, percepts, crowd, DRAWS, tick, tuning)
    launch(brake, count, deciders, agents, percepts, crowd, walls, tuning)

    launch(keep_clear, len(order), agents, crowd, walls, tuning)
    state.tick = tick = tick + 1
    positions, facings = state.positions[tick % TRAIL], state.facings[tick % TRAIL]
    launch(move, len(agents), agents, routes, positions, facings, ids, state.present, state.left_at, tick, tuning)
