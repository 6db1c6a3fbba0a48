"""Everything that a running shot consists of. It is the `World` that steering sees."""

import numpy as np

from crowdwright.behaviours import Steering
from crowdwright.choosers import Choosers
from crowdwright.flight import Flight
from crowdwright.guides import Guiding
from crowdwright.kernels.launcher import Launcher
from crowdwright.model import build_model
from crowdwright.model.roster import Roster
from crowdwright.model.tuning import TICK_RATE
from crowdwright.model.world import Members
from crowdwright.scene import Scene
from crowdwright.sim.choose_exits import ExitChoice
from crowdwright.sim.climb import Climbing
from crowdwright.sim.heroes import Heroes
from crowdwright.sim.pacing import Pacing
from crowdwright.sim.stands import Seating
from crowdwright.sim.state import Workspace, empty_state
from crowdwright.space.signposts import Surveyor

CHANGING_PARTS = ("state", "roster", "guiding", "steering", "flight", "choosers", "pacing", "seating", "exits")


class Shot:
    def __init__(self, scene: Scene, launch: Launcher) -> None:
        self.scene, self.launch = scene, launch
        self.model = model = build_model(scene, launch)
        self.roster = Roster(scene)
        self.guiding = Guiding(model.stage, launch)
        self.steering = Steering(model.stage, launch)
        self.flight = Flight(model.stage, self.roster, self.steering, self.guiding, launch)
        self.heroes = Heroes(model.stage, model.scenery.tracks)
        self.choosers = Choosers(model, launch)
        self.pacing = Pacing(model)
        self.climbing = Climbing(model, launch)
        self.seating = Seating(model, launch)
        self.exits = ExitChoice(model)
        self.state = empty_state(model)
        self.work = Workspace(model, self.state)
        # The walking groups that need more in a tick than a route to one fixed goal.
        self.directed = [k for k in model.legs if self.guiding.leads(k) or self.steering.steers(k)]
        self.touring = [
            k
            for k, legs in model.legs.items()
            if len(legs) > 1 or legs[0].follow or legs[0].wait is not None or self.leaves_late(k)
        ]
        self.keyed_paces = {k: model.stage.paces(k) for k in model.legs if scene.groups[k].speed_is_keyed}

    @property
    def tick(self) -> int:
        return self.state.tick

    @property
    def time(self) -> float:
        return self.state.tick / TICK_RATE

    @property
    def walls(self) -> np.ndarray:
        return self.model.scenery.walls

    def leaves_late(self, group: int) -> bool:
        """Whether a guide or a stand can keep a group's members from leaving as they enter their exit."""
        return self.guiding.leads(group) or self.scene.groups[group].visits_stands

    def surveyor(self, group: int) -> Surveyor:
        return self.model.scenery.floors.now(group)

    def members(self, group: int) -> Members:
        if self.scene.groups[group].keyed is not None:
            return self.heroes.members(group, self.state)
        return self.walkers(self.present(group)) if group in self.model.legs else self.flight.members(group)

    def present(self, group: int, phase: int = 0, every: int = 1) -> np.ndarray:
        """The ids of a walking group's members who are on the ground; or of every so many of them."""
        members = self.model.stage.ids(group)
        ids = np.arange(members.start + phase, members.stop, every)
        return ids[self.state.present[self.state.rows[ids]]]

    def walkers(self, ids: np.ndarray) -> Members:
        rows, agents = self.state.rows[ids], self.state.agents
        return Members(ids, *(in_space(agents[name][rows]) for name in ("position", "velocity", "facing")))

    def arrays(self) -> dict[str, np.ndarray]:
        """All that changes, but for the tick. Writing to them restores it."""
        parts = {name: getattr(self, name) for name in CHANGING_PARTS}
        return {f"{name}.{key}": array for name, part in parts.items() for key, array in part.arrays().items()}


def in_space(vectors: np.ndarray) -> np.ndarray:
    """Vectors on the ground as (n, 3)."""
    xyz = np.zeros((len(vectors), 3))
    xyz[:, 0], xyz[:, 1] = vectors.real, vectors.imag
    return xyz
