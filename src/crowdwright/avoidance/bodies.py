"""What agents can see of each other in one tick.

Every stage reads other agents only from this snapshot and writes only its own agent's row, so neither the order of
agents nor the number of threads changes a result.
"""

from typing import NamedTuple

import numpy as np

from crowdwright.kernels.compiling import kernel
from crowdwright.kernels.memory import AHEAD, prefetch

BODY = np.dtype(
    [
        ("position", "c8"),
        ("radius", "f4"),
        ("id", "i4"),
        ("velocity", "c8"),
        ("intent", "c8"),
        ("rank", "f8"),
        ("pivot", "c8"),
        ("band", "f4"),
        ("berth", "f4"),
        ("veer", "f4"),
        ("stream", "i4"),
        ("course", "c8"),
        ("row", "i4"),
        ("impatience", "f4"),
    ],
    align=True,
)


class Crowd(NamedTuple):
    """The bodies now present, sorted by the cells of a `Grid`, and the largest radius among them."""

    bodies: np.ndarray
    layout: np.ndarray
    starts: np.ndarray
    widest: float


@kernel
def snapshot(start: int, stop: int, agents: np.ndarray, ids: np.ndarray, order: np.ndarray, bodies: np.ndarray) -> None:
    for slot in range(start, stop):
        prefetch(agents, order[min(slot + AHEAD, stop - 1)])
        agent, body = agents[order[slot]], bodies[slot]
        body.position, body.radius, body.id = agent.position, agent.radius, ids[order[slot]]
        body.row, body.impatience = order[slot], agent.impatience
        body.velocity, body.intent, body.rank = agent.velocity, agent.intent, agent.rank
        body.course, body.stream = agent.course, agent.stream
        body.pivot, body.band, body.berth, body.veer = agent.pivot, agent.band, agent.berth, agent.veer
