"""What changes about the walkers and keyed agents during a shot."""

from dataclasses import dataclass, fields

import numpy as np

from crowdwright.avoidance.bodies import empty_crowd
from crowdwright.avoidance.sense import PERCEPT
from crowdwright.avoidance.shove import PUSH
from crowdwright.model import Model
from crowdwright.model.records import AGENT, NEVER, NOWHERE
from crowdwright.model.roster import first_tick
from crowdwright.space.grid import Grid

TRAIL = 4  # Ticks that one frame is smoothed over.
STRIP = 4.0  # m: rows are ordered along strips of the ground this wide.


@dataclass
class State:
    """An agent is a row, and `ids` says whose; no result depends on the rows' order."""

    tick: int
    ids: np.ndarray
    agents: np.ndarray
    phase: np.ndarray  # An agent decides in the ticks that leave this remainder.
    present: np.ndarray  # Whether it takes up room on the ground.
    positions: np.ndarray  # (TRAIL, rows): those of a tick are at `tick % TRAIL`.
    facings: np.ndarray
    rows: np.ndarray  # By id; NOWHERE for a flier.
    legs: np.ndarray  # By id: the one that it is on.
    holders: np.ndarray  # By place: the row of the agent that it belongs to, or NOWHERE.
    move_on_at: np.ndarray  # By group: the tick at which its wait is over, or NEVER.

    def regroup(self) -> None:
        """Reorder the rows so that those who decide together, and are near each other, are near in memory."""
        at = self.positions[self.tick % TRAIL]
        order = np.argsort((self.phase * 1e4 + at.imag.astype(float) // STRIP) * 1e4 + at.real, kind="stable")
        for name in ("ids", "agents", "phase", "present", "positions", "facings"):
            setattr(self, name, getattr(self, name).take(order, axis=-1))
        self.rows[self.ids] = np.arange(len(order))
        (holding,) = np.nonzero(self.agents["place"] != NOWHERE)
        self.holders[self.agents["place"][holding]] = holding

    def arrays(self) -> dict[str, np.ndarray]:
        arrays = {field.name: getattr(self, field.name) for field in fields(self)[1:]}
        return arrays | {"agents": self.agents.view(np.uint8)}


def empty_state(model: Model) -> State:
    """The first tick, before anyone has entered."""
    stage, groups, none = model.stage, model.groups, np.zeros(0, int)
    ids = np.concatenate([none, *(stage.ids(group) for group in groups)]).astype(np.int32)
    rows = np.full(sum(group.size for group in stage.scene.groups), NOWHERE, np.int32)
    rows[ids] = np.arange(len(ids))
    return State(
        tick=first_tick(stage.scene),
        ids=ids,
        agents=np.concatenate([np.zeros(0, AGENT), *map(model.cast, groups)], dtype=AGENT),
        phase=np.concatenate([none, *map(model.phases, groups)]).astype(np.uint8),
        present=np.zeros(len(ids), bool),
        positions=np.zeros((TRAIL, len(ids)), np.complex64),
        facings=np.zeros((TRAIL, len(ids)), np.complex64),
        rows=rows,
        legs=np.zeros(len(rows), np.uint8),
        holders=np.full(len(model.scenery.chart.places), NOWHERE),
        move_on_at=np.full(len(stage.scene.groups), NEVER),
    )


class Workspace:
    """Arrays that each tick fills afresh."""

    def __init__(self, model: Model, state: State) -> None:
        count = len(state.agents)
        self.grid = Grid(count)
        widest = float(state.agents["radius"].max(initial=0))
        self.crowd = empty_crowd(self.grid, widest)
        self.percepts = np.zeros(np.bincount(state.phase).max(initial=0), PERCEPT)
        self.has_pools = bool(model.scenery.chart.places["pool_stop"].any())
        self.pushes = np.zeros(count if len(model.scenery.movers.bodies) else 0, PUSH)
