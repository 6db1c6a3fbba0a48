"""An agent's neighbours with one in each lane, so that a rule weighs them all at once and without a branch."""

from typing import NamedTuple

import numpy as np

from crowdwright.avoidance.sense import NEIGHBOURS
from crowdwright.kernels.arrows import Arrows, lengths, minus, times
from crowdwright.kernels.compiling import helper
from crowdwright.kernels.lanes import Lanes, columns_of, counting
from crowdwright.kernels.masks import Mask


class Neighbours(NamedTuple):
    """Nearest first. The lanes that are not `seen` hold finite nonsense. The rest is as in the agents' records."""

    seen: Mask
    go_first: Mask  # Those seen who have right of way over the agent.
    offset: Arrows  # From the agent.
    toward: Arrows  # The same, of unit length.
    distance: Lanes
    contact: Lanes  # The distance at which they would touch.
    gap: Lanes
    velocity: Arrows
    intent: Arrows
    course: Arrows
    veer: Lanes
    impatience: Lanes
    stream: Lanes
    crowding: Lanes


@helper
def neighbours_of(agent: np.record, percept: np.record, bodies: np.ndarray) -> Neighbours:
    x, y, vx, vy, ix, iy, cx, cy, radius, veer, impatience, stream, rough_rank, rest_of_rank, crowding, _ = columns_of(
        bodies, percept.slots, NEIGHBOURS
    )
    seen, own_rank = counting() < percept.neighbours, np.float32(agent.rank)
    go_first = seen & (rough_rank - own_rank < (agent.rank - own_rank) - rest_of_rank)
    offset = minus(Arrows(x, y), agent.position)
    distance, contact = lengths(offset), radius + agent.radius
    place = offset, times(offset, 1.0 / distance), distance, contact, distance - contact
    motion = Arrows(vx, vy), Arrows(ix, iy), Arrows(cx, cy)
    return Neighbours(seen, go_first, *place, *motion, veer, impatience, stream, crowding)
