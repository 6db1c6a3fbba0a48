"""What the director's timeline does at the start of a tick, before anyone decides."""

from collections.abc import Mapping

import numpy as np

from crowdwright.model.records import NOWHERE, UNROUTED
from crowdwright.model.scenery import Change
from crowdwright.sim.enter import admit
from crowdwright.sim.itinerary import give_up_places, move_on
from crowdwright.sim.shot import Shot
from crowdwright.space.aiming import UNSURE


def open_shot(shot: Shot) -> None:
    shot.heroes.enter(shot.state)
    shot.roster.enter(shot.heroes.ids, shot.tick)
    _cue_crowd(shot)


def restore(shot: Shot, tick: int, arrays: Mapping[str, np.ndarray]) -> None:
    """Wind a shot on or back to a copy of its `arrays()`."""
    for name, array in shot.arrays().items():
        array[...] = arrays[name]
    shot.state.tick = tick
    shot.model.scenery.advance(tick)


def cue(shot: Shot) -> None:
    _replan(shot, shot.model.scenery.advance(shot.tick))
    if len(shot.heroes.ids):
        shot.heroes.place(shot.state)
    for group in shot.touring:
        move_on(shot, group)
    _cue_crowd(shot)


def _cue_crowd(shot: Shot) -> None:
    if shot.tick <= 0 < shot.scene.preroll:
        _recast(shot, shot.roster.requeue_unseen())
    for group, paces in shot.keyed_paces.items():
        rows = shot.state.rows[shot.model.stage.ids(group)]
        shot.state.agents["speed"][rows] = paces * shot.scene.groups[group].pace_share(shot.time)
    shot.flight.admit(shot.tick)
    admit(shot)
    shot.pacing.cue(shot)
    shot.exits.review(shot.state, lambda group: shot.seating.outside(shot.present(group)))


def _replan(shot: Shot, change: Change) -> None:
    agents = shot.state.agents
    if change.routes:
        (holding,) = np.nonzero(agents["place"] != NOWHERE)
        agents["destination"][holding] = shot.model.scenery.chart.places["destination"][agents["place"][holding]]
    if change.floor:
        agents["aim"], agents["lead"], agents["barred"] = UNSURE, UNROUTED, False


def _recast(shot: Shot, ids: np.ndarray) -> None:
    """Make those who are to enter again as they were before they first did."""
    state = shot.state
    shot.guiding.forget(ids)
    shot.steering.forget(ids)
    for group in shot.model.legs if len(ids) else ():
        members = shot.model.stage.ids(group)
        if len(own := ids[(ids >= members.start) & (ids < members.stop)]):
            give_up_places(shot, state.rows[own])
            state.agents[state.rows[own]], state.legs[own] = shot.model.cast(group)[own - members.start], 0
