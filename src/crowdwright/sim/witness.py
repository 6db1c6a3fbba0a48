"""What one walker has in mind: its way ahead, and the candidates of its latest decision."""

from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np

from crowdwright.coordinates import as_xy
from crowdwright.model.records import ROAM
from crowdwright.sim.shot import Shot


class Witness:
    """`agent` is the simulator's own id."""

    def __init__(self, shot: Shot, agent: int) -> None:
        self._shot, self._agent = shot, agent

    @contextmanager
    def watching(self) -> Iterator["Witness"]:
        choosers = self._shot.choosers
        choosers.witnessed, choosers.generations = self._agent, np.zeros((0, 0, 2))
        try:
            yield self
        finally:
            choosers.witnessed = None

    @property
    def generations(self) -> np.ndarray:
        """(generations, particles, 2) m/s. Empty if no swarm of a walker decided while it was watched."""
        return self._shot.choosers.generations

    def route(self) -> np.ndarray:
        """(n, 2) world metres: the corners on its shortest way to its goal. Guides and neighbours bend that."""
        state, model = self._shot.state, self._shot.model
        (rows,) = np.nonzero(state.ids == self._agent)
        if len(rows) == 0 or self._agent in self._shot.heroes.ids:
            return np.zeros((0, 2))
        agent, routes = state.agents[rows[0]], model.scenery.chart.routes
        destination = routes.destinations[agent["destination"]]
        destination = routes.destinations[destination["fallback"]] if agent["barred"] else destination
        if destination["ending"] == ROAM or not self._shot.seating.outside(np.array([self._agent])).size:
            return np.zeros((0, 2))
        corners, signposts = (getattr(routes, name)[slice(*destination[name])] for name in ("corners", "signposts"))
        way, aim, end = [agent["position"]], agent["aim"], agent["target"]
        while 0 <= aim < len(corners) >= len(way):
            way.append(corners[aim]["at"])
            aim, end = signposts[aim]["next"], end if agent["place"] >= 0 else way[-1] + signposts[aim]["onward"]
        return as_xy(np.array([*way, end])) + model.stage.origin
