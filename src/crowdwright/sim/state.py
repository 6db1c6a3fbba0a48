"""What changes during a shot."""

from dataclasses import dataclass, fields

import numpy as np

from crowdwright.avoidance.bodies import BODY, Crowd
from crowdwright.avoidance.sense import PERCEPT
from crowdwright.kernels.launcher import Launcher
from crowdwright.model import Model
from crowdwright.model.records import NOWHERE
from crowdwright.sim.route import route
from crowdwright.space.grid import Grid

TRAIL = 4  # Ticks that one frame is smoothed over.
STRIP = 4.0  # m: rows are ordered along strips of the ground this wide.


@dataclass
class State:
    """All that a checkpoint holds. An agent is a row, and `ids` says whose; no result depends on the rows' order."""

    tick: int
    ids: np.ndarray
    agents: np.ndarray
    phase: np.ndarray  # An agent decides in the ticks that leave this remainder.
    present: np.ndarray
    positions: np.ndarray  # (TRAIL, rows): those of a tick are at `tick % TRAIL`.
    facings: np.ndarray
    left_at: np.ndarray  # By id: the tick in which the agent entered its exit, or NEVER.
    holders: np.ndarray  # By place: the row of the agent that it belongs to.

    def regroup(self) -> None:
        """Reorder the rows so that those who decide together, and are near each other, are near in memory."""
        at = self.positions[self.tick % TRAIL]
        order = np.argsort((self.phase * 1e4 + at.imag.astype(float) // STRIP) * 1e4 + at.real, kind="stable")
        for name in ("ids", "agents", "phase", "present", "positions", "facings"):
            setattr(self, name, getattr(self, name).take(order, axis=-1))
        self.holders = _holders(self.agents)

    def to_arrays(self) -> dict[str, np.ndarray]:
        arrays = {field.name: np.array(getattr(self, field.name)) for field in fields(self)}
        return arrays | {"agents": self.agents.view(np.uint8).copy()}

    def load(self, arrays: dict[str, np.ndarray]) -> None:
        self.tick = int(arrays["tick"])
        for field in fields(self)[1:]:
            own = getattr(self, field.name)
            own[...] = arrays[field.name].view(own.dtype)


def first_state(model: Model, launch: Launcher) -> State:
    """Time 0: everyone stands, facing the way to go unless the scene gives a heading."""
    agents = model.agents.copy()
    ids = np.arange(len(agents), dtype=np.int32)
    launch(route, len(agents), np.arange(len(agents)), agents, model.routes, model.places, 0, model.tuning)
    facing = np.where(agents["facing"] != 0, agents["facing"], np.where(agents["poise"] != 0, agents["poise"], 1))
    agents["facing"] = facing / np.abs(facing)
    positions, facings = (np.tile(agents[name].astype(np.complex64), (TRAIL, 1)) for name in ("position", "facing"))
    return State(
        0,
        ids,
        agents,
        model.phase.copy(),
        model.left_at > 0,
        positions,
        facings,
        model.left_at.copy(),
        _holders(agents),
    )


def _holders(agents: np.ndarray) -> np.ndarray:
    (rows,) = np.nonzero(agents["place"] != NOWHERE)
    holders = np.empty_like(rows)
    holders[agents["place"][rows]] = rows
    return holders


class Workspace:
    """Arrays that each tick fills afresh."""

    def __init__(self, model: Model) -> None:
        self.grid = Grid(len(model.agents))
        bodies = np.zeros(len(model.agents), BODY)
        self.crowd = Crowd(bodies, self.grid.layout, self.grid.starts, float(model.agents["radius"].max()))
        self.percepts = np.zeros(np.bincount(model.phase).max(), PERCEPT)
        self.has_pools = bool(model.places["pool_stop"].any())
