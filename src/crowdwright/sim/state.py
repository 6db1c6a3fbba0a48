"""What changes during a shot."""

from dataclasses import dataclass, fields

import numpy as np

from crowdwright.avoidance.bodies import BODY, Crowd
from crowdwright.avoidance.sense import PERCEPT
from crowdwright.kernels.launcher import Launcher
from crowdwright.model import Model
from crowdwright.model.records import NEVER, NOWHERE
from crowdwright.model.tuning import TICKS_PER_DECISION
from crowdwright.sim.route import route
from crowdwright.space.grid import Grid

TRAIL = 4  # Ticks that one frame is smoothed over.


@dataclass
class State:
    """All that a checkpoint holds. Row `tick % TRAIL` of `positions` and `facings` is that tick's."""

    tick: int
    agents: np.ndarray
    present: np.ndarray
    holders: np.ndarray  # The agent that each place belongs to.
    positions: np.ndarray
    facings: np.ndarray

    def to_arrays(self) -> dict[str, np.ndarray]:
        return {field.name: np.array(getattr(self, field.name)) for field in fields(self)}

    def load(self, arrays: dict[str, np.ndarray]) -> None:
        self.tick = int(arrays["tick"])
        for field in fields(self)[1:]:
            getattr(self, field.name)[...] = arrays[field.name]


def first_state(model: Model, launch: Launcher) -> State:
    """Time 0: everyone stands, facing the way to go unless the scene gives a heading."""
    agents = model.agents.copy()
    everyone = np.arange(len(agents), dtype=np.int32)
    launch(route, len(agents), everyone, agents, model.routes, model.places, 0, model.tuning)
    facing = np.where(agents["facing"] != 0, agents["facing"], np.where(agents["poise"] != 0, agents["poise"], 1))
    agents["facing"] = facing / np.abs(facing)
    placed = everyone[agents["place"] != NOWHERE]
    holders = placed[np.argsort(agents["place"][placed])]
    trails = (np.tile(agents[name], (TRAIL, 1)) for name in ("position", "facing"))
    return State(0, agents, agents["left_at"] == NEVER, holders, *trails)


class Workspace:
    """Arrays that each tick fills afresh."""

    def __init__(self, model: Model) -> None:
        self.grid = Grid(len(model.agents))
        bodies = np.zeros(len(model.agents), BODY)
        self.crowd = Crowd(bodies, self.grid.layout, self.grid.starts, float(model.agents["radius"].max()))
        self.percepts = np.zeros(np.bincount(model.phase, minlength=TICKS_PER_DECISION).max(), PERCEPT)
        self.has_pools = bool(model.places["pool_stop"].any())
