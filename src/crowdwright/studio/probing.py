"""What a take does not hold: an agent's thoughts, and a guide's flow. These run in a worker's process.

The simulation is repeatable, so the thoughts are found by running it again to the frame.
"""

import math
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from crowdwright.guides import guide_field
from crowdwright.scene import Scene
from crowdwright.sim import Simulation
from crowdwright.sim.deadlines import adopt_plans
from crowdwright.studio.jobs import scene_of
from crowdwright.studio.worker import Line
from crowdwright.take import open_take

MOST_ARROWS = 1200
CHECKPOINT_BYTES = 500_000_000
CHECKPOINT_FRAMES = 48  # at least


@lru_cache(maxsize=1)
def _scene(text: str, file: Path, take: Path) -> Scene:
    return scene_of(text, file)


class _Replay:
    def __init__(self, scene: Scene, take_path: Path) -> None:
        take = open_take(take_path)
        self.simulation = Simulation.planned(scene, None, lambda shot: adopt_plans(shot, take))
        self._checkpoints = {scene.start_frame: self.simulation.checkpoint()}
        size = sum(array.nbytes for array in self._checkpoints[scene.start_frame].values())
        self._period = max(CHECKPOINT_FRAMES, math.ceil(scene.frame_count * size / CHECKPOINT_BYTES))

    def go_to(self, frame: int, line: Line) -> None:
        simulation = self.simulation
        nearest = max((number for number in self._checkpoints if number <= frame), default=min(self._checkpoints))
        if not nearest <= simulation.frame <= max(frame, nearest):
            simulation.restore(self._checkpoints[nearest])
        while simulation.frame < frame:
            line.check()
            simulation.step()
            if simulation.frame % self._period == 0 and simulation.frame not in self._checkpoints:
                self._checkpoints[simulation.frame] = simulation.checkpoint()


@lru_cache(maxsize=1)
def _replay(text: str, file: Path, take: Path) -> _Replay:
    return _Replay(_scene(text, file, take), take)


def thoughts(line: Line, text: str, file: Path, take: Path, agent: int, index: int) -> dict[str, Any] | None:
    """None if the agent is not in the frame."""
    replay = _replay(text, file, take)
    simulation = replay.simulation
    if agent >= len(simulation.agents):
        return None
    frame = simulation.scene.start_frame + index
    replay.go_to(frame - math.ceil(simulation.scene.frame_rate / 4), line)  # Everybody decides within that.
    with simulation.witnessing(agent) as witness:
        replay.go_to(frame, line)
    if agent not in simulation.ids:
        return None
    row = int(np.searchsorted(simulation.ids, agent))
    return {
        "position": simulation.positions[row].tolist(),
        "wanted": simulation.wanted_velocities[row].tolist(),
        "chosen": simulation.chosen_velocities[row].tolist(),
        "actual": simulation.velocities[row].tolist(),
        "route": witness.route().round(3).tolist(),
        "generations": witness.generations.round(4).tolist(),
    }


def flow(line: Line, text: str, file: Path, take: Path, guide: str) -> dict[str, Any]:
    """Arrows as x, y, their direction as x and y, and their weight."""
    field = guide_field(_scene(text, file, take), guide)
    every = max(math.ceil(math.sqrt(np.count_nonzero(field.weight) / MOST_ARROWS)), 2)
    x, y = np.meshgrid(field.x, field.y)
    ways = field.velocity / np.maximum(np.linalg.norm(field.velocity, axis=-1, keepdims=True), 1e-9)
    arrows = np.dstack([x, y, ways, field.weight])[::every, ::every].reshape(-1, 5)
    return {"spacing": every * float(np.diff(field.x)[:1].sum()), "arrows": arrows[arrows[:, 4] > 0].round(3).tolist()}
