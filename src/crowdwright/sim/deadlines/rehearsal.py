"""Runs the shot without frames, and winds it back as far as a change of plan needs."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

import numpy as np

from crowdwright.model.records import NEVER
from crowdwright.model.roster import start_tick
from crowdwright.model.tuning import TICK_RATE
from crowdwright.scene.limits import DURATION
from crowdwright.sim.cues import open_shot, restore
from crowdwright.sim.deadlines.outcome import Outcome, outcome_of
from crowdwright.sim.deadlines.rivals import rival_of
from crowdwright.sim.pacing import LONGEST_WALK
from crowdwright.sim.shot import Shot
from crowdwright.sim.step import step
from crowdwright.sim.stretches import Plan
from crowdwright.sim.timing import TIMING

MOST_CHECKPOINTS, CHECKPOINT_BYTES = 64, 256 << 20
PATIENCE = 60.0  # s without headway, once the shot is over, after which a group is taken never to arrive.
HORIZON = 300.0  # s after the shot's end, beyond which a deadline is not worth its rehearsals.
TIMINGS = "pacing.timings"  # Their name among a shot's arrays.

Headway = tuple[tuple[int, float], bool]  # A measure that grows as a group gets on, and whether it has to wait.


@dataclass(frozen=True)
class Checkpoint:
    tick: int
    arrays: dict[str, np.ndarray]


class Rehearsal:
    """`shot` has yet to be opened. `pulse` is called for each second simulated, and cancels by raising."""

    def __init__(self, shot: Shot, pulse: Callable[[], object] = lambda: None) -> None:
        self.shot, self._pulse = shot, pulse
        self._beginning = self._save()
        size = sum(array.nbytes for array in self._beginning.arrays.values())
        self._most = int(np.clip(CHECKPOINT_BYTES // size, 4, MOST_CHECKPOINTS))
        self.rivals: dict[int, int] = {}  # By deadline: a group that has been seen on its places when it fell due.
        self.reset()

    def reset(self) -> None:
        """Leave the shot as it was given, but for its plans."""
        restore(self.shot, self._beginning.tick, self._beginning.arrays)
        self._is_open, self._interval = False, TICK_RATE
        self._checkpoints: list[Checkpoint] = []
        self._headway: dict[int, tuple[tuple[int, float], float]] = {}

    def change(self, plans: Mapping[int, Plan]) -> None:
        """Adopt plans, and go back to before any of them would have made a difference."""
        pacing, kept = self.shot.pacing, self._checkpoints
        moved = [k for k, plan in plans.items() if k in pacing.plans and pacing.plans[k].by != plan.by]
        for k, plan in plans.items():
            pacing.adopt(k, plan)
        while kept:
            timings, time = kept[-1].arrays[TIMINGS].view(TIMING, np.recarray), kept[-1].tick / TICK_RATE
            if all(pacing.is_untouched(k, timings[k], time) for k in plans) and all(timings.opened[moved] > time):
                self._wind_back(kept[-1])
                self._headway = {}
                return
            kept.pop()
        self.reset()

    def advance(self) -> None:
        """Simulate about a second."""
        shot = self.shot
        self._pulse()
        self._simulate()
        self.rivals |= self._rivals_now()
        if shot.tick % self._interval == 0:
            self._checkpoints.append(self._save())
        if len(self._checkpoints) > self._most:
            self._interval *= 2
            self._checkpoints = [each for each in self._checkpoints if each.tick % self._interval == 0]

    def outcome(self, k: int) -> Outcome | None:
        """None while it is not known."""
        pacing = self.shot.pacing
        return outcome_of(pacing, k) if pacing.timings[k].closed < np.inf or self._is_stuck(k) else None

    def is_unseen(self, k: int) -> bool:
        """Whether the deadline lies beyond the shot: far beyond, or so that the shot ends before anyone sets off."""
        pacing, end = self.shot.pacing, self.shot.scene.duration
        began = pacing.timings[k].set_off if pacing.stretches[k].start == "wave" else pacing.timings[k].opened
        return bool(pacing.plans[k].by > end + HORIZON or min(pacing.plans[k].by, self.shot.time, began) > end)

    def _wind_back(self, checkpoint: Checkpoint) -> None:
        restore(self.shot, checkpoint.tick, checkpoint.arrays)

    def _simulate(self) -> None:
        if not self._is_open:
            open_shot(self.shot)
            self._is_open = True
        for _ in range(TICK_RATE - self.shot.tick % TICK_RATE):
            step(self.shot)

    def _rivals_now(self) -> dict[int, int]:
        shot, pacing = self.shot, self.shot.pacing
        due = (k for k, plan in pacing.plans.items() if plan.by <= shot.time < plan.by + 1)
        return {k: rival for k in due if (rival := rival_of(shot, pacing.stretches[k].group)) is not None}

    def _is_stuck(self, k: int) -> bool:
        shot = self.shot
        if shot.time < shot.pacing.plans[k].by:
            return False
        headway, is_waiting = self._headway_now(k)
        if is_waiting or k not in self._headway or headway > self._headway[k][0]:
            self._headway[k] = headway, shot.time
        return shot.time > min(max(shot.scene.duration, self._headway[k][1] + PATIENCE), DURATION + PATIENCE)

    def _headway_now(self, k: int) -> Headway:
        shot, stretch = self.shot, self.shot.pacing.stretches[k]
        state, group = shot.state, stretch.group
        rows = state.rows[shot.present(group)]
        done, metres = state.agents["done"][rows], state.agents["remaining"][rows]
        passed = (shot.roster.entered_at, shot.roster.left_at)
        steps = sum(int((ticks[stretch.members] != NEVER).sum()) for ticks in passed)
        steps += 2 * int(state.legs[stretch.members].sum()) + int(done.sum())
        headway = steps, -float(np.floor(np.minimum(metres[~done], LONGEST_WALK).sum()))
        is_waiting = (
            state.move_on_at[group] != NEVER
            or shot.tick < start_tick(shot.scene, shot.scene.groups[group])
            or (done.all() and group in shot.roster.waiting_groups() and not len(shot.roster.due(group, shot.tick)))
        )
        return headway, bool(is_waiting)

    def _save(self) -> Checkpoint:
        return Checkpoint(self.shot.tick, {name: array.copy() for name, array in self.shot.arrays().items()})
