"""What agents can see of each other in one tick.

Every stage reads other agents only from this snapshot and writes only its own agent's row, so neither the order of
agents nor the number of threads changes a result.
"""

from typing import NamedTuple

import numpy as np

from crowdwright.kernels.compiling import kernel

BODY = np.dtype(
    [("position", "c8"), ("radius", "f4"), ("id", "i4"), ("velocity", "c8"), ("intent", "c8"), ("rank", "f8")],
    align=True,
)


class Crowd(NamedTuple):
    """The bodies now present, sorted by the cells of a `Grid`, and the largest radius among them."""

    bodies: np.ndarray
    layout: np.ndarray
    starts: np.ndarray
    widest: float


@kernel
def snapshot(start: int, stop: int, agents: np.ndarray, order: np.ndarray, bodies: np.ndarray) -> None:
    for slot in range(start, stop):
        agent, body = agents[order[slot]], bodies[slot]
        body.position, body.radius, body.id = agent.position, agent.radius, order[slot]
        body.velocity, body.intent, body.rank = agent.velocity, agent.intent, agent.rank
