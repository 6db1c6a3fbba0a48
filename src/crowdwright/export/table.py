"""The trajectory table, as CSV or Parquet: one row for each agent present in each frame."""

import re
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from crowdwright.errors import InputError
from crowdwright.export.cells import inert
from crowdwright.export.options import Options, everything
from crowdwright.take import STATES, Frame, Take

DECIMALS = {"x": 5, "y": 5, "z": 5, "heading": 3, "speed": 4}  # 0.01 mm, 0.001°, 0.1 mm/s
SCHEMA = pa.schema(
    [
        ("frame", pa.int64()),
        ("id", pa.int32()),
        ("group", pa.string()),
        *((name, pa.float64()) for name in DECIMALS),
        ("state", pa.string()),
    ]
)
BATCH_ROWS = 1 << 17  # Bounds memory, and is a Parquet row group.
DIGITS = 18  # What fits in 64 bits.

_NEEDS_QUOTES = re.compile(r'[,;"\t\r\n]|^\s|\s$')

Batch = dict[str, np.ndarray]


def write_csv(take: Take, path: Path, options: Options | None = None) -> None:
    """UTF-8 with fixed decimals. Arrow's own CSV writer would quote every group and state, so we join the cells."""
    groups = pa.array([_csv_cell(group.name) for group in take.groups], pa.string())
    line_ends = pa.array([f"{state}\n" for state in STATES])
    with path.open("wb") as file:
        file.write(",".join(SCHEMA.names).encode() + b"\n")
        for batch in _batches(take, options or everything(take, path)):
            lines = pc.binary_join_element_wise(
                pa.array(batch["frame"]).cast(pa.string()),
                pa.array(batch["id"]).cast(pa.string()),
                groups.take(batch["group"]),
                *(_decimal_text(batch[name], places) for name, places in DECIMALS.items()),
                line_ends.take(batch["state"]),
                ",",
            )
            file.write(lines.buffers()[2][: pc.sum(pc.binary_length(lines)).as_py()])


def write_parquet(take: Take, path: Path, options: Options | None = None) -> None:
    """The same numbers as the CSV, and the groups' names exactly as they are."""
    groups = pa.array([group.name for group in take.groups], pa.string())
    states = pa.array(STATES)
    with (
        path.open("wb") as file,
        pq.ParquetWriter(file, SCHEMA, use_dictionary=["frame", "group", "state"]) as writer,
    ):
        for batch in _batches(take, options or everything(take, path)):
            numbers = (batch[name] / 10**places for name, places in DECIMALS.items())
            columns = [batch["frame"], batch["id"], groups.take(batch["group"]), *numbers, states.take(batch["state"])]
            writer.write_batch(pa.record_batch(columns, schema=SCHEMA))


def _csv_cell(name: str) -> str:
    name = inert(name)
    return '"' + name.replace('"', '""') + '"' if _NEEDS_QUOTES.search(name) else name


def _decimal_text(units: np.ndarray, places: int) -> pa.Array:
    """Print whole units of the last place as decimals: exact, and never with an exponent or a negative zero."""
    return pa.array(units).cast(pa.decimal128(DIGITS + 1, 0)).view(pa.decimal128(DIGITS + 1, places)).cast(pa.string())


def _batches(take: Take, options: Options) -> Iterator[Batch]:
    """The table in pieces of BATCH_ROWS to twice that, whether frames are tiny or huge."""
    parts: list[Batch] = []
    rows = 0
    chosen = np.isin(take.agents["group"], options.groups)
    for done, frame in enumerate(map(take.frame, options.frames), 1):
        wanted = np.flatnonzero(chosen[frame.ids])
        for start in range(0, len(wanted), BATCH_ROWS):
            parts.append(_columns(take, frame, wanted[start : start + BATCH_ROWS]))
            rows += len(parts[-1]["id"])
            if rows >= BATCH_ROWS or len(parts) >= BATCH_ROWS // 32:  # A part costs memory however few its rows.
                yield _join(parts)
                parts, rows = [], 0
        options.progress(done, len(options.frames))
    if parts:
        yield _join(parts)


def _join(parts: list[Batch]) -> Batch:
    return {name: np.concatenate([part[name] for part in parts]) for name in SCHEMA.names}


def _columns(take: Take, frame: Frame, part: np.ndarray) -> Batch:
    """Groups and states come as indices, and measurements as whole units of their last decimal place."""
    ids = frame.ids[part]
    measured = np.vstack([frame.positions[part].T, frame.headings[part], frame.speeds[part]])
    units = np.rint(measured * 10.0 ** np.array([*DECIMALS.values()])[:, None])
    if not (np.abs(units) < 10.0**DIGITS).all():
        raise InputError(f"{take.path}: frame {frame.number} holds a number that is not finite. Run the scene afresh.")
    return {
        "frame": np.full(len(ids), frame.number, np.int64),
        "id": ids,
        "group": take.agents["group"][ids],
        **dict(zip(DECIMALS, units.astype(np.int64), strict=True)),
        "state": frame.states[part],
    }
