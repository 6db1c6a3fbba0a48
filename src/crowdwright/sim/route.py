"""Sets each agent's wanted velocity along the shortest way to its place or exit, and its rank."""

import math

import numpy as np

from crowdwright.kernels.compiling import helper, kernel
from crowdwright.kernels.memory import in_turn
from crowdwright.kernels.vectors import FAR, TINY, cross, dot, length, limited, nearest_on, unit, whole
from crowdwright.model.records import NEVER, NOWHERE, ROAM, STAY, UNROUTED, Routes, part
from crowdwright.model.tuning import TICKS_PER_DECISION, WALKING_SPEED, Tuning
from crowdwright.sim.arrive import ARRIVED_RANK, arrive
from crowdwright.space.aiming import UNSURE, open_side, update_aim
from crowdwright.space.roadmap import FENCE_TOLERANCE, MARGIN, OUTSET, onto_floor
from crowdwright.space.segments import sees
from crowdwright.space.signposts import STRAIGHT

REVIEW_DECISIONS = 8  # Between searches for a better way, for every so many corners:
REVIEW_CORNERS = 400
TIE_BREAK = 1e-13  # Times an agent's key: under a millimetre of rank.
EXIT_END = 2.0  # m from the side of an exit that count as its end.
EXIT_SHARE = 0.8  # Of its width that a crowd fans out over.
SQUEEZING_SPEED, SQUEEZING_TIME = 0.7, 0.2  # m/s, and s in which the last of the way back is taken up.
GOAL_RANK = 900.0  # m of rank for each goal still to come, so that those who have passed one can get away from it.
CRAMPED_SLACK = 0.2  # m from a cramped place that is near enough.
CORNER_SLACK = 0.4  # m by which a body may swing wide of a corner.


