"""Walks a scene's people to their exits in RVO2 or JuPedSim, each with its default settings.

They have the bodies, paces and starts that Crowdwright gave them, are due at the spawn's rate, and wait for room.
"""

import jupedsim
import numpy as np
import pyrvo
import shapely

from crowdwright.coordinates import as_vectors

ROUTING_FRAMES = 6
OUT_OF_PLAY = 1e4  # m: RVO2 cannot remove an agent.


class Rvo2:
    """It has no routing, so it borrows JuPedSim's."""

    def __init__(self, walkable: shapely.Polygon, fps: float) -> None:
        self._peer, self._router, self._paces = pyrvo.RVOSimulator(), jupedsim.RoutingEngine(walkable), []
        self._peer.set_time_step(1 / fps)
        self._peer.add_obstacle(list(shapely.orient_polygons(walkable, exterior_cw=True).exterior.coords)[:-1])
        self._peer.process_obstacles()
        self._noise = np.random.default_rng(0)

    def add(self, at: complex, radius: float, pace: float) -> int:
        self._paces.append(pace)
        return self._peer.add_agent((at.real, at.imag), 3.0, 10, 2.0, 0.5, radius, 1.2 * pace)

    def aim(self, agent: int, at: complex, target: complex) -> None:
        if self._router.is_routable((at.real, at.imag)):
            target = complex(*self._router.compute_waypoints((at.real, at.imag), (target.real, target.imag))[1])
        wanted = (target - at) / (abs(target - at) + 1e-9) * self._paces[agent] + complex(
            *self._noise.normal(0, 1e-3, 2)
        )
        self._peer.set_agent_pref_velocity(agent, (wanted.real, wanted.imag))

    def position(self, agent: int) -> complex:
        at = self._peer.get_agent_position(agent)
        return complex(at.x, at.y)

    def remove(self, agent: int) -> None:
        self._peer.set_agent_position(agent, (OUT_OF_PLAY + 10.0 * agent, OUT_OF_PLAY))
        self._peer.set_agent_pref_velocity(agent, (0.0, 0.0))

    def step(self) -> None:
        self._peer.do_step()


class JuPedSim:
    """The collision-free speed model, at four steps a frame."""

    def __init__(self, walkable: shapely.Polygon, fps: float) -> None:
        self._peer = jupedsim.Simulation(model=jupedsim.CollisionFreeSpeedModel(), geometry=walkable, dt=0.25 / fps)
        self._stage = self._peer.add_direct_steering_stage()
        self._journey = self._peer.add_journey(jupedsim.JourneyDescription([self._stage]))

    def add(self, at: complex, radius: float, pace: float) -> int:
        return self._peer.add_agent(
            jupedsim.CollisionFreeSpeedModelAgentParameters(
                position=(at.real, at.imag),
                radius=radius,
                desired_speed=pace,
                journey_id=self._journey,
                stage_id=self._stage,
            )
        )

    def aim(self, agent: int, at: complex, target: complex) -> None:
        self._peer.agent(agent).target = (target.real, target.imag)

    def position(self, agent: int) -> complex:
        return complex(*self._peer.agent(agent).position)

    def remove(self, agent: int) -> None:
        self._peer.mark_agent_for_removal(agent)

    def step(self) -> None:
        self._peer.iterate(4)


def walk(kind: type[Rvo2 | JuPedSim], shot) -> np.ndarray:
    """(frames, agents) positions, NaN for the absent, for the people of one of our own shots."""
    scene, agents = shot.scene, shot.agents
    peer, at = kind(shapely.get_geometry(scene.walkable(), 0), shot.fps), np.full(shot.at.shape, np.nan + 0j)
    starts = shot.at[np.isfinite(shot.at).argmax(axis=0), np.arange(len(agents))]
    due = np.concatenate([np.arange(group.size) / (group.spawn.rate or np.inf) for group in scene.groups]) * shot.fps
    exits = np.array([group.goals[0].geometry() for group in scene.groups])[agents["group"]]
    cores, waiting, walking = shapely.buffer(exits, -0.22), np.ones(len(agents), bool), {}
    for frame, here in enumerate(at):
        for k, agent in list(walking.items()):
            here[k] = peer.position(agent)
        entered = []
        for k in np.flatnonzero(waiting & (due <= frame)):
            if not (np.abs(here - starts[k]) < 2 * agents["radius"][k] + 0.02).any():
                walking[k] = peer.add(starts[k], float(agents["radius"][k]), float(agents["speed"][k]))
                here[k], waiting[k] = starts[k], False
                entered.append(k)
        for k in np.flatnonzero(shapely.contains_xy(exits, here.real, here.imag)):
            peer.remove(walking.pop(k))
        for k in entered if frame % ROUTING_FRAMES else walking:
            nearest = shapely.shortest_line(cores[k], shapely.Point(here[k].real, here[k].imag))
            peer.aim(walking[k], complex(here[k]), complex(as_vectors(nearest.coords)[0]))
        peer.step()
    return at
