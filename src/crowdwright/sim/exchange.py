"""Lets two agents exchange places when that lowers the sum of the squares of their walks.

Whoever is in front thereby takes the further place, so a goal fills from its far side whatever the order of arrival,
and someone who finds a settled body in the way sends it on instead of pushing past.
"""

import numpy as np

from crowdwright.avoidance.bodies import Crowd
from crowdwright.kernels.chance import mixed
from crowdwright.kernels.compiling import helper, kernel
from crowdwright.kernels.vectors import length
from crowdwright.model.records import NEVER, NOWHERE, UNSURE, Routes, part
from crowdwright.space.segments import sees

STRANGERS = 6  # Random members of the pool tried in each decision, beside the neighbours.
LEAST_GAIN = 0.05  # m², so that near ties do not go back and forth.
RELUCTANCE = 0.3  # m² more for each of the two who has already settled.


@kernel
def exchange_places(
    turns: np.ndarray,
    deciders: np.ndarray,
    agents: np.ndarray,
    percepts: np.ndarray,
    crowd: Crowd,
    routes: Routes,
    places: np.ndarray,
    holders: np.ndarray,
    tick: int,
) -> None:
    """Serial, since it writes two rows. `turns` orders the deciders by id; `holders` gives each place's agent."""
    for k in turns:
        agent = agents[deciders[k]]
        if agent.place == NOWHERE or agent.resting:
            continue
        first, beyond = places[agent.place].pool_start, places[agent.place].pool_stop
        if first == beyond:
            continue
        destination = routes.destinations[agent.destination]
        fence, open_ground = part(routes.fence, destination.fence), destination.corners[0] == destination.corners[1]
        best, most = NOWHERE, LEAST_GAIN
        for trial in range(percepts[k].neighbours + STRANGERS):
            if trial < percepts[k].neighbours:
                place = np.int64(agents[crowd.bodies[percepts[k].slots[trial]].row].place)
            else:
                place = first + mixed(mixed(np.int64(agent.key), tick), trial - percepts[k].neighbours) % (
                    beyond - first
                )
            if not first <= place < beyond:
                continue
            other, mine, theirs = agents[holders[place]], places[agent.place], places[place]
            # Walks are reckoned from each agent's last corner; now and then, in case that is a detour, from itself.
            direct = trial == percepts[k].neighbours
            gain = _saving(agent, mine, theirs, direct) + _saving(other, theirs, mine, direct)
            if gain > most and (
                open_ground
                or (sees(fence, _turn(agent, direct), theirs.eye) and sees(fence, _turn(other, direct), mine.eye))
            ):
                best, most = place, gain
        if best != NOWHERE:
            own_place, other_row = np.int64(agent.place), np.int64(holders[best])
            _give(np.int64(deciders[k]), best, agents, places, holders)
            _give(other_row, own_place, agents, places, holders)


@helper
def _turn(agent: np.record, direct: bool) -> complex:
    return complex(agent.position if direct else agent.last_turn)


@helper
def _saving(agent: np.record, old: np.record, new: np.record, direct: bool) -> float:
    before = agent.lead + length(old.at - _turn(agent, agent.lead == 0.0))
    after = (0.0 if direct else agent.lead) + length(new.at - _turn(agent, direct or agent.lead == 0.0))
    return before * before - after * after - (RELUCTANCE if agent.resting else 0.0)


@helper
def _give(row: int, place: int, agents: np.ndarray, places: np.ndarray, holders: np.ndarray) -> None:
    agent = agents[row]
    holders[place], agent.place = row, place
    agent.destination, agent.aim = places[place].destination, UNSURE
    agent.rested_at, agent.resting = NEVER, False
