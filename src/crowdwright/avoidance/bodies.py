"""What agents can see of each other in one tick.

Every stage reads other agents only from this snapshot and writes only its own agent's row, so neither the order of
agents nor the number of threads changes a result.
"""

from typing import NamedTuple

import numpy as np

from crowdwright.kernels.compiling import kernel
from crowdwright.kernels.lanes import WIDTH
from crowdwright.kernels.memory import AHEAD, prefetch
from crowdwright.space.grid import Grid

# `neighbours.py` reads the first sixteen numbers by their position.
BODY = np.dtype(
    [
        ("position", "c8"),
        ("velocity", "c8"),
        ("intent", "c8"),
        ("course", "c8"),
        ("radius", "f4"),
        ("veer", "f4"),
        ("impatience", "f4"),
        ("stream", "f4"),
        ("rough_rank", "f4"),
        ("rest_of_rank", "f4"),
        ("crowding", "f4"),
        ("band", "f4"),
        ("rank", "f8"),
        ("pivot", "c8"),
        ("berth", "f4"),
        ("id", "i4"),
        ("row", "i4"),
    ],
    align=True,
)

# What a search reads of every body that it meets is also kept in columns, to be read sixteen bodies at a time.
X, Y, RADIUS, ROW, VELOCITY_X, VELOCITY_Y = COLUMNS = range(6)


class Crowd(NamedTuple):
    """The bodies now present, sorted by the cells of a `Grid`, and the largest radius among them."""

    bodies: np.ndarray
    columns: np.ndarray
    layout: np.ndarray
    starts: np.ndarray
    widest: float


def empty_crowd(grid: Grid, widest: float) -> Crowd:
    capacity = len(grid.order)
    columns = np.zeros((len(COLUMNS), capacity + WIDTH), np.float32)
    return Crowd(np.zeros(capacity, BODY), columns, grid.layout, grid.starts, widest)


@kernel
def snapshot(start: int, stop: int, agents: np.ndarray, ids: np.ndarray, order: np.ndarray, crowd: Crowd) -> None:
    bodies, columns = crowd.bodies, crowd.columns
    for slot in range(start, stop):
        prefetch(agents, order[min(slot + AHEAD, stop - 1)])
        agent, body = agents[order[slot]], bodies[slot]
        body.position, body.radius, body.id = agent.position, agent.radius, ids[order[slot]]
        body.row, body.impatience = order[slot], agent.impatience
        body.velocity, body.intent, body.rank = agent.velocity, agent.intent, agent.rank
        body.course, body.stream = agent.course, agent.stream
        body.pivot, body.band, body.berth, body.veer = agent.pivot, agent.band, agent.berth, agent.veer
        body.rough_rank, body.crowding = agent.rank, agent.crowding
        body.rest_of_rank = agent.rank - body.rough_rank
        columns[X, slot], columns[Y, slot] = agent.position.real, agent.position.imag
        columns[RADIUS, slot], columns[ROW, slot] = agent.radius, order[slot]
        columns[VELOCITY_X, slot], columns[VELOCITY_Y, slot] = agent.velocity.real, agent.velocity.imag
