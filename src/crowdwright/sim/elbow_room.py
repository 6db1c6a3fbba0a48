"""Bends the shortest way, which grazes every corner, so that it passes walls at a natural distance."""

import math

import numpy as np

from crowdwright.kernels.chance import mixed
from crowdwright.kernels.compiling import helper, kernel
from crowdwright.kernels.memory import in_turn
from crowdwright.kernels.vectors import FAR, clamp, cross, dot, length, nearest_on, turned, unit, whole
from crowdwright.model.tuning import WALKING_SPEED, Tuning
from crowdwright.space.segments import DONE, START, next_segment

LOOK_TIME = 2.5  # s of the way ahead that is checked.
NEAREST_LOOK = 0.6  # m: a wall beside the agent is treated as this far ahead, so that it veers off gently.
BESIDE = 0.5  # m beyond the room wanted within which a wall limits the turn away from another.
# Less than a right angle, so the bent way always still makes progress along the shortest one.
MOST_BEND = 0.7  # rad


@kernel
def leave_elbow_room(
    start: int, stop: int, deciders: np.ndarray, agents: np.ndarray, walls: np.ndarray, tuning: Tuning
) -> None:
    for k in range(start, stop):
        agent = in_turn(agents, deciders, k)
        if agent.wanted == 0 or agent.clearance > LOOK_TIME * agent.speed + 2.0 * tuning.elbow_room:
            continue
        # People differ, which spreads a crowd into a band round a corner.
        liking = tuning.elbow_room * (0.5 + mixed(whole(agent.key), -1) / 2**32)
        # In a throng nobody is so choosy, and a door is used over its whole width.
        liking *= clamp((agent.sight - tuning.throng) / tuning.throng, 0.1, 1.0)
        # A place or an exit may lie against a wall, so the wish for room fades on the last steps.
        room = min(agent.room, agent.radius + liking * min(1.0, 0.4 * agent.remaining))
        look = min(agent.stretch + min(agent.radius, agent.remaining - agent.stretch), LOOK_TIME * agent.speed)
        way, speed = unit(complex(agent.wanted)), length(agent.wanted)
        bend, squeeze = _bend(complex(agent.position), way, look, room, walls)
        # Runners in company reach a narrow door at a pace at which they can take turns.
        through = max(WALKING_SPEED, tuning.door_speed * agent.sight)
        agent.wanted = turned(way, bend) * min(
            speed, math.sqrt(through**2 + 2.0 * tuning.braking * agent.agility * squeeze)
        )


@helper
def _bend(at: complex, way: complex, look: float, room: float, walls: np.ndarray) -> tuple[float, float]:
    """The least turn that passes the walls on both sides with `room` to spare, or else the one between them.

    Also how far ahead there are walls near on both sides, or FAR.
    """
    low, high = -MOST_BEND, MOST_BEND
    left = right = FAR
    end = at + way * look
    node = next_segment(walls, START, at, end, room + BESIDE)
    while node != DONE:
        wall = walls[node]
        for point in (wall.start, wall.end, nearest_on(wall.start, wall.end, at + way * min(look, NEAREST_LOOK))):
            ahead, aside = dot(point - at, way), cross(way, point - at)
            if -0.5 * room < ahead <= look and abs(aside) < room + BESIDE and length(point - at) > 0.0:
                turn = (room - abs(aside)) / max(ahead, NEAREST_LOOK)
                if aside > 0.0:
                    high, left = min(high, -turn), min(left, ahead)
                else:
                    low, right = max(low, turn), min(right, ahead)
        node = next_segment(walls, node, at, end, room + BESIDE)
    bend = clamp(0.0, low, high) if low <= high else clamp(0.5 * (low + high), -MOST_BEND, MOST_BEND)
    return math.atan(bend), max(left, right, 0.0)
