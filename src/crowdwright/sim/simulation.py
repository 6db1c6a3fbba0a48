"""A running shot, advanced a frame at a time."""

from fractions import Fraction

import numpy as np

from crowdwright.errors import InputError
from crowdwright.kernels.launcher import Launcher
from crowdwright.kernels.vectors import as_xy
from crowdwright.model import build_model
from crowdwright.model.tuning import TICK_RATE
from crowdwright.scene import Scene
from crowdwright.sim.frames import last_tick_for, sample
from crowdwright.sim.state import Workspace, first_state
from crowdwright.sim.step import step
from crowdwright.take.rows import AGENT


class Simulation:
    """Simulates a scene. It starts on the first frame, which shows time 0.

    The arrays describe the agents now present, in id order, in metres, seconds and degrees.
    `threads` defaults to every core and never changes the result.
    """

    def __init__(self, scene: Scene, threads: int | None = None) -> None:
        if threads is not None and threads < 1:
            raise InputError(f"threads is {threads}; use 1 or more, or leave it out to use every core.")
        self.scene = scene
        self._launch = Launcher(threads)
        self._model = build_model(scene, self._launch)
        self._state = first_state(self._model, self._launch)
        self._work = Workspace(self._model)
        self._show(0)

    def step(self) -> None:
        """Advance one output frame."""
        self._show(self._index + 1)

    @property
    def frame(self) -> int:
        return self.scene.start_frame + self._index

    @property
    def time(self) -> float:
        return float(self._index / self.scene.frame_rate)

    @property
    def ids(self) -> np.ndarray:
        return self._rows["id"].copy()

    @property
    def positions(self) -> np.ndarray:
        """(n, 3)"""
        return self._rows["position"] + self._model.origin

    @property
    def headings(self) -> np.ndarray:
        return self._rows["heading"].copy()

    @property
    def wanted_velocities(self) -> np.ndarray:
        """(n, 3): what routing and steering asked for in the latest tick."""
        return self._vectors("wanted")

    @property
    def chosen_velocities(self) -> np.ndarray:
        """(n, 3): what each agent's swarm made of that."""
        return self._vectors("chosen")

    @property
    def velocities(self) -> np.ndarray:
        """(n, 3): what the bodies did."""
        return self._vectors("velocity")

    # The rest serves baking and is not part of the public interface.

    @property
    def origin(self) -> np.ndarray:
        return self._model.origin

    @property
    def agents(self) -> np.ndarray:
        agents = np.zeros(len(self._model.agents), AGENT)
        agents["group"] = self._model.group
        agents["radius"], agents["speed"] = self._model.agents["radius"], self._model.agents["speed"]
        return agents

    def rows(self) -> np.ndarray:
        return self._rows

    def checkpoint(self) -> dict[str, np.ndarray]:
        return self._state.to_arrays() | {"frame": np.array(self._index)}

    def restore(self, arrays: dict[str, np.ndarray]) -> None:
        self._state.load(arrays)
        self._show(int(arrays["frame"]))

    def _show(self, index: int) -> None:
        moment = Fraction(index * TICK_RATE) / self.scene.frame_rate
        while self._state.tick < last_tick_for(moment):
            step(self._model, self._state, self._work, self._launch)
        self._index, self._rows = index, sample(self._state, moment, self._launch)

    def _vectors(self, name: str) -> np.ndarray:
        rows = np.argsort(self._state.ids)[self._rows["id"]]
        return np.pad(as_xy(self._state.agents[name][rows]), ((0, 0), (0, 1))).astype(np.float64)
