"""Moves and turns the bodies, notices who enters a goal, and records the tick in the trail."""

import numpy as np

from crowdwright.kernels.compiling import helper, kernel
from crowdwright.kernels.memory import AHEAD, prefetch
from crowdwright.kernels.vectors import clamp, cross, dot, length, nearest_on, unit
from crowdwright.model.records import ENTER_AREA, PASS_POINT, POINT_REACH, Routes, part
from crowdwright.model.tuning import TICK, Tuning
from crowdwright.space.segments import is_near, sees

POISE = 0.5  # m/s: the velocity that weighs as much in the facing as the way that the agent means to go.
TURN_GAIN = 6.0  # rad/s for each radian still to turn.
TURN_RESPONSE = 0.5  # Share of the wished change of turning rate made in one tick.
NEAR_TARGET = 4.0  # m: more than any body moves in a tick.
COASTING_TICKS = 3  # For which someone who has left moves on unseen, as the smoothing of frames needs.


@kernel
def move(
    start: int,
    stop: int,
    agents: np.ndarray,
    routes: Routes,
    positions: np.ndarray,
    facings: np.ndarray,
    ids: np.ndarray,
    present: np.ndarray,
    left_at: np.ndarray,
    tick: int,
    tuning: Tuning,
) -> None:
    """Advance to `tick`, and write that tick's `positions` and `facings`."""
    for k in range(start, stop):
        prefetch(agents, k + AHEAD)
        agent = agents[k]
        if not present[k] and tick > left_at[ids[k]] + COASTING_TICKS:
            continue
        before, step = complex(agent.position), agent.velocity * TICK
        agent.position = before + step
        agent.clearance -= length(step)
        _turn(agent, tuning)
        positions[k], facings[k] = agent.position, agent.facing
        if present[k] and not agent.keyed and _enters(agent, before, routes):
            if agent.later_goals:
                agent.done = True
            elif not agent.held:
                left_at[ids[k]], present[k] = tick, False


@helper
def _turn(agent: np.record, tuning: Tuning) -> None:
    # A slow shuffle hardly turns the body; a brisk walk always does.
    velocity = complex(agent.velocity)
    wish = velocity * (length(velocity) / POISE**2) + agent.poise * 0.7
    error = cross(agent.facing, wish)
    if dot(agent.facing, wish) < 0.0:
        error = length(wish) if error + 0.1 * agent.turning >= 0.0 else -length(wish)
    rate = clamp(TURN_GAIN * error / max(length(wish), 0.7), -tuning.turn_rate, tuning.turn_rate)
    turning = agent.turning + (rate - agent.turning) * TURN_RESPONSE
    agent.turning = turning if abs(turning) > 1e-3 else 0.0
    if agent.turning != 0.0:
        agent.facing = unit(agent.facing * complex(1.0, turning * TICK))


@helper
def _enters(agent: np.record, before: complex, routes: Routes) -> bool:
    destination, after = routes.destinations[agent.destination], complex(agent.position)
    if destination.ending != ENTER_AREA and destination.ending != PASS_POINT:
        return False
    target = complex(agent.target)
    homing = agent.lead == 0.0 and not agent.patient and dot(target - after, target - after) < NEAR_TARGET**2
    if homing and length(nearest_on(before, after, target) - target) < POINT_REACH:
        # A speck of an exit is easy to miss, and brushing past it counts; or the agent would circle it for ever.
        passed = dot(target - after, after - before) < 0.0
        if passed or destination.ending == PASS_POINT:
            return True
    sills = part(routes.sills, destination.sills)
    return is_near(sills, after, NEAR_TARGET) and not sees(sills, before, after)
