"""Repeats one decision of the default swarm, to show its particles. It changes nothing."""

import numpy as np

from crowdwright.avoidance.bodies import Crowd
from crowdwright.avoidance.choose import SEARCH, advance, begin
from crowdwright.avoidance.outlook import OUTLOOK
from crowdwright.kernels.compiling import kernel
from crowdwright.kernels.lanes import WIDTH
from crowdwright.kernels.memory import scratch
from crowdwright.model.tuning import Tuning
from crowdwright.swarm.draws import DRAWS


def generations_of(agent: np.ndarray, percept: np.ndarray, crowd: Crowd, tick: int, tuning: Tuning) -> np.ndarray:
    """(generations, particles, 2) velocities, for arrays of one row. A search that ends early has fewer."""
    found = np.zeros((tuning.generations, WIDTH, 2))
    _repeat(agent, percept, crowd, DRAWS, tick, tuning, found)
    return found[np.r_[True, np.diff(found, axis=0).any(axis=(1, 2))]]


@kernel
def _repeat(
    agent: np.ndarray,
    percept: np.ndarray,
    crowd: Crowd,
    draws: np.ndarray,
    tick: int,
    tuning: Tuning,
    found: np.ndarray,
) -> None:
    swarm, outlook = scratch(1, SEARCH)[0], scratch(1, OUTLOOK)[0]
    begin(swarm, outlook, agent[0], percept[0], crowd, draws, tick, tuning)
    for generation in range(len(found)):
        advance(swarm, generation, outlook, percept[0], draws, tuning)
        for k in range(WIDTH):
            found[generation, k, 0], found[generation, k, 1] = swarm.x[k], swarm.y[k]
