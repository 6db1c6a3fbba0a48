"""Compiles the last kernels of a tick in a second process, while a first run is still busy with the earlier ones."""

import numpy as np

from crowdwright.avoidance.bodies import empty_crowd
from crowdwright.avoidance.brake import brake
from crowdwright.avoidance.choose import choose
from crowdwright.avoidance.keep_clear import keep_clear
from crowdwright.avoidance.manners import mind_others
from crowdwright.avoidance.sense import PERCEPT
from crowdwright.model.records import AGENT
from crowdwright.model.tuning import Tuning
from crowdwright.space.grid import Grid
from crowdwright.space.segments import NODE
from crowdwright.swarm.draws import DRAWS


def precompile() -> None:
    """Running them on nobody leaves them in the cache on disk."""
    agents, crowd, walls, tuning = np.zeros(0, AGENT), empty_crowd(Grid(0), 0.0), np.zeros(0, NODE), Tuning()
    senses = 0, 0, np.zeros(0, np.int64), agents, np.zeros(0, PERCEPT), crowd
    mind_others(*senses, walls, walls, tuning)
    keep_clear(0, 0, agents, crowd, walls, tuning)
    choose(*senses, DRAWS, 0, tuning, np.zeros(0, np.float32))
    brake(*senses, walls, tuning)


if __name__ == "__main__":
    precompile()
