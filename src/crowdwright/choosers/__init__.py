"""The ways in which a walker can choose its next velocity. Each turns `wanted` into `chosen`; all else is shared."""

import numpy as np

from crowdwright.avoidance.bodies import Crowd
from crowdwright.avoidance.choose import choose
from crowdwright.choosers.paper import SWARM, search_on
from crowdwright.choosers.q_learning import ACTION_SPREAD, best_actions, look_up
from crowdwright.choosers.tracking import FIXED, track
from crowdwright.choosers.witness import generations_of
from crowdwright.kernels.launcher import Launcher
from crowdwright.model import Model
from crowdwright.swarm.draws import DRAWS

UNWATCHED = np.zeros(0, np.float32)


class Choosers:
    """`spreads` is empty until `watch` is called."""

    def __init__(self, model: Model, launch: Launcher) -> None:
        self._model, self._launch = model, launch
        scene = model.stage.scene
        self._names = sorted({scene.chooser_of(group) for group in model.legs})
        self._kinds = np.full(sum(group.size for group in scene.groups), -1, np.int8)  # By id: an index of `_names`.
        for group in model.legs:
            ids = model.stage.ids(group)
            self._kinds[ids.start : ids.stop] = self._names.index(scene.chooser_of(group))
        (keeping,) = np.nonzero(self._kinds == self._names.index("paper")) if "paper" in self._names else ((),)
        self._keepers, self._swarms = np.asarray(keeping, int), np.zeros(len(keeping), SWARM)
        self._exit_tracks = _exit_tracks(model)
        self.spreads = UNWATCHED
        self.witnessed: int | None = None  # The id of an agent whose particles are kept in `generations`.
        self.generations = np.zeros((0, 0, 2))

    def watch(self) -> None:
        """From now on keep, by id, the spread in m/s of the candidate velocities in each agent's latest decision."""
        self.spreads = np.zeros(len(self._kinds), np.float32)

    def choose(
        self, deciders: np.ndarray, ids: np.ndarray, agents: np.ndarray, percepts: np.ndarray, crowd: Crowd, tick: int
    ) -> None:
        """Set `chosen` in the rows `deciders`, whose percepts are in the same order. `ids` is by row."""
        if len(self._names) == 1:
            self._choose_by(self._names[0], deciders, ids, agents, percepts, crowd, tick)
            return
        kinds = self._kinds[ids[deciders]]
        for kind, name in enumerate(self._names):
            (own,) = np.nonzero(kinds == kind)
            self._choose_by(name, deciders[own], ids, agents, percepts[own], crowd, tick)

    def arrays(self) -> dict[str, np.ndarray]:
        return {"swarms": self._swarms.view(np.uint8)} if len(self._swarms) else {}

    def _choose_by(
        self,
        name: str,
        deciders: np.ndarray,
        ids: np.ndarray,
        agents: np.ndarray,
        percepts: np.ndarray,
        crowd: Crowd,
        tick: int,
    ) -> None:
        launch, count, scenery, tuning = self._launch, len(deciders), self._model.scenery, self._model.tuning
        spreads = np.zeros(count, np.float32) if len(self.spreads) else UNWATCHED
        (seen,) = ((),) if self.witnessed is None else np.nonzero(ids[deciders] == self.witnessed)
        if name == "swarm":
            if len(seen):
                self.generations = generations_of(agents[deciders[seen]], percepts[seen], crowd, tick, tuning)
            launch(choose, count, deciders, agents, percepts, crowd, DRAWS, tick, tuning, spreads)
        elif name == "paper":
            swarms = np.searchsorted(self._keepers, ids[deciders]), self._swarms
            launch(search_on, count, deciders, agents, percepts, crowd, *swarms, DRAWS, tick, tuning, spreads)
            if len(seen):
                swarm = self._swarms[swarms[0][seen]]
                self.generations = np.stack([swarm["x"], swarm["y"]], axis=-1).astype(float)
        elif name == "q-learning":
            launch(look_up, count, deciders, agents, percepts, crowd, best_actions())
            spreads[:] = ACTION_SPREAD * np.abs(agents["wanted"][deciders[: len(spreads)]])
        else:  # It has one candidate, and so no spread.
            targets = scenery.chart.places, self._exit_tracks, scenery.tracks.table, scenery.tracks.now
            launch(track, count, deciders, agents, *targets, tuning)
        if len(spreads):
            self.spreads[ids[deciders]] = spreads


def _exit_tracks(model: Model) -> np.ndarray:
    """By an exit's destination: the track of the marker that it follows. Aisles' destinations may lie past the end."""
    leaving = [leg for legs in model.legs.values() for leg in legs if leg.exit is not None]
    exits = {destination: leg.follow for leg in leaving for destination in (leg.destination, *leg.choices)}
    tracks = np.full(max(exits, default=0) + 1, FIXED)
    for destination, marker in exits.items():
        tracks[destination] = FIXED if marker is None else model.scenery.tracks.index[marker]
    return tracks
