"""Streaming frames into a take's folder. Every file is synced before the manifest counts it."""

import json
import zlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from fractions import Fraction
from pathlib import Path
from typing import Any, BinaryIO, Self

import numpy as np

from crowdwright.files import rename, sync_file, sync_folder
from crowdwright.take import layout
from crowdwright.take.manifest import INDEX, Flocking, Manifest, TakeGroup, damaged, member, read_manifest
from crowdwright.take.rows import AGENT, LEVEL_ROW, ROW
from crowdwright.take.searches import Searches, to_json

CHUNK_FRAMES = 32  # At most this much work is lost to a kill.
CHUNK_BYTES = 128 << 20  # Shortens the chunks of crowds above about 170,000.

Checkpoint = Mapping[str, np.ndarray]
Totals = Mapping[str, Mapping[str, int]]


class TakeWriter:
    """Appends frames to an unfinished take, from the end of its last full chunk. It holds no frame in memory.

    Leaving its `with` block early keeps the frames so far, if the disk allows.
    """

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._manifest = read_manifest(folder)
        self._chunk = self._manifest.full_chunks
        self._row = ROW if self._manifest.tilts else LEVEL_ROW
        self._index: list[tuple[int, int]] = []
        self._flocking: Totals = {}
        self._file: BinaryIO | None = None

    @staticmethod
    def create(
        folder: Path,
        *,
        scene: Mapping[str, Any],
        fps: Fraction,
        start_frame: int,
        planned_frames: int,
        origin: Sequence[float] | np.ndarray,
        groups: Sequence[TakeGroup],
        agents: np.ndarray,
        engine: str,
        tilts: bool = True,
        searches: Searches = (),
        chunk_frames: int | None = None,
    ) -> "TakeWriter":
        """Make the folder, as a take with no frames yet. Without `tilts` it leaves out pitch and bank."""
        row = ROW if tilts else LEVEL_ROW
        scene_json = json.dumps(scene, separators=(",", ":"), allow_nan=False).encode()
        agents = np.ascontiguousarray(agents, AGENT)
        searches_json = to_json(searches) if searches else None
        x, y, z = map(float, origin)
        manifest = Manifest(
            engine=engine,
            fps=str(fps),
            start_frame=start_frame,
            planned_frames=planned_frames,
            frames=0,
            chunk_frames=min(chunk_frames or CHUNK_FRAMES, max(1, CHUNK_BYTES // (max(1, len(agents)) * row.itemsize))),
            origin=(x, y, z),
            channels=row.names or (),
            groups=tuple(groups),
            scene_checksum=zlib.crc32(scene_json),
            agents_checksum=zlib.crc32(agents.data),
            deadlines_checksum=None if searches_json is None else zlib.crc32(searches_json),
        )
        folder.mkdir()
        (folder / layout.CHUNKS).mkdir()
        _write_bytes(folder / layout.SCENE, scene_json)
        _write_table(folder / layout.AGENTS, agents)
        if searches_json is not None:
            _write_bytes(folder / layout.SEARCHES, searches_json)
        _write_bytes(folder / layout.MANIFEST, manifest.to_bytes())
        sync_folder(folder)
        return TakeWriter(folder)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with suppress(OSError):  # Whatever stopped the run is the error to report.
            self._close()
        with suppress(OSError):
            if self._index and self._rows_draft.exists() and self.frames > self._manifest.frames:
                self._commit(None)
        with suppress(OSError):
            sweep(self._folder)

    @property
    def frames(self) -> int:
        """How many frames come before the next to be appended."""
        return self._chunk * self._manifest.chunk_frames + len(self._index)

    def checkpoint(self) -> dict[str, np.ndarray] | None:
        """The state saved with the last full chunk, or None if there is no such chunk yet."""
        if self._chunk == 0:
            return None
        name = layout.checkpoint_name(self._chunk - 1)
        with member(self._folder, name).open("rb") as file:
            try:
                return dict(np.load(file, allow_pickle=False))
            except Exception as error:  # Both the archive and the arrays in it fail in many ways.
                raise damaged(self._folder, name, "is cut short or garbled") from error

    def append(
        self, rows: np.ndarray, checkpoint: Callable[[], Checkpoint] = dict, flocking: Totals | None = None
    ) -> None:
        """Add a frame, with the totals so far. If it fills a chunk, `checkpoint` gives the state to resume from."""
        if self.frames >= self._manifest.planned_frames:
            raise ValueError("the take already has all its frames")
        rows = _leading_columns(np.ascontiguousarray(rows, ROW), self._row)
        if self._file is None:
            self._file = _create(self._rows_draft)
            _write_header(self._file, self._row, 0)
        self._file.write(rows.data)
        self._file.flush()
        self._flocking = flocking or {}
        self._index.append((len(rows), self._manifest.frame_checksum(self.frames, rows)))
        if self.frames == self._manifest.planned_frames:
            self._commit(None)
            sweep(self._folder)
        elif len(self._index) == self._manifest.chunk_frames:
            self._commit(checkpoint())

    @property
    def _rows_draft(self) -> Path:
        return _draft(self._folder / layout.rows_name(self._chunk))

    def _close(self) -> None:
        file, self._file = self._file, None
        if file is not None:
            file.close()

    def _commit(self, checkpoint: Checkpoint | None) -> None:
        self._close()
        folder, chunk = self._folder, self._chunk
        if checkpoint is None and self.frames < self._manifest.planned_frames:
            # A chunk may count as full only with its checkpoint.
            del self._index[self._manifest.chunk_frames - 1 :]
        index = np.array(self._index, INDEX)
        flocking = {
            name: Flocking(**{key: int(count) for key, count in totals.items()})
            for name, totals in sorted(self._flocking.items())
        }
        manifest = self._manifest.model_copy(update={"frames": self.frames, "flocking": flocking})

        self._seal_rows(int(index["rows"].sum(dtype=np.int64)))
        _write_table(folder / layout.index_name(chunk), index)
        if checkpoint is not None:
            with _writing(folder / layout.checkpoint_name(chunk)) as file:
                np.savez(file, **checkpoint)  # type: ignore[arg-type]
        sync_folder(folder / layout.CHUNKS)
        _write_bytes(folder / layout.MANIFEST, manifest.to_bytes())
        sync_folder(folder)

        if checkpoint is not None:
            self._index = []
            self._chunk += 1
            if chunk > 0:
                (folder / layout.checkpoint_name(chunk - 1)).unlink(missing_ok=True)
        self._manifest = manifest

    def _seal_rows(self, count: int) -> None:
        """Put the count of rows in the header, which NumPy pads for this, and drop any half-written frame."""
        with self._rows_draft.open("r+b") as file:
            _write_header(file, self._row, count)
            file.truncate(file.tell() + count * self._row.itemsize)
        sync_file(self._rows_draft)
        rename(self._rows_draft, self._folder / layout.rows_name(self._chunk))


def sweep(folder: Path) -> None:
    """Remove drafts, and every checkpoint but the one that an unfinished take resumes from."""
    manifest = read_manifest(folder)
    needed = None if manifest.complete else folder / layout.checkpoint_name(manifest.full_chunks - 1)
    for pattern in (f"*{layout.DRAFT}", f"{layout.CHUNKS}/*{layout.DRAFT}", f"{layout.CHUNKS}/*.checkpoint.npz"):
        for path in set(folder.glob(pattern)) - {needed}:
            path.unlink(missing_ok=True)


def _leading_columns(rows: np.ndarray, columns: np.dtype) -> np.ndarray:
    """Cut each row short as bytes, which is several times quicker than copying column by column."""
    cells = rows.view(np.uint8).reshape(len(rows), rows.itemsize)[:, : columns.itemsize]
    return np.ascontiguousarray(cells).reshape(-1).view(columns)


def _draft(path: Path) -> Path:
    return path.with_name(path.name + layout.DRAFT)


def _create(path: Path) -> BinaryIO:
    path.unlink(missing_ok=True)  # Never write through a link that someone left under this name.
    return path.open("xb")


@contextmanager
def _writing(path: Path) -> Iterator[BinaryIO]:
    with _create(_draft(path)) as file:
        yield file
    sync_file(_draft(path))
    rename(_draft(path), path)


def _write_bytes(path: Path, data: bytes) -> None:
    with _writing(path) as file:
        file.write(data)


def _write_table(path: Path, table: np.ndarray) -> None:
    with _writing(path) as file:  # np.save would report a full disk without saying that it is one.
        _write_header(file, table.dtype, len(table))
        file.write(table.data)


def _write_header(file: BinaryIO, dtype: np.dtype, length: int) -> None:
    np.lib.format.write_array_header_1_0(file, {"descr": dtype.descr, "fortran_order": False, "shape": (length,)})
