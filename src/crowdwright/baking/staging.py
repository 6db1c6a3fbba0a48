"""Makes the simulation for a run, with what an earlier take knows of the deadlines."""

import logging
from contextlib import suppress
from dataclasses import dataclass, field

from crowdwright.baking.output import Output
from crowdwright.baking.run import Progress
from crowdwright.cluster import Where
from crowdwright.errors import InputError
from crowdwright.scene import Scene
from crowdwright.sim import Simulation
from crowdwright.sim.deadlines import adopt_plans, earlier_searches, has_deadlines, meet_deadlines
from crowdwright.sim.shot import Shot
from crowdwright.take import Take, open_take
from crowdwright.take.searches import Searches

log = logging.getLogger(__package__)


@dataclass
class Staging:
    scene: Scene
    output: Output
    threads: int | None
    progress: Progress | None
    warm: Take | bool
    where: Where = field(default_factory=Where)

    def __call__(self, resumed: Take | None) -> Simulation:
        if resumed is not None:
            return Simulation.planned(self.scene, self.threads, lambda shot: adopt_plans(shot, resumed))
        earlier = earlier_searches(self._earlier_take(), self.scene) if has_deadlines(self.scene) else ()
        return Simulation.planned(self.scene, self.threads, lambda shot: self._search(shot, earlier))

    def _search(self, shot: Shot, earlier: Searches) -> Searches:
        if self.where.is_given and has_deadlines(self.scene):
            from crowdwright.baking.scouts import scouts_for

            with scouts_for(self.scene, self.where) as scouts:
                return meet_deadlines(shot, earlier, self._pulse, scouts)
        if self.where.is_given:
            log.info("The scene has no deadlines to rehearse, so the cluster is not used.")
        return meet_deadlines(shot, earlier, self._pulse)

    def _earlier_take(self) -> Take | None:
        if not isinstance(self.warm, bool):
            return self.warm
        with suppress(InputError):  # A damaged take is replaced like any other.
            return open_take(folder) if self.warm and (folder := self.output.latest()) else None
        return None

    def _pulse(self) -> None:
        if self.progress is not None:
            self.progress(0, self.scene.frame_count)
