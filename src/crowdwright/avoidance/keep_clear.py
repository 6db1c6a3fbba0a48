"""Turns the chosen velocity into the actual one: smoothly if possible, and without overlap whatever happens.

Every body and wall in reach bounds the velocity by a half-plane, `v . normal <= bound`. No bound is negative, so
standing still is always allowed and there is always an answer. Each has two bounds: a *gentle* one, which is met as far
as the emergency acceleration allows, and a *hard* one, which is met at any cost. Two bodies that each close at most
half of their gap in a tick cannot overlap.
"""

import math

import numpy as np

from crowdwright.avoidance.bodies import RADIUS, VELOCITY_X, VELOCITY_Y, Crowd, X, Y
from crowdwright.avoidance.sense import WALL_RANGE
from crowdwright.kernels.arrows import Arrows, lengths, minus, plus, times
from crowdwright.kernels.compiling import helper, kernel, subroutine
from crowdwright.kernels.lanes import HALF, counting, greater, lane, lesser, load_halves
from crowdwright.kernels.masks import bits, lowest, where
from crowdwright.kernels.memory import prefetch, scratch
from crowdwright.kernels.vectors import FAR, LEFT, clamp, cross, dot, length, limited, misses, nearest_on, unit, whole
from crowdwright.model.tuning import TICK, WALKING_SPEED, Tuning
from crowdwright.space.grid import cells_around
from crowdwright.space.segments import DONE, START, next_segment

SKIN = 0.003  # m left between bodies, and to walls, for rounding and for the smoothing between ticks.
GENTLE_RANGE = 0.3  # m between bodies.
GENTLE_SHARE = 0.6  # Of the hard bound: the most that the gentle one allows.
PASSING = 0.03  # m by which two bodies must be set to miss each other for their closing speed not to matter.
GENTLE_WALLS = 4  # Beyond so many, only walls within one step count.
FLUSH = 1e-5  # m by which a wall may stand proud of another and still be behind it.
MOST_LIMITS = 48
AT_REST = 1e-3  # m/s
TOGETHER = 16  # Agents whose wishes are worked out in one go, so that the processor overlaps their roots.

LIMIT = np.dtype([("normal", "c16"), ("gentle", "f8"), ("hard", "f8"), ("distance", "f8"), ("order", "i8")], align=True)


@kernel
def keep_clear(start: int, stop: int, agents: np.ndarray, crowd: Crowd, walls: np.ndarray, tuning: Tuning) -> None:
    limits, wishes = scratch(MOST_LIMITS, LIMIT), scratch(TOGETHER, np.complex128)
    speeds = scratch(TOGETHER, np.float64)
    for first in range(start, stop, TOGETHER):
        for k in range(min(TOGETHER, stop - first)):
            prefetch(agents, crowd.bodies[min(first + k + TOGETHER, stop - 1)].row)
            wishes[k], speeds[k] = _wish(agents[crowd.bodies[first + k].row], tuning)
        for k in range(min(TOGETHER, stop - first)):
            agent, velocity, speed = agents[crowd.bodies[first + k].row], wishes[k], speeds[k]
            if agent.keyed:
                continue
            count = body_limits(first + k, speed, crowd, limits, tuning) if speed else 0
            count = wall_limits(agent, speed, walls, limits, count, tuning) if speed else 0
            if count > MOST_LIMITS or not speed:
                velocity = 0j
            elif count:
                last = complex(agent.velocity)
                emergency = tuning.emergency * max(1.0, agent.agility, (speed / WALKING_SPEED) ** 2)
                gentle = nearest_allowed(velocity, limits, count, False)
                velocity = nearest_allowed(last + limited(gentle - last, emergency * TICK), limits, count, True)
            agent.velocity = velocity


@helper
def _wish(agent: np.record, tuning: Tuning) -> tuple[complex, float]:
    """The next velocity if nothing is in the way, and the speed to allow for, which is zero for someone at rest."""
    last = complex(agent.velocity)
    change = (_as_facing_allows(agent, tuning) - last) * (TICK / tuning.response_time)
    # A person can pull up harder than they set off. A vehicle's force is what it is.
    pulling_up = (dot(last, last) > WALKING_SPEED**2) & (dot(last, agent.chosen) < 0.0) & (agent.agility == 1.0)
    most = tuning.emergency if pulling_up else tuning.acceleration * agent.agility
    velocity = last + limited(change, most * TICK)
    if agent.chosen == 0 and length(velocity) < AT_REST:
        return 0j, 0.0
    return velocity, math.sqrt(max(dot(velocity, velocity), dot(last, last)))


@helper
def _as_facing_allows(agent: np.record, tuning: Tuning) -> complex:
    """The choice, slowed to a sidestep until the body has turned towards it."""
    chosen = complex(agent.chosen)
    forward = dot(chosen, agent.facing)
    if forward > 0.5 * length(chosen):
        return chosen
    return limited(chosen, tuning.sidestep_speed + max(0.0, forward))


