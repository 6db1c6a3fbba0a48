"""Rehearsals that others run ahead of need, for the plans that the search may ask for next.

A rehearsal follows from its plans alone. So reading a scout's log in place of simulating changes nothing that the
search sees, and the take is the same whether the log comes early, late or never.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from crowdwright.model.tuning import TICK_RATE
from crowdwright.sim.cues import restore
from crowdwright.sim.deadlines.rehearsal import TIMINGS, Checkpoint, Headway, Rehearsal
from crowdwright.sim.shot import Shot
from crowdwright.sim.stretches import Plan

Plans = tuple[Plan, ...]  # One for each deadline.


@dataclass(frozen=True)
class Glimpse:
    """All that the search can learn of one second of a rehearsal."""

    timings: np.ndarray
    rivals: dict[int, int]
    headways: dict[int, Headway]


Log = dict[int, Glimpse]  # By tick.


class Scouts(Protocol):
    def room(self) -> int:
        """How many rehearsals they can run at once."""

    def send(self, wanted: Sequence[Plans], kept: Plans) -> None:
        """Rehearse these, and give up any others but `kept`."""

    def log_of(self, plans: Plans) -> Log | None:
        """Without waiting."""


class LoggedRehearsal(Rehearsal):
    """A scout's."""

    def __init__(self, shot: Shot, pulse: Callable[[], object]) -> None:
        super().__init__(shot, pulse)
        self.log: Log = {}

    def _simulate(self) -> None:
        super()._simulate()
        shot = self.shot
        headways = {k: self._headway_now(k) for k, plan in shot.pacing.plans.items() if shot.time >= plan.by}
        self.log[shot.tick] = Glimpse(shot.pacing.arrays()["timings"].copy(), self._rivals_now(), headways)


class ScoutedRehearsal(Rehearsal):
    """Simulates until a scout's log arrives, and then reads that. Meanwhile only the shot's clock and timings move."""

    def __init__(self, shot: Shot, pulse: Callable[[], object], scouts: Scouts) -> None:
        self._scouts = scouts
        self._glimpse: Glimpse | None = None
        self._is_behind = False  # Whether the crowd lags the clock.
        super().__init__(shot, pulse)

    @property
    def plans(self) -> Plans:
        return tuple(plan for _, plan in sorted(self.shot.pacing.plans.items()))

    def reset(self) -> None:
        super().reset()
        self._glimpse, self._is_behind = None, False

    def _wind_back(self, checkpoint: Checkpoint) -> None:
        self._glimpse, self._is_behind = None, False
        if _is_whole(checkpoint):
            super()._wind_back(checkpoint)
        else:
            self._set_clock(checkpoint.tick, checkpoint.arrays[TIMINGS])

    def _simulate(self) -> None:
        tick = (self.shot.tick // TICK_RATE + 1) * TICK_RATE
        self._glimpse = (self._scouts.log_of(self.plans) or {}).get(tick)
        if self._glimpse is None:
            self._catch_up()
            super()._simulate()
        else:
            self._set_clock(tick, self._glimpse.timings)

    def _rivals_now(self) -> dict[int, int]:
        return super()._rivals_now() if self._glimpse is None else self._glimpse.rivals

    def _headway_now(self, k: int) -> Headway:
        if self._glimpse is not None:
            return self._glimpse.headways[k]
        self._catch_up()
        return super()._headway_now(k)

    def _save(self) -> Checkpoint:
        if not self._is_behind:
            return super()._save()
        return Checkpoint(self.shot.tick, {TIMINGS: self.shot.pacing.arrays()["timings"].copy()})

    def _set_clock(self, tick: int, timings: np.ndarray) -> None:
        self.shot.state.tick, self._is_behind = tick, True
        self.shot.pacing.arrays()["timings"][...] = timings

    def _catch_up(self) -> None:
        if not self._is_behind:
            return
        shot, now, kept = self.shot, self.shot.tick, self._checkpoints
        start = next(filter(_is_whole, reversed(kept)), self._beginning)
        restore(shot, start.tick, start.arrays)
        self._is_open, self._is_behind = start is not self._beginning, False
        places = {checkpoint.tick: place for place, checkpoint in enumerate(kept)}
        while shot.tick < now:
            self._pulse()
            super()._simulate()
            if shot.tick in places:
                kept[places[shot.tick]] = self._save()


def _is_whole(checkpoint: Checkpoint) -> bool:
    return len(checkpoint.arrays) > 1
