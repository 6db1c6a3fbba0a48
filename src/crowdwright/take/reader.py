"""Reading a take, one frame at a time."""

import json
import operator
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from crowdwright.files import StrPath, follow_links
from crowdwright.take import layout
from crowdwright.take.arrays import StoredArray
from crowdwright.take.manifest import INDEX, TakeGroup, damaged, member, read_manifest
from crowdwright.take.rows import AGENT, LEVEL_ROW, ROW, STATES

ALTERED = "has changed since it was written"


@dataclass(frozen=True, eq=False)
class Frame:
    """The agents present in one frame, in id order. There may be none."""

    number: int
    ids: np.ndarray  # (n,) int32
    positions: np.ndarray  # (n, 3) float64, world metres
    headings: np.ndarray  # (n,) float32, degrees counter-clockwise from +X
    speeds: np.ndarray  # (n,) float32, m/s
    states: np.ndarray  # (n,) uint8, indices into STATES
    pitches: np.ndarray  # (n,) float32, degrees of nose up; 0 for walkers
    banks: np.ndarray  # (n,) float32, degrees of right wing down; 0 for walkers


@dataclass(frozen=True)
class _Chunk:
    number: int
    rows: StoredArray
    index: np.ndarray


class Take:
    """A baked shot, as it stood when it was opened. Make one with `open_take`."""

    def __init__(self, path: StrPath) -> None:
        self.path = Path(path)
        self._folder = _locate(self.path).absolute()
        self._manifest = manifest = read_manifest(_locate(self.path))
        self.name: str = (self.path.name or self._folder.name).removesuffix(layout.UNFINISHED).removesuffix(".take")
        self.fps = Fraction(manifest.fps)
        self.start_frame: int = manifest.start_frame
        self.frame_count: int = manifest.frames
        self.planned_frames: int = manifest.planned_frames
        self.complete: bool = manifest.complete
        self.origin = np.array(manifest.origin, dtype=np.float64)
        self.groups: tuple[TakeGroup, ...] = manifest.groups
        self.flocking: dict[str, dict[str, int]] = {
            name: totals.model_dump() for name, totals in manifest.flocking.items()
        }
        self.agents = self._read_agents()
        self._scene_json = member(self._folder, layout.SCENE).read_bytes()
        if zlib.crc32(self._scene_json) != manifest.scene_checksum:
            raise damaged(self._folder, layout.SCENE, ALTERED)
        for chunk in range(manifest.chunk_count):
            member(self._folder, layout.rows_name(chunk))
            member(self._folder, layout.index_name(chunk))
        self._last_chunk: _Chunk | None = None

    @cached_property
    def scene(self) -> dict[str, Any]:
        """The scene that was simulated, as plain data."""
        try:
            return dict(json.loads(self._scene_json))
        except (ValueError, TypeError, RecursionError):
            raise damaged(self._folder, layout.SCENE, "is not a scene") from None

    def __len__(self) -> int:
        return self.frame_count

    def __iter__(self) -> Iterator[Frame]:
        return map(self.frame, range(self.start_frame, self.start_frame + self.frame_count))

    def __repr__(self) -> str:
        return f"<Take {self.name!r}: {self.frame_count} of {self.planned_frames} frames, {len(self.agents)} agents>"

    def frame(self, number: int) -> Frame:
        """Read one frame and no other. Frames are numbered from `start_frame`."""
        number = operator.index(number)
        index = number - self.start_frame
        if not 0 <= index < self.frame_count:
            held = f"frames {self.start_frame} to {self.start_frame + len(self) - 1}" if len(self) else "no frames"
            raise IndexError(f"{self.path}: there is no frame {number}; the take holds {held}.")
        rows = self._read_rows(index)
        tilts = self._manifest.tilts
        return Frame(
            number=number,
            ids=rows["id"].copy(),
            positions=rows["position"] + self.origin,
            headings=rows["heading"].copy(),
            speeds=rows["speed"].copy(),
            states=rows["state"].copy(),
            pitches=rows["pitch"].copy() if tilts else np.zeros(len(rows), np.float32),
            banks=rows["bank"].copy() if tilts else np.zeros(len(rows), np.float32),
        )

    def catch_up(self) -> None:
        """Take in the chunks that a running bake has added. It serves the studio, and is not public."""
        self._manifest, self._last_chunk = read_manifest(self._folder), None
        self.frame_count, self.complete = self._manifest.frames, self._manifest.complete

    def _read_agents(self) -> np.ndarray:
        stored = StoredArray.find(self._folder, layout.AGENTS, AGENT)
        agents = stored.read(0, stored.length)
        if zlib.crc32(agents.data) != self._manifest.agents_checksum:
            raise damaged(self._folder, layout.AGENTS, ALTERED)
        if not _all_below(agents["group"], len(self.groups)):
            raise damaged(self._folder, layout.AGENTS, "names a group that the manifest lacks")
        return agents

    def _read_rows(self, index: int) -> np.ndarray:
        number, within = divmod(index, self._manifest.chunk_frames)
        chunk = self._last_chunk
        if chunk is None or chunk.number != number:
            chunk = self._last_chunk = self._find_chunk(number)
        counts = chunk.index["rows"]
        rows = chunk.rows.read(int(counts[:within].sum(dtype=np.int64)), int(counts[within]))
        if self._manifest.frame_checksum(index, rows) != chunk.index["checksum"][within]:
            raise damaged(self._folder, chunk.rows.name, f"or its index {ALTERED} (frame {self.start_frame + index})")
        if not (_all_below(rows["id"], len(self.agents)) and _all_below(rows["state"], len(STATES))):
            raise damaged(self._folder, chunk.rows.name, "names an agent or a state that does not exist")
        return rows

    def _find_chunk(self, number: int) -> _Chunk:
        size = self._manifest.chunk_frames
        frames = min(size, self.frame_count - number * size)
        index = StoredArray.find(self._folder, layout.index_name(number), INDEX).read(0, frames)
        columns = ROW if self._manifest.tilts else LEVEL_ROW
        return _Chunk(number, StoredArray.find(self._folder, layout.rows_name(number), columns), index)


def open_take(path: StrPath) -> Take:
    """Open a take, finished or not. Raises `InputError` if it is not a take or is damaged."""
    return Take(path)


def _locate(path: Path) -> Path:
    """A run that was killed while it swapped two takes left the earlier one set aside; it still counts."""
    if not path.exists() and (earlier := layout.set_aside(follow_links(path))).is_dir():
        return earlier
    return path


def _all_below(indices: np.ndarray, limit: int) -> bool:
    return len(indices) == 0 or bool(indices.min() >= 0 and indices.max() < limit)
