"""Counts each agent's steps and wing beats. This count is all that a pose remembers of the distant past."""

from collections.abc import Sequence

import numpy as np

from crowdwright.motion.cast import Cast
from crowdwright.motion.playbook import FLAP, Playbook
from crowdwright.take import STATES, Frame, Take

FLY = STATES.index("fly")
CHECKPOINT = 64  # frames between stored counts
SIDESTEP = 0.42  # metres: the longest stride across or backwards, before the steps come quicker
PIVOT = np.radians(140)  # The most that a body turns in one stride, likewise.
CLIMB = 0.34  # metres up or down in one stride, likewise: on stairs, a step for each foot
QUICKEST = 1.9  # strides a second, for any of these reasons
JUMP = 0.25  # metres beyond what its speed explains: the agent was keyed to be somewhere else


def is_jump(distance: np.ndarray, speed: np.ndarray, dt: float) -> np.ndarray:
    """`speed` is the greater of those at both ends."""
    return distance > JUMP + 2 * (speed + dt) * dt


class Phases:
    """Reads frames, each with the strides that its agents have taken.

    Strides follow the distance covered. At rest they go on at the slowest cadence, with no length, so that whoever
    starts, turns or stops is never more than a step from having its feet under it.
    """

    def __init__(self, take: Take, cast: Cast, playbooks: Sequence[Playbook]) -> None:
        self._take, self._cast, self._playbooks, self._dt = take, cast, playbooks, float(1 / take.fps)
        self._checkpoints = {0: cast.luck.astype(float) * 997 % 1}
        self._next, self._counts = 0, self._checkpoints[0].copy()
        self._last = np.full((5, len(take.agents)), np.nan)  # x, y, z, heading and speed in the frame before

    def read(self, index: int) -> tuple[Frame, np.ndarray]:
        """Frames count from 0 here. The counts are the same in whatever order they are read."""
        nearest = min(index // CHECKPOINT * CHECKPOINT, max(self._checkpoints))
        if not nearest <= self._next <= index:
            self._next, self._counts = nearest, self._checkpoints[nearest].copy()
            self._last[:] = np.nan
            if nearest > 0:
                self._remember(self._take.frame(self._take.start_frame + nearest - 1))
        while True:
            frame = self._take.frame(self._take.start_frame + self._next)
            self._counts[frame.ids] += self._cadences(frame) * self._dt
            self._remember(frame)
            self._next += 1
            if self._next % CHECKPOINT == 0 and self._next not in self._checkpoints:
                self._checkpoints[self._next] = self._counts.copy()
            if self._next > index:
                return frame, self._counts[frame.ids]

    def _remember(self, frame: Frame) -> None:
        self._last[0] = np.nan
        for row, values in zip(self._last, (*frame.positions.T, frame.headings, frame.speeds), strict=True):
            row[frame.ids] = values

    def _cadences(self, frame: Frame) -> np.ndarray:
        ids, dt = frame.ids, self._dt
        x, y, z, heading, speed = self._last.take(ids, axis=1)
        dx, dy = (frame.positions[:, 0] - x).astype(np.float32), (frame.positions[:, 1] - y).astype(np.float32)
        distance, facing = np.sqrt(dx * dx + dy * dy), np.radians(frame.headings)
        walked = np.isfinite(distance) & ~is_jump(distance, np.fmax(speed, frame.speeds), dt)
        ahead = np.maximum(dx * np.cos(facing) + dy * np.sin(facing), 0)
        aside = np.sqrt(np.maximum(distance * distance - ahead * ahead, 0))
        turn = (frame.headings - heading) / 360
        scale = self._cast.scale[ids]
        hurry = np.maximum(aside / SIDESTEP, np.abs(frame.positions[:, 2] - z) / CLIMB) / scale
        hurry = np.maximum(hurry, np.abs(turn - np.rint(turn)) * (2 * np.pi / PIVOT)) / dt
        hurry, speed = np.where(walked, hurry, 0), np.where(walked, distance / dt, frame.speeds)

        # As with a pendulum, a body that is four times as large takes twice as long over everything.
        slowness, cadences = np.sqrt(scale), np.empty(len(ids))
        for index, playbook in enumerate(self._playbooks):
            own = self._cast.character[ids] == index if len(self._playbooks) > 1 else slice(None)
            cadence = playbook.ladder.cadence(speed[own] / slowness[own])
            if len(playbook.tables.legs):
                cadence = np.maximum(cadence, np.minimum(hurry[own] * slowness[own], QUICKEST))
            if playbook.flies:
                beats = self._cast.tempo[ids[own]] / playbook.tables.durations[FLAP]
                cadence = np.where(frame.states[own] == FLY, beats, cadence)
            cadences[own] = cadence
        return cadences / slowness
