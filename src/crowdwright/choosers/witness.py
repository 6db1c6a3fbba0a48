"""Repeats one decision of the default swarm, to show its particles. It changes nothing."""

import numpy as np

from crowdwright.avoidance.bodies import Crowd
from crowdwright.avoidance.choose import search
from crowdwright.kernels.chance import mixed
from crowdwright.kernels.compiling import kernel
from crowdwright.kernels.lanes import WIDTH, lane
from crowdwright.kernels.vectors import whole
from crowdwright.model.tuning import Tuning
from crowdwright.swarm.draws import DRAWS


def generations_of(agent: np.ndarray, percept: np.ndarray, crowd: Crowd, tick: int, tuning: Tuning) -> np.ndarray:
    """(generations, particles, 2) velocities, for arrays of one row. A search that ends early has fewer."""
    found = np.zeros((tuning.generations, WIDTH, 2))
    for count, particles in enumerate(found, 1):
        _last_generation(agent, percept, crowd, DRAWS, tick, tuning._replace(generations=count), particles)
    return found[np.r_[True, np.diff(found, axis=0).any(axis=(1, 2))]]


@kernel
def _last_generation(
    agent: np.ndarray,
    percept: np.ndarray,
    crowd: Crowd,
    draws: np.ndarray,
    tick: int,
    tuning: Tuning,
    particles: np.ndarray,
) -> None:
    _, x, y = search(agent[0], percept[0], crowd.bodies, draws, mixed(whole(agent[0].key), tick), tuning)
    for k in range(WIDTH):
        particles[k, 0], particles[k, 1] = lane(x, k), lane(y, k)
