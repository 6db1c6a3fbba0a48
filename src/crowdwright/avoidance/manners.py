"""The habits that let a crowd flow: keep right, wait your turn, keep your distance, and give way."""

import numpy as np

from crowdwright.avoidance.bodies import Crowd
from crowdwright.avoidance.crowding import crowded_pace, update_crowding
from crowdwright.avoidance.look_ahead import clear_running_speed
from crowdwright.avoidance.neighbours import Neighbours, neighbours_of
from crowdwright.avoidance.right_of_way import give_way, update_impatience, waive
from crowdwright.avoidance.sense import NEIGHBOURS
from crowdwright.kernels.compiling import helper, kernel
from crowdwright.kernels.lanes import clamped, greater, least, total
from crowdwright.kernels.masks import Mask, where
from crowdwright.kernels.memory import in_turn
from crowdwright.kernels.vectors import FAR, LEFT, TINY, cross, dot, length, limited, misses, unit, veered
from crowdwright.model.tuning import WALKING_SPEED, Tuning

OPPOSING_RANGE = 4.0  # m
CONVERGING = 0.1  # m/s


@kernel
def mind_others(
    start: int,
    stop: int,
    deciders: np.ndarray,
    agents: np.ndarray,
    percepts: np.ndarray,
    crowd: Crowd,
    walls: np.ndarray,
    narrows: np.ndarray,
    tuning: Tuning,
) -> None:
    for k in range(start, stop):
        agent, percept = in_turn(agents, deciders, k), percepts[k]
        waive(agent)
        others = neighbours_of(agent, percept, crowd.bodies)
        update_impatience(agent, others, tuning)
        way = unit(complex(agent.wanted))
        agent.course = limited(agent.wanted * 2.0, 1.0)
        # A runner who is held up minds others as a walker does.
        speed = min(length(agent.wanted), length(agent.velocity) + WALKING_SPEED * max(1.0, agent.agility))
        if speed > WALKING_SPEED:
            speed = _running_speed(agent, speed, percept, crowd.bodies, tuning)
            if percept.neighbours == NEIGHBOURS:
                speed = clear_running_speed(agent, way, speed, crowd, walls, tuning.braking * agent.agility)
        agent.veer = _keep_right(agent, way, others, tuning) * (1.0 - agent.impatience)
        bent = _off_walls(veered(way, -agent.veer), way, speed, percept, tuning) if agent.veer else way
        leaders = others.go_first & ((others.stream == agent.stream) | (dot(others.course, bent) > 0.5))
        fan = update_crowding(agent, bent, others, leaders, percept, walls, narrows, tuning)
        queueing = min(speed * crowded_pace(agent, tuning), _queueing_speed(bent, others, leaders, tuning))
        agent.intent = way * queueing
        aside = bent * LEFT * ((fan + _spacing(agent, bent, others, tuning)) * min(queueing, WALKING_SPEED))
        wanted = _off_walls(unit(bent * queueing + aside), way, queueing, percept, tuning) * queueing
        agent.wanted = give_way(agent, wanted, others, percept, crowd.bodies, tuning)


@helper
def _off_walls(bent: complex, way: complex, speed: float, percept: np.record, tuning: Tuning) -> complex:
    """A direction that manners have bent, straightened again where it would scrape along a wall."""
    for k in range(percept.walls):
        normal = complex(percept.wall_normals[k])
        spare = max(0.0, percept.wall_gaps[k] - tuning.wall_gap) / (tuning.wall_time * speed + TINY)
        excess = dot(bent, normal) - max(spare, dot(way, normal))
        if excess > 0.0:
            bent = unit(bent - normal * excess + way * (0.1 * excess))
    return bent


@helper
def _running_speed(agent: np.record, speed: float, percept: np.record, bodies: np.ndarray, tuning: Tuning) -> float:
    """A runner is down to a walk by the time that it would touch someone."""
    for k in range(percept.neighbours):
        other = bodies[percept.slots[k]]
        offset, contact = complex(other.position - agent.position), agent.radius + other.radius
        # Among those who run together it is their ways that tell; a dodge only puts off the squeeze.
        together = dot(agent.course, other.course) > 0.5
        closing = (
            (agent.course - other.course) * length(agent.velocity) if together else agent.velocity - other.velocity
        )
        rate = dot(closing, unit(offset))
        if rate > CONVERGING and not misses(closing, offset, contact * (2.0 if together else 1.2)):
            time = max(0.0, length(offset) - contact - tuning.personal_space) / rate
            speed = min(speed, WALKING_SPEED + tuning.braking * agent.agility * time)
    return speed


@helper
def _spacing(agent: np.record, way: complex, others: Neighbours, tuning: Tuning) -> float:
    """A lean away from those alongside, so that people do not walk shoulder to shoulder by choice."""
    closeness = where(others.seen, greater(1.0 - others.gap * (1.0 / tuning.shoulder_room), 0.0), 0.0)
    return total(cross(others.toward, way) * closeness) * tuning.shoulder_lean * min(1.0, agent.remaining)


@helper
def _queueing_speed(way: complex, others: Neighbours, leaders: Mask, tuning: Tuning) -> float:
    """Wait behind those who go first, rather than squeeze round them."""
    ahead = (dot(others.toward, way) - tuning.queue_cone) * (1.0 / (1.0 - tuning.queue_cone))
    free = greater(others.gap - tuning.queue_gap, 0.0)
    allowed = free / (tuning.queue_time * greater(ahead, 1e-6)) + greater(dot(others.velocity, way), 0.0)
    return least(where(leaders & (ahead > 0.0), allowed, FAR))


@helper
def _keep_right(agent: np.record, way: complex, others: Neighbours, tuning: Tuning) -> float:
    """Bearing right of opposing traffic breaks ties head-on, and sorts dense streams into lanes."""
    ahead, along = greater(dot(others.toward, way), 0.0), dot(others.course, way)
    weight = ahead * ahead * greater(1.0 - others.distance * (1.0 / OPPOSING_RANGE), 0.0)
    weight = where(others.seen & (others.distance < agent.remaining), weight, 0.0)
    # Whoever will pass well to the left is no reason to move over, or both streams would end up along the walls.
    in_the_way = clamped(2.0 - (cross(way, others.offset) - others.contact) * (1.0 / tuning.passing_room))
    opposing = total(where((along < 0.0) & (others.stream != agent.stream), weight * in_the_way * along * along, 0.0))
    # Followers copy the turn, so a whole crowd moves over before it meets the other.
    leading = weight * greater(along, 0.0)
    own = tuning.keep_right * min(1.0, opposing / tuning.opposing_full)
    veer = max(own, tuning.veer_following * total(leading * others.veer) / max(total(leading), 0.5))
    return veer if veer > 1e-3 else 0.0
