"""Each agent's whole animation. It is made frame by frame and wanted agent by agent, so a file turns it round."""

from collections.abc import Iterator
from dataclasses import dataclass
from tempfile import SpooledTemporaryFile
from typing import IO

import numpy as np

from crowdwright.export.shot.cuts import with_cuts
from crowdwright.export.shot.shot import Shot
from crowdwright.motion.controls import CONTROLS
from crowdwright.rig import turns

# Controls are a fifth of the size of the joints that follow from them.
ROW = np.dtype([("id", "<i4"), ("frame", "<i4"), ("root", "<f4", 7), ("controls", CONTROLS)])
BATCH_ROWS = 1 << 17  # Agent-frames that are sorted at once.
IN_MEMORY = 1 << 27  # bytes. More go to a temporary file.


@dataclass(frozen=True, eq=False)
class Track:
    """Samples to be blended linearly. Each quaternion is in the hemisphere of the one before it."""

    id: int
    frames: np.ndarray  # (k,) float64, ascending: each frame that it is in, and a moment before each jump
    roots: np.ndarray  # (k, 7) float32. `cast.scale` applies within it.
    joints: np.ndarray  # (k, joints, 7) float32, each in its parent's frame
    spans: tuple[range, ...]  # The runs of frames that it is in. A simulated agent has one.


def tracks_of(shot: Shot) -> Iterator[Track]:
    """One for each of `shot.ids`, in that order and in bounded memory. It reports the export's progress."""
    if len(shot.ids) == 0:
        return
    batches = np.cumsum(shot.counts) // BATCH_ROWS  # For each id.
    jumps = {group: shot.jumps(group) for group in shot.options.groups}
    frames, done = len(shot.frames), 0
    with SpooledTemporaryFile(IN_MEMORY) as store:
        shelves = _stored(shot, batches, store)
        for batch in np.unique(batches[shot.ids]):
            rows = np.concatenate([_read(store, *shelf[batch : batch + 2]) for shelf in shelves])
            rows = rows[np.argsort(rows["id"], kind="stable")]
            for own in np.split(rows, 1 + np.flatnonzero(np.diff(rows["id"]))):
                yield _track(shot, own, jumps[shot.take.agents["group"][own["id"][0]]])
                done += 1
                shot.options.progress(frames * (len(shot.ids) + done), 2 * frames * len(shot.ids))


def _stored(shot: Shot, batches: np.ndarray, store: IO[bytes]) -> list[np.ndarray]:
    """Write runs of frames, each sorted by id. For each run, the offsets at which its batches begin and end."""
    shelves, waiting, count = [], [], 0
    for index, performance in enumerate(shot.animation.frames(shot.frames)):
        rows = np.empty(len(performance.controls), ROW)
        rows["id"], rows["frame"] = performance.frame.ids, index
        rows["root"], rows["controls"] = shot.roots(performance), performance.controls
        waiting.append(rows[shot.counts[rows["id"]] > 0].tobytes())
        count += len(waiting[-1]) // ROW.itemsize
        if count >= BATCH_ROWS or index == len(shot.frames) - 1:
            run = np.frombuffer(b"".join(waiting), ROW)
            run = run[np.argsort(run["id"], kind="stable")]
            shelves.append(store.tell() + ROW.itemsize * np.searchsorted(batches[run["id"]], range(batches[-1] + 2)))
            store.write(run.tobytes())
            waiting, count = [], 0
        shot.options.progress((index + 1) * len(shot.ids), 2 * len(shot.frames) * len(shot.ids))
    return shelves


def _read(store: IO[bytes], start: int, stop: int) -> np.ndarray:
    store.seek(start)
    return np.frombuffer(store.read(stop - start), ROW)


def _track(shot: Shot, rows: np.ndarray, jumps: np.ndarray) -> Track:
    agent, numbers = int(rows["id"][0]), shot.frames[0] + rows["frame"].astype(np.int64)
    runs = np.split(numbers, 1 + np.flatnonzero(np.diff(numbers) > 1))
    frames, which = with_cuts(numbers, np.concatenate([jumps, [run[0] for run in runs[1:]]]))
    character = int(shot.cast.character[agent])
    roots = rows["root"][which]
    joints = shot.figures[character].poses(shot.animation.poses(character, rows["controls"][which]))
    for turn in (roots[:, :4], joints[..., :4]):
        if np.einsum("...c,...c", turn[1:], turn[:-1]).min(initial=0) < 0:  # Seldom, and looking is quicker.
            turn[:] = turns.unbroken(turn)
    return Track(agent, frames, roots, joints, tuple(range(run[0], run[-1] + 1) for run in runs))
