"""A running shot, advanced a frame at a time."""

import logging
import math
from collections.abc import Callable
from contextlib import AbstractContextManager
from fractions import Fraction
from typing import Self

import numpy as np

from crowdwright.errors import InputError
from crowdwright.kernels.launcher import Launcher
from crowdwright.model.tuning import TICK_RATE
from crowdwright.scene import Scene
from crowdwright.sim.cues import open_shot, restore
from crowdwright.sim.deadlines import check_deadlines, earlier_searches, meet_deadlines
from crowdwright.sim.frames import last_tick_for, sample, spline
from crowdwright.sim.shot import Shot, in_space
from crowdwright.sim.step import step
from crowdwright.sim.witness import Witness
from crowdwright.take import Take
from crowdwright.take.rows import AGENT, ROW
from crowdwright.take.searches import Searches

log = logging.getLogger(__package__)

LATECOMERS = (
    "Only %d of the %d in group %r are due to appear before the shot ends. "
    "Lengthen the shot, lower count, or change the spawn's start or rate."
)


def check_scene(scene: Scene) -> None:
    """Raise the first fault that would stop a scene from being simulated."""
    shot = Shot(scene, Launcher())
    check_deadlines(shot)
    _warn_of_latecomers(shot)


def _warn_of_latecomers(shot: Shot) -> None:
    scene = shot.scene
    last = math.floor((scene.frame_count - 1) * TICK_RATE / scene.frame_rate)
    for k, group in enumerate(scene.groups):
        if late := shot.roster.too_late(k, last):
            log.warning(LATECOMERS, group.size - late, group.size, group.name)


class Simulation:
    """Simulates a scene. It starts on the first frame, which shows time 0.

    The arrays describe the agents now present, in id order, in metres, seconds and degrees.
    `threads` defaults to every core and never changes the result. A scene with deadlines is rehearsed first;
    `warm` is a take of it from before an edit, whose search for them is carried on.
    """

    def __init__(self, scene: Scene, threads: int | None = None, *, warm: Take | None = None) -> None:
        self._stage(scene, threads, lambda shot: meet_deadlines(shot, earlier_searches(warm, scene)))

    def _stage(self, scene: Scene, threads: int | None, plan: Callable[[Shot], Searches]) -> None:
        if threads is not None and threads < 1:
            raise InputError(f"threads is {threads}; use 1 or more, or leave it out to use every core.")
        self.scene, self._ticks_a_frame = scene, TICK_RATE / scene.frame_rate
        self._shot = shot = Shot(scene, Launcher(threads))
        self._searches = plan(shot)
        open_shot(shot)
        while shot.tick < 0:
            step(shot)
        _warn_of_latecomers(shot)
        # Users know agents by their order of entry, which the pre-roll may have changed.
        self._by_entry = shot.roster.entry_order()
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
        positions = np.empty((len(self._rows), 3))
        for axis, origin in enumerate(self.origin):  # NumPy is slow over rows as short as three.
            np.add(self._rows["position"][:, axis], origin, out=positions[:, axis])
        return positions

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

    @property
    def flocking(self) -> dict[str, dict[str, int]]:
        """For each group that looks for neighbours: its `searches`, `distance_checks` and `neighbours` so far."""
        return self._shot.steering.counts()

    # The rest serves baking and the studio, and is not part of the public interface.

    @classmethod
    def planned(cls, scene: Scene, threads: int | None, plan: Callable[[Shot], Searches]) -> Self:
        simulation = cls.__new__(cls)
        simulation._stage(scene, threads, plan)
        return simulation

    @property
    def searches(self) -> Searches:
        return self._searches

    @property
    def origin(self) -> np.ndarray:
        return np.append(self._shot.model.stage.origin, 0.0)

    @property
    def agents(self) -> np.ndarray:
        groups, stage = self.scene.groups, self._shot.model.stage
        sizes = [group.size for group in groups]
        agents = np.zeros(sum(sizes), AGENT)
        agents["group"] = np.repeat(np.arange(len(groups)), sizes)
        agents["radius"] = np.repeat([group.radius for group in groups], sizes)
        agents["speed"] = np.concatenate([stage.paces(k) for k in range(len(groups))])
        return agents if self._by_entry is None else agents[self._by_entry]

    def rows(self) -> np.ndarray:
        return self._rows

    def witnessing(self, agent: int) -> AbstractContextManager[Witness]:
        return Witness(self._shot, agent if self._by_entry is None else int(self._by_entry[agent])).watching()

    def checkpoint(self) -> dict[str, np.ndarray]:
        arrays = {name: array.copy() for name, array in self._shot.arrays().items()}
        return arrays | {"tick": np.array(self._shot.tick), "frame": np.array(self._index)}

    def restore(self, arrays: dict[str, np.ndarray]) -> None:
        restore(self._shot, int(arrays["tick"]), arrays)
        self._show(int(arrays["frame"]))

    def _show(self, index: int) -> None:
        shot, moment = self._shot, self._moment(index)
        for _ in range(shot.tick, last_tick_for(moment)):
            step(shot)
        slots, count = self._slots(index)
        rows = np.empty(count, ROW)
        if len(shot.state.ids):
            sample(shot.state, moment, index == 0 and not self.scene.preroll, slots, rows, shot.launch)
            shot.climbing.lift(rows, slots)
            shot.seating.show(rows, slots, shot.state.ids, shot.state.agents)
        if len(own := slots[shot.heroes.ids]):
            rows[own] = shot.heroes.correct(rows[own], index)
        if len(own := slots[shot.flight.ids]):
            rows[own[own >= 0]] = shot.flight.sample(*spline(moment))[own >= 0]
        if self._by_entry is not None:
            rows["id"] = np.flatnonzero(slots[self._by_entry] >= 0)
        self._index, self._rows = index, rows

    def _moment(self, index: int) -> Fraction:
        """A frame's time in ticks."""
        return index * self._ticks_a_frame

    def _slots(self, index: int) -> tuple[np.ndarray, int]:
        """Each agent's row in a frame, or -1, and how many there are. Those who came and went since the last show."""
        roster, (ticks, frames) = self._shot.roster, self._ticks_a_frame.as_integer_ratio()
        shown = (roster.left_at >= -(-index * ticks // frames)) | (roster.entered_at > (index - 1) * ticks // frames)
        shown &= roster.entered_at <= index * ticks // frames
        order = slice(None) if self._by_entry is None else self._by_entry
        slots = np.empty(len(shown), np.int32)
        slots[order] = shown[order].cumsum(dtype=np.int32) - 1
        slots[~shown] = -1
        return slots, int(np.count_nonzero(shown))

    def _vectors(self, name: str) -> np.ndarray:
        shot = self._shot
        vectors = np.zeros((len(shot.state.rows), 3))
        vectors[shot.state.ids] = in_space(shot.state.agents[name])
        vectors[shot.heroes.ids], vectors[shot.flight.ids] = shot.heroes.velocities(), shot.flight.vectors(name)
        return vectors[self._rows["id"] if self._by_entry is None else self._by_entry[self._rows["id"]]]