@helper
def body_limits(own: int, speed: float, crowd: Crowd, limits: np.ndarray, tuning: Tuning) -> int:
    body, columns, starts, layout, count = crowd.bodies[own], crowd.columns, crowd.starts, crowd.layout[0], whole(0)
    reach = body.radius + max(GENTLE_RANGE, speed * tuning.closing_time + SKIN)
    swing = tuning.swing * min(speed, WALKING_SPEED)
    first, rows, width = cells_around(layout, body.position, reach + crowd.widest)
    # Few of a row are in reach, so two rows share the lanes.
    for n in range(0, rows, 2):
        row, last_row = first + n * layout.columns, first + min(n + 1, rows - 1) * layout.columns
        low, low_stop, high_stop = whole(starts[row]), whole(starts[row + width]), whole(starts[last_row + width])
        high = whole(starts[last_row]) if n + 1 < rows else high_stop
        while (low < low_stop) | (high < high_stop):
            at = Arrows(load_halves(columns[X], low, high), load_halves(columns[Y], low, high))
            velocity = Arrows(load_halves(columns[VELOCITY_X], low, high), load_halves(columns[VELOCITY_Y], low, high))
            offset, radius = minus(at, body.position), load_halves(columns[RADIUS], low, high)
            distance, each = lengths(offset), counting() + where(counting() < HALF, low, high - HALF)
            is_other = (each < where(counting() < HALF, low_stop, high_stop)) & (each != own)
            normal, gap = times(offset, 1.0 / distance), greater(distance - radius - (body.radius + SKIN), 0.0)
            hard = gap * (0.5 / TICK)
            shared = 0.5 * (dot(plus(velocity, body.velocity), normal) + (gap - swing) * (1.0 / tuning.closing_time))
            passing = misses(minus(velocity, body.velocity), offset, radius + (body.radius + PASSING))
            gentle = lesser(greater(where(passing, FAR, shared), 0.0), GENTLE_SHARE * hard)
            found = bits((gentle < speed) & (distance < reach + radius) & is_other)
            while found:
                k, found = lowest(found), found & (found - 1)
                other = crowd.bodies[k + (low if k < HALF else high - HALF)]
                way = unit(complex(other.position - body.position))  # The projection needs more digits.
                count = _add(limits, count, way, float(lane(gentle, k)), float(lane(hard, k)), 0.0, whole(other.id))
            low, high = min(low + HALF, low_stop), min(high + HALF, high_stop)
    return count


@helper
def wall_limits(
    agent: np.record, speed: float, walls: np.ndarray, limits: np.ndarray, count: int, tuning: Tuning
) -> int:
    near = speed * tuning.closing_time + SKIN
    if agent.clearance > max(near, WALL_RANGE) and agent.clearance > 0.7 * agent.surveyed:
        return count
    at, bodies = complex(agent.position), count
    # Nearest first, leaving out what lies behind a wall already found: a round pillar is one limit, not a hundred.
    for found in range(MOST_LIMITS + 1):
        reach = near + (2.0 * max(agent.surveyed, 0.5) if found == 0 else 0.0)
        offset = _nearest_wall(at, agent.radius + reach, walls, limits, count - bodies)
        gap = min(length(offset) - agent.radius, reach)
        if found == 0:
            agent.clearance = agent.surveyed = gap
        if gap >= (near if found < GENTLE_WALLS else speed * TICK + SKIN) or count > MOST_LIMITS:
            break
        gap = max(0.0, gap - SKIN)
        count = _add(limits, count, unit(offset), gap / tuning.closing_time, gap / TICK, length(offset), -1 - found)
    return count


@helper
def _nearest_wall(at: complex, reach: float, walls: np.ndarray, limits: np.ndarray, known: int) -> complex:
    """The way to the nearest wall in reach that is not wholly behind one of the first `known` limits."""
    nearest, least = complex(FAR), reach
    node = next_segment(walls, START, at, at, least)
    while node != DONE:
        start, end = walls[node].start - at, walls[node].end - at
        offset = nearest_on(start, end, 0j)
        exposed = length(offset) < least
        for k in range(known if exposed else 0):
            behind = min(dot(start, limits[k].normal), dot(end, limits[k].normal))
            exposed &= behind < limits[k].distance - FLUSH
        if exposed:
            nearest, least = offset, length(offset)
        node = next_segment(walls, node, at, at, least)
    return nearest


@helper
def _add(
    limits: np.ndarray, count: int, normal: complex, gentle: float, hard: float, distance: float, order: int
) -> int:
    """Insert a limit. They are kept in an order of their own, so that rounding does not depend on the grid."""
    if count < MOST_LIMITS:
        k = count
        while k > 0 and limits[k - 1].order > order:
            limits[k] = limits[k - 1]
            k -= 1
        limit = limits[k]
        limit.normal, limit.gentle, limit.hard, limit.distance, limit.order = normal, gentle, hard, distance, order
    return count + 1


@subroutine
def nearest_allowed(wish: complex, limits: np.ndarray, count: int, hard: bool) -> complex:
    """The velocity nearest to `wish` within all the limits."""
    velocity = wish
    for k in range(count):
        normal, bound = limits[k].normal, limits[k].hard if hard else limits[k].gentle
        if dot(velocity, normal) <= bound:
            continue
        # The answer lies on this limit's edge, in the stretch of it that the earlier limits leave.
        low, high = -FAR, FAR
        for j in range(k):
            slope = cross(normal, limits[j].normal)
            slack = (limits[j].hard if hard else limits[j].gentle) - bound * dot(normal, limits[j].normal)
            if slope > 1e-9:
                high = min(high, slack / slope)
            elif slope < -1e-9:
                low = max(low, slack / slope)
        velocity = normal * bound + normal * LEFT * clamp(cross(normal, wish), low, high)
    return velocity
