"""Bends the shortest way, which grazes every corner, so that it passes walls at a natural distance."""

import math

import numpy as np

from crowdwright.kernels.chance import mixed
from crowdwright.kernels.compiling import helper, kernel
from crowdwright.kernels.vectors import clamp, cross, dot, length, nearest_on, turned, unit
from crowdwright.model.tuning import Tuning
from crowdwright.space.segments import DONE, START, next_segment

LOOK_TIME = 2.5  # s of the way ahead that is checked.
NEAREST_LOOK = 0.6  # m: a wall beside the agent is treated as this far ahead, so that it veers off gently.
# Less than a right angle, so the bent way always still makes progress along the shortest one.
MOST_BEND = 0.7  # rad


@kernel
def leave_elbow_room(
    start: int, stop: int, deciders: np.ndarray, agents: np.ndarray, walls: np.ndarray, tuning: Tuning
) -> None:
    for k in range(start, stop):
        agent = agents[deciders[k]]
        if agent.wanted == 0 or agent.clearance > LOOK_TIME * agent.speed + 2.0 * tuning.elbow_room:
            continue
        # People differ, which spreads a crowd into a band round a corner.
        liking = tuning.elbow_room * (0.5 + mixed(np.int64(agent.key), -1) / 2**32)
        # A place or an exit may lie against a wall, so the wish for room fades on the last steps.
        room = min(agent.room, agent.radius + liking * min(1.0, 0.4 * agent.remaining))
        look = min(agent.stretch + min(agent.radius, agent.remaining - agent.stretch), LOOK_TIME * agent.speed)
        agent.wanted = turned(agent.wanted, _bend(complex(agent.position), unit(agent.wanted), look, room, walls))


@helper
def _bend(at: complex, way: complex, look: float, room: float, walls: np.ndarray) -> float:
    """The least turn that passes the walls on both sides with `room` to spare, or else the one between them."""
    low, high = -MOST_BEND, MOST_BEND
    end = at + way * look
    node = next_segment(walls, START, at, end, room)
    while node != DONE:
        wall = walls[node]
        for point in (wall.start, wall.end, nearest_on(wall.start, wall.end, at + way * min(look, NEAREST_LOOK))):
            ahead, aside = dot(point - at, way), cross(way, point - at)
            if -0.5 * room < ahead <= look and abs(aside) < 2.0 * room and length(point - at) > 0.0:
                turn = (room - abs(aside)) / max(ahead, NEAREST_LOOK)
                if aside > 0.0:
                    high = min(high, -turn)
                else:
                    low = max(low, turn)
        node = next_segment(walls, node, at, end, room)
    return math.atan(clamp(0.0, low, high) if low <= high else clamp(0.5 * (low + high), -MOST_BEND, MOST_BEND))
