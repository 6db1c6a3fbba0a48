"""Moves walkers on from goal to goal."""

import numpy as np

from crowdwright.model.legs import Leg
from crowdwright.model.matching import match
from crowdwright.model.pools import Pool
from crowdwright.model.records import NEVER, NOWHERE, UNROUTED
from crowdwright.model.roster import first_tick
from crowdwright.model.tuning import TICK_RATE
from crowdwright.sim.shot import Shot
from crowdwright.space.aiming import UNSURE


def begin_leg(shot: Shot, group: int, ids: np.ndarray, order: int) -> None:
    """Send some of a group to one of its goals; past the last, they leave."""
    state, legs = shot.state, shot.model.legs[group]
    rows, agents = state.rows[ids], state.agents
    give_up_places(shot, rows)
    state.legs[ids] = order
    shot.pacing.begin(shot, group, ids, order)
    shot.seating.send(legs[order] if order < len(legs) else None, agents, rows, ids, state.tick)
    if order == len(legs):
        shot.roster.leave(ids, state.tick)
        state.present[rows] = False
        return
    _set_off(agents, rows)
    agents["later_goals"][rows], agents["in_step"][rows] = len(legs) - 1 - order, False
    leg = legs[order]
    for pool in leg.pools:
        own = ids if len(leg.pools) == 1 else ids[np.isin(ids, pool.ids)]
        if len(own):
            _take_places(shot, pool, own, as_planned=order == 0 and state.tick == first_tick(shot.scene))
    if leg.exit is not None:
        agents["destination"][rows] = agents["stream"][rows] = leg.destination
        if not (shot.guiding.leads(group) and order == len(legs) - 1):  # A guide may yet hold them.
            _pass_those_inside(shot, group, ids, order)


def move_on(shot: Shot, group: int) -> None:
    """Advance those of a group who have passed a goal, or whose wait is over."""
    state, legs, present = shot.state, shot.model.legs[group], shot.present(group)
    on_leg = state.legs[present]
    for order in np.flatnonzero(np.bincount(on_leg)).tolist():
        leg, ids = legs[order], present[on_leg == order]
        done = state.agents["done"][state.rows[ids]]
        if leg.wait is not None and _wait_is_over(shot, group, order, done, leg.wait):
            begin_leg(shot, group, ids, order + 1)
        elif leg.wait is None and order < len(legs) - 1 and done.any():
            begin_leg(shot, group, ids[done], order + 1)
            ids = ids[~done]
        if leg.follow is not None and shot.model.scenery.tracks.jumps(leg.follow, -1, 0):
            _follow_jump(shot, leg, ids[state.legs[ids] == order])
        if leg.exit is not None and (leg.follow is not None or shot.leaves_late(group)):
            _pass_those_inside(shot, group, ids, order)


def give_up_places(shot: Shot, rows: np.ndarray) -> None:
    places = shot.state.agents["place"][rows]
    shot.state.holders[places[places != NOWHERE]] = NOWHERE
    shot.state.agents["place"][rows] = NOWHERE


def _set_off(agents: np.ndarray, rows: np.ndarray) -> None:
    agents["aim"][rows], agents["lead"][rows], agents["rested_at"][rows] = UNSURE, UNROUTED, NEVER
    agents["resting"][rows] = agents["done"][rows] = agents["barred"][rows] = agents["slack"][rows] = 0


def _pass_those_inside(shot: Shot, group: int, ids: np.ndarray, order: int) -> None:
    leg, agents, rows = shot.model.legs[group][order], shot.state.agents, shot.state.rows[ids]
    assert leg.exit is not None
    inside = leg.exit.holds(
        agents["position"][rows], shot.model.scenery.tracks.pose(leg.follow) if leg.follow else None
    )
    inside &= ~agents["held"][rows] | (agents["later_goals"][rows] > 0)
    if inside.any():
        begin_leg(shot, group, ids[inside], order + 1)


def _wait_is_over(shot: Shot, group: int, order: int, done: np.ndarray, wait: float) -> bool:
    state, members = shot.state, shot.model.stage.ids(group)
    if state.legs[members.start : members.stop].min() < order:
        return False
    if state.move_on_at[group] == NEVER and done.all() and group not in shot.roster.waiting_groups():
        state.move_on_at[group] = state.tick + round(wait * TICK_RATE)
    if is_over := bool(state.tick >= state.move_on_at[group]):
        state.move_on_at[group] = NEVER
    return is_over


def _take_places(shot: Shot, pool: Pool, ids: np.ndarray, as_planned: bool) -> None:
    """Newcomers take the free places that are furthest from them, and so leave the near ones to those who follow."""
    state, chart = shot.state, shot.model.scenery.chart
    rows, span = state.rows[ids], chart.spans[pool]
    places = span.start + np.searchsorted(pool.ids, ids)
    if not (pool.in_order or (as_planned and (state.holders[places] == NOWHERE).all())):
        at, free = state.agents["position"][rows], span.start + np.flatnonzero(state.holders[span] == NOWHERE)
        distances = np.abs(chart.places["at"][free] - at.mean())
        free = free[distances >= np.partition(distances, -len(ids))[-len(ids)]][: len(ids)]
        places = free[match(at, chart.places["at"][free])]
    _hand_out(shot, rows, places)
    state.agents["stream"][rows] = -1 - (places if pool.in_order else span.start)
    state.agents["in_step"][rows] = pool.in_order


def _hand_out(shot: Shot, rows: np.ndarray, places: np.ndarray) -> None:
    agents = shot.state.agents
    agents["place"][rows], shot.state.holders[places] = places, rows
    agents["destination"][rows] = shot.model.scenery.chart.places["destination"][places]


def _follow_jump(shot: Shot, leg: Leg, ids: np.ndarray) -> None:
    """The goal has jumped, so everyone is on the way again, to whichever of their places suits them now."""
    state, chart = shot.state, shot.model.scenery.chart
    _set_off(state.agents, state.rows[ids])
    for pool in leg.pools:
        rows = state.rows[ids[np.isin(ids, pool.ids)]]
        if len(rows) and not pool.in_order:
            places = state.agents["place"][rows]
            _hand_out(shot, rows, places[match(state.agents["position"][rows], chart.places["at"][places])])
