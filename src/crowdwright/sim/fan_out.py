"""Lets a crowd round a corner, or enter an exit, as a band.

Every shortest way touches the corner itself, so a crowd would queue there beside open ground. Instead each agent
passes it at a *berth*: that of the neighbours on its inner side, plus the width that the people between them need.
"""

import math

import numpy as np

from crowdwright.avoidance.bodies import Crowd
from crowdwright.kernels.compiling import helper, kernel
from crowdwright.kernels.memory import in_turn
from crowdwright.kernels.vectors import FAR, cross, dot, length, turned, unit
from crowdwright.model.records import NOWHERE
from crowdwright.model.tuning import Tuning

SAME_CORNER = 3.0  # m between two corners that a band rounds as one.
SAME_WAY = 0.3  # Cosine between the ways of two agents in one band.
WIDEST_TURN = 0.9  # Sine of the most that the way is bent, so that it still leads on.
WIDE_SHARE = 0.08  # More of a passage that a band may fill, for each metre of its width.
BERTH_RESPONSE = 0.4  # Share of a change of berth taken up in one decision.


@kernel
def fan_out(
    start: int,
    stop: int,
    deciders: np.ndarray,
    agents: np.ndarray,
    percepts: np.ndarray,
    crowd: Crowd,
    destinations: np.ndarray,
    tuning: Tuning,
) -> None:
    for k in range(start, stop):
        agent, percept = in_turn(agents, deciders, k), percepts[k]
        corners = destinations[agent.destination].corners
        if agent.band == 0.0 and corners[0] == corners[1]:
            agent.berth = 0.0
            continue
        way = unit(complex(agent.wanted))
        _adopt_corner(agent, way, percept, crowd.bodies)
        berth = _berth(agent, way, percept, crowd.bodies, tuning) if agent.band != 0.0 else 0.0
        share = min(1.0, tuning.band_share + WIDE_SHARE * max(0.0, abs(agent.band) - 1.0))
        agent.berth = min(agent.berth + (berth - agent.berth) * BERTH_RESPONSE, abs(agent.band) * share)
        if agent.berth > 0.0:
            side, offset = math.copysign(1.0, agent.band), complex(agent.pivot - agent.position)
            # Someone whose place lies just past the corner must not swing out and back.
            beyond = FAR if agent.place == NOWHERE else agent.remaining - dot(offset, way)
            berth = min(agent.berth, 0.5 * beyond)
            tangent = math.asin(min(max(berth, 0.0) / (length(offset) + 1e-6), WIDEST_TURN))
            already = math.atan2(side * cross(offset, way), dot(offset, way))
            agent.wanted = turned(agent.wanted, side * max(0.0, tangent - max(0.0, already)))


@helper
def _adopt_corner(agent: np.record, way: complex, percept: np.record, bodies: np.ndarray) -> None:
    """The outer part of a band does not touch the corner, and learns of it from the inner part."""
    nearest = agent.stretch - (1.0 if agent.band != 0.0 else 0.0)
    for k in range(percept.neighbours):
        other = bodies[percept.slots[k]]
        if other.band != 0.0 and _is_inside(agent, way, other, other.band):
            offset = complex(other.pivot - agent.position)
            if dot(offset, way) > 0.0 and length(offset) < nearest and other.band * cross(offset, way) > 0.0:
                agent.pivot, agent.band, nearest = other.pivot, other.band, length(offset)


@helper
def _is_inside(agent: np.record, way: complex, other: np.record, band: float) -> bool:
    """Whether a neighbour walks the same way, on the corner's side."""
    return band * cross(other.position - agent.position, way) > 0.0 and dot(other.course, way) > SAME_WAY


@helper
def _berth(agent: np.record, way: complex, percept: np.record, bodies: np.ndarray, tuning: Tuning) -> float:
    density = percept.neighbours / (math.pi * (agent.sight + 2.0 * agent.radius) ** 2)
    packing = min(1.0, density * tuning.band_area * (2.0 * agent.radius) ** 2)
    total = weights = 0.0
    for k in range(percept.neighbours):
        other = bodies[percept.slots[k]]
        same_corner = other.band * agent.band > 0.0 and length(other.pivot - agent.pivot) < SAME_CORNER
        if same_corner and _is_inside(agent, way, other, agent.band):
            offset = complex(other.position - agent.position)
            aside = abs(cross(offset, way))
            weight = (aside / length(offset)) ** 4  # Those abreast count; those ahead and behind hardly do.
            total += weight * (other.berth + aside * packing)
            weights += weight
    return total / max(weights, 0.3)
