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
from crowdwright.sim.move import move
from crowdwright.sim.route import route
from crowdwright.sim.state import TRAIL, State, Workspace


def step(model: Model, state: State, work: Workspace, launch: Launcher) -> None:
    agents, tick, crowd, percepts = state.agents, state.tick, work.crowd, work.percepts
    walls, routes, places, tuning = model.walls, model.routes, model.places, model.tuning

    work.grid.sort(state.positions[tick % TRAIL], state.present)
    order = work.grid.order[: work.grid.count]
    launch(snapshot, len(order), agents, order, crowd.bodies)

    # A third of the crowd decides in each tick.
    deciders = order[model.phase[order] == tick % TICKS_PER_DECISION]
    count = len(deciders)
    launch(sense, count, deciders, agents, percepts, crowd, walls)
    if work.has_pools:
        exchange_places(np.argsort(deciders), deciders, agents, percepts, crowd, routes, places, state.holders, tick)
    launch(route, count, deciders, agents, routes, places, tick, tuning)
    launch(leave_elbow_room, count, deciders, agents, walls, tuning)
    launch(mind_others, count, deciders, agents, percepts, crowd, tuning)
    launch(choose, count, deciders, agents, percepts, crowd, DRAWS, tick, tuning)
    launch(brake, count, deciders, agents, percepts, crowd, walls, tuning)

    launch(keep_clear, len(order), agents, crowd, walls, tuning)
    state.tick = tick = tick + 1
    positions, facings = state.positions[tick % TRAIL], state.facings[tick % TRAIL]
    launch(move, len(agents), agents, routes, positions, facings, state.present, tick, tuning)
