"""Packing tables of whole numbers for the player. web/src/data/block.ts unpacks them.

A block is a run of frames: for each channel, a table with a row a frame and a column an agent.
Differences down the columns nearly always fit a byte; the few that do not go to a list of wide values.
"""

import zlib
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np


class Channel(NamedTuple):
    name: str
    unit: float  # Values are whole multiples of this.
    order: int  # How many times they are differenced: twice where they change at a steady rate.


POSITION = tuple(Channel(axis, 0.001, 2) for axis in "xyz")  # metres from the take's origin
JUMPED = Channel("jumped", 1, 1)  # 1 where the frame is reached by a jump, which the player must not smear
WIDE = -128
EFFORT = 4  # Enough to find the patterns that rounding leaves in a steady walk.
FARTHEST = 2**31 - 1  # units: a marker that is never given a position can lie a continent from the scene


def pack_values(values: np.ndarray, channels: Sequence[Channel]) -> bytes:
    """Of (channels, frames, columns) in the channels' own measures, such as metres."""
    units = np.array([channel.unit for channel in channels])[:, None, None]
    tables = np.rint(values / units).clip(-FARTHEST, FARTHEST).astype(np.int32)
    return pack_tables(np.arange(values.shape[2]), values.shape[1], tables, channels)


def pack_tables(ids: np.ndarray, frames: int, tables: Iterable[np.ndarray], channels: Sequence[Channel]) -> bytes:
    """`tables` has (frames, ids) int32 for each channel, and is used up. A table of zeros is left out.

    Compressed: the counts of frames, ids, wide values and channels kept; the wide values; then a byte for each
    channel kept, each id and each cell. Cells go column by column, so that whoever rests is one long run.
    """
    used, parts = [], [_narrowed(np.diff(ids, prepend=0))]
    for index, (table, channel) in enumerate(zip(tables, channels, strict=True)):
        if table.any():
            for row in range(channel.order):
                table[row + 1 :] = np.diff(table[row:], axis=0)
            used.append(index)
            parts.append(_narrowed(np.ascontiguousarray(table.T)))
    narrow, wide = zip(_narrowed(np.array(used)), *parts, strict=True)
    header = np.array([frames, len(ids), sum(map(len, wide)), len(used)], "<i4")
    return zlib.compress(b"".join(part.tobytes() for part in (header, *wide, *narrow)), EFFORT)


def _narrowed(differences: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    is_wide = (differences <= WIDE) | (differences >= -WIDE)
    narrow = differences.astype(np.int8)
    narrow[is_wide] = WIDE
    return narrow, differences[is_wide].astype("<i4")