@kernel
def route(
    start: int,
    stop: int,
    deciders: np.ndarray,
    agents: np.ndarray,
    routes: Routes,
    places: np.ndarray,
    tick: int,
    tuning: Tuning,
) -> None:
    for k in range(start, stop):
        agent = in_turn(agents, deciders, k)
        if agent.barred and (tick // TICKS_PER_DECISION + agent.key) % REVIEW_DECISIONS == 0:
            agent.barred, agent.aim = False, UNSURE
        while not _route_one(agent, routes, places, tick, tuning):
            agent.barred = True
        agent.rank += agent.key * TIE_BREAK + (agent.later_goals * GOAL_RANK if agent.rested_at == NEVER else 0.0)


@helper
def _route_one(agent: np.record, routes: Routes, places: np.ndarray, tick: int, tuning: Tuning) -> bool:
    """Returns False if moving obstacles leave no way, and the agent should try the way that ignores them."""
    index = routes.destinations[agent.destination].fallback if agent.barred else whole(agent.destination)
    destination = routes.destinations[index]
    if destination.ending == ROAM:
        agent.wanted, agent.rank, agent.patient = _head_straight(agent, 0j), ARRIVED_RANK, False
        return True
    fence, corners = part(routes.fence, destination.fence), part(routes.corners, destination.corners)
    signposts, edges = part(routes.signposts, destination.signposts), part(routes.edges, destination.edges)
    agent.patient = agent.barred or destination.entry_speed == 0.0
    at = eye = complex(agent.position)
    if agent.clearance < MARGIN + FENCE_TOLERANCE + 2 * OUTSET:
        eye = onto_floor(fence, part(routes.posts, destination.posts), at)

    is_open = len(corners) == 0 and destination.fallback == index
    if agent.place != NOWHERE and (is_open or sees(fence, eye, places[agent.place].eye)):
        agent.aim = UNSURE
        way = _head_straight(agent, places[agent.place].at - at)
    else:
        period = REVIEW_DECISIONS * (1 + len(corners) // REVIEW_CORNERS)
        review = len(corners) > 0 and (tick // TICKS_PER_DECISION + agent.key) % period == 0
        agent.aim, agent.target = update_aim(whole(agent.aim), eye, fence, corners, signposts, edges, review)
        if agent.aim == UNSURE:
            if destination.fallback != index:
                return False
            # A crush has squeezed it through a gap that is too tight to plan with. It goes back the same way.
            way = _head_straight(agent, agent.on_route - at)
            agent.wanted = way * min(agent.speed, SQUEEZING_SPEED, agent.remaining / SQUEEZING_TIME)
            agent.poise, agent.lead, agent.rank, agent.resting = way, UNROUTED, agent.remaining, False
            return True
        if agent.aim == STRAIGHT:
            way = _head_straight(agent, agent.target - at)
            agent.pivot, agent.band = agent.target, _unused_width(edges, agent.target, way)
        else:
            way = _head_for_corner(agent, eye, corners, signposts)
    agent.rank, agent.on_route = agent.remaining, eye
    if agent.place != NOWHERE:
        # Ranking by the way to one's own place would favour the back of a crowd, whose places are the near ones.
        agent.rank = agent.lead + length(complex(places[agent.place].middle - agent.last_turn))
        agent.target = places[agent.place].at
        agent.remaining = agent.lead + length(complex(agent.target - agent.last_turn))

    pace = _cornering_speed(agent, way, signposts, tuning)
    agent.poise = way if agent.rested_at == NEVER else agent.poise
    if destination.ending == STAY:
        agent.wanted = _to_place(agent, places[agent.place], way, pace, tick, tuning)
    else:
        run = 2.0 * tuning.braking * agent.agility * max(0.0, agent.remaining - 1.0)
        agent.wanted = way * min(pace, math.sqrt(destination.entry_speed**2 + run))
    return True


@helper
def _to_place(agent: np.record, place: np.record, way: complex, pace: float, tick: int, tuning: Tuning) -> complex:
    speed = arrive(agent, place, tick, tuning)
    if place.cramped:
        agent.patient, agent.rank = True, agent.remaining
        speed = speed if agent.remaining > CRAMPED_SLACK else 0.0
    if place.velocity == 0 or agent.lead > 0.0:
        return way * min(pace, speed)
    return limited(place.velocity + way * speed, pace)


@helper
def _head_straight(agent: np.record, offset: complex) -> complex:
    agent.last_turn, agent.lead, agent.room, agent.band = agent.position, 0.0, FAR, 0.0
    agent.remaining = agent.stretch = length(offset)
    return unit(offset)


@helper
def _unused_width(edges: np.ndarray, target: complex, way: complex) -> float:
    """For someone who heads for the very end of an exit, the width on offer beside that end: positive on the left."""
    least, ring = FAR, 0
    for edge in edges:
        distance = length(nearest_on(edge.start, edge.end, target) - target)
        least, ring = min(least, distance), edge.ring if distance < least else ring
    left = right = 0.0
    for edge in edges:
        aside = cross(way, edge.start - target) if edge.ring == ring else 0.0
        left, right = max(left, aside), min(right, aside)
    return EXIT_SHARE * (left + right) if min(left, -right) < EXIT_END else 0.0


@helper
def _head_for_corner(agent: np.record, eye: complex, corners: np.ndarray, signposts: np.ndarray) -> complex:
    corner, signpost = corners[agent.aim], signposts[agent.aim]
    way, agent.stretch = unit(corner.at - eye), length(corner.at - eye)
    agent.remaining = agent.stretch + signpost.distance
    agent.last_turn, agent.lead = corners[signpost.last].at, agent.remaining - signposts[signpost.last].distance
    agent.pivot, agent.room = corner.at, corner.room
    agent.band = math.copysign(max(corner.room - 2.0 * agent.radius, 0.0), open_side(corner, way))
    return way


@helper
def _cornering_speed(agent: np.record, way: complex, signposts: np.ndarray, tuning: Tuning) -> float:
    """The agent's pace, or less if it could not otherwise make the turns ahead."""
    squared: float = np.float64(agent.speed) ** 2
    if agent.speed <= WALKING_SPEED:
        return math.sqrt(squared)
    aim, distance = whole(agent.aim), np.float64(agent.stretch)
    # Turning onto the next corner takes an arc that passes through it.
    astray = abs(cross(unit(complex(agent.velocity)), way))
    squared = min(squared, tuning.acceleration * agent.agility * distance / (2.0 * astray + TINY))
    braking = tuning.braking * agent.agility
    while aim >= 0 and 2.0 * braking * distance < squared:
        following, onward = signposts[aim].next, complex(signposts[aim].onward)
        half_turn = math.sqrt(max(0.0, 0.5 + 0.5 * dot(way, unit(onward)))) if length(onward) > OUTSET else 1.0
        radius = CORNER_SLACK / (1.0 - half_turn + 1e-6)
        squared = min(squared, braking * (radius + 2.0 * max(0.0, distance - 1.0)))
        aim, distance = whole(following), distance + length(onward)
    return math.sqrt(max(squared, WALKING_SPEED**2))
