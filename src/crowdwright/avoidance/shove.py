"""The last resort for whoever has not got out of a mover's way: it shoves them, and they shove those behind.

Walls and other bodies still come first. Someone with nowhere to go is run over, not pressed into either.
"""

import numpy as np

from crowdwright.avoidance.bodies import Crowd
from crowdwright.avoidance.keep_clear import LIMIT, MOST_LIMITS, SKIN, body_limits, nearest_allowed, wall_limits
from crowdwright.avoidance.swath import crosses_ray, is_near, passing
from crowdwright.kernels.compiling import helper, kernel, subroutine
from crowdwright.kernels.launcher import Launcher
from crowdwright.kernels.memory import scratch
from crowdwright.kernels.vectors import FAR, dot, length, limited, nearest_on, unit
from crowdwright.model.movers import HEAD_HEIGHT, ROUGH_TOLERANCE, Movers
from crowdwright.model.scenery import Scenery
from crowdwright.model.tracks import placed, same, unplaced
from crowdwright.model.tuning import TICK, Tuning
from crowdwright.space.grid import cells_around

CUSHION_TICKS = 5  # In which a mover may use up the gap to a body.
FREEING_SPEED = 1.5  # m/s at most at which someone gets out from under a mover.
FASTEST = 12.0  # m/s at which anyone is shoved.
SWEEPS = 40
MOST_CONTACTS = 32
SETTLED = 1e-3  # m/s
UNTOUCHED, SHOVED, WEDGED = range(3)

PUSH = np.dtype([("outward", "c16"), ("least", "f8")])


def shove_aside(
    agents: np.ndarray,
    crowd: Crowd,
    pushes: np.ndarray,
    penned: np.ndarray,
    scenery: Scenery,
    walls: np.ndarray,
    launch: Launcher,
    tuning: Tuning,
) -> None:
    """Correct the velocities. `pushes` has a row for each body present, and `penned` says who has nowhere to go.

    `walls` are the fixed ones.
    """
    launch(_feel_movers, len(pushes), agents, crowd, scenery.movers, scenery.tracks.now, pushes)
    pushes[penned] = 0
    (pressed,) = np.nonzero(pushes["outward"])
    if len(pressed):
        slots = np.resize(pressed[np.argsort(crowd.bodies["id"][pressed])], len(pushes))
        _shove(slots, len(pressed), pushes, agents, crowd, walls, tuning)


@kernel
def _feel_movers(
    start: int, stop: int, agents: np.ndarray, crowd: Crowd, movers: Movers, now: int, pushes: np.ndarray
) -> None:
    """For each body, the least speed outward that keeps it clear of the mover which presses on it most."""
    for slot in range(start, stop):
        agent, push = agents[crowd.bodies[slot].row], pushes[slot]
        push.outward, push.least = 0j, 0.0
        at, worst = complex(agent.position), SETTLED
        for mover in movers.bodies:
            first, second = movers.poses[mover.track, now], movers.poses[mover.track, now + 1]
            reach = agent.radius + (max(agent.clearance, 1.0) if mover.radius == 0.0 else 1.0)
            if agent.keyed or not is_near(mover, at, reach):
                continue
            first = first if first.jumps == second.jumps else second
            gap, outward, velocity = _contact(mover, movers.sides, first, second, at)
            gap -= agent.radius + SKIN
            if mover.radius == 0.0:
                agent.clearance = min(agent.clearance, gap - length(velocity) * TICK)
            least = dot(velocity, outward) + min(-gap / (CUSHION_TICKS * TICK), FREEING_SPEED)
            lacking = least - dot(agent.velocity, outward)
            if lacking > worst and (gap < -SKIN or (not same(first, second) and _is_hit(agent, mover, movers, now))):
                worst, push.outward, push.least = lacking, outward, least


@helper
def _is_hit(agent: np.record, mover: np.record, movers: Movers, now: int) -> bool:
    """Whether the mover would touch the body, and not merely rush past it."""
    at, first = complex(agent.position), movers.poses[mover.track, now]
    for ticks in (1, CUSHION_TICKS):
        later, there = movers.poses[mover.track, now + ticks], at + agent.velocity * (ticks * TICK)
        if passing(mover, movers.sides, first, later, at, there)[0] < agent.radius + ROUGH_TOLERANCE + SKIN:
            return True
    return False


@subroutine
def _contact(
    mover: np.record, sides: np.ndarray, first: np.record, second: np.record, at: complex
) -> tuple[float, complex, complex]:
    """A point's signed distance from a mover, the way out, and the velocity of the mover's nearest point."""
    if mover.radius > 0.0:
        gap = length(at - first.at) - mover.radius if second.height < HEAD_HEIGHT else FAR
        return gap, unit(at - first.at + 1e-9j), (second.at - first.at) * (1.0 / TICK)
    least, nearest, inside = FAR, at, False
    for k in range(mover.sides[0], mover.sides[1]):
        start, end = placed(sides[k].start, first), placed(sides[k].end, first)
        inside ^= crosses_ray(start, end, at)
        if length(nearest_on(start, end, at) - at) < least:
            nearest = nearest_on(start, end, at)
            least = length(nearest - at)
    sign, velocity = -1.0 if inside else 1.0, (placed(unplaced(nearest, first), second) - nearest) * (1.0 / TICK)
    return sign * least, unit(at - nearest) * sign, velocity


