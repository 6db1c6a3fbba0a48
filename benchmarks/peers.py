"""RVO2 and JuPedSim, loaded with the crowd of a Crowdwright simulation. Each gives a function that takes one step."""

from collections.abc import Callable

import jupedsim
import numpy as np
import pyrvo
import shapely

import crowdwright as cw


def rvo2(simulation: cw.Simulation) -> Callable[[], object]:
    """Only `do_step` is timed: the wanted velocities are set once, and there is no routing."""
    peer = pyrvo.RVOSimulator()
    peer.set_time_step(1 / 24)
    peer.add_obstacle(list(shapely.orient_polygons(simulation.scene.walkable(), exterior_cw=True).exterior.coords)[:-1])
    peer.process_obstacles()
    ways = np.radians(simulation.headings)
    for k, (at, agent) in enumerate(zip(simulation.positions[:, :2].tolist(), simulation.agents.tolist(), strict=True)):
        _, radius, speed = agent
        neighbour_range, neighbours, horizon, wall_horizon = 3.0, 10, 2.0, 0.5
        peer.add_agent(tuple(at), neighbour_range, neighbours, horizon, wall_horizon, radius, 1.2 * speed)
        peer.set_agent_pref_velocity(k, (speed * np.cos(ways[k]), speed * np.sin(ways[k])))
    return peer.do_step


def jupedsim_speed_model(simulation: cw.Simulation) -> Callable[[], object]:
    """One iteration at its own step of 0.01 s, though a frame at 24 fps would take it four."""
    peer = jupedsim.Simulation(model=jupedsim.CollisionFreeSpeedModel(), geometry=simulation.scene.walkable(), dt=0.01)
    stages = [peer.add_exit_stage(group.goals[0].geometry()) for group in simulation.scene.groups]
    journeys = [peer.add_journey(jupedsim.JourneyDescription([stage])) for stage in stages]
    for at, (group, radius, speed) in zip(
        simulation.positions[:, :2].tolist(), simulation.agents.tolist(), strict=True
    ):
        peer.add_agent(
            jupedsim.CollisionFreeSpeedModelAgentParameters(
                position=tuple(at),
                radius=radius,
                desired_speed=speed,
                journey_id=journeys[group],
                stage_id=stages[group],
            )
        )
    return peer.iterate
