"""Lends the search for deadlines a cluster. Importing this loads Dask."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from distributed import Future

from crowdwright.cluster import Where
from crowdwright.cluster.errands import pulse
from crowdwright.cluster.farm import Farm
from crowdwright.cluster.luggage import Packed
from crowdwright.cluster.opening import open_farm
from crowdwright.cluster.turns import taking_turns
from crowdwright.errors import CrowdwrightError
from crowdwright.kernels.launcher import Launcher
from crowdwright.scene import Scene
from crowdwright.sim.deadlines import Log, Plans, scout
from crowdwright.sim.shot import Shot

log = logging.getLogger(__package__)

MOST_SCOUTS = 12  # The search cannot be foreseen further.


@contextmanager
def scouts_for(scene: Scene, where: Where) -> Iterator["ClusterScouts"]:
    with open_farm(where, MOST_SCOUTS) as farm, taking_turns():
        scouts = ClusterScouts(farm, scene)
        try:
            yield scouts
        finally:
            log.info("The cluster had %d of the rehearsals ready.", scouts.used)


class ClusterScouts:
    """The search can do without them, so a cluster that fails on the way is only a warning."""

    def __init__(self, farm: Farm, scene: Scene) -> None:
        self._farm, self._scene = farm, scene
        self._out: dict[Plans, Future] = {}
        self._logs: dict[Plans, Log | None] = {}
        self._has_failed = False

    @property
    def used(self) -> int:
        return sum(each is not None for each in self._logs.values())

    def room(self) -> int:
        with self._or_do_without():
            return 0 if self._has_failed else min(self._farm.slots(), MOST_SCOUTS)
        return 0

    def send(self, wanted: Sequence[Plans], kept: Plans) -> None:
        with self._or_do_without():
            for plans in self._out.keys() - {*wanted, kept}:
                self._farm.forget(self._out.pop(plans))
            for plans in wanted:
                if plans not in self._out and plans not in self._logs:
                    self._out[plans] = self._farm.send((_scout, (Packed(self._scene), plans)))

    def log_of(self, plans: Plans) -> Log | None:
        with self._or_do_without():
            if plans in self._out and (answer := self._farm.answer(self._out[plans])) is not None:
                self._farm.forget(self._out.pop(plans))
                self._logs[plans] = answer.value
                if answer.failure is not None:
                    log.warning("A rehearsal failed on the cluster, so it is run here: %s", answer.failure)
        return self._logs.get(plans)

    @contextmanager
    def _or_do_without(self) -> Iterator[None]:
        try:
            yield
        except CrowdwrightError as error:
            log.warning("The search goes on without the cluster: %s", error)
            self._out, self._has_failed = {}, True


def _scout(scene: Scene, plans: Plans) -> Log:
    return scout(Shot(scene, Launcher(1)), plans, pulse)
