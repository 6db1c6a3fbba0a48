"""A few seconds of some agents' paths. Arrays have a row for each agent and a column for each frame."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.ndimage import correlate1d

from crowdwright.motion.phases import is_jump
from crowdwright.take import Frame

SAMPLE = np.dtype(
    [
        ("position", "<f4", 3),
        ("heading", "<f4"),
        ("speed", "<f4"),
        ("pitch", "<f4"),
        ("strides", "<f8"),
        ("state", "u1"),
    ]
)
ABSENT = 255  # As a state.


def samples_of(frame: Frame, strides: np.ndarray, origin: np.ndarray) -> np.ndarray:
    samples = np.empty(len(frame.ids), SAMPLE)
    samples["position"], samples["heading"], samples["speed"] = frame.positions - origin, frame.headings, frame.speeds
    samples["pitch"], samples["strides"], samples["state"] = frame.pitches, strides, frame.states
    return samples


def gather(frames: Sequence[tuple[np.ndarray, np.ndarray] | None], ids: np.ndarray) -> np.ndarray:
    """(agents, frames) SAMPLE, from each frame's ids and samples. None is a frame outside the take."""
    table = np.zeros((len(frames), len(ids)), SAMPLE)
    table["state"] = ABSENT
    cells = np.dtype((np.void, SAMPLE.itemsize))  # Whole rows are copied far quicker than field by field.
    for row, frame in zip(table.view(cells), frames, strict=True):
        if frame is not None and len(frame[0]):
            slots = np.minimum(np.searchsorted(frame[0], ids), len(frame[0]) - 1)
            np.copyto(row, frame[1].view(cells)[slots], where=frame[0][slots] == ids)
    return np.ascontiguousarray(table.view(cells).T).view(SAMPLE)


def latest(marked: np.ndarray) -> np.ndarray:
    """The column of the last mark at or before each cell, or -1."""
    return np.maximum.accumulate(np.where(marked, np.arange(marked.shape[1], dtype=np.int32), np.int32(-1)), axis=1)


def earliest(marked: np.ndarray) -> np.ndarray:
    """The column of the first mark at or after each cell, or one past the last."""
    return marked.shape[1] - 1 - latest(marked[:, ::-1])[:, ::-1]


def _nearest(marked: np.ndarray) -> np.ndarray:
    before = latest(marked)
    return np.where(before >= 0, before, marked.argmax(axis=1)[:, None])


@dataclass(frozen=True, eq=False)
class Stretch:
    """The paths are unbroken: before a birth and after a death they run straight on, and jumps are cut out."""

    ids: np.ndarray
    times: np.ndarray  # (frames,) scene seconds
    dt: float
    samples: np.ndarray  # As stored; where an agent is absent, as it was when it was present.
    source: np.ndarray  # The column that each of those comes from.
    path: np.ndarray  # x + iy
    height: np.ndarray
    heading: np.ndarray  # radians, unwrapped
    strides: np.ndarray

    @classmethod
    def of(cls, ids: np.ndarray, samples: np.ndarray, times: np.ndarray, dt: float) -> "Stretch":
        present = samples["state"] != ABSENT
        source = np.tile(np.arange(len(times), dtype=np.int32), (len(ids), 1))
        (partial,) = np.nonzero(~present.all(axis=1))
        source[partial] = _nearest(present[partial])
        samples[partial] = samples[partial[:, None], source[partial]]
        x, y, z = np.moveaxis(samples["position"], -1, 0).astype(float)
        path, strides, speed = x + 1j * y, samples["strides"].copy(), samples["speed"]
        turns = np.diff(samples["heading"].astype(float), axis=1) / 360
        turns -= np.rint(turns)

        distance = np.hypot(np.abs(np.diff(path, axis=1)), np.diff(z, axis=1))
        lived = present[:, 1:] & present[:, :-1]
        walked = lived & ~is_jump(distance, np.maximum(speed[:, 1:], speed[:, :-1]), dt)
        (broken,) = np.nonzero(~walked.all(axis=1))
        turns[broken] *= walked[broken]
        for values, known, otherwise in ((path, walked, 0.0), (z, walked, 0.0), (strides, lived, dt)):
            values[broken] = _mended(values[broken], known[broken], present[broken].argmax(axis=1), otherwise)
        heading = np.radians(np.cumsum(np.c_[samples["heading"][:, 0], 360 * turns], axis=1))
        return cls(ids, times, dt, samples, source, path, z, heading, strides)

    def frames(self, seconds: float) -> int:
        return round(seconds / self.dt)

    def smoothed(self, values: np.ndarray, seconds: float) -> np.ndarray:
        """A bell-shaped mean over so long each way."""
        bell = np.hanning(2 * self.frames(seconds) + 3)[1:-1]
        return correlate1d(values, bell / bell.sum(), axis=1, mode="nearest")

    def averaged(self, values: np.ndarray, seconds: float) -> np.ndarray:
        """A plain mean over so long each way."""
        count = 2 * self.frames(seconds) + 1
        return correlate1d(values, np.full(count, 1 / count), axis=1, mode="nearest")

    def rate(self, values: np.ndarray) -> np.ndarray:
        return np.gradient(values, self.dt, axis=1)


def _mended(values: np.ndarray, known: np.ndarray, anchor: np.ndarray, otherwise: float) -> np.ndarray:
    """Each change that is not `known` repeats the nearest that is. The value in the `anchor` column stays."""
    rows = np.arange(len(values))[:, None]
    changes = np.where(known.any(axis=1, keepdims=True), np.diff(values, axis=1)[rows, _nearest(known)], otherwise)
    summed = np.cumsum(np.c_[np.zeros(len(values)), changes], axis=1)
    return summed + (values - summed)[rows, anchor[:, None]]


def eased(share: np.ndarray) -> np.ndarray:
    share = np.clip(share, 0, 1)
    return share * share * (3 - 2 * share)
