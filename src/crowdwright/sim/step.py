"""One tick: route, steer, choose, keep clear, move."""

import numpy as np

from crowdwright.avoidance.bodies import snapshot
from crowdwright.avoidance.brake import brake
from crowdwright.avoidance.bunch_up import bunch_up
from crowdwright.avoidance.keep_clear import keep_clear
from crowdwright.avoidance.make_way import make_way
from crowdwright.avoidance.manners import mind_others
from crowdwright.avoidance.sense import sense
from crowdwright.avoidance.shove import shove_aside
from crowdwright.model.tuning import TICKS_PER_DECISION
from crowdwright.sim.cues import cue
from crowdwright.sim.direct import direct, limit_speed
from crowdwright.sim.elbow_room import leave_elbow_room
from crowdwright.sim.exchange import exchange_places
from crowdwright.sim.fan_out import fan_out
from crowdwright.sim.move import move
from crowdwright.sim.route import route
from crowdwright.sim.shot import Shot
from crowdwright.sim.state import TRAIL
from crowdwright.sim.steer_round import step_round

REGROUP_TICKS = 96


def step(shot: Shot) -> None:
    if shot.model.legs:
        _decide(shot)
    shot.flight.step(shot)
    if len(shot.state.agents):
        _walk(shot)
    shot.state.tick += 1
    cue(shot)


def _decide(shot: Shot) -> None:
    """A third of the walkers decide in each tick."""
    state, work, launch, scenery, tuning = shot.state, shot.work, shot.launch, shot.model.scenery, shot.model.tuning
    if state.tick % REGROUP_TICKS == 0:
        state.regroup()
    ids, agents, tick, crowd, percepts = state.ids, state.agents, state.tick, work.crowd, work.percepts
    walls, movers, routes, places = scenery.walls, scenery.movers, scenery.chart.routes, scenery.chart.places
    seating = shot.seating

    work.grid.sort(state.positions[tick % TRAIL], state.present)
    launch(snapshot, work.grid.count, agents, ids, work.grid.order, crowd)
    phase = tick % TICKS_PER_DECISION
    seating.trade(agents, state.rows, tick)
    deciders, routed, count = by_part = seating.sort(
        np.flatnonzero(state.present & (state.phase == phase)), ids, agents, tick
    )
    directed = {group: seating.outside(shot.present(group, phase, TICKS_PER_DECISION)) for group in shot.directed}

    launch(sense, len(deciders), deciders, agents, percepts, crowd, walls)
    if work.has_pools:
        turns = np.argsort(ids[deciders[:routed]])
        exchange_places(turns, deciders, agents, percepts, crowd, routes, places, state.holders, tick)
    launch(route, routed, deciders, agents, routes, places, tick, tuning)
    for group, members in directed.items():
        direct(shot, group, members)
    seating.steer(by_part, ids, agents, percepts, crowd, tick)
    shot.pacing.steer(shot, deciders)
    shot.climbing.slow(agents, deciders)
    launch(fan_out, routed, deciders, agents, percepts, crowd, routes.destinations, tuning)
    launch(leave_elbow_room, routed, deciders, agents, walls, tuning)
    if len(movers.bodies):
        launch(make_way, routed, deciders, agents, movers, scenery.tracks.now, shot.model.stage.walls, tuning)
    if directed or scenery.tracks.index:  # Otherwise nobody is patient.
        launch(step_round, routed, deciders, agents, percepts, crowd, walls)
        launch(bunch_up, routed, deciders, agents, percepts, crowd, tuning)
    launch(mind_others, count, deciders, agents, percepts, crowd, walls, shot.model.stage.narrows, tuning)
    shot.choosers.choose(deciders[:count], ids, agents, percepts, crowd, tick)
    launch(brake, count, deciders, agents, percepts, crowd, walls, tuning)
    seating.choose(by_part, ids, agents)
    for group, members in directed.items():
        limit_speed(shot, group, members)


def _walk(shot: Shot) -> None:
    state, work, launch, scenery, tuning = shot.state, shot.work, shot.launch, shot.model.scenery, shot.model.tuning
    agents, count, tick, left_at = state.agents, work.grid.count, state.tick + 1, shot.roster.left_at
    if count:
        launch(keep_clear, count, agents, work.crowd, scenery.walls, tuning)
    if count and len(scenery.movers.bodies):
        penned = shot.seating.is_in_a_row(work.crowd.bodies["id"][:count])
        shove_aside(agents, work.crowd, work.pushes[:count], penned, scenery, shot.model.stage.walls, launch, tuning)
    trail = state.positions[tick % TRAIL], state.facings[tick % TRAIL]
    launch(move, len(agents), agents, scenery.chart.routes, *trail, state.ids, state.present, left_at, tick, tuning)
