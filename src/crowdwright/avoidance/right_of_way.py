"""Right of way, which is what keeps a crowd from locking up."""

import math

import numpy as np

from crowdwright.avoidance.neighbours import Neighbours
from crowdwright.avoidance.sense import NEIGHBOURS
from crowdwright.kernels.arrows import Arrows, directions, lengths, minus, plus, times
from crowdwright.kernels.compiling import helper
from crowdwright.kernels.lanes import greater, lane, lesser
from crowdwright.kernels.masks import bits, lowest
from crowdwright.kernels.memory import scratch
from crowdwright.kernels.vectors import FAR, LEFT, clamp, cross, dot, length, limited, unit
from crowdwright.model.tuning import DECISION, Tuning

RANK_STEP = 0.02  # Added each time that right of way is passed on, so it never returns to its source.
WAIVED_RANK = 1e5  # Longer than any walk.
URGENT_RANK, URGENT_HASTE = -9e3, 2.0  # People step aside so many times as fast for a rank below this.
LONGEST_CLAIM = 0.5  # m
YIELD_RANGE = 0.7  # m between bodies.
WIDER_CLAIM = 0.4  # Cosine past abreast up to which someone wholly impatient claims room.
PASSED_ON = 0.97  # Share of a claimant's impatience taken on with its rank.
LEAST_CLAIM = 0.05  # m/s
NO_INTENT = 1e-9  # m/s
HELD_UP = 0.1  # Share of the claimed speed.
WALL_NEAR = 0.1  # m within which a wall turns a step aside.
WALL_CLOSING_TIME = 0.3  # s in which someone who steps aside may use up the gap to a wall.


@helper
def _is_held_up(agent: np.record) -> bool:
    """Whether the agent is far from the velocity that it claimed in its last decision."""
    claimed = length(agent.intent)
    return claimed > LEAST_CLAIM and dot(agent.velocity, agent.intent) < HELD_UP * min(claimed, 1.0) * claimed


@helper
def waive(agent: np.record) -> None:
    """Rank last, for as long as `update_impatience` has decided."""
    agent.rank += WAIVED_RANK * (agent.stalled < 0.0)


@helper
def update_impatience(agent: np.record, others: Neighbours, tuning: Tuning) -> None:
    """Impatience grows only in someone who is held up although nobody near goes first, so a queue stays calm.

    If even that opens no way, whoever is in it must be cornered. The agent then waives its right for a while.
    """
    if agent.stalled < 0.0:
        agent.stalled, agent.impatience = min(0.0, agent.stalled + DECISION), 0.0
        return
    wronged = _is_held_up(agent) and not bits(others.go_first & (others.gap < YIELD_RANGE))
    change = DECISION if wronged else -2.0 * DECISION
    agent.impatience = clamp(agent.impatience + change / tuning.patience, 0.0, 1.0)
    agent.stalled = max(0.0, agent.stalled + change)
    if agent.stalled > tuning.persistence:
        # For a time of its own, so that two who waive in turn fall out of step.
        agent.stalled = -tuning.persistence * (0.5 + agent.key / 2**32)


@helper
def give_way(
    agent: np.record, wanted: complex, others: Neighbours, percept: np.record, bodies: np.ndarray, tuning: Tuning
) -> complex:
    """Stay out of the strip that each neighbour with right of way claims ahead of itself.

    Someone who has to step out of a claim takes on the claimant's rank for that step, so the push is passed on
    through any number of bodies, and a way opens for the agent of the best rank.
    """
    intent, away = others.intent, times(others.toward, -1.0)
    speed = lengths(intent)
    claiming = others.go_first & (others.gap < YIELD_RANGE) & (speed > NO_INTENT)
    found = bits(claiming & (dot(intent, away) > speed * others.impatience * -WIDER_CLAIM))
    if not found:
        return wanted
    ahead, strip = times(intent, 1.0 / speed), lesser(speed * tuning.claim_time, LONGEST_CLAIM)
    offset = times(others.offset, -1.0)
    apart = minus(offset, times(ahead, lesser(greater(dot(offset, ahead), 0.0), strip)))
    margin = lesser(tuning.claim_margin, strip) + tuning.impatient_margin * others.impatience
    intrusions = others.contact + margin - lengths(apart)
    # Out is sideways if there is room, with a part along the strip for when there is none; right in a tie.
    ways = directions(plus(directions(plus(apart, times(Arrows(0.0 - ahead.imag, ahead.real), strip * 0.01))), away))
    outward, least = scratch(NEIGHBOURS, np.complex128), scratch(NEIGHBOURS, np.float64)
    claims, claimant = 0, FAR
    while found:
        k, found = lowest(found), found & (found - 1)
        other, intrusion = bodies[percept.slots[k]], lane(intrusions, k)
        outward[claims] = complex(lane(ways.real, k), lane(ways.imag, k))
        least[claims] = min(intrusion / tuning.yield_time, tuning.yield_speed) * _haste(other.rank, intrusion)
        if intrusion > 0.0:
            outward[claims] = _along_walls(outward[claims], complex(agent.position - other.position), percept)
            claimant = min(claimant, other.rank)
            agent.impatience = max(agent.impatience, other.impatience * PASSED_ON)
        claims += 1
    most = tuning.yield_speed * _haste(claimant, 1.0)
    if claimant < FAR:
        agent.rank = min(agent.rank, claimant + RANK_STEP)
        agent.intent = _outside_claims(0j, outward, least, claims, percept, most) * 1.5
    return _outside_claims(wanted, outward, least, claims, percept, max(length(wanted), most))


@helper
def _haste(rank: float, intrusion: float) -> float:
    return URGENT_HASTE if rank < URGENT_RANK and intrusion > 0.0 else 1.0


@helper
def _along_walls(outward: complex, away: complex, percept: np.record) -> complex:
    """A way out that a wall blocks is turned along that wall, in the sense that leads away from the claimant.

    That may be backwards: it is how the second of two who are wedged in a door gets out of it.
    """
    for k in range(percept.walls):
        normal = complex(percept.wall_normals[k])
        blocked = max(0.0, dot(outward, normal)) * max(0.0, 1.0 - percept.wall_gaps[k] / WALL_NEAR)
        if blocked > 0.0:
            along = normal * LEFT * math.copysign(1.0, cross(normal, away))
            share = min(1.0, 1.5 * blocked)
            outward = unit(outward * (1.0 - share) + along * share)
    return outward


@helper
def _outside_claims(
    velocity: complex, outward: np.ndarray, least: np.ndarray, claims: int, percept: np.record, most: float
) -> complex:
    for _ in range(3):
        for k in range(claims - 1, -1, -1):
            velocity += outward[k] * max(0.0, least[k] - dot(velocity, outward[k]))
        for k in range(percept.walls):
            normal = complex(percept.wall_normals[k])
            velocity -= normal * max(0.0, dot(velocity, normal) - max(0.0, percept.wall_gaps[k]) / WALL_CLOSING_TIME)
    return limited(velocity, most)