@kernel
def _shove(
    slots: np.ndarray,
    count: int,
    pushes: np.ndarray,
    agents: np.ndarray,
    crowd: Crowd,
    walls: np.ndarray,
    tuning: Tuning,
) -> None:
    """Serial. `slots` begins with the `count` bodies that a mover presses on, by id, and has room for all."""
    for k in range(count):
        agents[crowd.bodies[slots[k]].row].shoved = SHOVED
    for _ in range(SWEEPS):
        for k in range(count):
            agent, push = agents[crowd.bodies[slots[k]].row], pushes[slots[k]]
            pushed = agent.velocity + push.outward * max(0.0, push.least - dot(agent.velocity, push.outward))
            agent.velocity = _allowed(slots[k], limited(pushed, FASTEST), agent, crowd, walls, False, tuning)
            count = _pass_on(slots[k], slots, count, agents, crowd, False)
    for k in range(count):
        agent = agents[crowd.bodies[slots[k]].row]
        agent.velocity = _allowed(slots[k], complex(agent.velocity), agent, crowd, walls, False, tuning)
    # Whoever would still run into another falls back on closing only half of each gap, until nobody would.
    wedging = True
    while wedging:
        wedging = False
        for k in range(count):
            agent = agents[crowd.bodies[slots[k]].row]
            if agent.shoved == SHOVED and _pass_on(slots[k], slots, count, agents, crowd, True) < 0:
                agent.velocity = _allowed(slots[k], complex(agent.velocity), agent, crowd, walls, True, tuning)
                agent.shoved, wedging = WEDGED, True
    for k in range(count):
        agents[crowd.bodies[slots[k]].row].shoved = UNTOUCHED


@subroutine
def _allowed(
    slot: int, wish: complex, agent: np.record, crowd: Crowd, walls: np.ndarray, by_bodies: bool, tuning: Tuning
) -> complex:
    limits, clearance = scratch(MOST_LIMITS, LIMIT), agent.clearance
    count = body_limits(slot, length(wish), crowd, limits, tuning) if by_bodies else 0
    agent.clearance = 0.0  # So that the walls are looked for.
    count = wall_limits(agent, length(wish), walls, limits, count, tuning)
    agent.clearance = min(clearance, agent.clearance)
    return nearest_allowed(wish, limits, count, True) if count <= MOST_LIMITS else 0j


@subroutine
def _pass_on(own: int, slots: np.ndarray, count: int, agents: np.ndarray, crowd: Crowd, only_look: bool) -> int:
    """Share out any closing speed that would end in an overlap, and list those shoved. If only looking, -1 for any."""
    body, agent = crowd.bodies[own], agents[crowd.bodies[own].row]
    contacts = scratch(MOST_CONTACTS, np.int64)
    for k in range(_list_contacts(own, 2.0 * length(agent.velocity) * TICK + SKIN, crowd, contacts)):
        slot = contacts[k] & 0xFFFFFFFF
        other, offset = agents[crowd.bodies[slot].row], complex(crowd.bodies[slot].position - body.position)
        gap = max(0.0, length(offset) - body.radius - other.radius - SKIN)
        excess = dot(agent.velocity - other.velocity, unit(offset)) - gap / TICK
        # What is let pass may eat into the skin, but only half of it.
        tolerance = SETTLED * (1.0 + only_look) * (length(offset) > body.radius + other.radius + 0.5 * SKIN)
        if other.keyed or excess <= tolerance:
            continue
        if only_look:
            return -1
        agent.velocity -= unit(offset) * (0.5 * excess)
        other.velocity += unit(offset) * (0.5 * excess)
        if other.shoved == UNTOUCHED:
            other.shoved, slots[count] = SHOVED, slot
            count += 1
    return count


@helper
def _list_contacts(own: int, reach: float, crowd: Crowd, contacts: np.ndarray) -> int:
    """The bodies within reach of one, each as id and slot in one integer, so that their order is not the grid's."""
    body, layout, found = crowd.bodies[own], crowd.layout[0], 0
    first, rows, width = cells_around(layout, body.position, body.radius + reach + crowd.widest)
    for n in range(rows):
        row = first + n * layout.columns
        for slot in range(crowd.starts[row], crowd.starts[row + width]):
            other = crowd.bodies[slot]
            near = length(other.position - body.position) < body.radius + reach + other.radius
            if near and slot != own and found < MOST_CONTACTS:
                k, entry = found, (np.int64(other.id) << 32) + slot
                while k > 0 and contacts[k - 1] > entry:
                    contacts[k], k = contacts[k - 1], k - 1
                contacts[k], found = entry, found + 1
    return found
