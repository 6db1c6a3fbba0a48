"""Lets a runner in a pack see past it.

Its ten nearest neighbours are all running with it, so without this it would meet a queue, or an opposing pack, too
late to slow down.
"""

import math

import numpy as np

from crowdwright.avoidance.bodies import Crowd
from crowdwright.kernels.compiling import subroutine
from crowdwright.kernels.vectors import cross, dot
from crowdwright.model.tuning import WALKING_SPEED
from crowdwright.space.grid import cells_around
from crowdwright.space.segments import sees

LONGEST_LOOK = 40.0  # m
STRETCH = 3.0  # m of the lane ahead that is searched at a time.
LANE_MARGIN = 0.8  # m beside the body that count as its lane.


@subroutine
def clear_running_speed(
    agent: np.record, way: complex, speed: float, crowd: Crowd, walls: np.ndarray, braking: float
) -> float:
    """The speed, or less, from which the agent can be down to a walk when it meets anyone slower in its lane."""
    at, layout, squared = complex(agent.position), crowd.layout[0], speed * speed
    look = min(LONGEST_LOOK, (squared - WALKING_SPEED**2) / braking)
    for piece in range(int(look / STRETCH) + 1):
        near, lane = piece * STRETCH, agent.radius + LANE_MARGIN
        first, rows, width = cells_around(layout, at + way * (near + STRETCH / 2), STRETCH / 2 + lane + crowd.widest)
        for n in range(rows):
            row = first + n * layout.columns
            for slot in range(crowd.starts[row], crowd.starts[row + width]):
                other = crowd.bodies[slot]
                ahead, aside = dot(other.position - at, way), cross(other.position - at, way)
                if near < ahead <= near + STRETCH and abs(aside) < lane + other.radius and ahead > agent.sight:
                    along = dot(other.velocity, way)
                    # Someone who comes this way uses up half of the distance.
                    run = (ahead - agent.radius - other.radius) * (0.5 if along < -WALKING_SPEED else 1.0)
                    allowed = WALKING_SPEED**2 + max(0.0, along) ** 2 + 2.0 * braking * max(0.0, run - 1.0)
                    if allowed < squared and sees(walls, at, complex(other.position)):
                        squared = allowed
    return math.sqrt(squared)
